"""Time the solver against a plain trie walk, over the positions of simulated games."""

import argparse
import gc
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from time import process_time
from typing import Any

from swipe_tui.bots.finder import Finder
from swipe_tui.bots.simulate import play_out
from swipe_tui.bots.solver import THOROUGH, Search, solve
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.swipe.table import SWIPE, Table, Word
from swipe_tui.words.ancestry import ancestors
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import standard

Trie = dict[str, Any]
Plays = set[tuple[str, tuple[str, ...]]]
END = ""
GAMES = 20
# Starting afresh means loading the index again, so only a sample is solved cold.
COLD_SAMPLE = 10


@dataclass
class Totals:
    """Seconds of processor time."""

    trie: float = 0.0
    ours: float = 0.0
    positions: int = 0

    @property
    def ratio(self) -> float:
        return self.trie / self.ours


def build_trie(words: Iterable[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = word
    return root


def walk(trie: Trie, held: str, pool: str) -> list[str]:
    """The words that use all of `held` and any of `pool`."""
    left = dict(Counter(held + pool))
    spare = [(letter, pool.count(letter)) for letter in set(held)]
    found = []

    def visit(node: Trie) -> None:
        for letter, child in node.items():
            if letter == END:
                if len(child) >= len(held) and all(left[each] <= most for each, most in spare):
                    found.append(child)
            elif left.get(letter):
                left[letter] -= 1
                visit(child)
                left[letter] += 1

    visit(trie)
    return found


def trie_plays(trie: Trie, table: Table, dictionary: Dictionary) -> Plays:
    """The first seat's plays under the classic rules, neither scored nor sorted."""
    plays: Plays = {(word, ()) for word in walk(trie, "", table.pool)}
    for old in table.words:
        if old.text != SWIPE:
            plays.update(
                (word, (old.text,))
                for word in walk(trie, old.text, table.pool)
                if not old.has_been(word, 0) and not dictionary.compare(old.text, word).refuses()
            )
    least = table.setup.min_length(0)
    return {play for play in plays if len(play[0]) >= least and play[0] not in table.void}


def simulated_games(games: int) -> list[list[Table]]:
    """The positions of games between two bots, at each level in turn."""
    played = []
    for seed in range(games):
        players = [Player(name, name, bot=1 + seed % 5) for name in "AB"]
        game = play_out(deal(players, HouseRules(), seed), Dictionary(), seed)
        played.append([step.after for step in game.steps])
    return played


def timed(answer: Callable[[Table], Any], tables: list[Table]) -> tuple[float, list[Any]]:
    # The collector would charge whichever side happened to set it off for walking the trie.
    gc.disable()
    try:
        start = process_time()
        answers = [answer(table) for table in tables]
        return process_time() - start, answers
    finally:
        gc.enable()


def fresh_dictionary() -> Dictionary:
    """With its index loaded, and every cache of the solver and the meaning judge empty."""
    standard.cache_clear()
    ancestors.cache_clear()
    dictionary = Dictionary()
    Finder(dictionary)
    return dictionary


def legal_plays(trie: Trie, runs: list[list[Table]]) -> Totals:
    """Each side starts each run of positions with nothing remembered. They must agree."""
    totals = Totals()
    for tables in runs:
        by_trie = partial(trie_plays, trie, dictionary=fresh_dictionary())
        trie_time, expected = timed(by_trie, tables)
        our_time, solutions = timed(partial(solve, seat=0, dictionary=fresh_dictionary()), tables)
        for (plays, _), wanted in zip(solutions, expected, strict=True):
            if {(play.word, play.shout(0).source) for play in plays} != wanted:
                raise AssertionError("the solver and the trie walk disagree")
        totals.trie += trie_time
        totals.ours += our_time
        totals.positions += len(tables)
    return totals


def tiles_only(trie: Trie, tables: list[Table]) -> Totals:
    """The words that each source's tiles can spell, before any rule or the judge is asked."""
    growth = cache(Finder(fresh_dictionary()).growth)

    def held(table: Table) -> list[str]:
        return ["", *(old.text for old in table.words)]

    def by_index(table: Table) -> list[list[str]]:
        return [
            growth((text,)).words(table.pool, THOROUGH.pool_words).words for text in held(table)
        ]

    trie_time, _ = timed(
        lambda table: [walk(trie, text, table.pool) for text in held(table)], tables
    )
    return Totals(trie_time, timed(by_index, tables)[0], len(tables))


def measure(games: int = GAMES) -> float:
    """How many times faster all legal plays are found, taking the games' positions in order."""
    tables = [table for game in simulated_games(games) for table in game]
    return legal_plays(build_trie(standard()), [tables]).ratio


def worst_positions() -> dict[str, Table]:
    short = standard().index.words(standard().index.lengths(3, 4))

    def position(rules: HouseRules, face_up: int, words: int) -> Table:
        setup = deal([Player(name, name) for name in "AB"], rules, seed=1)
        texts = Random(1).sample(short, words)
        made = tuple(Word(place, text, text, 1, 1) for place, text in enumerate(texts))
        return Table(setup, 0, pool=setup.bag[:face_up], words=made)

    return {
        "ten sets face up": position(HouseRules(sets=10), 850, 0),
        "the same, and 20 words": position(HouseRules(sets=10), 850, 20),
        "the same, with 20 blanks": position(HouseRules("scrabble", 10), 1000, 20),
        "merging 20 words, 12 tiles": position(HouseRules(merge=True), 12, 20),
        "merging 200 words, ten sets up": position(
            HouseRules("scrabble", 10, merge=True), 1000, 200
        ),
    }


def longest_slice(table: Table) -> float:
    search, longest, done = Search(table, 0, fresh_dictionary()), 0.0, None
    while not done:
        seconds, (done,) = timed(lambda _: search.step(), [table])
        longest = max(longest, seconds)
    return longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    tables = [table for game in simulated_games(games) for table in game]
    trie = build_trie(standard())
    print(f"{'':32} positions  trie ms  ours ms  faster")
    for name, totals in {
        "all legal plays, as in play": legal_plays(trie, [tables]),
        "all legal plays, cold": legal_plays(trie, [[table] for table in tables[::COLD_SAMPLE]]),
        "tile search alone, as in play": tiles_only(trie, tables),
    }.items():
        trie_ms, our_ms = (1000 * total / totals.positions for total in (totals.trie, totals.ours))
        print(f"{name:32} {totals.positions:9} {trie_ms:8.2f} {our_ms:8.2f} {totals.ratio:6.1f}×")

    print(f"\n{'':32}     plays  seconds  longest slice ms  complete")
    for name, table in worst_positions().items():
        seconds, (found,) = timed(partial(solve, seat=0, dictionary=fresh_dictionary()), [table])
        figures = f"{len(found.plays):9} {seconds:8.2f} {1000 * longest_slice(table):17.1f}"
        print(f"{name:32} {figures}  {'no' if found.left_out else 'yes'}")


if __name__ == "__main__":
    main()
