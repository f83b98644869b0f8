"""Time the solver against a plain trie walk, over the positions of simulated games."""

import argparse
import gc
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import astuple, dataclass
from functools import partial
from operator import add
from random import Random
from time import process_time
from typing import Any

from swipe_tui.bots.finder import Finder
from swipe_tui.bots.simulate import play_out
from swipe_tui.bots.solver import Search, solve
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import SWIPE
from swipe_tui.words import links, meaning
from swipe_tui.words.ancestry import ancestors
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import Lexicon, generous, pack, standard

Trie = dict[str, Any]
Plays = set[tuple[str, tuple[str, ...]]]
Walks = list[tuple[Word | None, list[str]]]
END = ""
GAMES = 20
# Starting afresh means loading the index again, so only a sample is solved cold.
COLD_SAMPLE = 10


@dataclass
class Totals:
    """Seconds of processor time."""

    walk: float = 0.0
    judge: float = 0.0
    ours: float = 0.0
    positions: int = 0

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*map(add, astuple(self), astuple(other)))

    @property
    def ratio(self) -> float:
        return (self.walk + self.judge) / self.ours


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


def walk_all(trie: Trie, table: Table) -> Walks:
    sources = [None, *(old for old in table.words if old.text != SWIPE)]
    return [(old, walk(trie, old.text if old else "", table.pool)) for old in sources]


def legal_among(walks: Walks, table: Table, dictionary: Dictionary) -> Plays:
    """The first seat's plays under the classic rules, neither scored nor sorted."""
    plays: Plays = set()
    for old, words in walks:
        if old is None:
            plays.update((word, ()) for word in words)
        else:
            plays.update(
                (word, (old.text,))
                for word in words
                if not old.has_been(word, 0) and not dictionary.compare(old.text, word).refuses()
            )
    least = table.setup.min_length(0)
    return {
        (word, taken)
        for word, taken in plays
        if len(word) >= least and word not in table.void and not dictionary.is_slur(word)
    }


def simulated_games(games: int, sets: int = 1) -> list[list[Table]]:
    """The positions of games between two bots, at each level in turn."""
    played = []
    for seed in range(games):
        players = [Player(name, name, bot=1 + seed % 5) for name in "AB"]
        game = play_out(deal(players, HouseRules(sets=sets), seed), Dictionary(), seed)
        played.append([step.after for step in game.steps])
    return played


def timed(answer: Callable[[Any], Any], questions: list[Any]) -> tuple[float, list[Any]]:
    # The collector would charge whichever side happened to set it off for walking the trie.
    gc.disable()
    try:
        start = process_time()
        answers = [answer(question) for question in questions]
        return process_time() - start, answers
    finally:
        gc.enable()


def fresh_dictionary(words: Callable[[], Lexicon] = standard) -> Dictionary:
    """With its index loaded, and the meaning judge's caches empty."""
    for remembering in (standard, generous, ancestors, links._file, meaning._kin_file):
        remembering.cache_clear()
    dictionary = Dictionary(words())
    Finder(dictionary)
    return dictionary


def own_list() -> Lexicon:
    """The standard words as a user's list, whose steals the judge must be asked about."""
    return Lexicon(pack(standard().levels()))


def legal_plays(trie: Trie, games: list[list[Table]], dictionary: Dictionary) -> Totals:
    """The two sides must agree. They take each game in turn, so as to meet the same load.

    Ours goes first, so that any help from the judge's cache goes to the trie.
    """
    totals = Totals()
    for tables in games:
        our_time, solutions = timed(partial(solve, seat=0, dictionary=dictionary), tables)
        walk_time, walks = timed(partial(walk_all, trie), tables)
        judge_time, expected = timed(
            lambda pair: legal_among(*pair, dictionary), list(zip(walks, tables, strict=True))
        )
        for (plays, _), wanted in zip(solutions, expected, strict=True):
            if {(play.word, play.shout(0).source) for play in plays} != wanted:
                raise AssertionError("the solver and the trie walk disagree")
        totals += Totals(walk_time, judge_time, our_time, len(tables))
    return totals


def in_play(games: list[list[Table]], words: Callable[[], Lexicon] = standard) -> Totals:
    dictionary = fresh_dictionary(words)
    return legal_plays(build_trie(dictionary.lexicon), games, dictionary)


def cold(games: list[list[Table]]) -> Totals:
    trie = build_trie(standard())
    sample = [table for game in games for table in game][::COLD_SAMPLE]
    return sum((legal_plays(trie, [[table]], fresh_dictionary()) for table in sample), Totals())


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
    played = simulated_games(games)
    print(f"{'':32} positions  walk ms  judge ms  ours ms  faster  than the walk alone")
    for name, run in {
        "as in play": partial(in_play, played),
        "cold": partial(cold, played),
        "as in play, generous list": partial(in_play, played, generous),
        "as in play, a user's list": partial(in_play, played, own_list),
        "as in play, two sets": lambda: in_play(simulated_games((games + 3) // 4, sets=2)),
    }.items():
        totals = run()
        walk_ms, judge_ms, our_ms = (1000 * part / totals.positions for part in astuple(totals)[:3])
        times = f"{totals.positions:9} {walk_ms:8.2f} {judge_ms:9.2f} {our_ms:8.3f}"
        print(f"{name:32} {times} {totals.ratio:6.1f}× {walk_ms / our_ms:19.1f}×")

    print(f"\n{'':32}     plays  seconds  longest slice ms  complete")
    for name, table in worst_positions().items():
        seconds, (found,) = timed(partial(solve, seat=0, dictionary=fresh_dictionary()), [table])
        figures = f"{len(found.plays):9} {seconds:8.2f} {1000 * longest_slice(table):17.1f}"
        print(f"{name:32} {figures}  {'no' if found.left_out else 'yes'}")


if __name__ == "__main__":
    main()
