"""Keys, and whose they are."""

import unicodedata
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from swipe_tui.seats.player import Player
from swipe_tui.text import fold, is_word

# Each layout's keys, unshifted and shifted. Only one applies at a time, because `&` is the 1 of
# AZERTY but the shifted 7 of a US keyboard.
LAYOUTS = {
    "us": ("1234567890-=[]\\;',./`", '!@#$%^&*()_+{}|:"<>?~'),
    "uk": ("1234567890-=[]#;',./\\", '!"£$%^&*()_+{}~:@<>?|'),
    "azerty": ("&é\"'(-è_çà)=,;:!", "1234567890°+?./§"),
    "qwertz": ("1234567890,.-+#<", "!\"§$%&/()=;:_*'>"),
}
_AZERTY_ONLY = frozenset("&éèçà")
# Textual takes Escape and then a digit, within 100 ms, for a Mac's Option key and that digit.
_AFTER_ESCAPE = dict(zip("¡™£¢∞§¶•ªº", "1234567890", strict=True))
_ACCENTS = {"~": "\u0303", '"': "\u0308", "¨": "\u0308"}
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_NAMED_SEAT_KEYS = (*_ARROWS, "home", "end", "pageup", "pagedown", "insert", "delete")
_JOBS = {
    "space": "flips a tile",
    "enter": "ends a word",
    "backspace": "mends a word",
    "tab": "picks another source",
    "?": "opens the help",
}
# The default keys for one to five players.
_SPREADS = ("1", "10", "150", "1470", "13579")
# A held key repeats every 33 to 90 ms, and nobody taps that fast.
_REPEAT_GAP = 0.1
# A held key first repeats after 250 to 660 ms, depending on the system. A second tap can come just
# as soon.
_FIRST_REPEAT = (0.2, 0.7)
# Keys that arrive closer than this were sent together, by a script or a slow connection.
_BURST = 0.005


class Key(NamedTuple):
    """`name` is the character, or else a name such as `space`, `enter` or `ctrl+z`.

    `at` is when the terminal delivered it, which may be well before it is handled.
    """

    name: str
    at: float = 0.0
    kept: str = ""
    """The accented letters that have tiles of their own, in the language being played."""

    @property
    def char(self) -> str:
        """What it types, if anything."""
        return " " if self.name == "space" else self.name if len(self.name) == 1 else ""

    @property
    def letter(self) -> str:
        """The tile that it types, if any, whatever the case or accent. ß and œ type two."""
        letter = fold(self.char, self.kept)
        return letter if self.char.isalpha() and is_word(letter, self.kept) else ""

    def accenting(self, last: "Key") -> str:
        """The letter that it makes of the one before, as `~` makes Ñ of N on any keyboard."""
        letter = unicodedata.normalize("NFC", last.letter + _ACCENTS.get(self.char, self.char))
        return (
            letter if len(letter) == 1 and last.letter and self.char and letter in self.kept else ""
        )

    @property
    def other_alphabet(self) -> str:
        """Such as Cyrillic or Greek, if it types a letter of one."""
        script = unicodedata.name(self.char, "").partition(" ")[0] if self.char.isalpha() else ""
        return script.capitalize() if script not in ("LATIN", "MASCULINE", "FEMININE") else ""


class Keyboard:
    """Tells whose key was pressed, even under Caps Lock or another player's Shift."""

    def __init__(self, players: Sequence[Player], layout: str = "us") -> None:
        own = {player.key: seat for seat, player in enumerate(players) if player.key}
        if _AZERTY_ONLY & own.keys():
            layout = "azerty"
        plain, shifted = LAYOUTS[layout]
        partners = dict(zip(plain + shifted, shifted + plain, strict=True))
        seats = {partners[key]: seat for key, seat in own.items() if key in partners}
        seats |= {key.upper(): seat for key, seat in own.items()} | own
        merged = {
            sign: seats[digit]
            for sign, digit in _AFTER_ESCAPE.items()
            if digit in seats and sign not in partners
        }
        self._seats = merged | seats
        self._seats.pop("?", None)
        digits = {} if layout == "azerty" else dict(zip(*LAYOUTS["azerty"], strict=True))
        self._on_azerty = {
            sign: own[digit]
            for sign, digit in digits.items()
            if digit.isdigit() and digit in own and sign not in own
        }

    def seat(self, key: Key) -> int | None:
        return self._seats.get(key.name)

    def seat_on_azerty(self, key: Key) -> int | None:
        """Whose key it would be if the keyboard were AZERTY, if that makes a difference."""
        seat = self._on_azerty.get(key.name)
        return None if seat == self.seat(key) else seat


