"""Seeded evenings through the phones' protocol, with drops, rejoins, and repeated and late taps."""

import json
import random
import re

import pytest

from swipe_tui.bots.solver import solve
from swipe_tui.play.commands import SCREEN
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.swipe.scorecard import Series
from swipe_tui.swipe.setup import HouseRules, Terms
from swipe_tui.ui.swipe.flow import sit_down
from tests.phones.handset import Phone, phones
from tests.scenes import Visitor

STEPS = 1000
LIKING = {"flip": 8, "ready": 8, "callend": 8, "pass": 8, "give": 8, "answer": 8}
SECRETS = ["ZEBRA", "YACHT", "WALRUS", "TULIP", "OYSTER", "MAGNET", "KETTLE", "IGLOO", "HELMET"]


class Party:
    """Three people have phones, the last is at the keyboard, and a television watches."""

    def __init__(self, game, seed):
        self.game, self.luck = game, random.Random(seed)
        self.names = [each.name for each in game.evening.players[:3]]
        self.phones = dict(enumerate(phones(game, *self.names)))
        self.watcher = self.new_phone().press("Watch")
        self.tokens, self.taps, self.stages = {}, [], set()

    def new_phone(self, token=""):
        return Phone(self.game.window, token, lambda: self.game.now)

    def run(self, say, keys, check):
        for _ in range(STEPS):
            self.step(say, keys)
            self.stages.add(self.game.evening.stage)
            if self.game.evening.stage == "champion":
                break
            self.check_someone_can_move()
            check(self)

    def step(self, say, keys):
        luck, seat, roll = self.luck, self.luck.randrange(3), self.luck.random()
        self.game.wait(luck.choice([0, 0.13, 0.4, 1, 3]))
        if (phone := self.phones.get(seat)) is None:
            self.phones[seat] = self.new_phone(self.tokens[seat])
        elif roll < 0.04 and len(self.phones) > 1:
            self.tokens[seat] = phone.screen["token"]
            self.phones.pop(seat).hang_up()
        elif roll < 0.14 and self.taps:
            owner, action, value, prompt = luck.choice(self.taps[-5:])
            self.phones.get(owner, self.watcher).tap(action, value, luck.choice([0, 2]), prompt)
        elif roll < 0.24:
            self.game.press(*keys(self))
        elif roll < 0.5 and phone.screen.get("keys") == "on":
            phone.type(say(self, seat))
        elif buttons := [each for each in phone.buttons if each["action"] != "unclaim"]:
            weights = [LIKING.get(each["action"], 1) for each in buttons]
            (button,) = luck.choices([*buttons, None], [*weights, 6])
            if button is None:
                return
            self.taps.append(
                (seat, button["action"], button.get("value", ""), phone.screen["prompt"])
            )
            phone.press(button["label"])

    def check_someone_can_move(self):
        """A phone can, or a clock is running, or the keyboard player is awaited and can."""
        prompt = self.game.evening.view(SCREEN).prompt
        by_phone = any(
            "on" in (phone.screen.get("keys"), phone.screen.get("buzz"))
            or any(each["action"] != "unclaim" for each in phone.buttons)
            for phone in self.phones.values()
        )
        assert by_phone or self.game.evening.wake_at < float("inf") or 3 in prompt.awaited, prompt


def swipe_word(party, seat):
    evening = party.game.evening
    plays = solve(evening.game.table, seat, evening.dictionary).plays[:5]
    return party.luck.choice([*(play.word for play in plays), "XQZ"])


def swipe_keys(party):
    game = party.game
    if game.view and game.view.question and game.view.question.kind == "deciding":
        return ["k"]
    if game.evening.stage != "game" or game.view.question:
        return ["enter"]
    word = ["0", *swipe_word(party, 3).lower(), "enter"]
    return party.luck.choice([["space"], ["enter"], ["ctrl+e"], word])


def check_swipe(party):
    game = party.game.view
    if not (game and game.phase == "playing"):
        return
    shown = {"Pool": list(game.table.pool)}
    shown |= {rack.name: [word.text for word in rack.words] for rack in game.table.racks}
    for phone in (*party.phones.values(), party.watcher):
        assert phone.table == shown
        assert party.game.says(phone.screen["table"][0]["note"])


@pytest.mark.parametrize(
    ("terms", "turns"),
    [
        (Terms(), False),
        (Terms(spoken=True), False),
        (Terms(open_floor=True), False),
        (Terms(), True),
    ],
    ids=["race", "spoken", "at-once", "turns"],
)
def test_a_night_of_swipe(terms, turns):
    random.seed(2)
    game = Visitor()
    plan = Plan(HouseRules(bag_size=10, turns=turns), terms, Series(2, True, catch_up=True))
    evening = SwipeEvening(game.resources, plan, seat_by_name(game.resources, [*"ABCD"]))
    evening.deal()
    party = Party(game.do(lambda window: sit_down(window, evening)), seed=2)
    party.run(swipe_word, swipe_keys, check_swipe)
    assert "results" in party.stages


def check_wipe(party):
    table, screens = party.game.evening.latest.table, {**party.phones, None: party.watcher}
    public = {card for wipe in (*table.wipes, *(p.wipe for p in table.past)) for card in wipe.clue}
    public |= {miss for wipe in table.wipes for miss in wipe.misses} | set(table.used)
    seen = {
        seat: set(re.findall(r"[A-Z]+", json.dumps(p.screen | {"address": ""})))
        for seat, p in screens.items()
    }
    without_example = re.sub(r".*might be.*", "", party.game.screen)
    seen["terminal"] = set(re.findall(r"[A-Z]+", without_example))
    for seat, words in seen.items():
        secrets = {wipe.secret for wipe in table.wipes if wipe.giver != seat}
        hands = {table.hands[other][0] for other in range(3) if other != seat}
        assert not words & (secrets | hands) - public, seat
    if not table.over:
        assert party.watcher.table["Table Cards"] == party.game.view.cards


def test_an_evening_of_word_wipe():
    random.seed(2)
    party = Party(Visitor().sit(4, typed=True, cards=8, minutes=2), seed=2)
    party.run(
        lambda party, _: party.luck.choice(SECRETS),
        lambda party: ["enter"] if party.game.evening.stage == "results" else [],
        check_wipe,
    )
    assert party.stages == {"game", "results"} and party.game.evening.latest.steps
