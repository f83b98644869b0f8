"""Finding the words in a table, by the one rule that docs/word-data.md states.

The words are in the column headed Word, or else in the first column that is mostly single words.
If the columns after that one hold only words too, every one of them is read.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat, zip_longest
from typing import NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.text import fold, printable, shortened
from swipe_tui.words.lexicon import standard

SAMPLE = 400
NUMBERING = re.compile(r"^\s*+((\(?\d[\d.,%]*+[) ]|\d++[.:]|[-*·–] |•)\s*+){0,3}(?=\S)")
WORD_HEADING = re.compile(r"(?i)(\w+ |head|key)?words?( ?list| ?\d)?|terms?|entr(y|ies)|lemma")
MEANING_HEADING = re.compile(r"(?i)(meaning|definition|description|gloss|clue|translation)s?")
# A number, a bracket, an article or a part of speech.
STARTS_A_NOTE = re.compile(
    r"(?i)[-+$£€]?[\d(\[/]|(an?|the|to) |(n|v|adj|adv|noun|verb|adjective|adverb)\b"
)
_OTHER_HEADING = re.compile(
    r"(?i)front|back|question|answer|id|notes?|score|points|count|rank|level|freq(uency)?"
)
_HEADINGS = (WORD_HEADING, MEANING_HEADING, _OTHER_HEADING)
_DEEPEST_HEADING, _WIDEST = 12, 100


class Row(NamedTuple):
    number: int
    cells: list[str]


class ListEntry(NamedTuple):
    """Text that should be a word. A title or a heading has None for its meaning."""

    number: int
    text: str
    meaning: str | None


class Sheet(NamedTuple):
    """`heading` stands unless the rows have their own. `unit` is what their numbers count.

    `layout` tells the user how the file was read, if naming a column would not.
    """

    rows: Iterable[Row]
    heading: Sequence[str] = ()
    separator: str = ","
    titles: Iterable[tuple[int, str]] = ()
    unit: str = "line"
    layout: str = ""


def entries(table: Sheet, phrases: bool) -> tuple[str, Iterator[ListEntry]]:
    """Which column is read, and what it holds. With `phrases`, ICE CREAM counts as one word."""
    rest = iter(table.rows)
    top = list(islice(rest, SAMPLE))
    height = _heading_height(top, table)
    if height:
        table = table._replace(heading=top[height - 1].cells)
    above = [(number, table.separator.join(cells)) for number, cells in top[:height]]
    titles = (ListEntry(number, text, None) for number, text in [*table.titles, *above])
    heading, top = table.heading, top[height:]

    places = _places(heading, re.compile("(?i)word")) or _places(heading, WORD_HEADING)
    if places:
        layout = f"the column headed {printable(shortened(heading[places[0]], 30))}"
    elif (place := _word_column(top, table, phrases)) is not None:
        places, layout = [place], f"column {place + 1}" if place else "the first of each line"
    if not places or len(places) == len(heading) > 1:
        cells = (ListEntry(row.number, cell, "") for row in chain(top, rest) for cell in row.cells)
        return "", chain(titles, cells)
    return table.layout or layout, chain(titles, _from_columns(chain(top, rest), places, table))


def in_doubt(number: int, text: str, doubt: str, separator: str, unit: str = "line") -> InputError:
    between = separator.replace("\t", "<Tab>")
    cure = f"Head the columns, as in 'Word{between}Word' or 'Word{between}Meaning'"
    if unit == "item":
        cure = "Give each word the key 'word'"
    return InputError(f"{unit} {number}: '{printable(shortened(text, 40))}' {doubt}. {cure}")


def bare(text: str) -> str:
    """Less its number, its quotes, a spelling checker's flags and the marks that clubs use."""
    if text.isalpha():
        return text
    word = NUMBERING.sub("", text).strip("\"'[] ").strip("*#+$·").removesuffix(".")
    return re.sub(r"(?<=[a-z])/(?![a-z]{2})\w+$", "", word) or text


def _places(heading: Sequence[str], name: re.Pattern[str]) -> list[int]:
    return [place for place, cell in enumerate(heading) if name.fullmatch(cell)]


def _heading_height(top: list[Row], table: Sheet) -> int:
    """How many rows the heading and the titles above it take."""
    rows = [row.cells[:_WIDEST] for row in top[:_DEEPEST_HEADING]]
    for above, (row, below) in enumerate(zip_longest(rows, rows[1:], fillvalue=[""])):
        cells = [cell for cell in row if cell]
        if len(cells) < 2 or (all(map(STARTS_A_NOTE.match, cells[1:])) and "Word" not in cells):
            continue
        names = [cell for cell in cells if any(name.fullmatch(cell) for name in _HEADINGS)]
        is_first = all(sum(map(bool, title)) < len(cells) for title in rows[:above])
        # WORD, TERM and NOTE may be words of the list, so one of them alone makes no heading.
        if table.heading or table.separator == " ":
            found = names == cells and (is_first or "Word" in cells)
        elif is_first:
            typed = table.separator.endswith(" ") or len(rows) == 1
            has_word = "word" in map(str.lower, cells) and not typed
            found = len(names) > 1 or has_word or _stands_out(row, below, bool(names))
        else:
            found = bool(_places(cells, WORD_HEADING)) and _stands_out(row, below, named=True)
        if found:
            return above + 1
    return 0


def _stands_out(row: list[str], below: list[str], named: bool) -> bool:
    """Whether it has a name above a number or a note, or capitals above small letters."""
    capitals = not any(cell[:1].islower() for cell in row) and (
        named or not any(cell[:1].isupper() for cell in below)
    )
    return any(
        under[:1].isdigit()
        or (capitals and under[:1].islower())
        or (named and STARTS_A_NOTE.match(under) and cell.isalpha())
        for cell, under in zip(row, below, strict=False)
        if cell[:1].isalpha() and not STARTS_A_NOTE.match(cell)
    )


