"""Do solitaire's pool cap and lengthening bonus make steals pay?

Two simulated players know the same everyday words and see every play up to the same difficulty.
One takes whatever gains most; the other makes words from the pool alone.

    python benchmarks/solitaire.py [BAGS]
"""

import sys
from dataclasses import replace
from statistics import mean

from swipe_tui.bots.difficulty import difficulty
from swipe_tui.bots.solver import solve
from swipe_tui.practice.solitaire import RULES
from swipe_tui.seats.player import Player
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import Flip
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.swipe.table import Table
from swipe_tui.words.commonness import is_common
from swipe_tui.words.dictionary import Dictionary

GRASP = 2.7
DICTIONARY = Dictionary()


def play(rules: HouseRules, seed: int, steals: bool) -> Table:
    game = Game(deal([Player("p", "P")], rules, seed))
    while True:
        seen = (
            play
            for play in solve(game.table, 0, DICTIONARY).plays
            if play.gain > 0 and (steals or not play.source)
            if is_common(play.word) and difficulty(play, DICTIONARY) < GRASP
        )
        if best := next(seen, None):
            game.play(best.shout(0), DICTIONARY)
        elif game.table.face_down:
            game.play(Flip(), DICTIONARY)
        else:
            return game.table


def main() -> None:
    bags = range(int(sys.argv[1]) if sys.argv[1:] else 40)
    print("cap  bonus  stealing  pool only  ratio  steals  burnt")
    for cap in (0, 8, 6, 5, 4):
        for bonus in (0, 5, 10):
            rules = replace(RULES, pool_cap=cap, lengthening_bonus=bonus)
            tables = [play(rules, seed, steals=True) for seed in bags]
            thief = mean(table.score(0) for table in tables)
            plain = mean(play(rules, seed, steals=False).score(0) for seed in bags)
            steals = mean(1 - len(table.words) / table.words_made for table in tables)
            burnt = mean(len(table.burnt) for table in tables)
            print(
                f"{cap:3}  {bonus:5}  {thief:8.0f}  {plain:9.0f}  {thief / plain:5.2f}"
                f"  {steals:6.0%}  {burnt:5.1f}{'  <- as played' * (rules == RULES)}"
            )


if __name__ == "__main__":
    main()
