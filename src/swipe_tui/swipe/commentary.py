"""Each step of a game as a sentence for players."""

from typing import assert_never

from swipe_tui.seats.player import Handicap
from swipe_tui.swipe.events import (
    Challenged,
    Ended,
    Flipped,
    Given,
    Handicapped,
    Hinted,
    Joined,
    Left,
    Misspelt,
    Outdefined,
    Overruled,
    Passed,
    Retimed,
    Ruling,
    Shouted,
    Stopped,
)
from swipe_tui.swipe.game import Step
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.setup import TIMERS
from swipe_tui.swipe.table import FailedChallenge, RefusedShout, Table, UpheldChallenge, Word
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import listed


def describe(step: Step) -> str:
    before, event, after = step
    name = before.setup.name
    match event:
        case Flipped():
            burnt = f"; {after.burnt[-1]} burns" if after.burnt != before.burnt else ""
            return f"{name(before.turn)} flips {event.tile.replace(BLANK, 'a blank')}{burnt}"
        case Shouted():
            return ". ".join(dict.fromkeys(describe_ruling(before, one) for one in event.rulings))
        case Challenged(unsound=()):
            return f"{name(event.seat)}'s challenge fails: {before.word(event.word).text} stands"
        case Challenged():
            meant = f" (meant as {event.meant})" if event.meant else ""
            undone = _undoing(before, before.word(event.word), after)
            return f"{name(event.seat)}'s challenge is upheld: {event.why}{meant}. {undone}"
        case Misspelt():
            barred = ", which is barred too" if after.bars != before.bars else ""
            return f"{name(event.seat)}'s challenge is upheld: it meant {event.meant}{barred}"
        case Outdefined():
            word = before.word(event.word)
            if event.won:
                return f"{name(event.seat)} knows one more meaning and takes {word.text}"
            return f"{name(event.seat)} concedes: {name(word.holder)} keeps {word.text}"
        case Overruled():
            return f"Overruled: {_overruling(before, after)}"
        case Passed():
            return f"{name(before.turn)} passes{f'. {result(after)}' if after.over else ''}"
        case Hinted():
            return f"{name(event.seat)} takes a hint"
        case Ended():
            return f"{name(event.seat)} ends the game. {result(after)}"
        case Stopped():
            return f"The host ends the game. {result(after)}"
        case Joined():
            verb = "is back" if event.seat in before.left else "joins"
            return f"{after.setup.name(event.seat)} {verb}"
        case Left():
            return f"{name(event.seat)} leaves"
        case Given():
            word = before.word(event.word)
            return f"{word.text} goes from {name(word.holder)} to {name(event.seat)}, who said it"
        case Handicapped():
            return f"{name(event.seat)} now plays {_handicap(event.handicap)}"
        case Retimed():
            seconds = f"{event.seconds:g} s" if event.seconds else "off"
            return f"{TIMERS[event.timer]} is now {seconds}"
        case _:
            assert_never(event)


def describe_undo(step: Step) -> str:
    return f"Undone: {describe(step)}"


def describe_ruling(table: Table, ruling: Ruling) -> str:
    """`table` is as it stood at the buzz."""
    if ruling.reason is Reason.SIMULTANEOUS:
        return ruling.why
    if ruling.reason:
        cost = " (a close call: no penalty)" if ruling.close_call else ""
        return f"No, {table.setup.name(ruling.seat)}: {ruling.why}{cost}"
    vote = f" (open to a vote: {ruling.why})" if ruling.why else ""
    return _making(table, ruling) + vote


def result(table: Table) -> str:
    names = [table.setup.side_name(side) for side in table.leaders]
    points = table.score(table.leaders[0])
    if (par := table.setup.terms.par) and len(table.setup.sides) == 1:
        margin = f"{abs(points - par)} {'above' if points > par else 'short of'}"
        return f"{names[0]} scores {points}, {'level with' if points == par else margin} par"
    if len(names) > 1:
        return f"{listed(names)} share the win with {points}"
    return f"{names[0]} {'win' if len(table.winners) > 1 else 'wins'} with {points}"


def trace(word: Word) -> str:
    """`READ → DEAR → DREAM`; a merge names its other words: `GUN (+ ONE) → DUNGEON`."""
    forms = [word.text]
    while word.parents:
        word, *others = word.parents
        forms.append(word.text + "".join(f" (+ {other.text})" for other in others))
    return " → ".join(reversed(forms))


def _handicap(handicap: Handicap) -> str:
    parts = {
        "as a junior": handicap.junior,
        f"with a buzz delay of {handicap.buzz_delay:g} s": handicap.buzz_delay,
        f"with words of {handicap.min_length} letters or more": handicap.min_length,
        f"with {handicap.extra_time:g} s more a letter": handicap.extra_time,
    }
    return listed([part for part, applies in parts.items() if applies]) or "with no handicap"


def _making(table: Table, ruling: Ruling) -> str:
    setup, name = table.setup, table.setup.name(ruling.seat)
    taken = [table.word(old) for old in ruling.taken]
    texts = listed([old.text for old in taken])
    robbed = [
        setup.name(old.holder) for old in taken if not setup.together(old.holder, ruling.seat)
    ]
    if robbed:
        return f"{name} swipes {texts} from {listed(list(dict.fromkeys(robbed)))}: {ruling.word}"
    return f"{name} turns {texts} into {ruling.word}" if taken else f"{name} makes {ruling.word}"


def _undoing(before: Table, word: Word, after: Table) -> str:
    back = [
        f"{old.text} returns to {after.setup.name(old.holder)}"
        for old in after.words
        if not before.holds(old.id)
    ]
    return listed(back) or f"{word.text} returns to the pool"


def _overruling(before: Table, after: Table) -> str:
    match before.appeal:
        case RefusedShout(ruling):
            return _making(before, ruling)
        case FailedChallenge(word_id):
            word = before.word(word_id)
            return f"{word.text} is voted down. {_undoing(before, word, after)}"
        case UpheldChallenge(word):
            return f"{word.text} is restored to {before.setup.name(word.holder)}"
    raise ValueError("there was no ruling to overrule")
