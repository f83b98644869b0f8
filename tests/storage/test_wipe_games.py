from dataclasses import replace

import pytest

from swipe_tui.errors import InputError
from swipe_tui.storage.journal import Journal, saved_games
from swipe_tui.storage.store import Store
from swipe_tui.storage.wipe_games import KIND, best_times, load_game, night_tally, save_game
from swipe_tui.wipe.moves import Accept, Guess, Hint, Undo
from tests.wipe.games import TABLE, Round


@pytest.fixture
def store():
    store = Store()
    yield store
    store.close()


def saved(store, play):
    journal = Journal.begin(store, KIND, play.game.setup, "tonight")
    save_game(journal, play.game, play.now)
    journal.close()
    return journal


def won_in(seconds, players=2):
    play = Round(players)
    play.wait(seconds)
    play.give(0, *TABLE)
    play.play(Accept(0))
    return play


@pytest.fixture
def play():
    play = Round(typed=True)
    play.give(0, "BAND", secret="rock")
    play.play(Hint(0, "thing"))
    play.play(Guess("rocky"))
    play.wait(12.5)
    return play


def test_a_game_comes_back_with_its_clock(store, play):
    saved(store, play)
    game, now = load_game(store, saved_games(store, KIND)[0])
    assert (game.table, now) == (play.table, 12.5)


@pytest.mark.parametrize(
    ("column", "old", "new", "cause"),
    [
        ("body", '"BAND"', '"TIGER"', "not there to be chosen"),
        ("body", '"seat":0', '"seat":9', "Nobody has that seat"),
        ("body", '"lane":0,"seat"', '"lane":1,"seat"', "ruled otherwise"),
        ("body", '"thing"', '"colour"', "hint"),
        ("body", 'missed {"at":0.0', 'missed {"at":99.0', "a timer had run out"),
        ("body", 'began {"at":0.0', 'began {"at":-1.0', "a wrong time"),
        ("body", "began", "lost", "the clock had not run out"),
        ("body", "began", "undone", "nothing to undo"),
        ("body", "began", "flipped", "no event is called"),
        ("setup", '"cards":8', '"cards":12', "has 12 cards, and this game needs 13"),
        ("setup", '"cards":8', '"cards":0', "no game is played by"),
        ("setup", '"APPLE"', '"BAND"', "not all different"),
        ("setup", '"bot":0', '"bot":1', "computer teammate"),
        ("setup", '"colour":0', '"colour":8', "no colour 8"),
        ("setup", '"id":"bob"', '"id":"ann"', "different players"),
    ],
)
def test_a_damaged_record_is_named_without_its_secret(store, play, column, old, new, cause):
    saved(store, play)
    table = "events" if column == "body" else "games"
    store.write([(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (old, new))])
    with pytest.raises(InputError, match=f"is damaged: .*{cause}") as error:
        load_game(store, saved_games(store, KIND)[0])
    assert "ROCK" not in str(error.value)


def test_best_times_are_the_wins_of_this_group_at_this_size(store):
    lost = Round()
    lost.wait(300)
    for play in (won_in(90), won_in(40), lost, won_in(5, players=3)):
        saved(store, play)
    setup = lost.game.setup
    reseated = replace(setup, players=setup.players[::-1])
    assert [best.seconds for best in best_times(store, reseated)] == [40, 90]
    assert best_times(store, replace(setup, rules=replace(setup.rules, cards=9))) == []
    assert night_tally(store, "tonight") == (3, 4)


def test_an_undone_win_is_no_best_time(store):
    play = won_in(10)
    journal = saved(store, play)
    play.play(Undo())
    save_game(journal, play.game, play.now)
    assert best_times(store, play.game.setup) == []


def test_best_times_do_not_scan_the_games(store):
    queries = []
    store.read = lambda *query: queries.append(query) or []
    best_times(store, Round().game.setup)
    night_tally(store, "tonight")
    plans = [Store.read(store, f"EXPLAIN QUERY PLAN {query}", *rest) for query, *rest in queries]
    assert {row[-1].split()[0] for plan in plans for row in plan} == {"SEARCH"}
