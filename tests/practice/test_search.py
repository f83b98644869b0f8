import json

import pytest
from click.testing import CliRunner

from swipe_tui.cli import swipe
from swipe_tui.errors import InputError
from swipe_tui.languages import language_of
from swipe_tui.practice.search import read_query, search
from tests.bots.tables import dictionary_of

WORDS = dictionary_of("ACT CAT COT CART CATS COAT TACK DOG")


@pytest.mark.parametrize(
    ("query", "rack", "found"),
    [
        ("C?T", False, "CAT COT"),
        ("C*T", False, "CAT COT CART COAT"),
        ("*CK", False, "TACK"),
        ("CAT", True, "ACT CAT"),
        ("TAC?", True, "CART CATS COAT TACK"),
        ("O*", True, "COT DOG COAT"),
        ("Q*", False, ""),
    ],
)
def test_a_pattern_keeps_its_order_and_a_rack_does_not(query, rack, found):
    assert search(WORDS, query, rack) == found.split()


@pytest.mark.parametrize("typed", ["", "C[AO]T", "C.T", "?" * 500])
def test_a_search_is_only_letters_and_wildcards(typed):
    with pytest.raises(InputError, match="a search is"):
        read_query(typed, language_of())


def test_the_command_lists_what_it_finds_and_names_the_list():
    told = CliRunner().invoke(swipe, ["explore", "?emon"])
    assert told.stdout.split() == ["DEMON", "LEMON"] and "standard" in told.stderr
    told = CliRunner().invoke(swipe, ["explore", "nomel", "--rack", "--json"])
    assert [json.loads(line)["word"] for line in told.stdout.splitlines()] == ["LEMON", "MELON"]
