"""Finding words by their letters, or by a pattern in which `?` is any letter and `*` any number."""

import fnmatch
import re
from itertools import filterfalse

from swipe_tui.bots.finder import Finder
from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.words.dictionary import Dictionary

WILDCARDS = "?*"


def alphagram(letters: str) -> str:
    return "".join(sorted(letters))


def read_word(typed: str, language: Language) -> str:
    word = language.fold(typed.strip())
    if not language.spells(word):
        raise InputError(f"a word has only {language.letters}, not {typed[:40]!r}")
    if len(word) > LONGEST_SHOUT:
        raise InputError(f"a word has at most {LONGEST_SHOUT} letters")
    return word


def spelt(
    dictionary: Dictionary,
    letters: str,
    shortest: int,
    longest: int | None,
    polite: bool,
    inside: bool = False,
) -> list[str]:
    """The words of these lengths that have all the letters or, if `inside`, no others."""
    words: list[str] = []
    for index in Finder(dictionary).indexes:
        among = index.lengths(shortest, longest)
        if inside:
            words += index.words(index.within(letters, among=among))
        else:
            words += index.words(index.containing(letters, among))
    if dictionary.household.rulings:
        words = [word for word in words if dictionary.household.knows(word) is not False]
    hidden = dictionary.vocabulary.offensive_words() if polite else frozenset()
    return [*filterfalse(hidden.__contains__, words)]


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
    least = len(query.replace("*", ""))
    letters = query.replace("?", "").replace("*", "")
    words = spelt(dictionary, letters, least, None if "*" in query else least, polite)
    if not rack:
        words = list(filter(re.compile(fnmatch.translate(query)).match, words))
    return sorted(sorted(words), key=len)
