"""`swipe wipe cards` and `swipe wipe guess`: the decks, and what the teammate makes of cards."""

from collections.abc import Sequence
from textwrap import fill

import click

from swipe_tui.bots.teammate import HINTS, guesses, knows_card, knows_phrase
from swipe_tui.cli.lines import json_option, read_lines, say, say_json, tell
from swipe_tui.errors import InputError
from swipe_tui.storage.decks import read_deck
from swipe_tui.storage.settings import load_settings
from swipe_tui.text import counted, fold, listed
from swipe_tui.words.decks import hand_cards, table_cards

MOST_CARDS = 50
LONGEST_CARD = 100


@click.command("cards")
@json_option
@click.pass_context
def cards(context: click.Context, as_json: bool) -> None:
    """List the Table Cards and the Hand Cards: your own, if you have chosen any."""
    settings = load_settings()
    given = context.parent.params if context.parent else {}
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


@click.command("guess")
@click.argument("words", nargs=-1, metavar="CARD CARD...")
@click.option("--hint", type=click.Choice(HINTS, case_sensitive=False), help="The Hint Card.")
@json_option
def guess(words: tuple[str, ...], hint: str | None, as_json: bool) -> None:
    """The computer teammate's ten best guesses at the noun that links the cards.

    Takes any everyday words as cards, with spaces or commas between them. Put a card of two
    words, such as "ice cream", in quotes or between commas. With - for the cards, reads one set a
    line from standard input.
    """
    if words != ("-",):
        _answer(_cards(",".join([*words, ""])), hint, as_json)
        return
    for line in read_lines():
        try:
            cards = _cards(line)
        except InputError as error:
            _answer_bad_line(str(error), as_json)
        else:
            _answer(cards, hint, as_json)


def _cards(text: str) -> list[str]:
    pieces = [piece.split() for piece in fold(text).split(",")]
    words = [word for piece in pieces for word in piece]
    if not words:
        raise InputError("expected some cards, such as HARD MOUNTAIN BAND")
    if len(words) > MOST_CARDS:
        raise InputError(f"expected at most {MOST_CARDS} cards, but got {len(words)}")
    if max(map(len, words)) > LONGEST_CARD:
        raise InputError(f"a card has more than {LONGEST_CARD} letters")
    if len(pieces) > 1:
        words = [card for piece in pieces for card in _whole(piece)]
    return list(dict.fromkeys(words))


def _whole(words: list[str]) -> list[str]:
    phrase = " ".join(words)
    return [phrase] if knows_phrase(phrase) else words


def _answer(cards: list[str], hint: str | None, as_json: bool) -> None:
    unknown = [card for card in cards if not knows_card(card)]
    if unknown:
        tell(f"The teammate does not know {listed(unknown, 'or')}.")
    best = guesses(cards, hint=hint)
    if as_json:
        say_json({"cards": cards, "guesses": best, "unknown": unknown})
    else:
        say(" ".join(best) or "no guesses")


def _answer_bad_line(cause: str, as_json: bool) -> None:
    if as_json:
        say_json({"cards": [], "guesses": [], "unknown": [], "error": cause})
    else:
        say(f"error: {cause}")
