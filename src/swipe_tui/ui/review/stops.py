"""The places at which a review stops: moves, lessons and final words."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review import wording
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.lessons import Lesson, LessonKind
from swipe_tui.practice.review.report import FinalWord, Review
from swipe_tui.practice.review.wording import HIDDEN, KINDS, THREATS, clock, how_made, way_to_take
from swipe_tui.swipe.commentary import describe, trace
from swipe_tui.swipe.events import Flipped
from swipe_tui.swipe.setup import Setup
from swipe_tui.swipe.sources import Source, pool_places
from swipe_tui.text import counted
from swipe_tui.ui.kit.canvas import Line, Piece
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.prose import colour, columns, definition, heading, named

_SENSES = 3
_TAKEN_BY = "Could be taken by"
MARKS = {
    LessonKind.MISSED: ("✗", "bad"),
    LessonKind.BEATEN: ("→", "p1"),
    LessonKind.BETTER: ("↑", "accent"),
    LessonKind.EXPOSED: ("!", "p3"),
}
"""A sign and an ink for each kind of lesson."""


class TextBox(NamedTuple):
    """A box of text. Its `lines` come most important first, as a small box shows only some."""

    title: Line
    lines: list[Line]


class Slide(NamedTuple):
    """What a stop shows. The `words` (by id) and the pool's `places` are lit on the board.

    `tiles` go under the board. A piece with no colour is a sign between them, such as a plus.
    """

    text_box: TextBox
    tiles: Sequence[Piece] = ()
    words: Sequence[int] = ()
    places: Sequence[int] = ()
    aside: TextBox | None = None
    """Shown in place of the graph."""


class Stop(Protocol):
    @property
    def step(self) -> int:
        """How many of the game's steps have been played."""

    @property
    def text(self) -> str:
        """The word that it is about, if there is one."""

    def item(self) -> Item:
        """Its row in a list."""

    def slide(self, roomy: bool) -> Slide:
        """Only a `roomy` slide has an aside."""


class MoveStop(NamedTuple):
    history: History
    step: int

    @property
    def text(self) -> str:
        return next((word.text for word in self.history.new_words(self.step)), "")

    @property
    def changes_words(self) -> bool:
        tables = self.history.tables
        return self.step > 0 and tables[self.step - 1].words != tables[self.step].words

    def item(self) -> Item:
        if not self.step:
            return Item("The start", ink="muted")
        move = self.history.game.steps[self.step - 1]
        at = wording.clock(move.event.at)
        if made := self.history.new_words(self.step):
            label = ", ".join(word.text for word in made)
            return Item(label, value=at, ink=f"{_hue(move.after.setup, made[0].holder)} bold")
        if isinstance(move.event, Flipped):
            return Item(f"flip {move.event.tile}", value=at, ink="muted")
        return Item(describe(move), ink="muted")

    def slide(self, roomy: bool) -> Slide:
        moves = len(self.history.game.steps)
        if not self.step:
            hint = "Step on with →, or jump to the first word with ↓."
            lines: list[Line] = [[("Every tile is face down.", "bold")], [(hint, "muted")]]
            return Slide(TextBox(heading("The start"), lines))
        _, event, table = move = self.history.game.steps[self.step - 1]
        title = [
            *heading(f"Move {self.step} of {moves}"),
            (f" at {wording.clock(event.at)}", "muted"),
        ]
        lines = [[(describe(move), "bold")]]
        made = self.history.new_words(self.step)
        for word in made:
            lines.append([(counted(table.points(word), "point"), "accent")])
            if word.parents:
                lines[-1] = [*lines[-1], (f"  {trace(word)}", "")]
            lines += definition(word.text, _SENSES, table.setup.polite, self.history.dictionary)
        tiles: list[Piece] = []
        if made:
            word = made[0]
            tiles = _sum(
                table.setup, word.parents, word.added, (word.tiles, _hue(table.setup, word.holder))
            )
        elif isinstance(event, Flipped):
            tiles = [(event.tile, "accent")]
            lines.append([(f"{counted(table.face_down, 'tile')} still face down", "muted")])
        return Slide(TextBox(title, lines), tiles, [word.id for word in made])


class LessonStop(NamedTuple):
    history: History
    lesson: Lesson

    @property
    def step(self) -> int:
        return self.lesson.step

    @property
    def text(self) -> str:
        return self.lesson.target.word

    def item(self) -> Item:
        mark, ink = MARKS[self.lesson.kind]
        return Item(f"{mark} {self.text}", value=self.lesson.kind, ink=f"{ink} bold")

    def lines(self) -> list[Line]:
        told = f"{'. '.join(wording.explanation(self.history, self.lesson))}."
        return [[(told, "")], *definition(self.text, _SENSES, True, self.history.dictionary)]

    def slide(self, roomy: bool) -> Slide:
        lesson = self.lesson
        who = named(lesson.table.setup.players[lesson.seat])
        title = [
            *kind_title(lesson.kind),
            (f": {self.text}", "bold"),
            (" for ", "muted"),
            who,
        ]
        return showing(self.history, lesson.step, lesson.target, TextBox(title, self.lines()))


