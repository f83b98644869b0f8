"""The ways into practice, and what each choice opens."""

from functools import partial

from swipe_tui.play.practice.coach import Coach, MissedPlays
from swipe_tui.play.practice.round import Round, Sprint
from swipe_tui.practice.drills import Kind
from swipe_tui.seats.player import Player
from swipe_tui.ui.explore.flow import ask_what_to_explore
from swipe_tui.ui.kit.busy import Busy
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.stage import Page, Stage
from swipe_tui.ui.practice.drill import DrillPage
from swipe_tui.ui.practice.menu import PracticePage
from swipe_tui.ui.practice.progress import ProgressPage
from swipe_tui.ui.practice.rating import RatingPage
from swipe_tui.ui.practice.solitaire import Bags
from swipe_tui.ui.practice.study_flow import open_study
from swipe_tui.ui.practice.summary import SummaryPage
from swipe_tui.ui.practice.who import WhoPage, as_someone
from swipe_tui.ui.practice.wording import SPRINT_RULES
from swipe_tui.ui.review.flow import open_latest

MODES = ("mixed", "anagram", "steal", "table", "defend", "sprint", "due", "solitaire", "daily")


def open_practice(
    stage: Stage,
    player: Player | None = None,
    mode: str = "",
    wordlist: str = "",
    seed: int | None = None,
) -> None:
    """The menu, or one of MODES on top of it. With no player, it is whoever practised last."""

    def begin(player: Player) -> None:
        coach = Coach(stage.resources, player, wordlist, seed)
        # Solitaire closes every page but the home page, so it needs no menu under it.
        if mode not in ("solitaire", "daily"):
            stage.open(PracticePage(stage, coach, partial(_start, stage, coach)))
        # Only the menu and the second chances have a use for plays missed in recent games.
        games = coach.unread_games() if mode in ("", "due") else {}

        def carry_on(missed: MissedPlays) -> None:
            coach.keep(missed)
            if mode:
                _start(stage, coach, mode)

        if games:
            reading = partial(coach.read_games, games)
            stage.open(Busy(stage, "Looking for plays you missed", reading, carry_on))
        else:
            carry_on({})

    as_someone(stage, player, begin)


def bags(stage: Stage) -> Bags:
    return Bags(stage, lambda player, wordlist: open_practice(stage, player, wordlist=wordlist))


def _start(stage: Stage, coach: Coach, mode: str) -> None:
    match mode:
        case "solitaire":
            bags(stage).solitaire(coach.player, coach.wordlist, coach.seed)
        case "daily":
            bags(stage).today(coach.player)
        case "calendar":
            bags(stage).calendar(coach.player)
        case "progress":
            stage.open(ProgressPage(stage, coach))
        case "study":
            open_study(stage, coach.study())
        case "explore":
            ask_what_to_explore(stage, coach.dictionary, coach.player)
        case "rating":
            stage.open(RatingPage(stage, coach))
        case "review":
            open_latest(stage)
        case "who":
            stage.open(WhoPage(stage, partial(_hand_over, stage, coach)))
        case "sprint":
            go = [Item("Go!", lambda: stage.swap(_drills(stage, Sprint(coach))))]
            rules = [line.format_map(stage.resources.keys) for line in SPRINT_RULES]
            stage.open(Dialog(stage, "Sprint", rules, lambda: go))
        case "mixed":
            stage.open(_drills(stage, Round(coach)))
        case "due":
            stage.open(_drills(stage, Round(coach, ())))
        case _:
            stage.open(_drills(stage, Round(coach, (Kind(mode),))))


def _hand_over(stage: Stage, coach: Coach, player: Player) -> None:
    stage.back()
    open_practice(stage, player, wordlist=coach.wordlist, seed=coach.seed)


def _drills(stage: Stage, round_: Round) -> Page:
    def again() -> None:
        stage.swap(_drills(stage, round_.again()))

    def sum_up() -> None:
        progress = partial(_start, stage, round_.coach, "progress")
        stage.swap(SummaryPage(stage, round_, again, progress))

    return DrillPage(stage, round_, sum_up)
