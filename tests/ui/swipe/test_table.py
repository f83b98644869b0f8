from dataclasses import replace

import pytest

from swipe_tui.bots.simulate import play_out
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.table_view import table_view
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.swipe.moves import Flip, Shout
from swipe_tui.swipe.setup import HouseRules, Terms, deal
from swipe_tui.ui.board.board import Board
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.words.dictionary import Dictionary
from tests.driver import Driver

EIGHT = "Ann,Bob,Cy,Di,Ed,Flo,Gus,Hal"


def test_the_floor_shows_who_has_it_and_where_the_letters_would_come_from():
    game = Driver().play(order="READMREAD").flip(4).type("1read⏎").flip(5).type("0")
    assert game.says("Bob has the floor")
    assert game.type("dream").says("From Ann's READ")
    assert game.type("⇥").says("From the pool")
    assert game.type("z").says("No tile for Z")
    game.type("⌫⇥⏎")
    assert game.racks == [["READ"], ["DREAM"]]
    assert game.says("[0] Bob 16")


def test_a_tie_is_masked_until_both_have_typed():
    game = Driver().play(order="READ").flip(4).type("10", gap=0.01).type("dare⏎dar")
    assert game.says("* * * *") and not game.says("DAR")
    game.type("e⏎")
    assert game.says("void: DARE") and game.says("Ann and Bob shouted DARE at once")


def test_the_family_preset_has_no_ties():
    game = Driver().play(order="READ", ties=False).flip(4).type("10", gap=0.01).type("read⏎⏎")
    assert game.racks == [["READ"], []]


def test_running_out_of_time_sits_a_player_out_and_then_the_table_goes_still():
    game = Driver().play(order="READ").flip(4).type("1").wait(3)
    assert game.says("Ann ran out of time") and game.says("out 5")
    assert game.type("1read⏎").racks == [[], []]
    assert game.wait(5).type("1read⏎").racks == [["READ"], []]
    assert game.wait(3).window.wake_at == float("inf")


def test_a_held_space_flips_once_and_a_buzz_on_its_heels_is_ignored():
    game = Driver().play().press("space", gap=0.66).type(" " * 60, gap=0.04)
    assert game.session.table.flipped == 1
    assert game.wait(1).type(" 1").says("Too soon")


def test_spoken_play_counts_down_and_then_waits_for_the_typist():
    game = Driver().play(order="READ", terms=Terms(spoken=True)).flip(4).type("0")
    assert game.says("say it in 3")
    assert game.wait(60).says("Type Bob's word")
    assert game.type("read⏎").racks == [[], ["READ"]]


@pytest.mark.parametrize("cover", ["ctrl+p", "?", "ctrl+q"])
def test_covering_the_table_hides_the_tiles_and_stops_the_clock(cover):
    game = Driver().play(order="READ").flip(4).type("1re").press(cover).wait(60)
    assert "R₂" not in game.screen
    assert game.type("⎋ad⏎").racks == [["READ"], []]


def test_a_sleeping_machine_pauses_the_game():
    game = Driver().play(order="READ").flip(4).type("1re")
    game.now += 600
    game.window.tick(game.now)
    assert game.says("Paused")
    assert game.type("⏎ad⏎").racks == [["READ"], []]


def test_a_new_word_cancels_the_last_chance_and_results_are_deaf_at_first():
    game = Driver().play(order="READ", bag_size=4).flip(4).press("ctrl+e").wait(8)
    game.type("0read⏎").wait(30)
    assert not game.session.table.over
    game.press("ctrl+e").wait(10).type("⏎⎋")
    assert game.says("Bob wins with 10") and game.says("R E A D 10")
    game.wait(2).press("ctrl+z")
    assert game.says("0 face down")


def test_a_bluff_challenged_on_the_results_page_changes_the_winner():
    game = Driver().play(order="QXZTEA", bag_size=6, judging="table").flip(6)
    game.type("1qxz⏎0tea⏎").press("ctrl+e", "ctrl+e").wait(2)
    assert game.says("Ann wins")
    game.press("ctrl+t").type("q⏎⏎⏎")
    assert game.says("Bob wins with 6")
    assert game.evening.night.standings()[0].player.name == "Bob"


def test_auto_flip_waits_for_a_quiet_table():
    game = Driver().play(terms=Terms(auto_flip=5)).wait(11)
    assert game.session.table.flipped == 2
    game.type("1").wait(7)
    assert game.session.table.flipped == 2


def test_shuffling_changes_only_how_the_pool_is_shown():
    game = Driver().play(order="ABCDEFG").flip(7)
    before = game.screen
    assert game.press("ctrl+s").screen != before
    assert sorted(game.screen.split()) == sorted(before.split())
    assert game.session.table.pool == "ABCDEFG"


@pytest.mark.parametrize("name", ["[red]x[/]", "山田さん", "Zoë 🎲", "مريم"])
def test_names_show_as_typed(name):
    game = Driver().play(f"{name},Bob", order="TEA").flip(3).type("1tea⏎")
    assert f"[1] {name}" in game.screen and f"{name} makes TEA" in game.screen


def test_a_junior_beats_a_parent_who_buzzed_a_little_sooner():
    game = Driver()
    dad, kid = seat_by_name(game.resources, ["Dad", "Kid"])
    game.play(order="TEAM", players=[dad, replace(kid, handicap=Handicap(junior=True))])
    game.flip(4).type("10").wait(30).type("tea⏎⏎1team⏎")
    assert game.racks == [[], ["TEA"]] and game.says("safe")


