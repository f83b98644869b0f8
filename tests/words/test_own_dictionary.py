import pytest

from swipe_tui import Dictionary, Game, solve


@pytest.mark.parametrize("given_as", [str, lambda path: path])
def test_a_path_gives_that_files_words_and_stores_nothing(tmp_path, home, given_as):
    path = tmp_path / "club.txt"
    path.write_text("zorb: to roll\nb4\n")
    club = Dictionary(given_as(path))
    game = Game(["Ann"], order="ZORB", dictionary=club)
    game.flip(4)
    assert [play.word for play in solve(game.table, 0, dictionary=club).plays] == ["ZORB"]
    assert club.summary.startswith("Read 1 word and 1 meaning")
    assert not list(home.glob("**/*.wordlist"))


@pytest.mark.parametrize(
    ("choice", "cause"), [("genrous", "genrous does not exist"), (["cat"], "not a list")]
)
def test_what_is_no_word_list_is_a_value_error(choice, cause):
    with pytest.raises(ValueError, match=cause):
        Dictionary(choice)
