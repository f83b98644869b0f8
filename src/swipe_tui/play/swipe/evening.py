"""An evening of SWIPE: the teach-in, the games of a night, its standings and its champion."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import getrandbits

from swipe_tui.errors import InputError
from swipe_tui.languages import Language, language_of
from swipe_tui.play.commands import ChangeSeat, Command, Gather, Kind, Start, Viewer
from swipe_tui.play.evening import Evening, Scene
from swipe_tui.play.refusals import Refusal, Why, refuse, unless
from swipe_tui.play.resources import Resources, full_name
from swipe_tui.play.seating import adaptive_strength
from swipe_tui.play.session import take_up
from swipe_tui.play.swipe.awards import awards
from swipe_tui.play.swipe.catch_up import suggestions
from swipe_tui.play.swipe.commands import Decline, EndNight, Plan, SetPlan, ShowStandings, Teach
from swipe_tui.play.swipe.night import Night, present
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.session import SwipeSession
from swipe_tui.play.swipe.teach_in import TeachIn
from swipe_tui.play.swipe.view import GameView, NightView, Suggestion
from swipe_tui.play.view import News, Prompt
from swipe_tui.seats.player import Player, people
from swipe_tui.storage.journal import Journal, SavedGame
from swipe_tui.storage.roster import remember
from swipe_tui.storage.statistics import has_met_a_bot
from swipe_tui.storage.swipe_games import KIND, load_clock, load_game
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.scorecard import Series, champions
from swipe_tui.swipe.setup import HouseRules, Setup, Terms, deal
from swipe_tui.text import listed
from swipe_tui.words.dictionary import Dictionary

_WISHES = {"Teach us first": Teach(), "Play as we are": Decline(), "End the night": EndNight()}


class SwipeEvening(Evening[GameView, NightView]):
    kind = KIND

    def __init__(
        self,
        resources: Resources,
        plan: Plan | None = None,
        players: Iterable[Player] = (),
        night: Night | None = None,
    ) -> None:
        """Its night is a new one, unless a `night` is given to carry on."""
        super().__init__(resources, players)
        self._plan = plan or usual_plan(resources)
        self.night = night or Night(self._plan.series)
        self._taught: frozenset[str] = frozenset()
        self._suggested: tuple[Suggestion, ...] = ()

    @property
    def game(self) -> SwipeSession:
        """The game on show, or the teach-in's."""
        assert isinstance(self.session, SwipeSession)
        return self.session

    @property
    def dictionary(self) -> Dictionary:
        return self.game.recorder.dictionary

    @property
    def language(self) -> Language:
        in_play = isinstance(self.session, SwipeSession) and self.stage != "gathering"
        return self.dictionary.language if in_play else language_of(self._plan.rules.language)

    def play_on(self, journal: Journal, game: Game, played: float, count_in: bool) -> None:
        """Return to a saved game of this night, with the standard words if its list has gone."""
        try:
            dictionary, warning = self.resources.dictionary_for(game.setup), ""
        except InputError as error:
            dictionary = self.resources.dictionary("standard", game.setup.rules.language)
            warning = f"Playing on with the standard words: {error}"
        self._play(self._session(game, dictionary, journal, played, count_in), warning)

    def show_standings(self) -> None:
        """Begin there, for a night that was left between games."""
        self._replace_trail(Scene("standings", list(self.players)))

    def _deal(self, players: Sequence[Player]) -> tuple[SwipeSession, str]:
        """The first flip moves on a seat each time."""
        plan, night, store = self._plan, self.night, self.resources.store
        terms = replace(
            plan.terms,
            wordlist=full_name(plan.terms.wordlist),
            strength=adaptive_strength(store, players),
            rated=plan.seed is None
            and not plan.order
            and all(each.bot or has_met_a_bot(store, each) for each in players),
        )
        seed = getrandbits(64) if plan.seed is None else plan.seed
        setup = deal(players, plan.rules, seed, plan.order, night.played % len(players), terms)
        dictionary = self.resources.dictionary_for(setup)
        if night.series != Series():
            night.save(store)
        session = self._session(
            Game(setup), dictionary, Journal.begin(store, KIND, setup, night.id)
        )
        if self.resources.list_summary and not night.played:
            session.recorder.tell(News(self.resources.list_summary))
        return session, ""

    def _session(
        self,
        game: Game,
        dictionary: Dictionary,
        journal: Journal,
        played: float = 0.0,
        count_in: bool = False,
    ) -> SwipeSession:
        self._count(journal.id, game)
        best_of = self.night.series.best_of
        title = f"game {self.night.played + 1}" + (f" of {best_of}" if best_of else "")
        recorder = Recorder(game, dictionary, journal, self._count, played)
        return SwipeSession(self.resources, recorder, title, count_in)

    def _count(self, game_id: str, game: Game) -> None:
        """After each move. Timers that the host changes in one game carry into the next."""
        table = game.table
        if len(table.setup.players) == 1 and (table.over or game_id in self.night.scorecards):
            # Only practice is played alone, and any other game starts without loading it.
            from swipe_tui.play.swipe.scores import post_score

            post_score(self.resources.store, game_id, table)
        self.night.count(game_id, game)
        self._plan = Plan(table.setup.rules, table.setup.terms, self.night.series)

    def _why_not_deal(self, players: Sequence[Player]) -> Refusal | None:
        if not people(players):
            return refuse(Why.NOBODY)
        sides = Setup(tuple(players), "").sides
        return unless(len(sides) > 1, Why.ONE_SIDE, self.resources.keys["add_bot"])

    def _remember(self, players: Sequence[Player]) -> None:
        """A handicap that was set in the lobby is for good, and one that catch-up gave is not."""
        latest = self.night.latest
        as_played = {each.id: each.handicap for each in present(latest)} if latest else {}
        kept = [
            self.night.unaided(each) if as_played.get(each.id) == each.handicap else each
            for each in players
        ]
        remember(self.resources.store, kept)

    def _room_commands(self) -> dict[Kind, Refusal | None]:
        commands = super()._room_commands()
        decided = unless(not self.night.decided, Why.NIGHT_DECIDED)
        match self.stage:
            case "gathering":
                commands |= {SetPlan: None, Teach: unless(people(self.players), Why.NOBODY)}
            case "teach-in" if isinstance(self.session, TeachIn):
                commands[Start] = unless(self.session.done, Why.IN_TEACH_IN)
            case "results" if len(self.players) == 1:
                # Practice deals the next bag for someone alone, as an evening of its own.
                del commands[Start], commands[Gather]
            case "results":
                busy = unless(not self.game.in_dispute, Why.IN_DISPUTE)
                commands |= dict.fromkeys((ShowStandings, EndNight), busy)
                commands |= dict.fromkeys((Start, Gather), busy or decided)
            case "standings":
                commands[EndNight] = None
                commands |= dict.fromkeys((Start, Gather, SetPlan), decided)
            case "catch-up":
                commands |= dict.fromkeys((Start, Decline, ChangeSeat))
        return commands

    def _ways_on(self) -> dict[str, Command]:
        ways = super()._ways_on()
        commands = self._room_commands()
        if self.night.decided and EndNight in commands and not commands[EndNight]:
            return {"": EndNight()}
        if ways:
            ways |= {wish: way for wish, way in _WISHES.items() if type(way) in commands}
        return ways

    def _do(self, viewer: Viewer, command: Command, stamp: float) -> Refusal | None:
        lineup = self._scene.lineup
        match command:
            case SetPlan(plan):
                self._plan, self.night.series = plan, plan.series
                if self.night.played:
                    self.night.save(self.resources.store)
            case Teach():
                self._taught |= {player.id for player in lineup}
                self._open("teach-in", TeachIn(self.resources, lineup, self._plan))
            case Decline():
                for each in self._suggested:
                    self._change_seat(each.player.id, replace(each.player, handicap=each.had))
                self._start()
            case ShowStandings():
                self._open("standings")
            case EndNight():
                self.night.end(self.resources.store)
                self._replace_trail(Scene("champion", lineup))
            case Start() if self.stage in ("results", "standings") and (
                suggested := suggestions(self.night, lineup, self._plan)
            ):
                self._suggested = tuple(suggested)
                self._open("catch-up")
                for each in suggested:
                    self._change_seat(each.player.id, each.player)
            case _:
                return super()._do(viewer, command, stamp)
        return None

    def _night_view(self) -> NightView:
        night, cards = self.night, list(self.night.scorecards.values())
        # The results give that game's awards, and the champion's screen the whole night's.
        awarded = {"results": cards[-1:], "champion": cards}.get(self.stage, [])
        return NightView(
            replace(self._plan, series=night.series),
            night.played,
            night.decided,
            tuple(night.standings()),
            tuple(awards(awarded)) if awarded else (),
            self._suggested if self.stage == "catch-up" else (),
            self._taught,
        )

    def _stage_prompt(self, viewer: Viewer) -> Prompt:
        stage, night, rows = self.stage, self.night, self.night.standings()
        if stage == "catch-up":
            changes = (f"{each.player.name}: {each.change}" for each in self._suggested)
            return Prompt(stage, "Even things up?", "\n".join(changes))
        if stage not in ("standings", "champion"):
            return super()._stage_prompt(viewer)
        if stage == "standings":
            of = f" of {night.series.best_of}" if night.series.best_of else ""
            return Prompt(stage, f"Standings after game {night.played}{of}")
        names = [player.name for player in champions(rows)]
        title = "are the champions" if len(names) > 1 else "is the champion"
        return Prompt(stage, f"{listed(names)} {title}", tone="good")


def usual_plan(resources: Resources, turns: bool = False, series: Series = Series()) -> Plan:
    """In the language and with the word list of the settings."""
    rules = HouseRules(turns=turns, language=resources.settings.language)
    return Plan(rules, Terms(wordlist=resources.settings.wordlist), series)


def resume(resources: Resources, saved: SavedGame, count_in: bool = False) -> SwipeEvening:
    """Back at a saved game's table, in the night that it belongs to. Raises InputError."""
    journal, (game, night) = take_up(
        resources.store,
        saved,
        lambda store, saved: (load_game(store, saved), Night.load(store, saved.night)),
    )
    evening = SwipeEvening(resources, night=night)
    evening.play_on(journal, game, load_clock(resources.store, saved), count_in)
    return evening
