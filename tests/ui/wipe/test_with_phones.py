from swipe_tui.seats.player import Player
from swipe_tui.ui.wipe.deal import DealPage
from swipe_tui.ui.wipe.recap import RecapPage
from swipe_tui.ui.wipe.table import TablePage
from tests.ui.wipe.test_secrets import plain_party


def test_the_deal_passes_over_seats_with_phones():
    party = plain_party().sit(3, hidden=True).send(0, "connect", phone=False)
    party.send(2, "connect", phone=False).type("1")
    assert isinstance(party.page, DealPage) and not party.says("HARD")
    key = party.session.players[1].key
    assert party.type(key).says("COLD")
    assert isinstance(party.type(key).wait(0.1).page, TablePage)


def test_phones_alone_win_a_game_and_start_the_next():
    party = plain_party().sit(hands=("WET",)).send(0, "connect", phone=False)
    for card in party.view.cards:
        party.send(0, "pick", card)
    assert not party.says("WET") and not party.says("✓")
    assert party.send(0, "give").says("WET")
    assert isinstance(party.send(0, "guessed").page, RecapPage)
    party.send(0, "ready").send(1, "ready").wait(3)
    assert isinstance(party.page, TablePage) and not party.view.begun


def test_a_joiner_has_a_key():
    party = plain_party().sit().send(None, "join", Player("zed", "Zed"))
    party.type(f"{party.session.players[2].key}a⏎")
    assert party.view.wipes[0].giver == 2