class WordStop(NamedTuple):
    review: Review
    final: FinalWord

    @property
    def step(self) -> int:
        return len(self.review.history.game.steps)

    @property
    def text(self) -> str:
        return self.final.word.text

    def item(self) -> Item:
        hue = _hue(self.review.table.setup, self.final.word.holder)
        return Item(self.text, value=self.final.danger, ink=f"{hue} bold")

    def slide(self, roomy: bool) -> Slide:
        review = self.review
        setup = self.review.table.setup
        word, points, threats = self.final
        title = [*heading(word.text), (f" {points} for ", "muted")]
        title.append(named(setup.players[word.holder]))
        if roomy:
            lines = [*lineage(review, self.final), []]
        else:
            lines = [[(trace(word) if word.parents else "Made from the pool", "bold")]]
            lines += [[(_TAKEN_BY, "muted")]] if threats is not None else []
            lines += threat_lines(self.final, 2)
        text_box = TextBox(title, lines + self._senses(_SENSES))
        if threats and threats.now and word in threats.now[0].source:
            slide = showing(review.history, self.step, threats.now[0], text_box)
        else:
            slide = Slide(text_box, [(word.tiles, _hue(setup, word.holder))], [word.id])
        return slide._replace(aside=TextBox(heading(_TAKEN_BY), threat_lines(self.final, 6)))

    def in_full(self) -> list[Line]:
        return [
            heading("Lineage"),
            *lineage(self.review, self.final),
            [],
            heading(_TAKEN_BY),
            *threat_lines(self.final, 60),
            [],
            heading("Meanings"),
            *self._senses(60),
        ]

    def _senses(self, most: int) -> list[Line]:
        review = self.review
        return definition(self.text, most, review.table.setup.polite, review.history.dictionary)


def timeline(history: History, lessons: Sequence[LessonStop]) -> list[Stop]:
    """Every move, with each lesson straight after the move that set its table."""
    moves = [MoveStop(history, step) for step in range(len(history.tables))]
    stops: list[Stop] = [*moves, *lessons]
    return sorted(stops, key=lambda stop: stop.step)


def showing(history: History, step: int, play: Play, text_box: TextBox) -> Slide:
    """A play that was not made, with its tiles lit."""
    table = history.tables[step]
    places = pool_places(table, play.word, play.source)
    added = "".join(table.pool[place] for place in sorted(places))
    tiles = _sum(table.setup, play.source, added, (play.word, "accent"))
    return Slide(text_box, tiles, [old.id for old in play.source], places)


def _hue(setup: Setup, holder: int) -> str:
    return colour(setup.players[setup.side_of[holder]])


def _sum(setup: Setup, taken: Source, added: str, made: Piece) -> list[Piece]:
    """`DEAR + M → DREAM`, in tiles."""
    if not taken:
        return [made]
    parts = [(old.tiles, _hue(setup, old.holder)) for old in taken]
    if added:
        parts.append((added, "good"))
    signed = [piece for part in parts for piece in (part, ("+", ""))]
    return [*signed[:-1], ("→", ""), made]


def kind_title(kind: LessonKind) -> Line:
    mark, ink = MARKS[kind]
    return [(f"{mark} {KINDS[kind]}", f"{ink} bold")]


def lineage(review: Review, final: FinalWord) -> list[Line]:
    """A row for each form: when, what, from which tiles, by whom, and for how many points."""
    table, players = review.table, review.table.setup.players
    rows = [
        [
            (clock(form.at), "muted"),
            (form.text, f"{colour(players[form.maker])} bold"),
            (how_made(form), "muted"),
            (str(table.points(form)), ""),
            named(players[form.maker]),
        ]
        for form in final.word.lineage()
    ]
    return columns(rows, "><<><")


def threat_lines(final: FinalWord, most: int) -> list[Line]:
    """Up to `most` plays of each kind."""
    if final.threats is None:
        return [[(HIDDEN, "muted")]]
    if final.untouchable:
        return [[("SWIPE can be neither changed nor taken", "good")]]
    everyday = final.threats.everyday
    kinds = zip(THREATS, final.threats.by_need, strict=True)
    return [
        [(f"{label:11}", "accent"), *_ways(final.word.text, plays, everyday, most)]
        for label, plays in kinds
    ]


def _ways(word: str, plays: Sequence[Play], everyday: frozenset[str], most: int) -> Line:
    if not plays:
        return [("nothing", "muted")]
    line: list[Piece] = []
    for play in plays[:most]:
        ink = "bold" if play.word in everyday else ""
        line += [(way_to_take(word, play), "muted"), (play.word, ink), (", ", "muted")]
    more = len(plays) - most
    return [*line[:-1], (f" and {more} more" if more > 0 else "", "muted")]
