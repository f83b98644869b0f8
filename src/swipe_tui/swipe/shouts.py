"""Ruling on shouts, alone or tied."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from swipe_tui.swipe.effects import apply_ruling
from swipe_tui.swipe.events import Ruling
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.setup import Setup
from swipe_tui.swipe.sources import Source, nearest_source, shortfall, sources
from swipe_tui.swipe.table import Table
from swipe_tui.swipe.tiles import SWIPE
from swipe_tui.text import listed
from swipe_tui.words.verdict import Verdict


class Authority(Protocol):
    """What the rules ask of a dictionary."""

    def knows(self, word: str) -> bool: ...
    def offends(self, word: str) -> bool: ...
    def is_obscene(self, word: str) -> bool: ...
    def is_slur(self, word: str) -> bool: ...

    def is_too_rare(self, word: str) -> bool: ...

    def compare(self, old: str, new: str) -> Verdict: ...


def rule_on(table: Table, shout: Shout, dictionary: Authority, now: float) -> Ruling:
    """Rule on one shout.

    The tiles are checked before the dictionary. Otherwise a player could shout any word just to
    learn whether it exists.
    """
    if ruling := forbidden(table, shout):
        return ruling
    found = sources(table, shout.seat, shout.word, shout.source)
    open_to = [source for source in found if not obstacle(table, shout, source, now)]
    if not open_to:
        # If one source is protected and another has had this form, the protection is named.
        obstacles = [obstacle(table, shout, source, now) for source in found]
        return min(filter(None, obstacles), key=_is_repeat, default=None) or _no_tiles(table, shout)

    rules = table.setup.rules
    if why := offence(table.setup, shout.word, dictionary):
        return _ruling(shout, (), Reason.OFFENSIVE, why)
    if rules.judging == "table":
        return _ruling(shout, open_to[0])
    if not dictionary.knows(shout.word):
        rare = dictionary.is_too_rare(shout.word)
        why = f"{shout.word} is {'too rare for' if rare else 'not in'} the dictionary"
        return _ruling(shout, open_to[0], Reason.NOT_A_WORD, why, close_call=rare)
    refusals = []
    for source in open_to:
        verdicts = [dictionary.compare(old.text, shout.word) for old in source]
        same = [verdict for verdict in verdicts if verdict.refuses(rules.allow_derived)]
        if not same:
            return _ruling(shout, source, why=next((v.why for v in verdicts if v.open_to_vote), ""))
        worst = min(same, key=lambda verdict: verdict.close_call)
        refusals.append(_ruling(shout, source, Reason.SAME_MEANING, worst.why, worst.close_call))
    # Of several sources that are all refused, the player has the benefit of the most doubtful.
    return max(refusals, key=lambda refusal: refusal.close_call)


def offence(setup: Setup, word: str, dictionary: Authority) -> str:
    """Why the word is too offensive for this game, if it is."""
    if setup.polite and dictionary.is_obscene(word):
        return "that word is not for a family game"
    if not setup.rules.slurs and dictionary.is_slur(word):
        return "slurs are not played here"
    return ""


def rule_on_tie(
    table: Table, shouts: Sequence[Shout], dictionary: Authority, now: float
) -> tuple[Ruling, ...]:
    """Judge each shout against the table as it was at the buzz, then play them in buzz order."""
    side_of = table.setup.side_of
    allowed = [shout for shout in shouts if not forbidden(table, shout)]
    remaining = table
    rulings = []
    for shout in shouts:
        echoes = [other for other in allowed if other.word == shout.word]
        if shout in echoes and len({side_of[other.seat] for other in echoes}) > 1:
            names = listed([table.setup.name(other.seat) for other in echoes])
            why = f"{names} shouted {shout.word} at once, so it is void"
            rulings.append(_ruling(shout, (), Reason.SIMULTANEOUS, why))
            continue
        ruling = rule_on(table, shout, dictionary, now)
        if ruling.reason is None and remaining is not table:
            ruling = rule_on(remaining, shout, dictionary, now)
            if ruling.reason:
                ruling = _ruling(shout, (), Reason.BEATEN, f"beaten to the tiles for {shout.word}")
        if ruling.reason is None:
            remaining = apply_ruling(remaining, ruling, now)
            # The word just made was not there at the buzz, so no later shout may take it.
            remaining = replace(remaining, words=remaining.words[:-1])
        rulings.append(ruling)
    return tuple(rulings)


def _ruling(
    shout: Shout,
    source: Source,
    reason: Reason | None = None,
    why: str = "",
    close_call: bool = False,
) -> Ruling:
    taken = tuple(word.id for word in source)
    return Ruling(shout.seat, shout.word, taken, reason, why, shout.reaction, close_call)


def _is_repeat(ruling: Ruling) -> bool:
    return ruling.reason is Reason.REPEATED_FORM


def forbidden(table: Table, shout: Shout) -> Ruling | None:
    """Why the seat may not shout this word, whatever tiles there are."""
    word, least = shout.word, table.setup.min_length(shout.seat)
    if len(word) < least:
        return _ruling(shout, (), Reason.TOO_SHORT, f"{word} is too short: {least} letters or more")
    if word in table.void:
        return _ruling(shout, (), Reason.VOID, f"{word} is void: it was shouted in a tie")
    if (shout.seat, word) in table.bars:
        return _ruling(shout, (), Reason.BARRED, f"{word} is barred after an earlier wrong shout")
    return None


def obstacle(table: Table, shout: Shout, source: Source, now: float) -> Ruling | None:
    """Why the shout may not take these words, although their tiles would do."""
    for old in source:
        if table.is_protected(old, shout.seat, now):
            why = (
                "SWIPE can be neither changed nor taken"
                if old.text == SWIPE
                else f"{old.text} is a junior's new word, and safe for a few seconds more"
            )
            return _ruling(shout, (), Reason.PROTECTED, why)
    for old in source:
        if old.has_been(shout.word, shout.seat):
            why = f"{old.text} has been {shout.word} already"
            if old.text == shout.word:
                why = f"{old.text} cannot take itself"
            return _ruling(shout, (), Reason.REPEATED_FORM, why)
    return None


def _no_tiles(table: Table, shout: Shout) -> Ruling:
    if shout.source is None:
        source = nearest_source(table, shout.word, whole=True)
    else:
        for text in shout.source:
            if sum(word.text == text for word in table.words) < shout.source.count(text):
                return _ruling(shout, (), Reason.NO_SUCH_WORD, f"{text} is not on the table")
        source = tuple(filter(None, map(table.newest, shout.source)))
    why = (
        "only one word may be taken at a time"
        if len(source) > 1 and not table.setup.rules.merge
        else shortfall(table, shout.word, source)
    )
    return _ruling(shout, (), Reason.MISSING_LETTERS, why)
