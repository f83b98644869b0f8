"""What a review says, on the screen and as text alike."""

from collections.abc import Sequence

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review import Missed, needs
from swipe_tui.swipe.commentary import result
from swipe_tui.swipe.scorecard import results
from swipe_tui.swipe.table import SWIPE, Table, Word
from swipe_tui.text import counted, listed
from swipe_tui.ui.kit.canvas import Line, Piece
from swipe_tui.ui.kit.prose import colour, columns, headings, named
from swipe_tui.ui.review.analysis import Review
from swipe_tui.ui.review.threats import Threats
from swipe_tui.ui.swipe.evidence import definition
from swipe_tui.words.commonness import is_common

NONE_MISSED = "No play lay there for long and went unseen."
HIDDEN = "What can be made now stays hidden until the game is over."


def plain(line: Line) -> str:
    return "".join(text for text, _ in line)


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:.0f} min"


def headline(table: Table) -> str:
    setup = table.setup
    if not table.over:
        return f"Unfinished, with {counted(table.face_down, 'tile')} face down"
    if len(setup.sides) > 1:
        return result(table)
    par = f", against a par of {setup.terms.par}" if setup.terms.par else ""
    return f"{setup.side_name(0)} scored {table.score(0)}{par}"


def standings(review: Review) -> list[Line]:
    table, setup, played = review.game.table, review.game.setup, results(review.game)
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


def ingredients(play: Play) -> str:
    """`DEAR + M`, or `the pool`."""
    parts = [old.text for old in play.source] + [" ".join(sorted(needs(play)))]
    return " + ".join(filter(None, parts)) if play.source else "the pool"


def chance(missed: Missed) -> list[Line]:
    """How long it lay there, who could have had it, and what it was worth."""
    table, play, seat = missed.table, missed.play, missed.seats[0]
    setup = table.setup
    anyone = len(missed.seats) == len(setup.players)
    who = "" if anyone else f", for {listed([setup.name(one) for one in missed.seats], 'or')}"
    worth: list[Piece] = [(counted(play.points, "point"), "bold")]
    for old in play.source:
        if setup.together(old.holder, seat):
            worth += [(f", up from {table.points(old)}" if len(play.source) == 1 else "", "")]
        else:
            worth += [(f", taking {table.points(old)} from ", ""), named(setup.players[old.holder])]
    if play.source and len(setup.sides) > 1:
        worth[1:1] = [(" for ", ""), named(setup.players[seat])]
    return [[("Lay there ", ""), (duration(missed.lay), "accent bold"), (who, "")], worth]


def meaning(word: str, most: int = 1) -> list[Line]:
    return definition(word, most, family=True)


def variants(missed: Missed) -> list[Line]:
    return [[("Or ", "muted"), (", ".join(missed.variants), "")]] if missed.variants else []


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


def danger(word: Word, threats: Threats) -> str:
    """In a word or two, for a list."""
    if not threats.now:
        return "safe" if any(threats) or word.text == SWIPE else "locked"
    return "at risk" if is_common(threats.now[0].word) else "rare risk"


def threat_lines(word: Word, threats: Threats, most: int) -> list[Line]:
    """Up to `most` plays of each kind."""
    if word.text == SWIPE:
        return [[("SWIPE can be neither changed nor taken", "good")]]
    kinds = zip(("Pool    ", "1 more  ", "2 more  "), threats, strict=True)
    return [[(label, "accent"), *_ways(word, plays, most)] for label, plays in kinds]


def at_risk(review: Review) -> str:
    if not review.game.table.over:
        return HIDDEN
    if not review.threats:
        return "No words were left on the table."
    exposed = sum(bool(threats.now) for threats in review.threats.values())
    verb = "taken" if len(review.game.setup.sides) > 1 else "changed"
    words = counted(len(review.threats), "final word")
    return f"{exposed or 'None'} of the {words} could still be {verb} with the pool as it lies."


def _change(form: Word) -> str:
    if not form.parents:
        return "pool"
    merged = [old.text for old in form.parents[1:]]
    return "".join(f"+{part}" for part in [*merged, form.added] if part) or "anagram"


def _ways(word: Word, plays: Sequence[Play], most: int) -> Line:
    if not plays:
        return [("nothing", "muted")]
    line: list[Piece] = []
    for play in plays[:most]:
        others = [old.text for old in play.source]
        others.remove(word.text)
        added = "".join(f"+{part}" for part in [*others, "".join(sorted(needs(play)))] if part)
        line += [(play.word, "bold" if is_common(play.word) else ""), (added.lower(), "muted")]
        line += [(", ", "muted")]
    more = len(plays) - most
    return [*line[:-1], (f" and {more} more" if more > 0 else "", "muted")]
