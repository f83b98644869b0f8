"""The table's keys. None is a letter, a digit or a sign, so none can be a card's or a player's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from swipe_tui.seats.keys import free_key
from swipe_tui.seats.player import Player

ARROWS = ("left", "right", "up", "down")
GUESSED = "space"
TAP = "down"
PROMOTE = "up"
CYCLE = "ctrl+n"
INVITE = "ctrl+g"
UNDO = "ctrl+z"


class LaneKeys(NamedTuple):
    """`guessed` is for spoken play, where two wipes may be running. `hints` follow `HINT_CARDS`."""

    guessed: str
    give_up: str
    hints: tuple[str, str, str]


LANE_KEYS = (
    LaneKeys("left", "ctrl+x", ("ctrl+e", "ctrl+r", "ctrl+t")),
    LaneKeys("right", "ctrl+k", ("ctrl+y", "ctrl+u", "ctrl+o")),
)


def off_the_arrows(players: Sequence[Player], layout: str) -> tuple[Player, ...]:
    """Give another key to anyone who holds an arrow."""
    seated = list(players)
    for seat, player in enumerate(players):
        if player.key in ARROWS:
            seated[seat] = replace(player, key=free_key(seated, layout, reserved=ARROWS))
    return tuple(seated)
