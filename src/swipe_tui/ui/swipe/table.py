"""The table: the page on which SWIPE is played."""

from dataclasses import replace
from functools import partial
from math import ceil, inf

from swipe_tui.languages import ENGLISH
from swipe_tui.play.commands import SCREEN, Answer
from swipe_tui.play.swipe.catch_up import MORE_TIME
from swipe_tui.play.swipe.commands import CallEnd, Flip, Hint, Host, Letter, Pass
from swipe_tui.play.swipe.doubts import RETYPE
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.play.swipe.view import GameView, NightView
from swipe_tui.practice.solitaire import next_mark
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import ADAPTIVE
from swipe_tui.swipe.moves import SetHandicap
from swipe_tui.text import counted
from swipe_tui.ui.board.board import Board, draw_bag
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.pause import GamePage
from swipe_tui.ui.kit.prose import colour, named
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.phones.flow import phones_action
from swipe_tui.ui.swipe.challenge import ask
from swipe_tui.ui.swipe.cues import cues
from swipe_tui.ui.swipe.help import TABLE_HELP, solitaire_help
from swipe_tui.ui.swipe.host import HostControls
from swipe_tui.ui.swipe.keypad import Keypad
from swipe_tui.ui.swipe.lookup import LookupPage
from swipe_tui.ui.swipe.news import draw_count_in, draw_hand_over, news_lines
from swipe_tui.ui.swipe.page import ruling_actions
from swipe_tui.ui.swipe.questions import draw_doubt, option_items
from swipe_tui.ui.swipe.status_banner import draw_status

_FLASH, _FLIGHT, _FRAME = 0.5, 0.6, 1 / 30
_TALL = 34


