from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swipe_tui.assets import WORDLISTS
from swipe_tui.bots.simulate import play_out
from swipe_tui.bots.solver import BRISK, Limits, Search, solve
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.swipe.effects import apply
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import Challenge, Flip, Shout, Tie, Undo
from swipe_tui.swipe.rules import decide
from swipe_tui.swipe.setup import HouseRules, Setup, deal
from swipe_tui.swipe.tiles import shuffled_bag, tile_set
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import Lexicon
from tests.bots.tables import dictionary_of, position, seats

# Few letters, so that anagrams, like words, forms of one word and merges come up all the time.
LISTED = """AT AS ATE EAT TEA EATS SEAT EAST TEAS SET SAT PAT TAP APT PATS PAST TAPE PASTE TASTE
    STATE TEST PET PEST SWIPE WIPES WIPE WISE PIE SPITE ESTATE ESTATES TESTATES TITS SWEEPS"""
RULINGS = {("TEAP",): True, ("SAT",): False, ("TEA", "TEAS"): True, ("PAT", "TAP"): False}
DICTIONARY = dictionary_of(LISTED, RULINGS)
# The same words, with the judge's refusals read from the built data.
BUILT_IN = dictionary_of(LISTED, RULINGS)
BUILT_IN.lexicon.built_in = True
EVERY_WORD = [*LISTED.split(), "TEAP", "TAE"]

PLAYERS = st.lists(
    st.builds(
        Player,
        id=st.just("id"),
        name=st.just("Name"),
        team=st.sampled_from(["", "", "Reds"]),
        handicap=st.sampled_from(
            [Handicap(), Handicap(), Handicap(junior=True), Handicap(min_length=4)]
        ),
    ),
    min_size=3,
    max_size=3,
).map(tuple)
RULES = st.builds(
    HouseRules,
    tiles=st.sampled_from(["swipe", "scrabble"]),
    min_length=st.sampled_from([2, 3]),
    judging=st.sampled_from(["auto", "table"]),
    merge=st.booleans(),
    allow_derived=st.booleans(),
    family=st.booleans(),
    lengthening_bonus=st.sampled_from([0, 5]),
)


def by_the_rules(table, seat, now):
    """Shout every word, naming every source, and see what stands and what it scores."""
    rules = replace(table.setup.rules, judging="auto")
    table = replace(table, setup=replace(table.setup, rules=rules))
    texts = sorted(word.text for word in table.words)
    plays = set()
    for named in {part for size in range(5) for part in combinations(texts, size)}:
        for word in EVERY_WORD:
            if len(word) < sum(map(len, named)):
                continue
            event = decide(table, Shout(seat, word, named), DICTIONARY, now)
            if event.rulings[0].reason is None:
                after = apply(table, event)
                gain = standing(after, seat) - standing(table, seat)
                plays.add((word, event.rulings[0].taken, after.points(after.words[-1]), gain))
    return sorted(plays)


def standing(table, seat):
    setup = table.setup
    return sum(
        table.score(side) * (1 if setup.together(side, seat) else -1) for side in setup.sides
    )


def some_move(table, dictionary, now, luck):
    seat = luck.randrange(3)
    plays = solve(table, seat, dictionary, now).plays
    match luck.choice(["flip"] * 3 + ["play"] * 6 + ["guess", "tie", "challenge", "undo"]):
        case "play" if plays:
            return luck.choice(plays).shout(seat)
        case "guess":
            return Shout(seat, luck.choice(["TAE", "EATS", "PATS", luck.choice(EVERY_WORD)]))
        case "tie":
            word = luck.choice(EVERY_WORD)
            return Tie((Shout(0, word), Shout(1, word)))
        case "challenge" if table.words:
            return Challenge(seat, table.words[-1].text)
        case "undo":
            return Undo()
    return Flip()


@pytest.mark.parametrize("dictionary", [DICTIONARY, BUILT_IN], ids=["own", "built-in"])
@settings(max_examples=40)
@given(PLAYERS, RULES, st.sampled_from(["", "?", "???"]), st.randoms(use_true_random=True))
def test_it_agrees_with_trying_every_word_through_the_rules(
    dictionary, players, rules, blanks, luck
):
    tiles = "AAAEEEEESSSSTTTTTPPIW" + blanks
    game = Game(Setup(players, "".join(luck.sample(tiles, len(tiles))), rules))
    for _ in range(9):
        game.play(Flip(), DICTIONARY)
    for step in range(30):
        now = 4.0 * step
        game.play(some_move(game.table, dictionary, now, luck), DICTIONARY, now)
        if step % 3 == 2:
            seat = luck.randrange(3)
            plays, left_out = solve(game.table, seat, dictionary, now)
            found = [(p.word, tuple(old.id for old in p.source), p.points, p.gain) for p in plays]
            assert (sorted(found), left_out) == (by_the_rules(game.table, seat, now), "")


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(allow_derived=True, pool_cap=5)])
def test_the_built_in_refusals_give_what_asking_the_judge_gives(rules):
    game = play_out(deal(seats(2, 3), rules, seed=1), Dictionary(), seed=1)
    tables = [step.after for step in game.steps]
    own_list = Lexicon((WORDLISTS / "standard.lexicon").read_bytes())
    for table in tables:
        assert solve(table, 0, Dictionary()) == solve(table, 0, Dictionary(own_list))


