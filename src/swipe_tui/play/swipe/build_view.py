"""Making a view: the one place that decides who sees which tiles and whose letters."""

from math import inf
from types import MappingProxyType

from msgspec.structs import replace

from swipe_tui.play.swipe.news import recap
from swipe_tui.play.swipe.state import State
from swipe_tui.play.swipe.tile_preview import preview
from swipe_tui.play.swipe.view import Claim, GameView, Moment, SeatView
from swipe_tui.swipe.buzzer import Entry
from swipe_tui.swipe.commentary import result
from swipe_tui.swipe.events import Event, Passed, Shouted
from swipe_tui.swipe.game import Step
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.scorecard import places
from swipe_tui.swipe.table import FLIPS_A_TURN

MOMENT = 3.0


def build_view(state: State, seat: int | None) -> GameView:
    table, recorder, now = state.table, state.recorder, state.now
    setup, tiles, latest = table.setup, state.tiles, recorder.latest
    entries = state.floor.entries
    if state.phase not in ("playing", "over"):
        # Otherwise a pause would be free time in which to look for words.
        tiles = replace(tiles, pool="", racks=tuple(replace(r, words=()) for r in tiles.racks))
        entries, latest = [], None
    if state.mode == "open":
        entries = [each for each in entries if each.seat == seat or not each.phone]
    race = state.mode == "race" and bool(entries)
    # A word that waits out a handicap can still be beaten, so it is as secret as a tied one.
    secret = race and not setup.terms.spoken and (len(entries) > 1 or now < entries[0].at)
    own = next((each for each in entries if each.seat == seat), None)
    typed = own or (entries[0] if len(entries) == 1 and not secret else None)
    passed = state.handing_over or (latest and isinstance(latest.event, Passed))
    doubt = next(iter(state.floor.doubts), None)
    counting = state.live_at - state.stamp if state.phase == "counting-in" else None
    return GameView(
        seat=seat,
        now=now,
        phase=state.phase,
        mode=state.mode,
        title=setup.terms.title or state.title,
        par=setup.terms.par,
        strength=setup.terms.strength,
        rules=setup.rules,
        spoken=setup.terms.spoken,
        polite=setup.polite,
        timers=MappingProxyType(_timers(state)),
        seats=tuple(_seat(state, each) for each in range(len(setup.players))),
        table=tiles,
        turn=table.turn,
        flips_left=min(FLIPS_A_TURN - table.flips_this_turn, table.face_down),
        passes=table.passes,
        ender=None if table.last_flipper in table.left else table.last_flipper,
        floor=tuple(_claim(state, each, masked=secret and each is not own) for each in entries),
        contested=race and not state.floor.doubts and now < state.buzzer.closes,
        preview=preview(table, typed, now) if typed and typed.letters else None,
        moment=_moment(latest) if latest and now < latest.event.at + MOMENT else None,
        question=state.question,
        news=tuple(
            # An undo may have taken away the seat that joined.
            news if (news.seat or 0) < len(setup.players) else news._replace(seat=None)
            for news in reversed(recorder.news)
        ),
        recap=tuple(recap(recorder.game)) if passed and table.turn in state.people else None,
        timed_out=state.timed_out,
        refusal=_refusal(latest.event) if latest and now < latest.event.at + MOMENT else "",
        ran_out=state.floor.ran_out,
        close_call=_close_call(latest.event) if latest else "",
        to_remember=str(recorder.to_remember or ""),
        last_try="" if seat is None else recorder.last_tries.get(seat, ""),
        countdown=_left(doubt.ends, now) if doubt else counting,
        last_chance=_left(state.last_call, now),
        turn_clock=_left(state.turn_ends, now),
        result=result(table) if table.over else "",
    )


def _left(until: float, now: float) -> float | None:
    return None if until == inf else max(until - now, 0)


def _refusal(event: Event) -> str:
    rulings = event.rulings if isinstance(event, Shouted) else ()
    return next((ruling.why for ruling in rulings if ruling.reason), "")


def _close_call(event: Event) -> str:
    rulings = event.rulings if isinstance(event, Shouted) else ()
    return next((ruling.word for ruling in rulings if ruling.close_call), "")


def _timers(state: State) -> dict[str, float]:
    terms = state.table.setup.terms
    if state.table.setup.rules.pool_cap:
        return {}
    if state.mode == "turns":
        return {"turn_clock": terms.turn_clock}
    names = ["spoken_count"] if terms.spoken else ["first_letter", "next_letter"]
    names = [*names, "sit_out", "last_chance"] if state.mode == "race" else ["last_chance"]
    return {"auto_flip": terms.auto_flip} | {n: getattr(state.buzzer.timing, n) for n in names}


def _seat(state: State, seat: int) -> SeatView:
    table = state.table
    # The clock stops with the game, so a countdown would otherwise stay on show for ever.
    now = inf if table.over else state.now
    return SeatView(
        table.setup.players[seat],
        table.setup.side_of[seat],
        seat in table.left,
        seat in state.phones,
        seat in state.gone,
        seat in table.winners,
        places(state.recorder.game)[seat] if table.over else 0,
        max(state.buzzer.out_until.get(seat, 0) - now, 0),
        max(state.shields.get(seat, 0) - now, 0),
        table.hints.count(seat),
        tuple(table.barred(seat)),
    )


def _claim(state: State, entry: Entry, masked: bool) -> Claim:
    buzzer, now, entries = state.buzzer, state.now, state.floor.entries
    letters = "*" * len(entry.letters) if masked else entry.letters
    claim = Claim(entry.seat, letters, "done" if entry.done else "typing", entry.phone)
    if state.mode != "race" or entry.done:
        return claim
    if now < entries[0].at:
        return replace(claim, state="delayed")
    count = entries[0].at + buzzer.timing.spoken_count - now
    untimed = len(entries) == 1 and entry.seat in state.table.setup.juniors
    if buzzer.spoken and count > 0 and not (untimed or any(each.letters for each in entries)):
        return replace(
            claim, state="speaking", left=count, share=count / buzzer.timing.spoken_count
        )
    if not (entry.phone or entry is buzzer.typist):
        return replace(claim, state="waiting")
    left = _left(entry.deadline, now)
    return replace(claim, left=left, share=(left or 0) / entry.allowed)


def _moment(step: Step) -> Moment | None:
    before, event, after = step
    for ruling in event.rulings if isinstance(event, Shouted) else ():
        if ruling.reason is Reason.SIMULTANEOUS:
            return Moment("void", event.at, ruling.word)
    made = [word for word in after.words if word.id >= before.words_made]
    if not made:
        return None
    word, setup = max(made, key=after.points), after.setup
    swings = ((side, after.score(side) - before.score(side)) for side in setup.sides)
    moment = Moment(
        "changed" if word.parents else "made",
        event.at,
        word.tiles,
        word.maker,
        word.id,
        after.points(word),
        tuple(old.id for old in word.parents),
        tuple(swing for swing in swings if swing[1]),
    )
    if any(not setup.together(old.holder, word.maker) for old in word.parents):
        return replace(moment, kind="swiped")
    return replace(moment, kind="lengthened") if word.parents and word.added else moment
