"""What the room is asked before a typed word is ruled on, so that nobody is robbed."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from swipe_tui.play.view import Option, Question
from swipe_tui.swipe.buzzer import Entry
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.shouts import Authority, rule_on
from swipe_tui.swipe.table import Table

RETYPE = "retype"
_WHOSE_TIME = 3.0
_MOST_CORRECTIONS = 3


class Doubt(NamedTuple):
    """At `ends`, the first option is taken."""

    entry: Entry
    question: Question
    ends: float = inf


def is_legal(table: Table, shout: Shout, dictionary: Authority, now: float) -> bool:
    """The dictionary is asked too, as under table judging the rules would pass half a word."""
    return dictionary.knows(shout.word) and not rule_on(table, shout, dictionary, now).reason


def whose_word(table: Table, entry: Entry, rivals: Sequence[int], now: float) -> Doubt:
    """Whoever loses a close race may type on without looking up, so the word may be theirs."""
    seats = (entry.seat, *rivals)
    options = tuple(Option(str(seat), table.setup.name(seat), seat=seat) for seat in seats)
    question = Question("whose", "Whose word?", (entry.letters,), options, seats)
    return Doubt(entry, question, now + _WHOSE_TIME)


def slip(table: Table, entry: Entry, dictionary: Authority, now: float) -> Doubt | None:
    """In spoken play the typist is not the speaker, who must not be barred for a slip."""
    seat, typed = entry.seat, entry.letters
    if not typed or not rule_on(table, Shout(seat, typed), dictionary, now).reason:
        return None
    meant = [
        word
        for word in _one_slip_from(typed, table.setup.language.alphabet)
        if is_legal(table, Shout(seat, word), dictionary, now) and not dictionary.offends(word)
    ]
    options = (
        *(Option(word, word) for word in meant[:_MOST_CORRECTIONS]),
        Option(RETYPE, "Something else: mend it"),
        Option(typed, f"{typed}, as typed"),
    )
    title = f"What did {table.setup.name(seat)} say?"
    return Doubt(entry, Question("slip", title, (typed,), options, (seat,))) if meant else None


def _one_slip_from(word: str, alphabet: str) -> list[str]:
    """Likeliest first: two letters swapped, one changed, one left out, one too many."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    near = [head + tail[1::-1] + tail[2:] for head, tail in cuts]
    near += [head + new + tail[1:] for head, tail in cuts if tail for new in alphabet]
    near += [head + new + tail for head, tail in cuts for new in alphabet]
    near += [head + tail[1:] for head, tail in cuts]
    return [each for each in dict.fromkeys(near) if each and each != word]
