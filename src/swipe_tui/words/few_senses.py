"""The few meanings that a screen has room for."""

import re

from swipe_tui.words.definitions import Sense, grouped, senses

_ADULT = re.compile(r"\b(sex|sexual|sexually|intercourse)\b")


def few_senses(word: str, most: int, family: bool = False) -> list[Sense]:
    """Each of a different kind, as the first may not be the one that was meant."""
    found = [sense for sense in senses(word) if not (family and sense.offensive)]
    if most < len(found):
        leading = {group.senses[0] for group in grouped(word)}
        found.sort(key=lambda sense: sense not in leading)
    if family:
        found.sort(key=lambda sense: bool(_ADULT.search(sense.gloss)))
    return found[:most]
