"""Dealing solitaire and the daily bag, and keeping their scores."""

from datetime import date
from random import getrandbits

from swipe_tui.play.swipe.night import Night
from swipe_tui.play.swipe.session import Session
from swipe_tui.practice.solitaire import DAILY_RULES, RULES, daily_seed, par_game
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress, Score
from swipe_tui.swipe.setup import Terms
from swipe_tui.words.dictionary import Dictionary


def deal_solitaire(night: Night, player: Player, wordlist: str, seed: int | None = None) -> Session:
    seed = getrandbits(64) if seed is None else seed
    own = night.resources.dictionary(wordlist)
    par = par_game(RULES, seed, own).table.score(0)
    terms = Terms(wordlist=wordlist, title="solitaire", par=par)
    return night.deal([_alone(player)], RULES, terms, seed)


def deal_daily(night: Night, player: Player, day: date) -> Session:
    """The bag, the words and the par depend on nothing but the date."""
    seed, progress = daily_seed(day), Progress(night.resources.store, player)
    par = par_game(DAILY_RULES, seed, Dictionary()).table.score(0)
    first = progress.first_try(str(day)) is None
    title = f"daily bag {day}" if first else "daily bag, for fun"
    terms = Terms(title=title, par=par, day=str(day))
    session = night.deal([_alone(player)], DAILY_RULES, terms, seed)
    if first:
        progress.post(Score("daily", session.recorder.journal.id, str(day), None, par))
    return session


def _alone(player: Player) -> Player:
    """A handicap for the buzzer has no place here."""
    return Player(player.id, player.name, colour=player.colour)
