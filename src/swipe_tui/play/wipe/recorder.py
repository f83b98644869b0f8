"""A game of Word Wipe on the record: every move is ruled, saved and then told."""

from collections.abc import Iterable

from swipe_tui.play import session
from swipe_tui.play.view import News
from swipe_tui.play.wipe.english import EnglishJudge, is_plain_english
from swipe_tui.storage.journal import Journal
from swipe_tui.storage.wipe_games import save_game
from swipe_tui.wipe.commentary import describe, describe_undo
from swipe_tui.wipe.events import Event, Given, Undone
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.moves import Move
from swipe_tui.wipe.refusals import Refusal

# A crash costs the clock at most this long.
_SAVE_EVERY = 1.0


class Recorder(session.Recorder):
    def __init__(
        self,
        game: Game,
        journal: Journal,
        night: str,
        now: float = 0.0,
        face_down: Iterable[int] = (),
    ) -> None:
        # Only the latest news is kept, so that an undo leaves no word on show that is secret again.
        super().__init__(journal, now, news_kept=1)
        self.game, self.night = game, night
        self.face_down = set(face_down)
        """Seats that have had a phone. Neither its sleep nor a resume turns their cards over."""
        self.plain_english = is_plain_english(game.setup)
        self.language = EnglishJudge(accents_count=not self.plain_english)
        self.save()

    def pass_time(self, now: float) -> None:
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
            self.news.append(News(describe_undo(undoable)))
        else:
            self._tell_latest()
        return outcome

    def turn_face_down(self, seats: frozenset[int]) -> None:
        if not seats <= self.face_down:
            self.face_down |= seats
            self.save()

    def why_not(self, move: Move) -> Refusal | None:
        outcome = self.game.rule(move, self.language, self.now)
        return outcome if isinstance(outcome, Refusal) else None

    def save(self) -> None:
        self._saved = self.now
        save_game(self.journal, self.game, self.now, self.abandoned, self.face_down)

    def save_clock(self) -> None:
        self.save()

    def _tell_latest(self) -> None:
        step = self.game.steps[-1]
        if text := describe(step):
            self.news.append(News(text, "play"))
        elif isinstance(step.event, Given):
            self.news.clear()
