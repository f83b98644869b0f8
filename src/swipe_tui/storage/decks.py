"""Users' own Word Wipe decks."""

from swipe_tui.errors import InputError
from swipe_tui.places import named_file
from swipe_tui.text import counted
from swipe_tui.textfile import MB, read_bytes
from swipe_tui.wipe.setup import CARDS_DEALT
from swipe_tui.words.lists.reader import WordList, parse_list

# Both decks are saved with every game, so their size is limited.
MOST_CARDS = 5000
_FEWEST_CARDS = CARDS_DEALT[0] + 1


def read_deck(path: str) -> WordList:
    """Read as a word list is, but keeping phrases. Raises InputError for an unusable deck."""
    file = named_file(path)
    deck = parse_list(read_bytes(file, MB), file, cards=True)
    if not _FEWEST_CARDS <= len(deck.words) <= MOST_CARDS:
        skipped = f" ({deck.summary()})" if deck.skipped else ""
        raise InputError(
            f"{path} has {counted(len(deck.words), 'card')}, and a deck needs"
            f" from {_FEWEST_CARDS} to {MOST_CARDS:,}{skipped}"
        )
    return deck
