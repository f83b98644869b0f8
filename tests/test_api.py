"""The engine as other programs use it."""

import copy
import doctest
import pickle
import re
import subprocess
import sys
from importlib import import_module
from math import nan
from pathlib import Path

import pytest

import swipe_tui
from swipe_tui import Challenge, Game, Player, Reason, Shout, Tie, judge, play_out, solve

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs/python.md").read_text("utf-8")


def best(table, seat):
    return next((play.word for play in solve(table, seat).plays), None)


def test_the_manuals_examples_run():
    blocks = re.findall(r"```pycon\n(.*?)```", MANUAL, re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "python.md", None, 0)
    assert len(blocks) >= 10 and not doctest.DocTestRunner().run(examples).failed


def test_the_engine_loads_on_first_use_and_without_a_screen_or_a_store(home):
    script = """if True:
        import sys
        from swipe_tui import cli
        assert "swipe_tui.api" not in sys.modules
        from swipe_tui import *
        play_out([1, 2], bag_size=10)
        assert not {"textual", "rich", "sqlite3"} & sys.modules.keys()
    """
    subprocess.run([sys.executable, "-c", script], check=True)
    assert not home.exists()
    assert "Game" in dir(swipe_tui) and not hasattr(swipe_tui, "msgspec")


@pytest.mark.parametrize(
    ("module", "names"),
    re.findall(r"`(swipe_tui\.\w+\.\w+)`[^|]*\| (`.*`) \|", MANUAL),
)
def test_what_the_manual_calls_public_is_there(module, names):
    module, names = import_module(module), re.findall(r"`(\w+)`", names)
    assert [name for name in names if not hasattr(module, name)] == []


@pytest.mark.parametrize(
    "call",
    [
        *(
            lambda _, players=players: Game(players)
            for players in ([], "Ann", None, ["Ann", "ann"], [""], [3], [*"ABCDEFGHI"])
        ),
        lambda _: Game([Player("a", "Ann", bot=9)]),
        *(
            lambda _, options=options: Game(["Ann"], **options)
            for options in (
                *({"sets": 10**9}, {"sets": "2"}, {"tiles": "x"}, {"merg": True}, {"seed": "x"}),
                *({"order": "QQ"}, {"order": 5}, {"bag_size": -1}, {"dictionary": ["CAT"]}),
            )
        ),
        lambda game: game.play("flip"),
        lambda game: game.play(Shout(0, "CAT", 5)),
        lambda game: game.play(Tie(("CAT",))),
        lambda game: game.play(Challenge(0, None)),
        lambda game: game.shout("Ann", "cat"),
        lambda game: game.shout(0, None),
        lambda game: game.shout(0, "cat", now=nan),
        lambda game: game.flip(-1),
        lambda game: solve(game),
        lambda game: solve(game.table, -1),
        lambda game: solve(game.table, 2),
        lambda _: judge("", "cat"),
        lambda _: judge("cat", 5),
        *(lambda _, bots=bots: play_out(bots) for bots in ([], [0], [7], ["3"], 3)),
        lambda _: play_out([lambda table, seat: 5]),
        lambda _: play_out([best], pause=-1),
    ],
)
def test_an_argument_that_makes_no_sense_is_a_value_error(call):
    game = Game(["Ann", "Bob"])
    with pytest.raises(ValueError):
        call(game)
    assert not game.events


@pytest.mark.parametrize("move", [Shout(0, "C T"), Tie(())])
def test_a_move_that_nobody_could_make_is_refused(move):
    assert Game(["Ann", "Bob"]).play(move).reason is Reason.BAD_COMMAND


@pytest.mark.parametrize("rules", [{}, {"turns": True}, {"judging": "table"}])
@pytest.mark.parametrize("pause", [0, 4, 100])
def test_a_game_ends_whatever_ones_own_bots_say(rules, pause):
    def nonsense(table, seat):
        return "zzz"

    for bots in ([nonsense], [nonsense, best], [2, nonsense], [best, 3, best]):
        table = play_out(bots, pause=pause, seed=3, bag_size=13, **rules).table
        assert table.over and not table.face_down
        if bots == [nonsense, best]:
            assert table.score(1) > table.score(0) == 0


def test_moves_take_words_in_any_case():
    game = swipe_tui.Game(["Ann", "Bob"], order="CATR")
    game.flip(4)
    game.play(swipe_tui.Shout(0, "cat"))
    game.play(swipe_tui.Tie((swipe_tui.Shout(1, "Cart", ("cat",)),)))
    game.play(swipe_tui.Outdefine(0, "cart", True))
    assert [word.text for word in game.table.rack(0)] == ["CART"]


@pytest.mark.parametrize("words", ["standard", "generous", "own"])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_game_can_be_copied_and_each_goes_its_own_way(clone, words, tmp_path):
    (tmp_path / "own").write_text("cat\ncart\n")
    dictionary = swipe_tui.Dictionary(tmp_path / "own" if words == "own" else words)
    game = swipe_tui.Game(["Ann", "Bob"], order="CATR", dictionary=dictionary)
    game.flip(4)
    game.shout(0, "cat")
    swipe_tui.solve(game.table, 1, dictionary)
    other = clone(game)
    assert other.table == game.table and other.shout(1, "cart").reason is None
    assert (game.table.score(1), other.table.score(1)) == (0, 13)


@pytest.mark.parametrize("seat", [-1, 2, 7, "Ann", None])
def test_a_bad_seat_is_a_value_error_everywhere(seat):
    game = swipe_tui.Game(["Ann", "Bob"])
    table = game.table
    for call in (
        table.score,
        table.rack,
        table.barred,
        table.setup.name,
        lambda seat: swipe_tui.solve(table, seat),
        lambda seat: game.shout(seat, "cat"),
        lambda seat: game.play(swipe_tui.End(seat)),
    ):
        with pytest.raises(ValueError, match="seat"):
            call(seat)
