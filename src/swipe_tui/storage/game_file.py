"""A SWIPE game as a text file. docs/files.md gives the format."""

import re
from dataclasses import replace
from pathlib import Path

from swipe_tui.errors import InputError
from swipe_tui.seats.player import Player, name_key
from swipe_tui.storage.codec import encode, encode_event
from swipe_tui.storage.journal import Journal, is_saved
from swipe_tui.storage.roster import remember, roster
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import KIND, read_setup, recast, replay_line, save_game
from swipe_tui.swipe.commentary import describe
from swipe_tui.swipe.events import Undone
from swipe_tui.swipe.game import Game
from swipe_tui.text import printable
from swipe_tui.textfile import MB, read_text

VERSION = 2
_LARGEST = 2 * MB
_HEADING = re.compile(r"swipe-game\s+(\d{1,6})(?:\s+([0-9a-f]{16}))?")


def export_game(game_id: str, game: Game) -> str:
    lines = [f"swipe-game {VERSION} {game_id}", f"setup {encode(game.setup)}"]
    replay = Game(game.setup)
    for event in game.events:
        replay.record(event)
        said = "Undo" if isinstance(event, Undone) else describe(replay.steps[-1])
        lines += [f"# {printable(said)}", encode_event(event)]
    return "\n".join(lines) + "\n"


def read_game(path: Path) -> tuple[str, Game]:
    """The game's id and the game. Raises InputError, naming the line at fault."""
    numbered = enumerate(map(str.strip, read_text(path, _LARGEST).split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    heading = _HEADING.fullmatch(lines[0][1]) if lines else None
    if heading and int(heading[1]) > VERSION:
        raise InputError(f"{path} is from a newer swipe (version {heading[1]}, not {VERSION})")
    if not heading or not heading[2]:
        raise InputError(f"{path} is not a game file: it must start 'swipe-game 2' and an id")
    if len(lines) < 2 or not lines[1][1].startswith("setup "):
        raise InputError(f"{path} has no setup after its first line")
    number, line = lines[1]
    try:
        game = Game(read_setup(line.removeprefix("setup ")))
        for number, line in lines[2:]:  # noqa: B007 (the error names the line)
            replay_line(game, line)
    except ValueError as error:
        raise InputError(f"{path}, line {number}: {error}") from None
    return heading[2], game


def import_game(store: Store, game_id: str, game: Game) -> bool:
    """Save the game, matching its players to ours by name. False if it is saved already."""
    if not game.events:
        raise InputError("that game has no moves, so there is nothing to import")
    if is_saved(store, game_id):
        return False
    known = roster(store)
    seated = game.table.setup.players
    players = tuple(_local(player, known, seated) for player in seated)
    game = recast(game, players)
    remember(store, players, keep_old=True)
    journal = Journal.begin(store, KIND, game.setup, game_id=game_id)
    save_game(journal, game)
    journal.close()
    return True


def _local(player: Player, known: list[Player], table: tuple[Player, ...]) -> Player:
    """The player under the id of this household's person of the same name, if there is one."""
    seated = {other.id for other in table}
    if player.bot or any(other.id == player.id for other in known):
        return player
    for other in known:
        if name_key(other.name) == name_key(player.name) and not (other.bot or other.id in seated):
            return replace(player, id=other.id)
    return player
