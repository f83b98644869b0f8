"""Where one player stands among the bots."""

from swipe_tui.bots.levels import LEVELS
from swipe_tui.play.seating import adaptive_strength, new_bot
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.practice.rating import ratings
from swipe_tui.seats.player import ADAPTIVE, Player
from swipe_tui.storage.rated_games import rated_games
from swipe_tui.storage.store import Store

_LATELY = 10


class Ladder:
    def __init__(self, store: Store, player: Player, language: str) -> None:
        self.games = rated_games(store, player, language)
        self.history = ratings(self.games)
        self.rating = self.history[-1]
        self.strengths: dict[int, float] = {level: level for level in LEVELS}
        self.strengths[ADAPTIVE] = adaptive_strength(store, [player, new_bot(ADAPTIVE, [player])])

    def news(self, game_id: str) -> str:
        """What that game did to the rating, if it was the latest to be rated."""
        if not (self.games and self.games[-1].id == game_id):
            return ""
        return f"Your rating is {self.rating.value:.0f} ({self._gain(1):+})"

    def change(self) -> str:
        """In a sentence or two."""
        advice = f"Play the {LEVELS[self.rating.opponent].name} bot next."
        if not (games := min(len(self.games), _LATELY)):
            return f"Everyone starts at {self.rating.value:.0f}. {advice}"
        longer = f", and your last {games} games by {self._gain(games):+}" if games > 1 else ""
        return f"Your last game changed it by {self._gain(1):+}{longer}. {advice}"

    def _gain(self, games: int) -> int:
        return round(self.rating.value) - round(self.history[-1 - games].value)


def rating_news(evening: SwipeEvening) -> str:
    """For the one person in the game that is on show."""
    person = next(player for player in evening.players if not player.bot)
    return Ladder(evening.resources.store, person, evening.language.code).news(evening.game.id)
