"""The sounds of the table, told from how its view has changed."""

from collections.abc import Iterator
from math import ceil

from swipe_tui.play.swipe.view import GameView
from swipe_tui.ui.swipe.page import SwipeView

_COUNTED_ALOUD = 3


def cues(last: SwipeView, view: SwipeView) -> Iterator[tuple[str, int]]:
    """Each sound, with the seat whose buzz it is."""
    before, after = last.game, view.game
    assert before and after
    refused = view.prompt.last_try not in ("", last.prompt.last_try)
    if after.mode == "race":
        buzzed = {claim.seat for claim in after.floor} - {claim.seat for claim in before.floor}
        yield from (("buzz", seat) for seat in buzzed)
    if after.table.face_down < before.table.face_down:
        yield "flip", 0
    if after.moment and after.moment != before.moment and after.moment.kind != "void":
        yield "swipe" if after.moment.kind == "swiped" else "word", 0
    elif refused or (after.news[:1] != before.news[:1] and after.news[0].tone == "refusal"):
        yield "refusal", 0
    if 0 < _second(after) <= _COUNTED_ALOUD and _second(after) != _second(before):
        yield "countdown", 0


def _second(view: GameView) -> int:
    """A typist's clock starts at three, so only its last second is sounded."""
    clocks = [claim.left for claim in view.floor if claim.left and claim.left <= 1]
    clocks = clocks or [claim.left for claim in view.floor if claim.left and view.spoken]
    if not view.floor:
        clocks = [each for each in (view.countdown, view.last_chance, view.turn_clock) if each]
    return ceil(min(clocks, default=0))
