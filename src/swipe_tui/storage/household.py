"""The household's list as a text file that people may edit."""

import re
from collections.abc import Container, Mapping
from pathlib import Path

from swipe_tui.errors import InputError
from swipe_tui.languages import ENGLISH, language_of
from swipe_tui.places import household_file, read_own_file, write_whole
from swipe_tui.text import shortened
from swipe_tui.textfile import MB
from swipe_tui.words.household import Household, RuledWords
from swipe_tui.words.lexicon import generous

_VERBS = {
    **dict.fromkeys(("ALLOW", "ACCEPT", "PERMIT"), True),
    **dict.fromkeys(("REFUSE", "BAN", "BLOCK", "DENY", "DISALLOW", "FORBID", "REJECT"), False),
}
# A line that starts with one of these is a heading, such as `Banned:`. It is an error, since
# reading it as words to allow could do the opposite of what was meant.
_LIST_NAMES = re.compile(
    r"(ALLOW|ACCEPT|PERMITT|REFUS|BANN|BLOCK|DENI|DISALLOW|REJECT|EXCLUD)ED|FORBIDDEN|NOT?"
)
_AS_WRITTEN = re.compile(r"(allow|refuse) ([A-Z]+(?: [A-Z]+)?)")
_EXPECTED = "expected 'allow' or 'refuse', then a pair, or words with commas between"
_HEADING = """\
# This household's rulings, which outrank the dictionary. One a line:
#   allow WORD      refuse WORD       whether it is a word
#   allow OLD NEW   refuse OLD NEW    whether one may take the other
"""


def load_household(language: str = ENGLISH) -> Household:
    path = household_file(language)
    return read_household(read_own_file(path, MB), path, language)


def read_household(text: str, path: Path, language: str = ENGLISH) -> Household:
    """Raises InputError, naming the line, rather than ignore a ruling."""
    household = Household()
    for number, line in enumerate(text.splitlines(), 1):
        try:
            for entry, allowed in _read_line(line, language).items():
                household.remember(entry, allowed)
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
    return household


def save_rulings(changes: Mapping[RuledWords, bool | None], language: str = ENGLISH) -> None:
    """Add, change or (with None) drop these rulings, leaving every other as it is."""
    path = household_file(language)
    old = read_own_file(path, MB).splitlines()
    lines = [kept for line in old for kept in _without(changes, line, language)]
    lines = lines or _HEADING.splitlines()
    lines += [_as_line(entry, allowed) for entry, allowed in changes.items() if allowed is not None]
    try:
        write_whole(path, "\n".join(lines) + "\n")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def parse_rulings(line: str, language: str = ENGLISH) -> dict[RuledWords, bool]:
    """Commas separate words, and a space or an arrow makes a pair. No verb means allow."""
    spelling = language_of(language)
    text = spelling.fold(line.partition("#")[0]).strip()
    if not text:
        return {}
    verb, *rest = re.split(r"[\s:,;]+", text, maxsplit=1)
    if verb in _VERBS:
        text = "".join(rest)
    parts = re.split(r"[,;]", re.sub(r"->|→", " ", text))
    entries = [tuple(part.split()) for part in parts if part.strip()]
    words = [word for entry in entries for word in entry]
    plain = words and max(map(len, entries)) <= 2 and all(map(spelling.spells, words))
    if not plain or _LIST_NAMES.fullmatch(verb):
        raise InputError(_EXPECTED)
    for pair in entries:
        if len(pair) == 2 and not _is_steal(*pair):
            old, new = (shortened(word, 30) for word in pair)
            raise InputError(f"neither {old} nor {new} can take the other: {_EXPECTED}")
    allowed = _VERBS.get(verb, True)
    if len(words) == len(entries) == 2 and _is_pair(words, allowed):
        entries = [tuple(words)]
    return dict.fromkeys(entries, allowed)


def _read_line(line: str, language: str) -> dict[RuledWords, bool]:
    """A line in the form that the game writes is not checked: 1.1 could write any pair."""
    if written := _AS_WRITTEN.fullmatch(line.partition("#")[0].strip()):
        return {tuple(written[2].split()): written[1] == "allow"}
    return parse_rulings(line, language)


def _is_steal(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return all(short.count(letter) <= long.count(letter) for letter in set(short))


def _is_pair(words: list[str], allowed: bool) -> bool:
    """Whether two words with a comma between are meant as a pair, as MOTH, MOTHER are.

    `refuse cat, cats` is read as two words, since the rules refuse that steal anyway.
    """
    short, long = sorted(words, key=len)
    known = _is_steal(short, long) and short in generous() and long in generous()
    return known and (allowed or long not in (f"{short}S", f"{short}ES"))


def _without(entries: Container[RuledWords], line: str, language: str) -> list[str]:
    """The lines that replace this one, once any ruling on the `entries` is taken out of it."""
    try:
        rulings = _read_line(line, language)
    except InputError:
        return [line]
    others = [
        _as_line(entry, allowed)
        for entry, allowed in rulings.items()
        if entry not in entries and entry[::-1] not in entries
    ]
    if len(others) == len(rulings):
        return [line]
    return others + re.findall("#.*", line) if others else []


def _as_line(entry: RuledWords, allowed: bool) -> str:
    return f"{'allow' if allowed else 'refuse'} {' '.join(entry)}"
