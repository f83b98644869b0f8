"""Word Wipe on a phone: a private Hand Card, and everything that its holder does."""

from swipe_tui.phones.protocol import Button, Screen, action_of
from swipe_tui.phones.screens import button, offered
from swipe_tui.play.commands import Answer, Back, Kind
from swipe_tui.play.view import Prompt
from swipe_tui.play.wipe.commands import (
    Accept,
    Begin,
    Choose,
    Give,
    GiveUp,
    Guess,
    Hint,
    Hold,
    Invite,
    Pick,
    Swap,
    Tap,
    ToFront,
)
from swipe_tui.play.wipe.view import GameView, Running
from swipe_tui.text import counted
from swipe_tui.wipe.setup import HINT_CARDS


def add_controls(screen: Screen, view: GameView, prompt: Prompt) -> None:
    assert view.seat is not None
    screen.score = f"{counted(view.cards_left, 'card')} left"
    if prompt.kind == "secret" and view.question:
        anyway = (button(prompt, Answer, each.label, each.id) for each in view.question.options)
        screen.keys, screen.submit = "on", action_of(Answer)
        screen.buttons = (*anyway, button(prompt, Back, "Back"))
    elif prompt.kind == "giving":
        _add_nudges(screen, next(wipe for wipe in view.wipes if wipe.giver == view.seat), prompt)
    elif prompt.kind == "guessing":
        screen.buttons = _between_wipes(view, prompt)
        if view.free_lane is not None:
            screen.buttons = (button(prompt, Choose, "Pick cards"), *screen.buttons)
    elif prompt.kind == "choosing":
        _add_cards(screen, view, view.hands[view.seat], prompt)
    # With two wipes at once, a giver may guess the other's word.
    if prompt.kind in ("giving", "guessing") and prompt.shows(Guess):
        screen.keys, screen.submit = "on", action_of(Guess)


def _between_wipes(view: GameView, prompt: Prompt) -> tuple[Button, ...]:
    """For someone who is not giving a wipe. They can give up the computer teammate's."""
    labels: dict[Kind, str] = {
        Begin: "Start the clock",
        Swap: "Swap my card",
        Invite: "Hint" if view.wipes else "Teammate's go",
        GiveUp: "Give up",
    }
    return offered(prompt, labels)


def _add_cards(screen: Screen, view: GameView, hand: tuple[str, ...], prompt: Prompt) -> None:
    choice = view.choice
    held, picked = (choice.hand_card, choice.cards) if choice else (hand[0], ())
    others = (button(prompt, Hold, card, card, note="in hand") for card in hand if card != held)
    cards = (
        button(prompt, Pick, card, card, chosen=card in picked, off=bool(view.wipe_with(card)))
        for card in view.cards
    )
    screen.choices = (*others, *cards)
    screen.buttons = (button(prompt, Give, "Give the wipe", main=True),)
    if choice and view.rules.typed:
        screen.buttons += (button(prompt, Back, "Back"),)
    screen.buttons += _between_wipes(view, prompt)


def _add_nudges(screen: Screen, wipe: Running, prompt: Prompt) -> None:
    tapped = wipe.taps[-1] if wipe.taps else ""
    cards = (button(prompt, Tap, card, card, chosen=card == tapped) for card in wipe.clue)
    hints = (
        button(prompt, Hint, hint.capitalize(), hint, note="hint", chosen=hint == wipe.hint)
        for hint in HINT_CARDS
    )
    screen.choices = (*cards, *hints)
    screen.buttons = (
        button(prompt, ToFront, "To the front", tapped, off=tapped not in wipe.cards),
        button(prompt, GiveUp, "Give up"),
    )
    if prompt.shows(Accept):
        label = f"Accept {wipe.near}" if wipe.near else "Guessed!"
        screen.buttons = (button(prompt, Accept, label, main=True), *screen.buttons)
