"""What must hold after any sequence of moves."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from swipe_tui.seats.player import Player
from swipe_tui.storage.codec import encode, encode_event
from swipe_tui.storage.swipe_games import read_setup, replay_line
from swipe_tui.swipe import moves
from swipe_tui.swipe.commentary import describe
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.setup import HouseRules, deal
from tests.small_game import WORDS, SmallDictionary

house_rules = st.builds(
    HouseRules,
    tiles=st.sampled_from(["swipe", "scrabble"]),
    sets=st.just(2),
    bag_size=st.sampled_from([8, 22]),
    min_length=st.integers(2, 3),
    judging=st.sampled_from(["auto", "table"]),
    merge=st.booleans(),
    forgiving=st.booleans(),
    turns=st.sampled_from([False, False, False, True]),
    pool_cap=st.sampled_from([0, 0, 6]),
)


def any_move(chance, table):
    """Mostly moves that have a chance, so that games get somewhere."""

    def word():
        taken = chance.sample(table.words, min(chance.choice([0, 1, 1, 2]), len(table.words)))
        added = chance.sample(table.pool, min(chance.randrange(4), len(table.pool)))
        letters = [*"".join(old.text for old in taken), *"".join(added).replace("?", "S")]
        real = [each for each in WORDS if sorted(each) == sorted(letters)]
        chance.shuffle(letters)
        return chance.choice([*real, *real, "".join(letters) or "TEA", chance.choice(WORDS)])

    seat = chance.randrange(3)
    held = chance.choice(table.words).text if table.words else word()
    shout, same = moves.Shout(seat, word()), chance.random() < 0.3
    tie = moves.Tie((shout, moves.Shout((seat + 1) % 3, shout.word if same else word())))
    return chance.choice(
        [
            *[moves.Flip(), shout] * 5,
            *[tie, moves.Challenge(seat, held), moves.Overrule()] * 2,
            moves.Challenge(seat, held, chance.choice(WORDS)),
            moves.Outdefine(seat, held, chance.random() < 0.8),
            moves.Undo(),
            moves.Pass(),
            moves.End(seat),
        ]
    )


@settings(max_examples=150)
@given(house_rules, st.sampled_from(["", "A"]), st.randoms(use_true_random=True))
def test_no_tile_is_made_or_lost_scores_add_up_and_events_replay(rules, team, chance):
    players = [Player("a", "Ann", team=team), Player("b", "Bob"), Player("c", "Cy", team=team)]
    order = "TEAM?SNET?WIPEAT".replace("?", "?" if rules.tiles == "scrabble" else "S")
    game = Game(deal(players, rules, chance.randrange(99), order))
    setup = game.setup
    for at in range(90):
        before = game.table
        outcome = game.play(any_move(chance, before), SmallDictionary(), at)
        table = game.table
        if isinstance(outcome, Refusal):
            assert outcome.message and table is before
        held = ["?" if tile.islower() else tile for word in table.words for tile in word.tiles]
        assert Counter([*held, *table.pool, *table.burnt]) == Counter(setup.bag[: table.flipped])
        for side in setup.sides:
            rack = table.rack(side)
            tiles = sum(setup.tile_set.points.get(tile, 0) for word in rack for tile in word.tiles)
            bonuses = sum(10 * (len(word.text) >= 8) + 15 * (word.text == "SWIPE") for word in rack)
            assert table.score(side) == tiles + bonuses
        assert all(word.tiles.upper() == word.text for word in table.words)
        assert len({word.id for word in table.words}) == len(table.words)

    replayed = Game(read_setup(encode(setup)))
    for event in game.events:
        replay_line(replayed, encode_event(event))
    assert replayed.table == game.table
    assert all(map(describe, game.steps))
