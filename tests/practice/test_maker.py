from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.bots.difficulty import difficulty
from swipe_tui.errors import InputError
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import DrillKind
from swipe_tui.practice.grades import GRADES
from swipe_tui.practice.maker import Maker
from swipe_tui.practice.patterns import STEALS, pattern_of
from swipe_tui.seats.player import Player
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.rules import decide
from swipe_tui.words.commonness import commonness, is_common
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import Household
from swipe_tui.words.lexicon import Lexicon, pack

DICTIONARY = Dictionary()
KINDS = [kind for kind in DrillKind if kind is not DrillKind.MISSED]


def maker(seed=0, dictionary=DICTIONARY):
    return Maker(Player("a", "Ann"), dictionary, Random(seed))


def listing(*words):
    return Dictionary(Lexicon(pack(dict.fromkeys(words, 10))))


def spellable(table):
    """Every word that the tiles of one source could spell, and many that leave some out."""
    index = DICTIONARY.lexicon.index
    hands = [table.pool + word.text for word in table.words]
    return {word for hand in hands for word in index.words(index.within(hand))}


@given(
    st.integers(), st.sampled_from(KINDS), st.sampled_from(list(GRADES)), st.sampled_from(STEALS)
)
def test_a_drill_is_solvable_and_judged_as_a_game_would_judge_it(seed, kind, level, pattern):
    drill = maker(seed).make(kind, level, pattern)
    table, shown = drill.table, [play.word for play in drill.answers]
    assert is_common(drill.target.word) and drill.target in drill.answers
    assert all(map(DICTIONARY.offers, [*shown, *(word.text for word in table.words)]))
    assert all(play.source for play in drill.answers)
    everyday = sorted(filter(is_common, shown), key=commonness, reverse=True)
    assert shown[: len(everyday)] == everyday
    assert (
        GRADES[max(level - 1, 1)].easiest
        <= difficulty(drill.target, Dictionary())
        < GRADES[level].hardest
    )

    attempt, legal = Attempt(drill, DICTIONARY), set()
    for word in sorted(spellable(table) | {"ZZZ", table.words[0].text[::-1]}):
        (ruling,) = decide(table, Shout(0, word), DICTIONARY).rulings
        refusal = attempt.answer(word)
        assert (refusal is None) == (ruling.reason is None)
        assert refusal != ""
        if refusal is None and DICTIONARY.offers(word):
            legal.add(word)
    assert legal == set(shown)

    hints = []
    while attempt.hints_left:
        attempt.take_hint()
        hints.append(attempt.hint)
    assert len(set(hints)) == len(hints) > 1
    assert f"starts with {drill.target.word[:2]}" in hints[-1]
    assert not any(f"starts with {drill.target.word}" in hint for hint in hints)


def test_the_same_seed_gives_the_same_drills():
    def drills(seed):
        making = maker(seed)
        return [making.make(kind, 3).puzzle for kind in KINDS]

    assert drills(5) == drills(5) != drills(6)


@pytest.mark.parametrize("pattern", STEALS)
def test_a_wanted_kind_of_steal_is_the_easiest_answer(pattern):
    assert pattern_of(maker().make(DrillKind.DEFEND, 2, pattern).target) is pattern


def test_a_sitting_does_not_repeat_itself():
    making = maker()
    words = [making.make(DrillKind.ANAGRAM, 1).target.word for _ in range(30)]
    assert len(set(words)) == len(words)


def test_a_small_list_gives_what_it_has_again_and_again_and_says_what_it_lacks():
    making = maker(dictionary=listing("READ", "DARE", "ZEBRA"))
    for level in GRADES:
        assert making.make(DrillKind.ANAGRAM, level).target.word in ("READ", "DARE")
    assert making.make(DrillKind.TABLE, 5).target.word in ("READ", "DARE")
    with pytest.raises(InputError, match="too few everyday words"):
        making.make(DrillKind.STEAL, 1)


@pytest.mark.parametrize(
    "words", [["A"], ["RAIN", "RAINS"], ["PEAR", "RAPE"], map("".join, permutations("QZXJKV"))]
)
def test_a_list_with_no_fit_steal_is_refused(words):
    making = maker(dictionary=listing(*words))
    for kind in KINDS:
        with pytest.raises(InputError):
            making.make(kind, 3)


def test_a_word_that_the_household_refuses_is_never_set():
    dictionary = listing("READ", "DARE", "LEMON", "MELON")
    dictionary.household = Household({("DARE",): False})
    making = maker(dictionary=dictionary)
    assert {making.make(DrillKind.ANAGRAM, 1).target.word for _ in range(8)} <= {"LEMON", "MELON"}
