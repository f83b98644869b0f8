"""Playing with bots, and taking turns."""

from swipe_tui.seats.player import Handicap, Player
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.moves import Join, Leave, Shout
from swipe_tui.swipe.setup import Terms
from tests.driver import Driver


def test_a_lone_person_types_freely_with_no_clock_and_no_sitting_out():
    game = Driver().play("Ann", order="QZTEA").flip(5).type("xy").wait(60).type("z⏎tea⏎")
    assert game.racks == [["TEA"]]


def test_a_lone_person_beaten_while_typing_is_not_barred():
    game = Driver().play("Ann", order="TEAM", bots=[1]).flip(4).type("te", gap=0)
    game.force(Shout(1, "MEAT"))
    game.type("a⏎")
    assert game.says("beaten") and not game.session.table.bars


def test_bots_flip_shout_and_end_a_game_beside_two_people():
    game = Driver().play(bots=[5], bag_size=30)
    for _ in range(400):
        table = game.session.table
        if table.over:
            break
        if table.turn < 2 and table.face_down:
            game.flip()
        elif not table.face_down and table.last_flipper < 2 and game.view.last_chance is None:
            game.press("ctrl+e")
        game.wait(3)
    assert game.says("Champion Chi wins")
    shouts = [event for event in game.session.recorder.game.events if isinstance(event, Shouted)]
    assert shouts and not any(ruling.reason for event in shouts for ruling in event.rulings)


def test_hints_come_in_steps_and_are_marked():
    game = Driver().play("Ann", order="ZOO", bots=[1], bag_size=3).flip(3)
    for step in ("There is a play", "Use the pool alone", "O O Z", "It starts with Z"):
        assert game.press("ctrl+g").says(step)
    game.press("ctrl+g").type("zoo⏎").press("ctrl+e", "ctrl+e")
    assert game.says("with 4 hints")


def test_taking_turns_recaps_and_ends_on_a_round_of_passes():
    game = Driver().play(order="TEAM", turns=True, bag_size=4).flip(4).type("tea⏎⏎")
    assert game.says("Since your last turn: Ann makes TEA. Turned up: T E A")
    game.flip().type("team⏎⏎")
    assert game.says("Bob swipes TEA from Ann: TEAM")
    assert game.type("⏎").says("Bob wins")


def test_a_turn_clock_hides_the_table_until_the_next_player_is_ready():
    game = Driver().play(order="TEA", turns=True, terms=Terms(turn_clock=20))
    assert game.wait(100).says("Hand over to Ann")
    assert game.type("⏎").flip(3).says("T₃")
    assert game.wait(20).says("Hand over to Bob") and not game.says("T₃")


def test_a_bot_takes_its_turn_and_hands_back():
    game = Driver().play("Ann", order="TEA", bots=[5], turns=True).type("⏎").wait(20)
    assert game.racks[1] and game.says("Ann's turn") and game.says("Since your last turn")


def test_a_word_finished_just_too_late_does_not_start_the_next_turn():
    game = Driver().play(order="TEA", turns=True, terms=Terms(turn_clock=20)).type("⏎").flip(3)
    game.wait(game.view.turn_clock - 0.2).type("tea⏎")
    assert game.says("Hand over to Bob")
    assert game.wait(2).type("⏎").says("T₃")


def test_taking_turns_offers_only_the_keys_that_would_work():
    game = Driver().play("Ann", order="QZX", bots=[1], turns=True)
    assert game.flip(2).says("Space flip Enter pass")
    assert "Space flip" not in game.flip().screen and game.says("Enter pass")
    footer = game.type("⏎").screen.splitlines()[-1]
    assert "flip" not in footer and "pass" not in footer


def test_someone_who_comes_back_may_take_the_key_of_someone_who_has_left():
    game = Driver().play("Ann,Bob,Cy").force(Leave(0), Leave(2), Join(Player("a", "Ann", "0")))
    assert [claim.seat for claim in game.type("0").view.floor] == [0]


def test_a_slow_typist_is_offered_more_time_and_is_no_junior():
    game = Driver().play(order="READ").flip(4).type("1re").wait(6)
    assert game.says("more time")
    handicap = game.press("ctrl+n").session.players[0].handicap
    assert handicap.extra_time > 0 and not handicap.junior
    assert not game.says("^N more time")


def test_no_sit_out_or_shield_is_left_on_show_once_the_game_is_over():
    players = [Player("a", "Ann", "1", handicap=Handicap(junior=True)), Player("b", "Bob", "0", 1)]
    game = Driver().play(order="CAT", bag_size=3, players=players).flip(3)
    ann, bob = game.type("1cat⏎").wait(2).type("0zzz⏎").wait(1).view.seats
    assert ann.safe and bob.out
    ann, bob = game.press("ctrl+e", "ctrl+e").view.seats
    assert game.session.table.over and not (ann.safe or bob.out)
