"""`swipe wipe`: Word Wipe, the cooperative game."""

import click

from swipe_tui.cli import wipe_cards
from swipe_tui.cli.options import phones_options, players_option, seed_option
from swipe_tui.phones.addresses import Address
from swipe_tui.storage.decks import read_deck
from swipe_tui.wipe.setup import CARDS_DEALT, MOST_MINUTES, Rules


@click.group("wipe", commands=[wipe_cards.cards, wipe_cards.guess], invoke_without_command=True)
@players_option
@click.option(
    "--cards",
    type=click.IntRange(CARDS_DEALT[0], CARDS_DEALT[-1]),
    default=Rules.cards,
    help="Table Cards to deal: 8 is easy, 10 normal, 12 hard.",
)
@click.option("--typed", is_flag=True, help="Type secrets and guesses instead of saying them.")
@click.option("--hidden", is_flag=True, help="Hand Cards are hidden, as printed.")
@click.option(
    "--minutes",
    type=click.IntRange(0, MOST_MINUTES),
    default=Rules.minutes,
    help="The main clock; 5 by default, and 0 is untimed.",
)
@seed_option
@click.option("--table-deck", metavar="FILE", default="", help="Your own Table Cards.")
@click.option("--hand-deck", metavar="FILE", default="", help="Your own Hand Cards.")
@phones_options
@click.pass_context
def command(
    context: click.Context,
    names: list[str],
    cards: int,
    typed: bool,
    hidden: bool,
    minutes: int,
    seed: int | None,
    table_deck: str,
    hand_deck: str,
    phones: Address | bool,
) -> None:
    """Play Word Wipe, the cooperative game.

    Goes straight to the table, or to the lobby if no players are named. One player is joined by
    the computer teammate.
    """
    if context.invoked_subcommand:
        return
    # Imported here, so that the subcommands start without the screen.
    from swipe_tui.cli.screen import show
    from swipe_tui.ui.wipe.flow import gather

    rules = Rules(cards, minutes, typed, hidden)
    # A wrong file is named now, and not once everyone has joined.
    for path in filter(None, (table_deck, hand_deck)):
        read_deck(path)
    show(lambda window: gather(window, names, rules, table_deck, hand_deck, seed), phones=phones)
