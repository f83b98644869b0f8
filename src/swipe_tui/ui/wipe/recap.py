"""The end of a game: every wipe, and the group's best times."""

import time
from math import ceil

from swipe_tui.play.wipe.controls import UNDO
from swipe_tui.play.wipe.night import Night
from swipe_tui.play.wipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.storage.wipe_games import best_times, night_tally
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.prose import colour, heading, wrap
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.wipe.flow import change_players, sit_down
from swipe_tui.ui.wipe.prompts import record_prompt
from swipe_tui.wipe.commentary import clock_face, result
from swipe_tui.wipe.moves import Undo
from swipe_tui.wipe.table import Table

_TIMES_WIDTH = 28
_WIDEST = 120
_Entry = list[Line]


class RecapPage(Finale):
    """It sits on the table's page, since an undo can take a win back."""

    def __init__(self, stage: Stage, session: Session, night: Night) -> None:
        super().__init__(stage, session.table.won)
        self.session, self.night = session, night
        self._scroll = Scroll()
        self._best = best_times(self.resources.store, session.setup)
        self._tally = night_tally(self.resources.store, night.id)

    def actions(self) -> list[Action]:
        if not self.listening:
            return []
        stage, session = self.stage, self.session
        actions = [
            Action("enter", "rematch", self._rematch),
            Action("r", "", self._rematch),
            Action("p", "change players", lambda: change_players(stage, self.night)),
            Action("escape", "home", stage.home),
        ]
        if session.table.past and not session.setup.rules.typed:
            note = Action(
                "ctrl+w", "note the word", lambda: stage.open(record_prompt(stage, session))
            )
            actions.append(note)
        return [*actions, Action(UNDO, "undo", self._undo)] if session.table.won else actions

    def press(self, key: Key) -> None:
        self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        table = self.session.table
        won, played = self._tally
        tally = [(f"{won} of {played} won tonight", "bold")] if played > 1 else []
        body = header(canvas, "WORD WIPE", [("how it went", "muted")], tally)
        width = min(body.width, _WIDEST)
        entries = _wipe_entries(table, width - _TIMES_WIDTH - 4), self._time_entries()
        top = max(body.height * 2 // 7, 3)
        wipes, times = (_lines(each, gap=1) for each in entries)
        if max(len(wipes), len(times)) + 6 > body.height - top:
            wipes, times = (_lines(each, gap=0) for each in entries)
        rows = max(len(wipes), len(times)) + 2
        spare = max(body.height - top - 2 - rows, 0)
        self._draw_verdict(body.area(0, 0, height=top + 1 + spare // 2))
        lists = body.area(0, top + 2 + spare // 2, height=rows).middle(width)
        left = lists.area(0, 0, width - _TIMES_WIDTH).box("faint", heading("The wipes"))
        self._scroll.draw(left, wipes)
        title = heading(f"Best times, {table.setup.rules.cards} cards")
        lists.area(width - _TIMES_WIDTH, 0).box("faint", title).lines(times)

    def _draw_verdict(self, canvas: Canvas) -> None:
        table, sky = self.session.table, canvas.area(0, 0, height=canvas.height - 1)
        cry, ink = ("All clear!", "good") if table.won else ("Time up", "bad")
        self.draw_cry(sky, cry, [ink, *map(colour, table.setup.players), "accent"])
        canvas.centre(sky.height, [(result(table), "bold"), (self._boast(), "accent bold")])

    def _boast(self) -> str:
        fastest = self._best and self._best[0].game_id == self.session.recorder.journal.id
        return " A new best!" if fastest and len(self._best) > 1 else ""

    def _time_entries(self) -> list[_Entry]:
        lines: list[Line] = []
        for rank, (game_id, seconds, when) in enumerate(self._best, 1):
            this = game_id == self.session.recorder.journal.id
            day = "★ this game" if this else time.strftime("%Y-%m-%d", time.localtime(when))
            ink = "accent bold" if this else "muted"
            lines.append([(f"{rank}. ", ink), (f"{clock_face(seconds):>5}  ", "bold"), (day, ink)])
        return [[line] for line in lines or [[("No win yet. Go again!", "muted")]]]

    def _rematch(self) -> None:
        setup = self.session.setup
        sit_down(self.stage, self.night.deal(setup.players, setup.rules), self.night)

    def _undo(self) -> None:
        self.session.play(Undo())
        self.stage.back()


def _lines(entries: list[_Entry], gap: int) -> list[Line]:
    blank: list[Line] = [[]] * gap
    return [*blank, *(line for entry in entries for line in (*entry, *blank))]


def _wipe_entries(table: Table, width: int) -> list[_Entry]:
    players = table.setup.players
    names = min(max(width_of(player.name) for player in players), 10)
    entries = []
    for wipe, guessed, at in table.past:
        giver = players[wipe.giver]
        name = shorten(giver.name, names)
        line = [
            ("✓ ", "good bold") if guessed else ("✗ ", "bad bold"),
            (name + " " * (names + 1 - width_of(name)), f"{colour(giver)} bold"),
            (f"{wipe.hand_card} + {', '.join(wipe.cards)}", ""),
            (f" → {wipe.secret}" if wipe.secret else "", "accent bold"),
            (f" {max(ceil(at - wipe.began), 1)}s" if guessed else "", "muted"),
        ]
        entries.append(wrap(line, width, hang=names + 3))
    if table.cards:
        entries.append(wrap(f"Left: {', '.join(table.cards)}", width, "muted", hang=6))
    return entries
