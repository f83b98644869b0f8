from random import Random
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.seats.player import Player
from swipe_tui.wipe import moves
from swipe_tui.wipe.audit import impossibility
from swipe_tui.wipe.commentary import describe, describe_undo
from swipe_tui.wipe.events import Event
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.refusals import Refusal
from swipe_tui.wipe.setup import HINT_CARDS
from tests.wipe.games import HAND, SPARE, TABLE, Round

SECRETS = [f"SECRET{letter}" for letter in "ABCDEFGHIJKLMNOPQR"]
seeds = st.integers(0, 2**32)


def any_move(chance, table):
    seat, lane = chance.randrange(len(table.hands)), chance.randrange(2)
    cards = tuple(
        chance.sample(table.cards, min(chance.choice([0, 1, 2, 3, 12]), len(table.cards)))
    )
    word, card = chance.choice(SECRETS), chance.choice(TABLE + HAND)
    give = moves.Give(seat, table.hands[seat][0], cards, word * table.setup.rules.typed)
    return chance.choice(
        [
            *[give] * 4,
            *[moves.Accept(lane)] * 2,
            moves.Begin(),
            moves.Tap(card),
            moves.Promote(card),
            moves.Hint(lane, chance.choice(HINT_CARDS)),
            moves.Guess(f"WRONG{word[-1]}"),
            moves.Guess(table.wipes[0].secret if table.wipes else word),
            moves.GiveUp(lane),
            moves.Cycle(seat),
            moves.Record(word),
            moves.Undo(),
            moves.Join(Player(word, word.lower())),
        ]
    )


def wander(seed):
    """Yields the game, and what came of the move, after each of many moves at random."""
    chance = Random(seed)
    players, hand = chance.choice([(2, 1), (2, 4), (6, 1), (8, 1)])
    typed, hidden = chance.random() < 0.5, chance.random() < 0.5
    play = Round(players, False, typed=typed, hidden=hidden, hand=hand, minutes=chance.randrange(4))
    for _ in range(80):
        play.wait(chance.choice([0, 0, 0.5, 1, 3, 15]))
        yield play.game, play.play(any_move(chance, play.table))


@given(seeds)
def test_no_card_is_made_lost_or_in_two_wipes(seed):
    for game, _ in wander(seed):
        table = game.table
        deck, held = table.table_deck, [card for hand in table.hands for card in hand]
        assert sorted([*table.cards, *deck.pile, *deck.discards]) == sorted(TABLE + SPARE)
        assert sorted([*held, *table.hand_deck.pile, *table.hand_deck.discards]) == sorted(HAND)
        assert {len(hand) for hand in table.hands} == {table.setup.rules.hand}
        locked = [card for wipe in table.wipes for card in wipe.clue]
        assert len(set(locked)) == len(locked) and set(locked) <= {*table.cards, *held}
        assert len({wipe.giver for wipe in table.wipes}) == len(table.wipes) <= table.setup.lanes


@given(seeds)
def test_a_card_keeps_its_letter(seed):
    *_, (game, _) = wander(seed)
    for before, _, after in game.steps:
        for card in set(before.cards) & set(after.cards):
            assert before.label_of(card) == after.label_of(card)


@given(seeds)
def test_a_replay_passes_the_audit_and_gives_the_same_table(seed):
    *_, (game, _) = wander(seed)
    again = Game(game.setup)
    for event in game.events:
        assert impossibility(again.table, event) is None
        again.record(event)
    assert again.table == game.table == Game(game.setup, game.events).table


@given(seeds)
def test_nothing_said_gives_away_a_running_secret_or_a_hidden_card(seed):
    for game, outcome in wander(seed):
        table = game.table
        said = [outcome.message] if isinstance(outcome, Refusal) else []
        said += [describe(step) for step in game.steps[-1:]]
        said += [describe_undo(game.undoable)] if game.undoable else []
        kept = {wipe.secret for wipe in table.wipes if wipe.secret} - set(table.used)
        kept |= {card for hand in table.hands for card in hand}
        assert not [word for word in kept if word in " ".join(said)]


def test_the_wandering_reaches_every_event_and_both_endings():
    games = [list(wander(seed))[-1][0] for seed in range(40)]
    assert {type(event) for game in games for event in game.events} == set(get_args(Event))
    assert {game.table.won for game in games if game.table.over} == {True, False}
