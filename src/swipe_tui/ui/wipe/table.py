"""The table: the page on which Word Wipe is played."""

from collections.abc import Callable
from math import inf

from swipe_tui.play.door import Command
from swipe_tui.play.wipe.session import HAIR, Session
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted, listed
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.confetti import FRAME
from swipe_tui.ui.kit.pause import GamePage
from swipe_tui.ui.kit.prose import named, wrap
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.phones.flow import phones_action
from swipe_tui.ui.wipe.actions import table_actions
from swipe_tui.ui.wipe.band import draw_band
from swipe_tui.ui.wipe.free_lane import EXAMPLE, MOMENT, draw_free_lane
from swipe_tui.ui.wipe.help import table_help
from swipe_tui.ui.wipe.keypad import Keypad
from swipe_tui.ui.wipe.lane import BEAT, PULSE, draw_wipe
from swipe_tui.ui.wipe.spread import draw_spread, fits
from swipe_tui.wipe.table import PREFIX

# From this many rows: the rows for the clock, and for the lanes.
_SIZES = ((48, 11, 13), (34, 6, 10), (20, 3, 7), (0, 3, 5))
_NEWS_ROWS = 2
_INKS = {"play": "bold", "refusal": "bad bold", "note": "accent"}


class TablePage(GamePage):
    """It calls `ask` for a secret word, `note` for a spoken one, and `finished` at the end."""

    key_map = "wipe"

    def __init__(
        self,
        stage: Stage,
        session: Session,
        ask: Callable[[], None],
        note: Callable[[], None],
        finished: Callable[[], None],
    ) -> None:
        super().__init__(
            stage, lambda: bool(session.view(None).results), lambda: self._send("abandon")
        )
        self.session, self._ask, self._note, self._finished = session, ask, note, finished
        self._keypad = Keypad(session, self.resources.keys, self.resources.settings.layout)
        self.venue = session
        self._ended = len(session.view(None).past)

    def shown(self, now: float) -> None:
        self._send("resume", now)
        self._after()

    def hidden(self, now: float) -> None:
        self._send("pause", now)

    def closed(self) -> None:
        self._send("close")

    def help(self) -> str:
        return table_help(self.session.view(None))

    def press(self, key: Key) -> None:
        self._keypad.press(key)
        self._after()

    def counts_once(self, key: Key) -> bool:
        if key.letter:
            return not self._keypad.guessing and key.letter != PREFIX
        return key.name not in ("left", "right") and super().counts_once(key)

    def refresh(self) -> None:
        self._after()

    def tick(self, now: float) -> None:
        news = self.session.view(None).news
        self._send("tick", now)
        if self.session.view(None).news != news:
            self._keypad.refusal = ""
        self._after()

    @property
    def wake_at(self) -> float:
        view = self.session.view(None)

        def next_beat(age: float, step: float = 1.0) -> float:
            return step - (age + 1e-6) % step

        beats = [next_beat(-wipe.sand) for wipe in view.wipes]
        beats += [next_beat(view.elapsed)] * view.begun
        for ended in view.past[-2:]:
            if ended.age < MOMENT:
                falling = ended.guessed and self.stage.motion
                beats.append(next_beat(ended.age, FRAME if falling else MOMENT))
        pulse = BEAT if self.stage.motion else PULSE
        ages = (age for wipe in view.wipes for _, age in wipe.tapped)
        beats += [next_beat(age, pulse) for age in ages if age < PULSE]
        beat = inf if view.held or view.paused else min(beats, default=inf)
        return min(self.session.wake_at, view.as_of + beat + HAIR)

    def actions(self) -> list[Action]:
        view = self.session.view(None)
        actions = table_actions(self.session, self._keypad)
        if view.past and not view.rules.typed:
            actions.append(Action("note_word", "" if view.wipes else "note the word", self._note))
        return [
            *actions,
            Action("pause", "pause", self.pause),
            Action("quit", "quit"),
            phones_action(self.stage),
        ]

    def draw(self, canvas: Canvas) -> None:
        view = self.session.view(None)
        left = [(f"{counted(len(view.cards), 'card')} left", "bold")]
        # The latest first, as the line may be cut short.
        used = [("used: ", "muted"), (", ".join(view.used[::-1]), "")] if view.used else []
        body = header(canvas, "WORD WIPE", used, left)
        _, band, lanes = next(size for size in _SIZES if body.height >= size[0])
        room = body.height - band - _NEWS_ROWS
        if not fits(view, body.width, room - lanes):
            lanes = _SIZES[-1][2]
        # Only the smallest clock has a spare half row to part it from the header.
        gap = int(band > 3)
        draw_band(body.area(1, gap, body.width - 2, band - gap), view, self.stage.blocks)
        draw_spread(
            body.area(0, band, height=room - lanes), view, self.resources.keys, self.stage.blocks
        )
        width = body.width // view.lanes
        for lane in range(view.lanes):
            area = body.area(lane * width, band + room - lanes, width, lanes)
            if wipe := view.wipe_in(lane):
                draw_wipe(area, self.stage, self._keypad, wipe)
            else:
                draw_free_lane(area, self.stage, view, lane)
        news = [line for text in self._news() if text for line in wrap(text, body.width - 2)]
        for y, line in enumerate(news[:_NEWS_ROWS], band + room):
            body.centre(y, line)

    def _news(self) -> list[Line]:
        """Most urgent first."""
        view, keypad = self.session.view(None), self._keypad
        choice, teammate = view.choice, view.teammate
        lines: list[Line] = []
        if view.held:
            lines.append([("The clock is stopped. Press Enter to play on.", "accent bold")])
        elif view.left == 0:
            lines.append([("Time! Had it just been guessed? Be quick!", "bad bold")])
        if keypad.prefix:
            lines.append([(f"{keypad.prefix}_", "accent bold"), (" and the next letter", "")])
        if near := view.near_miss:
            ask = f": will {near.near} do? {keypad.keys['accept']} accepts it."
            lines.append([named(view.players[near.giver]), (ask, "good bold")])
        if choice and view.free_lane is None:
            cards = " + ".join(choice.cards) or "waiting for a timer"
            lines.append([named(view.players[choice.giver]), (f" is next: {cards}", "")])
        if keypad.refusal:
            lines.append([(keypad.refusal, _INKS["refusal"])])
        elif view.news:
            lines.append([(view.news.text, _INKS[view.news.tone])])
        if not (view.begun or (choice and choice.cards)):
            lines.append([("Take a moment to think. Enter starts the clock.", "accent bold")])
        if teammate and teammate.unknown:
            name, words = view.players[teammate.seat].name, listed(teammate.unknown, "or")
            lines.append([(f"{name} does not know {words}", "accent")])
        if teammate and not (view.past or view.wipes):
            lines.append([(f"One noun links the cards: {EXAMPLE}", "muted")])
        return lines

    def _send(self, action: str, stamp: float | None = None) -> None:
        self.session.handle(Command(None, action, self.stage.now if stamp is None else stamp))

    def _after(self) -> None:
        view, stage = self.session.view(None), self.stage
        if len(view.past) > self._ended:
            stage.sound("word" if view.past[-1].guessed else "refusal")
        self._ended = len(view.past)
        if not view.wipes:
            self._keypad.guess = ""
        if stage.pages[-1] is not self:
            return
        if view.results:
            self._finished()
        elif view.question:
            self._ask()
