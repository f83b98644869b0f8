import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.storage import statistics
from swipe_tui.storage.game_file import export_game, import_game, read_game
from swipe_tui.storage.roster import erase, rename
from swipe_tui.storage.swipe_games import find_game, load_game
from swipe_tui.swipe.commentary import describe
from swipe_tui.swipe.events import Undone
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.scorecard import feats

EXPORT = Path(__file__).parents[1] / "fixtures" / "game-v1.txt"
TEXT = EXPORT.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        f"\n# a note\n{TEXT}".encode(),
    ],
    ids=["utf-16", "notepad", "annotated"],
)
def test_an_export_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "game.txt").write_bytes(saved)
    assert read_game(tmp_path / "game.txt")[1].events == read_game(EXPORT)[1].events


def test_a_game_survives_the_round_trip(tmp_path):
    game_id, game = read_game(EXPORT)
    (tmp_path / "again.txt").write_text(export_game(game_id, game), encoding="utf-8")
    again_id, again = read_game(tmp_path / "again.txt")
    assert (again_id, again.table, again.events) == (game_id, game.table, game.events)


def test_an_import_counts_once_and_for_the_players_of_this_house():
    resources = Resources()
    (ann,) = seat_by_name(resources, ["ann"])
    import_game(resources.store, *read_game(EXPORT))
    with pytest.raises(InputError, match="already"):
        import_game(resources.store, *read_game(EXPORT))
    assert [
        row.games for row in statistics.standings(resources.store) if row.player.id == ann.id
    ] == [1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("swipe-game 1", "swipe-game 3", "newer swipe"),
        ("swipe-game 1", "shopping", "not a game file"),
        ('"tile":"R"', '"tile":"Z"', "line 4: the next tile is not Z"),
        ('"seat":0', '"seat":-1', "no player has that seat"),
        ('"name":"Ann"', '"name":"\\u001b[2J"', "control characters"),
        ('"sets":1', '"sets":"one"', "rules.sets"),
        ('"bag":"', '"bag":"ZZ', "not made from its sets"),
    ],
)
def test_a_wrong_file_names_the_cause(tmp_path, old, new, cause):
    (tmp_path / "game.txt").write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        read_game(tmp_path / "game.txt")


@settings(max_examples=300)
@given(st.randoms(use_true_random=True))
def test_a_mangled_file_is_refused_or_is_a_sound_game(tmp_path, chance):
    lines = [line for line in TEXT.splitlines() if not line.startswith("#")]
    place = chance.randrange(len(lines))
    parts = re.split(r'(\d+|"[A-Za-z-]*"|null|true|false)', lines[place])
    parts[chance.randrange(len(parts))] = chance.choice(
        [
            "0",
            "1",
            "2",
            "-1",
            "9" * 30,
            "1e999",
            "null",
            "true",
            '""',
            '"DEAR"',
            '"void"',
            "[]",
            "[[" * 999,
        ]
    )
    lines[place] = chance.choice(["".join(parts)] * 3 + ["", chance.choice(lines)])
    (tmp_path / "game.txt").write_text("\n".join(lines), encoding="utf-8")
    try:
        _, game = read_game(tmp_path / "game.txt")
    except InputError as error:
        assert "game.txt" in str(error)
        return
    table = game.table
    assert (
        len(table.pool + table.burnt) + sum(len(word.tiles) for word in table.words)
        == table.flipped
    )
    assert all(map(describe, game.steps)) and all(feat.text for feat in feats(game))


def test_a_game_with_no_moves_is_refused_as_the_store_would_not_keep_it():
    game_id, game = read_game(EXPORT)
    with pytest.raises(InputError, match="no moves"):
        import_game(Resources().store, game_id, Game(game.setup))


def test_a_game_still_exports_after_a_player_takes_a_removed_rival_s_name(tmp_path):
    store = Resources().store
    game_id, game = read_game(EXPORT)
    import_game(store, game_id, game)
    first, second = game.setup.players[:2]
    erase(store, second)
    rename(store, first, second.name)
    text = export_game(game_id, load_game(store, find_game(store)))
    (tmp_path / "game.txt").write_text(text, encoding="utf-8")
    assert read_game(tmp_path / "game.txt")[1].setup.players == game.setup.players


def test_a_game_that_went_on_elsewhere_is_extended_and_one_that_went_differently_is_kept():
    store, (game_id, game) = Resources().store, read_game(EXPORT)
    import_game(store, game_id, Game(game.setup, game.events[:3]))
    import_game(store, game_id, game)
    saved = find_game(store)
    assert (saved.state, load_game(store, saved).events) == ("finished", game.events)
    with pytest.raises(InputError, match="differently"):
        import_game(store, game_id, Game(game.setup, [*game.events[:3], Undone(9)]))
