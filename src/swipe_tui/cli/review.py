import sys
from contextlib import closing

import click

from swipe_tui.cli.lines import json_option, say, say_json, tell
from swipe_tui.errors import InputError
from swipe_tui.loading import for_good
from swipe_tui.play.resources import Resources
from swipe_tui.play.review import NO_GAME, begin_review, game_to_review


@click.command("review")
@click.argument("number", type=click.IntRange(1, 10**12), required=False)
@click.option("--text", is_flag=True, help="Print it, as happens when there is no terminal.")
@json_option
def command(number: int | None, text: bool, as_json: bool) -> None:
    """Learn from the latest game, or one that 'swipe games' lists."""
    if text or as_json or not all(each and each.isatty() for each in (sys.stdin, sys.stdout)):
        _print_review(number, as_json)
    else:
        with for_good():
            from swipe_tui.cli.screen import show
            from swipe_tui.ui.review.flow import open_latest

        show(lambda stage: open_latest(stage, number))


def _print_review(number: int | None, as_json: bool) -> None:
    from swipe_tui.play.practice.lessons import levels_of
    from swipe_tui.practice.review.analysis import analyse
    from swipe_tui.practice.review.text import review_data, review_text

    resources = Resources()
    with closing(resources.store) as store:
        game = game_to_review(store, number)
        if game is None:
            if store.problem:
                raise InputError(store.problem)
            (tell if as_json else say)(NO_GAME)
            return
        blank, dictionary = begin_review(resources, game)
        levels = levels_of(store, blank)
    if store.problem:
        tell(f"swipe: {store.problem}")
    review = analyse(blank, dictionary, levels)
    if as_json:
        say_json(review_data(review))
    else:
        say(review_text(review))
