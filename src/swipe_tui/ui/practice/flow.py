"""The ways into practice, and what each choice opens."""

from functools import partial

from swipe_tui.play.practice.coach import Coach, MissedPlays
from swipe_tui.play.practice.round import Round, Sprint
from swipe_tui.practice.drills import DrillKind
from swipe_tui.seats.player import Player
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.kit.busy import Busy, with_words
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.practice.drill import DrillPage
from swipe_tui.ui.practice.menu import PracticePage
from swipe_tui.ui.practice.progress import ProgressPage
from swipe_tui.ui.practice.solitaire import Bags
from swipe_tui.ui.practice.summary import SummaryPage
from swipe_tui.ui.practice.who import WhoPage, as_someone
from swipe_tui.ui.practice.wording import SPRINT_RULES
from swipe_tui.ui.review.flow import open_review

MODES = ("mixed", "anagram", "steal", "table", "defend", "sprint", "due", "solitaire", "daily")


def open_practice(
    window: Window,
    player: Player | None = None,
    mode: str = "",
    wordlist: str = "",
    seed: int | None = None,
) -> None:
    """The menu, or one of MODES on top of it. With no player, it is whoever practised last."""

    def begin(player: Player) -> None:
        coach = Coach(window.resources, player, wordlist, seed)
        # Solitaire closes every page but the home page, so it needs no menu under it.
        if mode not in ("solitaire", "daily"):
            window.open(PracticePage(window, coach, partial(_start, window, coach)))
        # Only the menu and the second chances have a use for plays missed in recent games.
        games = coach.unread_games() if mode in ("", "due") else {}

        def carry_on(missed: MissedPlays) -> None:
            coach.keep(missed)
            if mode:
                _start(window, coach, mode)

        if games:
            reading = partial(coach.read_games, games)
            window.open(Busy(window, "Looking for plays you missed", reading, carry_on))
        else:
            carry_on({})

    with_words(
        window, window.resources.settings.language, lambda: as_someone(window, player, begin)
    )


def bags(window: Window) -> Bags:
    return Bags(window, lambda player, wordlist: open_practice(window, player, wordlist=wordlist))


def _start(window: Window, coach: Coach, mode: str) -> None:
    match mode:
        case "solitaire":
            bags(window).solitaire(coach.player, coach.wordlist, coach.seed)
        case "daily":
            bags(window).today(coach.player)
        case "calendar":
            bags(window).calendar(coach.player)
        case "progress":
            window.open(ProgressPage(window, coach))
        case "study":
            from swipe_tui.ui.practice.study_flow import study_with

            study_with(window, coach)
        case "explore":
            open_explorer(window, "", coach.dictionary, player=coach.player)
        case "rating":
            from swipe_tui.ui.practice.rating import RatingPage

            window.open(RatingPage(window, coach))
        case "review":
            open_review(window)
        case "who":
            window.open(WhoPage(window, partial(_hand_over, window, coach)))
        case "sprint":
            go = [Item("Go!", lambda: window.swap(_drills(window, Sprint(coach))))]
            rules = [line.format_map(window.resources.keys) for line in SPRINT_RULES]
            window.open(Dialog(window, "Sprint", rules, go))
        case "mixed":
            window.open(_drills(window, Round(coach)))
        case "due":
            window.open(_drills(window, Round(coach, ())))
        case _:
            window.open(_drills(window, Round(coach, (DrillKind(mode),))))


def _hand_over(window: Window, coach: Coach, player: Player) -> None:
    window.back()
    open_practice(window, player, wordlist=coach.wordlist, seed=coach.seed)


def _drills(window: Window, round_: Round) -> Page:
    def again() -> None:
        window.swap(_drills(window, round_.again()))

    def sum_up() -> None:
        progress = partial(_start, window, round_.coach, "progress")
        window.swap(SummaryPage(window, round_, again, progress))

    return DrillPage(window, round_, sum_up)
