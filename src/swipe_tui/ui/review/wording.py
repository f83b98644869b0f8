"""What a review says, on the screen and as text alike."""

from collections import Counter
from collections.abc import Sequence

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review import Missed, needs
from swipe_tui.swipe.commentary import result, trace
from swipe_tui.swipe.scorecard import results
from swipe_tui.swipe.table import SWIPE, Table, Word
from swipe_tui.text import counted, listed
from swipe_tui.ui.board.evidence import definition
from swipe_tui.ui.kit.canvas import Line, Piece
from swipe_tui.ui.kit.prose import colour, columns, headings, named
from swipe_tui.ui.review.analysis import Review
from swipe_tui.ui.review.threats import Threats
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
        return f"Unfinished, with {table.flipped} of {counted(len(setup.bag), 'tile')} turned"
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


def ingredients(play: Play) -> str:
    """`DEAR + M`, or `the pool`."""
    parts = [old.text for old in play.source] + [" ".join(sorted(needs(play)))]
    return " + ".join(filter(None, parts)) if play.source else "the pool"


def chance(missed: Missed) -> list[Line]:
    """How long it lay there, who could have had it, and what it was worth."""
    setup = missed.table.setup
    anyone = len(missed.seats) == len(setup.players)
    who = "" if anyone else f", for {listed([setup.name(seat) for seat in missed.seats], 'or')}"
    return [[("Lay there ", ""), (duration(missed.lay), "accent bold"), (who, "")], _worth(missed)]


def meaning(word: str, most: int = 1) -> list[Line]:
    return definition(word, most, family=True)


def variants(missed: Missed) -> list[Line]:
    return [[("Also ", "muted"), (", ".join(missed.variants), "")]] if missed.variants else []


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
    kinds = zip(("Now        ", "+1 letter  ", "+2 letters "), threats, strict=True)
    return [[(label, "accent"), *_ways(word, plays, most)] for label, plays in kinds]


def at_risk(review: Review) -> str:
    if not review.game.table.over:
        return HIDDEN
    if not review.threats:
        return "No words were left on the table."
    exposed = sum(bool(threats.now) for threats in review.threats.values())
    verb = "taken" if len(review.game.setup.sides) > 1 else "changed"
    return f"Final words that could still be {verb}: {exposed} of {len(review.threats)}."


def _worth(missed: Missed) -> Line:
    table, play, seat = missed.table, missed.play, missed.seats[0]
    setup = table.setup
    if not play.source:
        return [("Worth ", ""), (counted(play.points, "point"), "bold")]
    line = [("Worth ", ""), (str(play.gain), "bold")]
    if len(setup.sides) > 1:
        line += [(" to ", ""), named(setup.players[seat])]
    line += [(f": scores {play.points}", "")]
    losses: Counter[int] = Counter()
    for old in play.source:
        losses[seat if setup.together(old.holder, seat) else old.holder] += table.points(old)
    for loser, points in losses.items():
        if loser == seat:
            line += [(f", gives up {points}", "")]
        else:
            line += [(f", takes {points} from ", ""), named(setup.players[loser])]
    return line


def _change(form: Word) -> str:
    if not form.parents:
        return "pool"
    return _additions([old.text for old in form.parents[1:]], form.added) or "anagram"


def _additions(merged: Sequence[str], letters: str) -> str:
    """`+(ONE)+D`: a whole word is in brackets, to tell it from loose tiles."""
    return "".join(f"+({word})" for word in merged) + (f"+{letters}" if letters else "")


def _ways(word: Word, plays: Sequence[Play], most: int) -> Line:
    if not plays:
        return [("nothing", "muted")]
    line: list[Piece] = []
    for play in plays[:most]:
        others = [old.text for old in play.source]
        others.remove(word.text)
        added = _additions(others, "".join(sorted(needs(play))))
        ink = "bold" if is_common(play.word) else ""
        line += [(f"{added} " if added else "", "muted"), (play.word, ink), (", ", "muted")]
    more = len(plays) - most
    return [*line[:-1], (f" and {more} more" if more > 0 else "", "muted")]
