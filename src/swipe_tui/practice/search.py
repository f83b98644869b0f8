"""Finding words by pattern or by rack, where `?` is any one letter and `*` any number."""

import fnmatch
import re

from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.practice.explorer import spelt
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.words.dictionary import Dictionary

WILDCARDS = "?*"


def has_wildcards(text: str) -> bool:
    return any(sign in text for sign in WILDCARDS)


def read_query(typed: str, language: Language) -> str:
    query = language.fold(typed.strip())
    if not language.spells(query.replace("?", "A").replace("*", "A")) or len(query) > LONGEST_SHOUT:
        raise InputError(
            f"a search is up to {LONGEST_SHOUT} of {language.letters}, ? and *, not {typed[:40]!r}"
        )
    return query


def search(dictionary: Dictionary, query: str, rack: bool, polite: bool = True) -> list[str]:
    """Shortest first. A pattern has its letters in order, and a `rack` in any."""
    least, letters = len(query.replace("*", "")), query.replace("?", "").replace("*", "")
    words = spelt(dictionary, letters, least, None if "*" in query else least, polite)
    if not rack:
        words = list(filter(re.compile(fnmatch.translate(query)).match, words))
    return sorted(sorted(words), key=len)
