"""An evening of Word Wipe, in which no card comes round again until its deck is used up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import getrandbits

from swipe_tui.bots.teammate import SOLO_HAND
from swipe_tui.errors import InputError
from swipe_tui.play.commands import Command, Kind, Viewer
from swipe_tui.play.evening import Evening
from swipe_tui.play.refusals import Refusal, Why, refuse, unless
from swipe_tui.play.resources import Resources, full_name
from swipe_tui.play.seating import fitted
from swipe_tui.play.session import take_up
from swipe_tui.play.wipe.commands import SetRules
from swipe_tui.play.wipe.english import is_english
from swipe_tui.play.wipe.recorder import Recorder
from swipe_tui.play.wipe.session import ARROWS, WipeSession
from swipe_tui.play.wipe.teammate import new_teammate
from swipe_tui.play.wipe.view import GameView
from swipe_tui.seats.player import Player, people
from swipe_tui.storage.decks import read_deck
from swipe_tui.storage.journal import Journal, SavedGame, new_id
from swipe_tui.storage.roster import remember
from swipe_tui.storage.wipe_games import KIND, face_down, load_game
from swipe_tui.wipe.deck import shuffled
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.setup import Rules, Setup
from swipe_tui.words.decks import hand_cards, table_cards


class WipeEvening(Evening[GameView, Rules]):
    """The decks are the files named here, or else in settings, or else the built-in ones."""

    kind = KIND
    reserved_keys = ARROWS
    private_hands = True

    def __init__(
        self,
        resources: Resources,
        rules: Rules = Rules(),
        players: Iterable[Player] = (),
        table_deck: str = "",
        hand_deck: str = "",
        seed: int | None = None,
    ) -> None:
        super().__init__(resources, players)
        self._rules, self._seed = rules, seed
        self._table_deck, self._hand_deck = table_deck, hand_deck
        self._night = new_id()
        self.latest: Game | None = None

    def play_on(self, journal: Journal, game: Game, now: float, saved: SavedGame) -> None:
        """Return to a saved game. Its decks are in its record, so their files are not needed."""
        self._night, rules = saved.night or self._night, game.setup.rules
        # The teammate needs typed play, which should not outstay it.
        alone = len(people(game.table.setup.players)) == 1
        self._rules = replace(rules, typed=False) if alone else rules
        self._play(self._session(journal, game, now, face_down(journal.store, saved, game)))

    def _deal(self, players: Sequence[Player]) -> tuple[WipeSession, str]:
        """One person is given the computer teammate."""
        seated, layout = [each for each in players if not each.bot], self.resources.settings.layout
        for seat, player in enumerate(seated):
            if player.key in ARROWS:
                seated[seat] = fitted(player, seated, layout, ARROWS)
        rules = replace(self._rules, hand=1)
        if len(seated) == 1:
            seated.append(new_teammate(seated))
            rules = replace(rules, typed=True, hand=SOLO_HAND)
        seed = getrandbits(62) if self._seed is None or self.latest else self._seed % 2**62
        table, hand, note = self._decks(seed)
        setup = Setup(tuple(seated), table, hand, rules, seed)
        if problem := setup.shortage():
            raise InputError(problem)
        if seated[-1].bot and not is_english(table):
            note += f"{seated[-1].name} knows only English, and these cards do not seem to be."
        journal = Journal.begin(self.resources.store, KIND, setup, self._night)
        return self._session(journal, Game(setup)), note

    def _session(
        self, journal: Journal, game: Game, now: float = 0.0, hidden: Iterable[int] = ()
    ) -> WipeSession:
        self.latest = game
        recorder = Recorder(game, journal, self._night, now, hidden)
        return WipeSession(recorder, self.resources.settings.layout)

    def _decks(self, seed: int) -> tuple[tuple[str, ...], tuple[str, ...], str]:
        """The Table Cards, the Hand Cards, and what there is to say about their files."""
        if game := self.latest:
            last = game.setup
            return _carried(last.table_deck, game, seed), _carried(last.hand_deck, game, seed), ""
        settings = self.resources.settings
        table, note = _own_deck(self._table_deck or settings.table_deck)
        hand, more = _own_deck(self._hand_deck or settings.hand_deck)
        decks = shuffled(table or table_cards(), seed), shuffled(hand or hand_cards(), seed + 1)
        return *_apart(*decks), note + more

    def _why_not_deal(self, players: Sequence[Player]) -> Refusal | None:
        persons = len(people(players))
        if not persons:
            return refuse(Why.NOBODY)
        if 1 < persons < len(players):
            return refuse(Why.ONE_TEAMMATE)
        return unless(len(players) > 1, Why.ALONE, self.resources.keys["add_bot"])

    def _remember(self, players: Sequence[Player]) -> None:
        remember(self.resources.store, [player for player in players if not player.bot])

    def _room_commands(self) -> dict[Kind, Refusal | None]:
        return super()._room_commands() | ({SetRules: None} if self.stage == "gathering" else {})

    def _do(self, viewer: Viewer, command: Command, stamp: float) -> Refusal | None:
        if not isinstance(command, SetRules):
            return super()._do(viewer, command, stamp)
        self._rules = command.rules
        return None

    def _night_view(self) -> Rules:
        return self._rules


def _own_deck(path: str) -> tuple[Sequence[str], str]:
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


def resume(resources: Resources, saved: SavedGame, count_in: bool = False) -> WipeEvening:
    """It needs no count-in, as its clock waits to be started again. Raises InputError."""
    journal, (game, now) = take_up(resources.store, saved, load_game)
    evening = WipeEvening(resources)
    evening.play_on(journal, game, now, saved)
    return evening
