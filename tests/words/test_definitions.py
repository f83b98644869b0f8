import re

import pytest
from wordfreq import zipf_frequency

from swipe_tui.words.commonness import is_common
from swipe_tui.words.definitions import DEFINITIONS_FILE, grouped, senses
from swipe_tui.words.lexicon import generous, standard


def test_a_form_has_its_headwords_senses_for_that_part_of_speech():
    assert senses("RAN") == [sense for sense in senses("RUN") if sense.part == "verb"]


def test_a_word_that_is_also_a_form_has_both():
    found = {(sense.headword, sense.part) for sense in senses("SAW")}
    assert found == {("SAW", "noun"), ("SAW", "verb"), ("SEE", "verb")}


@pytest.mark.parametrize(("word", "lookalike"), [("BED", "BE"), ("SEED", "SEE"), ("HIS", "HI")])
def test_an_ending_alone_does_not_make_a_form(word, lookalike):
    assert lookalike not in {sense.headword for sense in senses(word)}


@pytest.mark.parametrize(
    ("word", "part", "clue"),
    [
        ("RUN", "verb", "move fast"),
        ("BUILDING", "noun", "roof"),
        ("THE", "determiner", "particular"),
        ("IN", "preposition", "enclosed"),
        ("REALISE", "verb", "aware"),
        ("SELFIES", "noun", "photograph"),
        ("SEAMLESSLY", "adverb", "seamless"),
        ("TIGER", "noun", "cat"),
        ("GOLD", "noun", "metal"),
        ("BEAR", "noun", "mammal"),
        ("RACED", "verb", "fastest"),
        ("KIDS", "noun", "child"),
        ("THINGS", "noun", "object"),
        ("ASTEROID", "noun", "orbits"),
        ("SCISSORS", "noun", "blades"),
        ("MUSKRAT", "noun", "rodent"),
        ("PEA", "noun", "pod"),
        ("TIDY", "adjective", "neat"),
        ("CHASSIS", "noun", "vehicle"),
        ("JEW", "noun", "Judaism"),
        ("JEWS", "noun", "Judaism"),
        ("WELSH", "adjective", "Wales"),
        ("GYPSY", "noun", "Romani"),
        ("QUAKER", "noun", "Christian"),
    ],
)
def test_the_commonest_sense_comes_first(word, part, clue):
    first = senses(word)[0]
    assert first.part == part
    assert clue in first.gloss


def test_no_everyday_word_is_defined_by_itself():
    everyday = [word for word, level in standard().levels().items() if level <= 35]
    circular = []
    for word in filter(is_common, everyday):
        first = senses(word)[0]
        # A word may be quoted, or come up again in an aside or a second clause.
        opening = re.split('[;("]', first.gloss)[0].upper()
        if first.headword == word and not first.offensive and word in re.findall(r"\w+", opening):
            circular.append(word)
    assert circular == []


def test_a_reworded_sense_takes_the_place_of_wordnets():
    glosses = [sense.gloss for sense in senses("WATER")]
    assert "drink" in glosses[0]
    assert not any("binary compound" in gloss for gloss in glosses)


@pytest.mark.parametrize("word", ["MATE", "MATES", "CONGRESS", "LOVE", "MOUNT"])
def test_an_innocent_word_leads_with_an_innocent_sense(word):
    assert any("sex" in sense.gloss or "copulat" in sense.gloss for sense in senses(word))
    assert "sex" not in senses(word)[0].gloss


@pytest.mark.parametrize("word", ["SPORKS", "PAKORAS", "JANKIER", "CIGS", "FAFFING", "QUOKKA"])
def test_everyday_words_that_scowl_lacks_are_playable_and_defined(word):
    assert word in standard()
    assert senses(word)


@pytest.mark.parametrize(("word", "clue"), [("TURKEY", "republic"), ("BUSH", "President")])
def test_names_are_not_senses(word, clue):
    assert senses(word)
    assert not any(clue in sense.gloss for sense in senses(word))


@pytest.mark.parametrize("word", ["QUEEN", "FAIRY", "BOY", "SPADES"])
def test_offensive_senses_come_last(word):
    marks = [sense.offensive for sense in senses(word)]
    assert marks == sorted(marks)
    assert (marks[0], marks[-1]) == (False, True)
    assert grouped(word)[-1].title.endswith("offensive")


def test_groups_fit_run_on_a_screen_and_lose_nothing():
    groups = grouped("RUN")
    assert groups[0].title == "verb, of motion"
    assert len(groups) <= 15
    assert sorted(sense for group in groups for sense in group.senses) == sorted(senses("RUN"))


def test_an_unknown_word_has_none():
    assert senses("QZX") == grouped("QZX") == senses("") == []


@pytest.fixture(scope="module")
def stored():
    lines = DEFINITIONS_FILE.read_text(encoding="utf-8").splitlines()
    return {word: items for word, *items in (line.split("\t") for line in lines)}


def test_every_common_playable_word_is_defined(stored):
    undefined = {word: level for word, level in generous().levels().items() if word not in stored}
    assert [word for word, level in undefined.items() if level <= 50] == []
    assert [word for word in undefined if zipf_frequency(word, "en") >= 3] == []


def test_every_link_leads_to_a_sense(stored):
    items = [(word, item.split("|")) for word in stored for item in stored[word]]
    records = {(item[0], word) for word, item in items if len(item) > 2}
    links = {tuple(item) for _, item in items if len(item) == 2}
    assert links
    assert links - records == set()
