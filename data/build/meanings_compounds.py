"""Guessing which words are two words joined. A wrong guess costs only a vote, so it is generous."""

from collections import Counter
from collections.abc import Iterator, Mapping

from meanings_rules import FAMILIAR, FREE_PREFIXES, FREE_SUFFIXES, Labels, Rules

from swipe_tui.words.lexicon import STANDARD_LEVEL
from swipe_tui.words.links import Link, LinkKind

# Endings that are words only by chance, or in another sense.
BOUND_SUFFIXES = """
    ABLE ABLY AGE ANT ARES ATE ATES EST HOOD ICE IDE INGS ION IONS ISH ISM LESS LET LING NESS OSE
    RING SHIP SING TING TIC ICES OUR ERS ESS KIN DOM LOGY GENIC METRIC ANCE GRAPHIC TORY ALLY
"""
BOUND_PREFIXES = "CON DIS INTER MIS NON PAR PARA PER PERI PRE PRO TRANS UNI"
# A word this short hides in others by chance, unless it is often seen in compounds.
SHORT = 3
OFTEN = 2
SHORTEST_HALVES = ("OX", "UP")
# The evidence for a split is how many of its halves WordNet uses to define the word.
CERTAIN = 2


class Compounds:
    def __init__(self, levels: Mapping[str, int], rules: Rules, labels: Labels) -> None:
        self._levels = levels
        self._rules = rules
        self._heads: Counter[str] = Counter(dict.fromkeys(FREE_PREFIXES.split(), OFTEN))
        self._tails: Counter[str] = Counter()
        for word, links in labels.items():
            for stem in (stem for stem, link in links.items() if link.kind is LinkKind.COMPOUND):
                (self._heads if word.startswith(stem) else self._tails)[stem] += 1

    def guesses(self, word: str, links: Mapping[str, Link]) -> list[Link]:
        """Both halves, given the word's links so far. GOLDSTONE is not also GOLDS and TONE."""
        splits = list(self._splits(word, links))
        best = max((evidence for evidence, _ in splits), default=0)
        return [
            Link(LinkKind.COMPOUND, half, sure=best == CERTAIN)
            for evidence, halves in splits
            for half in halves
            if evidence == best
        ]

    def _splits(self, word: str, links: Mapping[str, Link]) -> Iterator[tuple[int, list[str]]]:
        explained = any(
            link.sure and link.kind is not LinkKind.LOOKALIKE for link in links.values()
        )
        for cut in range(2, len(word) - 1):
            head, tail = halves = [word[:cut], word[cut:]]
            if head not in self._levels or tail not in self._levels:
                continue
            known = [links[half] for half in halves if half in links]
            if any(link.kind is LinkKind.COMPOUND for link in known):
                yield CERTAIN - all(not link.sure for link in known), halves
            elif any(link.kind is LinkKind.LOOKALIKE and link.sure for link in known):
                continue
            elif (head in FREE_PREFIXES.split() and tail in links) or (
                tail in FREE_SUFFIXES.split() and head in links
            ):
                yield CERTAIN, halves
            elif not explained and self._likely(word, head, tail):
                yield sum(self._rules.backed(word, half) for half in halves), halves

    def _likely(self, word: str, head: str, tail: str) -> bool:
        if head in BOUND_PREFIXES.split() or tail in BOUND_SUFFIXES.split():
            return False
        if any(len(half) < SHORT and half not in SHORTEST_HALVES for half in (head, tail)):
            return False
        halves = (head, self._heads[head]), (tail, self._tails[tail])
        usual = sum(seen >= OFTEN for _, seen in halves)
        backed = any(len(half) >= SHORT and self._rules.backed(word, half) for half, _ in halves)
        rarest = STANDARD_LEVEL if usual or backed else FAMILIAR
        return all(
            seen >= OFTEN
            or (self._levels[half] <= rarest and len(half) > SHORT)
            or (self._levels[half] <= rarest and len(half) == SHORT and backed)
            or (self._levels[half] <= FAMILIAR and len(half) == SHORT and usual)
            for half, seen in halves
        )
