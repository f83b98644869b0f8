"""Small positions and dictionaries for the solver's and the bots' tests."""

from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import HouseRules, Setup
from swipe_tui.swipe.table import Table, Word
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import Household
from swipe_tui.words.lexicon import Lexicon, pack


def dictionary_of(words, rulings=None):
    return Dictionary(Lexicon(pack(dict.fromkeys(words.split(), 10))), Household(rulings))


def seats(*levels):
    """Level 0 is a person."""
    return tuple(Player(str(seat), f"P{seat}", bot=level) for seat, level in enumerate(levels))


def position(pool, *racks, players=None, face_down="", turn=0, **rules):
    """`racks` holds each seat's words, as one string. The seat on `turn` flipped last."""
    setup = Setup(players or seats(0, 0), pool + face_down, HouseRules(**rules))
    held = [(seat, tiles) for seat, rack in enumerate(racks) for tiles in rack.split()]
    words = tuple(
        Word(made, tiles.upper(), tiles, seat, seat) for made, (seat, tiles) in enumerate(held)
    )
    return Table(
        setup, turn, len(pool), pool, words=words, words_made=len(words), last_flipper=turn
    )
