"""SWIPE's tiles, racks and standings, as a browser shows them."""

from math import ceil

from swipe_tui.phones.protocol import Group
from swipe_tui.play.swipe.table_view import RackView, TableView
from swipe_tui.play.swipe.view import GameView, NightView
from swipe_tui.swipe.standings import ranks
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import counted, ordinal


def table_groups(view: GameView) -> tuple[Group, ...]:
    table = view.table
    if view.phase == "over":
        return tuple(_rack(view, rack) for rack in sorted(table.racks, key=lambda r: -r.score))
    if view.phase != "playing":
        return ()
    pool = Group("Pool", tuple(table.pool), "tiles", note=f"{table.face_down} face down")
    return pool, *(_rack(view, rack) for rack in table.racks)


def pool_aloud(table: TableView) -> str:
    """The newest tile comes first, as a screen reader may be cut short by the next flip."""
    return f"Pool: {', '.join(reversed(table.pool)).replace(BLANK, 'blank') or 'empty'}"


def standings_groups(night: NightView) -> tuple[Group, ...]:
    groups = []
    for rank, row in zip(ranks(night.standings), night.standings, strict=True):
        placing = counted(row.placing or 0, "placing point")
        figure = counted(row.wins, "win") if row.placing is None else placing
        title, points = f"{ordinal(rank)} {row.player.name}", counted(row.points, "point")
        groups.append(Group(title, colour=row.player.colour, figure=figure, note=points))
    return tuple(groups)


def award_groups(night: NightView) -> tuple[Group, ...]:
    return tuple(
        Group(award.player.name, colour=award.player.colour, figure=award.title, note=award.text)
        for award in night.awards
    )


def _rack(view: GameView, rack: RackView) -> Group:
    out = max(seat.out for seat in view.seats if seat.side == rack.side)
    note = "has left" if rack.left else f"out {ceil(out)} s" if out else ""
    words = tuple(word.text for word in rack.words)
    return Group(rack.name, words, "words", rack.colour, str(rack.score), note)
