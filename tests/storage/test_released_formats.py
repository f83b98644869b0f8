"""What each version stored must open, whole, for ever. Never remake these fixtures."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from swipe_tui.storage import nights, progress, statistics
from swipe_tui.storage.game_file import read_game
from swipe_tui.storage.household import load_household
from swipe_tui.storage.journal import saved_game
from swipe_tui.storage.settings import load_settings
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from swipe_tui.storage.swipe_games import load_game
from swipe_tui.ui.home.flow import resume
from tests.driver import Driver

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def game(home):
    home.mkdir()
    shutil.copy(FIXTURES / "store-v1.db", home / "swipe.db")
    game = Driver()
    yield game
    assert not game.resources.store.problem


def test_the_export_and_its_stored_copy_give_the_same_table(game):
    store = game.resources.store
    for opened in (read_game(FIXTURES / "game-v1.txt")[1], load_game(store, saved_game(store, 1))):
        table = opened.table
        assert [(word.text, word.holder) for word in table.words] == [
            ("DREAM", 0),
            ("WIRED", 1),
            ("CAT", 0),
        ]
        assert (table.void, table.barred(0), table.hints) == ({"DARE"}, ["WEIRD", "WIERD"], (0,))
        assert (table.score(0), table.score(1), table.winners) == (27, 17, [0])


def test_the_settings_and_the_households_rulings_open(home):
    home.mkdir()
    shutil.copy(FIXTURES / "settings-v1.toml", home / "settings.toml")
    shutil.copy(FIXTURES / "household-v1.txt", home / "household.txt")
    chosen = {"theme": "light", "bell": True, "layout": "uk", "tie_ms": 80, "sit_out_s": 0}
    chosen["wordlist"] = r"C:\texts\Zoë's words.txt"
    assert {name: getattr(load_settings(), name) for name in chosen} == chosen
    assert load_household().rulings == {
        **{("YEET",): True, ("HEN",): False, ("FARM", "FARMER"): True, ("CAT", "DOG"): False},
        **{("ZAX",): True, ("MOTH", "MOTHER"): False},
    }


def test_its_unfinished_games_resume(game):
    assert game.type("r").wait(3).flip().type("0dream⏎").says("Bob swipes READ from Ann: DREAM")
    game.do(lambda stage: resume(stage, saved_game(game.resources.store, 3)))
    assert game.says("8 cards left") and game.says("SHEEP")


def test_its_night_standings_and_practice_carry_on(game):
    store = game.resources.store
    wins = {row.player.name: (row.wins, row.games) for row in statistics.standings(store)}
    assert wins == {"Ann": (1, 2), "Bob": (1, 1), "Zoë": (0, 1)}
    assert [summary.drills for summary in progress.summaries(store)] == [2]
    assert game.type("c").says("Standings after game 1 of 3")


def test_a_night_that_it_ended_is_in_the_history(tmp_path):
    path = shutil.copy(FIXTURES / "store-v1.db", tmp_path / "ended.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE nights SET open = 0")
    ((_, games, champions, players),) = nights.history(Store(path))
    assert (games, len(players), champions) == (1, 2, players[:1])
    assert champions[0].name == "Bob"


def test_version_2_keeps_the_hosts_moves_a_nights_history_and_a_study_set(home):
    home.mkdir()
    shutil.copy(FIXTURES / "store-v2.db", home / "swipe.db")
    store = Driver().resources.store
    for opened in (read_game(FIXTURES / "game-v2.txt")[1], load_game(store, saved_game(store, 1))):
        table = opened.table
        assert [(word.text, word.holder) for word in table.words] == [("CAT", 1), ("DREAM", 0)]
        assert (table.present, table.winners, table.setup.juniors) == ([0, 2], [0], (0,))
        assert table.setup.terms.auto_flip == 3
    assert [each.player.name for each in nights.champions(store)] == ["Ann"]
    shelf = Shelf(store, table.setup.players[0])
    assert (len(shelf.sets()), len(shelf.marks()), store.problem) == (1, 1, "")
