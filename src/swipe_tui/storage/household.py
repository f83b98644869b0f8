"""The household's list as a text file that people may edit."""

from swipe_tui.errors import InputError
from swipe_tui.storage.own_files import read_own_file
from swipe_tui.storage.places import household_file, write_whole
from swipe_tui.text import fold, is_word
from swipe_tui.words.household import Entry, Household

_LARGEST = 1_000_000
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
            ruling = parse_ruling(line)
        except InputError as error:
            raise InputError(f"{household_file()}, line {number}: {error}") from None
        if ruling:
            household.remember(*ruling)
    return household


def save_ruling(entry: Entry, allowed: bool | None) -> None:
    """Add, change or (with None) drop one ruling, leaving every other line as it is."""
    lines = [line for line in _lines() if not _is_about(line, entry)] or _HEADING.splitlines()
    if allowed is not None:
        lines.append(f"{'allow' if allowed else 'refuse'} {' '.join(entry)}")
    try:
        write_whole(household_file(), "\n".join(lines) + "\n")
    except OSError as error:
        raise InputError(f"cannot write {household_file()}: {error.strerror}") from None


def parse_ruling(line: str) -> tuple[Entry, bool] | None:
    """None for a blank line or a comment. Words alone are allowed."""
    words = fold(line.partition("#")[0]).replace(",", " ").split()
    if not words:
        return None
    verb = words.pop(0) if len(words) > 1 and words[0] in ("ALLOW", "REFUSE") else "ALLOW"
    if len(words) > 2 or not all(map(is_word, words)):
        raise InputError("expected 'allow' or 'refuse', then a word or a pair of words")
    return tuple(words), verb == "ALLOW"


def _is_about(line: str, entry: Entry) -> bool:
    try:
        ruling = parse_ruling(line)
    except InputError:
        return False
    return ruling is not None and ruling[0] in (entry, entry[::-1])


def _lines() -> list[str]:
    return read_own_file(household_file(), _LARGEST).splitlines()
