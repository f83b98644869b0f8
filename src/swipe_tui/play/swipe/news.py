"""What the table is told."""

from typing import NamedTuple

from swipe_tui.bots.levels import LEVELS
from swipe_tui.play.view import News
from swipe_tui.swipe.commentary import describe, describe_ruling
from swipe_tui.swipe.events import Flipped, Hinted, Passed, Ruling, Shouted
from swipe_tui.swipe.game import Game, Step
from swipe_tui.swipe.refusals import BARRING, Reason
from swipe_tui.swipe.table import FailedChallenge, RefusedShout, Table, UpheldChallenge
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import RuledWords

_WORDS_A_REMARK = 17


class HouseRuling(NamedTuple):
    """A ruling that a household may choose to remember."""

    entry: RuledWords
    allowed: bool

    def __str__(self) -> str:
        return f"always {'allow' if self.allowed else 'refuse'} {' → '.join(self.entry)}"


def news_of(step: Step) -> list[News]:
    """Flips and passes speak for themselves."""
    before, event, after = step
    if isinstance(event, Flipped | Passed | Hinted):
        return []
    if not isinstance(event, Shouted):
        return [News(describe(step))]
    news = []
    for ruling in event.rulings:
        text = describe_ruling(before, ruling)
        first = before.newest(ruling.word)
        if ruling.reason is Reason.REPEATED_FORM and first and first.maker != ruling.seat:
            name = before.setup.name
            text = f"No, {name(ruling.seat)}: {name(first.maker)} was first with {first.text}"
        if ruling.reason in BARRING and (ruling.seat, ruling.word) in after.bars:
            text += " (word now barred)"
        if ruling.reason is None and before.words_made % _WORDS_A_REMARK == _WORDS_A_REMARK // 2:
            text += _remark(before, ruling)
        seat = None if ruling.reason is Reason.SIMULTANEOUS else ruling.seat
        news.append(News(text, "refusal" if ruling.reason else "play", seat))
    return list(dict.fromkeys(news))


def _remark(table: Table, ruling: Ruling) -> str:
    """What a bot has to say, if it has just made this word or been robbed for it."""
    players = table.setup.players
    if level := LEVELS.get(players[ruling.seat].bot):
        return f'. "{level.gloat}"'
    for old in ruling.taken:
        if level := LEVELS.get(players[table.word(old).holder].bot):
            return f'. {level.nickname}: "{level.sulk}"'
    return ""


def recap(game: Game) -> list[str]:
    """In pass-and-play, what has changed since the last turn of whoever is next."""
    changes: list[str] = []
    flipped = ""
    for step in reversed(game.steps):
        if isinstance(step.event, Passed) and step.before.turn == game.table.turn:
            break
        if isinstance(step.event, Flipped):
            flipped = step.event.tile + flipped
        elif step.before.words != step.after.words:
            changes.insert(0, describe(step))
    return [*changes, f"Turned up: {' '.join(flipped)}"] if flipped else changes


def ruling_to_remember(table: Table, dictionary: Dictionary) -> HouseRuling | None:
    """What a household would remember if it overruled the ruling that stands on this table."""
    match table.appeal:
        case RefusedShout(ruling):
            new, olds = ruling.word, [table.word(old) for old in ruling.taken]
        case FailedChallenge(word_id):
            word = table.word(word_id)
            return HouseRuling((*(old.text for old in word.parents[:1]), word.text), allowed=False)
        case UpheldChallenge(word, unsound=unsound):
            form = next(form for form in word.lineage() if form.id in unsound)
            new, olds = form.text, list(form.parents)
        case _:
            return None
    if not dictionary.knows(new):
        return HouseRuling((new,), allowed=True)
    pairs = [(old.text, new) for old in olds if dictionary.compare(old.text, new).refuses()]
    return HouseRuling(pairs[0], allowed=True) if pairs else None
