"""Ask the meaning judge about every steal that it might refuse, so that the solver need not."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from swipe_tui.words.ancestry import CHANGES, ancestors
from swipe_tui.words.lexicon import generous
from swipe_tui.words.meaning import KIN_FILE, compare
from swipe_tui.words.sorted_text import write_sorted
from swipe_tui.words.verdict import Verdict


def roots(word: str) -> list[str]:
    """A refusal needs an ancestor that both words reach with no change of meaning."""
    return [root for root, way in ancestors(word).items() if CHANGES.isdisjoint(way.kinds)]


def encode(refusals: Mapping[str, Verdict]) -> str:
    """The words that are always refused, then a tab and those that a house rule can allow."""
    always = {word for word, verdict in refusals.items() if verdict.refuses(allow_derived=True)}
    return f"{' '.join(sorted(always))}\t{' '.join(sorted(refusals.keys() - always))}".rstrip()


def build() -> None:
    families = defaultdict(list)
    for word in generous():
        for root in roots(word):
            families[root].append(word)
    rows = {}
    for old in sorted(generous()):
        letters = Counter(old).items()
        steals = {
            new
            for root in roots(old)
            for new in families[root]
            if new != old and all(new.count(letter) >= count for letter, count in letters)
        }
        verdicts = {new: compare(old, new) for new in steals}
        if refusals := {new: verdict for new, verdict in verdicts.items() if verdict.refuses()}:
            rows[old] = encode(refusals)
    write_sorted(KIN_FILE, rows)
