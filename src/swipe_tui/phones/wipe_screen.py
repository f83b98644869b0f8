"""Word Wipe on a phone: a private Hand Card, and everything that its holder does."""

from math import ceil

from swipe_tui.phones.protocol import Button, Screen
from swipe_tui.play.wipe.view import Running, View
from swipe_tui.text import counted
from swipe_tui.wipe.table import HINT_CARDS

_LABELS = {
    "begin": "Start the clock",
    "swap": "Swap my card",
    "invite": "Teammate's go",
    "give_up": "Give up",
}


def wipe_screen(view: View, seat: int, can: set[str]) -> Screen:
    own = next((wipe for wipe in view.wipes if wipe.giver == seat), None)
    if results := view.results:
        ready = Button("Ready for the next game", "ready", chosen=seat in results.ready, main=True)
        screen = Screen(
            "Wiped clean!" if results.won else "Out of time", results.text, choices=(ready,)
        )
        screen.tone = "good" if results.won else ""
    elif view.paused:
        screen = Screen("Paused" if view.begun else "You are in", "Look at the big screen.")
    elif question := view.question:
        anyway = tuple(Button(option.label, "answer", option.id) for option in question.options)
        cards = " + ".join(view.choice.clue) if view.choice else ""
        screen = Screen("Your secret word", f"{cards}. {question.text[0]}", "mine")
        screen.keys, screen.submit, screen.buttons = (
            "on",
            "answer",
            (*anyway, Button("Back", "back")),
        )
    else:
        screen = _giving(view, own, can) if own else _holding(view, seat, can)
    screen.score = f"{counted(len(view.cards), 'card')} left"
    return screen


def _holding(view: View, seat: int, can: set[str]) -> Screen:
    hand, choice = view.hands[seat], view.choice
    held = choice.hand_card if choice else hand[0]
    labels = _LABELS | {"invite": "Hint"} if view.wipes else _LABELS
    buttons = [Button(label, action) for action, label in labels.items() if action in can]
    # Cards that were picked are kept, but cannot be given until a timer is free.
    room = view.free_lane is not None
    if "guess" in can and not (choice and room):
        screen = _guessing(view.wipes, held)
        screen.buttons = (*[Button("Pick cards", "choose")] * room, *buttons)
        return screen
    picked = choice.cards if choice else ()
    others = [Button(card, "hold", card, note="in hand") for card in hand if card != held]
    cards = [
        Button(
            card,
            "pick",
            card,
            "pick" not in can or bool(view.wipe_with(card)),
            chosen=card in picked,
        )
        for card in view.cards
    ]
    give = Button("Give the wipe", "give", off="give" not in can, main=True)
    back = [Button("Back", "back")] * bool(choice and view.rules.typed)
    return Screen(
        held,
        "Your Hand Card. Pick the Table Cards that one noun links to it.",
        choices=(*others, *cards),
        buttons=(give, *back, *buttons),
    )


def _guessing(wipes: tuple[Running, ...], held: str) -> Screen:
    """Whoever is typing is not looking at the big screen, so the giver's nudges are here too."""
    headline, lines = "Two wipes", [" + ".join(wipe.clue) for wipe in wipes]
    if len(wipes) == 1:
        headline, (wipe,) = lines.pop(), wipes
        lines += [f"It is a {wipe.hint}."] * bool(wipe.hint)
        lines += [f"Think of {card}." for card in wipe.taps[-1:]]
    misses = ", ".join(dict.fromkeys(miss for wipe in wipes for miss in wipe.misses[-2:]))
    lines += [f"Not {misses}." if misses else "Guess the word.", f"Your Hand Card is {held}."]
    count = ceil(min(wipe.sand for wipe in wipes))
    return Screen(headline, "\n".join(lines), count=count, keys="on", submit="guess")


def _giving(view: View, wipe: Running, can: set[str]) -> Screen:
    hints = (
        Button(
            hint.capitalize(), "hint", hint.lower(), "hint" not in can, "hint", hint == wipe.hint
        )
        for hint in HINT_CARDS
    )
    tapped = wipe.taps[-1] if wipe.taps else ""
    buttons = [Button("Guessed!", "guessed", main=True)] * ("guessed" in can)
    buttons += [Button(f"Accept {wipe.near}", "accept", main=True)] * ("accept" in can)
    buttons += [
        Button("To the front", "to_front", tapped, off=tapped not in wipe.cards),
        Button("Give up", "give_up"),
    ]
    return Screen(
        wipe.secret or "Your wipe",
        f"They tried {', '.join(wipe.misses[-4:])}." if wipe.misses else "Tap a card to stress it.",
        "mine",
        count=ceil(wipe.sand),
        # With two wipes at once, a giver may guess the other's word.
        keys="on" if "guess" in can else "",
        submit="guess" * ("guess" in can),
        choices=(*(Button(card, "tap", card, chosen=card == tapped) for card in wipe.clue), *hints),
        buttons=tuple(buttons),
    )
