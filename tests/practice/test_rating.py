from dataclasses import replace
from random import Random

import pytest

from swipe_tui.bots.levels import rating_of
from swipe_tui.practice.rating import RatedGame, Rating, ratings
from swipe_tui.seats.player import ADAPTIVE, Handicap, Player
from swipe_tui.storage.rated_games import rated_games
from swipe_tui.storage.store import Store
from swipe_tui.swipe.moves import End, Flip, Overrule, TakeHint
from swipe_tui.swipe.setup import Terms
from swipe_tui.words.dictionary import Dictionary
from tests.driver import Driver
from tests.practice.scripts import ANN, BOB, saved, scripted

BOT = Player("bot-3-1", "Regular bot", colour=1, bot=3)
WON = "CAT 0:CAT end"


def after(score, *bots):
    return Rating().after(RatedGame(0, score, bots)).value


def test_a_surprise_moves_it_most():
    start = Rating().value
    assert after(0, (1, 9)) < after(0, (5, 9)) < start < after(9, (1, 0)) < after(9, (5, 0))
    assert after(5, (2.5, 5)) == pytest.approx(start)
    assert after(0, (2, 5), (3, 9)) < after(7, (2, 5), (3, 9)) < after(10, (2, 5), (3, 9))


def test_players_of_known_strength_end_in_order():
    def career(strength, luck):
        rivals = (luck.uniform(1, 5) for _ in range(60))
        won = ((luck.gauss(strength, 0.3) > rival, rival) for rival in rivals)
        return ratings(RatedGame(0, 2 * win, ((rival, 1),)) for win, rival in won)[-1]

    ends = [career(strength, Random(1)) for strength in (1.5, 2.5, 3.5, 4.5)]
    assert ends == sorted(ends)
    assert all(end.doubt < Rating().doubt / 2 for end in ends)


@pytest.mark.parametrize(("strength", "level"), [(-3, 1), (2.1, 2), (2.5, ADAPTIVE), (9, 5)])
def test_the_suggestion_is_a_near_level_or_else_the_adaptive_bot(strength, level):
    assert Rating(rating_of(strength)).opponent == level


def test_only_fair_finished_races_alone_against_bots_are_rated():
    hinted = scripted("CAT 0:CAT", players=(ANN, BOT))
    for move in TakeHint(0), End(hinted.table.last_flipper):
        hinted.play(move, Dictionary(), 1)
    adaptive = replace(BOT, id="bot-6-1", bot=ADAPTIVE)
    store = saved(
        Store(),
        scripted(WON, players=(ANN, BOT)),
        scripted(WON),
        scripted(WON, players=(ANN, BOB, BOT)),
        scripted("CAT 0:CAT", players=(ANN, BOT), more="S"),
        scripted("CAT 0:CAT stop", players=(ANN, BOT), more="S"),
        scripted(WON, players=(ANN, replace(BOT, handicap=Handicap(min_length=8)))),
        hinted,
        scripted("CAT 1:CAT end", players=(ANN, adaptive), terms=Terms(strength=3.25)),
    )
    assert hinted.table.over
    assert [rated[1:3] for rated in rated_games(store, ANN)] == [
        (11, ((3, 0),)),
        (0, ((3.25, 11),)),
    ]


def test_practice_offers_the_suggested_opponent():
    game = Driver().type("dAnn⏎")
    ann = game.page.coach.player
    saved(game.resources.store, *[scripted(WON, players=(ann, replace(BOT, bot=5)))] * 9)
    assert game.type("g").page.ladder.rating.value > rating_of(5)
    assert [each.bot for each in game.type("⏎").session.table.setup.players] == [0, 5]


@pytest.mark.parametrize(
    "unfair",
    [{"bag_size": 5}, {"min_length": 2}, {"judging": "table"}, {"terms": Terms(rated=False)}],
)
def test_only_the_standard_rules_are_rated(unfair):
    assert rated_games(saved(Store(), scripted(WON, players=(ANN, BOT), **unfair)), ANN) == []


def played_out(game, **options):
    game.play("Ann", bots=[1], **{"seed": None, **options}).force(*[Flip()] * 85)
    return game.force(End(game.session.table.last_flipper)).wait(5)


def test_the_results_show_the_new_rating_but_not_for_a_first_game_or_a_chosen_bag():
    game = Driver()
    assert not played_out(game).says("rating")
    (rated,) = rated_games(game.resources.store, played_out(game).session.players[0])
    assert game.says(f"rating is {Rating().after(rated).value:.0f}")
    assert not played_out(game, order="QZXJV").says("rating")
    assert not played_out(game, seed=1).says("rating")


def test_a_game_with_an_overrule_is_not_rated():
    game = scripted("XQZ 0:XQZ", players=(ANN, BOT))
    for move in Overrule(), End(game.table.last_flipper):
        game.play(move, Dictionary(), 1)
    assert game.table.over and game.table.score(0)
    assert rated_games(saved(Store(), game), ANN) == []
