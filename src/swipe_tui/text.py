"""Making users' text safe to show, and wording that every part shares."""

import unicodedata
from collections.abc import Sequence

_UNSAFE = {"Cc", "Cs", "Zl", "Zp"}
_LIGATURES = {"Æ": "AE", "Œ": "OE", "ẞ": "SS"}
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """Replace whatever could steer a terminal. Joiners stay: some scripts need them."""
    if text.isprintable():
        return text
    text = text.replace("\t", " ")
    return "".join(
        "\ufffd" if unicodedata.category(char) in _UNSAFE or char in _BIDI_CONTROLS else char
        for char in text
    )


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "…"


def sentence(text: str) -> str:
    """With a capital at the start. `str.capitalize` would lower the words that tiles spell."""
    return text[:1].upper() + text[1:]


def fold(text: str, kept: str = "") -> str:
    """Upper-case and drop accents, as on a tile: `café` is CAFE. The `kept` letters keep theirs."""
    if text.isascii():
        return text.upper()
    text = unicodedata.normalize("NFC", text).upper()
    return text.translate({ord(char): _plain(char) for char in set(text) if char not in kept})


def _plain(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char).upper()
    return "".join(_LIGATURES.get(part, part) for part in parts if not unicodedata.combining(part))


def is_word(text: str, kept: str = "") -> bool:
    """Whether tiles could spell it: the letters A to Z, the `kept` capitals and nothing else."""
    for letter in kept:
        text = text.replace(letter, "A")
    return text.isascii() and text.isalpha()


def in_capitals(text: str) -> str:
    """Upper-case, with every accent kept."""
    return unicodedata.normalize("NFC", text.upper())


def is_letters(text: str) -> bool:
    """Of any script, with the marks that Hindi or Thai sets on them."""
    return text[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in text)


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """`Ann`, `Ann and Bob`, `Ann, Bob and Cy`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def counted(number: int, noun: str) -> str:
    """`1 word`, `1,200 words`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(place: int) -> str:
    """For a place at the table, so never past 20th."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def span(seconds: float) -> str:
    """`10 minutes`, `3 days`."""
    minutes = max(round(seconds / 60), 1)
    unit, size = next(
        each for each in (("day", 1440), ("hour", 60), ("minute", 1)) if minutes >= each[1]
    )
    return counted(round(minutes / size), unit)
