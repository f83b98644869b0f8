"""Turning the exports of Anki, Quizlet and Zyzzyva into tables."""

import html
import re
from itertools import dropwhile, takewhile
from string import ascii_lowercase

from swipe_tui.errors import InputError
from swipe_tui.words.lexicon import generous, standard
from swipe_tui.words.lists.columns import SAMPLE, WORD_HEADING, Row, Sheet
from swipe_tui.words.lists.text import csv_rows

_CARD = ("Front", "Back")
_ANKI_HEADER = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
# In the order in which Anki tries them when no header names one.
_ANKI_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ",", "colon": ":"}
_HTML = re.compile(r"</(b|i|u|div|span|font|p)>|<br ?/?>|&nbsp;|\[sound:")
_BREAK = re.compile(r"</?(br|div|p|li)\b[^<>]*>")
_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")
_QUIZLET_TERM = re.compile(r"[^\W\d][^,;\t:\n]{0,60}?(\t|, ?| - |: )(?=[^;\n])")
_ZYZZYVA_WORD = re.compile(r"[-·]?([A-Z]{2,})[-·]?[#+$*^]*")
# Hooks are the letters that can go before or after a word. Each may have a lexicon's mark.
_HOOKS = re.compile("".join(f"({letter}[#+$*^]?)?" for letter in ascii_lowercase))
_TOP, _MOST_PIECES = 20_000, 200


def exported_table(text: str) -> Sheet | None:
    """None if the file's first lines are not those of any such export."""
    return _anki_table(text) or _quizlet_table(text) or _zyzzyva_table(text)


def _anki_table(text: str) -> Sheet | None:
    """Header lines name the separator, and the columns that are not fields of the card."""
    top = list(filter(None, text[:_TOP].split("\n")))
    comments = takewhile(_is_comment, top)
    header = {found[1]: found[2] for found in map(_ANKI_HEADER.match, comments) if found}
    first = next(dropwhile(_is_comment, top), "")
    # Older versions wrote no header, but always tabs and HTML.
    if not header and not ("\t" in first and _HTML.search(text[:_TOP])):
        return None
    likeliest = next((each for each in _ANKI_SEPARATORS.values() if each in first), "\t")
    named = header.get("separator", likeliest)
    separator = {**_ANKI_SEPARATORS, "space": " "}.get(named.strip("\t,; ").lower(), named)
    if len(separator) != 1 or separator == '"':
        raise InputError(f"Anki has no separator called {named[:30]!r}")
    if separator not in first and likeliest in first:
        raise InputError(f"its separator is {named!r}, but its first card has {likeliest!r}")
    others = {value.strip("\t,; ") for name, value in header.items() if name.endswith(" column")}

    def fields(cells: list[str]) -> list[str]:
        kept = [cell for place, cell in enumerate(cells, 1) if str(place) not in others]
        return [html.unescape(_MARKUP.sub("", _BREAK.sub(" ", cell))).strip() for cell in kept]

    lines = text.split("\n")
    notes = csv_rows(list(enumerate(lines, 1)), separator)
    rows = (Row(n, fields(cells)) for n, cells in notes if not _is_comment(lines[n - 1]))
    names = fields(header.get("columns", "").split(separator))
    is_named = "Front" in names or any(map(WORD_HEADING.fullmatch, names))
    return Sheet(rows, names if is_named else _CARD, separator)


def _is_comment(line: str) -> bool:
    return line.startswith("#")


def _quizlet_table(text: str) -> Sheet | None:
    """Quizlet can run its cards together, with semicolons between and no quotes."""
    if not (term := _QUIZLET_TERM.match(text.lstrip())):
        return None
    between = term[1]
    # A semicolon inside a meaning has a space after it, and Quizlet's own have none.
    gap = "" if re.search(r";\S", text) else " "
    next_card = re.compile(rf";{gap}(?=[^\s;,][^;,\t\n]{{0,60}}?{re.escape(between)})")
    line_ends = text.strip().count("\n")
    if len(next_card.findall(text)) <= 3 * line_ends or (gap and line_ends):
        return None
    cards = (
        (number, card.removesuffix(";"))
        for number, line in enumerate(text.split("\n"), 1)
        for card in next_card.split(line)
    )
    # What has no separator is the rest of a meaning that ran over a line's end.
    rows = [Row(n, card.split(between, 1)) for n, card in cards if between in card]
    backs = [re.split("[,;]", back) for _, (_, back) in rows]
    if 3 * sum(" " in back[0].strip() for back in backs) >= len(backs):
        return Sheet(rows, _CARD, between)
    # `cat,dog,hen;pig,cow` is a plain list, and `cat,dog;pig,cow` is left to the rule for tables.
    if any(len(back) > 1 for back in backs):
        return None
    return Sheet(rows, _CARD if between in (" - ", ": ") else (), between)


