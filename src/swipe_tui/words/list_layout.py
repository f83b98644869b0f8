"""Telling how a word list is laid out, and so which pieces of it are meant as words.

One line cannot say: `cat, dog` is two words, but `cat, noun` is one. So the layout is judged
once, from the top of the file, and the summary names it so that a wrong guess shows.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import chain, pairwise

from swipe_tui.text import fold
from swipe_tui.words.list_lines import Line, Shape, bare, cells, content_lines, parts, unnumbered

Entry = tuple[int, str, str]
"""A line's number, a piece of it, and why that is no word if the layout alone can tell."""

_SAMPLE = 400
_TALLEST_TITLE = 6
_WORD_HEADING = re.compile(r"(?i)(head|key)?words?|word ?list|terms?|entry|entries|lemma|cards?")
_HEADING = re.compile(
    r"(?i)(definition|meaning|description|note|comment|score|point|count|length|example|value"
    r"|type|source|date|id|name)s?|frequency|category|pos|part of speech|added( by)?|no\.?|#"
)
_TITLE_WORD = re.compile(
    r"(?i)\b(words|word ?list|list|dictionary|lexicon|vocabulary|glossary|title|edition|version"
    r"|updated|exported|generated|created|compiled|source|author|date|(19|20)\d\d)\b"
)
_TOTAL = re.compile(r"(?i)\W*(total|count)\b[\W\d]*\d\W*( words)?|\d+ words( in (all|total))?")
_GLUE = {"a", "an", "the", "of", "to", "or", "in", "for", "with", "that", "is"}
_GRAMMAR = {"n", "v", "noun", "verb", "adj", "adjective", "adv", "adverb", "yes", "no"}
_WORDLIKE = re.compile(r"[^\W\d_]+(['-][^\W\d_]+)*")


class Layout(Enum):
    """The value is how a summary describes it."""

    WORDS = ""
    SEVERAL = " (several to a line)"
    FIRST_WORDS = " (the first of each line)"
    COLUMN = " (one column of a table)"


def entries(text: str) -> tuple[Layout, Iterable[Entry]]:
    lines = content_lines(text)
    if not lines:
        return Layout.WORDS, []
    shape = _usual_shape(lines[:_SAMPLE])
    start = _title_height(lines, shape)
    end = len(lines) - (len(lines) > start + 1 and bool(_TOTAL.fullmatch(lines[-1].text)))
    layout, body = _read(lines[start:end], shape)
    return layout, chain(
        [(line.number, line.text, "a title") for line in lines[:start]],
        body,
        [(line.number, line.text, "a total") for line in lines[end:]],
    )


def _usual_shape(lines: list[Line]) -> Shape:
    found = [parts(line.text) for line in lines]
    shapes = Counter(line.shape for line in found)
    # Among single words, ICE CREAM is a phrase and not a definition of ICE.
    if shapes[Shape.ALONE] > len(lines) / 4:
        shapes[Shape.SPACED] -= sum(
            re.fullmatch(r"[^\W\d]+ [^\W\d]+", line.text) is not None for line in lines
        )
    # In a tie the last line wins, as titles come first.
    return max(shapes, key=lambda shape: (shapes[shape], shape is found[-1].shape))


def _read(lines: list[Line], shape: Shape) -> tuple[Layout, Iterable[Entry]]:
    sample = lines[:_SAMPLE]
    if delimiter := parts(lines[0].text).delimiter:
        column = _headed_column(list(cells(lines[0].text, delimiter)))
        if column is not None and len(lines) > 1:
            heading = (lines[0].number, lines[0].text, "a heading")
            return Layout.COLUMN, chain([heading], _column(lines[1:], delimiter, column))
    if shape is Shape.CELLS:
        if not _is_wrapped(sample) and _is_table([_row(line.text) for line in sample]):
            return Layout.COLUMN, _first_words(lines, shape)
        return Layout.SEVERAL, _every_word(lines, r"[,;\t|]")
    if shape is Shape.SPACED and _is_run_of_words([unnumbered(line.text) for line in sample]):
        return Layout.SEVERAL, _every_word(lines, r"\s")
    return Layout.WORDS if shape is Shape.ALONE else Layout.FIRST_WORDS, _first_words(lines, shape)


