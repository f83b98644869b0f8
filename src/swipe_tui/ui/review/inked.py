"""A review's tables and lists, in inks."""

from collections.abc import Sequence

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review.lessons import Kind
from swipe_tui.practice.review.report import Threats
from swipe_tui.practice.review.wording import KINDS, THREATS, additions, clock, way_to_take
from swipe_tui.swipe.table import SWIPE, Table, Word
from swipe_tui.ui.kit.canvas import Line, Piece
from swipe_tui.ui.kit.prose import colour, columns, named
from swipe_tui.words.commonness import is_common

MARKS = {
    Kind.MISSED: ("✗", "bad"),
    Kind.BEATEN: ("→", "p1"),
    Kind.BETTER: ("↑", "accent"),
    Kind.EXPOSED: ("!", "p3"),
}
"""A sign and an ink for each kind of lesson."""


def kind_title(kind: Kind) -> Line:
    mark, ink = MARKS[kind]
    return [(f"{mark} {KINDS[kind]}", f"{ink} bold")]


def lineage(table: Table, word: Word) -> list[Line]:
    """A row for each form: when, what, from which tiles, by whom, and for how many points."""
    players = table.setup.players
    rows = [
        [
            (clock(form.at), "muted"),
            (form.text, f"{colour(players[form.maker])} bold"),
            (_change(form), "muted"),
            (str(table.points(form)), ""),
            named(players[form.maker]),
        ]
        for form in word.lineage()
    ]
    return columns(rows, "><<><")


def danger(threats: Threats) -> str:
    """In a word or two, for a list."""
    if not threats.now:
        return "safe"
    return "at risk" if is_common(threats.now[0].word) else "rare risk"


def threat_lines(word: Word, threats: Threats, most: int) -> list[Line]:
    """Up to `most` plays of each kind."""
    if word.text == SWIPE:
        return [[("SWIPE can be neither changed nor taken", "good")]]
    kinds = zip(THREATS, threats, strict=True)
    return [[(f"{label:11}", "accent"), *_ways(word, plays, most)] for label, plays in kinds]


def _change(form: Word) -> str:
    if not form.parents:
        return "pool"
    return additions([old.text for old in form.parents[1:]], form.added) or "anagram"


def _ways(word: Word, plays: Sequence[Play], most: int) -> Line:
    if not plays:
        return [("nothing", "muted")]
    line: list[Piece] = []
    for play in plays[:most]:
        ink = "bold" if is_common(play.word) else ""
        line += [(way_to_take(word, play), "muted"), (play.word, ink), (", ", "muted")]
    more = len(plays) - most
    return [*line[:-1], (f" and {more} more" if more > 0 else "", "muted")]
