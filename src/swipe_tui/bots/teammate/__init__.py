"""Word Wipe's computer teammate. docs/teammate.md gives the method and the figures.

Words go in and come out in upper case. Nothing here is random, or keeps any state.
"""

from swipe_tui.bots.teammate.giver import SOLO_HAND, WipePlan, plan_wipe
from swipe_tui.bots.teammate.guesser import guesses
from swipe_tui.bots.teammate.knowledge import HINTS, kind_of, knows_card, knows_noun, knows_phrase

__all__ = [
    "HINTS",
    "SOLO_HAND",
    "WipePlan",
    "guesses",
    "kind_of",
    "knows_card",
    "knows_noun",
    "knows_phrase",
    "plan_wipe",
]
