"""Practice's speed, beside a bare Textual app: `python -m benchmarks.practice [PART...]`."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from random import Random
from statistics import median, quantiles

from benchmarks import rig
from benchmarks.rig import ANN, time_key
from benchmarks.speed import Row, bare_keys, main, ratio
from swipe_tui.play.practice.study import Study
from swipe_tui.practice import schedule
from swipe_tui.practice.study_progress import Mark
from swipe_tui.practice.study_sets import Filters, choose
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import generous
from tests.terminal import Terminal

CARDS, STEPS = 50_000, 60
GENEROUS = ("--wordlist", "generous")


def store_cards(filters: Filters, name: str) -> None:
    """A set with so many cards, of which half are due."""
    dictionary, chance, now = Dictionary(generous()), Random(1), time.time()
    memory, _ = schedule.reviewed("", schedule.rating(1, 9, False), now)
    with closing(Store()) as store:
        study = Study(store, ANN, dictionary)
        chosen = study.make(filters, choose(filters, dictionary), name)
        Shelf(store, ANN).file(
            (question, Mark(now + chance.uniform(-1e6, 1e6), 1, "2020-01-01"), memory)
            for question in chosen.questions
        )


def timed(terminal: Terminal, key: str, marker: str) -> float:
    terminal.drain(0.08)
    if (seconds := time_key(terminal, key, marker)) is None:
        raise AssertionError(f"never saw {marker!r}:\n{terminal.screen}")
    return seconds


def steps() -> Iterator[Row]:
    times: dict[str, list[float]] = {"Explorer's step": [], "Answers shown": []}
    short = [word for word in generous() if 3 <= len(word) <= 6]
    with rig.scratch_home(), Terminal("explore", "at", *GENEROUS) as terminal:
        terminal.expect("Anagrams")
        for length in range(3, 7):
            for word in Random(1).sample([w for w in short if len(w) == length], STEPS // 4):
                terminal.send(word)
                times["Explorer's step"].append(timed(terminal, "\r", f"→ {word}"))
    for name, steals in (("anagrams", False), ("steals", True)):
        asking = times[f"Next question, {CARDS:,} {name}"] = []
        with rig.scratch_home():
            store_cards(Filters(3, 9, top=CARDS, steals=steals), name)
            with Terminal("study", "--set", name, *GENEROUS) as terminal:
                terminal.expect("Type your word")
                for number in range(1, STEPS + 1):
                    times["Answers shown"].append(timed(terminal, "\t", "comes back"))
                    if number % 10 == 0:
                        times.setdefault("A quiz's summary", []).append(
                            timed(terminal, "\r", "known")
                        )
                        terminal.drain(0.1)
                    kind = asking if number % 10 else times.setdefault("The next quiz", [])
                    kind.append(timed(terminal, "\r", "Type your word"))
    bare = median(bare_keys())
    for what, seconds in times.items():
        yield ratio(f"{what}, median", median(seconds), bare, 10)
        yield ratio("  its 90th percentile", quantiles(seconds, n=10)[-1], bare, 10)


if __name__ == "__main__":
    sys.exit(main({"steps": steps}))
