"""What each version stored must open, whole, for ever. Never remake these fixtures."""

import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from swipe_tui.play.games import resume
from swipe_tui.storage import nights, progress, statistics, wipe_games
from swipe_tui.storage.game_file import read_game
from swipe_tui.storage.household import load_household
from swipe_tui.storage.journal import saved_game
from swipe_tui.storage.settings import load_settings
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from swipe_tui.storage.swipe_games import load_game
from swipe_tui.ui.home.home import sit_down
from swipe_tui.words.meaning import compare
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
    game.do(lambda window: sit_down(window, resume(game.resources, 3)))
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


def test_version_2_keeps_word_wipe_pass_and_play_and_practice_scores(tmp_path):
    store = Store(shutil.copy(FIXTURES / "store-v2-more-games.db", tmp_path / "swipe.db"))
    (lost, _), (won, _) = (wipe_games.load_game(store, saved_game(store, n)) for n in (1, 2))
    assert (lost.table.over, lost.table.won, lost.table.used) == (True, False, ["ROCK", "CIDER"])
    assert " ".join(lost.table.cards) == "CASTLE STATUE APPLE RIVER CLOCK HORSE PIANO"
    assert lost.table.hands == (("SWEET",), ("TINY",), ("LOUD",))
    assert (won.table.won, won.table.used) == (True, ["MUSEUM"])
    assert [best.seconds for best in wipe_games.best_times(store, won.setup)] == [21]
    turns, daily = (load_game(store, saved_game(store, n)).table for n in (3, 4))
    assert ([word.tiles for word in turns.words], turns.winners) == (["CaRT"], [1])
    assert (daily.score(0), daily.winners) == (13, [0])
    (ann,) = progress.summaries(store)
    assert (ann.level, ann.drills, ann.best_sprint, ann.best_bag) == (3, 1, 11, 13)


def test_version_3_keeps_each_language_apart(tmp_path):
    store = Store(shutil.copy(FIXTURES / "store-v3.db", tmp_path / "swipe.db"))
    table = load_game(store, saved_game(store, 2)).table
    assert (table.setup.rules.language, [word.text for word in table.words]) == ("es", ["AÑO"])
    ann = table.setup.players[0]
    assert [len(Shelf(store, ann, code).marks()) for code in ("en", "es", "fr")] == [1, 2, 0]


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.name)
def test_opening_a_store_loses_no_row_and_every_game_in_it_replays(fixture, tmp_path):
    store = Store(shutil.copy(fixture, tmp_path / "swipe.db"))
    with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as old:
        for (table,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            rows = old.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in rows.description)
            assert set(rows) <= set(store.read(f"SELECT {columns} FROM {table}")), table
        lengths = old.execute("SELECT game, count(*) FROM events GROUP BY game").fetchall()
    for number, length in lengths:
        saved = saved_game(store, number)
        is_wipe = saved.kind == wipe_games.KIND
        game = wipe_games.load_game(store, saved)[0] if is_wipe else load_game(store, saved)
        assert (len(game.events), game.table.over) == (length, saved.state == "finished")
    assert lengths and not store.problem


@pytest.mark.parametrize("name", ["game-v1.txt", "game-v2.txt"])
def test_a_game_file_opens_with_every_event(name):
    lines = (FIXTURES / name).read_text(encoding="utf-8").splitlines()
    names = [line.split()[0] for line in lines[2:] if not line.startswith("#")]
    game = read_game(FIXTURES / name)[1]
    assert [type(event).__name__.lower() for event in game.events] == names


def test_a_game_keeps_its_rulings_though_the_judge_has_changed_its_mind():
    assert not compare("KING", "KINGDOM").refuses()
    assert compare("WED", "WEDDING").close_call
    table = read_game(FIXTURES / "game-v1-old-rulings.txt")[1].table
    assert [(word.text, word.holder) for word in table.words] == [("KING", 0), ("WED", 1)]
    assert (table.barred(0), table.barred(1)) == (["WEDDING"], ["KINGDOM"])


def test_a_file_that_changes_every_setting_and_some_keys_opens_whole(home):
    home.mkdir()
    path = shutil.copy(FIXTURES / "settings-v2.toml", home / "settings.toml")
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    assert len(written) == 22
    assert {name: getattr(load_settings(), name) for name in written} == written
