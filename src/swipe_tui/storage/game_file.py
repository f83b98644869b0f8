"""A SWIPE game as a text file. docs/files.md gives the format."""

import re
from dataclasses import replace
from pathlib import Path

from swipe_tui.errors import InputError
from swipe_tui.seats.player import Player, name_key
from swipe_tui.storage.codec import encode, encode_event
from swipe_tui.storage.journal import Journal, game_with_id
from swipe_tui.storage.roster import remember, roster
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import (
    KIND,
    load_game,
    read_setup,
    recast,
    replay_line,
    save_game,
)
from swipe_tui.swipe.commentary import describe
from swipe_tui.swipe.events import Joined, Undone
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


def import_game(store: Store, game_id: str, game: Game) -> None:
    """Save the game, or add to it what has been played elsewhere since. Raises InputError.

    Its players are matched to ours by name.
    """
    if not game.events:
        raise InputError("that game has no moves, so there is nothing to import")
    known, seated = roster(store), game.table.setup.players
    players = tuple(_local(player, known, seated) for player in seated)
    game = recast(game, players)
    if saved := game_with_id(store, game_id):
        game = _continued(load_game(store, saved), game)
        if (journal := Journal.take_up(store, saved)) is None:
            raise InputError("that game is being played in another window")
    else:
        journal = Journal.begin(store, KIND, game.setup, game_id=game_id)
    remember(store, game.table.setup.players, keep_old=True)
    save_game(journal, game)
    journal.close()


def _continued(ours: Game, theirs: Game) -> Game:
    """Our game, with the moves that only theirs has."""

    def moves(game: Game) -> list[object]:
        # The same person may have another id or name on the other machine.
        return [(e.at, e.seat) if isinstance(e, Joined) else e for e in game.events]

    shared = min(len(ours.events), len(theirs.events))
    if ours.setup.bag != theirs.setup.bag or moves(ours)[:shared] != moves(theirs)[:shared]:
        raise InputError("that game has gone on differently here, so the one in the store is kept")
    if shared == len(theirs.events):
        raise InputError("that game is in the store already, with all its moves")
    try:
        return Game(ours.setup, [*ours.events, *theirs.events[shared:]])
    except (ValueError, LookupError) as error:
        raise InputError(f"that game cannot go on from the one in the store: {error}") from None


def _local(player: Player, known: list[Player], table: tuple[Player, ...]) -> Player:
    """The player under the id of this household's person of the same name, if there is one."""
    seated = {other.id for other in table}
    if player.bot or any(other.id == player.id for other in known):
        return player
    for other in known:
        if name_key(other.name) == name_key(player.name) and not (other.bot or other.id in seated):
            return replace(player, id=other.id)
    return player
