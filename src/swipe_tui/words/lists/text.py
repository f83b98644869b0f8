"""Turning a plain text or CSV list into a table: its lines, less comments, cut into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from swipe_tui.errors import InputError
from swipe_tui.words.lists.columns import NUMBERING, SAMPLE, STARTS_A_NOTE, Row, Sheet, in_doubt

NumberedLine = tuple[int, str]

LONGEST_LINE = 10_000_000
_COMMENT = re.compile(
    r'^"?sep=.\W*$|^\s*+(#(?![,;\t|])|//).*|\s(#|//)[^"\t]{0,200}$'
    r"| \((n|v|adj|adv)\.?\)(?=,|$)"
)
# What comes between a word and its meaning: a dash, a colon, a bracket, or the end of CAPITALS.
_MARK = re.compile(r" [-–—=]++(?: |$)|:(?!//)|[=—]|--| (?=[(\[])")
# Quizlet lets any mark join the two, with no spaces round it.
_JOINED = re.compile(r"[^\W\d]{2,}+[-/]\w")
_CAPITALS = re.compile(r"([A-Z]{2,}+[*#+$]?) ++(?=\S*+ )(?=.*[a-z])")
# People type a space after a comma, and programs do not.
_WRITTEN_BY_A_PROGRAM = re.compile(r"\t|;(?! )|,(?! |\d{3}\b)|\|")
_TITLE = re.compile(r"[A-Z](?i:.*\b(words|list|spellings|dictionary|vocabulary|\d{4})\b)")
_CAPTION = re.compile(
    r"[^,;\t|]*:[,;\t]*|(Total|TOTAL)\W+\d[\W\d]*(words)?|\d+ words"
    r"|(Week|Unit|Lesson|Level|List|Page) \d+"
)
_WORD_THEN_MEANING = ("Front", "Meaning")
_TOPIC = re.compile(r"[^:,]++: *+\w++(, *+\w++){2,}+\.?")
_SMALL_WORDS = {"a", "an", "the", "to", "of", "or", "in", "for", "with", "that"}
_TALLEST_CELL, _WIDEST_CELL = 50, 100_000


def plain_table(text: str, phrases: bool) -> Sheet:
    """With `phrases`, ICE CREAM is not cut in two."""
    lines = _lines(text)
    height = _title_height([(number, line[:200]) for number, line in lines[:SAMPLE]])
    titles = lines[:height] + [line for line in lines[height:] if _CAPTION.fullmatch(line[1])]
    lines = [line for line in lines[height:] if not _CAPTION.fullmatch(line[1])]
    sample = [(number, NUMBERING.sub("", line[:1000])) for number, line in lines[:SAMPLE]]
    separator = _usual_separator([line for _, line in sample], phrases)

    if separator == " " and not phrases and all(_JOINED.match(line) for _, line in lines):
        rows = (Row(number, re.split("[-/]", line, maxsplit=1)) for number, line in lines)
        return Sheet(rows, _WORD_THEN_MEANING, "-", titles)
    if separator == ":":
        _refuse_topics(sample)
        rows = (Row(number, word_and_meaning(line)) for number, line in lines)
        return Sheet(rows, _WORD_THEN_MEANING, ": ", titles)
    if separator == " " and _are_definitions(sample):
        rows = (Row(number, NUMBERING.sub("", line).split(maxsplit=1)) for number, line in lines)
        return Sheet(rows, _WORD_THEN_MEANING, " ", titles)
    if separator == " ":
        return Sheet((Row(number, line.split()) for number, line in lines), (), " ", titles)
    if separator:
        as_typed = f"{separator} " if f"{separator} " in sample[0][1][:20] else separator
        return Sheet(csv_rows(lines, separator), (), as_typed, titles)
    return Sheet((Row(number, [line]) for number, line in lines), titles=titles)


def word_and_meaning(text: str) -> list[str]:
    """The text, cut where its meaning starts if it has one."""
    text = NUMBERING.sub("", text)
    parts = _MARK.split(text, maxsplit=1)
    if " " in parts[0].strip() and (capitals := _CAPITALS.match(text)):
        return [capitals[1], text[capitals.end() :]]
    return [part.strip() for part in parts] if parts[-1].strip() else [text]


def csv_rows(lines: list[NumberedLine], separator: str) -> Iterator[Row]:
    """A cell in quotes may run over several lines. A quote that never closes ends with its line."""
    place = 0
    while place < len(lines):
        number, line = lines[place]
        if f"{separator} " in line and _separator(line[:1000]) == ":":
            cells = [line]
        elif '"' not in line:
            cells = line.split(separator)
        else:
            (cells,) = csv.reader([line[:_WIDEST_CELL]], delimiter=separator, skipinitialspace=True)
        if line.count('"') % 2:
            ahead = (f"{text}\n" for _, text in lines[place : place + _TALLEST_CELL])
            reader = csv.reader(ahead, delimiter=separator, strict=True)
            with suppress(csv.Error):
                cells = next(reader)
                place += reader.line_num - 1
        place += 1
        if any(map(str.isalnum, line)):
            yield Row(number, [cell.strip() for cell in cells])


def _lines(text: str) -> list[NumberedLine]:
    """Numbered, less blank lines and comments."""
    lines = re.sub("[“”„]", '"', text).splitlines()
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise InputError(f"a line is too long: the limit is {LONGEST_LINE:,} characters")
    lines = [line if line.isalpha() else _COMMENT.sub("", line) for line in lines]
    numbered = enumerate(map(str.rstrip, lines), 1)
    return [(number, line) for number, line in numbered if line.strip(',;\t|" ')]


def _title_height(lines: list[NumberedLine]) -> int:
    """A title is underlined, or a phrase that is set apart. Of single words, only Word is one."""
    for height, ((number, line), (next_number, below)) in enumerate(pairwise(lines[:4])):
        line = line.strip(',;\t|" ')
        last = NUMBERING.sub("", lines[-1][1])
        other_case = any(line[:end].isupper() != last[:end].isupper() for end in (1, 2, None))
        signs = (other_case, _TITLE.match(line) or _CAPITALS.match(last), next_number > number + 1)
        is_phrase = _TITLE.match(line) or (
            _separator(line) == " " and line.count(" ") != below.count(" ")
        )
        is_row = _WRITTEN_BY_A_PROGRAM.search(line) or re.match(r"\S+ \W*(an?|the|to) ", line)
        set_apart = is_phrase and not is_row and sum(map(bool, signs)) > 1
        underlined = not below.strip("-=~")
        says_word = re.fullmatch("(?i)(head|key)?words?( ?list)?", line)
        if not (set_apart or underlined or (says_word and (other_case or line > below))):
            return height
    return len(lines[1:4])


def _separator(line: str) -> str:
    """What follows a line's first entry: a delimiter, a space, `:` for any mark, or nothing."""
    line = re.sub(r'"[^"]*"', "x", line).strip(",;\t| ")
    if "\t" in line:
        return "\t"
    head, *meaning = _MARK.split(line, maxsplit=1)
    entry, delimiter = re.findall(r"([^,;|]*)(.?)", head)[0]
    if found := _WRITTEN_BY_A_PROGRAM.search(line):
        return delimiter if len(entry.split()) == 1 and delimiter else found[0]
    words = entry.split()
    if len(words) > 2 or (len(words) == 2 and words[0].isupper() and not words[1].isupper()):
        return " "
    if delimiter or meaning:
        return delimiter or ":"
    return " " if len(words) == 2 else ""


