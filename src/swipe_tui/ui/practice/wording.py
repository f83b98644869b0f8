"""What practice says about itself."""

from typing import NamedTuple

from swipe_tui.play.practice.round import DEFENCE_TIME, HINT_COST, ROUND, SKIP_COST, SPRINT_TIME
from swipe_tui.practice.drills import RIVAL_NAME, DrillKind, Puzzle
from swipe_tui.practice.solitaire import RULES
from swipe_tui.ui.swipe.help import solitaire_help


class Offer(NamedTuple):
    """`example` is a word and a steal of it."""

    key: str
    label: str
    about: str
    example: tuple[str, str] | None = None


OFFERS = {
    "mixed": Offer(
        "m",
        "Mixed drills",
        f"Start here: {ROUND} quick puzzles. Take a word by using all its letters in a new one.",
        ("DEAR", "DREAM"),
    ),
    "anagram": Offer("a", "Anagram it", "The same letters, in another order.", ("LEMON", "MELON")),
    "steal": Offer(
        "s",
        "Steal it",
        "A word and a few pool tiles. Use the whole word and some of the tiles.",
        ("LATE", "METAL"),
    ),
    "table": Offer(
        "f",
        "Find the play",
        "A full table, as in a game. One of its words can be changed: which?",
        ("CARD", "CEDAR"),
    ),
    "defend": Offer(
        "d",
        "Defend it",
        f"{RIVAL_NAME} will take your word in {DEFENCE_TIME:.0f} seconds. Change it first.",
        ("HEART", "EARTH"),
    ),
    "sprint": Offer(
        "t",
        "Sprint",
        f"{SPRINT_TIME:.0f} seconds of steals and anagrams, getting harder. Beat your best.",
        ("PACE", "SPACE"),
    ),
    "due": Offer(
        "r",
        "Second chances",
        "Plays that you missed in real games, and drills that beat you. Each comes back less"
        " often as you learn it.",
    ),
    "study": Offer(
        "u",
        "Study",
        "Choose the words to learn, and find every anagram or steal. Each comes back just before"
        " you would forget it.",
        ("AERST", "STARE"),
    ),
    "explore": Offer(
        "e",
        "Explore and search",
        "What a word can become and how safe it is to hold, or every word like C?T*.",
        ("RATE", "CRATE"),
    ),
    "solitaire": Offer(
        "o",
        "Solitaire",
        f"A whole bag, alone, for a medal. The pool holds {RULES.pool_cap} tiles, and"
        f" lengthening a word earns {RULES.lengthening_bonus}.",
        ("MOTH", "MONTH"),
    ),
    "daily": Offer(
        "b",
        "Daily bag",
        "Solitaire with the same tiles, words and par for everyone today. There is no undo, and"
        " only your first try counts.",
    ),
    "calendar": Offer(
        "c", "Calendar", "Your streak of daily bags, past days to play, and a score to share."
    ),
    "rating": Offer(
        "g", "Rated game", "Your rating from games against bots, and the opponent that suits you."
    ),
    "review": Offer(
        "v", "Review a game", "The latest game's lessons, to try for yourself, and your accuracy."
    ),
}

SPRINT_RULES = [
    f"You have {SPRINT_TIME:.0f} seconds. Each word scores its tiles, and the puzzles get harder"
    " as you solve them.",
    "",
    f"Tab skips one and costs {SKIP_COST:.0f} seconds. {{hint}} is a hint and costs"
    f" {HINT_COST:.0f}. A wrong word costs nothing.",
]


class Instructions(NamedTuple):
    title: str
    order: str
    success: str


_INSTRUCTIONS = {
    DrillKind.ANAGRAM: Instructions(
        "Anagram it", "Make another word from exactly these letters", "Swiped!"
    ),
    DrillKind.STEAL: Instructions(
        "Steal it", "Make a new word from all of this word and some of the pool", "Swiped!"
    ),
    DrillKind.TABLE: Instructions(
        "Find the play",
        "Pick one word, and make a new one from all of it and any pool tiles",
        "Spotted!",
    ),
    DrillKind.DEFEND: Instructions(
        "Defend it",
        f"Change your word before {RIVAL_NAME} does: all of it, and any pool tiles",
        "Defended!",
    ),
    DrillKind.MISSED: Instructions("Second chance", "Make one word from every tile", "Got it!"),
}


def instructions_for(puzzle: Puzzle) -> Instructions:
    return _INSTRUCTIONS[puzzle.kind]


HELP = f"""
# Keys in a drill
Letters, Enter | Your word. Any legal word counts, and a wrong one costs nothing.
{{hint}} | A hint. Press again for more.
Tab | Give up, and see every answer. In a sprint, skip.
Space | Shuffle how the tiles are shown.
{{pause}} | Pause.
{{explore}} | Explore the answer, once it is shown.
# What counts as a steal
Whole word | Use every letter of the word, in any order, and any tiles from the pool: \
READ → DEAR → DREAM → MARRIED.
New meaning | No plurals or other tenses of that word: RAIN → RAINS and FARM → FARMER are refused.
# How practice follows you
Level | Four drills solved with no hint take you up a level; two given up take you down. \
A failure cancels two successes.
Weak spots | The kinds of steal that you miss come up more often.
Second chances | A drill that beats you comes back in ten minutes, and then after more and more \
days. So do the best plays that you missed in real games.{solitaire_help(RULES)}"""
