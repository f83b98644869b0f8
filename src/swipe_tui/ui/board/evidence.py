"""What the dictionary has to say about a word on the table."""

import re

from swipe_tui.swipe.commentary import trace
from swipe_tui.swipe.table import Word
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.words.definitions import Sense, grouped, senses
from swipe_tui.words.dictionary import Dictionary

_ADULT = re.compile(r"\b(sex|sexual|sexually|intercourse)\b")


def sense_line(word: str, sense: Sense) -> Line:
    of = "" if sense.headword == word else f"({sense.headword}) "
    return [(f"{sense.part} ", "accent bold"), (of + sense.gloss, "")]


def definition(word: str, most: int, family: bool = False) -> list[Line]:
    """A few of its senses are each of a different kind, as the first may not be the usual one."""
    found = [sense for sense in senses(word) if not (family and sense.offensive)]
    if most < len(found):
        leading = {group.senses[0] for group in grouped(word)}
        found.sort(key=lambda sense: sense not in leading)
    if family:
        found.sort(key=lambda sense: bool(_ADULT.search(sense.gloss)))
    return [sense_line(word, sense) for sense in found[:most]] or [[("No definition", "muted")]]


def evidence(word: Word, dictionary: Dictionary, family: bool) -> list[Line]:
    lines: list[Line] = [[(trace(word), "bold")]]
    if dictionary.knows(word.text):
        lines += definition(word.text, 2, family)
    for old in word.parents:
        verdict = dictionary.compare(old.text, word.text)
        doubt = " The judge is not sure." if not verdict.sure else ""
        lines.append([(f"{verdict.why[:1].upper()}{verdict.why[1:]}.{doubt}", "muted")])
    return lines
