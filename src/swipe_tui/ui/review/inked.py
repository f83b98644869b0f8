"""A review's tables and lists, in inks."""

from collections.abc import Sequence

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review.analysis import Review
from swipe_tui.practice.review.threats import Threats
from swipe_tui.practice.review.wording import THREATS, additions, clock, way_to_take
from swipe_tui.swipe.commentary import trace
from swipe_tui.swipe.scorecard import results
from swipe_tui.swipe.table import SWIPE, Table, Word
from swipe_tui.text import counted
from swipe_tui.ui.board.evidence import definition
from swipe_tui.ui.kit.canvas import Line, Piece
from swipe_tui.ui.kit.prose import colour, columns, headings, named
from swipe_tui.words.commonness import is_common


def plain(line: Line) -> str:
    return "".join(text for text, _ in line)


def standings(review: Review) -> list[Line]:
    table, setup, played = review.game.table, review.game.table.setup, results(review.game)
    rows = [headings("", "Score", "Words", "Swipes", "Best word")]
    for side in review.sides:
        rack = table.rack(side)
        best = max(rack, key=table.points, default=None)
        rows.append(
            [
                (setup.side_name(side), named(setup.players[side])[1]),
                (str(table.score(side)), "bold"),
                (str(len(rack)), ""),
                (str(sum(one.swipes for one in played if one.side == side)), ""),
                (f"{best.text} {table.points(best)}" if best else "", ""),
            ]
        )
    return columns(rows, "<>>><", most=24)


def records(review: Review) -> list[list[Line]]:
    """A few facts about the game, each a title and what it was."""
    game = review.game
    played = f"{counted(game.table.words_made, 'word')} made"
    played += f" in {clock(game.events[-1].at)}" if game.events else ""
    facts = {"In all": played}
    eldest = max(game.table.words, key=lambda word: len(word.lineage()), default=None)
    if eldest and eldest.parents:
        facts["Longest lineage"] = trace(eldest)
    return [[[(title, "muted")], [(fact, "")]] for title, fact in facts.items()]


def meaning(word: str, most: int = 1) -> list[Line]:
    return definition(word, most, family=True)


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
