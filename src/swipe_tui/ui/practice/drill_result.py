"""How one drill went, over all its answers."""

from swipe_tui.play.practice.coach import Coach
from swipe_tui.play.practice.round import Round
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import RIVAL, RIVAL_NAME, YOU, Drill, DrillKind, length_bonus
from swipe_tui.practice.grades import GRADES
from swipe_tui.practice.hints import recipe
from swipe_tui.practice.patterns import pattern_of
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece, width_of
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.finale import confetti
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, columns, definition, heading, wrap
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.practice.wording import instructions_for

_ENDLESS = 10_000
_MOST_SENSES = 3
_WIDEST = 110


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


class DrillResult:
    """`climb` is the change of level that the drill caused. A `late` one was lost to the clock."""

    def __init__(self, round_: Round, climb: int, late: bool, blocks: bool) -> None:
        self._round, self._attempt = round_, round_.attempt
        self._climb, self._late, self._blocks = climb, late, blocks
        self._scroll = Scroll()
        self.scrolls = False

    def press(self, key: Key) -> None:
        self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        attempt = self._attempt
        found, drill = attempt.found, attempt.problem
        play, setup = attempt.shown, drill.table.setup
        width = min(canvas.width - 2, _WIDEST)
        cry_rows = 7 if canvas.height >= 32 else 4 if canvas.height >= 21 else 1
        tile_rows = 5 if canvas.height >= 21 else 3
        gap = 1 if canvas.height >= 32 else 0
        top = cry_rows + tile_rows + 3 + 2 * gap
        lines = answer_lines(attempt, width - 4, canvas.height - top - 2)
        canvas = canvas.middle(canvas.width, top + max(len(lines) + 2, 7))

        sky = canvas.area(0, 0, height=cry_rows)
        if self._climb > 0:
            confetti(sky, 0, ["accent", "good"])
        cry = "Too late!" if self._late else "Here it is"
        cry = (
            "Level up!"
            if self._climb > 0
            else instructions_for(drill.puzzle).success
            if found
            else cry
        )
        ink = "good" if found else "bad" if self._late else "muted"
        banner(sky.area(0, int(cry_rows == 4)), cry, ink, self._blocks)
        face = colour(setup.players[YOU if found else RIVAL]) if found or self._late else "tile"
        tiles = canvas.area(0, cry_rows, height=tile_rows)
        centre_tiles(tiles, play.word, face, setup.tile_set.points, self._blocks)
        canvas.centre(top - 3 - gap, self._sum())
        canvas.centre(top - 2 - gap, self._remark())

        box = canvas.area(0, top, height=len(lines) + 2).middle(width)
        count = len(drill.answers)
        title = {1: "The only answer", 2: "Both answers"}.get(count, f"All {count} answers")
        inside = box.box(title=heading(title))
        self.scrolls = len(lines) > inside.height
        self._scroll.draw(inside, lines)

    def _sum(self) -> Line:
        attempt = self._attempt
        play = attempt.shown
        line = [(f"{recipe(play)} → {play.word}", "bold"), (f"  {pattern_of(play).label}", "muted")]
        if attempt.found:
            hints = f", {counted(attempt.hints, 'hint')}" if attempt.hints else ""
            line += [(f"  +{play.points}", "good bold")]
            if bonus := length_bonus(play.word):
                line += [(f" with {bonus} for its length", "good")]
            line += [(f"  {self._round.times[-1]:.1f} s{hints}", "muted")]
        return line

    def _remark(self) -> Line:
        attempt, level = self._attempt, self._round.level
        now_at = f"level {level}, {GRADES[level].name}"
        if not attempt.found:
            easier = f". Down to {now_at}" if self._climb else ""
            return [(f"It will come back for another go{easier}", "accent")]
        if self._climb:
            return [(f"★ On to {now_at} ★", "accent bold")]
        if threat := self._round.reply:
            who = RIVAL_NAME if attempt.dictionary.is_common(threat.word) else "a sharp rival"
            return [(f"In a game, {who} could still reply {threat.word}", "accent")]
        if attempt.problem.puzzle.kind is DrillKind.DEFEND:
            return [("Nothing can take it now", "accent")]
        if more := self._round.coach.level.to_climb:
            return [(f"{more} more with no hint for level {level + 1}", "muted")]
        return []