def test_a_flip_that_opens_too_many_plays_is_owned_up_to():
    words, table = dictionary_of("APT PAT TAP"), position("AP")
    limits = Limits(2, 2, 2, keep_longest=False)
    assert solve(table, 0, words, limits=limits) == ([], "")
    plays, left_out = solve(replace(table, pool="APT"), 0, words, limits=limits)
    assert len(plays) == 2
    assert "pool words" in left_out


def test_a_juniors_word_opens_with_time_alone():
    junior = Player("1", "Junior", handicap=Handicap(junior=True))
    table = position("", "", "TEA", players=(*seats(0), junior))
    assert [len(summary(table, now=now)) for now in (0, 30, 0)] == [0, 2, 0]


def summary(table, dictionary=DICTIONARY, seat=0, **options):
    plays = solve(table, seat, dictionary, **options).plays
    return [(play.word, "+".join(old.text for old in play.source)) for play in plays]


def test_a_steal_outranks_a_dearer_word_of_ones_own():
    table = position("M", "CHAR", "DEAR")
    plays = solve(table, 0, dictionary_of("DREAM CHARM DARE")).plays
    assert [(play.word, play.points, play.gain) for play in plays] == [
        ("DREAM", 16, 26),
        ("DARE", 10, 20),
        ("CHARM", 22, 6),
    ]


def test_swipe_earns_its_bonus_and_cannot_be_taken():
    assert solve(position("S", "", "WIPE"), 0, DICTIONARY).plays[0][::2] == ("SWIPE", 34)
    assert summary(position("", "", "SWIPE")) == []


def test_of_like_words_the_opponents_is_taken_unless_it_has_had_that_form():
    table = position("", "TEA", "TEA")
    mine, theirs = table.words
    table = replace(table, words=(mine, replace(theirs, earlier=frozenset({"ATE"}))))
    plays = solve(table, 0, DICTIONARY).plays
    assert [(play.word, play.source[0].holder) for play in plays] == [("EAT", 1), ("ATE", 0)]


def test_a_form_that_a_challenge_undid_is_closed_to_its_shouter_alone():
    table = position("", "", "", "TEA", players=seats(0, 0, 0))
    table = replace(table, words=(replace(table.words[0], undone=frozenset({(0, "ATE")})),))
    assert summary(table) == [("EAT", "TEA")]
    assert summary(table, seat=1) == [("ATE", "TEA"), ("EAT", "TEA")]


def test_three_words_merge_but_only_under_the_house_rule():
    words = dictionary_of("CARPENTER")
    assert summary(position("", "CAR", "PEN TER", merge=True), words) == [
        ("CARPENTER", "CAR+PEN+TER")
    ]
    assert summary(position("", "CAR", "PEN TER"), words) == []


def test_offensive_words_are_legal_but_can_be_left_out():
    words = dictionary_of("SHIT THIS")
    assert len(summary(position("HITS"), words)) == 2
    assert summary(position("HITS"), words, polite=True) == [("THIS", "")]
    assert summary(position("HITS", family=True), words) == [("THIS", "")]


def test_a_mild_word_is_legal_in_a_family_game_but_never_offered():
    words, table = dictionary_of("DAMN"), position("DAMN", family=True)
    assert summary(table, words) == [("DAMN", "")]
    assert summary(table, words, polite=True) == []


def test_a_new_household_ruling_counts_at_once():
    words, table = dictionary_of("CAT"), position("CAT")
    assert summary(table, words) == [("CAT", "")]
    words.household.remember(("CAT",), False)
    words.household.remember(("TAC",), True)
    assert summary(table, words) == [("TAC", "")]


@pytest.mark.parametrize(
    ("keep_longest", "kept", "cut"),
    [(True, {"PASTE", "SPITE"}, "shorter"), (False, {"APT", "ATE"}, "longer")],
)
def test_a_cut_is_owned_up_to_and_does_not_stick(keep_longest, kept, cut):
    words, table = dictionary_of("APT ATE TAPE PEST PASTE SPITE"), position("PASTEI")
    plays, left_out = solve(table, 0, words, limits=Limits(2, 2, 2, keep_longest))
    assert {play.word for play in plays} == kept
    assert f"some {cut} pool words" in left_out
    plays, left_out = solve(table, 0, words)
    assert (len(plays), left_out) == (6, "")


def test_a_flooded_table_is_searched_in_many_slices_and_says_what_it_left_out():
    rack = "ATE SIN ORE TAN LIE RED SAT NET ERA ION RAT TIE SON LED AIR NOT SEA TIN OAR LET"
    table = position(shuffled_bag(tile_set("scrabble"), 10, seed=1), "", rack, merge=True)
    search = Search(table, 0, Dictionary(), limits=BRISK._replace(merges=100))
    slices = 1
    while (solution := search.step()) is None:
        slices += 1
    assert slices > 20
    assert all(kind in solution.left_out for kind in ("pool words", "steals", "merges"))
    taken = {play.source[0].text for play in solution.plays if len(play.source) == 1}
    assert taken == set(rack.split())


def test_searches_that_take_turns_do_not_disturb_each_other():
    table = position("SETAIRN", "", "DEAR LINE")
    tables = [table, replace(table, pool="MOTLEY")]
    shared = Dictionary()
    searches = [Search(each, 0, shared) for each in tables]
    answers = [None]
    while not all(answers):
        answers = [search.step() for search in searches]
    assert answers == [solve(each, 0, Dictionary()) for each in tables]
