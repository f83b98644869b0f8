"""A seat's view as its phone shows it: the prompt, with the controls of whichever game is on."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from swipe_tui.phones.protocol import Button, Screen, action_of
from swipe_tui.play.commands import Buzz, Kind, Ready
from swipe_tui.play.games import game_module
from swipe_tui.play.view import Prompt, View

NOT_ME = Button("Not me", "unclaim")


def seat_screen(view: View[Any, Any], game: str) -> Screen:
    """A game's controls come from `add_controls`, in the module named for it beside this one."""
    prompt = view.prompt
    screen = Screen(prompt.headline, prompt.detail, prompt.tone)
    if prompt.seconds is not None:
        screen.count = ceil(prompt.seconds)
    if prompt.last_try not in prompt.detail:
        screen.last_try = prompt.last_try
    if view.game:
        game_module("phones.{}_screen", game).add_controls(screen, view.game, prompt)
    elif Buzz in prompt.permissions:
        screen.buzz, screen.racing = "on", True
    if prompt.kind in ("gathering", "waiting"):
        screen.buttons = (NOT_ME,)
    if prompt.shows(Ready) and view.viewer.seat is not None:
        _add_ready(screen, view.seats[view.viewer.seat].ready)
    return screen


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


def _add_ready(screen: Screen, ready: bool) -> None:
    """Taking it back has a button of its own, so that a second tap on Ready changes nothing."""
    action = action_of(Ready)
    screen.choices = (Button("Ready", action, "true", chosen=ready, main=True),)
    screen.buttons += (Button("Not ready", action, "false", off=not ready),)
