from swipe_tui.play.commands import Join, Ready
from swipe_tui.play.wipe.commands import Accept, Give, Pick
from swipe_tui.seats.player import Player
from swipe_tui.ui.wipe.recap import RecapPage
from swipe_tui.ui.wipe.secrets import DealPage
from swipe_tui.ui.wipe.table import TablePage
from tests.ui.wipe.test_secrets import plain_party


def test_the_deal_passes_over_seats_with_phones():
    party = plain_party().sit(3, hidden=True).connect(0, 2).type("1")
    assert isinstance(party.page, DealPage) and not party.says("HARD")
    key = party.view.players[1].key
    assert party.type(key).says("COLD")
    assert isinstance(party.type(key).wait(0.1).page, TablePage)


def test_phones_alone_win_a_game_and_start_the_next():
    party = plain_party().sit(hands=("WET",)).connect(0)
    for card in party.view.cards:
        party.send(0, Pick(card))
    assert not party.says("WET") and not party.says("✓")
    assert party.send(0, Give()).says("WET")
    assert isinstance(party.send(0, Accept()).page, RecapPage)
    party.send(0, Ready()).send(1, Ready()).wait(3)
    assert isinstance(party.page, TablePage) and not party.view.begun


def test_a_joiner_has_a_key():
    party = plain_party().sit().send(None, Join(Player("zed", "Zed")))
    party.type(f"{party.view.players[2].key}a⏎")
    assert party.view.wipes[0].giver == 2
