"""The table: the page on which SWIPE is played."""

from collections.abc import Callable
from math import ceil, floor, inf

from swipe_tui.play.news import News
from swipe_tui.play.swipe.aim import aim
from swipe_tui.play.swipe.night import Night
from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.swipe.buzzer import Entry
from swipe_tui.swipe.challenges import just_refused, overrule
from swipe_tui.swipe.events import Overruled
from swipe_tui.swipe.moves import Overrule, Undo
from swipe_tui.swipe.table import FLIPS_A_TURN, JUNIOR_SHIELD
from swipe_tui.text import counted
from swipe_tui.ui.board.board import Board, draw_bag
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.pause import GamePage
from swipe_tui.ui.kit.prose import colour, named
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.floor import aim_line, draw_floor, made_words
from swipe_tui.ui.swipe.help import TABLE_HELP, solitaire_help
from swipe_tui.ui.swipe.news import draw_hand_over, news_lines, recap_lines

_FLASH = 0.5
_COUNTDOWN_STEP = 0.25
_TALL = 34


class TablePage(GamePage):
    key_map = "table"

    def __init__(self, stage: Stage, session: Session, night: Night) -> None:
        super().__init__(stage, lambda: session.table.over, session.recorder.abandon)
        self.session, self.night = session, night
        self._board = Board(stage.blocks, keys=session.racing)
        self._number = night.played + 1
        self._shuffles = 0

    def shown(self, now: float) -> None:
        self.session.clock.resume(now)
        self._after()

    def hidden(self, now: float) -> None:
        self.session.clock.pause(now)
        self.session.now = self.session.clock.read(now)

    def closed(self) -> None:
        self.session.recorder.close()
        self.night.note(self.session.recorder.journal.id, self.session.recorder.game)

    def help(self) -> str:
        rules = self.session.setup.rules
        return solitaire_help(rules) + TABLE_HELP if rules.pool_cap else TABLE_HELP

    def press(self, key: Key) -> None:
        free = not self.session.buzzer.floor
        self.session.press(key)
        if free and self.session.buzzer.floor:
            self.stage.sound("buzz")
        self._after()

    def tick(self, now: float) -> None:
        self.session.tick(now)
        self._after()

    @property
    def wake_at(self) -> float:
        session = self.session
        buzzer, now = session.buzzer, session.now
        waits = [session.last_call, session.turn_ends, *buzzer.out_until.values()]
        waits += [made + JUNIOR_SHIELD for made in self._shielded().values()]
        if typist := buzzer.typist:
            waits += [typist.deadline, typist.at + buzzer.timing.spoken_count * buzzer.spoken]
        counting = any(now < end < inf for end in waits)
        redraw = (floor(now / _COUNTDOWN_STEP) + 1) * _COUNTDOWN_STEP if counting else inf
        if now < self._flash_ends:
            redraw = min(redraw, self._flash_ends)
        # A hair later, so that rounding cannot leave the clock just short of what is due.
        return min(session.wake_at, session.clock.stamp(redraw)) + 1e-6

    def actions(self) -> list[Action]:
        session, table = self.session, self.session.table
        pause = Action("pause", "pause", self.pause)
        leave = Action("quit", "quit")
        if session.handing_over:
            return [Action("enter", "start the turn"), pause, leave]
        if session.racing and session.buzzer.floor:
            return [Action("enter", "shout"), Action("tab", "another source"), pause, leave]
        bots_turn = table.setup.rules.turns and session.free_seat is None
        may_flip = table.face_down and table.flips_this_turn < FLIPS_A_TURN and not bots_turn
        actions = [Action("flip", "flip")] if may_flip else []
        if table.setup.rules.turns:
            if not bots_turn:
                actions.append(Action("enter", "shout" if session.draft else "pass"))
        else:
            label = "end now" if session.last_call < inf else "end the game"
            label = "" if table.face_down else label
            actions.append(Action("end", label, self._then(session.call_the_end)))
        if session.offers_hints and not bots_turn:
            actions.append(Action("hint", "hint", self._then(session.ask_for_hint)))
        looking = Action("look_up", "look up", self._look_up)
        return [
            *actions,
            *self.ruling_actions(),
            pause,
            looking if table.words or table.bars else looking._replace(label=""),
            leave,
            Action("shuffle", "shuffle", self._shuffle),
        ]

    def ruling_actions(self) -> list[Action]:
        """Those that outlast the ending. One that does not apply is not shown, but says why not."""
        session, table = self.session, self.session.table
        overrulable = isinstance(overrule(table, session.now), Overruled)
        undoable = table.setup.rules.undo and bool(table.flipped)
        actions = [
            Action(
                "overrule", "overrule" * overrulable, self._then(lambda: session.play(Overrule()))
            ),
            Action("undo", "undo" * undoable, self._then(lambda: session.play(Undo()))),
        ]
        if table.setup.terms.day:
            # Everyone plays the daily bag by the same dictionary, so it cannot be overruled.
            return actions[1:]
        if (table.words or just_refused(table)) and not table.setup.rules.pool_cap:
            actions.insert(1, Action("challenge", "challenge", self._challenge))
        if session.recorder.lesson:
            actions.insert(0, Action("remember", "remember this", self._remember))
        return actions

    def draw(self, canvas: Canvas) -> None:
        session, table = self.session, self.session.table
        body = self._draw_header(canvas)
        if session.handing_over:
            draw_hand_over(body, session, self.stage.blocks)
            return
        draw_bag(body, table)
        tall = canvas.height >= _TALL
        floor_height = 5 if tall else 3
        news = recap_lines(session, body.width - 2)
        news_height = max(3 if tall else 2, min(len(news), body.height // 5))
        board = body.area(1, 1, body.width - 2, body.height - 1 - floor_height - news_height)
        sides = {table.setup.side_of[entry.seat] for entry in session.buzzer.floor}
        shuffle = self._shuffles + self.resources.settings.shuffle_pool * 1000 * table.flipped
        self._board.draw(board, table, floor=sides, tags=self._tags(), shuffle=shuffle)
        if session.now < self._flash_ends:
            self._board.light(board, table, made_words(session.recorder.latest), (), "tile")
        if entry := self._open_entry():
            aimed = aim(table, entry, session.now)
            face = colour(table.setup.players[entry.seat])
            self._board.light(board, table, aimed.source, aimed.places, face)
            news = [aim_line(session, entry, aimed)]
        elif session.racing and len(session.buzzer.floor) > 1:
            news = [[("Type in turn, each word then Enter. The same word twice is void.", "bold")]]
        draw_floor(body.area(0, 1 + board.height, height=floor_height), session, self.stage.blocks)
        under = body.area(1, body.height - news_height, body.width - 2)
        for y, line in enumerate(news or news_lines(session.recorder, under.width)):
            under.centre(y, line)

    def _draw_header(self, canvas: Canvas) -> Canvas:
        session, table = self.session, self.session.table
        setup, night = table.setup, self.night
        title = setup.terms.title or f"game {self._number}"
        title += f" of {night.best_of}" if night.best_of else ""
        title += f" · par {setup.terms.par}" if setup.terms.par else ""
        right = [(f"{table.face_down} face down", "bold")]
        if setup.rules.pool_cap:
            right.insert(0, (f"{len(table.burnt)} burnt · ", "muted"))
        if session.turn_ends < inf:
            right.insert(0, (f"{ceil(session.turn_ends - session.now)} s left · ", "accent bold"))
        if setup.rules.turns or (table.face_down and len(setup.players) > 1):
            job = " to play" if setup.rules.turns else " to flip"
            right += [(" · ", "muted"), named(setup.players[table.turn]), (job, "")]
        return header(canvas, "SWIPE", [(title, "muted")], right)

    def _open_entry(self) -> Entry | None:
        """The word being typed, unless it is masked."""
        floor = self.session.buzzer.floor
        entry = self.session.draft or (
            floor[0] if len(floor) == 1 and self.session.racing else None
        )
        return entry if entry and entry.letters else None

    def _shielded(self) -> dict[int, float]:
        """When each junior last made a word that is still safe."""
        session = self.session
        if not any(player.handicap.junior for player in session.setup.players):
            return {}
        return {
            word.holder: word.at
            for word in session.table.words
            if session.setup.players[word.maker].handicap.junior
            and session.now < word.at + JUNIOR_SHIELD
        }

    def _tags(self) -> dict[int, Line]:
        session, side_of = self.session, self.session.setup.side_of
        tags: dict[int, Line] = {}
        for seat in set(session.table.hints):
            tags[side_of[seat]] = [(counted(session.table.hints.count(seat), "hint"), "muted")]
        if bonus := session.setup.rules.lengthening_bonus:
            tags[0] = [(f"+{bonus} each time a word grows  ", "accent"), *tags.get(0, ())]
        for seat, made in self._shielded().items():
            tags[side_of[seat]] = [(f"safe {ceil(made + JUNIOR_SHIELD - session.now)} s", "good")]
        for seat, until in session.buzzer.out_until.items():
            if until > session.now:
                tags[side_of[seat]] = [(f"out {ceil(until - session.now)} s", "bad bold")]
        return tags

    @property
    def _flash_ends(self) -> float:
        latest = self.session.recorder.latest
        made = latest and latest.after.words_made > latest.before.words_made
        return latest.event.at + _FLASH if latest and made and self.stage.motion else -inf

    def _then(self, job: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            self.session.pass_time(self.stage.now)
            job()
            self._after()

        return run

    def _after(self) -> None:
        if self.session.table.over and self.stage.pages[-1] is self:
            from swipe_tui.ui.practice.solitaire import SolitaireResults
            from swipe_tui.ui.swipe.results import ResultsPage

            alone = len(self.session.setup.players) == 1
            self.stage.open(SolitaireResults(self) if alone else ResultsPage(self))

    def _shuffle(self) -> None:
        self._shuffles += 1

    def _remember(self) -> None:
        recorder = self.session.recorder
        if lesson := recorder.lesson:
            recorder.lesson = None
            recorder.tell(News(f"Remembered: {lesson}"))
            self.resources.rule(*lesson)

    def _challenge(self) -> None:
        from swipe_tui.ui.swipe.challenge import ChallengePage

        self.stage.open(ChallengePage(self.stage, self.session))

    def _look_up(self) -> None:
        from swipe_tui.ui.swipe.lookup import LookupPage

        self.stage.open(LookupPage(self.stage, self.session.table))
