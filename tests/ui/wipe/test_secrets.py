from tests.ui.wipe.party import Party


def plain_party():
    """With no block letters, in which a word could be on the screen without being found."""
    party = Party()
    party.resources.change("ascii", True)
    return party


def never_shows(party, word, keys):
    for key in keys:
        party.type(key) if len(key) == 1 else party.press(key)
        assert not party.says(word), party.screen


def test_a_secret_is_masked_at_one_width_with_the_cards_covered_and_the_clock_stopped():
    party = plain_party().sit(typed=True).type("⏎1ab⏎r")
    short, stood = party.screen, party.state.now
    assert party.type("ockabilly").wait(100).screen == short
    assert not party.says("MOUNTAIN") and party.state.now == stood
    party.type("⎋")
    assert party.view.choice.cards == ("MOUNTAIN", "BAND")


def test_a_secret_shows_only_when_its_wipe_has_ended():
    party = plain_party().sit(typed=True)
    keys = [*"1ab⏎granite⏎stone⏎→↓↑", "ctrl+t", *"?⎋", "ctrl+p", *"⏎", "ctrl+q", "n", "ctrl+z"]
    never_shows(party, "GRANITE", [*keys, *"1ab⏎granite⏎"])
    assert party.press("ctrl+x").says("Ann's word was GRANITE")
    never_shows(party, "GRANITE", ["ctrl+z"])


def test_a_wrong_or_doubtful_secret_is_not_repeated():
    party = plain_party().sit(typed=True)
    party.type("1a⏎")
    never_shows(party, "RIVER", "rivers⏎")
    assert party.says("That word is on a card in play")
    never_shows(party, "QUICKLY", "quickly⏎")
    assert party.says("does not know that as a noun")
    never_shows(party, "NARNIA", "Narnia⏎⏎")
    assert party.table.wipes[0].secret == "NARNIA"


def test_spelling_and_plurals_do_not_matter_and_a_near_miss_asks_the_giver():
    party = plain_party().sit(typed=True).type("1a⏎colour⏎COLORS⏎")
    assert party.says("Ann wipes MOUNTAIN with COLOUR")
    party.type("0b⏎guitar⏎⇥ drum ⏎")
    assert party.table.wipes and party.says("DRUM")
    assert party.type("gitar⏎").says("Bob: will GITAR do? Tab accepts it")
    assert party.type("⇥").says("Bob wipes BAND with GUITAR")


def test_a_hyphen_in_a_guess_is_not_a_seat_key():
    party = plain_party().sit(8, typed=True).type("1a⏎u.f.o.⏎⏎u.f.o⏎")
    assert party.table.past[0].guessed and party.view.choice is None


def test_a_stray_seat_key_gives_the_letters_back():
    party = plain_party().sit(6, typed=True).type("1a⏎rock⏎3").wait(7).type("rock⏎")
    assert party.table.past[0].guessed


def test_the_look_away_deal_shows_each_card_only_on_its_owners_key():
    party = plain_party().sit(hidden=True)
    never_shows(party, "HARD", "0⏎ ")
    assert party.type("1").says("HARD")
    assert not party.wait(3).says("HARD") and party.says("Everyone but Bob")
    assert party.type("0").says("COLD")
    never_shows(party, "COLD", "0")
    assert party.says("Enter starts the clock")


def test_a_hidden_card_shows_only_in_a_peek_or_its_wipe():
    party = plain_party().sit(hidden=True)
    never_shows(party, "COLD", "⎋⏎0a")
    assert party.type("⇥").says("COLD")
    assert not party.wait(2).says("COLD")
    party.type("⇥")
    never_shows(party, "COLD", ["ctrl+p", "enter", "ctrl+n", "ctrl+z"])
    assert party.type("0b⏎").says("COLD")
    never_shows(party, "SWEET", [" ", "ctrl+w", "⎋", "ctrl+z", "ctrl+x"])
