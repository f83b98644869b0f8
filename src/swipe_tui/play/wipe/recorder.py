"""A game of Word Wipe on the record: every move is ruled, saved and then told."""

from swipe_tui.play.news import News
from swipe_tui.play.wipe.english import English
from swipe_tui.storage.journal import Journal
from swipe_tui.storage.wipe_games import save_game
from swipe_tui.wipe.commentary import describe, describe_undo
from swipe_tui.wipe.events import Event, Given, Undone
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.moves import Move
from swipe_tui.wipe.refusals import Refusal

# A crash costs the clock at most this long.
_SAVE_EVERY = 1.0


class Recorder:
    def __init__(self, game: Game, journal: Journal, night: str, now: float = 0.0) -> None:
        self.game, self.journal, self.night, self.now = game, journal, night, now
        self.language = English()
        self.news: News | None = None
        """Only the latest, so that an undo leaves no word on show that is secret again."""
        self.abandoned = False
        self.save()

    def pass_time(self, now: float) -> None:
        # A phone's command may be stamped before one that has already been handled.
        self.now = now = max(self.now, now)
        if self.game.pass_time(now):
            self.save()
            self._tell_latest()
        elif self.game.table.began is not None and now // _SAVE_EVERY > self._saved // _SAVE_EVERY:
            self.save()

    def play(self, move: Move) -> Event | Refusal:
        undoable = self.game.undoable
        outcome = self.game.play(move, self.language, self.now)
        if isinstance(outcome, Refusal):
            return outcome
        self.save()
        if undoable and isinstance(outcome, Undone):
            self.news = News(describe_undo(undoable))
        else:
            self._tell_latest()
        return outcome

    def why_not(self, move: Move) -> str:
        outcome = self.game.rule(move, self.language, self.now)
        return outcome.message if isinstance(outcome, Refusal) else ""

    def save(self) -> None:
        self._saved = self.now
        save_game(self.journal, self.game, self.now, self.abandoned)

    def close(self) -> None:
        self.save()
        self.journal.close()

    def _tell_latest(self) -> None:
        step = self.game.steps[-1]
        if text := describe(step):
            self.news = News(text, "play")
        elif isinstance(step.event, Given):
            self.news = None
