"""The table: the page on which Word Wipe is played."""

from functools import partial
from math import inf

from swipe_tui.play.wipe.evening import WipeEvening
from swipe_tui.play.wipe.view import HAIR, GameView
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted, listed
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.finale import FRAME
from swipe_tui.ui.kit.pause import GamePage
from swipe_tui.ui.kit.prose import named, wrap
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.phones.flow import phones_action
from swipe_tui.ui.wipe.actions import table_actions
from swipe_tui.ui.wipe.clock import draw_clock_and_hands
from swipe_tui.ui.wipe.help import table_help
from swipe_tui.ui.wipe.keypad import Keypad
from swipe_tui.ui.wipe.lane import BEAT, EXAMPLE, MOMENT, PULSE, draw_free_lane, draw_wipe
from swipe_tui.ui.wipe.secrets import DealPage, SecretPrompt, ask_for_note
from swipe_tui.ui.wipe.spread import draw_spread, fits
from swipe_tui.wipe.setup import PREFIX, Rules

# The least height of the page, then the rows that it gives to the clock and to the lanes.
_SIZES = ((48, 11, 13), (34, 6, 10), (20, 3, 7), (0, 3, 5))
_NEWS_ROWS = 2
_INKS = {"play": "bold", "refusal": "bad bold", "note": "accent"}


class TablePage(GamePage[GameView, Rules]):
    key_map = "wipe"

    def __init__(self, window: Window, evening: WipeEvening) -> None:
        super().__init__(window, evening)
        self._keypad = Keypad(self)
        self._last_seen = game = self.game
        self._needs_deal = game.rules.hidden and not (game.teammate or game.begun)

    def shown(self, now: float) -> None:
        if self._needs_deal:
            self._needs_deal = False
            self.window.open(DealPage(self.window, self.evening))
        else:
            super().shown(now)

    def help(self) -> str:
        return table_help(self.game)

    def press(self, key: Key) -> None:
        self._keypad.press(key)

    def muddle(self, key: Key) -> str:
        """A guess may be in any script, but the cards' keys are A to Z."""
        return "" if self._keypad.guessing else super().muddle(key)

    def counts_once(self, key: Key) -> bool:
        if key.char.isalpha():
            return not self._keypad.guessing and key.letter != PREFIX
        return key.name not in ("left", "right") and super().counts_once(key)

    def refresh(self) -> None:
        before, view, window = self._last_seen, self.game, self.window
        self._last_seen = view
        if len(view.past) > len(before.past):
            window.sound("word" if view.past[-1].guessed else "refusal")
        if view.news != before.news:
            self._keypad.complaint = ""
        if not view.wipes:
            self._keypad.guess = ""
        if view.question and window.pages[-1] is self:
            window.open(SecretPrompt(self))

    @property
    def wake_at(self) -> float:
        """Also whenever a clock's face, the confetti or a tapped card is due to change."""
        view = self.game

        def next_beat(age: float, step: float = 1.0) -> float:
            return step - (age + 1e-6) % step

        beats = [next_beat(-wipe.sand) for wipe in view.wipes]
        if view.begun:
            beats.append(next_beat(view.elapsed))
        for ended in view.past[-2:]:
            if ended.age < MOMENT:
                falling = ended.guessed and self.window.motion
                beats.append(next_beat(ended.age, FRAME if falling else MOMENT))
        pulse = BEAT if self.window.motion else PULSE
        ages = (age for wipe in view.wipes for _, age in wipe.tapped)
        beats += [next_beat(age, pulse) for age in ages if age < PULSE]
        beat = inf if view.held or view.paused else min(beats, default=inf)
        return min(super().wake_at, view.as_of + beat + HAIR)

    def actions(self) -> list[Action]:
        view = self.game
        actions = table_actions(self._keypad)
        if view.past and not view.rules.typed:
            note = partial(ask_for_note, self)
            actions.append(Action("note_word", "" if view.wipes else "note the word", note))
        return [
            *actions,
            Action("pause", "pause", self.pause),
            Action("quit", "quit"),
            phones_action(self.window),
        ]

    def draw(self, canvas: Canvas) -> None:
        view = self.game
        left = [(f"{counted(len(view.cards), 'card')} left", "bold")]
        # The latest first, as the line may be cut short.
        used = [("used: ", "muted"), (", ".join(view.used[::-1]), "")] if view.used else []
        body = header(canvas, "WORD WIPE", used, left)
        _, top, lanes = next(size for size in _SIZES if body.height >= size[0])
        room = body.height - top - _NEWS_ROWS
        if not fits(view, body.width, room - lanes):
            lanes = _SIZES[-1][2]
        # The smallest clock starts half a row down, so it needs no gap under the header.
        gap = 1 if top > 3 else 0
        draw_clock_and_hands(body.area(1, gap, body.width - 2, top - gap), view, self.window.blocks)
        draw_spread(
            body.area(0, top, height=room - lanes), view, self.resources.keys, self.window.blocks
        )
        width = body.width // view.lanes
        for lane in range(view.lanes):
            area = body.area(lane * width, top + room - lanes, width, lanes)
            if wipe := view.wipe_in(lane):
                draw_wipe(area, self.window, self._keypad, wipe)
            else:
                draw_free_lane(area, self.window, view, lane)
        news = [line for text in self._news() if text for line in wrap(text, body.width - 2)]
        body.centre_lines(top + room, news[:_NEWS_ROWS])

    def _news(self) -> list[Line]:
        """Most urgent first."""
        view, keypad, prompt = self.game, self._keypad, self.view.prompt
        choice, teammate = view.choice, view.teammate
        lines: list[Line] = []
        if prompt.kind == "held":
            lines.append([(f"{prompt.headline}. Press Enter to play on.", "accent bold")])
        elif prompt.kind == "last-call":
            lines.append([(f"{prompt.headline} {prompt.detail}", "bad bold")])
        if keypad.prefix:
            lines.append([(f"{keypad.prefix}_", "accent bold"), (" and the next letter", "")])
        if near := view.near_miss:
            ask = f": will {near.near} do? {keypad.keys['accept']} accepts it."
            lines.append([named(view.players[near.giver]), (ask, "good bold")])
        if choice and view.free_lane is None:
            cards = " + ".join(choice.cards) or "waiting for a timer"
            lines.append([named(view.players[choice.giver]), (f" is next: {cards}", "")])
        if refusal := keypad.complaint or prompt.last_try:
            lines.append([(refusal, _INKS["refusal"])])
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
