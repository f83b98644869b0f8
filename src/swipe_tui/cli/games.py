import time

import click

from swipe_tui.cli.lines import say
from swipe_tui.cli.saved import opened_store
from swipe_tui.errors import InputError
from swipe_tui.storage.journal import saved_games
from swipe_tui.storage.swipe_games import KIND, load_game


@click.command("games")
@click.option("--most", type=click.IntRange(1, 10**6), default=20, help="How many to list.")
def command(most: int) -> None:
    """List the saved games of SWIPE, latest first, with their numbers."""
    with opened_store() as store:
        games = saved_games(store, KIND, most)
        for saved in games:
            try:
                table = load_game(store, saved).table
                sides = [f"{table.setup.side_name(n)} {table.score(n)}" for n in table.setup.sides]
            except InputError as error:
                sides = [str(error)]
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.touched))
            say(f"{saved.number:5}  {when}  {saved.state:9}  {', '.join(sides)}")
        if not games:
            say("No games yet.")
