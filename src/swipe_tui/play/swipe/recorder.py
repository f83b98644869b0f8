"""A game of SWIPE on the record: every move is ruled, saved and then told."""

from collections.abc import Callable

from swipe_tui.play import session
from swipe_tui.play.swipe.news import HouseRuling, news_of, ruling_to_remember
from swipe_tui.play.view import News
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


class Recorder(session.Recorder):
    """`count` is called after each move, to keep the standings."""

    def __init__(
        self,
        game: Game,
        dictionary: Dictionary,
        journal: Journal,
        count: Callable[[str, Game], object],
        played: float = 0.0,
    ) -> None:
        super().__init__(journal, max([played, *(event.at for event in game.events)]), _NEWS_KEPT)
        self.game, self.dictionary, self._count = game, dictionary, count
        self.news.extend(news for step in game.steps[-8:] for news in news_of(step))
        self.last_tries: dict[int, str] = {}
        """What each seat was last told of its own try, however much has happened since."""
        self.latest: Step | None = None
        """The step just made, for the screen to make a moment of."""
        self.to_remember: HouseRuling | None = None
        """Straight after an overrule, what the household may choose to remember."""
        self.save()

    def play(self, move: Move) -> Event | Refusal:
        before = self.game.table
        undoable = self.game.undoable if isinstance(move, Undo) else None
        outcome = self.game.play(move, self.dictionary, self.now)
        if isinstance(outcome, Refusal):
            return outcome
        if isinstance(outcome, Joined):
            remember(self.journal.store, [outcome.player], keep_old=True)
        self.save()
        self._count(self.journal.id, self.game)
        overruled = isinstance(outcome, Overruled)
        self.to_remember = ruling_to_remember(before, self.dictionary) if overruled else None
        if isinstance(outcome, Overruled | Undone):
            self.last_tries.clear()
        if undoable and isinstance(outcome, Undone):
            self.latest = None
            self.tell(News(describe_undo(undoable)))
        elif not isinstance(outcome, Hinted):
            self.latest = self.game.steps[-1]
            for news in news_of(self.latest):
                self.tell(news)
        return outcome

    def tell(self, news: News) -> None:
        if not self.news or self.news[-1] != news:
            self.news.append(news)
        if news.seat is not None:
            self.last_tries[news.seat] = news.text

    def save(self) -> None:
        save_game(self.journal, self.game, self.abandoned)

    def save_clock(self) -> None:
        """Only a junior's shield depends on the time since the last move."""
        if self.game.events and self.game.table.setup.juniors:
            save_clock(self.journal, self.now)
