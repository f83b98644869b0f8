"""Hints that give a play away a step at a time."""

from collections.abc import Sequence

from swipe_tui.bots.plays import Play
from swipe_tui.swipe.tiles import without
from swipe_tui.text import listed
from swipe_tui.words.commonness import commonness, is_common

NO_PLAY = "There is no play here"
_KNOWN = 2.5


def worth_hinting(plays: Sequence[Play]) -> Play | None:
    """The best everyday play, or failing that the least obscure. `plays` come best first."""
    everyday = next((play for play in plays if is_common(play.word)), None)
    return everyday or max(plays, key=lambda play: commonness(play.word), default=None)


def hint_steps(play: Play | None) -> list[str]:
    """Each step repeats what the earlier ones gave, so only the latest need be shown."""
    if play is None:
        return [NO_PLAY]
    taken = [old.text for old in play.source]
    added = " ".join(sorted(without(play.word, "".join(taken))))
    where = f"Take {listed(taken)}" if taken else "Use the pool alone"
    tiles = (
        f"{where}{' and add' if taken else ':'} {added}" if added else f"{where} and rearrange it"
    )
    rare = "" if commonness(play.word) >= _KNOWN else ", but only a rare word"
    return [f"There is a play{rare}", where, tiles, f"{tiles}. It starts with {play.word[0]}"]
