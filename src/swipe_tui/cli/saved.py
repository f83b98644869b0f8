"""The commands for saved games: `games`, `export`, `import` and `where`."""

import time
from contextlib import suppress
from pathlib import Path

import click

from swipe_tui import places
from swipe_tui.cli.lines import json_option, say, say_json, tell
from swipe_tui.cli.opened_store import opened_store
from swipe_tui.errors import InputError
from swipe_tui.storage import swipe_games, wipe_games
from swipe_tui.storage.game_file import export_game, import_game, read_game
from swipe_tui.storage.journal import SavedGame, saved_games
from swipe_tui.storage.store import Store
from swipe_tui.text import counted


@click.command("games")
@click.option("--most", type=click.IntRange(1, 10**6), default=20, help="How many to list.")
@click.option("--wipe", is_flag=True, help="List the games of Word Wipe instead.")
def games(most: int, wipe: bool) -> None:
    """List the saved games of SWIPE, latest first, with their numbers."""
    with opened_store() as store:
        found = saved_games(store, wipe_games.KIND if wipe else swipe_games.KIND, most)
        for saved in found:
            try:
                summary = (_cards_left if wipe else _scores)(store, saved)
            except InputError as error:
                if store.damaged:
                    raise
                summary = str(error)
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.touched))
            say(f"{saved.number:5}  {when}  {saved.state:9}  {summary}")
        if not found:
            say("No games yet.")


def _scores(store: Store, saved: SavedGame) -> str:
    table = swipe_games.load_game(store, saved).table
    return ", ".join(f"{table.setup.side_name(n)} {table.score(n)}" for n in table.setup.sides)


def _cards_left(store: Store, saved: SavedGame) -> str:
    table = wipe_games.load_game(store, saved)[0].table
    names = ", ".join(player.name for player in table.setup.players)
    return f"{names}: {counted(len(table.cards), 'card')} left"


@click.command("export")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--game", "number", type=click.IntRange(1, 10**12), help="From 'swipe games'.")
def export(file: Path | None, number: int | None) -> None:
    """Write the latest game of SWIPE as text, to a new FILE or to standard output."""
    with opened_store() as store:
        saved = swipe_games.find_game(store, number)
        text = export_game(saved.id, swipe_games.load_game(store, saved)).encode()
    if file is None or str(file) == "-":
        click.echo(text, nl=False)
        return
    new = None
    try:
        with file.open("xb") as new:
            new.write(text)
    except OSError as error:
        if new:
            with suppress(OSError):
                file.unlink()
        raise InputError(f"cannot write {file}: {error.strerror}") from None
    tell(f"Game {saved.number} is in {file}")


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
def import_(file: Path) -> None:
    """Add an exported game to the store, to review or resume, or the moves made since."""
    game_id, game = read_game(file)
    with opened_store(writing=True) as store:
        import_game(store, game_id, game)
    say(f"Imported. '{'swipe review' if game.table.over else 'swipe resume'}' opens it.")


@click.command("where")
@json_option
def where(as_json: bool) -> None:
    """Say where the settings, games and caches are kept."""
    paths = {
        "settings": str(places.settings_file()),
        "household": str(places.household_file()),
        "store": str(places.store_file()),
        "backups": str(places.backups_dir()),
        "cache": str(places.cache_dir()),
    }
    if as_json:
        say_json(paths)
    else:
        say("\n".join(f"{name:10} {path}" for name, path in paths.items()))
