"""The places at which a review stops: moves, lessons and final words."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review import wording
from swipe_tui.practice.review.history import History, made_words
from swipe_tui.practice.review.lessons import Lesson
from swipe_tui.practice.review.report import Review
from swipe_tui.swipe.commentary import describe, trace
from swipe_tui.swipe.events import Flipped
from swipe_tui.swipe.game import Step
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK, without
from swipe_tui.text import counted
from swipe_tui.ui.board.evidence import definition
from swipe_tui.ui.kit.canvas import Line, Piece
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.prose import colour, heading, named
from swipe_tui.ui.review import inked

_SENSES = 3
_TAKEN_BY = "Could be taken by"


class Card(NamedTuple):
    """A box of text. Its `lines` come most important first, as a small box shows only some."""

    title: Line
    lines: list[Line]


class Scene(NamedTuple):
    """`tiles` goes under the board: tiles with their face, or a sign between them with none."""

    card: Card
    tiles: Sequence[Piece] = ()
    words: Sequence[Word] = ()
    places: Sequence[int] = ()
    aside: Card | None = None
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

    def scene(self, roomy: bool) -> Scene:
        """Only a `roomy` scene has an aside."""


class MoveStop(NamedTuple):
    history: History
    step: int

    @property
    def move(self) -> Step | None:
        return self.history.game.steps[self.step - 1] if self.step else None

    @property
    def text(self) -> str:
        return next((word.text for word in made_words(self.move)), "") if self.move else ""

    @property
    def changes_words(self) -> bool:
        return self.move is not None and self.move.before.words != self.move.after.words

    def item(self) -> Item:
        if self.move is None:
            return Item("The start", ink="muted")
        at = wording.clock(self.move.event.at)
        if made := made_words(self.move):
            label = ", ".join(word.text for word in made)
            return Item(label, value=at, ink=f"{_hue(self.move.after, made[0])} bold")
        if isinstance(self.move.event, Flipped):
            return Item(f"flip {self.move.event.tile}", value=at, ink="muted")
        return Item(describe(self.move), ink="muted")

    def scene(self, roomy: bool) -> Scene:
        moves = len(self.history.game.steps)
        if self.move is None:
            hint = "Step on with →, or jump to the first word with ↓."
            lines: list[Line] = [[("Every tile is face down.", "bold")], [(hint, "muted")]]
            return Scene(Card(heading("The start"), lines))
        _, event, table = self.move
        title = [*heading(f"Move {self.step} of {moves}"), _when(event.at)]
        lines = [[(describe(self.move), "bold")]]
        made = made_words(self.move)
        for word in made:
            lines.append([(counted(table.points(word), "point"), "accent")])
            if word.parents:
                lines[-1] = [*lines[-1], (f"  {trace(word)}", "")]
            lines += definition(word.text, _SENSES, table.setup.polite, self.history.dictionary)
        tiles: list[Piece] = []
        if made:
            word = made[0]
            tiles = _sum(table, word.parents, word.added, (word.tiles, _hue(table, word)))
        elif isinstance(event, Flipped):
            tiles = [(event.tile, "accent")]
            lines.append([(f"{counted(table.face_down, 'tile')} still face down", "muted")])
        return Scene(Card(title, lines), tiles, made)


class LessonStop(NamedTuple):
    history: History
    lesson: Lesson

    @property
    def step(self) -> int:
        return self.lesson.step

    @property
    def text(self) -> str:
        return self.lesson.play.word

    def item(self) -> Item:
        mark, ink = inked.MARKS[self.lesson.kind]
        return Item(f"{mark} {self.text}", value=self.lesson.kind, ink=f"{ink} bold")

    def lines(self) -> list[Line]:
        told = f"{'. '.join(wording.explanation(self.history, self.lesson))}."
        return [[(told, "")], *definition(self.text, _SENSES, True, self.history.dictionary)]

    def scene(self, roomy: bool) -> Scene:
        lesson = self.lesson
        who = named(lesson.table.setup.players[lesson.seat])
        title = [
            *inked.kind_title(lesson.kind),
            (f": {self.text}", "bold"),
            (" for ", "muted"),
            who,
        ]
        return showing(lesson.table, lesson.play, Card(title, self.lines()))


class WordStop(NamedTuple):
    review: Review
    word: Word

    @property
    def step(self) -> int:
        return len(self.review.history.game.steps)

    @property
    def text(self) -> str:
        return self.word.text

    def item(self) -> Item:
        threats = self.review.threats.get(self.word.id)
        note = inked.danger(threats) if threats is not None else ""
        return Item(self.word.text, value=note, ink=f"{_hue(self._table, self.word)} bold")

    def scene(self, roomy: bool) -> Scene:
        table, word = self._table, self.word
        title = [*heading(word.text), (f" {table.points(word)} for ", "muted")]
        title.append(named(table.setup.players[word.holder]))
        threats = self.review.threats.get(word.id)
        if roomy:
            lines = [*inked.lineage(table, word), [], *self._senses(_SENSES)]
        else:
            lines = [[(trace(word) if word.parents else "Made from the pool", "bold")]]
            lines += [[(_TAKEN_BY, "muted")]] if threats is not None else []
            lines += [*self._threats(2), *self._senses(_SENSES)]
        card = Card(title, lines)
        if threats and threats.now and word in threats.now[0].source:
            scene = showing(table, threats.now[0], card)
        else:
            scene = Scene(card, [(word.tiles, _hue(table, word))], [word])
        return scene._replace(aside=Card(heading(_TAKEN_BY), self._threats(6)))

    def in_full(self) -> list[Line]:
        return [
            heading("Lineage"),
            *inked.lineage(self._table, self.word),
            [],
            heading(_TAKEN_BY),
            *self._threats(60),
            [],
            heading("Meanings"),
            *self._senses(60),
        ]

    @property
    def _table(self) -> Table:
        return self.review.table

    def _senses(self, most: int) -> list[Line]:
        return definition(
            self.word.text, most, self._table.setup.polite, self.review.history.dictionary
        )

    def _threats(self, most: int) -> list[Line]:
        threats = self.review.threats.get(self.word.id)
        if threats is None:
            return [[(wording.HIDDEN, "muted")]]
        return inked.threat_lines(self.word, threats, most)


def timeline(history: History, lessons: Sequence[LessonStop]) -> list[Stop]:
    """Every move, with each lesson straight after the move that set its table."""
    moves = [MoveStop(history, step) for step in range(len(history.tables))]
    stops: list[Stop] = [*moves, *lessons]
    return sorted(stops, key=lambda stop: stop.step)


def showing(table: Table, play: Play, card: Card) -> Scene:
    """A play that was not made, with its tiles lit."""
    places = pool_places(table, play.word, play.source)
    added = "".join(table.pool[place] for place in sorted(places))
    return Scene(card, _sum(table, play.source, added, (play.word, "accent")), play.source, places)


def pool_places(table: Table, letters: str, source: Sequence[Word]) -> list[int]:
    """Of the tiles that the letters would add to the source, as far as the pool has them."""
    pool, places = list(table.pool), []
    for letter in without(letters, "".join(old.text for old in source)):
        if letter in pool or BLANK in pool:
            places.append(pool.index(letter if letter in pool else BLANK))
            pool[places[-1]] = ""
    return places


def _when(at: float) -> Piece:
    return f" at {wording.clock(at)}", "muted"


def _hue(table: Table, word: Word) -> str:
    return colour(table.setup.players[table.setup.side_of[word.holder]])


def _sum(table: Table, taken: Sequence[Word], added: str, made: Piece) -> list[Piece]:
    if not taken:
        return [made]
    parts = [(old.tiles, _hue(table, old)) for old in taken] + [(added, "good")] * bool(added)
    signed = [piece for part in parts for piece in (part, ("+", ""))]
    return [*signed[:-1], ("→", ""), made]
