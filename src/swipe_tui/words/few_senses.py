"""The few meanings that a screen has room for."""

import re

from swipe_tui.words.definitions import Sense
from swipe_tui.words.dictionary import Dictionary

_ADULT = re.compile(r"\b(sex|sexual|sexually|intercourse)\b")


def few_senses(
    word: str, most: int, family: bool = False, dictionary: Dictionary | None = None
) -> list[Sense]:
    """Each of a different kind, as the first may not be the one that was meant."""
    dictionary = dictionary or Dictionary()
    found = dictionary.senses(word)
    if most < len(found):
        leading = {group.senses[0] for group in dictionary.grouped(word)}
        found.sort(key=lambda sense: sense not in leading)
    if family:
        found.sort(key=lambda sense: bool(_ADULT.search(sense.gloss)))
    return found[:most]
