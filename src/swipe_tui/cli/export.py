from contextlib import suppress
from pathlib import Path

import click

from swipe_tui.cli.lines import tell
from swipe_tui.cli.saved import opened_store
from swipe_tui.errors import InputError
from swipe_tui.storage.game_file import export_game
from swipe_tui.storage.swipe_games import find_game, load_game


@click.command("export")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--game", "number", type=click.IntRange(1, 10**12), help="From 'swipe games'.")
def command(file: Path | None, number: int | None) -> None:
    """Write the latest game of SWIPE as text, to a new FILE or to standard output."""
    with opened_store() as store:
        saved = find_game(store, number)
        text = export_game(saved.id, load_game(store, saved)).encode()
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
