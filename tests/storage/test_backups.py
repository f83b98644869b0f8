import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from swipe_tui.errors import InputError
from swipe_tui.play.people import People
from swipe_tui.play.resources import Resources
from swipe_tui.practice.study_progress import Mark
from swipe_tui.storage import backup, statistics
from swipe_tui.storage.backup import back_up, back_up_daily
from swipe_tui.storage.household import load_household, save_rulings
from swipe_tui.storage.repair import repair
from swipe_tui.storage.restore import restore
from swipe_tui.storage.roster import person
from swipe_tui.storage.settings import load_settings, save_settings
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from tests.driver import Driver
from tests.storage.contents import contents, zero_page

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORES = sorted(FIXTURES.glob("*.db"))


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    """Another machine, by name. Returns its store's path."""

    def move(name):
        (tmp_path / name).mkdir(exist_ok=True)
        monkeypatch.setenv("SWIPE_HOME", str(tmp_path / name))
        return tmp_path / name / "swipe.db"

    return move


def leave(game):
    game.window.quit()
    game.resources.store.close()


def play(names="Ann,Bob"):
    game = Driver().play(names, order="READ", bag_size=4).flip(4).type("1read⏎")
    leave(game.press("ctrl+e", "ctrl+e").wait(2))


def wins():
    with closing(Store()) as store:
        return {row.player.name: row.wins for row in statistics.standings(store)}


def settled(fixture, path):
    shutil.copy(fixture, path)
    Store().close()
    return contents(path)


@pytest.mark.parametrize("fixture", STORES, ids=lambda path: path.name)
def test_everything_moves_to_a_new_machine_and_twice_is_as_once(fixture, move_to, tmp_path):
    before = settled(fixture, move_to("old"))
    save_settings({"theme": "light"})
    save_rulings({("YEET",): True})
    back_up(tmp_path / "all.swipe")
    new = move_to("new")
    assert "Restored the settings." in restore(tmp_path / "all.swipe")
    assert contents(new) == before
    assert (load_settings().theme, load_household().rulings) == ("light", {("YEET",): True})
    assert restore(tmp_path / "all.swipe") == [
        "This machine already has everything in that backup."
    ]
    assert contents(new) == before


def test_a_backup_made_in_mid_game_has_every_move_and_a_later_one_extends_it(move_to, tmp_path):
    old = move_to("old")
    game = Driver().play(order="READ").flip(4)
    back_up(tmp_path / "early")
    game.type("1read⏎")
    back_up(tmp_path / "late")
    new = move_to("new")
    for name, moves in (("early", 4), ("late", 5), ("early", 5)):
        restore(tmp_path / name)
        assert len(contents(new)["events"]) == moves
    assert contents(new) == contents(old)


def test_a_game_that_went_differently_is_left_as_it_is_here(move_to, tmp_path):
    move_to("one")
    leave(Driver().play(order="READ").flip(4))
    back_up(tmp_path / "start")
    leave(Driver().type("r").wait(4).type("1read⏎").flip())
    back_up(tmp_path / "later")
    other = move_to("other")
    restore(tmp_path / "start")
    leave(Driver().type("r").wait(4).type("0dare⏎"))
    before = contents(other)["events"]
    assert "differently" in restore(tmp_path / "later")[0] and contents(other)["events"] == before


def test_people_of_one_name_on_two_machines_are_one_person(move_to, tmp_path):
    move_to("one")
    play()
    back_up(tmp_path / "all")
    move_to("other")
    play("ann,Cy")
    for _ in range(2):
        restore(tmp_path / "all")
        assert wins() == {"ann": 2, "Bob": 0, "Cy": 0}


def test_nothing_newer_is_overwritten(home, tmp_path):
    def study(day):
        memory = f'{{"last_review": "2026-01-0{day}T00:00:00+00:00"}}'
        Shelf(resources.store, ann).file([("AEST", Mark(day, 1.0, "2026-01-01"), memory)])

    play()
    resources = Resources()
    ann = person(resources.store, "Ann")
    study(1)
    save_settings({"theme": "light"})
    save_rulings({("YEET",): True, ("ZAX",): True})
    for name in ("settings.toml", "household.txt"):
        os.utime(home / name, (1e9, 1e9))
    back_up(tmp_path / "all")
    study(2)
    People(resources).rename(ann, "Annie")
    save_settings({"theme": "dark"})
    save_rulings({("YEET",): False})
    before = contents(home / "swipe.db")
    restore(tmp_path / "all")
    assert contents(home / "swipe.db") == before and load_settings().theme == "dark"
    assert load_household().rulings == {("ZAX",): True, ("YEET",): False}


def make_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_bytes(b""), "not a backup"),
        (lambda path: path.write_text("my shopping list" * 99), "not a backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "damaged"),
        (lambda path: zero_page(path, 3), "damaged"),
        (make_newer, "newer swipe"),
        (Path.unlink, "does not exist"),
    ],
)
def test_a_bad_backup_is_named_and_changes_nothing(move_to, tmp_path, harm, cause):
    settled(STORES[0], move_to("old"))
    back_up(tmp_path / "all")
    harm(tmp_path / "all")
    new = move_to("new")
    with pytest.raises(InputError, match=cause):
        restore(tmp_path / "all")
    assert not list(new.parent.iterdir())


