"""Ruling on a move, and on the passing of time."""

from typing import assert_never

from swipe_tui.wipe import events, moves
from swipe_tui.wipe.events import Event
from swipe_tui.wipe.moves import Move
from swipe_tui.wipe.refusals import Reason, Refusal
from swipe_tui.wipe.secrets import WordJudge, bare, is_among, is_one_word, secret_refusal, tidy
from swipe_tui.wipe.setup import HINT_CARDS
from swipe_tui.wipe.table import Table

GRACE = 2.0
"""Seconds after the clock ends in which to record a guess that was already spoken."""

_NO_WIPE = Refusal(Reason.NO_WIPE, "No wipe is running")
_NO_SUCH_PLAYER = Refusal(Reason.NO_SUCH_PLAYER, "Nobody has that seat")


def next_lapse(table: Table) -> events.Failed | events.Lost | None:
    """The next timer to run out, as its event. Its `at` is infinite if none is running."""
    if table.over:
        return None
    wipe = min(table.wipes, key=lambda wipe: wipe.ends, default=None)
    if wipe and wipe.ends < table.deadline:
        return events.Failed(wipe.ends, wipe.lane)
    return events.Lost(table.deadline + (GRACE if wipe else 0))


def decide(table: Table, move: Move, language: WordJudge, now: float) -> Event | Refusal:
    """Rule on a move without changing anything. Timers that have run out must be applied first."""
    if refusal := _untimely(table, move, now):
        return refusal
    match move:
        case moves.Begin():
            return events.Began(now)
        case moves.Give():
            return _give(table, move, language, now)
        case moves.Tap(card):
            return events.Tapped(now, card) if table.wipe_with(card) else _NO_WIPE
        case moves.Promote(card):
            if not (table.wipe_with(card) and card in table.spread):
                return Refusal(Reason.NO_SUCH_CARD, "Only a wipe's Table Cards can be reordered")
            return events.Promoted(now, card)
        case moves.Hint(lane, hint):
            wipe = table.wipe_in(lane)
            if hint not in HINT_CARDS:
                return Refusal(Reason.NO_SUCH_HINT, "The hint is a being, a place or a thing")
            if wipe and wipe.hint:
                return Refusal(Reason.ONE_HINT, "A wipe has one hint, and it cannot be changed")
            return events.Hinted(now, lane, hint) if wipe else _NO_WIPE
        case moves.Guess(word):
            return _guess(table, tidy(word), language, now)
        case moves.Accept(lane):
            return events.Guessed(now, lane) if table.wipe_in(lane) else _NO_WIPE
        case moves.GiveUp(lane):
            return events.Failed(now, lane) if table.wipe_in(lane) else _NO_WIPE
        case moves.Cycle(seat):
            return _busy(table, seat) or events.Cycled(now, seat)
        case moves.Record(word):
            return _record(table, tidy(word), language, now)
        case moves.Join(player):
            setup = table.setup.joined_by(player)
            if problem := setup.seating_problem() or setup.shortage():
                return Refusal(Reason.CANNOT_JOIN, problem[0].upper() + problem[1:])
            return events.Joined(now, player)
        case moves.Undo():
            return events.Undone(now)
        case _:
            assert_never(move)


def cards_refusal(table: Table, move: moves.Give) -> Refusal | None:
    """Why these cards cannot be used for a wipe. The secret word is checked later."""
    if refusal := _busy(table, move.seat):
        return refusal
    if table.free_lane is None:
        running = "Both timers are" if table.setup.lanes > 1 else "A wipe is already"
        return Refusal(Reason.NO_FREE_LANE, f"{running} running: wait for it to end")
    if not move.cards:
        return Refusal(Reason.NO_CARDS, "A wipe needs a Table Card: pick one")
    chosen = set(move.cards).intersection(table.cards)
    if len(chosen) < len(move.cards) or move.hand_card not in table.hands[move.seat]:
        return Refusal(Reason.NO_SUCH_CARD, "Those cards are not there to be chosen")
    if locked := [card for card in move.cards if table.wipe_with(card)]:
        return Refusal(Reason.LOCKED, f"{locked[0]} is in the other wipe")
    return None


def _untimely(table: Table, move: Move, now: float) -> Refusal | None:
    if isinstance(move, moves.Record) or (isinstance(move, moves.Undo) and table.won):
        return None
    if table.over:
        return Refusal(Reason.GAME_OVER, "The game is over")
    if now >= table.deadline and not isinstance(move, moves.Accept | moves.Guess):
        return Refusal(Reason.OUT_OF_TIME, "The clock has run out")
    if table.began is None and isinstance(move, moves.Give):
        return Refusal(Reason.NOT_BEGUN, "The clock has not started")
    if table.began is not None and isinstance(move, moves.Begin):
        return Refusal(Reason.ALREADY_BEGUN, "The clock has already started")
    return None


def _busy(table: Table, seat: int) -> Refusal | None:
    if not 0 <= seat < len(table.hands):
        return _NO_SUCH_PLAYER
    if table.wipe_by(seat):
        name = table.setup.name(seat)
        return Refusal(Reason.ALREADY_GIVING, f"{name} is in the middle of a wipe")
    return None


def _give(table: Table, move: moves.Give, language: WordJudge, now: float) -> Event | Refusal:
    if refusal := cards_refusal(table, move):
        return refusal
    secret = tidy(move.secret)
    if table.setup.rules.typed:
        # The secret may equal the other lane's, since refusing it would give that one away.
        in_play = table.visible_to(move.seat, move.hidden)
        if refusal := secret_refusal(secret, table.used, in_play, language):
            return refusal
    elif secret:
        return Refusal(Reason.WRONG_KIND_OF_PLAY, "In spoken play the secret stays in your head")
    lane = table.free_lane or 0
    return events.Given(
        now, lane, move.seat, move.hand_card, move.cards, secret, move.links, move.hidden
    )


def _guess(table: Table, word: str, language: WordJudge, now: float) -> Event | Refusal:
    if not table.setup.rules.typed:
        return Refusal(Reason.WRONG_KIND_OF_PLAY, "In spoken play guesses are shouted")
    if not table.wipes:
        return _NO_WIPE
    if not is_one_word(word):
        return Refusal(Reason.NOT_ONE_WORD, "A guess is one word")
    for wipe in table.wipes:
        if is_among(word, [wipe.secret], language):
            return events.Guessed(now, wipe.lane)
    near = (wipe.lane for wipe in table.wipes if language.near(bare(word), bare(wipe.secret)))
    return events.Missed(now, word, tuple(near))


def _record(table: Table, word: str, language: WordJudge, now: float) -> Event | Refusal:
    if table.setup.rules.typed:
        return Refusal(Reason.WRONG_KIND_OF_PLAY, "Typed play records its own words")
    if not table.past:
        return Refusal(Reason.NO_WIPE, "No wipe has ended yet")
    *earlier, latest = (outcome.wipe for outcome in table.past)
    used = [wipe.secret for wipe in earlier if wipe.secret]
    return secret_refusal(word, used, latest.clue, language) or events.Recorded(now, word)
