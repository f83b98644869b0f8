import pytest

from swipe_tui.storage.journal import saved_games
from swipe_tui.storage.roster import roster
from swipe_tui.swipe.refusals import Reason
from swipe_tui.ui.swipe.lobby import SwipeLobby
from swipe_tui.ui.swipe.table import TablePage
from tests.driver import Driver
from tests.phones.handset import Phone, let_phones_in
from tests.scenes import follow

EIGHT = "".join(f"{name}⏎⏎" for name in "ABCDEFGH")


def teach(keys):
    return Driver().type(keys).press("ctrl+l")


@pytest.mark.parametrize(
    ("keys", "mode", "spoken"),
    [
        ("pAnn⏎1Bob⏎0", "race", False),
        (f"p{EIGHT}", "race", True),
        ("tAnn⏎Bob⏎Cy⏎", "turns", False),
        ("tAnn⏎", "turns", False),
        ("b⏎Ann⏎", "alone", False),
    ],
)
def test_everyone_makes_a_word_and_swipes_one_and_a_plural_is_refused(keys, mode, spoken):
    game = teach(keys)
    assert (game.view.mode, game.view.spoken) == (mode, spoken)
    table = follow(game.wait(90)).session.table
    people = [seat for seat, player in enumerate(table.setup.players) if not player.bot]
    swiped = [word for word in table.words if word.parents]
    assert [word.maker for word in swiped] == people
    assert all(word.parents[0].maker != word.maker for word in swiped)
    assert {form.maker for w in table.words for form in w.lineage()[:1]} >= set(people)
    assert table.appeal.ruling.reason is Reason.SAME_MEANING


def test_it_leaves_no_trace_and_enter_then_starts_the_real_game_with_its_handicaps():
    game = follow(Driver().type("pAnn⏎1Kid⏎0").press("ctrl+k", "ctrl+l"))
    store = game.resources.store
    assert game.type("⏎").session.task.kind == "done"
    assert (saved_games(store, "swipe"), roster(store)) == ([], [])
    assert type(game.wait(1).type("⏎").page) is TablePage
    assert game.view.table.words == [] and game.view.seats[1].player.handicap.junior


def test_a_wrong_key_or_word_costs_nothing():
    game = teach("pAnn⏎1Bob⏎0").type(" ")
    task = game.session.task
    assert game.type("0").view.floor == ()
    game.type("1act⏎1zzz⏎1⏎ ").press("ctrl+z", "ctrl+t").type("1").wait(70)
    assert game.session.task == task and game.view.table.pool == "CAT"
    assert game.type("1cat⏎").session.task.seat == 1


def test_it_is_offered_once_and_only_for_a_new_name():
    game = Driver().type("pAnn⏎1Bob⏎0")
    assert game.page.offer()
    assert isinstance(game.press("ctrl+l").type("⎋").page, SwipeLobby) and not game.page.offer()
    game.type("⏎").window.quit()
    game = Driver().type("pAnn⏎1")
    assert not game.page.offer() and game.type("Cy⏎5").page.offer()


def test_a_phone_is_told_its_task_and_does_it():
    game = Driver().type("pAnn⏎1Bob⏎0")
    let_phones_in(game.window)
    phone = Phone(game.window, "", lambda: game.now)
    phone.tap("claim", "Bob")
    game.press("ctrl+l").type(" 1cat⏎").wait(1)
    assert phone.screen["detail"] == game.view.coaching.task
    phone.tap("buzz")
    phone.type("OWL")
    assert [word.text for word in game.wait(1).view.table.words] == ["CAT", "OWL"]
