"""What a seat can be given for SWIPE: a team, handicaps, or a bot's level."""

from dataclasses import replace
from functools import partial
from typing import Any

from swipe_tui.play.seating import adaptive_strength, new_bot
from swipe_tui.seats.player import ADAPTIVE, Player
from swipe_tui.storage.store import Store
from swipe_tui.ui.kit.menu import Item, choice, switch

TIMER_CHOICES = {
    "auto_flip": (0, 3, 5, 8, 12, 20),
    "turn_clock": (0, 20, 30, 45, 60, 90, 120),
    "first_letter": (1, 2, 3, 4, 5, 8, 12, 20),
    "next_letter": (1, 2, 3, 4, 5, 8, 12, 20),
    "spoken_count": (1, 2, 3, 4, 5, 8),
    "sit_out": (0, 2, 3, 5, 8, 12),
    "last_chance": (0, 5, 10, 15, 20, 30),
}
_TEAMS = ("", "A", "B", "C", "D")


def seconds(value: float) -> str:
    return f"{value:g} s" if value else "off"


def seat_options(players: list[Player], seat: int, store: Store) -> list[Item]:
    """Each item changes `players` in place."""
    player = players[seat]

    def join(team: str) -> None:
        players[seat] = replace(player, team=team)

    about = "Players on one team share a rack, each with a key."
    team = choice("Team", player.team, _TEAMS, join, about, lambda team: team or "none")
    return [
        *([_level(players, seat, store)] if player.bot else handicap_options(players, seat)),
        team,
    ]


def handicap_options(players: list[Player], seat: int) -> list[Item]:
    player, handicap = players[seat], players[seat].handicap

    def change(name: str, value: Any) -> None:
        players[seat] = replace(player, handicap=replace(handicap, **{name: value}))

    return [
        switch(
            "Junior",
            handicap.junior,
            partial(change, "junior"),
            "No clocks, bars or sit-outs, a head start, and new words safe for 20 seconds.",
        ),
        choice(
            "Buzz delay",
            handicap.buzz_delay,
            (0, 0.1, 0.25, 0.5, 1, 2, 3),
            partial(change, "buzz_delay"),
            "This player's buzz counts only after this long.",
            seconds,
        ),
        choice(
            "Shortest word",
            handicap.min_length,
            (0, 4, 5, 6, 7, 8),
            partial(change, "min_length"),
            "This player must find longer words than the others.",
            lambda letters: f"{letters} letters" if letters else "as for all",
        ),
        choice(
            "More typing time",
            handicap.extra_time,
            (0, 1, 2, 4, 8),
            partial(change, "extra_time"),
            "Added for every letter.",
            seconds,
        ),
    ]


def _level(players: list[Player], seat: int, store: Store) -> Item:
    from swipe_tui.bots.levels import LEVELS

    bot = players[seat]

    def change(level: int) -> None:
        fresh = new_bot(level, players[:seat] + players[seat + 1 :])
        players[seat] = replace(fresh, colour=bot.colour, team=bot.team)

    def name(level: int) -> str:
        if level == ADAPTIVE:
            return f"level {adaptive_strength(store, players):.1f}"
        return LEVELS[level].name

    return choice("Level", bot.bot, list(LEVELS), change, LEVELS[bot.bot].blurb, name)
