"""Solitaire and the daily bag: dealing them, and how a bag compares with those before it."""

from dataclasses import replace
from datetime import date
from random import getrandbits
from typing import NamedTuple

from swipe_tui.bots.simulate import play_out
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening, resume
from swipe_tui.play.swipe.scores import progress_of, score_of
from swipe_tui.practice import days
from swipe_tui.practice.daily import streak
from swipe_tui.practice.solitaire import DAILY_RULES, RULES, daily_seed
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress, Score
from swipe_tui.storage.roster import person
from swipe_tui.swipe.setup import HouseRules, Setup, Terms, deal
from swipe_tui.words.dictionary import Dictionary

PAR_LEVEL = 2
_PAR_GAMES = 3


class BagResult(NamedTuple):
    """A bag that `counts` is on record, and `best` is then the best before it."""

    player: Player
    counts: bool
    best: Score | None
    streak: int
    lengthenings: int


def deal_solitaire(
    resources: Resources, player: Player, wordlist: str, seed: int | None = None
) -> SwipeEvening:
    terms = Terms(wordlist=wordlist or "standard", title="solitaire")
    return _deal(resources, player, RULES, terms, getrandbits(64) if seed is None else seed)


def daily_bag(resources: Resources, player: Player, day: date) -> SwipeEvening:
    """The bag, the words and the par depend on nothing but the date.

    It is scored only if it is the first try, and is begun on that date. An unfinished first try
    is resumed, however old.
    """
    progress = _progress(resources, player)
    now = days.local_now()
    first = progress.first_try(str(day))
    if first and first[1].state == "open":
        return resume(resources, first[1])
    scored = day == now.date() and first is None
    terms = Terms(title=f"daily bag {day}{'' if scored else ', for fun'}", day=str(day))
    evening = _deal(resources, player, DAILY_RULES, terms, daily_seed(day))
    if scored:
        progress.begin_day(Score("daily", evening.game.id, str(day), None), now)
    return evening


def has_had_today(resources: Resources, player: Player) -> bool:
    first = _progress(resources, player).first_try(str(days.local_now().date()))
    return first is not None and first[1].state != "open"


def bag_result(evening: SwipeEvening) -> BagResult:
    store, game_id, table = evening.resources.store, evening.game.id, evening.game.table
    progress = progress_of(store, table)
    counts = score_of(store, game_id, table) is not None
    forms = (form for word in table.words for form in word.lineage())
    return BagResult(
        # By name, since they may have been removed while the game was put aside.
        person(store, table.setup.name(0)),
        counts,
        progress.best("solitaire", "daily", but=game_id) if counts else None,
        streak(progress.days(), days.local_now()).days,
        sum(1 for form in forms if form.parents and form.added),
    )


def _progress(resources: Resources, player: Player) -> Progress:
    return Progress(resources.store, player, resources.settings.language)


def _deal(
    resources: Resources, player: Player, rules: HouseRules, terms: Terms, seed: int
) -> SwipeEvening:
    # With no key and no handicap, since there is no buzzer.
    players = [Player(player.id, player.name, colour=player.colour)]
    rules = replace(rules, language=resources.settings.language)
    setup = deal(players, rules, seed, terms=terms)
    par = par_of(setup, resources.dictionary_for(setup))
    evening = SwipeEvening(resources, Plan(rules, replace(terms, par=par), seed=seed), players)
    evening.deal()
    return evening


def par_of(setup: Setup, dictionary: Dictionary) -> int:
    """The score to beat: the median of a bot's games on this bag, which evens out its luck."""
    bots = Setup((Player("par", "Par", bot=PAR_LEVEL),), setup.bag, setup.rules)
    scores = (play_out(bots, dictionary, luck).table.score(0) for luck in range(_PAR_GAMES))
    return sorted(scores)[_PAR_GAMES // 2]
