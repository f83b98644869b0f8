"""Making a view: the one place that decides who sees which card and which secret."""

from math import inf

from swipe_tui.play.commands import WATCHER, Viewer
from swipe_tui.play.wipe.secret import question
from swipe_tui.play.wipe.state import State
from swipe_tui.play.wipe.view import Clue, EndedWipe, FastWin, GameView, Mate, Results, RunningWipe
from swipe_tui.storage.wipe_games import best_times, night_tally
from swipe_tui.wipe.commentary import result
from swipe_tui.wipe.table import PastWipe, Wipe


def build_view(state: State, viewer: Viewer) -> GameView:
    if viewer.seat is not None and viewer.seat not in state.people:
        viewer = WATCHER
    table, rules, seat = state.table, state.rules, viewer.seat
    choice = None if viewer == WATCHER else state.choice(seat)
    # Otherwise a pause would be free time in which to think.
    covered = state.paused and not table.over
    peeker = choice.seat if choice and seat is None and state.now < state.peek_ends else None
    own = peeker if seat is None else seat

    def seen(owner: int, card: str) -> str:
        return card if owner == own or not state.hides(owner) or table.wipe_with(card) else ""

    hands = tuple(tuple(seen(n, card) for card in hand) for n, hand in enumerate(table.hands))
    chosen = None
    if choice:
        chosen = Clue(choice.seat, seen(choice.seat, choice.hand_card(table)), tuple(choice.cards))
    in_view = [*table.cards, *(card for hand in hands for card in hand if card)]
    elapsed = table.elapsed(state.now)
    return GameView(
        seat=seat,
        as_of=state.stamp,
        players=table.setup.players,
        phones=tuple(sorted(state.phones)),
        rules=rules,
        plain_english=state.recorder.plain_english,
        lanes=table.setup.lanes,
        free_lane=table.free_lane,
        begun=table.began is not None,
        paused=state.paused,
        held=state.held,
        elapsed=elapsed,
        left=max(round(60 * rules.minutes - elapsed, 3), 0) if rules.minutes else None,
        spread=() if covered else table.spread,
        cards_left=len(table.cards),
        hands=hands,
        peeking=peeker is not None,
        choice=chosen,
        question=question(state, choice) if choice and choice.asking else None,
        wipes=() if covered else tuple(_running(state, wipe, seat) for wipe in table.wipes),
        past=tuple(_ended(outcome, state.now) for outcome in table.past),
        teammate=_mate(state, [] if covered else in_view),
        news=next(iter(state.recorder.news), None),
        results=_results(state) if table.over else None,
    )


def _running(state: State, wipe: Wipe, seat: int | None) -> RunningWipe:
    taps = ((card, at) for card, at in state.tapped.items() if card in wipe.taps)
    return RunningWipe(
        wipe.giver,
        wipe.hand_card,
        wipe.cards,
        wipe.lane,
        sand=max(round(wipe.ends - state.now, 3), 0),
        secret=wipe.secret if seat == wipe.giver else "",
        hint=wipe.hint,
        taps=wipe.taps,
        tapped=tuple((card, state.now - at) for card, at in taps),
        misses=wipe.misses,
        near=wipe.near,
    )


def _ended(outcome: PastWipe, now: float) -> EndedWipe:
    wipe, guessed, at = outcome
    clue = wipe.giver, wipe.hand_card, wipe.cards
    return EndedWipe(
        *clue, wipe.lane, wipe.secret, guessed, at >= wipe.ends, at - wipe.began, now - at
    )


def _mate(state: State, in_view: list[str]) -> Mate | None:
    if not (mate := state.teammate):
        return None
    gives_in = mate.gives_at - state.now if mate.gives_at < inf else None
    unknown = tuple(card for card in in_view if not mate.knows(card))
    return Mate(mate.seat, mate.stuck, mate.speechless, gives_in, unknown)


def _results(state: State) -> Results:
    table, journal = state.table, state.recorder.journal
    times = best_times(journal.store, table.setup)
    return Results(
        table.won,
        result(table),
        tuple(FastWin(seconds, when, game == journal.id) for game, seconds, when in times),
        night_tally(journal.store, state.recorder.night),
    )
