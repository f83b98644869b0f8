"""Whether the review's accuracy puts stronger bots higher: `python -m benchmarks.accuracy`."""

import argparse
from itertools import pairwise
from statistics import mean

from benchmarks.tournament import FIXED, seat
from swipe_tui.bots.levels import LEVELS
from swipe_tui.bots.simulate import play_out
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.report import Review, analyse
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.words.dictionary import Dictionary


def accuracies(levels: list[int], seed: int, dictionary: Dictionary) -> dict[int, float]:
    game = play_out(seat(levels, HouseRules(), seed), dictionary, seed)
    return analyse(Review(History(game)), dictionary, {}).accuracy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each pairing")
    seeds, dictionary = range(max(parser.parse_args().games, 1)), Dictionary()
    games = {
        (one, other): [accuracies([one, other], seed, dictionary) for seed in seeds]
        for one in FIXED
        for other in FIXED
    }
    means = {pair: mean(game[0] for game in played) for pair, played in games.items()}
    print(f"{'Accuracy against':17}", *(f"{LEVELS[level].name:>9}" for level in FIXED))
    for one in FIXED:
        print(f"{LEVELS[one].name:17}", *(f"{means[one, other]:9.1f}" for other in FIXED))
    right = [
        game[one < other] > game[one > other]
        for (one, other), played in games.items()
        for game in played
        if one != other
    ]
    print(f"The stronger bot was the more accurate in {sum(right)} of {len(right)} games")
    series = [[means[one, other] for one in FIXED] for other in FIXED]
    series.append([means[level, level] for level in FIXED])
    if any(weaker > stronger for each in series for weaker, stronger in pairwise(each)):
        raise SystemExit("A level was less accurate than the one below it")


if __name__ == "__main__":
    main()
