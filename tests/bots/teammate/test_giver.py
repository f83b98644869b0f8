import random
from pathlib import Path

import pytest

from swipe_tui.bots.teammate import SOLO_HAND, guesses, kind_of, plan_wipe
from swipe_tui.words.decks import hand_cards, table_cards
from swipe_tui.words.meaning import share_root
from swipe_tui.words.word_table import read_words

LISTS = Path(__file__).parents[3] / "data" / "build" / "teammate_lists"
TABLE = ["MOUNTAIN", "SPOON", "BAND", "STATUE"]


def deals(hand_size, table_size, count):
    deck = random.Random(0)
    for _ in range(count):
        yield deck.sample(hand_cards(), hand_size), deck.sample(table_cards(), table_size)


def written(name):
    lines = (LISTS / name).read_text().upper().splitlines()[1:]
    return {word: others.split() for word, others in (line.split(":") for line in lines)}


def test_every_card_has_a_full_list():
    lists = written("associations.txt")
    assert set(lists) == {*table_cards(), *hand_cards()}
    assert min(len(set(nouns)) for nouns in lists.values()) >= 35


def test_the_rulebooks_example_is_given():
    plan = plan_wipe(["HARD"], TABLE)
    assert (plan.secret, plan.hand_card, plan.hint) == ("ROCK", "HARD", "thing")
    assert set(plan.cards) == {"MOUNTAIN", "BAND", "STATUE"}
    assert plan.cards[-1] == "STATUE"
    assert all(word in plan.links for word in ("ROCK", "HARD", *plan.cards))


@pytest.mark.parametrize(
    "barred", [{"used": ["ROCKS"]}, {"visible": ["ROCK"]}, {"visible": ["ROCKY"]}]
)
def test_a_used_word_or_a_visible_cards_kin_is_passed_over(barred):
    assert plan_wipe(["HARD"], TABLE, **barred).secret != "ROCK"


def test_every_wipe_is_legal_direct_and_guessable():
    associations, best_clues = written("associations.txt"), written("best_clues.txt")
    withheld = read_words(LISTS / "not_secrets.txt")
    for hand, table in deals(SOLO_HAND, 10, 60):
        secret, hand_card, cards, hint, _ = plan_wipe(hand, table)
        assert hand_card in hand
        assert cards
        assert len(set(cards) & set(table)) == len(cards)
        assert secret not in withheld
        assert not any(share_root(secret, card) for card in hand + table)
        for card in (hand_card, *cards):
            assert secret in associations[card] or card in best_clues.get(secret, ())
        assert hint == kind_of(secret)
        assert secret in guesses([hand_card, *cards], hint=hint)


def test_a_solo_hand_can_usually_wipe_the_last_card_where_one_card_cannot():
    def wiped(hand_size):
        return sum(plan_wipe(*deal) is not None for deal in deals(hand_size, 1, 100))

    assert wiped(1) < 50 < wiped(SOLO_HAND)


@pytest.mark.parametrize(
    ("hand", "table"),
    [
        (["LEGAL"], ["PENGUIN"]),
        (["HARD"], []),
        ([], TABLE),
        (["ZZYZX"], TABLE),
        (["HARD"], ["QWOP"]),
    ],
)
def test_no_direct_link_means_no_wipe(hand, table):
    assert plan_wipe(hand, table) is None
