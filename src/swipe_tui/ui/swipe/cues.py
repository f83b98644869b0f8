"""The sounds of the table, told from how its view has changed."""

from collections.abc import Iterator
from math import ceil

from swipe_tui.play.swipe.view import View

_COUNTED_ALOUD = 3


def cues(before: View, after: View) -> Iterator[tuple[str, int]]:
    if after.mode == "race":
        buzzed = {claim.seat for claim in after.floor} - {claim.seat for claim in before.floor}
        yield from (("buzz", seat) for seat in buzzed)
    if after.table.face_down < before.table.face_down:
        yield "flip", 0
    if after.moment and after.moment != before.moment and after.moment.kind != "void":
        yield "swipe" if after.moment.kind == "swiped" else "word", 0
    elif after.news[:1] != before.news[:1] and after.news[0].tone == "refusal":
        yield "refusal", 0
    if 0 < _second(after) <= _COUNTED_ALOUD and _second(after) != _second(before):
        yield "countdown", 0


def _second(view: View) -> int:
    """A typist's clock starts at three, so only its last second is sounded."""
    clocks = [claim.left for claim in view.floor if claim.left and claim.left <= 1]
    clocks = clocks or [claim.left for claim in view.floor if claim.left and view.spoken]
    if not view.floor:
        clocks = [each for each in (view.countdown, view.last_chance, view.turn_clock) if each]
    return ceil(min(clocks, default=0))
