import re
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest

from swipe_tui.play.door import Command
from swipe_tui.play.wipe.night import take_up
from swipe_tui.play.wipe.secret import USE_IT
from swipe_tui.play.wipe.view import View
from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import latest_unfinished
from swipe_tui.storage.roster import remember, rename
from tests.play.wipe.sitting import Sitting
from tests.wipe.games import TABLE

ZED = Player("zed", "Zed", key="1")


def whole_game():
    game = Sitting()
    assert not game.give(0, *TABLE[:3]) and not game.key(0, "hint", "thing")
    game.wait(5)
    assert not game.key(0, "guessed") and not game.key(None, "note", "rock")
    assert not game.give(1, *TABLE[3:]) and not game.key(1, "guessed")
    assert game.view(None).results.won and not game.key(None, "undo")
    assert game.view(None).results is None and game.view(None).wipes[0].giver == 1
    game.wait(4)
    game.key(1, "guessed")
    view = game.view(None)
    assert view.used == ["ROCK"] and view.results.tonight == (1, 1)
    assert [(best.seconds, best.this_game) for best in view.results.best] == [(9, True)]


def test_a_whole_game_through_commands_with_no_screen_loaded():
    code = f"import sys; from {__name__} import whole_game; whole_game(); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[3], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "swipe_tui.play.wipe.session" in done.stdout and "swipe_tui.ui" not in done.stdout


def test_phones_choose_at_once_and_two_wipes_run():
    game = Sitting(6, phones=range(5), typed=True)
    for seat, card in ((0, "BAND"), (1, "BAND"), (1, "APPLE"), (2, "RIVER")):
        assert not game.phone(seat, "pick", card)
    assert not game.key(5, "pick", "PIANO") and game.view(None).choice.cards == ("PIANO",)
    assert not game.phone(1, "give") and not game.give(0, secret="guitar")
    assert (game.view(1).choice.cards, game.view(1).question) == (("APPLE",), None)
    assert not game.give(1, secret="cider") and game.give(2)
    assert game.phone(0, "guess", "guitars") and not game.phone(0, "guess", "cider")
    assert game.phone(0, "accept") and not game.phone(3, "guess", "gitar")
    assert game.phone(3, "accept") and not game.phone(0, "accept")
    assert game.view(None).used == ["CIDER", "GUITAR"]


def test_a_phones_secret_is_confirmed_while_the_clock_runs():
    game = Sitting(phones=[0], typed=True)
    game.phone(0, "begin")
    assert game.give(0, "BAND", secret="Narnia") and game.view(0).question.kind == "doubt"
    game.wait(10)
    assert (game.view(None).question, game.view(None).left) == (None, 290)
    assert game.key(None, "answer", USE_IT.id) and game.key(0, "answer", USE_IT.id)
    assert not game.phone(0, "answer", USE_IT.id) and game.view(0).wipes[0].secret == "NARNIA"


def test_a_refusal_does_not_give_away_a_card_on_another_phone():
    game = Sitting(phones=[1], typed=True)
    assert not game.give(0, "BAND", secret="cold")
    game.key(None, "close")
    session, _ = take_up(game.resources, latest_unfinished(game.resources.store))
    assert session.view(0).wipes[0].secret == "COLD"


def test_a_seat_acts_neither_for_another_nor_for_the_room():
    game = Sitting(3, phones=[0, 1])
    game.give(0, "BAND", "APPLE")
    game.key(2, "pick", "RIVER")
    before = game.view(None)
    for action in ("guessed", "give_up", "hint", "tap", "to_front", "back", "peek", "disconnect"):
        assert all(game.phone(1, action, value) for value in ("APPLE", "thing", "0")), action
    for action in game.session.available(None).keys() - {"begin"}:
        assert all(game.phone(seat, action) for seat in (1, None, -1, 9)), action
    assert game.view(None) == before


def test_a_seat_whose_phone_has_gone_plays_and_peeks_by_its_key():
    game = Sitting(phones=[0])
    game.phone(0, "pick", "BAND")
    assert game.key(0, "choose") and game.key(0, "peek")
    game.key(0, "disconnect")
    assert (game.view(None).hands, game.view(None).choice) == ((("",), ("COLD",)), None)
    assert not game.key(0, "peek") and game.view(None).choice.clue == ("HARD", "BAND")
    assert game.view(1).hands[0] == ("",) and not game.key(0, "give")