def test_a_backup_replaces_only_another_and_is_never_made_of_a_damaged_store(home, tmp_path):
    play()
    assert [back_up(tmp_path / "all") for _ in range(2)] == [1, 1]
    (tmp_path / "essay").write_text("mine")
    for taken in (tmp_path / "essay", home / "swipe.db"):
        with pytest.raises(InputError, match="not a backup"):
            back_up(taken)
    good = (tmp_path / "all").read_bytes()
    zero_page(home / "swipe.db", 3)
    with pytest.raises(InputError, match="swipe repair"):
        back_up(tmp_path / "all")
    assert (tmp_path / "all").read_bytes() == good


def test_a_few_daily_backups_are_kept_and_one_from_before_a_migration(home):
    home.mkdir()
    settled(FIXTURES / "store-v1.db", home / "swipe.db")
    for day in range(1, 9):
        old = shutil.copy(home / "backups/version-1.swipe", home / f"backups/daily-{day}.swipe")
        os.utime(old, (day, day))
    back_up_daily()
    kept = {path.stem for path in backup.automatic_backups()}
    assert len(kept) == backup.KEPT + 1 and {"version-1", "daily-8"} < kept


def test_the_settings_screen_backs_up_and_restores(move_to, tmp_path):
    move_to("old")
    play()
    save_settings({"bell": True})
    game = Driver().type("o↑↑↑⏎").press("ctrl+u").type(f"{tmp_path}/all⏎").wait(1)
    assert game.says("Backed up 1 game")
    move_to("new")
    game = Driver().type(f"o↑↑⏎{tmp_path}/all⏎").wait(1)
    assert game.says("Restored 1 game") and game.resources.settings.bell


def test_two_spellings_are_merged_and_an_old_backup_does_not_part_them(tmp_path):
    play("Ann,Bob")
    play("Anne,Bob")
    back_up(tmp_path / "all")
    game = Driver().type("sp")
    names = [item.label for item in game.page.menu.items()]
    game.page.menu.place = names.index("Anne")
    game.type("⏎m")
    game.page.menu.seek("A")
    leave(game.type("⏎y"))
    restore(tmp_path / "all")
    assert wins() == {"Ann": 2, "Bob": 0}
    people = People(Resources())
    with pytest.raises(InputError, match="same game"):
        people.merge(*people.known())


def test_a_removed_player_is_brought_back_with_their_study():
    play()
    game = Driver()
    shelf = Shelf(game.resources.store, person(game.resources.store, "Ann"))
    shelf.file([("AEST", Mark(1, 1.0, "2026-01-01"), "{}")])
    assert game.type("sp⏎x").says("practice and study") and game.type("y") and wins() == {"Bob": 0}
    game.type("↓⏎⏎")
    assert wins() == {"Ann": 1, "Bob": 0} and list(shelf.marks()) == ["AEST"]


@pytest.mark.parametrize("backed_up", [True, False])
def test_repair_after_any_page_is_wiped(home, backed_up):
    home.mkdir()
    path = home / "swipe.db"
    before = settled(FIXTURES / "store-v2-more-games.db", path)
    if not backed_up:
        shutil.rmtree(home / "backups")
    sound, whole = path.read_bytes(), 0
    for page in range(len(sound) // 4096):
        path.write_bytes(sound)
        zero_page(path, page)
        damaged, report = path.read_bytes(), repair()
        with closing(Store()) as store:
            assert not store.problem
        after = contents(path)
        whole += after == before
        assert after == before or not (backed_up or "Nothing was lost." in report), page
        for kept in home.glob("damaged-*.db"):
            assert kept.read_bytes() == damaged
            kept.unlink()
    assert whole > len(sound) // 4096 // 2


def test_repair_reads_round_several_dead_pages_and_says_which_games_were_cut(home):
    for _ in range(8):
        game = Driver().play(bag_size=60).flip(60)
        leave(game.press("ctrl+e", "ctrl+e").wait(2))
    path = home / "swipe.db"
    before, data = contents(path), path.read_bytes()
    pages = [page for page in range(len(data) // 4096) if b"flipped" in data[page * 4096 :][:4096]]
    leaves = [page for page in pages if data[page * 4096] == 10]
    for page in (leaves[1], leaves[-2]):
        zero_page(path, page)
    report = " ".join(repair())
    events = contents(path)["events"]
    assert set(events) < set(before["events"]) and len(events) > len(before["events"]) / 4
    assert "can be resumed" in report and "no backup" in report
    assert Driver().type("r").wait(4).says("face down")


def test_repair_leaves_a_sound_store_alone_and_waits_for_other_windows(home):
    play()
    before = (home / "swipe.db").read_bytes()
    assert "sound" in repair()[0] and (home / "swipe.db").read_bytes() == before
    with closing(Store()), pytest.raises(InputError, match="in use"):
        repair()
    assert not list(home.glob("damaged*"))


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege there")
def test_a_home_that_is_a_loop_of_links_has_nothing_to_repair(home):
    home.symlink_to(home)
    assert repair() == ["There is no store yet, so there is nothing to repair."]
