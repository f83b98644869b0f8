"""Turning a list in JSON, YAML or TOML into a table, and leaving out the file's other settings."""

import json
import re
import tomllib
from collections.abc import Callable
from typing import Any

from swipe_tui.errors import InputError
from swipe_tui.text import fold
from swipe_tui.textfile import MB
from swipe_tui.words.lists.columns import MEANING_HEADING, SAMPLE, Row, Sheet

_JSON = re.compile(r'\s*(\{\s*"|\[\s*["\[{])')
# `- cat` and `cat: a pet` read the same as plain text, so only nesting marks a file as YAML.
_YAML = re.compile(
    r"""(?mx)
      ^\ *-\ (\w+):\ .*\n(\ .*\n)*?\ *-\ \1:  # records with the same key
    | ^\ *-\ (word:\ |\{\w+:)                 # a word's record
    | ^words:\s*([\[|>]|\n\ *-\ )             # a list called words
    | ^\w+:\ .+\n\w+:\n\ *-\                  # a setting, and then a list
    | ^\w+:\n\ +\w+:\s                        # a key inside a key
    | \A---\n\w+:\s                           # the start of a document
    """
)
_LIST_NAME = re.compile(r"(?i)words?([ _-]?list)?|terms|entries|cards")
# The parser takes some ten seconds for this much.
_LARGEST_YAML = MB
_MOST_SETTINGS, _MOST_KEYS = 12, 100


def data_table(text: str, suffix: str) -> Sheet | None:
    """Each item is a row, and the keys of records are the heading. None for any other format."""
    if not (load := _loader(text, suffix)):
        return None
    try:
        items = _items(load(text))
    except RecursionError:
        raise InputError("it is nested too deeply to be a list of words") from None
    records = [item for item in items[:SAMPLE] if isinstance(item, dict)]
    keys = list(dict.fromkeys(key for record in records for key in record))[:_MOST_KEYS]

    def cells(item: Any) -> list[str]:
        if isinstance(item, dict):
            return [_as_text(item.get(key)) for key in keys]
        if isinstance(item, list):
            return list(map(_as_text, item))
        # A bare word among records stands in their column of words.
        return [""] * (keys.index("word") if "word" in keys else 0) + [_as_text(item)]

    rows = (Row(number, cells(item)) for number, item in enumerate(items, 1))
    return Sheet(rows, keys, unit="item")


def _loader(text: str, suffix: str) -> Callable[[str], Any] | None:
    if suffix == ".toml":
        return _load_toml
    if suffix in (".yaml", ".yml"):
        return _load_yaml
    if suffix in (".json", ".jsonl") or _JSON.match(text):
        return _load_json
    return _load_yaml if _YAML.search(text[:500]) else None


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
    """Several documents make a list."""
    import yaml

    if len(text) > _LARGEST_YAML:
        raise InputError("it is too large: the limit for YAML is 1 MB")
    try:
        # Aliases can make a small file stand for a vast one.
        for token in yaml.scan(text) if "*" in text else ():
            if isinstance(token, yaml.AliasToken):
                raise InputError(f"line {token.start_mark.line + 1} has an alias: write it out")
        # This loader leaves NO, ON and NULL as words.
        documents = list(filter(None, yaml.load_all(text, yaml.BaseLoader)))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"line {line} is not valid YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise InputError("it is not valid YAML: it holds a control character") from None
    return documents[0] if len(documents) == 1 else documents


def _load_toml(text: str) -> Any:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise InputError(f"it is not valid TOML: {error}") from None


def _items(data: Any) -> list[Any]:
    """The list itself, wherever it stands among a file's other settings."""
    if isinstance(data, list):
        # In YAML, `- heron: a bird` is a record whose one key is the word.
        pairs = [item for item in data if isinstance(item, dict) and len(item) == 1]
        keyed = {key: value for pair in pairs for key, value in pair.items()}
        return _items(keyed) if len(keyed) > 1 and len(pairs) == len(data) else data
    if not isinstance(data, dict):
        return _as_text(data).split()
    if "word" in data and _has_meaning(data):
        return [data]
    if key := _key_of_the_list(data):
        return _items(data[key])
    if all(_is_group(key, value) for key, value in data.items()):
        return [item for group in data.values() for item in group]
    if holding_words := [key for key, value in data.items() if _holds_more_words(value)]:
        raise InputError(
            f"the words could be under {holding_words[0][:30]!r} or elsewhere: name their list"
            " 'words', at the top level"
        )
    return [_record(word, about) for word, about in data.items()]


def _key_of_the_list(data: dict[str, Any]) -> str | None:
    """A file has few settings, and a dictionary has many words, of which WORDS may be one."""
    nested = [key for key, value in data.items() if _is_nested(value) and not _has_meaning(value)]
    if len(data) > _MOST_SETTINGS and len(nested) > _MOST_SETTINGS:
        return None
    named = [key for key in nested if _LIST_NAME.fullmatch(key)]
    if len(data) > _MOST_SETTINGS:
        return named[0] if len(named) == 1 else None
    lists = [key for key in nested if isinstance(data[key], list)]
    if not named and isinstance(data.get("words"), str):
        named = ["words"]
    return only[0] if len(only := named or lists or nested) == 1 else None


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _has_meaning(value: Any) -> bool:
    return isinstance(value, dict) and any(map(MEANING_HEADING.fullmatch, value))


def _is_group(key: str, value: Any) -> bool:
    """Whether it is the words of one length, one initial or one set of letters."""
    if not isinstance(value, list):
        return False
    first = fold(_as_text(value[:1]))
    return key.isdigit() or len(key) == 1 or sorted(fold(key)) == sorted(first)


def _holds_more_words(value: Any) -> bool:
    """As against describing the word that is its key, as a list of phrases does."""
    if isinstance(value, dict):
        return not _has_meaning(value) and any(map(_is_nested, value.values()))
    if isinstance(value, list):
        return 2 * sum(" " in _as_text(item) or _has_meaning(item) for item in value) < len(value)
    return False


def _record(word: str, about: Any) -> Any:
    if not isinstance(about, dict):
        return {"front": word, "back": about}
    return about if "word" in map(str.lower, about) else {"word": word, **about}


def _as_text(value: Any) -> str:
    """Lists inside a list hold no text of the item's own."""
    parts = value if isinstance(value, list) else [value]
    return "; ".join(part.strip() for part in parts if isinstance(part, str))
