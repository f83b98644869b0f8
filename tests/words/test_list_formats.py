import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.errors import InputError
from swipe_tui.words.lists.reader import parse_list

MEANINGS = {"OTTER": "a swimmer", "STOAT": "a hunter"}


def parse(text, name="list.txt"):
    return parse_list(text.encode(), Path(name))


@pytest.mark.parametrize(
    "data",
    [
        ["otter", "stoat", None, True],
        {"title": "beasts", "tags": ["wild"], "words": ["otter", "stoat"]},
        {"about": {"by": "Ann"}, "beasts": ["otter", "stoat"]},
        {"data": {"words": {"otter": 1, "stoat": 1}}},
        {"title": "beasts", "words": "otter, stoat"},
        {"title": "beasts", "words": "otter stoat"},
        {"title": "beasts", "tags": ["wild"], "word_list": ["otter", "stoat"]},
        {**dict.fromkeys("abcdefghijklm", "x"), "words": ["otter", "stoat"]},
        {"O": ["otter"], "S": ["stoat"]},
        {"EORTT": ["otter"], "AOSTT": ["stoat"]},
        {"first": {"Word": "otter"}, "second": {"Word": "stoat"}},
        ["otter", {"id": 2, "word": "stoat"}],
        {"1": "otter", "2": "stoat"},
        [{"id": 1, "kind": "beast", "text": "otter"}, {"id": 2, "kind": "beast", "text": "stoat"}],
        [{"topic": "river", "words": ["otter"]}, {"topic": "field", "words": ["stoat"]}],
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_gives_its_words_and_not_its_settings(data, indent):
    assert parse(json.dumps(data, indent=indent)).words == ["OTTER", "STOAT"]


@pytest.mark.parametrize(
    "text",
    [
        '{"otter": "a swimmer", "stoat": "a hunter"}',
        '{"otter": ["a swimmer"], "stoat": ["a hunter"]}',
        '{"otter": {"definition": "a swimmer"}, "stoat": {"definition": "a hunter"}}',
        '[["otter", "a swimmer"], ["stoat", "a hunter"]]',
        '{"word": "otter", "clue": "a swimmer"}\n{"word": "stoat", "clue": "a hunter"}',
        "- word: otter\n  meaning: a swimmer\n- word: stoat\n  meaning: a hunter",
        "title: beasts\nwords:\n  - otter: a swimmer\n  - stoat: a hunter",
        "---\nword: otter\nmeaning: a swimmer\n---\nword: stoat\nmeaning: a hunter",
        "by: Ann\nbeasts:\n- otter: a swimmer\n- stoat: a hunter",
        '```json\n{"otter": "a swimmer", "stoat": "a hunter"}\n```\n',
        # Quizlet
        "\notter,a swimmer;stoat,a hunter\n",
        "otter-a swimmer\nstoat-a hunter",
        "otter: a swimmer; stoat: a hunter",
        "otter\ta swimmer\nstoat\ta hunter",
        "otter,a swimmer;stoat,a hunter;",
        "otter - a swimmer;stoat - a hunter",
        # Anki
        "#separator:Pipe\n#columns:Meaning|Word\na swimmer|otter\na hunter|stoat",
        "#separator:semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        '"#x";Wild;"<b>otter</b>&nbsp;";a swimmer;wet\nyZ;Tame;stoat[sound:s.mp3];a<br>hunter;',
        "# mine\n#deck column:1\nWild,<b>o</b>tter,a swimmer\nTame,stoat,a hunter",
        "#columns:Back\tFront\na swimmer\totter\na hunter\tstoat",
        "<b>otter</b>\ta swimmer\nstoat\ta <i>hunter</i>",
        # Zyzzyva
        "EORTT   chjpt OTTER s a swimmer\nAOSTT         STOAT s a hunter",
        "chjpt\tOTTER\ts\ta swimmer\t12\n\tSTOAT#\ts\ta hunter\t40",
        "Q: EORTT\nA: OTTER a swimmer\n\nQ: AOSTT\nA: STOAT a hunter",
    ],
)
def test_exports_give_words_and_meanings(text):
    found = parse(text)
    assert (found.words, found.meanings, found.skipped) == (list(MEANINGS), MEANINGS, [])


@pytest.mark.parametrize(
    "text",
    [
        "EORTT\tOTTER\n\tTORTE\nAOSTT\tSTOAT",
        "EORTT   chjpt OTTER s\n              TORTE ns\nAOSTT         STOAT s",
        "EORTT OTTER TORTE\nAOSTT STOAT",
        "Q: EORTT\nA: OTTER TORTE\nQ: AOSTT\nA: STOAT",
        "OTTER\ts\nTORTE\ts\nSTOAT\ts",
        "My hooks\nchjpt\tOTTER\ts\n\tTORTE\tns\nbc\tSTOAT\ts",
        "eortt otter\neortt torte\naostt stoat",
        "chjpt\tOTTER\ts\n\tTORTE\tns\n\tSTOAT\ts",
        "Q: EORTT\nA: chjpt OTTER s\nA: TORTE ns\nQ: AOSTT\nA: STOAT s",
    ],
)
def test_hooks_and_alphagrams_are_not_words(text):
    assert parse(text).words == ["OTTER", "TORTE", "STOAT"]


@pytest.mark.parametrize(
    "text",
    [
        "otter\ta swimmer; sleek;stoat\ta hunter;vole\trodent",
        "otter,a sleek swimmer, often wet\nstoat,hunter, weasel\nvole,rodent, digger",
        "Deck,Front,Back\nwild,otter,swimmer\ntame,stoat,hunter\nsmall,vole,rodent",
        '#separator:tab\notter\t"a\n#1 swimmer"\n# a comment\nstoat\t"a b"\nvole\trodent',
    ],
)
def test_the_backs_of_cards_are_not_words(text):
    assert parse(text).words == ["OTTER", "STOAT", "VOLE"]


def test_toml_gives_its_list():
    assert parse('name = "beasts"\nwords = ["otter"]', "list.toml").words == ["OTTER"]


def test_yaml_keeps_words_that_it_could_take_for_values():
    assert parse("- no\n- on\n- null", "list.yml").words == ["NO", "ON", "NULL"]


def test_what_json_skips_is_named_by_item():
    summary = parse('["otter", "sea\\tlion cub", "b4"]').summary()
    assert "item 3 'b4' (not only the letters A to Z)" in summary


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", '[\n"otter",\n"stoat"\n"vole"]', "line 4 is not valid JSON"),
        ("a.json", '{"wild": ["otter"], "tame": ["cat"]}', "could be under 'wild'"),
        ("a.json", '[{"en": "cat", "fr": "chat"}, {"en": "dog", "fr": "chien"}]', "item 1: "),
        ("a.json", '{"answers": ["otter"], "stop words": ["the"]}', "could be under"),
        ("a.toml", "words = [otter]", "not valid TOML.*line 1"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.yaml", "words: [otter\nmore: {", "line 2 is not valid YAML"),
        ("a.yaml", "a: &a [otter]\nwords: *a", "line 2 has an alias"),
        ("a.yaml", "- otter\n" * 140_000, "limit for YAML is 1 MB"),
        ("a.txt", "#separator:tab\notter;swimmer", "'tab', but its first card has ';'"),
        ("a.txt", "#separator:dash\notter", "no separator called 'dash'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_breaks_its_format_is_refused(name, text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text, name)


KEYS = st.sampled_from(["word", "words", "meaning", "front", "otter", "a pet", "", "\ud800"])
DATA = st.recursive(
    KEYS | st.none() | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(DATA)
def test_any_json_gives_words_or_a_one_line_error(data):
    try:
        said = parse(json.dumps(data), "list.json").summary()
    except InputError as error:
        said = str(error)
    assert said.isprintable()