def test_a_late_stamp_does_not_wind_the_clock_back():
    game = Sitting(phones=[0])
    game.give(0, "BAND")
    game.wait(10)
    game.session.handle(Command(0, "guessed", game.now - 5, phone=True))
    assert game.view(None).past[0].took == 10


def test_the_next_game_waits_for_everyone_or_the_room():
    game = Sitting(phones=[0, 1])
    assert game.phone(0, "ready") and not game.give(0, *TABLE)
    game.phone(0, "guessed")
    assert not game.phone(0, "ready") and not game.view(None).results.again
    assert not game.phone(1, "ready") and game.view(None).results.again


def test_a_joiner_outlasts_an_undo_a_restart_and_a_new_name():
    game = Sitting(5)
    game.give(0, "BAND")
    game.key(0, "guessed")
    assert not game.key(None, "join", ZED) and game.key(None, "join", Player("z", " zed"))
    joined = game.view(None)
    assert joined.lanes == 2 and len({player.key for player in joined.players}) == 6
    assert not game.key(None, "undo") and game.view(None).hands[5] == joined.hands[5]
    assert not game.give(5, "APPLE") and not game.key(None, "close")
    remember(game.resources.store, [ZED])
    rename(game.resources.store, ZED, "Zoe")
    session, _ = take_up(game.resources, latest_unfinished(game.resources.store))
    assert session.view(None).wipes == game.view(None).wipes and session.players[5].name == "Zoe"


@pytest.mark.parametrize(
    ("players", "joiner"),
    [(1, ZED), (8, ZED), (2, "Zed"), (2, Player("b", "Bot", bot=1)), (2, Player("e", "\x1b"))],
)
def test_who_cannot_join(players, joiner):
    game = Sitting(players)
    seated = game.session.players
    assert game.key(None, "join", joiner) and game.session.players == seated


@pytest.mark.parametrize("seed", range(12))
def test_no_view_leaks_and_handle_obeys_available(seed):
    chance, secrets = Random(seed), ["ZEBRAFISH", "QUUXLE", "NARNIA", "TROMBONIST", "ISTHMUS"]
    game = Sitting([1, 2, 6][seed % 3], typed=seed % 4 > 0, hidden=seed % 2 == 1, minutes=3)
    state, private = game.session._state, set()
    for step in range(200):
        table = state.table
        seat = chance.choice([None, *state.people * 2])
        actions = game.session.available(seat)
        likely = [name for name, why_not in actions.items() if not why_not] * 3
        action = chance.choice([*actions, *likely, "connect", "disconnect", "nonsense"])
        if action in ("close", "abandon", "guess", "note", "pause"):
            action = "tick"
        values = {"pick": table.cards, "answer": secrets, "join": [Player(str(step), str(step))]}
        value = chance.choice([*values.get(action, ["thing"]) * 4, None, 7, "", "x" * 999])
        phone = seat in state.phones and "connect" not in action
        refused = game.session.handle(Command(seat, action, game.now, value, phone))
        assert refused or not actions.get(action, "connect" not in action)
        private |= state.phones
        game.wait(chance.choice([0, 0, 0.5, 3]))

        table = state.table
        told = {card for wipe, _, _ in table.past for card in (*wipe.clue, wipe.secret)}
        told |= {card for wipe in table.wipes for card in (*wipe.clue, *wipe.misses)}
        told |= {*table.cards, *re.findall("[A-Z]+", " ".join(w.links for w, _, _ in table.past))}
        for viewer in (None, *state.people, 99):
            view = game.view(viewer)
            wire = msgspec.json.encode(view)
            assert msgspec.json.decode(wire, type=View) == view
            own = view.choice.giver if view.peeking else viewer
            hidden = {*table.table_deck.pile, *table.hand_deck.pile}
            hidden |= {wipe.secret for wipe in table.wipes if wipe.giver != viewer}
            hidden |= {each.doubted for each in state.choices.values()}
            hidden -= {wipe.secret for wipe in table.wipes if wipe.giver == viewer}
            for owner, hand in enumerate(table.hands):
                alone = state.teammate and owner == 0
                down = owner in state.phones if alone else state.rules.hidden or owner in private
                hidden |= set(hand) if down and owner != own else set()
            assert not (hidden - told) & set(re.findall("[A-Z]{2,}", wire.decode()))
            assert not view.choice or viewer == view.choice.giver or viewer is None
            assert viewer is not None or not view.choice or view.choice.giver not in state.phones
