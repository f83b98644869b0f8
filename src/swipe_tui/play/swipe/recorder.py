"""A game of SWIPE on the record: every move is ruled, saved and then told."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from swipe_tui.play.news import News
from swipe_tui.play.swipe.news import Lesson, lesson, news_of
from swipe_tui.storage.journal import Journal
from swipe_tui.storage.roster import remember
from swipe_tui.storage.swipe_games import save_clock, save_game
from swipe_tui.swipe.commentary import describe_undo
from swipe_tui.swipe.events import Event, Hinted, Joined, Overruled, Undone
from swipe_tui.swipe.game import Game, Step
from swipe_tui.swipe.moves import Move, Undo
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.words.dictionary import Dictionary

_NEWS_KEPT = 3


class Recorder:
    """`count` is called after each move, to keep the standings. `now` is in seconds of play."""

    def __init__(
        self,
        game: Game,
        dictionary: Dictionary,
        journal: Journal,
        count: Callable[[str, Game], object],
        played: float = 0.0,
    ) -> None:
        self.game, self.dictionary, self.journal, self._count = game, dictionary, journal, count
        self.now = max([played, *(event.at for event in game.events)])
        told = (news for step in game.steps[-8:] for news in news_of(step))
        self.news = deque(told, maxlen=_NEWS_KEPT)
        self.latest: Step | None = None
        """The step just made, for the screen to make a moment of."""
        self.lesson: Lesson | None = None
        """Straight after an overrule, what the household may choose to remember."""
        self.abandoned = False
        save_game(journal, game)

    def play(self, move: Move) -> Event | Refusal:
        before = self.game.table
        undoable = self.game.undoable if isinstance(move, Undo) else None
        outcome = self.game.play(move, self.dictionary, self.now)
        if isinstance(outcome, Refusal):
            return outcome
        if isinstance(outcome, Joined):
            remember(self.journal.store, [outcome.player], keep_old=True)
        save_game(self.journal, self.game)
        self._count(self.journal.id, self.game)
        overruled = isinstance(outcome, Overruled)
        self.lesson = lesson(before, self.dictionary) if overruled else None
        if undoable and isinstance(outcome, Undone):
            self.latest = None
            self.tell(News(describe_undo(undoable)))
        elif not isinstance(outcome, Hinted):
            self.latest = self.game.steps[-1]
            self.news.extend(news_of(self.latest))
        return outcome

    def set_par(self, par: int) -> None:
        """It is worked out after the deal, so that the table need not wait for it."""
        setup = self.game.setup
        self.game = Game(replace(setup, terms=replace(setup.terms, par=par)), self.game.events)
        self.journal.amend(self.game.setup)
        save_game(self.journal, self.game)
        self._count(self.journal.id, self.game)

    def tell(self, news: News) -> None:
        if not self.news or self.news[-1] != news:
            self.news.append(news)

    def keep_time(self) -> None:
        if self.game.events and self.game.table.setup.juniors:
            save_clock(self.journal, self.now)

    def close(self) -> None:
        """Saves once more, in case a full disk has cleared."""
        save_game(self.journal, self.game, self.abandoned)
        self.journal.close()