def _zyzzyva_table(text: str) -> Sheet | None:
    """Each line has a word in capitals, perhaps after its alphagram, `A:` or its front hooks."""
    top = text[:_TOP].split("\n", SAMPLE)
    is_quiz = {"Q: ", "A: "} <= {line[:3] for line in top[:8]}
    if not is_quiz and not _has_hooks_or_alphagrams(top if len(text) <= _TOP else top[:-1]):
        return None
    rows = (
        Row(number, cells)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not line.startswith(("Q:", "#"))
        for cells in _answers(line)
    )
    return Sheet(rows, ("Word", "Meaning"), " ", layout="Zyzzyva's layout")


def _has_hooks_or_alphagrams(lines: list[str]) -> bool:
    every = {line: _from_the_word(line) for line in lines if line.strip() and not _is_comment(line)}
    found = {line: parts for line, parts in every.items() if parts[1] and _word(parts[1][0])}
    # A title or a stray line does not change what the rest are.
    if 3 * len(found) < 2 * len(every):
        return False
    # If there are alphagrams, only an indented line goes without one.
    has_alphagram = {
        any(map(str.isupper, before)) for line, (before, _) in found.items() if line[0].strip()
    }
    if len(has_alphagram) > 1:
        return False
    in_front = [piece for before, _ in found.values() for piece in before]
    behind = [rest[1] for _, rest in found.values() if len(rest) == 2 and _HOOKS.fullmatch(rest[1])]
    return any(map(_is_no_word, in_front + behind))


def _from_the_word(line: str) -> tuple[list[str], list[str]]:
    """A line's pieces before its word, and those from the word on."""
    pieces = line.removeprefix("A:").split(maxsplit=_MOST_PIECES)
    capitals = [n for n, piece in enumerate(pieces) if not _is_hook_or_number(piece)][:2]
    if not capitals:
        return [], pieces
    start = capitals[0]
    letters = pieces[start].rstrip(":")
    if capitals[1:] and list(letters) == sorted(_word(pieces[capitals[1]])):
        # In `A: ACT CAT`, both are answers.
        start = start if line.startswith("A:") and letters in standard() else capitals[1]
    return pieces[:start], pieces[start:]


def _answers(line: str) -> list[list[str]]:
    """The line's word with its meaning, and any anagrams that follow it."""
    _, pieces = _from_the_word(line)
    if not pieces or not (word := _word(pieces[0])):
        return [[line.removeprefix("A:").strip()]]
    words = list(takewhile(lambda each: sorted(each) == sorted(word), map(_word, pieces)))
    notes = [piece for piece in pieces[len(words) :] if not piece.isdigit()]
    if notes and _HOOKS.fullmatch(notes[0]) and _is_no_word(notes[0]):
        del notes[0]
    # The alphagram may follow the word too.
    others = [[each] for each in words[1:] if list(each) != sorted(each) or each in standard()]
    return [[word, " ".join(notes)], *others]


def _word(piece: str) -> str:
    found = _ZYZZYVA_WORD.fullmatch(piece.rstrip(","))
    return found[1] if found else ""


def _is_no_word(piece: str) -> bool:
    """Letters can be in order by chance: `ACT CAT` may be two words, and `an OWL` a phrase."""
    return not piece.isdigit() and piece != "a" and piece.rstrip(":").upper() not in generous()


def _is_hook_or_number(piece: str) -> bool:
    return piece.isdigit() or bool(_HOOKS.fullmatch(piece))
