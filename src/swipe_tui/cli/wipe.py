"""`swipe wipe`: Word Wipe, the cooperative game."""

import click

from swipe_tui.cli import wipe_cards, wipe_guess


@click.group("wipe", commands=[wipe_cards.command, wipe_guess.command])
def command() -> None:
    """Word Wipe, the cooperative game."""
