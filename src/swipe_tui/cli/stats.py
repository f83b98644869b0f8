"""`swipe stats`: the all-time tables."""

from typing import Any

import click

from swipe_tui.cli.lines import json_option, say, say_json
from swipe_tui.cli.opened_store import opened_store
from swipe_tui.seats.player import Player
from swipe_tui.storage import nights, progress, statistics
from swipe_tui.ui.kit.prose import columns


@click.command("stats")
@json_option
def command(as_json: bool) -> None:
    """Show the all-time standings, head-to-heads, records, nights and practice progress."""
    with opened_store() as store:
        sections: dict[str, list[Any]] = {
            "standings": statistics.standings(store),
            "head_to_head": statistics.rivalries(store),
            "records": statistics.records(store),
            "champions": nights.champions(store),
            "nights": nights.history(store, -1 if as_json else nights.RECENT),
            "practice": progress.summaries(store),
        }
    tables = {name: [_plain(row) for row in rows] for name, rows in sections.items()}
    if as_json:
        say_json(tables)
        return
    titles = {name: name.replace("_", " ").capitalize() for name in tables}
    if any(row.player.bot for row in sections["standings"]):
        titles["records"] += " (bots are left out)"
    shown = [f"{titles[name]}\n{_table(rows)}" for name, rows in tables.items() if rows]
    say("\n\n".join(shown) or "No finished games yet.")


def _plain(row: Any) -> dict[str, object]:
    """A row's fields, with players as their names. `placing` applies only within a night."""
    return {name: _named(value) for name, value in row._asdict().items() if name != "placing"}


def _named(value: object) -> object:
    if isinstance(value, list):
        return [_named(each) for each in value]
    return value.name if isinstance(value, Player) else value


def _cell(value: object) -> str:
    text = ", ".join(value) if isinstance(value, list) else value
    return "-" if text in (None, "") else str(text)


def _table(rows: list[dict[str, object]]) -> str:
    cells = [[(name.replace("_", " "), "") for name in rows[0]]]
    cells += [[(_cell(value), "") for value in row.values()] for row in rows]
    align = "".join("<" if isinstance(value, str | list) else ">" for value in rows[0].values())
    lines = columns(cells, align, most=200)
    return "\n".join("  " + "".join(text for text, _ in line).rstrip() for line in lines)
