"""The table's actions: those of the moment for the footer, and all of them for the menu."""

from swipe_tui.play.commands import Kind, Undo
from swipe_tui.play.refusals import Why
from swipe_tui.play.wipe.commands import Accept, GiveUp, Hint, Invite, Peek, Swap
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.wipe.keypad import LANE_KEYS, NO_WIPE, WHOSE, Keypad


def table_actions(keypad: Keypad) -> list[Action]:
    """None has a job of its own: each goes to the keypad, as its key would."""
    why_not = _lane_refusals(keypad) | _other_refusals(keypad)
    labels = _labels(keypad) | ({} if why_not["undo"] else {"undo": "undo"})
    names = dict.fromkeys([*labels, *why_not])
    return [Action(name, labels.get(name, ""), why_not=why_not.get(name, "")) for name in names]


def _lane_refusals(keypad: Keypad) -> dict[str, str]:
    """Each lane's keys by name, with why each would be refused."""
    view = keypad.view
    why_not: dict[str, str] = {}
    for lane, names in enumerate(LANE_KEYS[: view.lanes]):
        kinds: dict[str, Kind] = {}
        if not view.rules.typed:
            kinds[names.guessed if view.lanes > 1 else "guessed"] = Accept
        kinds |= dict.fromkeys(names.hints, Hint if view.people_wipes else Invite)
        kinds[names.give_up] = GiveUp
        if wipe := view.wipe_in(lane):
            prompt = keypad.prompt_of(0 if view.teammate else wipe.giver)
            why_not |= {name: prompt.why_not(kind) for name, kind in kinds.items()}
        else:
            why_not |= dict.fromkeys(kinds, NO_WIPE)
    return why_not


def _other_refusals(keypad: Keypad) -> dict[str, str]:
    view, room = keypad.view, keypad.prompt_of(None)
    why_not = dict.fromkeys(("tap", "to_front"), "" if keypad.pointer else NO_WIPE)
    if view.rules.typed:
        why_not["accept"] = "" if view.near_miss else Why.NOT_CLOSE.value
    if keypad.chooser is None:
        why_not |= dict.fromkeys(("swap", "peek") if view.rules.hidden else ("swap",), WHOSE)
    else:
        chooser = keypad.prompt_of(keypad.chooser)
        why_not["swap"] = chooser.why_not(Swap)
        if keypad.can_peek:
            why_not["peek"] = chooser.why_not(Peek)
    if view.teammate:
        why_not["invite"] = room.why_not(Invite)
    return why_not | {"undo": room.why_not(Undo)}


def _labels(keypad: Keypad) -> dict[str, str]:
    view, choice = keypad.view, keypad.view.choice
    start = {} if view.begun else {"enter": "start the clock"}
    swap = {"swap": "swap hand" if view.teammate else "swap Hand Card"}
    if choice and choice.cards:
        return {"enter": "give the wipe", "backspace": "take one back"}
    if view.teammate and not view.wipes:
        return start | {"invite": "teammate's go"} | swap
    if choice:
        return {"peek": "peek" if keypad.can_peek else ""} | swap | {"backspace": "cancel"}
    if not view.wipes:
        return start
    if not view.people_wipes:
        hint = "" if view.wipes[0].hint else "hint"
        return {"enter": "guess", "invite": hint, "give_up": "give up"}
    if view.rules.typed:
        guess = "guess" if keypad.guessing else ""
        return {"enter": guess, "←→": "point", "tap": "tap", "to_front": "to front"}
    two = {"guessed_left": "left guessed", "guessed_right": "right guessed"}
    guessed = {"guessed": "guessed"} if view.lanes == 1 else two
    return guessed | {"letters": "tap a card" if view.lanes == 1 else "tap", "to_front": "to front"}
