"""What every evening promises the terminal and the phones, whichever game it is of.

Whatever is offered takes effect. Whatever is not offered is refused, and changes nothing. A view
holds nothing that is hidden from its viewer, and nothing that can be written to.
"""

import dataclasses
import random
from collections import Counter
from datetime import date
from enum import Enum
from types import MappingProxyType

import pytest
from msgspec import Struct
from msgspec.structs import astuple, replace

from swipe_tui.play.commands import (
    SCREEN,
    WATCHER,
    Abandon,
    Answer,
    Pause,
    Ready,
    Resume,
    Start,
    Tick,
    TryBuzzers,
    Viewer,
    Wish,
)
from swipe_tui.play.practice.solitaire import daily_bag, deal_solitaire
from swipe_tui.play.refusals import Why
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe import commands as swipe
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.play.wipe.evening import WipeEvening
from swipe_tui.play.wipe.teammate import new_teammate
from swipe_tui.seats.player import Handicap
from swipe_tui.swipe.setup import HouseRules, Terms
from swipe_tui.wipe.setup import Rules
from tests.play.monkey import BAG, NONSENSE, Swipe, Wipe
from tests.play.sofa import Sofa, phone

STEPS, LOBBY_STEPS = 150, 10
VIEWERS = [SCREEN, WATCHER, *map(Viewer, range(3)), *map(phone, range(3)), phone(9)]
LIKING = {
    Abandon: 0.01,
    Pause: 0.2,
    Tick: 0.2,
    Resume: 3,
    Start: 3,
    swipe.Flip: 30,
    swipe.EndNight: 0.3,
}
"""So that a game mostly runs, and gets to its end."""
SECOND_THOUGHTS = (Why.NOT_A_NOUN, Why.UNKNOWN_TO_TEAMMATE)
"""A secret word that is doubted is taken, as far as the question that follows."""


def night(names="Ann Bob Kid", bots=(), terms=Terms(), **rules):
    def begin(resources):
        players = [
            dataclasses.replace(each, handicap=Handicap(junior=each.name == "Kid"))
            for each in seat_by_name(resources, names.split(), bots)
        ]
        series = swipe.Series(3, hosted=True, catch_up=True)
        plan = swipe.Plan(HouseRules(bag_size=len(BAG), **rules), terms, series, 1, BAG)
        return SwipeEvening(resources, plan, players)

    return begin


def alone(deal, *arguments):
    return lambda resources: deal(resources, *seat_by_name(resources, ["Ann"]), *arguments)


def word_wipe(names="Ann Bob Cy", **rules):
    def begin(resources):
        players = seat_by_name(resources, names.split())
        if len(players) == 1:
            players.append(new_teammate(players))
        return WipeEvening(resources, Rules(cards=8, minutes=1, **rules), players, seed=1)

    return begin


SWIPE_MODES = {
    "race": night("Ann Bob Cy"),
    "race with a junior, judged by the table": night(judging="table"),
    "spoken": night(terms=Terms(spoken=True)),
    "phones all round": night(terms=Terms(open_floor=True, auto_flip=3)),
    "pass-and-play": night(turns=True),
    "pass-and-play on the clock": night(terms=Terms(turn_clock=15), turns=True),
    "against a bot": night("Ann", bots=[3]),
    "race with a bot": night("Ann Bob", bots=[3]),
    "solitaire": alone(deal_solitaire, "standard", 1),
    "daily bag": alone(daily_bag, date(2026, 1, 1)),
}
WIPE_MODES = {
    "spoken": word_wipe(),
    "typed and hidden": word_wipe(typed=True, hidden=True),
    "two lanes": word_wipe("Ann Bob Cy Di Ed Flo", typed=True),
    "with the teammate": word_wipe("Ann"),
}
MODES = {Swipe: SWIPE_MODES, Wipe: WIPE_MODES}


def texts_in(value):
    """Every string in it. It fails on any part that can be written to."""
    if isinstance(value, str):
        return [value]
    if value is None or isinstance(value, int | float | Enum | type):
        return []
    if isinstance(value, Struct) and value.__struct_config__.frozen:
        parts = astuple(value)
    elif dataclasses.is_dataclass(value) and value.__dataclass_params__.frozen:
        parts = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, MappingProxyType):
        parts = value.values()
    else:
        assert isinstance(value, tuple | frozenset), f"a view holds a {type(value).__name__}"
        parts = value
    return [text for part in parts for text in texts_in(part)]


