import re

import pytest

from swipe_tui.words.definitions import senses
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import generous
from swipe_tui.words.offensive import is_offensive, offensive_words


@pytest.mark.parametrize(
    "word", ["SHIT", "BULLSHITTING", "WOGS", "POOFTER", "GIPSIES", "GRINGOS", "MOLESTED", "SHAG"]
)
def test_obscenities_slurs_and_abuse_are_barred_from_a_family_game(word):
    assert Dictionary().offends(word)
    assert Dictionary().is_obscene(word)


@pytest.mark.parametrize("word", ["WOGS", "POOFTER", "GRINGOS", "JEWED"])
def test_a_slur_is_obscene_and_has_no_sense_to_show(word):
    assert Dictionary().is_slur(word)
    assert Dictionary().is_obscene(word)
    assert Dictionary().senses(word) == []


@pytest.mark.parametrize("word", ["CHINK", "RETARD", "DYKE", "JEW", "SPADE", "SHIT", "MORON"])
def test_a_word_with_an_innocent_meaning_or_that_demeans_no_group_is_not_a_slur(word):
    assert not Dictionary().is_slur(word)


@pytest.mark.parametrize("word", ["SEXIER", "PENISES", "DAMNED", "MORONS", "NAZI", "SUICIDE"])
def test_embarrassing_words_are_never_offered_but_a_person_may_play_them(word):
    assert Dictionary().offends(word)
    assert not Dictionary().is_obscene(word)


@pytest.mark.parametrize(
    "word",
    [
        "BOY",
        "QUEEN",
        "SPADE",
        "COCKTAIL",
        "ASSESS",
        "SNIGGER",
        "MISHIT",
        "ARSENAL",
        "GAY",
        "PRICKLY",
    ],
)
def test_innocent_words_are_not(word):
    assert not is_offensive(word)


def test_no_form_of_the_worst_is_missed():
    worst = re.compile(
        "FUCK|^CUNT|^NIGGER|WHOR[EI]|^WANK(?!LE)|BITCH|SHITS?$(?<!MISHIT)(?<!MISHITS)"
    )
    forms = [word for word in generous() if worst.search(word)]
    assert len(forms) > 50
    assert [word for word in forms if not is_offensive(word)] == []


def test_a_plural_is_as_offensive_as_its_singular():
    plurals = {word + "S" for word in offensive_words()}
    missed = [
        word
        for word in plurals - offensive_words()
        if word in generous() and {sense.headword for sense in senses(word)} == {word[:-1]}
    ]
    assert missed == []
