import re
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest

from swipe_tui.play.commands import (
    SCREEN,
    WATCHER,
    Abandon,
    Answer,
    Back,
    Gather,
    Join,
    Pause,
    Ready,
    Start,
    Undo,
    Viewer,
)
from swipe_tui.play.refusals import Why
from swipe_tui.play.wipe.commands import (
    Accept,
    Begin,
    Choose,
    Give,
    GiveUp,
    Guess,
    Hint,
    Hold,
    Note,
    Peek,
    Pick,
    Tap,
    ToFront,
)
from swipe_tui.play.wipe.secret import USE_IT
from swipe_tui.seats.player import Player
from swipe_tui.storage.roster import remember, rename
from tests.play.wipe.sitting import Sitting, connect
from tests.wipe.games import TABLE

ZED = Player("zed", "Zed", key="1")


def whole_game():
    game = Sitting()
    assert not game.give(0, *TABLE[:3]) and not game.key(0, Hint("thing"))
    game.wait(5)
    assert not game.key(0, Accept()) and not game.key(None, Note("rock"))
    assert not game.give(1, *TABLE[3:]) and not game.key(1, Accept())
    assert game.view(None).results.won and not game.key(None, Undo())
    assert game.view(None).results is None and game.view(None).wipes[0].giver == 1
    game.wait(4)
    game.key(1, Accept())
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
        assert not game.phone(seat, Pick(card))
    assert not game.key(5, Pick("PIANO")) and game.view(None).choice.cards == ("PIANO",)
    assert not game.phone(1, Give()) and not game.give(0, secret="guitar")
    assert (game.view(1).choice.cards, game.view(1).question) == (("APPLE",), None)
    assert not game.give(1, secret="cider") and game.give(2)
    assert game.phone(0, Guess("guitars")) and not game.phone(0, Guess("cider"))
    assert game.phone(0, Accept()) and not game.phone(3, Guess("gitar"))
    assert game.phone(3, Accept()) and not game.phone(0, Accept())
    assert game.view(None).used == ["CIDER", "GUITAR"]


def test_a_phones_secret_is_confirmed_while_the_clock_runs():
    game = Sitting(phones=[0], typed=True)
    game.phone(0, Begin())
    assert game.give(0, "BAND", secret="Narnia") and game.view(0).question.kind == "doubt"
    game.wait(10)
    assert (game.view(None).question, game.view(None).left) == (None, 290)
    assert game.key(None, Answer(USE_IT.id)) and game.key(0, Answer(USE_IT.id))
    assert not game.phone(0, Answer(USE_IT.id)) and game.view(0).wipes[0].secret == "NARNIA"


def test_a_refusal_does_not_give_away_a_card_on_another_phone():
    game = Sitting(phones=[1], typed=True)
    assert not game.give(0, "BAND", secret="cold")
    assert game.come_back().view(0).wipes[0].secret == "COLD"


def test_a_seat_acts_neither_for_another_nor_for_the_room():
    game = Sitting(3, phones=[0, 1])
    game.give(0, "BAND", "APPLE")
    game.key(2, Pick("RIVER"))
    before = game.view(None)
    givers = Accept(), GiveUp(), Hint("thing"), Tap("APPLE"), ToFront("APPLE"), Back(), Peek()
    for command in givers:
        assert game.phone(1, command), command
    for command in (Undo(), Pause(), Abandon(), Join(ZED), Note("rock"), Back()):
        assert all(game.phone(seat, command) for seat in (1, None, -1, 9)), command
    assert game.view(None) == before


def test_a_seat_whose_phone_has_gone_plays_and_peeks_by_its_key():
    game = Sitting(phones=[0])
    game.phone(0, Pick("BAND"))
    assert game.key(0, Choose()) and game.key(0, Peek())
    connect(game.evening)
    assert (game.view(None).hands, game.view(None).choice) == ((("",), ("COLD",)), None)
    assert not game.key(0, Peek()) and game.view(None).choice.clue == ("HARD", "BAND")
    assert game.view(1).hands[0] == ("",) and not game.key(0, Give())


