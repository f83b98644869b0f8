"""A view as a browser shows it: the prompt, with the table and controls of whichever game is on."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import Any

import segno

from swipe_tui.phones.guests import Guests
from swipe_tui.phones.protocol import Button, Group, Screen, action_of
from swipe_tui.play.commands import Kind, Ready, Wish
from swipe_tui.play.games import game_module
from swipe_tui.play.view import Prompt, Seat, View
from swipe_tui.seats.player import Player
from swipe_tui.text import listed

_NAMES_THE_AWAITED = ("flip", "end", "turn", "hand-over", "floor", "own-word", "secret")
_BORDER = 2


def joining(guests: Guests, players: Sequence[Player]) -> Screen:
    if guests.locked:
        return Screen("The room is locked", "Ask the host to unlock it.")
    gone = {guest.player.id for guest in guests}
    choices = (
        Button(
            each.name,
            "claim",
            each.name,
            note="disconnected" if each.id in gone else "",
            main=each in players,
        )
        for each in guests.on_offer(players)
    )
    watch = Button("Watch", "watch")
    return Screen("Who are you?", choices=tuple(choices), buttons=(watch,), ask_name=True)


def asking(player: Player) -> Screen:
    why = f"{player.name}'s cards are secret, so the host must agree, on the big screen."
    return Screen("Ask the host", why, buttons=(Button("Back", "unclaim"),))


def of_view(view: View[Any, Any], game: str) -> Screen:
    """The game's own part comes from `fill`, in the module named for it beside this one."""
    prompt, seat = view.prompt, view.viewer.seat
    screen = Screen(prompt.headline, prompt.detail, prompt.tone, prompt.id, _awaited(view))
    if prompt.seconds is not None:
        screen.count = ceil(prompt.seconds)
    if prompt.last_try not in prompt.detail:
        screen.last_try = prompt.last_try
    if view.stage in ("gathering", "buzzer-test"):
        screen.table = tuple(Group(each.name, colour=each.colour) for each in view.players)
    if view.stage == "buzzer-test" and seat is not None:
        screen.buzz, screen.racing = "on", True
    game_module("phones.{}_screen", game).fill(screen, view)
    if prompt.shows(Ready) and seat is not None:
        _add_ready(screen, view, view.seats[seat])
    return screen


def _awaited(view: View[Any, Any]) -> str:
    prompt = view.prompt
    names = [view.players[seat].name for seat in prompt.awaited if seat != view.viewer.seat]
    if gone := [view.players[s].name for s in prompt.awaited if view.seats[s].phone_gone]:
        return f"{listed(gone)}'s phone has gone."
    if prompt.kind in _NAMES_THE_AWAITED or not names:
        return ""
    return f"Waiting for {listed(names)}."


def button(
    prompt: Prompt,
    kind: Kind,
    label: str,
    value: str = "",
    *,
    note: str = "",
    chosen: bool = False,
    main: bool = False,
    off: bool = False,
) -> Button:
    """It keeps its place, and is off while its command would be refused."""
    return Button(label, action_of(kind), value, off or not prompt.shows(kind), note, chosen, main)


def offered(prompt: Prompt, labels: Mapping[Kind, str]) -> tuple[Button, ...]:
    """Buttons for those of the commands that can be used just now."""
    return tuple(
        Button(label, action_of(kind)) for kind, label in labels.items() if prompt.shows(kind)
    )


def _add_ready(screen: Screen, view: View[Any, Any], seat: Seat) -> None:
    """Taking it back has a button of its own, so that a second tap on Ready changes nothing."""
    ready = Button(
        "Ready", action_of(Ready), "true", chosen=seat.ready and not seat.wish, main=True
    )
    wishes = (Button(each, action_of(Wish), each, chosen=each == seat.wish) for each in view.wishes)
    screen.choices = (ready, *wishes)
    screen.buttons += (Button("Not ready", action_of(Ready), "false", off=not seat.ready),)


@lru_cache(maxsize=2)
def code_rows(url: str) -> tuple[str, ...]:
    """With 1 for dark. Capitals would be smaller, but some cameras will not open `HTTP://`."""
    code = segno.make(url, error="l", micro=False)
    return tuple("".join(map(str, row)) for row in code.matrix_iter(border=_BORDER))