class TablePage(GamePage[GameView, NightView]):
    key_map = "table"

    def __init__(self, window: Window, evening: SwipeEvening) -> None:
        super().__init__(window, evening)
        self._dictionary = evening.dictionary
        self._sounded, self._viewed = self.view, window.now
        self._keypad = Keypad(self.resources.settings.layout)
        self._board = Board(window.blocks, live=True)
        self._answers = Menu(self._answer_items)
        self._shuffles = 0

    def help(self) -> str:
        rules = self.game.rules
        return solitaire_help(rules) + TABLE_HELP if rules.pool_cap else TABLE_HELP

    def pause_items(self) -> list[Item]:
        host = HostControls(self, partial(ask, self, self._dictionary))
        return [*host.items(), Item("Let phones join", phones_action(self.window).run, key="f")]

    def pause_news(self) -> str:
        return "".join(news.text for news in self.game.news[:1])

    def wants_letters(self) -> bool:
        return self.view.prompt.allows(Letter)

    def press(self, key: Key) -> None:
        commands, sender = self._keypad.read(key, self.game)
        question = self.game.question
        # A seat's own key answers "Whose word?". Any other key works the question's menu.
        if question and (question.kind == "slip" or sender == SCREEN):
            if key.name == "backspace" and question.kind == "slip":
                self.send(Answer(RETYPE))
            elif key.name in ("enter", "up", "down"):
                self._answers.press(key)
        else:
            for command in commands:
                self.send(command, sender)

    def refresh(self) -> None:
        before, self._viewed = self._sounded, self.window.now
        # A paused view has no tiles, so comparing with one would sound the last word again.
        if self.game.phase != "paused":
            self._sounded = self.view
            for cue in cues(before, self.view):
                self.window.sound(*cue)
        if before.prompt.id != self.view.prompt.id:
            self._answers.place = 0
        if self.window.pages[-1] is self:
            ask(self, self._dictionary)

    @property
    def wake_at(self) -> float:
        moving = self._viewed + _FRAME if self._age < max(_FLASH, _FLIGHT) else inf
        return min(super().wake_at, moving)

    def actions(self) -> list[Action]:
        game = self.game
        idle = game.phase == "playing" and not (game.floor and game.mode == "race")
        ending = "end the game" if game.last_chance is None else "end now"
        actions = [
            *self._key_hints(),
            Action("clear", "clear" if game.preview and not game.question else ""),
            self.action("end", ending, CallEnd()),
            self.action("hint", "hint", Hint()),
            *ruling_actions(self),
            *([] if game.ran_out is None else [self._more_time(game.ran_out)]),
            Action("pause", "pause", self.pause),
        ]
        if idle:
            anything = game.table.words or any(seat.barred for seat in game.seats)
            actions.append(Action("look_up", "look up" if anything else "", self._look_up))
        actions += [Action("quit", "quit"), phones_action(self.window)]
        return [*actions, Action("shuffle", "shuffle", self._shuffle)] if idle else actions

    def _more_time(self, seat: int) -> Action:
        handicap = self.game.seats[seat].player.handicap
        slower = replace(handicap, extra_time=min(handicap.extra_time + MORE_TIME, 30))
        return self.action("more_time", "more time", Host(SetHandicap(seat, slower)))

    def _key_hints(self) -> list[Action]:
        """For the footer. The keys themselves go to the keypad."""
        game, prompt = self.game, self.view.prompt
        if game.phase == "handing-over":
            return [Action("enter", "start the turn")]
        if game.question:
            return [Action("↑↓", "move"), Action("enter", "choose")]
        if game.floor and game.mode == "race":
            others = game.preview and game.preview.choices > 1
            return [Action("enter", "shout"), Action("tab", "another source" if others else "")]
        flip = self.action("flip", "flip", Flip())._replace(run=None)
        if game.mode == "turns" and prompt.shows(Pass):
            return [flip, Action("enter", "shout" if game.floor else "pass")]
        return [flip]

    def draw(self, canvas: Canvas) -> None:
        view, blocks, keys = self.game, self.window.blocks, self.resources.keys
        body = self._draw_header(canvas)
        if view.phase in ("handing-over", "counting-in"):
            (draw_count_in if view.phase == "counting-in" else draw_hand_over)(body, view, blocks)
            return
        draw_bag(body, view.table)
        status, news = (5, 3) if canvas.height >= _TALL else (3, 2)
        board = body.area(1, 1, body.width - 2, body.height - 1 - status - news)
        self._draw_board(board)
        lines = news_lines(view, self.view.prompt, keys, body.width - 2)
        # A long recap takes rows from the status banner, so that the tiles stay where they are.
        spill = status - 1 if view.recap is not None and not view.floor and len(lines) > news else 0
        status_area = body.area(0, 1 + board.height, height=status - spill)
        draw_status(status_area, view, self.view.prompt, keys, blocks)
        under = body.area(1, body.height - news - spill, body.width - 2)
        under.centre_lines(0, lines)
        if view.question:
            draw_doubt(board, view, view.question, self._answers, blocks)

    def _draw_board(self, canvas: Canvas) -> None:
        view, board, moment = self.game, self._board, self.game.moment
        flying = moment if moment and moment.kind == "swiped" and self._age < _FLIGHT else None
        # Each flip gives the pool a new order, if the settings ask for that.
        flips = view.table.bag - view.table.face_down if self.resources.settings.shuffle_pool else 0
        board.keys = view.mode in ("race", "open")
        board.draw(
            canvas,
            view.table,
            floor={view.seats[claim.seat].side for claim in view.floor if view.mode == "race"},
            tags=self._tags(),
            shuffle=self._shuffles + 1000 * flips,
            away=flying.word if flying else -1,
        )
        if flying:
            face = colour(view.seats[flying.seat].player)
            board.fly(canvas, flying.word, flying.taken[0], self._age / _FLIGHT, face)
        elif moment and moment.kind != "swiped" and self._age < _FLASH:
            board.light(canvas, [moment.word], (), "tile")
        if view.preview:
            face = colour(view.seats[view.floor[0].seat].player)
            board.light(canvas, view.preview.words, view.preview.places, face)

    def _draw_header(self, canvas: Canvas) -> Canvas:
        view, table = self.game, self.game.table
        mark = next_mark(view.par, table.racks[0].score)
        title = view.title + (f" · next: {mark}" if mark else " · Gold!" if view.par else "")
        if view.rules.language != ENGLISH:
            title += f" · {self.language().name}"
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
        view, tags = self.game, dict[int, Line]()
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
        view = self.game
        return view.now - view.moment.at if view.moment and self.window.motion else inf

    def _answer_items(self) -> list[Item]:
        question = self.game.question
        if question is None:
            return []
        return option_items(self.game, question, lambda choice: self.send(Answer(choice)))

    def _shuffle(self) -> None:
        self._shuffles += 1

    def _look_up(self) -> None:
        self.window.open(LookupPage(self.window, self.game, self._dictionary))