class Debounce:
    """Spots a press that follows the same key too quickly to be a second tap.

    `HeldKeys` drops most of these before a page sees them, but lets a burst of keys through.
    """

    def __init__(self) -> None:
        self._last = Key("")

    def is_repeat(self, key: Key) -> bool:
        """Call it with every key: any other key in between makes a press fresh."""
        last, self._last = self._last, key
        return key.name == last.name and key.at - last.at < _REPEAT_GAP


class HeldKeys:
    """Drops a held key's repeats, the first too. Terminals report neither repeats nor releases.

    A first repeat looks just like a second tap, except that another repeat follows close behind.
    So such a key is kept back for a moment. If none follows, it is passed on with its own time.
    """

    def __init__(self) -> None:
        self._last = Key("")
        self._kept_back: list[Key] = []
        self._held = False

    @property
    def due(self) -> float:
        """When to call `release`, if no key comes first."""
        return self._kept_back[0].at + _REPEAT_GAP if self._kept_back else inf

    def press(self, key: Key, counts_once: bool = True) -> list[Key]:
        """The keys to act on now. Call it with every key, even one that is meant to repeat."""
        last, self._last = self._last, key
        gap = key.at - last.at if key.name == last.name else inf
        self._held = gap < _REPEAT_GAP and (self._held or (gap > _BURST and bool(self._kept_back)))
        earlier = self.release()
        if self._held:
            return []
        if counts_once and _FIRST_REPEAT[0] <= gap <= _FIRST_REPEAT[1]:
            self._kept_back = [key]
            return earlier
        return [*earlier, key]

    def release(self) -> list[Key]:
        """The key that was kept back, if any."""
        kept_back, self._kept_back = self._kept_back, []
        return kept_back


def default_keys(count: int) -> list[str]:
    """Buzzer keys for this many players, as far apart as the keyboard allows."""
    return [*_SPREADS[min(count, len(_SPREADS)) - 1], ",", ".", "down"][:count]


def free_key(
    others: Sequence[Player], layout: str, wanted: str = "", reserved: Sequence[str] = ()
) -> str:
    """A key for someone who joins before it is known how many will play."""
    choices = [wanted, "1", "0", "5", "3", "8", ",", ".", "down", *"24679"]
    return next(key for key in choices if key and not key_problem(key, others, layout, reserved))


def key_problem(
    name: str, others: Sequence[Player], layout: str, reserved: Sequence[str] = ()
) -> str | None:
    """Why a player cannot have this key. `reserved` are keys that the game itself uses."""
    if name in _JOBS:
        return f"{key_label(name)} {_JOBS[name]}: choose another key"
    if name.isascii() and Key(name).letter:
        return "Letters spell the words: choose a digit or a sign"
    if name in reserved or (len(name) > 1 and name not in _NAMED_SEAT_KEYS):
        return "That key has another job: choose a digit or a sign"
    if (seat := Keyboard(others, layout).seat(Key(name))) is not None:
        owner = others[seat]
        shifted = "" if owner.key == name else f" ({key_label(owner.key)} with or without Shift)"
        return f"{key_label(name)} is already {owner.name}'s key{shifted}"
    return None


def key_label(name: str) -> str:
    """As a screen shows it: `^Z`, `Enter`, `↓`."""
    if name.startswith("ctrl+"):
        return "^" + name[5:].upper()
    short = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del"} | _ARROWS
    return short.get(name, name.capitalize() if name.isascii() and len(name) > 1 else name)
