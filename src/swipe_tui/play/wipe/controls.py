"""The arrows have jobs at Word Wipe's table, so no player's key can be one."""

from collections.abc import Sequence
from dataclasses import replace

from swipe_tui.seats.keys import free_key
from swipe_tui.seats.player import Player

ARROWS = ("left", "right", "up", "down")


def off_the_arrows(players: Sequence[Player], layout: str) -> tuple[Player, ...]:
    """Give another key to anyone who holds an arrow."""
    seated = list(players)
    for seat, player in enumerate(players):
        if player.key in ARROWS:
            seated[seat] = replace(player, key=free_key(seated, layout, reserved=ARROWS))
    return tuple(seated)
