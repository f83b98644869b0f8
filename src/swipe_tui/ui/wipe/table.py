"""The table: the page on which Word Wipe is played."""

from math import floor, inf

from swipe_tui.play.wipe import controls
from swipe_tui.play.wipe.keypad import Keypad
from swipe_tui.play.wipe.night import Night
from swipe_tui.play.wipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.confetti import FRAME
from swipe_tui.ui.kit.pause import GamePage
from swipe_tui.ui.kit.prose import named, wrap
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.wipe.band import draw_band
from swipe_tui.ui.wipe.free_lane import EXAMPLE, MOMENT, draw_free_lane, unknown_cards
from swipe_tui.ui.wipe.help import table_help
from swipe_tui.ui.wipe.lane import BEAT, PULSE, draw_wipe
from swipe_tui.ui.wipe.prompts import SecretPrompt, record_prompt
from swipe_tui.ui.wipe.spread import draw_spread, fits

# From this many rows: the rows for the clock, and for the lanes.
_SIZES = ((48, 9, 14), (34, 6, 10), (20, 3, 7), (0, 3, 5))
_NEWS_ROWS = 2
_INKS = {"play": "bold", "refusal": "bad bold", "note": "accent"}


class TablePage(GamePage):
    def __init__(self, stage: Stage, session: Session, night: Night) -> None:
        super().__init__(stage, lambda: session.table.over, session.recorder.abandon)
        self.session, self.night = session, night
        self._keypad = Keypad(session, self.resources.settings.layout)
        self._ended = len(session.table.past)

    def shown(self, now: float) -> None:
        self.session.resume(now)
        self._after()

    def hidden(self, now: float) -> None:
        self.session.pause(now)

    def closed(self) -> None:
        self.session.recorder.close()

    def help(self) -> str:
        return table_help(self.session.setup)

    def press(self, key: Key) -> None:
        self._keypad.press(key)
        self._after()

    def tick(self, now: float) -> None:
        self.session.tick(now)
        self._after()

    @property
    def wake_at(self) -> float:
        session, table, now = self.session, self.session.table, self.session.now

        def next_beat(start: float, step: float = 1.0) -> float:
            return start + (floor((now - start) / step + 1e-6) + 1) * step

        beats = [next_beat(wipe.ends) for wipe in table.wipes]
        beats += [] if table.began is None else [next_beat(table.began)]
        for _, guessed, at in table.past[-2:]:
            if now < at + MOMENT:
                beats.append(next_beat(at, FRAME if guessed and self.stage.motion else MOMENT))
        pulse = BEAT if self.stage.motion else PULSE
        beats += [next_beat(at, pulse) for at in session.tapped.values() if now < at + PULSE]
        return min(session.wake_at, session.stamp(min(beats, default=inf)))

    def actions(self) -> list[Action]:
        session, table = self.session, self.session.table
        undo = Action(controls.UNDO, "undo" if session.recorder.game.undoable else "")
        record = Action("ctrl+w", "" if table.wipes else "note the word", self._record)
        return [
            *self._moves(),
            *([record] if table.past and not session.setup.rules.typed else []),
            undo,
            Action("ctrl+p", "pause", self.pause),
            Action("ctrl+q", "quit"),
        ]

    def _moves(self) -> list[Action]:
        """What the table's keys do at this moment. They all go to `press`."""
        session, table, choice = self.session, self.session.table, self.session.choice
        typed, hidden = session.setup.rules.typed, session.setup.rules.hidden
        start = [Action("enter", "start the clock")] if table.began is None else []
        swap = Action(controls.CYCLE, "swap hand" if session.teammate else "swap Hand Card")
        if choice and choice.cards:
            return [Action("enter", "give the wipe"), Action("backspace", "take one back")]
        if session.teammate and not table.wipes:
            return [*start, Action(controls.INVITE, "teammate's go"), swap]
        if choice:
            return [*[Action("tab", "peek")] * hidden, swap, Action("backspace", "cancel")]
        if not table.wipes:
            return start
        if not session.own_cards:
            hint = Action(controls.INVITE, "" if table.wipes[0].hint else "hint")
            return [
                Action("enter", "guess"),
                hint,
                Action(controls.LANE_KEYS[0].give_up, "give up"),
            ]
        promote = Action(controls.PROMOTE, "to front")
        if typed:
            guess = [Action("enter", "guess")] if self._keypad.guessing else []
            return [*guess, Action("←→", "point"), Action(controls.TAP, "tap"), promote]
        guessed = Action(controls.GUESSED if session.setup.lanes == 1 else "←→", "guessed")
        return [guessed, Action("letters", "tap"), promote]

    def draw(self, canvas: Canvas) -> None:
        session, table = self.session, self.session.table
        left = [(f"{counted(len(table.cards), 'card')} left", "bold")]
        # The latest first, as the line may be cut short.
        used = [("used: ", "muted"), (", ".join(table.used[::-1]), "")] if table.used else []
        body = header(canvas, "WORD WIPE", used, left)
        _, band, lanes = next(size for size in _SIZES if body.height >= size[0])
        room = body.height - band - _NEWS_ROWS
        if not fits(table, body.width, room - lanes):
            lanes = _SIZES[-1][2]
        # Five rows of clock have no spare half row to part them from the header.
        gap = int(band == 6)
        draw_band(body.area(1, gap, body.width - 2, band - gap), session, self.stage.blocks)
        draw_spread(body.area(0, band, height=room - lanes), session, self.stage.blocks)
        width = body.width // session.setup.lanes
        for lane in range(session.setup.lanes):
            area = body.area(lane * width, band + room - lanes, width, lanes)
            if wipe := table.wipe_in(lane):
                draw_wipe(area, self.stage, session, wipe)
            else:
                draw_free_lane(area, self.stage, session, lane)
        news = [line for text in self._news() if text for line in wrap(text, body.width - 2)]
        for y, line in enumerate(news[:_NEWS_ROWS], band + room):
            body.centre(y, line)

    def _news(self) -> list[Line]:
        """Most urgent first."""
        session, table, choice = self.session, self.session.table, self.session.choice
        lines: list[Line] = []
        if session.held:
            lines.append([("The clock is stopped. Press Enter to play on.", "accent bold")])
        elif session.now >= table.deadline:
            lines.append([("Time! Had it just been guessed? Be quick!", "bad bold")])
        if self._keypad.prefix:
            lines.append([(f"{self._keypad.prefix}_", "accent bold"), (" and the next letter", "")])
        if near := session.near_miss:
            ask = f": will {near.near} do? Tab accepts it."
            lines.append([named(session.setup.players[near.giver]), (ask, "good bold")])
        if choice and table.free_lane is None:
            cards = " + ".join(choice.cards) or "waiting for a timer"
            lines.append([named(session.setup.players[choice.seat]), (f" is next: {cards}", "")])
        if news := session.recorder.news:
            lines.append([(news.text, _INKS[news.tone])])
        if table.began is None and not (choice and choice.cards):
            lines.append([("Take a moment to think. Enter starts the clock.", "accent bold")])
        lines.append(unknown_cards(session))
        if session.teammate and not (table.past or table.wipes):
            lines.append([(f"One noun links the cards: {EXAMPLE}", "muted")])
        return lines

    def _after(self) -> None:
        session, stage = self.session, self.stage
        if len(session.table.past) > self._ended:
            stage.sound("win")
        self._ended = len(session.table.past)
        if stage.pages[-1] is not self:
            return
        if session.table.over:
            from swipe_tui.ui.wipe.recap import RecapPage

            stage.open(RecapPage(stage, session, self.night))
        elif session.wants_secret:
            session.wants_secret = False
            stage.open(SecretPrompt(stage, session))

    def _record(self) -> None:
        self.stage.open(record_prompt(self.stage, self.session))
