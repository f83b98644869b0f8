"""What the dictionary has to say about a word on the table."""

from swipe_tui.swipe.commentary import trace
from swipe_tui.swipe.table import Word
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.words.definitions import Sense, senses
from swipe_tui.words.dictionary import Dictionary


def sense_line(word: str, sense: Sense) -> Line:
    of = "" if sense.headword == word else f"({sense.headword}) "
    return [(f"{sense.part} ", "accent bold"), (of + sense.gloss, "")]


def definition(word: str, most: int, family: bool = False) -> list[Line]:
    found = [sense for sense in senses(word) if not (family and sense.offensive)]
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
