from pathlib import Path

import click

from swipe_tui.cli.lines import say
from swipe_tui.cli.saved import opened_store
from swipe_tui.errors import InputError
from swipe_tui.storage.game_file import import_game, read_game


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Add an exported game to the store, to review or resume."""
    game_id, game = read_game(file)
    with opened_store(writing=True) as store:
        if not import_game(store, game_id, game):
            raise InputError(f"the game in {file} is in the store already")
    say(f"Imported. '{'swipe review' if game.table.over else 'swipe resume'}' opens it.")
