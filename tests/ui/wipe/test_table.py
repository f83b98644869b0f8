from itertools import pairwise
from math import inf
from random import Random

import pytest

from swipe_tui.seats.keymap import KeyMap, actions_on
from swipe_tui.ui.kit.lettering import block_rows
from swipe_tui.ui.kit.themes import Theme
from swipe_tui.ui.wipe.recap import RecapPage
from swipe_tui.wipe.setup import label
from swipe_tui.words.decks import table_cards
from tests.ui.wipe.party import Party

LONGEST = tuple(sorted(table_cards(), key=len, reverse=True))


def test_a_whole_game_won():
    party = Party().sit()
    assert party.says("Enter starts the clock") and party.window.wake_at == inf
    party.type("⏎").wait(20).type("1abc⏎", gap=0)
    assert party.table.wipes[0].clue == ("HARD", "MOUNTAIN", "BAND", "STATUE")
    party.wait(5).type(" ").press("ctrl+w").type("rock⏎")
    assert party.says("used: ROCK") and party.says("5 cards left")
    party.type("0de⏎").wait(31)
    assert party.says("Time is up. Bob, say the word. CASTLE joins the table.")
    party.type("0adefgh⏎ ⏎⏎")
    assert isinstance(party.page, RecapPage), "keys still being hammered must not start a rematch"
    assert party.says("You cleared 9 cards in 0:59") and party.says("0:59 ★ this game")
    assert party.says("✓ Ann HARD + MOUNTAIN, BAND, STATUE → ROCK")
    party.wait(2).type("⏎⏎1abcdefgh⏎ ")
    assert party.says("A new best!") and party.says("2 of 2 won tonight")
    assert party.wait(3).window.wake_at == inf


def test_a_whole_game_lost():
    party = Party().sit(typed=True).type("⏎").wait(285).type("1ab⏎rock⏎")
    party.wait(15)
    assert party.says("Time! Had it just been guessed?") and not party.says("ROCK")
    party.wait(2)
    assert party.says("The clock ran out with 8 cards left") and party.says("No win yet")
    assert party.says("✗ Ann HARD + MOUNTAIN, BAND → ROCK")


def test_a_win_can_be_taken_back():
    party = Party().sit().type("1abcdefgh⏎ ").wait(60).press("ctrl+z")
    assert party.says("Ann's wipe is running again")
    assert party.table.elapsed(party.state.now) < 2


def test_the_giver_taps_reorders_and_hints():
    party = Party().sit().type("1abc⏎c↑1d").press("ctrl+t")
    (wipe,) = party.table.wipes
    assert (wipe.cards[0], wipe.taps) == ("STATUE", ("STATUE", "HARD"))
    assert party.says("It is a THING")
    assert party.press("ctrl+e").says("A wipe has one hint")


@pytest.mark.parametrize(("still", "changes"), [(False, 5), (True, 1)])
def test_a_tapped_card_pulses_unless_motion_is_reduced(still, changes):
    party = Party()
    party.resources.change("reduced_motion", still)
    party.sit().type("1ab⏎").type("a", gap=0.1)
    lit = []
    for _ in range(7):
        spans = (span for row in party.window.frame().rows for span in row)
        lit.append(any("lit" in ink and text == "MOUNTAIN" for _, text, ink in spans))
        party.wait(0.2)
    assert sum(a != b for a, b in pairwise(lit)) == changes


def test_one_giver_chooses_at_a_time_and_a_held_key_counts_once():
    party = Party().sit().type("a")
    assert party.says("Press your own key first")
    party.type("1").type("aaaa", gap=0.04).type("b⌫0")
    assert party.says("One at a time: Ann is choosing")
    assert party.view.choice.cards == ("MOUNTAIN",)
    party.wait(7).type("0c⏎")
    assert party.table.wipes[0].clue == ("COLD", "STATUE")


def test_swapping_a_hand_card():
    party = Party().sit().press("ctrl+n")
    assert party.says("Press your own key first")
    party.type("0").press("ctrl+n")
    assert party.says("Bob swaps their Hand Card. CASTLE joins") and not party.says("COLD")
    assert party.press("ctrl+z").says("COLD")


def test_two_lanes_have_their_own_keys_and_timers():
    party = Party().sit(6).type("1ab⏎").wait(10).type("3cd⏎ac").press("ctrl+y", "ctrl+t")
    left, right = party.table.wipes
    assert (left.taps, left.hint) == (("MOUNTAIN",), "thing")
    assert (right.taps, right.hint) == (("STATUE",), "being")
    assert party.type(" ").says("Which one?")
    assert party.type("5e⏎").says("Both timers are running")
    party.type("→⏎")
    assert [wipe.giver for wipe in party.table.wipes] == [0, 2]
    party.wait(20)
    assert [(wipe.giver, guessed) for wipe, guessed, _ in party.table.past] == [
        (1, True),
        (0, False),
    ]


