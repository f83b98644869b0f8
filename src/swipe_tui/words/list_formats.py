"""Turning JSON, YAML and the exports of Anki and Zyzzyva into tables, each by its own rules."""

import html
import json
import re
from string import ascii_lowercase
from typing import Any

from swipe_tui.errors import InputError
from swipe_tui.textfile import MB
from swipe_tui.words.list_columns import MEANING_HEADING, SAMPLE, WORD_HEADING, Row, Table
from swipe_tui.words.list_text import csv_rows, plain_table

_JSON = re.compile(r'\s*(\{\s*"|\[\s*["\[{])')
_YAML = re.compile(
    r"^ *- \w+: .*\n +\w+:|^ *- word: |^words:\s*(\[|\n *- )|^\w+:\n +\w+:\s", re.MULTILINE
)
_QUIZ = re.compile(r"^Q: .*\nA: ", re.MULTILINE)
_FRONT_HOOKS = re.compile(rf"^(?=[a-z]){'?'.join(ascii_lowercase)}? +(?=[A-Z]{{2}})", re.MULTILINE)
_ANKI_HEADER = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|"}
_ANKI_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")
# The parser takes some ten seconds for this much.
_LARGEST_YAML = MB
_MOST_SETTINGS = 12


def read_table(text: str, suffix: str, phrases: bool) -> Table:
    """The file's name or its first lines tell its format."""
    try:
        if suffix in (".json", ".jsonl") or _JSON.match(text):
            return _data_table(_load_json(text))
        if suffix in (".yaml", ".yml") or _YAML.search(text[:500]):
            return _data_table(_load_yaml(text))
    except RecursionError:
        raise InputError("it is nested too deeply to be a list of words") from None
    if _ANKI_HEADER.match(text):
        return _anki_table(text)
    return plain_table(_without_zyzzyvas_prompts(text), phrases)


def _without_zyzzyvas_prompts(text: str) -> str:
    """Zyzzyva can put `Q:` and `A:` before its lines, and small letters before a word."""
    if is_quiz := _QUIZ.search(text[:500]):
        text = re.sub(r"(?m)^Q: .*|^A: ", "", text)
    small = re.findall(r"(?m)^[a-z].*\n", text[:5000])
    if is_quiz or (len(small) > 1 and all(map(_FRONT_HOOKS.match, small))):
        return _FRONT_HOOKS.sub("", text)
    return text


def _load_json(text: str) -> Any:
    """Several values in a row, as in JSON Lines, make a list."""
    decoder, values, end = json.JSONDecoder(parse_int=str, parse_float=str), [], 0
    visible = re.compile(r"\S")
    try:
        while start := visible.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno} is not valid JSON: {error.msg}") from None
    return values[0] if len(values) == 1 else values


def _load_yaml(text: str) -> Any:
    import yaml

    if len(text) > _LARGEST_YAML:
        raise InputError("it is too large: the limit for YAML is 1 MB")
    try:
        # Aliases can make a small file stand for a vast one.
        for token in yaml.scan(text) if "*" in text else ():
            if isinstance(token, yaml.AliasToken):
                raise InputError(f"line {token.start_mark.line + 1} has an alias: write it out")
        # This loader leaves NO, ON and NULL as words.
        return yaml.load(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"line {line} is not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise InputError("it is not valid YAML: it holds a control character") from None


def _data_table(data: Any) -> Table:
    """Each item is a row, and the keys of records are the heading."""
    items = _items(data)
    records = [item for item in items[:SAMPLE] if isinstance(item, dict)]
    keys = list(dict.fromkeys(key for record in records for key in record))[:100]

    def cells(item: Any) -> list[str]:
        if isinstance(item, dict):
            item = [item.get(key) for key in keys]
        return [_as_text(value) for value in (item if isinstance(item, list) else [item])]

    rows = (Row(number, cells(item)) for number, item in enumerate(items, 1))
    return Table(rows, keys, unit="item")


def _items(data: Any) -> list[Any]:
    """The list itself, wherever it stands among a file's other settings."""
    if isinstance(data, list):
        # In YAML, `- heron: a bird` is a record whose one key is the word.
        pairs = [item for item in data if isinstance(item, dict) and len(item) == 1]
        keyed = {key: value for pair in pairs for key, value in pair.items()}
        return _items(keyed) if len(keyed) > 1 and len(pairs) == len(data) else data
    if not isinstance(data, dict):
        return re.split(r"\s+", _as_text(data))
    nested = [key for key, value in data.items() if _is_nested(value) and not _has_meaning(value)]
    lists = [key for key in nested if isinstance(data[key], list)]
    # A file has few settings, and a dictionary has many words, of which WORDS may be one.
    if len(data) <= _MOST_SETTINGS:
        named = [key for key in nested if WORD_HEADING.fullmatch(key)]
        if len(only := named or lists or nested) == 1:
            return _items(data[only[0]])
        if "," in _as_text(data.get("words")) or ("word" in data and _has_meaning(data)):
            return [data]
    if holding_words := [key for key in nested if _holds_more_words(data[key])]:
        raise InputError(
            f"the words could be under {holding_words[0][:30]!r} or elsewhere: name their list"
            " 'words', at the top level"
        )
    return [_record(word, about) for word, about in data.items()]


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _has_meaning(value: Any) -> bool:
    return isinstance(value, dict) and any(map(MEANING_HEADING.fullmatch, value))


def _holds_more_words(value: list[Any] | dict[str, Any]) -> bool:
    """As against describing the word that is its key, as a list of phrases does."""
    if isinstance(value, dict):
        return any(map(_is_nested, value.values()))
    return 2 * sum(" " in _as_text(item) or _has_meaning(item) for item in value) < len(value)


def _record(word: str, about: Any) -> Any:
    if isinstance(about, dict):
        return {"word": word, **about}
    return {"front": word, "back": about}


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_as_text, value))
    return value.strip() if isinstance(value, str) else ""


def _anki_table(text: str) -> Table:
    lines, header = text.split("\n"), {}
    for line in lines:
        if not line.startswith("#"):
            break
        if found := _ANKI_HEADER.match(line):
            header[found[1]] = found[2]
    named = header.get("separator", "tab")
    separator = {**_ANKI_SEPARATORS, "colon": ":"}.get(named.strip().lower(), named)
    if len(separator) != 1 or separator == '"':
        raise InputError(f"Anki has no separator called {named[:30]!r}")
    # The columns for the deck, the note's type and so on are not fields of the card.
    others = {value.strip() for name, value in header.items() if name.endswith(" column")}

    def fields(cells: list[str]) -> list[str]:
        kept = [cell for place, cell in enumerate(cells, 1) if str(place) not in others]
        return [html.unescape(_ANKI_MARKUP.sub(" ", cell)).strip() for cell in kept]

    notes = [(number, line) for number, line in enumerate(lines, 1) if not line.startswith("#")]
    rows = (Row(number, fields(cells)) for number, cells in csv_rows(notes, separator))
    names = fields(header.get("columns", "").split(separator))
    heading = names if any(map(WORD_HEADING.fullmatch, names)) else ["Front", "Back"]
    return Table(rows, heading, separator)
