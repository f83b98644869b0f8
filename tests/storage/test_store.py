import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from swipe_tui.cli import swipe
from swipe_tui.errors import InputError
from swipe_tui.practice.study_progress import Mark
from swipe_tui.seats.player import Player
from swipe_tui.storage import database, schema, statistics
from swipe_tui.storage import store as store_module
from swipe_tui.storage.progress import Progress, Score
from swipe_tui.storage.roster import remember, roster
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from swipe_tui.storage.swipe_games import find_game, load_game
from swipe_tui.words.dictionary import Dictionary
from tests.driver import Driver


def play_a_game(order="READ", keys="1read⏎"):
    game = Driver().play(order=order, bag_size=len(order)).flip(len(order)).type(keys)
    return game.press("ctrl+e", "ctrl+e").wait(2)


def leave(game):
    game.window.quit()
    game.resources.store.close()


def tamper(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def scribble(path):
    data = bytearray(path.read_bytes())
    data[8192:12288] = b"\xff" * 4096
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_bytes(b"my shopping list" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (scribble, "damaged"),
        (lambda path: tamper(path, "PRAGMA user_version = 99"), "newer swipe"),
        (lambda path: tamper(path, "PRAGMA application_id = 0"), "another program"),
    ],
)
def test_an_unusable_store_is_named_and_untouched_while_play_goes_on(home, harm, cause):
    leave(play_a_game())
    path = home / "swipe.db"
    harm(path)
    before = path.read_bytes()
    game = play_a_game()
    assert game.says("Ann wins") and game.says(cause)
    assert str(path) in game.resources.store.problem
    leave(game)
    assert path.read_bytes() == before


def test_a_home_that_cannot_be_made_does_not_stop_play(home):
    home.write_text("a file in the way")
    assert play_a_game().says("Ann wins")


def test_a_read_only_store_can_still_be_resumed(home, monkeypatch):
    leave(Driver().play(order="READ").flip(4))

    def read_only(path):
        raise PermissionError(13, "Read-only file system")

    monkeypatch.setattr(store_module, "_open", read_only)
    game = Driver()
    assert game.says("Read-only file system")
    assert game.type("r").wait(3).type("1read⏎").says("Ann makes READ")


@contextmanager
def disk_with_room(size):
    """No file may grow past this size."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def add_night(store, number):
    return store.write([("INSERT INTO nights (id, best_of, open) VALUES (?, 3, 0)", (number,))])


def test_the_log_does_not_fill_a_small_disk():
    store = Store()
    with disk_with_room(400_000):
        written = [add_night(store, number) for number in range(150)]
    assert all(written) and not store.problem


def test_the_log_is_kept_short_when_room_is(home, monkeypatch):
    monkeypatch.setattr(store_module, "_LITTLE_ROOM", float("inf"))
    store = Store()
    add_night(store, "first")
    size = (home / "swipe.db-wal").stat().st_size
    assert all(add_night(store, number) for number in range(40))
    assert (home / "swipe.db-wal").stat().st_size == size


@pytest.mark.parametrize("earlier", [0, 1])
@pytest.mark.parametrize("more", ["", "1read⏎"])
def test_a_disk_that_is_full_at_the_start_gets_the_game_once_there_is_room(earlier, more):
    for _ in range(earlier):
        leave(play_a_game())
    with disk_with_room(0):
        game = Driver().play(order="READ").flip(4)
    assert not Store().read("SELECT 1 FROM games WHERE state = 'open'")
    table = game.type(more).session.table
    leave(game)
    store = Store()
    assert load_game(store, find_game(store)).table == table
    assert store.read("SELECT count(*) FROM games") == [(earlier + 1,)]


def test_a_move_that_did_not_fit_is_written_on_leaving():
    game = Driver().play(order="READ").flip(4)
    with disk_with_room(0):
        table = game.type("1read⏎").session.table
    assert game.resources.store.problem
    leave(game)
    store = Store()
    assert load_game(store, find_game(store)).table == table


def test_every_write_waits_out_a_full_disk_and_can_be_read_meanwhile():
    store = Store()
    add_night(store, "first")
    with disk_with_room(0):
        remember(store, [ann := Player("a", "Ann")])
        Progress(store, ann).post(Score("sprint", "s", "2026-01-01", 40))
        Shelf(store, ann).file([("AEST", Mark(5.0, 1.0, "2026-01-01"), "{}")])
        assert store.problem and roster(store) == [ann]
    store.close()
    store = Store()
    assert roster(store) == [ann] and Progress(store, ann).best("sprint").points == 40
    assert list(Shelf(store, ann).marks()) == ["AEST"]


@pytest.mark.parametrize("command", ["games", "export"])
def test_damage_that_is_met_only_in_reading_is_an_error(home, monkeypatch, command):
    leave(play_a_game())
    with closing(sqlite3.connect(home / "swipe.db")) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'events'").fetchone()
    with (home / "swipe.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    monkeypatch.setattr(store_module, "_CHECKED_UP_TO", 0)
    result = CliRunner().invoke(swipe, [command])
    assert "swipe repair" in str(result.exception) and not result.stdout


def test_an_export_that_fails_leaves_no_file(tmp_path):
    leave(play_a_game())
    with disk_with_room(50):
        result = CliRunner().invoke(swipe, ["export", str(tmp_path / "game.txt")])
    assert "cannot write" in str(result.exception)
    assert not (tmp_path / "game.txt").exists()


def test_too_old_a_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(InputError, match="needs SQLite"):
        Store()


def test_no_upsert_needs_a_recent_sqlite():
    for path in Path(store_module.__file__).parents[1].rglob("*.py"):
        assert "ON CONFLICT DO" not in path.read_text(encoding="utf-8"), path


def test_a_later_migration_keeps_what_is_stored(home, monkeypatch):
    leave(play_a_game())
    later = [*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",)]
    for module in (store_module, database):
        monkeypatch.setattr(module, "MIGRATIONS", later)
    store = Store()
    assert store.read("SELECT note, state FROM games") == [(None, "finished")]
    assert store.read("PRAGMA user_version") == [(len(later),)]


def test_a_stored_game_never_asks_the_dictionary(monkeypatch):
    game = play_a_game("READM", "1read⏎0reads⏎1dream⏎")
    for method in ("knows", "compare"):
        monkeypatch.delattr(Dictionary, method)
    store = game.resources.store
    assert load_game(store, find_game(store)).table == game.session.table


def test_totals_follow_games_that_are_finished_reopened_and_finished_again():
    leave(play_a_game())
    game = play_a_game()
    game.press("ctrl+z").type("0dare⏎").press("ctrl+e", "ctrl+e")
    store = game.resources.store
    rows = {row.player.name: row[1:5] for row in statistics.standings(store)}
    assert rows == {"Ann": (2, 1, 10, 0), "Bob": (2, 1, 10, 1)}
    assert [row[2:] for row in statistics.rivalries(store)] == [(2, 1, 1)]
    records = {award.title: award.text for award in statistics.records(store)}
    assert records["Biggest swipe"] == "READ → DARE, 10 points"


def test_a_damaged_game_is_named_and_others_can_be_played(home):
    leave(Driver().play(order="READ").flip(4))
    tamper(home / "swipe.db", "UPDATE events SET body = 'flipped {}' WHERE place = 2")
    game = Driver().type("r")
    assert game.says("is damaged")
    assert game.play().flip().says("84 face down")