def _usual_separator(lines: list[str], phrases: bool) -> str:
    found = Counter(map(_separator, lines))
    if phrases or 3 * found[""] > len(lines):
        # In a deck, or among single words, two words are a phrase.
        found[" "] -= sum(line.count(" ") == 1 and _separator(line) == " " for line in lines)
    if 2 * found[" "] < len(lines):
        found[" "] = 0
    separator = max("\t,;|: ", key=found.__getitem__)
    return separator if found[separator] else ""


def _are_definitions(lines: list[NumberedLine]) -> bool:
    """Whether lines of words with spaces between are each a word and then its meaning."""
    rows = [words for _, line in lines if len(words := line.split()) > 1]
    if 2 * sum(_starts_a_meaning(*words[:2]) for words in rows) > len(rows):
        return True
    small = [found for words in rows if words[3:] and (found := _SMALL_WORDS & {*words[1:]})]
    if len(rows) == 1 or 2 * len(small) < len(rows):
        return False
    # A list has each of these words once, and prose has them again and again.
    if sum(map(len, small)) > len(set().union(*small)) + 1 or _is_headed(lines):
        return lines[0][1].lower() != "word word"
    number, line = lines[0]
    raise in_doubt(number, line, "could be several words, or a word and its meaning", " ")


def _starts_a_meaning(first: str, second: str) -> bool:
    leaves_capitals = first.isupper() and not second.isupper()
    return not second[0].isdigit() and (leaves_capitals or bool(STARTS_A_NOTE.match(f"{second} ")))


def _refuse_topics(lines: list[NumberedLine]) -> None:
    topics = [number for number, line in lines if _TOPIC.fullmatch(line)]
    if 2 * len(topics) > len(lines) and not _is_headed(lines):
        raise InputError(
            f"line {topics[0]} could be a topic and its words, or a word and its meaning. Give"
            " each topic a line of its own, or put 'Word: Meaning' on the first line"
        )


def _is_headed(lines: list[NumberedLine]) -> bool:
    return bool(re.fullmatch(r"(?i)word\W+(word|meaning|definition)", lines[0][1]))
