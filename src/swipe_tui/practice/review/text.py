"""A review as plain text, for screen readers and files, and as data."""

from collections.abc import Iterator

from swipe_tui.practice.hints import needs
from swipe_tui.practice.review import wording
from swipe_tui.practice.review.lessons import Lesson
from swipe_tui.practice.review.report import Review
from swipe_tui.swipe.commentary import describe, trace
from swipe_tui.swipe.events import Flipped, Passed
from swipe_tui.text import counted

_MOST_WAYS = 5


def review_data(review: Review) -> dict[str, object]:
    name, turn = review.table.setup.name, review.history.turning_point()
    return {
        "accuracy": {name(seat): share for seat, share in review.accuracy.items()},
        "turning_point": turn
        and {
            "move": turn.step,
            "player": name(turn.seat),
            "word": turn.play.word,
            "from": [old.text for old in turn.play.source],
            "worth": turn.play.gain,
        },
        "lessons": [_lesson_data(one) for lessons in review.lessons.values() for one in lessons],
        "caveats": review.caveats,
    }


def _lesson_data(lesson: Lesson) -> dict[str, object]:
    return {
        "player": lesson.table.setup.name(lesson.seat),
        "kind": lesson.kind,
        "word": lesson.target.word,
        "from": [old.text for old in lesson.target.source],
        "adds": needs(lesson.target),
        "worth": lesson.target.gain,
        "move": lesson.step,
        "seconds": round(lesson.lay, 1),
        "instead": lesson.instead and lesson.instead.play.word,
    }


def review_text(review: Review) -> str:
    """The most telling parts come first, so that a listener can stop early."""
    lessons = (_lessons(review, seat) for seat in review.pupils)
    sections = [_summary(review), *lessons, _words(review), _story(review)]
    text = "\n\n".join("\n".join(line.rstrip() for line in lines) for lines in sections)
    # Not every pipe's encoding has an arrow.
    return text.replace("→", "->")


def _summary(review: Review) -> Iterator[str]:
    table = review.table
    yield f"{wording.headline(table)}."
    yield from review.caveats
    for seat, share in review.accuracy.items():
        points = counted(table.score(seat), "point")
        yield f"{table.setup.name(seat)}: {points}, accuracy {share:.0f}%."
    if turn := review.history.turning_point():
        yield f"Turning point: {wording.turning_point(review.history, turn)}."


def _lessons(review: Review, seat: int) -> Iterator[str]:
    yield f"LESSONS FOR {review.table.setup.name(seat)}"
    if not review.lessons[seat]:
        yield wording.NO_LESSONS
    for lesson in review.lessons[seat]:
        play = lesson.target
        yield (
            f"{wording.KINDS[lesson.kind]}: {play.word}, from {wording.ingredients(play)},"
            f" after move {lesson.step}"
        )
        yield f"    {'. '.join(wording.explanation(review.history, lesson))}."
        for sense in review.history.dictionary.senses(play.word)[:1]:
            yield f"    {sense.part} {sense.gloss}"


def _words(review: Review) -> Iterator[str]:
    table = review.table
    yield "FINAL WORDS" if table.over else "WORDS SO FAR"
    yield f"Pool: {' '.join(table.pool) or 'empty'}"
    if not table.over:
        yield wording.HIDDEN
    for word, points, threats in review.words:
        worth = f"{counted(points, 'point')} for {table.setup.name(word.holder)}"
        yield f"{word.text}, {worth}{f': {trace(word)}' if word.parents else ''}"
        for label, plays in zip(wording.THREATS, threats.by_need if threats else (), strict=False):
            ways = [wording.way_to_take(word.text, play) + play.word for play in plays[:_MOST_WAYS]]
            more = f" and {len(plays) - len(ways)} more" if len(plays) > len(ways) else ""
            yield f"    {label:11}{', '.join(ways) or 'nothing'}{more}"


def _story(review: Review) -> Iterator[str]:
    """Flips and passes are left out, unless one ends the game."""
    yield "THE GAME"
    told = [
        (number, step)
        for number, step in enumerate(review.history.game.steps, 1)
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
