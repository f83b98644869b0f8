"""`swipe review`: what there is to learn from a saved game."""

from contextlib import closing

import click

from swipe_tui.cli.lines import in_terminal, json_option, say, say_json, tell
from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.play.review import NO_GAME, review_saved
from swipe_tui.practice.review.text import review_data, review_text
from swipe_tui.ui.review.flow import open_review


@click.command("review")
@click.argument("number", type=click.IntRange(1, 10**12), required=False)
@click.option("--text", is_flag=True, help="Print it, as happens when there is no terminal.")
@json_option
def command(number: int | None, text: bool, as_json: bool) -> None:
    """Learn from the latest game, or one that 'swipe games' lists."""
    if text or as_json or not in_terminal():
        _print_review(number, as_json)
    else:
        from swipe_tui.cli.screen import show

        show(lambda window: open_review(window, number))


def _print_review(number: int | None, as_json: bool) -> None:
    resources = Resources()
    with closing(resources.store) as store:
        reviewer = review_saved(resources, number)
        if reviewer is None:
            if store.problem:
                raise InputError(store.problem)
            (tell if as_json else say)(NO_GAME)
            return
        analyse = reviewer.analysis()
    if store.problem:
        tell(f"swipe: {store.problem}")
    review = analyse()
    if as_json:
        say_json(review_data(review))
    else:
        say(review_text(review))
