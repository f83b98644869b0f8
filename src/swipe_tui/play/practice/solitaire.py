"""Dealing solitaire and the daily bag. Their par is sent to the session later."""

from datetime import date, datetime, time

from swipe_tui.errors import InputError
from swipe_tui.play.swipe.night import Night
from swipe_tui.play.swipe.session import Session
from swipe_tui.practice.daily import share, streak
from swipe_tui.practice.solitaire import DAILY_RULES, RULES, daily_seed
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress, Score
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import load_game
from swipe_tui.swipe.setup import Setup, Terms


def local_now() -> datetime:
    return datetime.now().astimezone()


def deal_solitaire(night: Night, player: Player, wordlist: str, seed: int | None = None) -> Session:
    return night.deal([_alone(player)], RULES, Terms(wordlist=wordlist, title="solitaire"), seed)


def deal_daily(night: Night, player: Player, day: date) -> Session:
    """The bag, the words and the par depend on nothing but the date.

    It is scored only if it is the first try, and is begun on that date.
    """
    progress, now = Progress(night.resources.store, player), local_now()
    scored = day == now.date() and progress.first_try(str(day)) is None
    terms = Terms(title=f"daily bag {day}{'' if scored else ', for fun'}", day=str(day))
    session = night.deal([_alone(player)], DAILY_RULES, terms, daily_seed(day))
    if scored:
        progress.begin_day(Score("daily", session.recorder.journal.id, str(day), None), now)
    return session


def lacks_par(setup: Setup) -> bool:
    return setup.rules in (RULES, DAILY_RULES) and not setup.terms.par


def shared_lines(store: Store, player: Player, day: date) -> list[str]:
    """For that day's first try, with the streak as it then stood."""
    progress = Progress(store, player)
    if (first := progress.first_try(str(day))) is None:
        raise InputError(f"{player.name} has no score for {day}")
    so_far = [each for each in progress.days() if each.date <= day]
    return share(load_game(store, first[1]), streak(so_far, datetime.combine(day, time())).days)


def _alone(player: Player) -> Player:
    """A handicap for the buzzer has no place here."""
    return Player(player.id, player.name, colour=player.colour)
