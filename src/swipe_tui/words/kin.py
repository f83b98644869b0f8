"""The meaning judge's refusals among the built-in words, worked out when the data is built."""

from collections.abc import Mapping
from functools import cache

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.sorted_text import SortedText
from swipe_tui.words.verdict import Verdict

KIN_FILE = WORDLISTS / "kin.txt"


def refused_steals(old: str, allow_derived: bool = False) -> list[str]:
    """The other words that have all the letters of `old`, and that the judge refuses for it.

    This speaks only for pairs of built-in words, and knows nothing of a household's rulings.
    """
    forms, _, derived = (_file().get(old) or "").partition("\t")
    return forms.split() if allow_derived else forms.split() + derived.split()


def encode(refusals: Mapping[str, Verdict]) -> str:
    """The words that are always refused, then a tab and those that a house rule can allow."""
    always = {word for word, verdict in refusals.items() if verdict.refuses(allow_derived=True)}
    return f"{' '.join(sorted(always))}\t{' '.join(sorted(refusals.keys() - always))}".rstrip()


@cache
def _file() -> SortedText:
    return SortedText(KIN_FILE)
