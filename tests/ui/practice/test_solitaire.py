import time
from datetime import date, datetime

import pytest

from swipe_tui.bots.solver import solve
from swipe_tui.play.practice.solitaire import daily_bag, par_of
from swipe_tui.play.resources import Resources
from swipe_tui.practice import days
from swipe_tui.practice.solitaire import RULES, marks
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress
from swipe_tui.storage.swipe_games import find_game, load_game
from swipe_tui.swipe.commentary import result
from swipe_tui.swipe.moves import Flip
from swipe_tui.swipe.scorecard import results
from swipe_tui.swipe.setup import Terms
from swipe_tui.words.dictionary import Dictionary
from tests.driver import Driver
from tests.practice.scripts import ANN, scripted

DAY = date(2030, 1, 2)


def sit(key):
    game = Driver().type("d")
    return (game.type("Ann⏎") if game.says("Who is") else game).wait(1).type(key)


def finish(game, words=0):
    """Turn the whole bag, making the best play this many times, and return the score."""
    session = game.session
    while session.table.face_down:
        game.force(Flip())
        plays = solve(session.table, 0, session.recorder.dictionary).plays
        if words and plays:
            words -= 1
            game.force(plays[0].shout(0))
    game.press("ctrl+e", "ctrl+e").wait(3)
    return session.table.score(0)


def best(game):
    progress = Progress(game.resources.store, game.session.table.setup.players[0])
    return progress.best("solitaire", "daily")


def test_the_table_explains_the_cap_and_the_bonus_and_marks_the_tile_that_burns():
    game = sit("o").flip(RULES.pool_cap - 1)
    assert game.says(f"The pool holds {RULES.pool_cap} tiles")
    assert game.says(f"+{RULES.lengthening_bonus} each time a word grows")
    assert not game.says("burns next")
    assert game.flip().says("burns next") and game.flip().says("1 burnt")
    assert game.type("?").says("Solitaire")


def test_the_ending_compares_with_par_and_the_best_and_marks_hints():
    game = sit("o").flip().press("ctrl+g").wait(1)
    par = game.session.table.setup.terms.par
    score = finish(game, words=3)
    assert game.says(f"{score} points with 1 hint: {par - score} short of the bot's par of {par}")
    assert finish(game.type("⏎"), words=1) < score
    assert game.says(f"best before this {score}, with hints")
    assert game.type("p").wait(1).says(f"best {score}")


def test_undoing_the_ending_withdraws_the_score():
    game = sit("o")
    score = finish(game, words=1)
    assert best(game).points == score
    assert best(game.press("ctrl+z")) is None


def test_the_daily_bag_is_resumed_and_only_the_first_try_counts():
    game = sit("b").flip(3)
    assert game.press("ctrl+z").says("no undo")
    game.press("ctrl+c")
    game = sit("b")
    assert game.says("82 face down")
    game.press("ctrl+c")
    game = Driver().type("r")
    score = finish(game, words=1)
    assert game.says("short of the bot's par")

    game = sit("b")
    assert game.says(f"scored {score}")
    assert finish(game.type("⏎"), words=5) > score == best(game).points
    assert game.says("only the day's first try counts")


def test_abandoning_the_daily_bag_uses_the_try_but_leaving_it_unseen_does_not():
    sit("b").press("ctrl+c")
    game = sit("b")
    assert game.says(f"daily bag {date.today()}")
    game.flip().press("ctrl+p").type("ay")
    assert sit("b").says("abandoned it")


def test_the_daily_bag_is_the_same_in_every_house():
    resources = Resources()
    resources.change("wordlist", "generous")
    resources.rule(("CAT",), allowed=False)
    session = daily_bag(resources, Player("a", "Ann"), DAY).game
    assert session.table.setup.bag.startswith("LRDYAYCRPWKIBAILSUMC")
    assert session.recorder.dictionary.knows("CAT")
    assert session.recorder.dictionary.lexicon is Dictionary().lexicon
    elsewhere = daily_bag(Resources(), Player("b", "Bob"), DAY).game.table.setup
    assert (
        par_of(session.table.setup, session.recorder.dictionary)
        == par_of(elsewhere, Dictionary())
        > 0
    )


def test_the_daily_bag_cannot_be_overruled():
    game = sit("b").flip(6)
    session = game.session
    game.type(f"{session.table.pool}⏎")
    made = session.table.words
    assert game.press("ctrl+o").session.table.words == made


def test_par_is_there_from_the_start_and_is_kept_with_the_game():
    game = Driver().type("dAnn⏎").press("b", "space", gap=0)
    par = par_of(game.session.table.setup, Dictionary())
    assert game.view.par == par > 0
    game.window.quit()
    game = Driver().type("r")
    finish(game)
    store = game.resources.store
    assert best(game).par == load_game(store, find_game(store)).setup.terms.par == par


@pytest.mark.parametrize(("par", "won"), [(10, True), (11, False), (12, False)])
def test_a_bag_is_won_only_above_par(par, won):
    game = scripted("CAT 0:CAT end", players=(ANN,), terms=Terms(par=par))
    assert (game.table.score(0), game.table.winners) == (11, [0] * won)
    assert results(game)[0].won == won and "wins" not in result(game.table)


@pytest.fixture
def clock(monkeypatch):
    def set_to(moment):
        monkeypatch.setattr(days, "local_now", lambda: datetime.fromisoformat(moment))

    return set_to


def test_a_bag_finished_after_midnight_counts_for_the_day_it_began(clock):
    clock("2030-01-01T23:58+01:00")
    sit("b").flip().press("ctrl+c")
    clock("2030-01-02T00:30+01:00")
    game = sit("c").type("←⏎")
    assert game.view.table.face_down == 84
    finish(game, words=1)
    assert not any(seat.won for seat in game.view.seats)
    assert best(game).day == "2030-01-01"
    finish(sit("b"), words=1)
    assert sit("b").page.streak == (2, 2)


def test_a_bag_ended_with_no_word_is_no_part_of_a_streak(clock):
    clock("2030-01-01T12:00+01:00")
    finish(sit("b"))
    assert sit("b").page.streak.days == 0


def test_the_home_page_shows_what_waits_and_moves_on_at_midnight(clock, monkeypatch):
    clock("2030-01-01T23:59+01:00")
    finish(sit("b"), words=1)
    home = Driver()
    assert home.says("streak 1") and not home.says("Today's bag")
    clock("2030-01-02T00:01+01:00")
    monkeypatch.setattr(time, "time", lambda: days.local_now().timestamp())
    assert home.type("↓").says("Today's bag streak 1")


def test_the_first_mark_is_in_reach_and_the_table_shows_the_next():
    game = sit("o")
    bronze, silver, gold = marks(game.view.par).values()
    assert 0 < bronze <= gold / 5 < silver < gold == game.view.par + 1
    assert game.says(f"next: Bronze {bronze}")


def test_a_past_day_is_played_with_its_own_bag_but_unscored(clock):
    clock("2030-01-03T12:00+00:00")
    game = sit("c").type("→→←⏎")
    assert game.session.table.setup.bag.startswith("LRDYAYCRPWKIBAILSUMC")
    assert finish(game, words=1) and best(game) is None
    assert game.type("⏎").page.streak == (0, 0)


def test_a_score_is_shared_with_no_word_in_it():
    game = sit("b")
    score = finish(game, words=4)
    words = {form.text for word in game.session.table.words for form in word.lineage()}
    shared = game.type("c").window.to_copy
    assert str(score) in shared and str(date.today()) in shared
    assert words and words.isdisjoint(shared.split())
    assert sit("b").type("c").window.to_copy == shared
