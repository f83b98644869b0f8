"""What can be set, and to what. One table of fields serves the file and the screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from swipe_tui.languages import CODES, ENGLISH
from swipe_tui.seats.keys import LAYOUTS

THEMES = ("dark", "light", "high-contrast", "colour-blind")
Value = str | bool | int | dict[str, str]


class Setting(NamedTuple):
    """`allowed` is a range, some choices, or empty for any text."""

    label: str
    about: str
    allowed: Sequence[Value] = ()

    def accepts(self, value: object) -> bool:
        if isinstance(self.allowed, range):
            return type(value) is int and self.allowed[0] <= value <= self.allowed[-1]
        if not self.allowed:
            return isinstance(value, str)
        return type(value) is type(self.allowed[0]) and value in self.allowed


def _option(default: Value, label: str, about: str, allowed: Sequence[Value] = ()) -> Any:
    allowed = (True, False) if isinstance(default, bool) else allowed
    return field(default=default, metadata={"option": Setting(label, about, allowed)})


@dataclass(frozen=True)
class Settings:
    theme: str = _option("dark", "Theme", "The colours. NO_COLOR turns them off.", THEMES)
    ascii: bool = _option(False, "ASCII only", "Draw with plain characters, for any font.")
    reduced_motion: bool = _option(False, "Reduced motion", "No flashes, pulses or confetti.")
    volume: int = _option(70, "Volume", "How loud the sounds are; 0 is silent.", range(0, 101, 10))
    bell: bool = _option(False, "Bell", "Ring the terminal's bell on a buzz and a win.")
    shuffle_pool: bool = _option(False, "Shuffle the pool", "Show it in a new order at each flip.")
    layout: str = _option("us", "Keyboard", "So that a shifted key still buzzes.", tuple(LAYOUTS))
    language: str = _option(ENGLISH, "Language", "That of SWIPE's words and tiles.", CODES)
    wordlist: str = _option("standard", "Word list", "standard, generous, or the path of a list.")
    table_deck: str = _option("", "Table Cards", "The path of your own Word Wipe Table Cards.")
    hand_deck: str = _option("", "Hand Cards", "The path of your own Word Wipe Hand Cards.")
    tie_ms: int = _option(
        50, "Tie window, ms", "Buzzes this close are a tie; 0 is no ties.", range(0, 501, 10)
    )
    flip_guard_ms: int = _option(
        250, "Buzz guard, ms", "A buzz this soon after a flip is ignored.", range(0, 2001, 50)
    )
    flip_gap_ms: int = _option(
        700, "Flip gap, ms", "The least time between two flips.", range(0, 5001, 100)
    )
    head_start_ms: int = _option(
        300, "Head start, ms", "A junior's head start on the buzzer.", range(0, 3001, 50)
    )
    whose_word: bool = _option(True, "Ask whose word", "After a close race, ask who typed it.")
    touch_ms: int = _option(
        0, "Touch delay, ms", "A phone's buzz counts as this much sooner.", range(0, 101, 10)
    )
    first_letter_s: int = _option(
        3, "First letter, s", "Time to type the first letter.", range(1, 61)
    )
    next_letter_s: int = _option(
        2, "Each letter, s", "Time added by each letter that lengthens the word.", range(1, 61)
    )
    spoken_count_s: int = _option(
        3, "Spoken count, s", "Time to say the word in spoken play.", range(1, 31)
    )
    sit_out_s: int = _option(5, "Sit-out, s", "The wait after a wrong or empty buzz.", range(61))
    last_chance_s: int = _option(
        10, "Last chance, s", "Time for one more word when the end is called.", range(61)
    )
    keys: dict[str, str] = field(default_factory=dict)
    """The actions that have been moved to other keys."""

    def wordlist_for(self, language: str) -> str:
        """The list here is in the language here, and is no use in another."""
        return self.wordlist if language == self.language else "standard"


OPTIONS: dict[str, Setting] = {
    each.name: each.metadata["option"] for each in fields(Settings) if each.metadata
}
