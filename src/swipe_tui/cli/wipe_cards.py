"""`swipe wipe cards`: the two built-in decks."""

from textwrap import fill

import click

from swipe_tui.cli.lines import json_option, say, say_json
from swipe_tui.text import counted
from swipe_tui.words.decks import hand_cards, table_cards


@click.command("cards")
@json_option
def command(as_json: bool) -> None:
    """List the Table Cards and the Hand Cards."""
    if as_json:
        say_json({"table": table_cards(), "hand": hand_cards()})
        return
    decks = {"Table Card": table_cards(), "Hand Card": hand_cards()}
    say(
        "\n\n".join(
            f"{counted(len(cards), name)}\n{fill(' '.join(cards), 79)}"
            for name, cards in decks.items()
        )
    )
