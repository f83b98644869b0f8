"""Who buzzed first, on simulated Wi-Fi: by the phones' stamps, and by order of arrival.

`python -m benchmarks.phone_races` is seeded. It uses the game's own phone clock and buzzer.
"""

import sys
from collections.abc import Callable
from math import log
from random import Random
from typing import NamedTuple

from swipe_tui.phones.timing import PING_EVERY, PhoneClock
from swipe_tui.play.clock import LONGEST_LAG
from swipe_tui.seats.player import Player
from swipe_tui.swipe.buzzer import Buzzer, Timing

RACES, TARGET = 4000, 0.99
BEAT, BEFORE, WIDEST_GAP = 0.1, 10.0, 0.3
JOINED_FOR = 30.0
PLAYERS = Player("a", "Ann"), Player("b", "Bob")


class Wifi(NamedTuple):
    """Each gives one packet's delay, in seconds."""

    up: Callable[[Random], float]
    down: Callable[[Random], float]


def _delay(median, spikes=0.0, least=0.0, most=0.0):
    def delay(chance):
        spike = chance.uniform(least, most) if chance.random() < spikes else 0
        return chance.lognormvariate(log(median), 0.6) + spike

    return delay


MODELS = {
    "calm": Wifi(_delay(0.005), _delay(0.005)),
    "busy": Wifi(*[_delay(0.019, 0.05, 0.1, 0.3)] * 2),
    "power saving": Wifi(_delay(0.012, 0.1, 0.05, 0.3), _delay(0.012, 0.8, 0, 0.307)),
}


def phone(wifi, chance, seat, finger):
    """Its messages, as (arrival, date, seat, whether it is the buzz). TCP keeps them in order."""
    clock, offset, drift = PhoneClock(), chance.uniform(-1e4, 1e4), chance.uniform(-5e-5, 5e-5)
    for _ in range(int(JOINED_FOR / PING_EVERY)):
        clock.note_round_trip(wifi.up(chance) + wifi.down(chance))
    phase, arrival = chance.uniform(0, BEAT), 0.0
    beats = [(phase + BEAT * count, False) for count in range(int((BEFORE + 1) / BEAT))]
    for sent, buzz in sorted([*beats, (finger, True)]):
        arrival = max(arrival, sent + wifi.up(chance))
        # Safari rounds its stamps to a millisecond.
        clock.heard = clock.date(round(offset + sent * (1 + drift), 3), arrival)
        yield arrival, clock.heard, seat, buzz


def floor_of(buzzes):
    buzzer = Buzzer(PLAYERS, Timing())
    for seat, at in buzzes:
        buzzer.buzz(seat, at, phone=True)
    return {entry.seat for entry in buzzer.floor}


def race(wifi, chance, keyboard):
    """The floor that the fingers earned, the one by stamps, and the one by arrival."""
    fingers = [BEFORE, BEFORE + chance.uniform(0, WIDEST_GAP)]
    chance.shuffle(fingers)
    rival = [(fingers[1], fingers[1], 1, True)] if keyboard else phone(wifi, chance, 1, fingers[1])
    messages = sorted([*phone(wifi, chance, 0, fingers[0]), *rival])
    heard, counted = dict.fromkeys([0] if keyboard else [0, 1], 0.0), []
    for arrival, date, seat, buzz in messages:
        # The worst case: the word is in at once, so the race is ruled as soon as it may be.
        sure = max(min(heard.values()), arrival - LONGEST_LAG)
        if counted and sure > min(at for _, at in counted) + Timing.tie:
            break
        if seat in heard:
            heard[seat] = date
        if buzz:
            counted.append((seat, date))
    arrivals = [(seat, arrival) for arrival, _, seat, buzz in messages if buzz]
    return floor_of(enumerate(fingers)), floor_of(counted), floor_of(arrivals)


def rightly(wifi, keyboard, races=RACES):
    chance = Random(1)
    ruled = [race(wifi, chance, keyboard) for _ in range(races)]
    return [sum(each[0] == each[way] for each in ruled) / races for way in (1, 2)]


if __name__ == "__main__":
    worst = 1.0
    for name, wifi in MODELS.items():
        for keyboard in (False, True):
            by_stamps, by_arrival = rightly(wifi, keyboard)
            worst = min(worst, by_stamps)
            rival = "keyboard" if keyboard else "phone"
            print(f"{name:13} phone against {rival:9} {by_stamps:.1%}; by arrival {by_arrival:.1%}")
    sys.exit(worst < TARGET)
