"""The grammar of a word list, which docs/word-data.md states.

One line cannot say what it is: `cat, dog` is two words, but `cat, noun` is one. So the top of
the file settles the layout, and where it cannot, the user is asked for a heading.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise, product, tee, zip_longest

from swipe_tui.errors import InputError
from swipe_tui.text import fold, printable, shortened
from swipe_tui.words.lexicon import standard

Line = tuple[int, str]
Entry = tuple[int, str, str | None]
"""A line's number, a piece of it, and its meaning, which is None for a title or heading."""

_SAMPLE, _WIDEST, _TALLEST = 400, 1000, 12
_NUMBERING = re.compile(r"^\s*+((\(?\d[\d.,%]*+[) ]|\d++[.:]|[-*·–] |•)\s*+){0,3}(?=\S)")
_MARK = re.compile(r" [-–—=]++(?: |$)|:(?!//)|[=—]|--| (?=[(\[])")
_CAPITALS = re.compile(r"([A-Z]{2,}+[*#+$]?) ++(?=\S*+ )(?=.*[a-z])")
_NOTE = re.compile(r"(?i)[-+$£€]?[\d(\[/]|(an?|the|to) |(n|v|adj|adv|noun|verb|adjective)\b")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"(?i)(\w+ |head|key)?words?( ?list| \d)?|term|entry|lemma")
_MEANING = re.compile(r"(?i)(meaning|definition|description|gloss|clue)s?")
_LABEL = re.compile(rf"{_MEANING.pattern}|notes?|score|points|count|rank|level|freq(uency)?")
_TITLE = re.compile(r"[A-Z](?i:.*\b(words|list|spellings|dictionary|vocabulary|\d{4})\b)")
_CAPTION = re.compile(r".*:|(Total|TOTAL)\W+\d[\W\d]*(words)?|\d+ words")
_TOPIC = re.compile(r"[^:,]++: *+\w++(, *+\w++){2,}+\.?")
_GLUE = {"a", "an", "the", "to", "of", "or", "in", "for", "with", "that"}


def entries(lines: Iterator[Line], phrases: bool) -> tuple[str, Iterator[Entry]]:
    """How it is being read, and what it holds. With `phrases`, ICE CREAM is one entry."""
    top = list(islice(lines, _SAMPLE))
    sample = [(number, line[:_WIDEST]) for number, line in top]
    height, separator, heading = _heading(sample) or (_title_height(sample), "", [])
    titles = ((number, line, None) for number, line in top[:height] if _LETTER.search(line))
    body, several = chain(top[height:], lines), all(map(_WORD.fullmatch, filter(None, heading)))
    topics = [line for line in sample[height:] if _TOPIC.fullmatch(line[1])]
    if not heading and 2 * len(topics) > len(sample[height:]):
        raise InputError(
            f"line {topics[0][0]} could be a topic and its words, or a word and its meaning. Give"
            " each topic a line of its own, or put 'Word: Meaning' on the first line"
        )
    if not heading and (separator := _usual_separator(sample[height:], phrases)):
        several = _only_words(sample[height:], separator, phrases)
    if several:
        return "", chain(titles, _every_word(body, separator))
    layout = "the column headed Word" if heading else "the first of each line"
    return layout, chain(titles, _one_a_row(body, separator, heading))


def _heading(sample: list[Line]) -> tuple[int, str, list[str]] | None:
    """A table's first row, if Word is in it: how far down it ends, its separator and its cells."""
    for name, separator in product((re.compile("(?i)word"), _WORD), ",;\t| "):
        rows = [_cells(line, separator) for _, line in sample[:_TALLEST]]
        for height, (row, below) in enumerate(pairwise([*rows, []])):
            cells = [cell for cell in row if cell]
            if len(cells) < 2 or not any(map(name.fullmatch, cells)):
                continue
            labels = sum(bool(_WORD.fullmatch(cell) or _LABEL.fullmatch(cell)) for cell in cells)
            first = all(sum(map(bool, above)) < len(cells) for above in rows[:height])
            if separator == " ":
                sure = labels == len(cells) and (first or "Word" in cells)
            else:
                typed = "word" in cells and " " in sample[height][1]
                likely = labels > 1 or (name is not _WORD and bool(below) and not typed)
                sure = first and likely and not any(map(_NOTE.match, cells))
            if sure or (separator != " " and _stands_out(row, below)):
                return height + 1, separator, row
    return None


