import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swipe_tui.seats.player import Player
from tests.small_game import SmallGame


@pytest.mark.parametrize(
    "line",
    [
        *(
            "flip 0",
            "flip -1",
            "flip two",
            "Ann:",
            "Ann: t3a",
            "Ann: tea cup",
            "Zed: tea",
            "Zed ends",
        ),
        *("Ann: tea &", "Ann: tea & Ann: eat", "Ann: tea from", "Ann concedes tea as eat", "pass"),
    ],
)
def test_an_unreadable_line_changes_nothing(line):
    play = SmallGame("TEA")
    before = play.table
    assert play.refused(line) == "bad-command"
    assert play.table is before


@pytest.mark.parametrize("name", ["Mary Ann", "A & B", "Dr: No", "flip", "Zoë", "[red]", "it ends"])
def test_any_name_can_shout_challenge_and_end(name):
    play = SmallGame("TEA", [Player("1", name), Player("2", "Bob")], bag_size=3)
    play.do(f"  {name.upper()} :téa", "Bob: eat", f"{name} outdefines eat", f"{name} ends")
    assert play.table.winners == [0]


WORDS = "Ann Bob Ann: Bob: flip 2 tea eat team & from + the pool as challenges outdefines ends undo"


@settings(max_examples=200)
@given(
    st.lists(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=5), max_size=8)
)
def test_every_line_gets_an_answer_and_no_tile_is_lost(lines):
    play = SmallGame("TEAM")
    for words in lines:
        play.refused(" ".join(words))
        table = play.table
        assert len(table.pool) + sum(len(word.text) for word in table.words) == table.flipped
