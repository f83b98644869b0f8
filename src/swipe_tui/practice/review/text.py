"""A review as plain text, for screen readers and files."""

from collections.abc import Iterator

from swipe_tui.practice.review import wording
from swipe_tui.practice.review.analysis import Review
from swipe_tui.swipe.commentary import describe, trace
from swipe_tui.swipe.events import Flipped, Passed
from swipe_tui.text import counted
from swipe_tui.words.definitions import senses

_MOST_WAYS = 5


def review_text(review: Review) -> str:
    """The most telling parts come first, so that a listener can stop early."""
    sections = [_summary(review), _missed(review), _words(review), _story(review)]
    text = "\n\n".join("\n".join(line.rstrip() for line in lines) for lines in sections)
    # Not every pipe's encoding has an arrow.
    return text.replace("→", "->")


def _summary(review: Review) -> Iterator[str]:
    yield f"{wording.headline(review.game.table)}."
    yield from review.caveats
    yield ""
    table = review.game.table
    for side in review.sides:
        words = counted(len(table.rack(side)), "word")
        yield f"{table.setup.side_name(side)}: {counted(table.score(side), 'point')}, {words}"


def _missed(review: Review) -> Iterator[str]:
    yield "MISSED PLAYS"
    if not review.missed:
        yield wording.NONE_MISSED
    for missed in review.missed:
        play = missed.play
        yield f"{play.word}, from {wording.ingredients(play)}, after move {missed.step}"
        yield f"    {'. '.join(wording.chance(missed))}."
        if sense := next((each for each in senses(play.word) if not each.offensive), None):
            yield f"    {sense.part} {sense.gloss}"


def _words(review: Review) -> Iterator[str]:
    table = review.game.table
    yield "FINAL WORDS" if table.over else "WORDS SO FAR"
    yield f"Pool: {' '.join(table.pool) or 'empty'}"
    yield wording.at_risk(review)
    for word in review.words:
        worth = f"{counted(table.points(word), 'point')} for {table.setup.name(word.holder)}"
        yield f"{word.text}, {worth}{f': {trace(word)}' if word.parents else ''}"
        for label, plays in zip(wording.THREATS, review.threats.get(word.id, ()), strict=False):
            ways = [wording.way_to_take(word, play) + play.word for play in plays[:_MOST_WAYS]]
            more = f" and {len(plays) - len(ways)} more" * (len(plays) > len(ways))
            yield f"    {label:11}{', '.join(ways) or 'nothing'}{more}"


def _story(review: Review) -> Iterator[str]:
    """Flips and passes are left out, unless one ends the game."""
    yield "THE GAME"
    told = [
        (number, step)
        for number, step in enumerate(review.game.steps, 1)
        if step.after.over or not isinstance(step.event, Flipped | Passed)
    ]
    if not told:
        yield "Nobody has shouted a word."
    for number, step in told:
        setup, old = step.after.setup, step.before.setup.sides
        scores = ", ".join(
            f"{setup.side_name(side)} {step.after.score(side)}"
            for side in setup.sides
            if step.after.score(side) != (step.before.score(side) if side in old else 0)
        )
        when = f"{number:4} {wording.clock(step.event.at):>6}"
        yield f"{when}  {describe(step)}{f' ({scores})' if scores else ''}"