def _stands_out(row: Sequence[str], below: Sequence[str]) -> bool:
    """Whether it has capitals above small letters, or a name above a number."""
    capitals = not any(cell[:1].islower() for cell in row)
    return not all(map(_NOTE.match, row[1:])) and any(
        _LETTER.match(cell) and (under[:1].isdigit() or (capitals and under[:1].islower()))
        for cell, under in zip(row, below, strict=False)
    )


def _title_height(sample: list[Line]) -> int:
    """A title is underlined, or a phrase that is set apart. Of single words, only Word is one."""
    for height, ((number, line), (next_number, below)) in enumerate(pairwise(sample[:4])):
        line, last = line.strip(",;\t| "), _NUMBERING.sub("", sample[-1][1])
        odd = any(line[:end].isupper() != last[:end].isupper() for end in (1, 2, None))
        named, gap = bool(_TITLE.match(line) or _CAPITALS.match(last)), next_number > number + 1
        phrase = _TITLE.match(line) or (
            _separator(line) == " " and line.count(" ") != below.count(" ")
        )
        row, under = (re.split(r"[,;\t|]", text) for text in (line, below))
        labels = any(map(_LABEL.fullmatch, row[1:])) or "".join(under[1:2]).isdigit()
        if not (
            (phrase and odd + named + gap > 1 and not re.match(r"\S+ \W*(an?|the|to) ", line))
            or not below.strip("-=~")
            or (_WORD.fullmatch(line) and "word" in line.lower() and (odd or line > below))
            or (labels and _stands_out(row, under))
        ):
            return height
    return len(sample[1:4])


def _separator(line: str) -> str:
    """What follows its first entry: a delimiter, a space, `:` for any mark, or nothing."""
    head, *meaning = _MARK.split(re.sub(r'^"[^"]*"', "x", _NUMBERING.sub("", line)), maxsplit=1)
    entry, after = re.findall(r"[\W\d]*([^,;\t|]*)(.?)", head.rstrip(",;\t| "))[0]
    first, *more = entry.split() or [""]
    after = after or ":" * bool(meaning)
    spaced = more and (more[1:] or not after or first.isupper() > more[0].isupper())
    return " " if spaced else after


def _usual_separator(lines: list[Line], phrases: bool) -> str:
    separators = [(_separator(line), line.count(" ") == 1) for _, line in lines]
    # Among single words, ICE CREAM is a phrase.
    phrases |= 3 * sum(not separator for separator, _ in separators) > len(lines)
    found = Counter(each for each, two in separators if not (phrases and two and each == " "))
    delimiter = max(",;\t|", key=found.__getitem__)
    if 2 * found[" "] >= len(lines) and found[" "] > max(found[delimiter], found[":"]):
        return " "
    return delimiter if found[delimiter] > found[":"] + found[" "] // 2 else ""


def _only_words(lines: list[Line], separator: str, phrases: bool) -> bool:
    """False if each row is a word and notes. Raises InputError if there is no telling."""
    every = {_from_word(row): line for line, row in _rows(iter(lines), separator)}
    rows, words = [row for row in every if row[1:]], [fold(cell) for cell in chain(*every)]

    def most(signs: Iterable[object]) -> bool:
        return 2 * sum(map(bool, signs)) > len(rows)

    columns = [[*filter(None, column)] for column in zip_longest(*rows)]
    noted = [most(_NOTE.match(c) or c.count(" ") > 2 * phrases for c in each) for each in columns]
    variety = [len(set(column)) / len(column) if most(column) else 1 for column in columns]
    # Prose has these words, and unlike a list it has them again and again.
    glue = [_GLUE.intersection(row[1:]) for row in rows if row[3:] and separator == " "]
    prose = 2 * sum(map(bool, glue)) >= len(rows)
    ways = "several words, or a word and notes"
    if most(fold("".join(row)) in standard() for row in rows):
        ways = "several words, or one in syllables that must be joined"
    elif not rows or (len(words) > 4 and words == sorted(words) and "".join(words).isalpha()):
        return True
    elif most(re.fullmatch(r"[^\W\d]+(,\d+\W?,[^\W\d]+)+(,\d+)?", ",".join(row)) for row in rows):
        ways = "several numbered words, or a word and notes"
    elif separator == " " and (
        most(_NOTE.match(f"{b} ") or a.isupper() > b.isupper() for a, b, *_ in rows)
        or (prose and sum(map(len, glue)) > len(set(chain(*glue))) + 1)
    ):
        return False
    elif len(rows) == 1 and 2 * sum(noted) < len(noted) and not rows[0][-1].isdigit():
        return True
    elif separator != " " and variety[0] > 0.5 and (any(noted[1:]) or min(variety) <= 0.5):
        return False
    else:
        pairs = len(columns) == 2 and 2 * len(rows) > len(every)
        if not (pairs or prose or any(noted) or min(variety) < 0.8 or _stands_out(*rows[:2])):
            return True
    number, line = every[rows[0]]
    raise InputError(
        f"line {number}: '{printable(shortened(line, 40))}' could be {ways}. Head the columns with"
        f" a first line such as 'Word{separator}Word' or 'Word{separator}Meaning'"
    )


