import time

import click

from swipe_tui.cli.lines import say
from swipe_tui.cli.saved import opened_store
from swipe_tui.errors import InputError
from swipe_tui.storage import swipe_games, wipe_games
from swipe_tui.storage.journal import SavedGame, saved_games
from swipe_tui.storage.store import Store
from swipe_tui.text import counted


@click.command("games")
@click.option("--most", type=click.IntRange(1, 10**6), default=20, help="How many to list.")
@click.option("--wipe", is_flag=True, help="List the games of Word Wipe instead.")
def command(most: int, wipe: bool) -> None:
    """List the saved games of SWIPE, latest first, with their numbers."""
    with opened_store() as store:
        games = saved_games(store, wipe_games.KIND if wipe else swipe_games.KIND, most)
        for saved in games:
            try:
                summary = (_cards_left if wipe else _scores)(store, saved)
            except InputError as error:
                summary = str(error)
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.touched))
            say(f"{saved.number:5}  {when}  {saved.state:9}  {summary}")
        if not games:
            say("No games yet.")


def _scores(store: Store, saved: SavedGame) -> str:
    table = swipe_games.load_game(store, saved).table
    return ", ".join(f"{table.setup.side_name(n)} {table.score(n)}" for n in table.setup.sides)


def _cards_left(store: Store, saved: SavedGame) -> str:
    table = wipe_games.load_game(store, saved)[0].table
    names = ", ".join(player.name for player in table.setup.players)
    return f"{names}: {counted(len(table.cards), 'card')} left"
