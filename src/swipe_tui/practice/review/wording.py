"""What a review says, on the screen and as text alike."""

from collections import Counter
from collections.abc import Sequence

from swipe_tui.bots.plays import Play
from swipe_tui.practice.hints import needs, recipe
from swipe_tui.practice.review.history import History, Made
from swipe_tui.practice.review.lessons import Lesson, LessonKind
from swipe_tui.swipe.commentary import result
from swipe_tui.swipe.table import Table, Word
from swipe_tui.text import counted, listed

KINDS = {
    LessonKind.MISSED: "Missed",
    LessonKind.BEATEN: "Beaten to it",
    LessonKind.BETTER: "Better was there",
    LessonKind.EXPOSED: "Left exposed",
}
NO_LESSONS = "No everyday play got away."
HIDDEN = "What can be made now stays hidden until the game is over."
THREATS = "Now", "+1 letter", "+2 letters"
"""A label for each field of `Threats`."""


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:.0f} min"


def headline(table: Table) -> str:
    setup = table.setup
    if not table.over:
        return f"Unfinished, with {table.flipped} of {counted(len(setup.bag), 'tile')} turned"
    if len(setup.sides) > 1 or setup.terms.par:
        return result(table)
    return f"{setup.side_name(0)} scored {table.score(0)}"


def ingredients(play: Play) -> str:
    """`DEAR + M`, or `the pool`."""
    return recipe(play) if play.source else "the pool"


def turning_point(history: History, turn: Made) -> str:
    setup, play = history.game.table.setup, turn.play
    source = f" from {ingredients(play)}" if play.source else ""
    return f"{setup.name(turn.seat)}'s {play.word}{source}, worth {play.gain}, at move {turn.step}"


def question(history: History, lesson: Lesson) -> str:
    """What to look for, without giving it away."""
    play, instead = lesson.target, lesson.instead
    target = f"Find a play worth {play.gain} or more."
    if instead is None:
        return f"Something lay here for {duration(lesson.lay)}, and nobody saw it. {target}"
    if lesson.kind is LessonKind.BETTER:
        return f"You made {instead.play.word}, worth {instead.play.gain}. {target}"
    rival = history.game.table.setup.name(instead.seat)
    if lesson.kind is LessonKind.EXPOSED:
        held = listed([old.text for old in play.source if old in instead.play.source])
        return f"{rival} is about to swipe your {held}. Change it first."
    return f"{rival} is about to shout. {target}"


def advice(lesson: Lesson) -> str:
    """What to do next time, and where it would have paid, without giving the word away."""
    play, instead = lesson.target, lesson.instead
    where = listed([old.text for old in play.source]) or "the pool"
    if instead and lesson.kind is LessonKind.BETTER:
        return (
            f"Look twice before shouting: {instead.play.word} was {lesson.stake} short of the best"
        )
    if lesson.kind is LessonKind.EXPOSED:
        return f"Try each new tile on your own words: {where} could have been saved"
    if not play.source:
        return f"Check the pool after each flip: it held a word worth {play.gain}"
    if needs(play):
        return f"Try each new tile on every word: {where} could grow, for {play.gain}"
    return f"Shuffle each new word in your head: {where} has an anagram worth {play.gain}"


def explanation(history: History, lesson: Lesson) -> list[str]:
    """What happened, what the play was worth, and what else would have done."""
    instead, lay = lesson.instead, duration(lesson.lay)
    if instead is None:
        story = f"It lay there for {lay}"
    elif lesson.kind is LessonKind.BETTER:
        story = f"You made {instead.play.word} instead, for {lesson.stake} less"
    else:
        rival = history.game.table.setup.name(instead.seat)
        verb = "swiped your word for" if lesson.kind is LessonKind.EXPOSED else "made"
        story = f"You had {lay}, and then {rival} {verb} {instead.play.word}"
    also = [f"Also {', '.join(lesson.variants)}"] if lesson.variants else []
    return [story, _worth(lesson), *also]


def how_made(word: Word) -> str:
    """`pool`, `anagram`, or what was added to the word before it."""
    if not word.parents:
        return "pool"
    return _additions([old.text for old in word.parents[1:]], word.added) or "anagram"


def _additions(merged: Sequence[str], letters: str) -> str:
    """`+(ONE)+D`: a whole word is in brackets, to tell it from loose tiles."""
    return "".join(f"+({word})" for word in merged) + (f"+{letters}" if letters else "")


def way_to_take(word: str, play: Play) -> str:
    """`+M `, to go before the play's word. It is empty for an anagram."""
    others = [old.text for old in play.source]
    others.remove(word)
    return f"{_additions(others, needs(play))} ".lstrip()


def _worth(lesson: Lesson) -> str:
    table, play, seat = lesson.table, lesson.target, lesson.seat
    setup = table.setup
    if not play.source:
        return f"Worth {counted(play.points, 'point')}"
    losses: Counter[int] = Counter()
    for old in play.source:
        losses[seat if setup.together(old.holder, seat) else old.holder] += table.points(old)
    costs = (
        f"gives up {points}" if loser == seat else f"takes {points} from {setup.name(loser)}"
        for loser, points in losses.items()
    )
    return f"Worth {play.gain}: scores {play.points}, {', '.join(costs)}"
