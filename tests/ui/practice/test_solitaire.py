from datetime import date

from swipe_tui.bots.solver import solve
from swipe_tui.play.practice.solitaire import deal_daily
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.night import Night
from swipe_tui.practice.solitaire import DAILY_RULES, RULES, daily_seed, par_game
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress
from swipe_tui.swipe.moves import Flip
from swipe_tui.words.dictionary import Dictionary
from tests.driver import Driver

DAY = date(2030, 1, 2)


def sit(key):
    game = Driver().type("d")
    return (game.type("Ann⏎") if game.says("Who is") else game).wait(1).type(key)


def finish(game, words=0):
    """Turn the whole bag, making the best play this many times, and return the score."""
    session = game.page.session
    while session.table.face_down:
        game.force(Flip())
        plays = solve(session.table, 0, session.recorder.dictionary).plays
        if words and plays:
            words -= 1
            game.force(plays[0].shout(0))
    game.press("ctrl+e", "ctrl+e").wait(3)
    return session.table.score(0)


def best(game):
    progress = Progress(game.resources.store, game.page.session.table.setup.players[0])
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
    par = game.page.session.table.setup.terms.par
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
    assert finish(game.type("↓⏎"), words=5) > score == best(game).points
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
    session = deal_daily(Night(resources), Player("a", "Ann"), DAY)
    assert session.table.setup.bag.startswith("LRDYAYCRPWKIBAILSUMC")
    assert session.recorder.dictionary.knows("CAT")
    assert session.recorder.dictionary.lexicon is Dictionary().lexicon
    bot = par_game(DAILY_RULES, daily_seed(DAY), Dictionary())
    assert bot.table.over and bot.setup.bag == session.table.setup.bag
    assert session.table.setup.terms.par == bot.table.score(0) > 0


def test_the_daily_bag_cannot_be_overruled():
    game = sit("b").flip(6)
    session = game.page.session
    game.type(f"{session.table.pool}⏎")
    made = session.table.words
    assert game.press("ctrl+o").page.session.table.words == made
