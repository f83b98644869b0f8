"""What the benchmarks that use a pseudo-terminal share. They need Linux, for /proc."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from swipe_tui.bots.simulate import play_out
from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import Journal
from swipe_tui.storage.roster import remember
from swipe_tui.storage.settings import save_settings
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import KIND, find_game, load_game, save_game
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.words.dictionary import Dictionary
from tests.terminal import Terminal

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
ANN, BOB = Player("ann", "Ann", "1", 0), Player("bob", "Bob", "0", 1)
CHAMPIONS = [Player(f"bot{n}", f"Bot {n}", colour=n, bot=5) for n in range(1, 8)]
# Users run from cached bytecode, so both sides do here, whatever this machine's settings.
_BYTECODE = tempfile.TemporaryDirectory()
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["PYTHONPYCACHEPREFIX"] = _BYTECODE.name
UNDO, END = "\x1a", "\x05"


@contextmanager
def scratch_home() -> Iterator[None]:
    """A SWIPE_HOME in which nobody is made to wait, so that keys can follow each other."""
    with tempfile.TemporaryDirectory() as os.environ["SWIPE_HOME"]:
        save_settings({"flip_gap_ms": 0, "flip_guard_ms": 0, "sit_out_s": 0})
        yield


def simulated(players: Sequence[Player], rules: HouseRules, face_down: int | None = None) -> Game:
    """A game that bots played in these seats: all of it, or until so few tiles were left."""
    setup = deal([replace(player, bot=3) for player in players], rules, seed=1)
    game = Game(replace(setup, players=tuple(players)))
    for event in play_out(setup, Dictionary(), seed=1).events:
        if game.table.face_down == face_down:
            break
        game.record(event)
    return game


def store_games(*games: Game) -> None:
    with closing(Store()) as store:
        remember(store, games[0].setup.players)
        for game in games:
            journal = Journal.begin(store, KIND, game.setup)
            save_game(journal, game)
            journal.close()


def stored_game() -> Game:
    with closing(Store()) as store:
        return load_game(store, find_game(store))


def await_bytes(terminal: Terminal, marker: str, timeout: float = 30) -> bool:
    """Read until `marker` is drawn, without the cost of emulating the screen."""
    start, end = len(terminal.output), perf_counter() + timeout
    while marker.encode() not in terminal.output[start:]:
        if perf_counter() > end:
            return False
        terminal.read(0.1)
    return True


def undo_until(terminal: Terminal, face_down: int) -> None:
    """Take back moves until so many tiles are face down again."""
    for _ in range(100):
        if int(terminal.screen.split(" face down")[0].split()[-1]) >= face_down:
            return
        terminal.send(UNDO)
        # While a bot has the floor there is no undo, and this tries again.
        await_bytes(terminal, "Undone", timeout=0.5)
        terminal.drain(0.02)
    raise AssertionError(f"undo is stuck:\n{terminal.screen}")


def time_key(terminal: Terminal, key: str, marker: str) -> float | None:
    """Seconds from the key to its result on the screen, or None if the key had none."""
    start = perf_counter()
    terminal.send(key)
    return perf_counter() - start if await_bytes(terminal, marker, timeout=1) else None


def time_start(marker: str, *arguments: str, **options: object) -> float:
    start = perf_counter()
    with Terminal(*arguments, **options) as terminal:
        if not await_bytes(terminal, marker):
            raise AssertionError(f"never saw {marker!r}:\n{terminal.screen}")
        return perf_counter() - start


def megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9
