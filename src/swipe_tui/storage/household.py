"""The household's list as a text file that people may edit."""

import re

from swipe_tui.errors import InputError
from swipe_tui.storage.places import household_file, read_own_file, write_whole
from swipe_tui.text import fold, is_word
from swipe_tui.textfile import MB
from swipe_tui.words.household import Entry, Household
from swipe_tui.words.lexicon import generous

_VERBS = {
    **dict.fromkeys(("ALLOW", "ACCEPT", "PERMIT"), True),
    **dict.fromkeys(("REFUSE", "BAN", "BLOCK", "DENY", "DISALLOW", "FORBID", "REJECT"), False),
}
_HEADING = """\
# This household's rulings, which outrank the dictionary. One a line:
#   allow WORD      refuse WORD       whether it is a word
#   allow OLD NEW   refuse OLD NEW    whether one may take the other
"""


def load_household() -> Household:
    """Raises InputError, naming the line, rather than ignore a ruling."""
    household = Household()
    for number, line in enumerate(_lines(), 1):
        try:
            for entry, allowed in parse_rulings(line).items():
                household.remember(entry, allowed)
        except InputError as error:
            raise InputError(f"{household_file()}, line {number}: {error}") from None
    return household


def save_ruling(entry: Entry, allowed: bool | None) -> None:
    """Add, change or (with None) drop one ruling, leaving every other as it is."""
    lines = [kept for line in _lines() for kept in _without(entry, line)] or _HEADING.splitlines()
    if allowed is not None:
        lines.append(_as_line(entry, allowed))
    try:
        write_whole(household_file(), "\n".join(lines) + "\n")
    except OSError as error:
        raise InputError(f"cannot write {household_file()}: {error.strerror}") from None


def parse_rulings(line: str) -> dict[Entry, bool]:
    """Commas part words, and a space or an arrow makes a pair. Words alone are allowed."""
    text = re.sub(r"->|→|:", " ", fold(line.partition("#")[0]))
    entries = [tuple(part.split()) for part in re.split(r"[,;]", text) if part.split()]
    if not entries:
        return {}
    verb, *rest = entries[0]
    if verb in ("ALLOW", "REFUSE") or (verb in _VERBS and rest):
        entries = [tuple(rest)] * bool(rest) + entries[1:]
    elif any(len(entry) == 2 and not _is_steal(*entry) for entry in entries):
        entries = []
    else:
        verb = "ALLOW"
    words = [word for entry in entries for word in entry]
    if not words or max(map(len, entries)) > 2 or not all(map(is_word, words)):
        raise InputError("expected 'allow' or 'refuse', then a pair, or words with commas between")
    if len(words) == len(entries) == 2 and _is_pair(words, _VERBS[verb]):
        entries = [tuple(words)]
    return dict.fromkeys(entries, _VERBS[verb])


def _is_steal(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return all(short.count(letter) <= long.count(letter) for letter in set(short))


def _is_pair(words: list[str], allowed: bool) -> bool:
    """MOTH, MOTHER is one despite its comma. But nobody needs to refuse a plural's steal."""
    short, long = sorted(words, key=len)
    known = _is_steal(short, long) and short in generous() and long in generous()
    return known and (allowed or long not in (f"{short}S", f"{short}ES"))


def _without(entry: Entry, line: str) -> list[str]:
    try:
        rulings = parse_rulings(line)
    except InputError:
        return [line]
    others = [_as_line(*each) for each in rulings.items() if each[0] not in (entry, entry[::-1])]
    if len(others) == len(rulings):
        return [line]
    return others + re.findall("#.*", line) if others else []


def _as_line(entry: Entry, allowed: bool) -> str:
    return f"{'allow' if allowed else 'refuse'} {' '.join(entry)}"


def _lines() -> list[str]:
    return read_own_file(household_file(), MB).splitlines()
