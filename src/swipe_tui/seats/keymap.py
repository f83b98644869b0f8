"""Which key does what. The names of actions are stable, because settings files hold them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from swipe_tui.seats.keys import key_label


class Binding(NamedTuple):
    """`pages` names the kinds of page that have the action, or is `everywhere`."""

    key: str
    pages: str
    about: str


BINDINGS = {
    "flip": Binding("space", "table", "Flip a tile"),
    "clear": Binding("ctrl+u", "table", "Clear the letters typed"),
    "erase": Binding("ctrl+w", "table", "The same, on a second key"),
    "challenge": Binding("ctrl+t", "table results", "Challenge a word"),
    "overrule": Binding("ctrl+o", "table results", "Overrule the dictionary"),
    "remember": Binding("ctrl+r", "table results", "Remember that ruling for this household"),
    "undo": Binding("ctrl+z", "table results wipe recap", "Undo"),
    "look_up": Binding("ctrl+l", "table results look_up", "Look up the words and the bars"),
    "hint": Binding("ctrl+g", "table trial drill quiz", "Take a hint; again for more"),
    "shuffle": Binding("ctrl+s", "table drill quiz", "Shuffle how the tiles are shown"),
    "end": Binding("ctrl+e", "table", "Call the end, once every tile is up"),
    "more_time": Binding("ctrl+n", "table", "Give whoever has just run out more time to type"),
    "pause": Binding("ctrl+p", "table wipe drill", "Pause, and see the host's controls"),
    # After a game.
    "review": Binding("v", "results", "Review the game"),
    "rematch": Binding("r", "results recap", "Play the next game"),
    "standings": Binding("s", "results", "See the standings"),
    "players": Binding("p", "results recap", "Change the players or the game"),
    "share": Binding("c", "results calendar", "Copy a daily bag's score, to share"),
    # The review.
    "pupil": Binding("p", "review", "See the next player's lessons"),
    "turning_point": Binding("t", "review", "Go to the turning point"),
    "next_lesson": Binding("m", "review", "In the replay, go to the next lesson"),
    "last_lesson": Binding("b", "review", "In the replay, go to the lesson before"),
    # Wherever a word is shown, outside a race.
    "explore": Binding(
        "ctrl+x", "results review trial look_up drill quiz summary", "Explore the word"
    ),
    "keep_word": Binding("ctrl+a", "explorer search", "Study this word, or all that were found"),
    "search": Binding("ctrl+f", "explorer search", "Search by pattern or rack, with ? and *"),
    # Study sets.
    "new_set": Binding("n", "sets", "Make a new set"),
    "rename_set": Binding("r", "sets", "Rename the set"),
    "study_ahead": Binding("a", "sets", "Study what is not due yet"),
    "set_words": Binding("w", "sets", "List the set's questions, to suspend or remove one"),
    "export_set": Binding("e", "sets", "Write the set's words to a text file"),
    "suspend": Binding("ctrl+k", "quiz questions", "Stop asking this question, or ask it again"),
    "remove_question": Binding("ctrl+d", "questions", "Remove the question from the set"),
    "delete_set": Binding("d", "sets", "Delete the set"),
    # The lobby.
    "add_bot": Binding("ctrl+b", "lobby", "Add a bot"),
    "junior": Binding("ctrl+k", "lobby", "Make the chosen or latest player a junior"),
    "test_keys": Binding("ctrl+t", "lobby", "Test the buzzers"),
    "teach_in": Binding("ctrl+l", "lobby", "Learn SWIPE together, in a minute"),
    "phones": Binding("ctrl+f", "lobby table results wipe recap", "Let phones join"),
    "lock": Binding("l", "phones", "Lock the room against new phones, or unlock it"),
    "remove_phone": Binding("x", "phones", "Remove a phone"),
    "address": Binding("tab", "phones", "Try this computer's next address"),
    # Word Wipe.
    "guessed": Binding("space", "wipe", "Say that the word has been guessed"),
    "guessed_left": Binding("left", "wipe", "Left lane: it has been guessed"),
    "guessed_right": Binding("right", "wipe", "Right lane: it has been guessed"),
    "tap": Binding("down", "wipe", "Tap the card that is pointed at"),
    "to_front": Binding("up", "wipe", "Move the card pointed at, or tapped last, to the front"),
    "being": Binding("ctrl+e", "wipe", "Hint that it is a being"),
    "place": Binding("ctrl+r", "wipe", "Hint that it is a place"),
    "thing": Binding("ctrl+t", "wipe", "Hint that it is a thing"),
    "give_up": Binding("ctrl+x", "wipe", "Give up the wipe"),
    "being_right": Binding("ctrl+y", "wipe", "Right lane: hint that it is a being"),
    "place_right": Binding("ctrl+u", "wipe", "Right lane: hint that it is a place"),
    "thing_right": Binding("ctrl+o", "wipe", "Right lane: hint that it is a thing"),
    "give_up_right": Binding("ctrl+k", "wipe", "Right lane: give up the wipe"),
    "swap": Binding("ctrl+n", "wipe", "Swap your Hand Card, for one more Table Card"),
    "peek": Binding("tab", "wipe", "Peek at your hidden Hand Card"),
    "accept": Binding("tab", "wipe", "Accept a near miss"),
    "invite": Binding("ctrl+g", "wipe", "Ask the teammate for a wipe, or for its hint"),
    "note_word": Binding("ctrl+w", "wipe recap", "Note the word that was guessed"),
    # Every page.
    "menu": Binding("f2", "everywhere", "Choose any of these from a menu"),
    "mute": Binding("f4", "everywhere", "Turn the sound off, or on again"),
    "help": Binding("?", "everywhere", "Show the help"),
    "quit": Binding("ctrl+q", "everywhere", "Quit; every move is saved as it is made"),
}
# Ctrl+C always quits, and terminals send H, I, J and M as Backspace, Tab and Enter.
_FREE = re.compile(r"ctrl\+[abd-gkln-z]|f([1-9]|1[0-2])")


class KeyMap:
    """The bindings, with a user's changes. Raises ValueError, saying why, for a wrong change."""

    def __init__(self, changes: Mapping[str, str] | None = None) -> None:
        self._keys = {name: binding.key for name, binding in BINDINGS.items()}
        for name, written in (changes or {}).items():
            if name not in BINDINGS:
                raise ValueError(f"no action is called {name}; there are {', '.join(BINDINGS)}")
            key, usual = "".join(written.lower().split()), BINDINGS[name].key
            lettered = all(re.fullmatch("[a-z]", each) for each in (key, usual))
            if not (key == usual or lettered or _FREE.fullmatch(key)):
                raise ValueError(
                    f"{name} cannot be {written[:30]!r}; use f1 to f12,"
                    " or ctrl+ and a letter other than c, h, i, j and m"
                )
            self._keys[name] = key
        for name in changes or ():
            for other, key in self._keys.items():
                # Actions that share a key to begin with are never wanted at the same moment.
                apart = BINDINGS[other].key != BINDINGS[name].key
                if apart and key == self._keys[name] and _share_a_page(name, other):
                    raise ValueError(f"{name} and {other} cannot both be {key}; move one of them")

    def key(self, action: str) -> str:
        """A key that cannot be moved, such as `enter`, stands for itself."""
        return self._keys.get(action, action)

    def action(self, page: str, key: str) -> str:
        """What a key does on that kind of page, or else the key itself."""
        bound = (name for name, each in self._keys.items() if each == key)
        return next((name for name in bound if page in BINDINGS[name].pages.split()), key)

    def __getitem__(self, action: str) -> str:
        """The key as a sentence has it, for `format_map`: `Ctrl+Z`."""
        return key_label(self._keys[action]).replace("^", "Ctrl+")


def actions_on(page: str) -> list[str]:
    pages = {page, "everywhere"}
    return [name for name, binding in BINDINGS.items() if pages & set(binding.pages.split())]


def _share_a_page(one: str, other: str) -> bool:
    mine, theirs = (set(BINDINGS[name].pages.split()) for name in (one, other))
    return bool(mine & theirs) or "everywhere" in mine | theirs
