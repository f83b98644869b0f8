import re

import pytest

from swipe_tui.words.lexicon import generous
from swipe_tui.words.offensive import is_offensive


@pytest.mark.parametrize("word", ["SHIT", "BULLSHITTING", "WANKERS", "WOGS", "POOFTER"])
def test_obscenities_and_slurs_are_offensive(word):
    assert is_offensive(word)


@pytest.mark.parametrize(
    "word", ["BOY", "QUEEN", "SPADE", "COCKTAIL", "ASSESS", "SNIGGER", "MISHIT", "ARSENAL", "GAY"]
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
