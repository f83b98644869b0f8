"""What each event does to the table. Nothing here judges, so nothing needs a dictionary."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import assert_never

from swipe_tui.swipe.events import (
    Challenged,
    Ended,
    Flipped,
    Given,
    Handicapped,
    Hinted,
    Joined,
    Left,
    Misspelt,
    Outdefined,
    Overruled,
    Passed,
    Retimed,
    Ruling,
    Shouted,
    Stopped,
    TableEvent,
)
from swipe_tui.swipe.growing import Growing
from swipe_tui.swipe.refusals import BARRING, BY_DICTIONARY, Reason
from swipe_tui.swipe.setup import Setup, check
from swipe_tui.swipe.table import (
    Bars,
    FailedChallenge,
    RefusedShout,
    Table,
    UpheldChallenge,
    Word,
)
from swipe_tui.swipe.tiles import lay_out, without


def apply(table: Table, event: TableEvent) -> Table:
    """Raises ValueError or LookupError for an event that cannot have happened on this table."""
    match event:
        case Flipped():
            return _flip(table, event.tile)
        case Shouted():
            table = replace(table, appeal=None)
            for ruling in event.rulings:
                table = apply_ruling(table, ruling, event.at, event.spared)
            return table
        case Challenged(unsound=()):
            return replace(table, appeal=FailedChallenge(table.word(event.word).id))
        case Challenged():
            return _uphold(table, table.word(event.word), event.unsound, event.meant, event.spared)
        case Misspelt():
            return _misspell(table, event)
        case Outdefined():
            return _outdefine(table, event)
        case Overruled():
            return replace(_overrule(table, event), appeal=None)
        case Passed():
            passes = 0 if table.face_down else table.passes + 1
            over = passes >= len(table.present)
            return replace(
                table, turn=_next_seat(table), flips_this_turn=0, passes=passes, over=over
            )
        case Hinted():
            return replace(table, hints=(*table.hints, event.seat))
        case Ended() | Stopped():
            return replace(table, over=True)
        case Joined():
            if event.seat not in (*table.left, len(table.setup.players)):
                raise ValueError("that seat is not free")
            setup = _checked(table.setup.seating(event.player, event.seat))
            return replace(table, setup=setup, left=table.left - {event.seat}, passes=0)
        case Left():
            return _leave(table, event.seat)
        case Given():
            return _give(table, table.word(event.word), event.seat)
        case Handicapped():
            player = replace(table.setup.players[event.seat], handicap=event.handicap)
            lifted = {bar for bar in table.bars if event.handicap.junior and bar[0] == event.seat}
            setup = _checked(table.setup.seating(player, event.seat))
            return replace(table, setup=setup, bars=table.bars - lifted)
        case Retimed():
            terms = table.setup.terms.timed(event.timer, event.seconds)
            return replace(table, setup=_checked(replace(table.setup, terms=terms)))
        case _:
            assert_never(event)


def apply_ruling(table: Table, ruling: Ruling, at: float, spared: Collection[int] = ()) -> Table:
    """Carry out the ruling on one shout."""
    if ruling.reason is None:
        return _make(table, ruling, at)
    if ruling.reason is Reason.SIMULTANEOUS:
        return replace(table, void=table.void | {ruling.word})
    if ruling.reason not in BARRING:
        return table
    bars = _new_bars(table, [] if ruling.close_call else [(ruling.seat, ruling.word)], spared)
    # A tie can bring several refusals, and only one can be appealed. Prefer the dictionary's, since
    # the players may overrule those.
    kept = isinstance(table.appeal, RefusedShout) and table.appeal.ruling.reason in BY_DICTIONARY
    appeal = table.appeal if kept else RefusedShout(ruling, bars=bars)
    return replace(table, bars=table.bars | bars, appeal=appeal)


def _checked(setup: Setup) -> Setup:
    check(setup)
    return setup


def _from_seat(table: Table, seat: int) -> int:
    """That seat, or the next whose player is still here."""
    return next((each for each in table.present if each >= seat), table.present[0])


def _next_seat(table: Table) -> int:
    return _from_seat(table, table.turn + 1)


def _new_bars(table: Table, shouts: Iterable[tuple[int, str]], spared: Collection[int]) -> Bars:
    barring = () if table.setup.rules.forgiving else shouts
    return frozenset(bar for bar in barring if bar not in table.bars and bar[0] not in spared)


def _leave(table: Table, seat: int) -> Table:
    table = replace(table, left=table.left | {seat})
    if not table.present:
        raise ValueError("the last player cannot leave")
    if table.turn == seat:
        table = replace(table, turn=_next_seat(table), flips_this_turn=0)
    return replace(table, passes=0)


def _give(table: Table, word: Word, seat: int) -> Table:
    # Whoever makes a word flips next. If this is the latest word, and no tile has been flipped
    # since, the turn moves to its new holder.
    latest = (word.id + 1, word.flipped) == (table.words_made, table.flipped)
    return replace(
        table,
        words=_words_after(table, [word.id], [replace(word, holder=seat, maker=seat)]),
        turn=_from_seat(table, seat) if latest and not table.setup.rules.turns else table.turn,
    )


def _words_after(table: Table, gone: Collection[int], come: Iterable[Word]) -> tuple[Word, ...]:
    kept = [word for word in table.words if word.id not in gone]
    return tuple(sorted([*kept, *come], key=lambda word: word.id))


def _flip(table: Table, tile: str) -> Table:
    if table.setup.bag[table.flipped] != tile:
        raise ValueError(f"the next tile is not {tile}")
    rules = table.setup.rules
    pool = table.pool + tile
    burning = 1 if 0 < rules.pool_cap < len(pool) else 0
    return replace(
        table,
        flipped=table.flipped + 1,
        pool=pool[burning:],
        burnt=table.burnt + pool[:burning],
        fresh=True,
        last_flipper=table.turn,
        turn=table.turn if rules.turns else _next_seat(table),
        flips_this_turn=table.flips_this_turn + 1 if rules.turns else 0,
    )


def _make(table: Table, ruling: Ruling, at: float, vouched: bool = False) -> Table:
    parents = tuple(map(table.word, dict.fromkeys(ruling.taken)))
    laid = lay_out(ruling.word, "".join(parent.tiles for parent in parents), table.pool)
    if laid is None:
        raise ValueError(f"the tiles do not make {ruling.word}")
    tiles, added = laid
    earlier: Growing[str] = Growing()
    undone: Growing[tuple[int, str]] = Growing()
    # `a | b` shares the items of `a` and copies those of `b`, so start with the largest set.
    for old in sorted(parents, key=lambda old: -len(old.earlier)):
        earlier, undone = earlier | old.earlier | {old.text}, undone | old.undone
    word = Word(
        table.words_made,
        ruling.word,
        tiles,
        holder=ruling.seat,
        maker=ruling.seat,
        at=at,
        added=added,
        parents=parents,
        earlier=earlier,
        undone=undone,
        vouched=vouched,
        flipped=table.flipped,
    )
    pool = without(table.pool, added)
    return replace(
        table,
        pool=pool,
        # Of two tiles with one letter the older is used first, so the newest is the last to go.
        fresh=table.fresh and table.pool[-1] in pool,
        words=_words_after(table, ruling.taken, [word]),
        words_made=table.words_made + 1,
        turn=table.turn if table.setup.rules.turns else _from_seat(table, ruling.seat),
        passes=0,
    )


def _uphold(
    table: Table, word: Word, unsound: tuple[int, ...], meant: str, spared: Collection[int]
) -> Table:
    """Undo each unsound form and everything made from it."""
    falling: dict[int, Word] = {}
    for form in word.lineage():
        if form.id in unsound or any(parent.id in falling for parent in form.parents):
            falling[form.id] = form
    if word.id not in falling:
        raise ValueError(f"{word.text} did not come from those words")
    shouts = {(form.maker, form.text) for form in falling.values()}
    restored = [
        replace(parent, undone=parent.undone | shouts)
        for form in falling.values()
        for parent in form.parents
        if parent.id not in falling
    ]
    returned = "".join(form.added for form in falling.values())
    bars = _new_bars(table, shouts | {(word.maker, meant)} if meant else shouts, spared)
    return replace(
        table,
        pool=table.pool + returned,
        fresh=table.fresh and not returned,
        words=_words_after(table, [word.id], restored),
        bars=table.bars | bars,
        appeal=UpheldChallenge(word, tuple(old.id for old in restored), returned, bars, unsound),
    )


def _misspell(table: Table, event: Misspelt) -> Table:
    if not isinstance(refused := table.appeal, RefusedShout):
        raise ValueError("no shout has just been refused")
    bars = _new_bars(table, [(refused.ruling.seat, event.meant)], event.spared)
    appeal = replace(refused, meant=event.meant, bars=refused.bars | bars)
    return replace(table, bars=table.bars | bars, appeal=appeal)


def _outdefine(table: Table, event: Outdefined) -> Table:
    word = table.word(event.word)
    word = replace(word, defined=True, holder=event.seat if event.won else word.holder)
    conceded = table.conceded if event.won else table.conceded | {event.seat}
    return replace(table, words=_words_after(table, [word.id], [word]), conceded=conceded)


def _overrule(table: Table, event: Overruled) -> Table:
    match appeal := table.appeal:
        case RefusedShout():
            unbarred = replace(table, bars=table.bars - appeal.bars)
            return _make(unbarred, appeal.ruling, event.at, vouched=True)
        case FailedChallenge():
            return _uphold(table, table.word(appeal.word), (appeal.word,), "", event.spared)
        case UpheldChallenge():
            # Take back the tiles that the challenge returned. Newer ones may lie after them.
            head, returned, tail = table.pool.rpartition(appeal.returned or " ")
            if returned != appeal.returned:
                raise ValueError("its tiles have left the pool")
            return replace(
                table,
                pool=head + tail,
                words=_words_after(table, appeal.restored, [replace(appeal.word, vouched=True)]),
                bars=table.bars - appeal.bars,
            )
    raise ValueError("there is no ruling to overrule")
