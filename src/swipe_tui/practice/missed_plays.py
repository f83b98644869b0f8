"""Turning the plays that someone missed in a game into puzzles."""

from swipe_tui.practice.drills import DrillKind, Puzzle
from swipe_tui.practice.hints import needs
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.lessons import Lesson, Pupil
from swipe_tui.practice.review.search import find_chances
from swipe_tui.swipe.game import Game
from swipe_tui.words.dictionary import Dictionary

PUZZLES_A_GAME = 3


def puzzles_from(game: Game, player_id: str, dictionary: Dictionary, level: int) -> list[Puzzle]:
    """The easiest of this player's lessons, steals first."""
    ids = [player.id for player in game.table.setup.players]
    if player_id not in ids:
        return []
    history = History(game, dictionary)
    chances, _ = find_chances(history, dictionary)
    lessons = Pupil(history, chances, ids.index(player_id)).syllabus(level, dictionary)
    lessons.sort(key=lambda lesson: len(lesson.target.source) != 1)
    return [puzzle_of(lesson) for lesson in lessons[:PUZZLES_A_GAME]]


def puzzle_of(lesson: Lesson) -> Puzzle:
    """A puzzle of just the missed play's tiles, all of which must be used.

    With the whole table, any easier word would solve it. A drill has no merging, so the words of a
    merge go into the pool.
    """
    play, setup = lesson.target, lesson.table.setup
    if len(play.source) > 1:
        play = play._replace(source=())
    return Puzzle(
        DrillKind.MISSED,
        needs(play),
        yours=tuple(old.text for old in play.source if setup.together(old.holder, lesson.seat)),
        theirs=tuple(
            old.text for old in play.source if not setup.together(old.holder, lesson.seat)
        ),
        shortest=len(play.word),
        story="This lay in one of your games",
    )
