"""Turning the plays that someone missed in a game into puzzles."""

from swipe_tui.bots.spotting import difficulty
from swipe_tui.practice.drills import Kind, Puzzle
from swipe_tui.practice.grades import GRADES
from swipe_tui.practice.review.misses import Missed, missed_plays
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.tiles import without
from swipe_tui.words.commonness import is_common
from swipe_tui.words.dictionary import Dictionary

PUZZLES_A_GAME = 3
# A play is easier with only its own tiles on show, so it may be this many levels up.
_STRETCH = 2


def puzzles_from(game: Game, player_id: str, dictionary: Dictionary, level: int) -> list[Puzzle]:
    """The best common plays that this player could have had: first steals within their reach."""
    reach = GRADES[min(level + _STRETCH, max(GRADES))].hardest
    seats = {seat for seat, player in enumerate(game.setup.players) if player.id == player_id}
    misses = [
        missed
        for missed in missed_plays(game, dictionary)
        if seats.intersection(missed.seats)
        and is_common(missed.play.word)
        and len(missed.play.source) < 2
    ]
    misses.sort(key=lambda missed: (difficulty(missed.play) > reach, not missed.play.source))
    return [_puzzle(missed, min(seats)) for missed in misses[:PUZZLES_A_GAME]]


def _puzzle(missed: Missed, seat: int) -> Puzzle:
    """Only the play's own tiles, all to be used: on the whole table, any easier word would do."""
    word, source, setup = missed.play.word, missed.play.source, missed.table.setup
    return Puzzle(
        Kind.MISSED,
        "".join(sorted(without(word, "".join(old.text for old in source)))),
        yours=tuple(old.text for old in source if setup.together(old.holder, seat)),
        theirs=tuple(old.text for old in source if not setup.together(old.holder, seat)),
        shortest=len(word),
        story=f"This lay in one of your games for {missed.lay:.0f} seconds",
    )