def _word_column(top: list[Row], table: Sheet, phrases: bool) -> int | None:
    """The place of the column of words, or None if every cell is one. Raises if in doubt."""
    rows = list(dict.fromkeys(tuple(map(bare, row.cells[:_WIDEST])) for row in top))
    split = [row for row in rows if sum(map(bool, row)) > 1]
    if not split:
        return None
    columns = [[cell for cell in column if cell] for column in zip_longest(*rows)]
    full = [place for place, cells in enumerate(columns) if 2 * len(cells) > len(split)]
    words = _columns_of_words(columns, table.heading, phrases)
    kinds = "".join("w" if place in words else "n" for place in full)

    if "w" not in kinds:
        doubt = "has no column of single words"
    elif len(rows) == 1 and not table.heading and 2 * len(words) > len(full) + 1:
        return None
    elif fronts := _places(table.heading, re.compile("(?i)front( text| side)?")):
        return fronts[0] if fronts[0] in words else full[kinds.index("w")]
    elif 2 * sum(fold("".join(row)) in standard() for row in split) > len(split):
        doubt = "could be several words, or one in syllables"
    elif re.fullmatch(r"(n*wn*)\1+|w(nw){2,}", kinds) and "n" in kinds:
        doubt = "could be several words, each with notes, or one word with many"
    elif "wn" in kinds or len(words) == 1:
        return full[kinds.index("w")]
    else:
        pairs = len(words) == 2 and 2 * len(columns[words[1]]) > len(rows) > 1
        repeats = any(_variety(columns[place]) < 0.8 for place in words if place in full)
        read = [fold(cell) for row in rows for cell in row if cell]
        # No word is followed by its notes in alphabetical order all the way down.
        is_sorted = len(read) > 4 and read == sorted(read)
        if not table.heading and (is_sorted or not (pairs or repeats)):
            return None
        doubt = "could be several words, or a word and its notes"
    number, cells = next(row for row in top if sum(map(bool, row.cells)) > 1)
    raise in_doubt(number, table.separator.join(cells), doubt, table.separator, table.unit)


def _columns_of_words(columns: list[list[str]], heading: Sequence[str], phrases: bool) -> list[int]:
    """The places of those that do not hold notes."""
    filled = {place: cells for place, cells in enumerate(columns) if cells}
    meanings = _places(heading, MEANING_HEADING)
    words = [n for n, cells in filled.items() if n not in meanings and _holds_words(cells, phrases)]
    # A few words can have their letters in order by chance, so hooks need their word beside them.
    letters = [place for place in words if _holds_letters(filled[place])]
    others = [cells for place, cells in filled.items() if place not in letters]
    in_capitals = any(cells[0].isupper() for cells in others)
    if not in_capitals and (letters == words or max(map(len, columns)) < 3):
        letters = []
    # A column that repeats itself holds topics or levels.
    words = [place for place in words if place not in letters and _variety(filled[place]) > 0.5]
    if words or letters:
        return words[:1] + [place for place in words[1:] if not _has_meanings(filled[place])]
    return [place for place, cells in filled.items() if any(map(str.isalpha, "".join(cells)))][:1]


def _holds_words(cells: list[str], phrases: bool) -> bool:
    """Whether at least half are single words, in any alphabet."""
    shape = r"[^\W\d][^\s\d]+( [^\s\d]+){0,2}" if phrases else r"[^\W\d][^\s\d]+"
    words = [cell for cell in cells if re.fullmatch(shape, cell) and not STARTS_A_NOTE.match(cell)]
    return bool(words) and 2 * len(words) >= len(cells)


def _has_meanings(cells: list[str]) -> bool:
    """Many meanings are single words, so a few such as `a wading bird` tell what the rest are."""
    phrases = [cell for cell in cells if cell.count(" ") > 1 and STARTS_A_NOTE.match(cell)]
    return 4 * len(phrases) >= len(cells)


def _holds_letters(cells: list[str]) -> bool:
    """Zyzzyva's hooks and alphagrams look like words, but are letters in alphabetical order."""
    letters = ["".join(filter(str.isalpha, fold(cell))) for cell in cells]
    in_order = all(list(each) == sorted(each) for each in letters)
    return in_order and 2 * sum(each in standard() for each in letters) <= len(cells)


def _variety(cells: list[str]) -> float:
    return len(set(cells)) / len(cells)


def _from_columns(rows: Iterable[Row], places: list[int], table: Sheet) -> Iterator[ListEntry]:
    heading = table.heading
    meanings = _places(heading, MEANING_HEADING) or _places(heading, re.compile("(?i)back"))
    meanings = [place for place in meanings if place not in places]
    for number, cells in rows:
        cells = cells + [""] * (max(places + meanings) + 1 - len(cells))
        is_note = ": " in cells[0] and not any(cells[1:])
        if cells == heading or is_note or not any(cells[place] for place in places):
            yield ListEntry(number, table.separator.join(cells), None)
            continue
        if meanings == [len(heading) - 1]:
            # A meaning in the last column may hold the separator, with no quotes round it.
            said = [f"{table.separator.strip()} ".join(filter(None, cells[meanings[0] :]))]
        elif meanings:
            said = [cells[place] for place in meanings]
        else:
            said = [cell for cell in cells[places[-1] + 1 :] if " " in cell][:1]
        for place, meaning in zip(places, chain(said, repeat("")), strict=False):
            yield ListEntry(number, cells[place], meaning)
