"""Ruling on challenges, and on overruling."""

from typing import NamedTuple

from swipe_tui.swipe.events import Challenged, Misspelt, Outdefined, Overruled
from swipe_tui.swipe.moves import Challenge, Outdefine
from swipe_tui.swipe.refusals import BY_DICTIONARY, Reason, Refusal
from swipe_tui.swipe.shouts import Authority
from swipe_tui.swipe.table import FailedChallenge, RefusedShout, Table, UpheldChallenge, Word
from swipe_tui.swipe.tiles import SWIPE, lay_out
from swipe_tui.words.spelling import within_two_edits


class Fault(NamedTuple):
    why: str
    close_call: bool


def challenge(
    table: Table, move: Challenge, dictionary: Authority, now: float
) -> Challenged | Misspelt | Refusal:
    word = table.newest(move.word)
    if word is None and not (move.meant and just_refused(table) == move.word):
        return _not_there(move.word)
    misspelt = bool(move.meant) and not dictionary.knows(move.word)
    if misspelt and not dictionary.knows(move.meant):
        return Refusal(Reason.CHALLENGE_FAILED, f"{move.meant} is not in the dictionary either")
    if misspelt and not within_two_edits(move.word, move.meant):
        return Refusal(Reason.CHALLENGE_FAILED, f"{move.word} is too far from {move.meant}")
    if word is None:
        if not misspelt:
            return Refusal(Reason.CHALLENGE_FAILED, f"{move.word} is spelt correctly")
        return Misspelt(now, move.seat, move.meant, table.setup.juniors)
    if found := faults(table, word, dictionary):
        meant = move.meant if misspelt else ""
        first = next(iter(found.values()))
        spared = _spared(table, word, all(fault.close_call for fault in found.values()))
        return Challenged(now, move.seat, word.id, tuple(found), first.why, meant, spared)
    return Challenged(now, move.seat, word.id)


def just_refused(table: Table) -> str | None:
    """The refused shout that is still open to a spelling challenge."""
    appeal = table.appeal
    return appeal.ruling.word if isinstance(appeal, RefusedShout) and not appeal.meant else None


def faults(table: Table, word: Word, dictionary: Authority) -> dict[int, Fault]:
    """What is wrong with the word and its earlier forms: by id, oldest first."""
    found = {}
    waiting = [word]
    while waiting:
        form = waiting.pop()
        # Once the players have voted for a form, neither it nor its earlier forms can be faulted.
        if form.vouched:
            continue
        waiting.extend(form.parents)
        if not dictionary.knows(form.text):
            why = f"{form.text} is not in the dictionary"
            found[form.id] = Fault(why, dictionary.is_too_rare(form.text))
            continue
        for parent in form.parents:
            verdict = dictionary.compare(parent.text, form.text)
            if verdict.refuses(table.setup.rules.allow_derived):
                found[form.id] = Fault(verdict.why, verdict.close_call)
    return dict(sorted(found.items()))


def outdefine(table: Table, move: Outdefine, now: float) -> Outdefined | Refusal:
    word = table.newest(move.word)
    if word is None:
        return _not_there(move.word)
    name = table.setup.name(move.seat)
    if word.text == SWIPE:
        return Refusal(Reason.PROTECTED, "SWIPE can be neither changed nor taken")
    if table.setup.together(word.holder, move.seat):
        return Refusal(Reason.OWN_WORD, f"{word.text} is {name}'s own word")
    if table.is_protected(word, move.seat, now):
        return Refusal(Reason.PROTECTED, f"{word.text} is a junior's new word, and is still safe")
    if word.defined:
        return Refusal(Reason.ALREADY_CHALLENGED, f"{word.text} has faced its meanings challenge")
    if not table.setup.rules.meanings_challenges:
        return Refusal(Reason.NO_CHALLENGES_LEFT, "This game has no meanings challenges")
    if move.seat in table.conceded:
        return Refusal(Reason.NO_CHALLENGES_LEFT, f"{name} has lost a meanings challenge already")
    if table.setup.players[move.seat].bot or table.setup.players[word.holder].bot:
        return Refusal(Reason.NO_CHALLENGES_LEFT, "Bots take no part in meanings challenges")
    return Outdefined(now, move.seat, word.id, move.won)


def faces_meanings(table: Table, word: Word) -> bool:
    """Whether anyone can still challenge its holder to name its meanings."""
    setup = table.setup
    if not setup.rules.meanings_challenges or word.defined or word.text == SWIPE:
        return False
    return not setup.players[word.holder].bot and any(
        not (setup.players[seat].bot or seat in table.conceded or setup.together(seat, word.holder))
        for seat in table.present
    )


def overrule(table: Table, now: float) -> Overruled | Refusal:
    why = "There is no ruling to overrule"
    match table.appeal:
        case RefusedShout(ruling):
            # A tied shout may have had its tiles taken by the other word.
            held = "".join(table.word(old).tiles for old in ruling.taken if table.holds(old))
            intact = all(map(table.holds, ruling.taken)) and lay_out(ruling.word, held, table.pool)
            if ruling.reason in BY_DICTIONARY and intact:
                return Overruled(now, table.setup.juniors)
            why = "The tiles cannot be overruled"
        case FailedChallenge(word_id):
            word = table.word(word_id)
            if word.text == SWIPE:
                return Refusal(Reason.PROTECTED, "SWIPE cannot be voted down")
            if not word.vouched:
                # The dictionary allowed the word, so it was a close call at worst.
                return Overruled(now, _spared(table, word, close_call=True))
            why = f"The table has voted on {word.text}, and that is final"
        case UpheldChallenge(returned=returned) if returned in table.pool:
            return Overruled(now, table.setup.juniors)
    return Refusal(Reason.NOTHING_TO_OVERRULE, why)


def _spared(table: Table, word: Word, close_call: bool) -> tuple[int, ...]:
    """The seats that are not barred as the word falls."""
    makers = {form.maker for form in word.lineage()} if close_call else set()
    return tuple(sorted({*table.setup.juniors, *makers}))


def _not_there(text: str) -> Refusal:
    return Refusal(Reason.NO_SUCH_WORD, f"{text} is not on the table")
