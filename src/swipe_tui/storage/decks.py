"""Users' own Word Wipe decks."""

from pathlib import Path

from swipe_tui.errors import InputError
from swipe_tui.text import counted
from swipe_tui.wipe.setup import CARDS_DEALT
from swipe_tui.words.listfile import WordList, parse_list, read_text

LONGEST_CARD = 20
# A game's record holds its decks.
MOST_CARDS = 5000
_FEWEST_CARDS = CARDS_DEALT[0] + 1
_LARGEST = 1024 * 1024


def read_deck(path: str) -> WordList:
    """Read as a word list is, but keeping hyphens. Raises InputError for an unusable deck."""
    file = Path(path)
    deck = parse_list(read_text(file, _LARGEST), file, hyphens=True, longest=LONGEST_CARD)
    if not _FEWEST_CARDS <= len(deck.words) <= MOST_CARDS:
        skipped = f" ({deck.summary()})" if deck.skipped else ""
        raise InputError(
            f"{path} has {counted(len(deck.words), 'card')}, and a deck needs"
            f" from {_FEWEST_CARDS} to {MOST_CARDS:,}{skipped}"
        )
    return deck
