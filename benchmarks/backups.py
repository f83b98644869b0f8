"""Backup, restore and repair: under kills, and on a large store. `python -m benchmarks.backups`."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks import rig
from benchmarks.speed import Row, main
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import HouseRules
from tests.storage.contents import contents, zero_page
from tests.terminal import SWIPE

KILLS = 200
PLAYERS = [Player("a", "Ann"), Player("b", "Bob")]
# Timed and measured from inside, so that Python's own start is left out.
MEASURED = """
import sys, time, swipe_tui.cli.backup as commands
start = time.perf_counter()
getattr(commands, sys.argv[1] + "_command").main(sys.argv[2:], standalone_mode=False)
print(time.perf_counter() - start, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def start(home: Path, *arguments: object) -> subprocess.Popen[bytes]:
    environment = os.environ | {"SWIPE_HOME": str(home)}
    return subprocess.Popen(
        [*SWIPE, *map(str, arguments)], env=environment, stdout=subprocess.DEVNULL
    )


def kills() -> Iterator[Row]:
    """Each is killed at a random moment, and must leave nothing that a rerun cannot finish."""
    chance, lost = Random(1), 0
    with rig.scratch_home():
        rig.store_games(*[rig.simulated(PLAYERS, HouseRules())] * 150)
        source = Path(os.environ["SWIPE_HOME"])
        whole, backup, home = contents(source / "swipe.db"), source / "all", source / "other"
        start(source, "backup", backup).wait()

        def prepare(command: str) -> tuple[object, ...]:
            shutil.rmtree(home, ignore_errors=True)
            (home / "backups").mkdir(parents=True)
            shutil.copy(backup, home / "backups/daily.swipe")
            if command != "restore":
                shutil.copy(source / "swipe.db", home)
            if command == "repair":
                zero_page(home / "swipe.db", chance.randrange(60, 200))
            return (command,) if command == "repair" else (command, home / "backups/daily.swipe")

        lengths = {}
        for command in ("--version", "backup", "restore", "repair"):
            arguments, began = prepare(command), time.perf_counter()
            start(home, *arguments).wait()
            lengths[command] = time.perf_counter() - began
        for turn in range(KILLS):
            command = ("backup", "restore", "repair")[turn % 3]
            process = start(home, *(arguments := prepare(command)))
            time.sleep(chance.uniform(lengths["--version"], lengths[command]))
            process.kill()
            process.wait()
            if command == "backup":
                # The file that it was replacing must be the old backup or the new, and whole.
                for path in home.glob("swipe.db*"):
                    path.unlink()
                arguments = "restore", arguments[1]
            lost += bool(start(home, *arguments).wait()) or contents(home / "swipe.db") != whole
    yield Row(f"Stores not whole after {KILLS} kills", lost, 0, "")


def scale() -> Iterator[Row]:
    def measure(home: Path, *arguments: object) -> list[float]:
        command = [sys.executable, "-c", MEASURED, *map(str, arguments)]
        output = subprocess.check_output(command, env=os.environ | {"SWIPE_HOME": str(home)})
        return [float(figure) for figure in output.split()[-2:]]

    game, figures = rig.simulated(PLAYERS, HouseRules()), []
    for games in (1000, 10_000):
        with rig.scratch_home():
            rig.store_games(*[game] * games)
            home = Path(os.environ["SWIPE_HOME"])
            backing = measure(home, "backup", home / "all")
            figures.append([*backing, *measure(home / "other", "restore", home / "all")])
            size = (home / "all").stat().st_size / 1e6
            print(
                f"{games:,} games, {size:.0f} MB: {figures[-1][0]:.1f} s and {figures[-1][2]:.1f} s"
            )
    names = "Backup time", "Backup memory", "Restore time", "Restore memory"
    for name, few, many in zip(names, *figures, strict=True):
        yield Row(f"{name}, 10,000 games against 1,000", many / few, 12)


if __name__ == "__main__":
    sys.exit(main({part.__name__: part for part in (kills, scale)}))
