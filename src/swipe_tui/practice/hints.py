"""Hints that give a play away a step at a time."""

from collections.abc import Sequence
from enum import IntEnum

from swipe_tui.bots.plays import Play
from swipe_tui.swipe.tiles import without
from swipe_tui.text import listed
from swipe_tui.words.dictionary import Dictionary

NO_PLAY = "There is no play here"
_KNOWN = 2.5


class HintStep(IntEnum):
    """The hints, in order. Each hint after `FIRST_LETTER` gives one more letter."""

    THERE_IS_ONE = 0
    WHICH_WORD = 1
    WHICH_TILES = 2
    FIRST_LETTER = 3


def worth_hinting(plays: Sequence[Play], dictionary: Dictionary) -> Play | None:
    """The best everyday play, or failing that the least obscure. `plays` come best first."""
    everyday = next((play for play in plays if dictionary.is_common(play.word)), None)
    return everyday or max(plays, key=lambda play: dictionary.commonness(play.word), default=None)


def hint_steps(plays: Sequence[Play], dictionary: Dictionary) -> list[str]:
    play = worth_hinting(plays, dictionary)
    return [hint_text(play, step, dictionary) for step in HintStep] if play else [NO_PLAY]


def hint_text(play: Play, step: int, dictionary: Dictionary) -> str:
    """Each step repeats what the earlier ones gave, so only the latest need be shown."""
    if step == HintStep.THERE_IS_ONE:
        rare = "" if dictionary.commonness(play.word) >= _KNOWN else ", but only a rare word"
        return f"There is a play{rare}"
    taken = [old.text for old in play.source]
    text = f"Take {listed(taken)}" if taken else "Use the pool alone"
    if step >= HintStep.WHICH_TILES:
        added = " ".join(needs(play))
        text += f"{' and add' if taken else ':'} {added}" if added else " and rearrange it"
    if step >= HintStep.FIRST_LETTER:
        text += f". It starts with {play.word[: step - HintStep.FIRST_LETTER + 1]}"
    return text


def needs(play: Play) -> str:
    """The letters that it adds to the words that it takes, in alphabetical order."""
    return "".join(sorted(without(play.word, "".join(old.text for old in play.source))))


def recipe(play: Play) -> str:
    """`DEAR + M`."""
    return " + ".join(filter(None, [*(old.text for old in play.source), " ".join(needs(play))]))