def is_so_already(view, command):
    if isinstance(command, Ready):
        return view.seats[view.viewer.seat].ready == command.ready
    if isinstance(command, Wish):
        return view.seats[view.viewer.seat].wish == command.wish
    if isinstance(command, Answer):
        return view.viewer.seat in view.game.question.voted
    if isinstance(command, TryBuzzers):
        return view.stage == "buzzer-test" and view.buzzes[0].behind is None
    if isinstance(command, Pause | Resume):
        paused = view.prompt.kind == "paused"
        in_play = view.stage == "game" and not view.game.question
        return not in_play or paused == isinstance(command, Pause)
    return isinstance(command, Tick)


def without_refusals(view):
    """A try in vain is remembered, so that the next refusal can be put in better words."""
    offered = [kind for kind in view.prompt.permissions if view.prompt.allows(kind)]
    return replace(view, prompt=replace(view.prompt, last_try="", permissions=offered))


class Monkey(Sofa):
    """It prefers what it has tried least, and so gets into the corners in few steps."""

    def __init__(self, game, evening, luck, tried):
        super().__init__(evening)
        self.game, self.luck, self.tried = game, luck, tried

    def step(self):
        luck = self.luck
        if luck.random() < 0.05:
            seats = range(len(self.evening.players))
            self.connect(*luck.sample(seats, luck.randint(0, len(seats))))
        self.wait(luck.choice([0, 0, 0, 0.03, 0.3, 1, 1, 4]))
        viewer, roll = luck.choice(VIEWERS), luck.random()
        view = self.evening.view(viewer)
        if roll < 0.25:
            self.send(viewer, luck.choice([*self.game.commands(view, luck), *NONSENSE]))
        elif roll < 0.4:
            for sender, command in self.game.run(view, luck):
                self.send(sender, command)
        else:
            self.send(*self._something_offered([SCREEN, viewer, luck.choice(VIEWERS)]))

    def send(self, viewer, command):
        view, before = self.evening.view(viewer), self._everything(viewer)
        refusal = self.refused(command, viewer)
        after = self._everything(viewer)
        story = f"{command} from {viewer} at {view.stage}, {view.prompt.kind}: {refusal}"
        if view.prompt.allows(type(command)) and command not in NONSENSE:
            assert not refusal or refusal in SECOND_THOUGHTS, story
            assert (
                after != before
                or is_so_already(view, command)
                or self.game.may_show_nothing(view, command)
            ), story
            self.tried[type(command)] += 1
        else:
            assert refusal, story
            assert after == before, story
        seen = self.evening.view(self.luck.choice([SCREEN, self.luck.choice(VIEWERS)]))
        texts = texts_in(seen)
        if seen.game:
            self.game.check_secrets(self.evening, seen, texts)

    def try_everything(self):
        viewer = self.luck.choice(VIEWERS)
        for sender in (SCREEN, viewer):
            for command in self.game.commands(self.evening.view(sender), self.luck):
                self.send(sender, command)

    def _something_offered(self, viewers):
        offers = [
            (view.viewer, command)
            for view in map(self.evening.view, viewers)
            for command in self.game.commands(view, self.luck)
            if view.prompt.allows(type(command))
        ]
        kinds = [type(command) for _, command in offers]
        weights = [LIKING.get(kind, 1) / (1 + self.tried[kind]) for kind in kinds]
        return self.luck.choices(offers, weights)[0]

    def _everything(self, sender):
        """What is shown, and what is stored."""
        views = map(self.evening.view, (SCREEN, sender))
        stored = ("SELECT count(*) FROM events", "SELECT id, state, setup FROM games")
        return (
            [*map(without_refusals, views)],
            [self.resources.store.read(query) for query in stored],
        )


@pytest.mark.parametrize("game", MODES, ids=lambda game: game.__name__)
def test_what_is_offered_works_and_what_is_not_changes_nothing(game, seed=0):
    resources, done = Resources(), Counter()
    for mode, begin in MODES[game].items():
        # The bags and the bots draw on the global generator.
        random.seed(seed)
        luck, tried = random.Random(f"{mode} {seed}"), Counter()
        monkey = Monkey(game, begin(resources), luck, tried)
        for _ in range(LOBBY_STEPS):
            if not monkey.evening.closed:
                monkey.step()
        monkey.evening.close()
        monkey = Monkey(game, begin(resources), luck, tried)
        if monkey.evening.stage == "gathering":
            monkey.do(Start())
        for _ in range(STEPS):
            monkey.step()
            if monkey.evening.closed or monkey.evening.stage == "champion":
                monkey.try_everything()
                monkey.evening.close()
                monkey = Monkey(game, begin(resources), luck, tried)
        monkey.evening.close()
        done += tried
    assert len(done) >= 0.9 * len(game.kinds), set(game.kinds) - set(done)
