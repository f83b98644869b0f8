"""Word Wipe on a phone: a private Hand Card, and everything that its holder does."""

from collections.abc import Iterator
from math import ceil

from swipe_tui.phones.protocol import Button, Group, Screen, action_of
from swipe_tui.phones.screens import button, offered
from swipe_tui.play.commands import Answer, Back, Kind
from swipe_tui.play.view import Prompt, View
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
from swipe_tui.play.wipe.view import Clue, GameView, RunningWipe
from swipe_tui.text import counted
from swipe_tui.wipe.commentary import clock_face
from swipe_tui.wipe.setup import HINT_CARDS, Rules


def fill(screen: Screen, view: View[GameView, Rules]) -> None:
    if not (game := view.game):
        return
    screen.score = f"{counted(game.cards_left, 'card')} left"
    screen.clock = clock_face(game.elapsed if game.left is None else game.left)
    screen.table = tuple(_groups(game, view.prompt))
    if game.seat is not None:
        _add_controls(screen, game, game.seat, view.prompt)


def _groups(view: GameView, prompt: Prompt) -> Iterator[Group]:
    """Whatever a phone has as buttons is not shown a second time."""
    for wipe in view.wipes:
        notes = [f"It is a {wipe.hint}."] if wipe.hint else []
        notes += [f"Think of {card}." for card in wipe.taps[-1:]]
        notes += [f"Not {', '.join(wipe.misses[-3:])}."] if wipe.misses else []
        yield _clue(view, wipe, f"{ceil(wipe.sand)} s", " ".join(notes))
    if view.choice and prompt.kind == "secret":
        yield _clue(view, view.choice, "", "")
    if view.results:
        for past in view.past:
            yield _clue(view, past, "✓" if past.guessed else "✗", past.secret)
    elif not view.paused:
        yield Group("", note=view.news.text if view.news else "")
    if view.cards and (view.seat is None or prompt.kind == "guessing"):
        yield Group("Table Cards", tuple(view.cards), "cards")
    if view.seat is None and not (view.paused or view.results):
        for player, hand in zip(view.players, view.hands, strict=True):
            yield Group(player.name, tuple(card or "?" for card in hand), "cards", player.colour)


def _clue(view: GameView, wipe: Clue, figure: str, note: str) -> Group:
    giver = view.players[wipe.giver]
    return Group(giver.name, tuple(filter(None, wipe.clue)), "cards", giver.colour, figure, note)


def _add_controls(screen: Screen, view: GameView, seat: int, prompt: Prompt) -> None:
    if prompt.kind not in ("paused", "result"):
        # Kept even while it is off, or else "Not me" would take its place in the middle of a wipe.
        screen.corner = (button(prompt, Swap, "Swap my card"),)
    if prompt.kind == "secret" and view.question:
        anyway = (button(prompt, Answer, each.label, each.id) for each in view.question.options)
        _ask_for_word(screen, view, Answer)
        screen.buttons = (*anyway, button(prompt, Back, "Back"))
    elif prompt.kind == "giving":
        _add_nudges(screen, next(wipe for wipe in view.wipes if wipe.giver == view.seat), prompt)
    elif prompt.kind == "guessing":
        screen.buttons = _between_wipes(view, prompt)
        if view.free_lane is not None:
            screen.buttons = (button(prompt, Choose, "Pick cards"), *screen.buttons)
    elif prompt.kind == "choosing":
        _add_cards(screen, view, view.hands[seat], prompt)
    # With two wipes at once, a giver may guess the other's word.
    if prompt.kind in ("giving", "guessing") and prompt.shows(Guess):
        _ask_for_word(screen, view, Guess)


def _ask_for_word(screen: Screen, view: GameView, kind: Kind) -> None:
    screen.submit = action_of(kind)
    if view.plain_english:
        screen.keys = "on"
    else:
        screen.ask_word = True


def _between_wipes(view: GameView, prompt: Prompt) -> tuple[Button, ...]:
    """For someone who is not giving a wipe. They can give up the computer teammate's."""
    labels: dict[Kind, str] = {
        Begin: "Start the clock",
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
        if card
        else Button("", "", str(place), off=True)
        for place, card in enumerate(view.spread)
    )
    screen.choices = (*others, *cards)
    screen.buttons = (button(prompt, Give, "Give the wipe", main=True),)
    if choice and view.rules.typed:
        screen.buttons += (button(prompt, Back, "Back"),)
    screen.buttons += _between_wipes(view, prompt)


def _add_nudges(screen: Screen, wipe: RunningWipe, prompt: Prompt) -> None:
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
