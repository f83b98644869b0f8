"""What the dictionary has to say about a word on the table."""

from swipe_tui.ui.kit.canvas import Line
from swipe_tui.words.definitions import Sense
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.few_senses import few_senses


def sense_line(word: str, sense: Sense) -> Line:
    of = "" if sense.headword == word else f"({sense.headword}) "
    return [(f"{sense.part} ", "accent bold"), (of + sense.gloss, "")]


def definition(
    word: str, most: int, family: bool = False, dictionary: Dictionary | None = None
) -> list[Line]:
    found = few_senses(word, most, family, dictionary)
    return [sense_line(word, sense) for sense in found] or [[("No definition", "muted")]]
