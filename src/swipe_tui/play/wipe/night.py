"""A run of games of Word Wipe, in which no card comes round again until its deck is used up."""

from collections.abc import Sequence
from dataclasses import replace
from random import getrandbits

from msgspec import Struct, field

from swipe_tui.bots.teammate import SOLO_HAND
from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources, full_name
from swipe_tui.play.wipe.controls import off_the_arrows
from swipe_tui.play.wipe.recorder import Recorder
from swipe_tui.play.wipe.session import Session
from swipe_tui.play.wipe.teammate import new_teammate
from swipe_tui.seats.player import Player
from swipe_tui.storage.decks import read_deck
from swipe_tui.storage.journal import Journal, SavedGame, new_id
from swipe_tui.storage.wipe_games import KIND, load_game
from swipe_tui.wipe.deck import shuffled
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.setup import Rules, Setup
from swipe_tui.words.decks import hand_cards, table_cards


class Night(Struct):
    """The decks are the files named here, or else in settings, or else the built-in ones."""

    resources: Resources
    table_deck: str = ""
    hand_deck: str = ""
    seed: int | None = None
    id: str = field(default_factory=new_id)
    latest: Game | None = None
    warning: str = ""
    """What was skipped in reading the decks for the game just dealt."""

    def deal(self, players: Sequence[Player], rules: Rules) -> Session:
        """One person is given the computer teammate. Raises InputError for an unusable deck."""
        players = [player for player in players if not player.bot]
        if len(players) == 1:
            players.append(new_teammate(players))
            rules = replace(rules, typed=True, hand=SOLO_HAND)
        else:
            rules = replace(rules, hand=1)
        seed = getrandbits(62) if self.seed is None or self.latest else self.seed % 2**62
        seated = off_the_arrows(players, self.resources.settings.layout)
        setup = Setup(seated, *self._decks(seed), rules, seed)
        if problem := setup.shortage():
            raise InputError(problem)
        self.latest = Game(setup)
        journal = Journal.begin(self.resources.store, KIND, setup, self.id)
        return Session(Recorder(self.latest, journal, self.id), self.resources.settings.layout)

    def _decks(self, seed: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        self.warning = ""
        if game := self.latest:
            last = game.setup
            return _carried(last.table_deck, game, seed), _carried(last.hand_deck, game, seed)
        settings = self.resources.settings
        table = self._read(self.table_deck or settings.table_deck) or table_cards()
        hand = self._read(self.hand_deck or settings.hand_deck) or hand_cards()
        return _apart(shuffled(table, seed), shuffled(hand, seed + 1))

    def _read(self, path: str) -> Sequence[str]:
        words, warning = own_deck(path)
        self.warning += warning
        return words


def own_deck(path: str) -> tuple[Sequence[str], str]:
    """The cards in that file, if one is named, and a sentence on what was read."""
    if not path:
        return (), ""
    deck = read_deck(full_name(path))
    return deck.words, f"{deck.summary()} in {path}. "


def _apart(table: Sequence[str], hand: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A word that is in both decks leaves whichever is then the larger."""
    tables, hands = dict.fromkeys(table), dict.fromkeys(hand)
    for card in table:
        if card in hands:
            del (tables if len(tables) > len(hands) else hands)[card]
    return tuple(tables), tuple(hands)


def _carried(deck: Sequence[str], game: Game, seed: int) -> tuple[str, ...]:
    """The cards that the game used go to the bottom."""
    unseen = tuple(card for card in deck if card not in game.seen)
    return unseen + shuffled((card for card in deck if card in game.seen), seed)


def take_up(resources: Resources, saved: SavedGame) -> tuple[Session, Night]:
    """Return to a saved game. Its decks are in its record, so their files are not needed."""
    journal = Journal.take_up(resources.store, saved)
    if journal is None:
        raise InputError("that game is being played in another window")
    try:
        game, now = load_game(resources.store, saved)
    except InputError:
        journal.close()
        raise
    night = Night(resources, id=saved.night or new_id(), latest=game)
    return Session(Recorder(game, journal, night.id, now), resources.settings.layout), night