def test_pausing_hides_the_cards_and_stops_both_clocks():
    party = Party().sit().type("1a⏎").press("ctrl+p").wait(1000)
    assert not party.says("MOUNTAIN")
    party.type("⏎?").wait(1000)
    assert party.says("It has been guessed")
    party.type("⎋")
    assert party.table.wipes and party.state.now < 2


@pytest.mark.parametrize("size", [(72, 20), (80, 24), (120, 40), (200, 55)])
@pytest.mark.parametrize(("players", "cards"), [(2, 8), (8, 16), (1, 20), (8, 32)])
def test_every_card_and_hand_is_in_view(size, players, cards):
    party = Party(*size)
    party.resources.change("ascii", True)
    party.sit(players, LONGEST, cards=min(cards, 20))
    for _ in range(cards - 20):
        party.press("1", "ctrl+n")
    held = [card for hand in party.table.hands for card in hand]
    assert len(party.table.cards) == cards
    for word in (*party.table.cards, *held, "BEING", "PLACE", "THING"):
        assert party.says(word), party.screen


def test_cards_past_the_alphabet_can_be_chosen_and_those_past_the_screen_are_counted():
    party = Party().sit(cards=20)
    for _ in range(70):
        party.press("1", "ctrl+n")
    assert party.says("more") and party.says("ZZA")
    party.type("1zb" + "zzc" + "a⏎", gap=0)
    chosen = [party.table.label_of(card) for card in party.table.wipes[0].cards]
    assert chosen == [label(26), label(52), "A"]


@pytest.mark.parametrize("seed", range(6))
def test_random_keys_break_nothing(seed):
    chance, plain = Random(seed), Theme("light", colour=False, ascii_only=True)
    party = Party().sit([1, 2, 6][seed % 3], typed=seed > 2, hidden=seed % 2 == 1, minutes=2)
    keys = [*"1130-abcdefz", *["enter"] * 4, "space", "tab", "backspace", "up", "down", "left"]
    keys += [*(f"ctrl+{letter}" for letter in "nxkeygzw"), "right"]
    for step in range(400):
        party.press(chance.choice(keys), gap=chance.choice([0, 0.2, 0.2, 3]))
        if step % 8 == 0:
            party.resize(chance.randint(70, 130), chance.randint(19, 45))
            rows = [plain.segments(row, party.window.width) for row in party.window.frame().rows]
            assert all(part.text.isascii() for row in rows for part in row)


def test_confetti_falls_on_a_guessed_wipe_but_not_on_a_failed_one():
    party = Party().sit(minutes=0).type("1abc⏎ ")
    first = party.screen
    assert "✦" in first and party.wait(0.5).screen != first
    assert "✦" not in party.wait(2).screen
    assert "✦" not in party.type("1d⏎").press("ctrl+x").screen


def test_a_wrapped_line_of_the_recap_stays_together():
    rows = Party().sit().type("1abc⏎ 0defgh⏎ ").wait(3).screen.splitlines()
    (wrapped,) = (number for number, row in enumerate(rows) if "COLD + APPLE" in row)
    assert "1s" in rows[wrapped + 1]


def lettered(screen, word):
    looks = (block_rows(word, 1, low, narrow) for low in (False, True) for narrow in (False, True))
    return any(all(row.strip() in screen for row in rows) for rows in looks)


@pytest.mark.parametrize(
    ("size", "players", "cards"),
    [((120, 40), 3, 12), ((200, 50), 2, 10), ((200, 50), 8, 16), ((200, 55), 6, 20)],
)
def test_a_large_screen_shows_every_card_in_block_letters(size, players, cards):
    short = tuple(card for card in table_cards() if len(card) < 6)
    party = Party(*size).sit(players, short, cards=cards)
    screen, held = party.screen, [hand[0] for hand in party.view.hands]
    assert [word for word in party.view.cards + held if not lettered(screen, word)] == []


def test_a_large_screen_shows_the_hint_in_block_letters():
    assert lettered(Party(200, 55).sit().type("1a⏎").press("ctrl+t").screen, "THING")


def test_every_action_is_in_the_menu_of_some_game():
    games = [Party().sit(1), Party().sit(6, hidden=True).type("⎋"), Party().sit().type("1a⏎ ")]
    listed = {action.name for game in games for action in game.window.actions(game.page)}
    assert listed >= set(actions_on("wipe"))


def test_actions_follow_their_keys_and_work_from_the_menu():
    party = Party()
    party.resources.keys = KeyMap({"guessed": "f5", "place": "f6"})
    party.sit().type("1a⏎ ").press("ctrl+r")
    assert party.view.wipes[0].hint is None and party.says("F6 place") and party.says("F5 when")
    assert party.press("f6").view.wipes[0].hint == "place"
    assert party.press("f2", "enter").view.past[0].guessed
