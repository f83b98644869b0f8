"""Play the bots against each other in seeded games, and time their thinking."""

import argparse
import gc
from statistics import mean, median
from time import process_time

from swipe_tui.bots.levels import LEVELS, margin, strength_after
from swipe_tui.bots.opponents import Bots
from swipe_tui.bots.simulate import play_out
from swipe_tui.seats.player import ADAPTIVE, Player
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import End
from swipe_tui.swipe.setup import HouseRules, Setup, deal
from swipe_tui.words.dictionary import Dictionary

FIXED = range(1, ADAPTIVE)
TARGET = 0.75
SERIES = 12
# The adaptive bot is judged on the games after these.
SETTLING = 4


def seat(levels: list[int], rules: HouseRules, seed: int) -> Setup:
    players = [Player(str(place), str(place), bot=level) for place, level in enumerate(levels)]
    return deal(players, rules, seed, first=seed % len(levels))


def first_seats_margin(game: Game) -> float:
    return margin(game.table.score(0), game.table.score(1))


def ladder(games: int, rules: HouseRules, dictionary: Dictionary) -> bool:
    """Print each level's results against the one below, and say whether all met the target."""
    shares = []
    for level in FIXED[1:]:
        margins = [
            first_seats_margin(play_out(seat([level, level - 1], rules, seed), dictionary, seed))
            for seed in range(games)
        ]
        shares.append(mean(result > 0 for result in margins))
        match = f"{LEVELS[level].name} v {LEVELS[level - 1].name}"
        print(f"  {match:22} wins {shares[-1]:4.0%}  mean margin {mean(margins):+.2f}")
    return min(shares) >= TARGET


def pool_shares(games: int, dictionary: Dictionary) -> None:
    for level in FIXED:
        made = [
            not ruling.taken
            for seed in range(games)
            for event in play_out(seat([level, 2], HouseRules(), seed), dictionary, seed).events
            if isinstance(event, Shouted)
            for ruling in event.rulings
            if ruling.seat == 0 and not ruling.reason
        ]
        print(
            f"  {LEVELS[level].name:10} {mean(made):4.0%} of {len(made) / games:.0f} words a game"
        )


def adaptation(games: int, dictionary: Dictionary) -> None:
    """Each fixed level stands in for a person who plays series against the adaptive bot."""
    for level in FIXED:
        settled: list[float] = []
        strengths = []
        for start in range(0, games, SERIES):
            margins: list[float] = []
            for seed in range(start, start + SERIES):
                setup = seat([level, ADAPTIVE], HouseRules(), seed)
                game = play_out(setup, dictionary, seed, strength_after(margins))
                margins.append(first_seats_margin(game))
            settled += margins[SETTLING:]
            strengths.append(strength_after(margins))
        wins, gap = mean(result > 0 for result in settled), mean(map(abs, settled))
        print(
            f"  {LEVELS[level].name:10} wins {wins:4.0%}  mean margin {mean(settled):+.2f}"
            f"  mean gap {gap:.2f}  strength reached {mean(strengths):.1f}"
        )


def slice_times(setup: Setup, dictionary: Dictionary) -> list[float]:
    """The processor time of every call of `act` in one game, in milliseconds, least first.

    Python's collector is held off, as its pauses land on whatever code happens to be running.
    """
    game, bots, times = Game(setup), Bots(setup, dictionary, seed=0), []
    bots.watch(game.table, 0.0)
    move = None
    while (now := bots.due) is not None and not isinstance(move, End):
        gc.disable()
        start = process_time()
        move = bots.act(now)
        times.append(1000 * (process_time() - start))
        gc.enable()
        if move:
            game.play(move, dictionary, now)
            bots.watch(game.table, now)
    return sorted(times)


def thinking(dictionary: Dictionary) -> None:
    for name, levels, rules in (
        ("two champions", [5] * 2, HouseRules()),
        ("seven champions, ten sets", [5] * 7, HouseRules(sets=10)),
        ("the same, blanks and merges", [5] * 7, HouseRules("scrabble", 10, merge=True)),
        ("seven beginners, ten sets", [1] * 7, HouseRules(sets=10)),
    ):
        times = slice_times(seat(levels, rules, 0), dictionary)
        p99 = times[len(times) * 99 // 100]
        print(f"  {name:28} median {median(times):.2f}  p99 {p99:.2f}  most {times[-1]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=96, help="for each pairing")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    dictionary = Dictionary()
    print("Milliseconds in one call of act")
    thinking(dictionary)
    print(f"Racing, {games} games each")
    met = ladder(games, HouseRules(), dictionary)
    print(f"Pass-and-play, {games} games each")
    met &= ladder(games, HouseRules(turns=True), dictionary)
    print("Words made from the pool, against the Casual bot")
    pool_shares(games, dictionary)
    print(f"Against the adaptive bot, games {SETTLING + 1} to {SERIES} of each series")
    adaptation(games, dictionary)
    if not met:
        raise SystemExit(f"A level won under {TARGET:.0%} of its games")


if __name__ == "__main__":
    main()
