"""The commands that look after the store: `backup`, `restore` and `repair`."""

from pathlib import Path

import click

from swipe_tui.cli.lines import say
from swipe_tui.storage.backup import back_up
from swipe_tui.storage.repair import repair
from swipe_tui.storage.restore import restore
from swipe_tui.text import counted


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
def backup_command(file: Path) -> None:
    """Write everything that is stored to one FILE, even while a game is running."""
    say(f"Backed up {counted(back_up(file), 'game')} and all else to {file}")


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
def restore_command(file: Path) -> None:
    """Merge a backup into this machine, keeping whatever is newer here."""
    for line in restore(file):
        say(line)


@click.command("repair")
def repair_command() -> None:
    """Rebuild a damaged store, and say what could not be saved."""
    for line in repair():
        say(line)
