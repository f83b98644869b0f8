"""Pairs of buzzes 20 ms inside and outside the tie window: `python -m benchmarks.races [PAIRS]`."""

import sys
from collections import Counter
from random import Random
from time import perf_counter

from benchmarks import rig
from benchmarks.rig import ANN, BOB, CHAMPIONS
from swipe_tui.seats.player import Player
from swipe_tui.swipe.buzzer import Timing
from swipe_tui.swipe.setup import HouseRules
from tests.terminal import Terminal

MARGIN = 0.02
# A pair that this script itself sent later than this says nothing about the game.
SLIP = 0.005
DRAWN_LATE = "right, but drawn late"


def race(terminal: Terminal, chance: Random, tie: bool) -> str:
    first, second = chance.sample([ANN, BOB], 2)
    gap = Timing.tie + (-MARGIN if tie else MARGIN)
    # The flip sets the bots thinking and the tiles moving just as the buzzes arrive.
    terminal.send(" ")
    terminal.drain(chance.uniform(0, 0.09))
    start = perf_counter()
    terminal.send(first.key)
    terminal.drain(gap)
    terminal.send(second.key)
    slipped = perf_counter() - start - gap > SLIP
    terminal.drain(0.06)
    if slipped:
        return "sent late"
    if (outcome := ruling(terminal.screen, first, second, tie)) != "wrong":
        return outcome
    # A stalled disk holds back the frame, though not the stamps. The floor stands for seconds.
    terminal.drain(1)
    outcome = ruling(terminal.screen, first, second, tie)
    if outcome == "wrong":
        print(f"{first.name} was {gap * 1000:.0f} ms before {second.name}:\n{terminal.screen}")
    return DRAWN_LATE if outcome == "right" else outcome


def ruling(screen: str, first: Player, second: Player, tie: bool) -> str:
    if any(f"{bot.name} ▸" in screen or f"Tie! {bot.name}" in screen for bot in CHAMPIONS):
        return "a bot got in"
    if tie:
        right = 0 <= screen.find(f"Tie! {first.name}") < screen.find(f"Tie! {second.name}")
    else:
        right = f"{first.name} has the floor" in screen
    return "right" if right else "wrong"


def main(pairs: int) -> int:
    chance, outcomes = Random(1), Counter[str]()
    with rig.scratch_home():
        rig.store_games(rig.simulated([ANN, BOB, *CHAMPIONS[1:]], HouseRules(), face_down=30))
        with Terminal("resume") as terminal:
            terminal.expect("30 face down")
            while (ruled := outcomes["right"] + outcomes[DRAWN_LATE] + outcomes["wrong"]) < pairs:
                outcomes[race(terminal, chance, tie=ruled % 2 == 0)] += 1
                terminal.send("\r\r")
                terminal.drain(0.03)
                rig.undo_until(terminal, face_down=30)
    print(f"{outcomes['wrong']} of {pairs} ruled wrongly", dict(outcomes))
    return bool(outcomes["wrong"])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 500))
