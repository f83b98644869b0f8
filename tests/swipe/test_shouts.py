import pytest

from swipe_tui.seats.player import Handicap, Player
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.refusals import Reason
from tests.small_game import SmallDictionary, SmallGame


def test_a_word_is_made_swiped_lengthened_and_defended():
    play = SmallGame("TQEAMS")
    assert play.do("Ann: tea") == "Ann makes TEA"
    assert play.do("Bob: team") == "Bob swipes TEA from Ann: TEAM"
    assert play.do("Bob: meat") == "Bob turns TEAM into MEAT"
    assert (play.racks, play.table.pool, play.table.turn) == (["", "MEAT", ""], "QS", 1)
    assert play.table.score(1) == 12


@pytest.mark.parametrize(
    ("shout", "reason", "why", "barred"),
    [
        ("at", "too-short", "3 letters or more", False),
        ("tea", "repeated-form", "TEA cannot take itself", False),
        ("teat", "missing-letters", "no second T", True),
        ("tes", "missing-letters", "leaves out the A of TEA", True),
        ("zzz", "missing-letters", "no Z", True),
        ("tsea", "not-a-word", "not in the dictionary", True),
        ("teas", "same-meaning", "TEAS is a form of TEA", True),
        ("seat from eat", "no-such-word", "EAT is not on the table", False),
        ("seat from the pool", "missing-letters", "no E", True),
    ],
)
def test_each_refusal_says_why_and_only_some_bar(shout, reason, why, barred):
    play = SmallGame("TEAS")
    play.do("Ann: tea")
    assert play.refused(f"Bob: {shout}") == reason
    assert why in play.why
    assert (bool(play.table.barred(1)), play.table.barred(0)) == (barred, [])
    assert play.racks == ["TEA", "", ""]


def test_a_bar_outlasts_the_missing_tile_unless_forgiving():
    for forgiving, reason in ((False, "barred"), (True, None)):
        play = SmallGame("TE", then="A", forgiving=forgiving)
        play.refused("Ann: tea")
        play.do("flip")
        assert play.refused("Ann: tea") == reason


def test_a_word_never_goes_back_but_may_be_made_afresh():
    play = SmallGame("TEAM", then="TEAM")
    play.do("Ann: team", "Bob: meat", "Cy: mate")
    assert play.refused("Ann: team") == "repeated-form"
    play.do("flip 4", "Ann: team")
    assert play.racks == ["TEAM", "", "MATE"]


def test_the_source_is_the_richest_opponent_then_the_leader_then_the_oldest():
    play = SmallGame("TEAMTEAS")
    play.do("Ann: tea", "Bob: team from the pool", "Cy: steam")
    assert play.racks == ["TEA", "", "STEAM"]
    play = SmallGame("TEATEANETM")
    play.do("Ann: tea", "Bob: eat from the pool", "Bob: net", "Cy: team")
    assert play.racks == ["TEA", "NET", "TEAM"]
    play = SmallGame("TEATEAM")
    play.do("Bob: tea", "Ann: eat from the pool", "Cy: team")
    assert play.racks == ["EAT", "", "TEAM"]


def test_the_pool_comes_before_ones_own_word_and_before_a_plural():
    play = SmallGame("TEATEAM")
    play.do("Ann: tea", "Ann: team")
    assert play.racks[0] == "TEA TEAM"
    play = SmallGame("TEATEAS")
    play.do("Ann: tea", "Bob: teas")
    assert play.racks[:2] == ["TEA", "TEAS"]


def test_merging_needs_its_house_rule_and_inherits_earlier_forms():
    for merge, reason in ((False, "missing-letters"), (True, None)):
        play = SmallGame("TEAPOT", merge=merge)
        play.do("Ann: eat", "Ann: tea", "Bob: pot")
        assert play.refused("Cy: teapot") == reason
    assert play.table.words[0].earlier == {"EAT", "TEA", "POT"}
    assert "swipes TEA and POT from Ann and Bob" in play.why
    assert "open to a vote" in play.why


def test_house_rules_on_length_derivation_and_rude_words():
    assert SmallGame("AT", min_length=2).refused("Ann: at") is None
    assert SmallGame("DAMN", family=True, judging="table").refused("Ann: damn") == "offensive"
    for allow, reason in ((False, "same-meaning"), (True, None)):
        play = SmallGame("TEACHER", allow_derived=allow)
        play.do("Ann: teach")
        assert play.refused("Bob: teacher") == reason


def test_the_bonuses_and_protected_swipe():
    play = SmallGame("SWIPEDTEAMMATE")
    play.do("Ann: swipe", "Bob: teammate")
    assert (play.table.score(0), play.table.score(1)) == (19 + 15, 24 + 10)
    assert play.refused("Ann: swiped") == play.refused("Bob: wipes") == "protected"


def test_a_blank_scores_nothing_even_after_a_swipe():
    play = SmallGame("TEA?S", tiles="scrabble")
    play.do("Ann: team", "Bob: steam")
    assert (play.table.words[0].tiles, play.table.score(1)) == ("STEAm", 4)


def test_the_same_word_at_once_is_void_even_if_it_could_not_be_made():
    play = SmallGame("TEA", then="M")
    assert play.refused("Ann: team & Bob: team & Cy: tea") == "simultaneous"
    assert (play.table.void, play.table.bars, play.racks[2]) == ({"TEAM"}, set(), "TEA")
    play.do("flip")
    assert play.refused("Cy: team") == "void"


def test_a_barred_shout_spoils_no_tie():
    play = SmallGame("TE", then="A")
    play.refused("Ann: tea")
    play.do("flip")
    assert play.refused("Ann: tea & Bob: tea") == "barred"
    assert (play.racks[1], play.table.void) == ("TEA", set())


def test_a_beaten_shout_takes_what_is_left_or_nothing():
    play = SmallGame("TEAM")
    assert play.refused("Bob: tea & Ann: team") == "beaten"
    assert (play.racks, play.table.bars) == (["", "TEA", ""], set())
    play = SmallGame("TEATEAMS")
    play.do("Cy: tea", "Ann: team & Bob: seat")
    assert play.racks == ["TEAM", "SEAT", ""]


def test_teammates_share_a_rack_and_do_not_void_each_other():
    players = [Player("a", "Ann", team="A"), Player("b", "Bob"), Player("c", "Cy", team="A")]
    play = SmallGame("TEAM", players)
    assert play.refused("Ann: tea & Cy: tea") == "beaten"
    assert play.do("Cy: team") == "Cy turns TEA into TEAM"
    assert (play.table.score(0), play.table.score(2), play.table.void) == (12, 12, set())


def test_a_junior_is_shielded_for_a_while_and_a_parent_needs_longer_words():
    players = [
        Player("k", "Kid", handicap=Handicap(junior=True)),
        Player("d", "Dad", handicap=Handicap(min_length=4)),
    ]
    play = SmallGame("TEAM", players)
    assert play.refused("Dad: tea") == "too-short"
    play.do("Kid: tea")
    early, late = (play.game.play(Shout(1, "TEAM"), SmallDictionary(), at) for at in (19, 20))
    assert (early.rulings[0].reason, late.rulings[0].reason) == (Reason.PROTECTED, None)


def test_a_huge_bluff_over_many_words_is_answered():
    play = SmallGame("TEA" * 40, sets=10, merge=True, judging="table")
    play.do(*["Ann: tea from the pool"] * 40)
    assert play.refused(f"Bob: {'TEA' * 14}Z") == "missing-letters"
    assert play.refused(f"Bob: {'TEA' * 16}") == "bad-command"
