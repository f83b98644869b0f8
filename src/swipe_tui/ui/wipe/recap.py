"""The end of a game: every wipe, and the group's best times."""

import time
from collections.abc import Callable
from math import ceil

from swipe_tui.play.door import Command
from swipe_tui.play.wipe.session import Session
from swipe_tui.play.wipe.view import Results, View
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.prose import colour, heading, wrap
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.wipe.commentary import clock_face

_TIMES_WIDTH = 28
_WIDEST = 120
_Entry = list[Line]


class RecapPage(Finale):
    """It sits on the table's page, since an undo can take a win back."""

    key_map = "recap"

    def __init__(
        self,
        stage: Stage,
        session: Session,
        again: Callable[[], None],
        change: Callable[[], None],
        note: Callable[[], None],
    ) -> None:
        self.session, self._again, self._change, self._note = session, again, change, note
        super().__init__(stage, self._results.won)
        self._scroll = Scroll()
        self._tried = False

    @property
    def _results(self) -> Results:
        results = self.session.view(None).results
        assert results
        return results

    @property
    def _all_ready(self) -> bool:
        return self.listening and self._results.again and not self._tried

    @property
    def wake_at(self) -> float:
        return self.stage.now if self._all_ready else super().wake_at

    def tick(self, now: float) -> None:
        super().tick(now)
        if self._all_ready:
            # Once only, in case the deal fails.
            self._tried = True
            self._again()

    def actions(self) -> list[Action]:
        if not self.listening:
            return []
        actions = [
            Action("enter", "rematch", self._again),
            Action("rematch", "", self._again),
            Action("players", "change players", self._change),
            Action("escape", "home", self.stage.home),
        ]
        why_not = self.session.available(None)
        if why_not.get("note") == "":
            actions.append(Action("note_word", "note the word", self._note))
        return actions if why_not["undo"] else [*actions, Action("undo", "undo", self._undo)]

    def press(self, key: Key) -> None:
        self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        view = self.session.view(None)
        won, played = self._results.tonight
        tally = [(f"{won} of {played} won tonight", "bold")] if played > 1 else []
        ready = ", ".join(view.players[seat].name for seat in self._results.ready)
        state = [(f"ready: {ready}", "good")] if ready else [("how it went", "muted")]
        body = header(canvas, "WORD WIPE", state, tally)
        width = min(body.width, _WIDEST)
        entries = _wipe_entries(view, width - _TIMES_WIDTH - 4), self._time_entries()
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
        title = heading(f"Best times, {view.rules.cards} cards")
        lists.area(width - _TIMES_WIDTH, 0).box("faint", title).lines(times)

    def _draw_verdict(self, canvas: Canvas) -> None:
        results, sky = self._results, canvas.area(0, 0, height=canvas.height - 1)
        cry, ink = ("All clear!", "good") if results.won else ("Time up", "bad")
        self.draw_cry(sky, cry, [ink, *map(colour, self.session.players), "accent"])
        boast = " A new best!" if len(results.best) > 1 and results.best[0].this_game else ""
        canvas.centre(sky.height, [(results.text, "bold"), (boast, "accent bold")])

    def _time_entries(self) -> list[_Entry]:
        lines: list[Line] = []
        for rank, best in enumerate(self._results.best, 1):
            this, seconds, when = best.this_game, best.seconds, best.when
            day = "★ this game" if this else time.strftime("%Y-%m-%d", time.localtime(when))
            ink = "accent bold" if this else "muted"
            lines.append([(f"{rank}. ", ink), (f"{clock_face(seconds):>5}  ", "bold"), (day, ink)])
        return [[line] for line in lines or [[("No win yet. Go again!", "muted")]]]

    def _undo(self) -> None:
        self.session.handle(Command(None, "undo", self.stage.now))
        self.stage.back()


def _lines(entries: list[_Entry], gap: int) -> list[Line]:
    blank: list[Line] = [[]] * gap
    return [*blank, *(line for entry in entries for line in (*entry, *blank))]


def _wipe_entries(view: View, width: int) -> list[_Entry]:
    players = view.players
    names = min(max(width_of(player.name) for player in players), 10)
    entries = []
    for wipe in view.past:
        giver = players[wipe.giver]
        name = shorten(giver.name, names)
        line = [
            ("✓ ", "good bold") if wipe.guessed else ("✗ ", "bad bold"),
            (name + " " * (names + 1 - width_of(name)), f"{colour(giver)} bold"),
            (f"{wipe.hand_card} + {', '.join(wipe.cards)}", ""),
            (f" → {wipe.secret}" if wipe.secret else "", "accent bold"),
            (f" {max(ceil(wipe.took), 1)}s" if wipe.guessed else "", "muted"),
        ]
        entries.append(wrap(line, width, hang=names + 3))
    if view.cards:
        entries.append(wrap(f"Left: {', '.join(view.cards)}", width, "muted", hang=6))
    return entries
