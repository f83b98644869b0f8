"""Writing out a drill's answers."""

from swipe_tui.play.practice.coach import Coach
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import Drill
from swipe_tui.ui.board.evidence import definition
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Line, Piece, width_of
from swipe_tui.ui.kit.prose import columns, wrap
from swipe_tui.ui.kit.window import Window

_ENDLESS = 10_000
_MOST_SENSES = 3


def explore_action(window: Window, coach: Coach, word: str) -> Action:
    def explore() -> None:
        open_explorer(window, word, coach.dictionary, player=coach.player)

    return Action("explore", "explore", explore)


def mark(attempt: Attempt[Drill]) -> Piece:
    if not attempt.found:
        return "✗", "bad bold"
    return ("○", "accent bold") if attempt.hints else ("✓", "good bold")


def answer_lines(attempt: Attempt[Drill], width: int, height: int) -> list[Line]:
    """Common words first. If whole meanings will not fit, each is left to be cut at the edge."""
    if len(attempt.problem.answers) <= height:
        for senses in range(_MOST_SENSES, 0, -1):
            if len(whole := _lines(attempt, width, senses)) <= height:
                return whole
    return _lines(attempt, _ENDLESS, 1)


def _lines(attempt: Attempt[Drill], width: int, senses: int) -> list[Line]:
    """Common words get this many `senses`, and the others one."""
    answers, found = attempt.problem.answers, attempt.found
    crowded = len(attempt.problem.table.words) > 1
    rows = [
        [
            ("✓" if found and play[:2] == found[:2] else " ", "good bold"),
            (play.word, "bold" if attempt.dictionary.is_common(play.word) else ""),
            (f"from {play.source[0].text}" if crowded else "", "muted"),
            (f"{play.points}", "muted"),
        ]
        for play in answers
    ]
    lines: list[Line] = []
    common = sum(attempt.dictionary.is_common(play.word) for play in answers)
    for place, (play, row) in enumerate(zip(answers, columns(rows, "<<<>", gap=1), strict=True)):
        if place == common:
            lines.append([("  Rarer words", "muted")])
        label: Line = [*row, ("  ", "")]
        for sense in definition(
            play.word, senses if place < common else 1, True, attempt.dictionary
        ):
            for line in wrap(sense, width - width_of(label)):
                lines.append([*label, *line])
                label = [(" " * width_of(label), "")]
    return lines
