import re

import pytest

from swipe_tui.words.dictionary import Dictionary, few_senses
from swipe_tui.words.lexicon import Lexicon, pack, standard

DICTIONARY = Dictionary()


def glosses(word, **options):
    return " / ".join(sense.gloss for sense in DICTIONARY.senses(word, **options))


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("SCREWED", "intercourse"),
        ("BALLS", "reproductive glands"),
        ("GRASS", "marijuana"),
        ("HIT", "narcotic"),
        ("BAG", "ugly"),
        ("FROG", "French"),
        ("PIGS", "policeman"),
        ("GOOSE", "stupid"),
    ],
)
def test_an_offensive_sense_is_given_only_when_asked_for(word, clue):
    assert clue in glosses(word, offensive=True)
    assert glosses(word) and clue not in glosses(word)
    shown = [sense for group in DICTIONARY.grouped(word) for sense in group.senses]
    assert sorted(shown) == sorted(few_senses(word, 1000)) == sorted(DICTIONARY.senses(word))


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("FEMALE", "give birth"),
        ("DRUG", "medicine"),
        ("NINNY", "foolish"),
        ("RACKET", "illegal business"),
        ("BREAST", "chest"),
        ("GAY", "attracted"),
    ],
)
def test_an_innocent_sense_on_a_delicate_subject_is_shown(word, clue):
    assert clue in glosses(word)


def test_no_well_known_word_shows_an_adult_sense():
    adult = re.compile(
        r"\b(intercourse|sexually|erotic\w*|copulat\w+|genitals|penis|vagina|semen|lust|lewd"
        r"|promiscu\w+|marijuana|cocaine|heroin|LSD)\b"
    )
    words = [word for word, level in standard().levels().items() if level <= 35]
    assert [word for word in words if adult.search(glosses(word))] == []


def test_a_meaning_guessed_from_an_offensive_word_is_offensive():
    assert "pornography" in glosses("ANTIPORNOGRAPHY", offensive=True)
    assert "whore" in glosses("WHOREISH", offensive=True)
    assert glosses("ANTIPORNOGRAPHY") == glosses("WHOREISH") == ""


@pytest.mark.parametrize("word", ["YER", "WHATS", "TURDINAE", "HEROIN", "DAMN"])
def test_a_marginal_or_embarrassing_word_is_playable_but_not_offered(word):
    assert DICTIONARY.knows(word)
    assert not DICTIONARY.offers(word)


def test_a_word_is_offered_only_if_it_has_a_meaning_to_show():
    sample = list(standard())[::40]
    offered = list(filter(DICTIONARY.offers, sample))
    assert 0.85 * len(sample) < len(offered) < len(sample)
    assert all(map(DICTIONARY.senses, offered))


def test_a_users_own_words_are_offered_with_no_meaning():
    dictionary = Dictionary(Lexicon(pack({"ZORBLE": 95, "DAMN": 20})))
    assert dictionary.offers("ZORBLE")
    assert not dictionary.offers("DAMN")