# Titles and headings


def _title_height(lines: list[Line], shape: Shape) -> int:
    # Whatever stands above a table's headings is a title.
    for height, line in enumerate(lines[: min(_TALLEST_TITLE, len(lines) - 1)]):
        row = _row(line.text)
        named = [cell for cell in row if _WORD_HEADING.fullmatch(cell) or _HEADING.fullmatch(cell)]
        if len(named) > max(1, len(row) / 2) and any(map(_WORD_HEADING.fullmatch, named)):
            return height
    height = 0
    while height < min(_TALLEST_TITLE, len(lines) - 1) and _is_title(
        lines[height], lines[height + 1 : _SAMPLE], shape
    ):
        height += 1
    return height


def _is_title(line: Line, below: list[Line], shape: Shape) -> bool:
    text = line.text.rstrip(",;\t ")
    own, head, delimiter = parts(text)
    if delimiter and _headed_column(list(cells(text, delimiter))) is not None:
        return False
    if line.then == "rule" or text.endswith(":"):
        return True
    heads = [bare(parts(other.text).head.partition(" ")[0]) for other in below]
    first = bare(head.partition(" ")[0])
    odd_case = _case(first) != Counter(map(_case, heads)).most_common(1)[0][0]
    set_apart = line.then == "gap" and sum(other.then == "gap" for other in below) <= len(below) / 3
    if own is Shape.ALONE:
        if _WORD_HEADING.fullmatch(first):
            return odd_case or not _in_order([first, *heads])
        return odd_case and (set_apart or shape is not Shape.ALONE)
    if own is not shape:
        if own is Shape.SPACED and delimiter and shape is Shape.CELLS and not odd_case:
            return set_apart
        return own is Shape.SPACED or set_apart or bool(_TITLE_WORD.search(text))
    # It has the shape of an entry, so it takes two signs to call it a title.
    names_a_list = bool(_TITLE_WORD.search(text)) and not _GLUE.intersection(text.split()[:3])
    shouts = text.isupper() and not below[-1].text.isupper()
    if own is Shape.SPACED and names_a_list and not (first.isupper() and not shouts):
        return True
    return names_a_list + set_apart + (odd_case or shouts) >= 2 or all(
        _WORD_HEADING.fullmatch(word) or _HEADING.fullmatch(word)
        for word in re.findall(r"\w+", text)
    )


def _headed_column(row: list[str]) -> int | None:
    """Where the words are, if this row is a table's headings."""
    named = [place for place, cell in enumerate(row) if _WORD_HEADING.fullmatch(cell)]
    others = sum(bool(_HEADING.fullmatch(cell)) for cell in row)
    filled = sum(map(bool, row))
    if named and filled > 1 and (others or (named[0] == 0 and filled <= 3)):
        return named[0] if 3 * (others + 1) >= filled else None
    if filled > 1 and others >= max(1, filled - 1) and row[0].istitle():
        return int(row[0].lower() in ("id", "no", "no."))
    return None


def _case(word: str) -> tuple[bool, bool]:
    return word[:1].isupper(), word.isupper()


def _in_order(words: Sequence[str]) -> bool:
    return all(a <= b for a, b in pairwise(map(fold, words)))


# Several things on a line: all words, or a word and notes about it?


def _row(text: str) -> list[str]:
    delimiter = parts(text).delimiter or ","
    row = [bare(cell) for cell in cells(unnumbered(text), delimiter)]
    return row or [text]


def _is_note(cell: str) -> bool:
    return cell.lower() in _GRAMMAR or not _WORDLIKE.fullmatch(cell.strip("\"'[]."))


def _is_only_words(text: str) -> bool:
    return not any(map(_is_note, _row(text)))


