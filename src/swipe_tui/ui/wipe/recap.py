"""The end of a game: every wipe, and the group's best times."""

import time
from functools import partial
from math import ceil

from swipe_tui.play.commands import Gather, Start, Undo
from swipe_tui.play.wipe.commands import Note
from swipe_tui.play.wipe.evening import WipeEvening
from swipe_tui.play.wipe.view import GameView, Results
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.evening_page import EveningPage
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.prose import colour, heading, wrap
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.phones.flow import invitation, phones_action
from swipe_tui.ui.wipe.secrets import ask_for_note
from swipe_tui.wipe.commentary import clock_face
from swipe_tui.wipe.setup import Rules

_TIMES_WIDTH = 28
_WIDEST = 120
_Entry = list[Line]


class RecapPage(EveningPage[GameView, Rules], Finale):
    key_map = "recap"

    def __init__(self, window: Window, evening: WipeEvening) -> None:
        super().__init__(window, evening)
        self.triumph = self._results.won
        self._scroll = Scroll()
        window.sound("word" if self.triumph else "refusal")

    @property
    def _results(self) -> Results:
        assert self.game.results
        return self.game.results

    def actions(self) -> list[Action]:
        if not self.listening:
            return []
        actions = [
            self.action("enter", "rematch", Start()),
            self.action("rematch", "", Start()),
            self.action("players", "change players", Gather()),
            Action("escape", "home", self.window.home),
            phones_action(self.window, "joining code" if self.window.phones else ""),
        ]
        if self.view.prompt.allows(Note):
            actions.append(Action("note_word", "note the word", partial(ask_for_note, self)))
        if self.view.prompt.allows(Undo):
            actions.append(self.action("undo", "undo", Undo()))
        return actions

    def press(self, key: Key) -> None:
        if not self.hear_ready(key):
            self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        view = self.game
        won, played = self._results.tonight
        tally = [(f"{won} of {played} won tonight", "bold")] if played > 1 else []
        body = header(canvas, "WORD WIPE", self.readiness() or [("how it went", "muted")], tally)
        if join := invitation(self.window):
            body.centre(body.height - 1, join)
            body = body.area(0, 0, height=body.height - 1)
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
        prompt, best = self.view.prompt, self._results.best
        sky = canvas.area(0, 0, height=canvas.height - 1)
        inks = ["good" if self.triumph else "bad", *map(colour, self.view.players), "accent"]
        self.draw_cry(sky, prompt.headline, inks)
        boast = " A new best!" if len(best) > 1 and best[0].this_game else ""
        verdict = [(prompt.detail, "bold"), (boast, "accent bold")]
        canvas.centre(sky.height, [(prompt.last_try, "bad bold")] if prompt.last_try else verdict)

    def _time_entries(self) -> list[_Entry]:
        lines: list[Line] = []
        for rank, best in enumerate(self._results.best, 1):
            this, seconds, when = best.this_game, best.seconds, best.when
            day = "★ this game" if this else time.strftime("%Y-%m-%d", time.localtime(when))
            ink = "accent bold" if this else "muted"
            lines.append([(f"{rank}. ", ink), (f"{clock_face(seconds):>5}  ", "bold"), (day, ink)])
        return [[line] for line in lines or [[("No win yet. Go again!", "muted")]]]


def _lines(entries: list[_Entry], gap: int) -> list[Line]:
    blank: list[Line] = [[]] * gap
    return [*blank, *(line for entry in entries for line in (*entry, *blank))]


def _wipe_entries(view: GameView, width: int) -> list[_Entry]:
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