def test_a_late_stamp_does_not_wind_the_clock_back():
    game = Sitting(phones=[0])
    game.give(0, "BAND")
    game.wait(10)
    game.evening.handle(Viewer(0, browser=True), Accept(), game.now - 5)
    assert game.view(None).past[0].took == 10


def test_the_next_game_waits_for_everyone():
    game = Sitting(phones=[0, 1])
    assert game.phone(0, Ready()) and not game.give(0, *TABLE)
    game.phone(0, Accept())
    assert not game.phone(0, Ready()) and game.evening.view(SCREEN).prompt.awaited == (1,)
    assert not game.phone(1, Ready()) and game.evening.stage == "game"


def test_a_joiner_outlasts_an_undo_a_restart_and_a_new_name():
    game = Sitting(5)
    game.give(0, "BAND")
    game.key(0, Accept())
    assert not game.key(None, Join(ZED)) and game.key(None, Join(Player("z", " zed")))
    joined = game.view(None)
    assert joined.lanes == 2 and len({player.key for player in joined.players}) == 6
    assert not game.key(None, Undo()) and game.view(None).hands[5] == joined.hands[5]
    assert not game.give(5, "APPLE")
    wipes = game.view(None).wipes
    remember(game.resources.store, [ZED])
    rename(game.resources.store, ZED, "Zoe")
    view = game.come_back().view(None)
    assert view.wipes == wipes and view.players[5].name == "Zoe"


@pytest.mark.parametrize(
    ("players", "joiner"),
    [(1, ZED), (8, ZED), (2, Player("b", "Bot", bot=1)), (2, Player("e", "\x1b"))],
)
def test_who_cannot_join(players, joiner):
    game = Sitting(players)
    seated = game.evening.players
    assert game.key(None, Join(joiner)) and game.evening.players == seated


def test_a_pause_hides_the_table_from_everyone():
    game = Sitting(phones=[0])
    game.give(0, "BAND")
    game.key(None, Pause())
    for viewer in (SCREEN, WATCHER, Viewer(0, browser=True)):
        assert "BAND" not in repr(game.evening.view(viewer))
    assert game.phone(0, Accept()).reason is Why.PAUSED


@pytest.mark.parametrize("seed", range(12))
def test_no_view_leaks_and_what_is_not_allowed_is_refused(seed):
    chance, secrets = Random(seed), ["ZEBRAFISH", "QUUXLE", "NARNIA", "TROMBONIST", "ISTHMUS"]
    game = Sitting([1, 2, 6][seed % 3], typed=seed % 4 > 0, hidden=seed % 2 == 1, minutes=3)
    evening, state, private = game.evening, game.evening.session._state, set()
    for step in range(200):
        seat = chance.choice([None, *state.people * 2])
        sender = Viewer(seat, browser=seat in state.phones)
        prompt = evening.view(sender).prompt
        kinds = [k for k in prompt.permissions if k not in (Abandon, Pause, Start, Gather, Ready)]
        kind = chance.choice([*kinds, *list(filter(prompt.allows, kinds)) * 3])
        cards = [*state.table.cards, *state.table.hands[seat or 0], "", "x" * 999]
        values = dict.fromkeys((Pick, Hold, Tap, ToFront), cards)
        values |= {Answer: secrets, Hint: ["thing"], Guess: ["q"], Note: [""]}
        values[Join] = [Player(str(step), str(step))]
        command = kind(chance.choice(values[kind])) if kind in values else kind()
        assert evening.handle(sender, command, game.now) or prompt.allows(kind)
        if chance.random() < 0.1:
            connect(evening, *state.phones ^ {chance.choice(state.people)})
        private |= state.phones
        game.wait(chance.choice([0, 0, 0.5, 3]))

        table = state.table
        told = {card for wipe, _, _ in table.past for card in (*wipe.clue, wipe.secret)}
        told |= {card for wipe in table.wipes for card in (*wipe.clue, *wipe.misses)}
        told |= {*table.cards, *re.findall("[A-Z]+", " ".join(w.links for w, _, _ in table.past))}
        for viewer in (None, *state.people, 99):
            whole = evening.view(Viewer(viewer, browser=viewer in state.phones))
            view, prompt = whole.game, whole.prompt
            wire = msgspec.json.encode([view, prompt.headline, prompt.detail, prompt.id])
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