@pytest.mark.parametrize(
    "holders", [[0] * 17, [n % 8 for n in range(17)], [n % 3 for n in range(17)]]
)
def test_the_fullest_table_of_eight_hides_nothing_at_80_by_24(holders):
    game = Driver().play(EIGHT, judging="table")
    session, bag = game.session, game.session.table.setup.bag
    for _ in bag:
        game.force(Flip())
    cuts = [0, 12, *range(20, 69, 3)][:18]
    words = [bag[start:end] for start, end in zip(cuts, cuts[1:], strict=False)]  # noqa: RUF007
    for seat, word in zip(holders, words, strict=True):
        game.force(Shout(seat, word, ()))
    assert len(session.table.pool) >= 17
    letters = "".join(filter(str.isalpha, game.screen))
    assert all(text in letters for text in [*words, session.table.pool, *EIGHT.split(",")])


@pytest.mark.parametrize("size", [(70, 12), (78, 16), (118, 29), (198, 44)])
def test_no_position_of_a_real_game_overflows_the_board(size):
    players = [Player(str(seat), f"Bot {seat}", bot=3) for seat in range(8)]
    board = Board(blocks=True, live=True)
    for step in play_out(deal(players, HouseRules(), 1), Dictionary(), 1).steps:
        board.draw(Canvas(*size), table_view(step.after))
        layout = board.layout
        assert sum(len(rack.spots) for rack in layout.racks.values()) == len(step.after.words)
        assert all(rack.y + rack.height <= size[1] for rack in layout.racks.values())


def test_ten_sets_face_up_still_fit():
    game = Driver().play(sets=10)
    for _ in range(850):
        game.session._loop.play(Flip())
    assert game.force().says(game.session.table.pool)


def test_keys_that_do_nothing_say_why():
    game = Driver().play(order="READM").flip(5).type("read⏎")
    assert game.racks == [[], []] and game.says("Buzz first")
    assert game.type("0zzz⏎0").says("Bob is sitting out")
    assert game.press("ctrl+e").says("80 tiles still to turn")


def test_the_loser_of_a_race_does_not_type_over_the_news():
    game = Driver().play(order="READ").flip(4).type("1read⏎ad")
    assert game.says("Ann makes READ") and not game.says("Buzz first")


def test_a_words_moment_does_not_come_back_after_a_fault():
    game = Driver().play(order="READ").flip(4).type("1read⏎")
    assert game.says("NEW WORD")
    assert game.type("0").wait(4).says("Bob ran out of time") and not game.says("NEW WORD")


def test_a_refusal_speaks_of_the_source_that_was_meant():
    game = Driver().play(order="BISHOPARMCHAR").flip(6).type("0bishop⏎").flip(7)
    assert game.type("1armchair⏎").says("there is no I for ARMCHAIR")


def test_the_prompt_to_end_the_game_shows_beside_a_words_moment():
    game = Driver().play(order="READMCATSLOPEN", bag_size=7).flip(7).type("1read⏎")
    assert game.view.moment and game.says("Ctrl+E")


def places(game):
    game.window.frame()
    board = game.page._board
    pool = {(tile, board.layout.slots[slot]) for tile, slot in board._pool}
    racks = board.layout.racks.values()
    words = {(w.text, r.x + s.x, r.y + s.y) for r in racks for w, s in r.spots.items()}
    return pool | words, [(rack.x, rack.y, rack.height) for rack in racks]


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 55)])
def test_nothing_else_moves_when_a_word_is_swiped(size):
    game = Driver(*size).play(order="READCATXMZQ").flip(4).type("1read⏎").flip(3).type("1cat⏎")
    things, racks = places(game.flip(4))
    after, racks_after = places(game.type("0dream⏎"))
    assert {thing[0] for thing in things - after} == {"READ", "M"} and racks == racks_after


@pytest.mark.parametrize("reduced", [False, True])
def test_a_swipe_travels_unless_motion_is_reduced_and_shows_its_cost(reduced):
    game = Driver(200, 55).play(order="READM")
    game.resources.change("reduced_motion", reduced)
    assert game.flip(5).type("1read⏎").screen
    frames = {game.type("0dream").press("enter", gap=0).screen}
    frames |= {game.wait(0.2).screen for _ in range(3)}
    assert len(frames) == (1 if reduced else 4)
    assert game.says("Bob +16") and game.says("Ann -10")


def test_six_players_words_and_scores_are_in_block_letters_on_a_television():
    players = [Player(str(seat), f"Bot {seat}", bot=3) for seat in range(6)]
    board = Board(blocks=True, live=True)
    for step in play_out(deal(players, HouseRules(), 2), Dictionary(), 2).steps:
        board.draw(Canvas(198, 44), table_view(step.after))
        assert board.layout.plan.words.height >= 3 and board.layout.plan.score


def test_each_happening_has_its_sound():
    game = Driver().play(order="READM", bag_size=5).flip(5)
    game.type("1read⏎0dream⏎1zzz⏎").press("ctrl+e").wait(11)
    sounds = [("buzz", 0), ("word", 0), ("buzz", 1), ("swipe", 0), ("buzz", 0), ("refusal", 0)]
    assert list(game.window.cues) == [("flip", 0)] * 5 + sounds + [("countdown", 0)] * 3 + [
        ("win", 0)
    ]
