"""A review's tables and lists, as coloured lines."""

from collections.abc import Sequence

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review.lessons import LessonKind
from swipe_tui.practice.review.report import FinalWord, Review
from swipe_tui.practice.review.wording import HIDDEN, KINDS, THREATS, clock, how_made, way_to_take
from swipe_tui.ui.kit.canvas import Line, Piece
from swipe_tui.ui.kit.prose import colour, columns, named

MARKS = {
    LessonKind.MISSED: ("✗", "bad"),
    LessonKind.BEATEN: ("→", "p1"),
    LessonKind.BETTER: ("↑", "accent"),
    LessonKind.EXPOSED: ("!", "p3"),
}
"""A sign and an ink for each kind of lesson."""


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
