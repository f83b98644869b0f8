from swipe_tui.swipe.setup import Terms
from swipe_tui.ui.kit.prose import definition
from tests.driver import Driver


def plain(line):
    return "".join(text for text, _ in line)


def test_a_few_senses_are_of_different_kinds():
    assert {line[0][0] for line in definition("BARK", 5)} == {"noun ", "verb "}


def test_every_table_is_shown_an_innocent_sense_first():
    assert "sex" not in plain(definition("VIRGIN", 1)[0])
    assert "sex" not in plain(definition("VIRGIN", 1, family=True)[0])


def test_the_table_shows_a_lists_own_meaning_first(tmp_path):
    (tmp_path / "club.txt").write_text("cat: our Tibbles")
    game = Driver().play(
        order="CAT", meanings_challenges=False, terms=Terms(wordlist=str(tmp_path / "club.txt"))
    )
    screen = game.flip(3).type("1cat⏎").press("ctrl+l").screen
    assert screen.index("our Tibbles") < screen.index("noun")
