"""The tiles and words as anyone at the table sees them: never the bag."""

from collections.abc import Mapping
from types import MappingProxyType

from msgspec import Struct

from swipe_tui.seats.keys import key_label
from swipe_tui.swipe.challenges import faces_meanings
from swipe_tui.swipe.commentary import trace
from swipe_tui.swipe.table import Table, Word


class WordView(Struct, frozen=True):
    """`points` include the `bonus`. A `shut` word's meanings must not be shown yet."""

    id: int
    text: str
    tiles: str
    points: int
    bonus: int
    holder: int
    lineage: str
    shut: bool


class RackView(Struct, frozen=True):
    """One side's. It has `left` when all its players have."""

    side: int
    name: str
    colour: int
    keys: tuple[str, ...]
    score: int
    leads: bool
    left: bool
    words: tuple[WordView, ...]


class TableView(Struct, frozen=True):
    pool: str
    fresh: bool
    pool_cap: int
    face_down: int
    bag: int
    burnt: int
    void: tuple[str, ...]
    points: Mapping[str, int]
    racks: tuple[RackView, ...]

    @property
    def words(self) -> list[WordView]:
        """Oldest first."""
        return sorted((word for rack in self.racks for word in rack.words), key=lambda w: w.id)

    def rack(self, side: int) -> RackView:
        return next(rack for rack in self.racks if rack.side == side)


def table_view(table: Table, racks: tuple[RackView, ...] = ()) -> TableView:
    """`racks` may be given if they are known not to have changed, as after a flip."""
    setup = table.setup
    return TableView(
        table.pool,
        table.fresh,
        setup.rules.pool_cap,
        table.face_down,
        len(setup.bag),
        len(table.burnt),
        tuple(sorted(table.void)),
        MappingProxyType(setup.tile_set.points),
        racks or tuple(_rack(table, side) for side in setup.sides),
    )


def word_view(table: Table, word: Word) -> WordView:
    points = table.points(word)
    bonus = table.bonus(word)
    shut = not table.over and faces_meanings(table, word)
    return WordView(word.id, word.text, word.tiles, points, bonus, word.holder, trace(word), shut)


def _rack(table: Table, side: int) -> RackView:
    setup = table.setup
    here = [setup.players[seat] for seat in setup.members(side) if seat not in table.left]
    return RackView(
        side,
        setup.side_name(side),
        setup.players[side].colour,
        tuple(key_label(player.key) for player in here if player.key),
        table.score(side),
        side in table.leaders and not (table.over and not table.winners),
        not here,
        tuple(word_view(table, word) for word in table.rack(side)),
    )
