"""Events in a player's words. No secret is told before its wipe ends, and no hidden card ever."""

from math import ceil

from swipe_tui.text import counted, listed
from swipe_tui.wipe.events import Cycled, Failed, Given, Guessed, Joined
from swipe_tui.wipe.game import Step
from swipe_tui.wipe.table import Table


def describe(step: Step) -> str:
    """The step in a sentence. It is empty for those that need none, such as a tap."""
    before, event, after = step
    dealt = [card for card in after.cards if card not in before.spread]
    price = f" {dealt[0]} joins the table." if dealt else ""
    if isinstance(event, Cycled):
        held = "Hand Card" if len(before.hands[event.seat]) == 1 else "hand"
        return f"{before.setup.name(event.seat)} swaps their {held}.{price}"
    if isinstance(event, Joined):
        return f"{event.player.name} joins the game."
    if not isinstance(event, Guessed | Failed):
        return ""
    wipe = after.past[-1].wipe
    name = after.setup.name(wipe.giver)
    if isinstance(event, Guessed):
        if wipe.links:
            return f"Guessed! {wipe.links}"
        word = f" with {wipe.secret}" if wipe.secret else ""
        return f"{name} wipes {listed(wipe.cards)}{word}."
    ending = "Time is up." if event.at >= wipe.ends else "Given up."
    word = f"{name}'s word was {wipe.secret}." if wipe.secret else f"{name}, say the word."
    return f"{ending} {wipe.links or word}{price}"


def describe_undo(step: Step) -> str:
    before, event, after = step
    name = before.setup.name
    if isinstance(event, Given | Cycled):
        return f"Undone: {name(event.seat)}'s {'wipe' if isinstance(event, Given) else 'swap'}."
    return f"Undone: {name(after.past[-1].wipe.giver)}'s wipe is running again."


def result(table: Table) -> str:
    assert table.ended is not None
    cleared = sum(len(wipe.cards) for wipe, guessed, _ in table.past if guessed)
    if table.won:
        time = clock_face(table.elapsed(table.ended))
        return f"You cleared {counted(cleared, 'card')} in {time}."
    left = counted(len(table.cards), "card")
    return f"The clock ran out with {left} left, and {cleared or 'none'} cleared."


def clock_face(seconds: float) -> str:
    """`4:07`. Part of a second counts as a whole one."""
    return "{}:{:02}".format(*divmod(ceil(round(seconds, 3)), 60))
