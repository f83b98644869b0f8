"""Building the standard and generous lexicons from SCOWL and our own tables."""

from collections.abc import Iterable
from pathlib import Path

import word_tables
from word_forms import attach

from swipe_tui.assets import WORDLISTS
from swipe_tui.text import fold, is_word
from swipe_tui.words.lexicon import GENEROUS_LEVEL, STANDARD_LEVEL, pack

SCOWL = Path("/usr/share/dict/scowl")
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
ADDED_LEVEL = 50
WELL_KNOWN_LEVEL = 60


def scowl_levels() -> dict[str, int]:
    """Each word at the lowest level that any spelling gives it."""
    levels: dict[str, int] = {}
    for spelling in SPELLINGS:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            level = int(path.suffix[1:])
            for entry in path.read_text(encoding="utf-8").split():
                word = fold(entry)
                if level <= GENEROUS_LEVEL and entry.islower() and len(word) > 1 and is_word(word):
                    levels[word] = min(level, levels.get(word, level))
    if not levels:
        raise SystemExit(f"No word lists in {SCOWL}: install Debian's scowl package.")
    return levels


def admit(levels: dict[str, int], words: Iterable[str], level: int) -> None:
    """A word that is already commoner keeps its level."""
    for word in words:
        levels[word] = min(levels.get(word, level), level)


def build() -> None:
    levels = scowl_levels()
    for word in word_tables.words("not_words.txt"):
        del levels[word]
    everyday = word_tables.words("promoted.txt") | word_tables.spellings("supplement.txt")
    admit(levels, everyday, ADDED_LEVEL)
    uncommon = word_tables.words("admitted.txt") | word_tables.spellings("uncommon.txt")
    admit(levels, uncommon, STANDARD_LEVEL)
    known = uncommon | {word for word, level in levels.items() if level <= WELL_KNOWN_LEVEL}
    # SCOWL has many plain plurals (HAIKUS, TOOLKITS) only among its rarest words. Two letters
    # and an S are as likely to be a word by chance: LAS, MIS.
    plurals = {attach(word, "S") for word in known if len(word) > 2 and not word.endswith("S")}
    admit(levels, plurals & levels.keys(), STANDARD_LEVEL)
    for name, highest in (("standard", STANDARD_LEVEL), ("generous", GENEROUS_LEVEL)):
        chosen = {word: level for word, level in levels.items() if level <= highest}
        (WORDLISTS / f"{name}.lexicon").write_bytes(pack(chosen))
