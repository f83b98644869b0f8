"""The table: the page on which SWIPE is played."""

from collections.abc import Callable
from functools import partial
from math import ceil, inf

from swipe_tui.play.door import Command
from swipe_tui.play.swipe.doubts import RETYPE
from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import ADAPTIVE
from swipe_tui.text import counted
from swipe_tui.ui.board.board import Board, draw_bag
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.pause import GamePage
from swipe_tui.ui.kit.prose import colour, named
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.phones.flow import phones_action
from swipe_tui.ui.swipe.band import draw_band
from swipe_tui.ui.swipe.cues import cues
from swipe_tui.ui.swipe.help import TABLE_HELP, solitaire_help
from swipe_tui.ui.swipe.keypad import Keypad
from swipe_tui.ui.swipe.news import draw_count_in, draw_hand_over, news_lines
from swipe_tui.ui.swipe.questions import draw_doubt, option_items
from swipe_tui.ui.swipe.rulings import RULINGS, ask, room_actions, send

_FLASH, _FLIGHT, _FRAME = 0.5, 0.6, 1 / 30
_TALL = 34


class TablePage(GamePage):
    """`finished` is called whenever it comes to the top with the game over."""

    key_map = "table"

    def __init__(self, stage: Stage, session: Session, finished: Callable[[], object]) -> None:
        self._send = partial(send, self, session)
        super().__init__(stage, lambda: self.view.phase == "over", partial(self._send, "abandon"))
        self.session, self.venue, self._finished = session, session, finished
        self.view, self._available = session.view(None), session.available(None)
        self._viewed = stage.now
        self._keypad = Keypad(self.resources.settings.layout)
        self._board = Board(stage.blocks, live=True)
        self._answers = Menu(self._answer_items)
        self._shuffles = 0

    def shown(self, now: float) -> None:
        self._send("resume")

    def hidden(self, now: float) -> None:
        self.session.handle(Command(None, "pause", now))

    def closed(self) -> None:
        self.session.close()

    def help(self) -> str:
        rules = self.view.rules
        return solitaire_help(rules) + TABLE_HELP if rules.pool_cap else TABLE_HELP

    def pause_items(self) -> list[Item]:
        from swipe_tui.ui.swipe.host import Host

        phones = Item("Let phones join", phones_action(self.stage).run, key="f")
        return [*Host(self, self.session).items(), phones]

    def pause_news(self) -> str:
        return "".join(news.text for news in self.session.view(None).news[:1])

    def press(self, key: Key) -> None:
        command, question = self._keypad.command(key, self.view), self.view.question
        if question and (question.kind == "slip" or not command or command.seat is None):
            if key.name == "backspace":
                self._send("answer", RETYPE)
            elif key.name in ("enter", "up", "down"):
                self._answers.press(key)
        elif command:
            self.session.handle(command)
            self.refresh()

    def tick(self, now: float) -> None:
        self._send("tick")

    def refresh(self) -> None:
        before, self.view, self._viewed = self.view, self.session.view(None), self.stage.now
        self._available = self.session.available(None)
        for cue in cues(before, self.view):
            self.stage.sound(*cue)
        if self.view.question != before.question:
            self._answers.place = 0
        if self.stage.pages[-1] is self and self.view.phase in ("paused", "over"):
            if self.view.question:
                ask(self.stage, self.session, self.view.question)
            elif self.view.phase == "over":
                self._finished()

    @property
    def wake_at(self) -> float:
        moving = self._viewed + _FRAME if self._age < max(_FLASH, _FLIGHT) else inf
        return min(self.session.wake_at, moving)

    def actions(self) -> list[Action]:
        view, available = self.view, self._available
        flip = Action("flip", "" if available["flip"] else "flip", why_not=available["flip"])
        first = [flip]
        if view.phase == "handing-over":
            first = [Action("enter", "start the turn")]
        elif view.question:
            first = [Action("↑↓", "move"), Action("enter", "choose")]
        elif view.floor and view.mode == "race":
            choices = view.aim.choices if view.aim else 0
            first = [Action("enter", "shout"), Action("tab", "another source" * (choices > 1))]
        elif view.mode == "turns" and not available["enter"]:
            first.append(Action("enter", "shout" if view.floor else "pass"))
        ending = "end the game" if view.last_chance is None else "end now"
        idle = view.phase == "playing" and not (view.floor and view.mode == "race")
        looking = "look up" * (idle and bool(view.table.words or any(s.barred for s in view.seats)))
        return [
            *first,
            Action("clear", "clear" * bool(view.aim and not view.question)),
            *room_actions(
                self, self.session, available, {"end": ending, "hint": "hint", **RULINGS}
            ),
            Action("pause", "pause", self.pause),
            *[Action("look_up", looking, self._look_up)] * idle,
            Action("quit", "quit"),
            phones_action(self.stage),
            *[Action("shuffle", "shuffle", self._shuffle)] * idle,
        ]

    def draw(self, canvas: Canvas) -> None:
        view, blocks, keys = self.view, self.stage.blocks, self.resources.keys
        body = self._draw_header(canvas)
        if view.phase in ("handing-over", "counting-in"):
            (draw_count_in if view.phase == "counting-in" else draw_hand_over)(body, view, blocks)
            return
        draw_bag(body, view.table)
        band, news = (5, 3) if canvas.height >= _TALL else (3, 2)
        board = body.area(1, 1, body.width - 2, body.height - 1 - band - news)
        self._draw_board(board)
        lines = news_lines(view, keys, body.width - 2)
        # A long recap takes rows from the band, so that the tiles stay where they are.
        spill = band - 1 if view.recap is not None and not view.floor and len(lines) > news else 0
        draw_band(body.area(0, 1 + board.height, height=band - spill), view, keys, blocks)
        under = body.area(1, body.height - news - spill, body.width - 2)
        for y, line in enumerate(lines):
            under.centre(y, line)
        if view.question:
            draw_doubt(board, view, view.question, self._answers, blocks)

    def _draw_board(self, canvas: Canvas) -> None:
        view, board, moment = self.view, self._board, self.view.moment
        flying = moment if moment and moment.kind == "swiped" and self._age < _FLIGHT else None
        board.keys = view.mode in ("race", "open")
        board.draw(
            canvas,
            view.table,
            floor={view.seats[claim.seat].side for claim in view.floor if view.mode == "race"},
            tags=self._tags(),
            shuffle=self._shuffles
            + self.resources.settings.shuffle_pool * 1000 * (view.table.bag - view.table.face_down),
            away=flying.word if flying else -1,
        )
        if flying:
            face = colour(view.seats[flying.seat].player)
            board.fly(canvas, flying.word, flying.taken[0], self._age / _FLIGHT, face)
        elif moment and moment.kind != "swiped" and self._age < _FLASH:
            board.light(canvas, [moment.word], (), "tile")
        if view.aim:
            face = colour(view.seats[view.floor[0].seat].player)
            board.light(canvas, view.aim.words, view.aim.places, face)

    def _draw_header(self, canvas: Canvas) -> Canvas:
        view, table = self.view, self.view.table
        title = view.title + (f" · par {view.par}" if view.par else "")
        right = [(f"{table.face_down} face down", "bold")]
        if table.pool_cap:
            right.insert(0, (f"{table.burnt} burnt · ", "muted"))
        if view.turn_clock is not None:
            right.insert(0, (f"{ceil(view.turn_clock)} s left · ", "accent bold"))
        if view.mode == "turns" or (table.face_down and len(view.seats) > 1):
            job = " to play" if view.mode == "turns" else " to flip"
            right += [(" · ", "muted"), named(view.seats[view.turn].player), (job, "")]
        return header(canvas, "SWIPE", [(title, "muted")], right)

    def _tags(self) -> dict[int, Line]:
        """For each side, the one that matters most."""
        view, tags = self.view, dict[int, Line]()
        for seat in view.seats:
            if seat.hints:
                tags[seat.side] = [(counted(seat.hints, "hint"), "muted")]
            elif seat.player.bot == ADAPTIVE:
                tags[seat.side] = [(f"level {view.strength:.1f}", "muted")]
            if seat.phone or seat.phone_gone:
                tags[seat.side] = [("phone", "good") if seat.phone else ("phone gone", "bad")]
        if bonus := view.rules.lengthening_bonus:
            tags[0] = [(f"+{bonus} each time a word grows  ", "accent"), *tags.get(0, ())]
        tags |= {rack.side: [("has left", "muted")] for rack in view.table.racks if rack.left}
        tags |= {s.side: [(f"safe {ceil(s.safe)} s", "good")] for s in view.seats if s.safe}
        if view.moment and view.moment.kind == "swiped":
            for side, swing in view.moment.swings:
                tags[side] = [(f" {swing:+} ", f"ink bold on {'good' if swing > 0 else 'bad'}")]
        return tags | {s.side: [(f"out {ceil(s.out)} s", "bad bold")] for s in view.seats if s.out}

    @property
    def _age(self) -> float:
        """Of the moment, as far as motion goes."""
        view = self.view
        return view.now - view.moment.at if view.moment and self.stage.motion else inf

    def _answer_items(self) -> list[Item]:
        question = self.view.question
        return option_items(self.view, question, partial(self._send, "answer")) if question else []

    def _shuffle(self) -> None:
        self._shuffles += 1

    def _look_up(self) -> None:
        from swipe_tui.ui.swipe.lookup import LookupPage

        self.stage.open(LookupPage(self.stage, self.view, self.session.recorder.dictionary))
