"""Every speed target, each beside its baseline: `python -m benchmarks.speed [PART...]`."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from benchmarks import rig
from benchmarks.rig import ANN, BARE, BOB, CHAMPIONS, time_key, time_start
from swipe_tui.bots.solver import BRISK, solve
from swipe_tui.seats.player import Player, people
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.words.dictionary import Dictionary
from tests.driver import Driver
from tests.terminal import SWIPE, Terminal

STARTS = 21
KEYS = 300
LARGE = 200, 55
SIX = [
    ANN,
    BOB,
    *(Player(name, name, str(n), n) for n, name in enumerate(("Cy", "Di", "Ed", "Flo"), 2)),
]
PLAY = ("play", "--players", "Ann,Bob")
WAYS_IN = {
    "": "Play SWIPE",
    "play": "Players",
    "play --players Ann,Bob": "face down",
    "play --players Ann --bots 3": "face down",
    "play --players Ann,Bob --phones-address 127.0.0.1:0": "http://",
    "play --players Ann --bots 3 --language de": "face down",
    "resume 2": "face down",
    "wipe": "Players",
    "wipe --players Ann,Bob": "cards left",
    "wipe --players Ann": "cards left",
    "review 1": "Lessons for",
    "practice": "Mixed drills",
    **{
        f"practice --drill {kind}": "Type your word"
        for kind in ("mixed", "anagram", "steal", "table", "defend")
    },
    "practice --drill sprint": "Go!",
    "practice --drill solitaire": "face down",
    "practice --drill daily": "face down",
    "study": "Make a set",
    "study --set Sevens": "Type your word",
    **{
        f"study {filters}": "Type your word"
        for filters in (
            "--length 7 --top 1000",
            "--length 4-8 --commonness everyday",
            "--length 5 --steals",
            "--contains Q",
            "--top 100",
        )
    },
    "explore dream": "Anagrams",
}
"""Each with something that only its first usable screen says."""


class Row(NamedTuple):
    what: str
    figure: float
    target: float
    unit: str = "×"
    detail: str = ""

    @property
    def met(self) -> bool:
        return self.figure <= self.target


def ratio(what: str, ours: float, baseline: float, target: float) -> Row:
    return Row(what, ours / baseline, target, detail=f"{ours * 1e3:.1f} / {baseline * 1e3:.1f} ms")


def against(baseline: Callable[[], float], *jobs: Callable[[], float]) -> list[float]:
    """Each job's median time, as a multiple of the baseline's just before and after it.

    A shared machine's speed shifts by half from one second to the next, so only neighbours compare.
    """
    before, ratios = baseline(), [[] for _ in jobs]
    for _ in range(STARTS + 1):
        for job, own in zip(jobs, ratios, strict=True):
            seconds, after = job(), baseline()
            own.append(2 * seconds / (before + after))
            before = after
    return [median(own[1:]) for own in ratios]


def starts() -> Iterator[Row]:
    def judge() -> float:
        start = perf_counter()
        subprocess.run([*SWIPE, "judge", "bite", "bitten"], check=True, capture_output=True)
        return perf_counter() - start

    with rig.scratch_home():
        rig.store_games(*(rig.simulated([ANN, BOB], HouseRules(), left) for left in (None, 8)))
        time_start(
            "Type your word",
            *["study", "--length", "7", "--top", "1000", "--set", "Sevens", "--player", "Ann"],
        )
        jobs = [partial(time_start, seen, *call.split()) for call, seen in WAYS_IN.items()]
        verdict, *times = against(partial(time_start, "key 0.", program=BARE), judge, *jobs)
    for call, multiple in zip(WAYS_IN, times, strict=True):
        yield Row(
            f"swipe {call}".partition("-address")[0],
            multiple,
            1.5 if call in ("", " ".join(PLAY)) else 1.6,
        )
    yield Row("swipe judge, whole process", verdict, 0.5)


def bare_keys() -> list[float]:
    chance, times = Random(1), []
    with Terminal(program=BARE) as terminal:
        terminal.expect("key 0.")
        for press in range(1, KEYS + 1):
            terminal.drain(chance.uniform(0.03, 0.09))
            times.append(time_key(terminal, "x", f"key {press}."))
    return [each for each in times if each]


def table_keys(
    players: Sequence[Player], sets: int = 1, size: tuple[int, int] = (80, 24)
) -> dict[str, list[float]]:
    """Late in a game: flip, buzz, type a word and enter it, then undo all that and go again.

    A key in the bare app follows each, and the times are multiples of its median.
    """
    chance, dictionary = Random(1), Dictionary()
    times: dict[str, list[float]] = {"flip": [], "buzz": [], "letter": [], "enter": [], "bare": []}

    def press(kind: str, key: str, marker: str) -> None:
        terminal.drain(chance.uniform(0.03, 0.09))
        if seconds := time_key(terminal, key, marker):
            times[kind].append(seconds)
        terminal.drain(chance.uniform(0.03, 0.09))
        times["bare"].append(time_key(bare, "x", f"key {len(times['bare']) + 1}.") or 1)

    with rig.scratch_home():
        rig.store_games(rig.simulated(players, HouseRules(sets=sets, forgiving=True), face_down=8))
        with Terminal("resume", size=size) as terminal, Terminal(program=BARE, size=size) as bare:
            terminal.expect("8 face down")
            bare.expect("key 0.")
            while len(times["bare"]) < KEYS:
                terminal.drain(0.1)
                press("flip", " ", "7 face down")
                plays = solve(rig.stored_game().table, 0, dictionary, limits=BRISK).plays
                word = min((play.word for play in plays), key=len, default="QUARTZ")
                if len(people(players)) > 1:
                    press("buzz", "1", "has the floor")
                for letter in word:
                    # A large screen draws its letters in blocks.
                    press("letter", letter, "█" if size == LARGE else f" {letter} ")
                press("enter", "\r", word)
                terminal.drain(0.03)
                rig.undo_until(terminal, face_down=8)
    baseline = median(times.pop("bare"))
    return {kind: [one / baseline for one in each] for kind, each in times.items() if each}


def keys() -> Iterator[Row]:
    def pooled(times: dict[str, list[float]]) -> list[float]:
        return [each for kind in times.values() for each in kind]

    two = table_keys([ANN, BOB])
    for kind, times in two.items():
        yield Row(f"Key to screen, median: {kind}", median(times), 2)
    yield Row("Key to screen, p99 of all", quantiles(pooled(two), n=100)[-1], 10)
    for kind, times in table_keys(SIX, size=LARGE).items():
        yield Row(f"Six players at 200×55, median: {kind}", median(times), 2)
    for what, others in {
        "seven top bots": table_keys([ANN, *CHAMPIONS]),
        "ten sets": table_keys([ANN, BOB], sets=10),
    }.items():
        yield Row(f"With {what}, median of all", median(pooled(others)) / median(pooled(two)), 1.5)
        worst = max(others, key=lambda kind: median(others[kind]) / median(two[kind]))
        yield Row(f"  its worst kind: {worst}", median(others[worst]) / median(two[worst]), 1.5)


def stores() -> Iterator[Row]:
    def resume(home: str) -> float:
        return time_start("face down", "resume", env={"SWIPE_HOME": home})

    def open_stats(home: str) -> float:
        with Terminal(env={"SWIPE_HOME": home}) as terminal:
            terminal.expect("Play SWIPE")
            terminal.drain(0.2)
            return time_key(terminal, "s", "Standings") or float("inf")

    def fill(games: int) -> str:
        rig.store_games(*[finished] * games, unfinished)
        return os.environ["SWIPE_HOME"]

    finished, unfinished = (rig.simulated([ANN, BOB], HouseRules(), left) for left in (None, 8))
    with rig.scratch_home():
        few = fill(200)
        with rig.scratch_home():
            many = fill(2000)
            for what, job in {"Resume": resume, "Stats screen": open_stats}.items():
                (multiple,) = against(partial(job, few), partial(job, many))
                yield Row(f"{what}, 2,000 games against 200", multiple, 1.5)


def at_rest() -> Iterator[Row]:
    with rig.scratch_home():
        rig.store_games(rig.simulated([ANN, BOB], HouseRules(), face_down=8))
        with Terminal("resume") as terminal:
            terminal.expect("8 face down")
            terminal.drain(1)
            before = rig.cpu_seconds(terminal.process.pid)
            terminal.drain(10)
            yield Row("Idle CPU", (rig.cpu_seconds(terminal.process.pid) - before) * 10, 1, "%")
            yield Row("Memory at the table", rig.megabytes(terminal.process.pid), 60, " MB")
        rig.store_games(rig.simulated([ANN, *CHAMPIONS], HouseRules(), face_down=20))
        with Terminal("resume") as terminal:
            terminal.expect("face down")
            terminal.drain(15)
            yield Row("Memory with seven top bots", rig.megabytes(terminal.process.pid), 130, " MB")


def growth() -> Iterator[Row]:
    """From the tenth game, by when the caches should be full, to the sixtieth."""

    def row(what: str, sizes: list[float]) -> Row:
        return Row(what, sizes[-1] - sizes[9], 2, " MB", f"{sizes[9]:.1f} to {sizes[-1]:.1f} MB")

    sizes = []
    with rig.scratch_home(), Terminal(*PLAY, "--judging", "table") as terminal:
        for _ in range(60):
            terminal.expect("85 face down")
            bag = rig.stored_game().setup.bag
            for start in range(0, 85, 5):
                terminal.send(f"{' -' * 5}{start % 2}{bag[start : start + 5]}\r")
                terminal.drain(0.02)
            terminal.send(rig.END * 2)
            terminal.expect("rematch")
            sizes.append(rig.megabytes(terminal.process.pid))
            terminal.send("\r")
    yield row("Growth over 50 games of people", sizes)

    # Bots take minutes over a game, so theirs are played on a wound clock, in this process.
    sizes = []
    with rig.scratch_home():
        game = Driver().play("Ann", bots=[5, 5])
        for _ in range(60):
            session = game.session
            while not session.table.over:
                game.press("space" if session.table.face_down else "ctrl+e").wait(3).window.frame()
            sizes.append(rig.megabytes(os.getpid()))
            game.wait(3).press("enter")
    yield row("Growth over 50 games of bots", sizes)


PARTS = {part.__name__: part for part in (starts, keys, stores, at_rest, growth)}


def main(parts: Mapping[str, Callable[[], Iterator[Row]]]) -> int:
    if unknown := set(sys.argv[1:]) - parts.keys():
        sys.exit(f"no part is called {unknown.pop()}; there are {', '.join(parts)}")
    missed = 0
    for name in sys.argv[1:] or parts:
        for row in parts[name]():
            target = f"≤ {row.target:g}{row.unit}"
            figure = f"{row.figure:.2f}{row.unit}"
            verdict = "met" if row.met else "MISSED"
            print(f"{row.what:42} {figure:>10} {target:>9}  {verdict:6}  {row.detail}", flush=True)
            missed += not row.met
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(PARTS))
