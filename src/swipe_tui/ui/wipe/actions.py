"""The table's actions: those of the moment for the footer, and all of them for the menu."""

from swipe_tui.play.wipe.session import Session
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.wipe.keypad import LANE_KEYS, NO_WIPE, WHOSE, Keypad


def table_actions(session: Session, keypad: Keypad) -> list[Action]:
    """They all go to the keypad."""
    why_not = _named(session, keypad)
    labels = _labels(keypad, "peek" in why_not) | ({} if why_not["undo"] else {"undo": "undo"})
    names = dict.fromkeys([*labels, *why_not])
    return [Action(name, labels.get(name, ""), why_not=why_not.get(name, "")) for name in names]


def _named(session: Session, keypad: Keypad) -> dict[str, str]:
    """Those that this game has, with why each would be refused."""
    view, room = keypad.view, session.available(None)
    named: dict[str, str] = {}
    for lane, names in enumerate(LANE_KEYS[: view.lanes]):
        wipe = view.wipe_in(lane)
        giver = session.available(0 if view.teammate else wipe.giver) if wipe else {}
        if not view.rules.typed:
            named[names.guessed if view.lanes > 1 else "guessed"] = giver.get("guessed", NO_WIPE)
        hint = "hint" if view.people_wipes else "invite"
        named |= dict.fromkeys(names.hints, giver.get(hint, NO_WIPE))
        named[names.give_up] = giver.get("give_up", NO_WIPE)
    named |= dict.fromkeys(("tap", "to_front"), "" if keypad.pointer else NO_WIPE)
    if view.rules.typed:
        named["accept"] = "" if view.near_miss else "No guess has come close"
    if keypad.chooser is None:
        chooser = dict.fromkeys(["swap", *["peek"] * view.rules.hidden], WHOSE)
    else:
        chooser = dict(session.available(keypad.chooser))
    named |= {name: chooser[name] for name in ("swap", "peek") if name in chooser}
    return named | {name: room[name] for name in ("invite", "undo") if name in room}


def _labels(keypad: Keypad, peeks: bool) -> dict[str, str]:
    view, choice = keypad.view, keypad.view.choice
    start = {} if view.begun else {"enter": "start the clock"}
    swap = {"swap": "swap hand" if view.teammate else "swap Hand Card"}
    if choice and choice.cards:
        return {"enter": "give the wipe", "backspace": "take one back"}
    if view.teammate and not view.wipes:
        return start | {"invite": "teammate's go"} | swap
    if choice:
        return {"peek": "peek" * peeks} | swap | {"backspace": "cancel"}
    if not view.wipes:
        return start
    if not view.people_wipes:
        hint = "" if view.wipes[0].hint else "hint"
        return {"enter": "guess", "invite": hint, "give_up": "give up"}
    if view.rules.typed:
        guess = "guess" * keypad.guessing
        return {"enter": guess, "←→": "point", "tap": "tap", "to_front": "to front"}
    two = {"guessed_left": "left guessed", "guessed_right": "right guessed"}
    guessed = {"guessed": "guessed"} if view.lanes == 1 else two
    return guessed | {"letters": "tap a card" if view.lanes == 1 else "tap", "to_front": "to front"}
