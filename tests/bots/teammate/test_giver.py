import random
from collections import defaultdict
from pathlib import Path

import pytest

from swipe_tui.assets import read_words
from swipe_tui.bots.teammate import SOLO_HAND, guesses, kind_of, plan_wipe
from swipe_tui.bots.teammate.knowledge import knowledge
from swipe_tui.words.decks import hand_cards, table_cards
from swipe_tui.words.meaning import same_word, share_root

LISTS = Path(__file__).parents[3] / "data" / "build" / "teammate_lists"
TABLE = ["MOUNTAIN", "SPOON", "BAND", "STATUE"]


def deals(hand_size, table_size, count):
    deck = random.Random(0)
    for _ in range(count):
        yield deck.sample(hand_cards(), hand_size), deck.sample(table_cards(), table_size)


def written():
    lists = defaultdict(list)
    for path in LISTS.glob("associations/*.txt"):
        for line in path.read_text().upper().splitlines()[1:]:
            word, others = line.split(":")
            lists[word] += others.split()
    return lists


def test_every_card_has_a_full_list():
    lists = written()
    assert min(len(set(lists[card])) for card in table_cards() + hand_cards()) >= 35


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
    lists = written()
    withheld = read_words(LISTS / "not_secrets.txt")
    for hand, table in deals(SOLO_HAND, 10, 60):
        secret, hand_card, cards, hint, _ = plan_wipe(hand, table)
        assert hand_card in hand
        assert cards
        assert len(set(cards) & set(table)) == len(cards)
        assert secret not in withheld
        assert not any(share_root(secret, card) for card in hand + table)
        for card in (hand_card, *cards):
            assert secret in lists[card] or any(same_word(card, word) for word in lists[secret])
        assert hint == kind_of(secret)
        assert secret in guesses([hand_card, *cards], hint=hint)


def test_it_gives_for_cards_of_any_deck():
    plan = plan_wipe(["STRIPY"], ["ICE CREAM", "SAVANNA", "SAFARIS"])
    assert (plan.secret, set(plan.cards)) == ("ZEBRA", {"SAVANNA", "SAFARIS"})


def test_a_word_of_a_longer_card_is_not_given():
    assert plan_wipe(["HARD"], TABLE, visible=["ROCKING HORSE"]).secret != "ROCK"


def test_no_secret_is_vague_or_unfit_for_a_family():
    known = knowledge()
    secrets = {secret for noun in known.nouns for secret in known.card(noun.word).links}
    assert {"VOLCANO", "ZEBRA", "PIRATE", "EGYPT"} <= secrets
    assert not secrets & {"MAN", "FOOD", "THING", "PERSON", "ANIMAL", "MURDER", "VODKA", "SLAVE"}


def test_a_solo_hand_can_usually_wipe_the_last_card_where_one_card_cannot():
    def wiped(hand_size):
        return sum(plan_wipe(*deal) is not None for deal in deals(hand_size, 1, 100))

    assert wiped(1) < 65 < 85 < wiped(SOLO_HAND)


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