def _every_word(lines: Iterator[Line], separator: str) -> Iterator[Entry]:
    """Every piece is a word, up to a mark that starts a meaning."""
    pieces = re.compile(r"[^,;|\s]+" if separator == " " else r"[^,;\t|]+")
    for number, line in lines:
        if line.isalpha() or line.isdigit() or _CAPTION.fullmatch(line):
            yield number, line, "" if line.isalnum() else None
            continue
        text = _NUMBERING.sub("", line)
        head, *meaning = _MARK.split(text, maxsplit=1)
        if " " in head.strip() and (capitals := _CAPITALS.match(text)):
            head, meaning = capitals[1], [text[capitals.end() :]]
        head = head.removesuffix(".").replace(", and ", ", ") if separator else head
        found = (piece[0] for piece in pieces.finditer(head) if _LETTER.search(piece[0]))
        yield from ((number, _bare(piece), "".join(meaning)) for piece in found)


def _one_a_row(lines: Iterator[Line], separator: str, heading: list[str]) -> Iterator[Entry]:
    words = [place for place, cell in enumerate(heading) if cell.lower() == "word"]
    words = words or [place for place, cell in enumerate(heading) if _WORD.fullmatch(cell)]
    meanings = [place for place, cell in enumerate(heading) if _MEANING.fullmatch(cell)]
    if separator == " " and not any(words):
        lines = ((number, _NUMBERING.sub("", line)) for number, line in lines)
    for (number, line), row in _rows(lines, separator, len(heading) or 2):
        if row == heading or _CAPTION.fullmatch(line):
            yield number, line, None
        elif heading and any(row[place] for place in words):
            found = zip_longest((row[n] for n in words), (row[n] for n in meanings), fillvalue="")
            yield from ((number, _bare(word), meaning) for word, meaning in found if word)
        else:
            word, *notes = (not heading and _from_word(row)) or [line]
            meaning = next((note for note in notes if " " in note or separator == " "), "")
            yield number, _bare(word.removesuffix(".")), meaning


def _rows(
    lines: Iterator[Line], separator: str, width: int = 0
) -> Iterator[tuple[Line, list[str]]]:
    """Each has at least `width` cells. A cell in quotes may run over several lines."""
    while line := next(lines, None):
        row = _cells(line[1], separator, width)
        if line[1].count('"') % 2 and separator != " ":
            lines, ahead = tee(lines)
            more = (f"{text}\n" for _, text in chain([line], islice(ahead, _TALLEST)))
            reader = csv.reader(more, delimiter=separator, strict=True)
            with suppress(csv.Error):
                row = next(reader)
                list(islice(lines, reader.line_num - 1))
        if any(map(str.isalnum, line[1])):
            yield line, row + [""] * (width - len(row))


def _cells(line: str, separator: str, width: int = 0) -> list[str]:
    if separator == " ":
        return re.split(r":\s*|\s+(?:[-–—=]\s+)?", line.strip(), maxsplit=max(width - 1, 0))
    # The csv module refuses a cell much longer than this.
    (row,) = csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in row]


def _from_word(row: list[str]) -> tuple[str, ...]:
    start = next((place for place, cell in enumerate(row) if _LETTER.search(cell)), len(row))
    return (*map(_bare, row[start : start + 1]), *filter(None, row[start + 1 :]))


def _bare(piece: str) -> str:
    """Less its number, quotes, a spelling checker's flags, and the marks that clubs use."""
    if piece.isalpha():
        return piece
    word = _NUMBERING.sub("", piece[:_WIDEST]).strip("\"'[] ").strip("*#+$")
    return re.sub(r"(?<=[a-z])/(?![a-z]{2})\w+$", "", word) or piece
