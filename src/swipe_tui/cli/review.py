import sys

import click

from swipe_tui.cli.lines import say, tell
from swipe_tui.cli.screen import show
from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources


@click.command("review")
@click.argument("number", type=click.IntRange(1, 10**12), required=False)
@click.option("--text", is_flag=True, help="Print it, as happens when there is no terminal.")
def command(number: int | None, text: bool) -> None:
    """Look back over the latest game, or one that 'swipe games' lists."""
    if text or not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        _print_review(number)
    else:
        from swipe_tui.ui.review.flow import open_latest

        show(lambda stage: open_latest(stage, number))


def _print_review(number: int | None) -> None:
    from swipe_tui.play.review import NO_GAME, game_to_review, words_of
    from swipe_tui.practice.review.analysis import analyse
    from swipe_tui.practice.review.text import review_text

    resources = Resources()
    try:
        game = game_to_review(resources.store, number)
    finally:
        resources.store.close()
    if problem := resources.store.problem:
        if game is None:
            raise InputError(problem)
        tell(f"swipe: {problem}")
    if game is None:
        say(NO_GAME)
        return
    dictionary, caveat = words_of(resources, game)
    say(review_text(analyse(game, dictionary, lambda done: None, caveat)))
