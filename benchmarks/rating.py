"""Whether players of known strength end in the right order: `python -m benchmarks.rating`."""

import argparse
from itertools import combinations, count, islice

from benchmarks.tournament import seat
from swipe_tui.bots.levels import margin, rating_of, strength_after
from swipe_tui.bots.simulate import play_out
from swipe_tui.practice.rating import RatedGame, Rating
from swipe_tui.seats.player import ADAPTIVE
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.words.dictionary import Dictionary

LEVELS = range(1, ADAPTIVE)
BETWEEN = 1.5, 2.5, 3.5, 4.5


def career(strength: float, seeds: range, dictionary: Dictionary) -> Rating:
    """A bot stands in for someone who always plays the suggested opponent.

    A game has one adaptive strength, so a stand-in between two levels plays the nearest level.
    """
    rating, margins = Rating(), []
    for seed in seeds:
        if strength in LEVELS:
            own, level, adaptive = int(strength), rating.opponent, strength_after(margins)
        else:
            nearest = min(LEVELS, key=lambda level: abs(rating_of(level) - rating.value))
            own, level, adaptive = ADAPTIVE, nearest, strength
        table = play_out(seat([own, level], HouseRules(), seed), dictionary, seed, adaptive).table
        if level == ADAPTIVE:
            margins.append(margin(table.score(0), table.score(1)))
        bot = adaptive if level == ADAPTIVE else level, table.score(1)
        rating = rating.after(RatedGame(0, table.score(0), (bot,)))
    return rating


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="in each career")
    parser.add_argument("--careers", type=int, default=3, help="for each strength")
    options, dictionary = parser.parse_args(), Dictionary()
    starts, ends = count(step=options.games), []
    for strength in sorted([*LEVELS, *BETWEEN]):
        seeds = [range(n, n + options.games) for n in islice(starts, options.careers)]
        values = [career(strength, each, dictionary).value for each in seeds]
        ends += [(strength, value) for value in values]
        print(
            f"Strength {strength:3.1f}, due {rating_of(strength):4.0f}, ends at",
            *map(round, values),
            flush=True,
        )
    right = [low < high for (weak, low), (strong, high) in combinations(ends, 2) if weak < strong]
    print(f"{sum(right)} of {len(right)} pairs are in the right order")
    # One career's luck can outweigh half a level, but not a whole one.
    if any(
        low >= high for (weak, low), (strong, high) in combinations(ends, 2) if strong - weak >= 1
    ):
        raise SystemExit("Players a whole level apart ended in the wrong order")


if __name__ == "__main__":
    main()
