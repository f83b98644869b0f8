"""`swipe wipe cards`: the two decks."""

from collections.abc import Sequence
from textwrap import fill

import click

from swipe_tui.cli.lines import json_option, say, say_json, tell
from swipe_tui.storage.decks import read_deck
from swipe_tui.storage.settings import load_settings
from swipe_tui.text import counted
from swipe_tui.words.decks import hand_cards, table_cards


@click.command("cards")
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """List the Table Cards and the Hand Cards: your own, if you have chosen any."""
    settings, given = load_settings(), context.parent.params if context.parent else {}
    table = _own(given.get("table_deck") or settings.table_deck) or table_cards()
    hand = _own(given.get("hand_deck") or settings.hand_deck) or hand_cards()
    if as_json:
        say_json({"table": table, "hand": hand})
        return
    decks = {"Table Card": table, "Hand Card": hand}
    say("\n\n".join(_listing(name, cards) for name, cards in decks.items()))


def _own(path: str) -> list[str]:
    if not path:
        return []
    deck = read_deck(path)
    tell(f"{deck.summary()} in {path}")
    return deck.words


def _listing(name: str, cards: Sequence[str]) -> str:
    between = ", " if any(" " in card for card in cards) else " "
    return f"{counted(len(cards), name)}\n{fill(between.join(cards), 79)}"
