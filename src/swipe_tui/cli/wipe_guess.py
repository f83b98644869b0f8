"""`swipe wipe guess`: what the computer teammate makes of some cards."""

import click

from swipe_tui.bots.teammate import HINTS, guesses, knows_card, knows_phrase
from swipe_tui.cli.lines import json_option, read_lines, say, say_json, tell
from swipe_tui.errors import InputError
from swipe_tui.text import fold, listed

MOST_CARDS = 50
LONGEST_CARD = 100


@click.command("guess")
@click.argument("words", nargs=-1, metavar="CARD CARD...")
@click.option("--hint", type=click.Choice(HINTS, case_sensitive=False), help="The Hint Card.")
@json_option
def command(words: tuple[str, ...], hint: str | None, as_json: bool) -> None:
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
