"""A game of SWIPE on the record: every move is ruled, saved and then told."""

from collections import deque

from swipe_tui.play.news import News
from swipe_tui.play.swipe.news import Lesson, lesson, news_of
from swipe_tui.storage.journal import Journal
from swipe_tui.storage.swipe_games import save_game
from swipe_tui.swipe.commentary import describe_undo
from swipe_tui.swipe.events import Event, Hinted, Overruled, Undone
from swipe_tui.swipe.game import Game, Step
from swipe_tui.swipe.moves import Move, Undo
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.words.dictionary import Dictionary

_NEWS_KEPT = 8


class Recorder:
    def __init__(self, game: Game, dictionary: Dictionary, journal: Journal) -> None:
        self.game = game
        self.dictionary = dictionary
        self.journal = journal
        self.news: deque[News] = deque(maxlen=_NEWS_KEPT)
        for step in game.steps[-_NEWS_KEPT:]:
            self.news.extend(news_of(step))
        self.latest: Step | None = None
        """The step just made, for the screen to make a moment of."""
        self.lesson: Lesson | None = None
        """Straight after an overrule, what the household may choose to remember."""
        self._abandoned = False
        save_game(journal, game)

    def play(self, move: Move, now: float) -> Event | Refusal:
        before = self.game.table
        undoable = self.game.undoable if isinstance(move, Undo) else None
        outcome = self.game.play(move, self.dictionary, now)
        if isinstance(outcome, Refusal):
            self.tell(News(outcome.message, "refusal"))
            return outcome
        save_game(self.journal, self.game)
        overruled = isinstance(outcome, Overruled)
        self.lesson = lesson(before, self.dictionary) if overruled else None
        if undoable and isinstance(outcome, Undone):
            self.latest = None
            self.tell(News(describe_undo(undoable)))
        elif not isinstance(outcome, Hinted):
            self.latest = self.game.steps[-1]
            self.news.extend(news_of(self.latest))
        return outcome

    def tell(self, news: News) -> None:
        if not self.news or self.news[-1] != news:
            self.news.append(news)

    def abandon(self) -> None:
        self._abandoned = True

    def close(self) -> None:
        """Saves once more, in case a full disk has cleared."""
        save_game(self.journal, self.game, self._abandoned)
        self.journal.close()