def _is_wrapped(lines: list[Line]) -> bool:
    """Whether lines of words break off after a comma, to go on below."""
    return len(lines) > 1 and all(
        line.text.endswith((",", ";"))
        and (", " in line.text or not lines[-1].text.endswith((",", ";")))
        and _is_only_words(line.text)
        for line in lines[:-1]
    )


def _is_table(rows: list[list[str]]) -> bool:
    wide = [row for row in rows if any(row[1:])]
    if len(wide) <= 1:
        return any(all(map(_is_note, row[1:])) for row in wide)
    for place in (1, 2, -1):
        column = [row[place] for row in wide if len(row) > place]
        repetitive = len(set(column)) <= 0.75 * len(column)
        if len(column) > len(wide) / 2 and (
            repetitive or sum(map(_is_note, column)) > len(column) / 2
        ):
            return True
    if all(row[0].isupper() and not row[1].isupper() for row in wide):
        return True
    # Nothing but words. A pair on each line is a word and its gloss, unless all run in order.
    if len(wide) > 2 and _in_order([cell for row in rows for cell in row if cell]):
        return False
    widths = {len(row) for row in wide}
    in_order = len(rows) > 4 and _in_order([row[0] for row in rows])
    return widths == {2} or (len(widths) == 1 and in_order)


def _is_run_of_words(texts: list[str]) -> bool:
    rows = [text.split() for text in texts]
    words = [word for row in rows for word in row]
    if sum(map(_is_note, words)) > len(words) / 10:
        return False
    if len(words) > 5 and _in_order(words):
        return True
    # Definitions repeat their words, and leave only the first of each line in order.
    if len(rows) > 1 and len(set(words)) < 0.9 * len(words):
        return False
    if len(rows) > 4 and _in_order([row[0] for row in rows if row]):
        return False
    half = len(rows) / 2
    return (
        sum(_case(row[0]) == _case(row[-1]) for row in rows if row) > half
        and sum(not _GLUE.isdisjoint(map(str.lower, row[1:])) for row in rows) < half / 2
        and (len(rows) == 1 or len(words) > 3 * len(rows))
    )


# Reading


def _column(lines: list[Line], delimiter: str, place: int) -> Iterator[Entry]:
    for number, text, _, _ in lines:
        row = list(cells(text, delimiter))
        if place < len(row) and row[place]:
            yield number, bare(row[place]), ""
        else:
            yield number, text, "no word in its column"


def _every_word(lines: list[Line], separator: str) -> Iterator[Entry]:
    for number, text, _, _ in lines:
        if text.endswith(":"):
            yield number, text, "a heading"
            continue
        # A list may end as a sentence does: "cat, dog, and fish."
        for piece in re.split(separator, unnumbered(text).removesuffix(".")):
            if entry := bare(piece.strip('[]" \t').removeprefix("and ")):
                yield number, entry, ""


def _first_words(lines: list[Line], usual: Shape) -> Iterator[Entry]:
    sample = lines[:_SAMPLE]
    flush = sum(line.indented for line in sample) < len(sample) and not lines[0].indented
    capitals = sum(line.text.split(" ")[0].isupper() for line in sample) > 0.7 * len(sample)
    for line in lines:
        number, text, indented, then = line
        shape, head, delimiter = parts(text)
        first, _, rest = head.partition(" ")
        if text.endswith(":") or (then == "rule" and shape is not usual):
            yield number, text, "a heading"
        elif indented and flush and usual in (Shape.DEFINED, Shape.SPACED):
            yield number, text, "part of the entry above"
        elif shape is Shape.SPACED:
            marked = (first.isupper() and not rest.isupper()) or rest.isdigit()
            defined = marked or (usual is Shape.SPACED and (first.isupper() or not capitals))
            yield number, bare(first.removesuffix(".") if defined else head), ""
        elif usual is Shape.ALONE and delimiter in (",", ";") and _is_only_words(text):
            yield from _every_word([line], "[,;]")
        else:
            yield number, bare(head), ""
