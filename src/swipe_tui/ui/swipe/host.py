"""The host's controls, in the pause menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from swipe_tui.play.door import Command
from swipe_tui.play.seating import newcomer
from swipe_tui.play.swipe.session import Session
from swipe_tui.play.swipe.table_view import WordView
from swipe_tui.seats.keys import Key, key_label, key_problem
from swipe_tui.seats.player import LONGEST_NAME, Player, name_problem
from swipe_tui.swipe.moves import EndNow, Give, HostMove, Join, Leave, SetHandicap, SetTimer
from swipe_tui.swipe.setup import TIMERS
from swipe_tui.ui.kit.dialogs import Dialog, Prompt
from swipe_tui.ui.kit.menu import Field, Item, choice
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.kit.stage import Page, Stage
from swipe_tui.ui.swipe.seat import TIMER_CHOICES, handicap_options, seconds


class Host:
    """After a move, the pause menu comes back, so that play never starts by surprise."""

    def __init__(self, table: Page, session: Session) -> None:
        self._stage, self._table, self._session = table.stage, table, session

    def items(self) -> list[Item]:
        view = self._session.view(None)
        if view.phase == "over" or view.question:
            return []
        end = Item("End the game now, and score it", self._end, key="e")
        if view.table.pool_cap:
            return [end]
        give = Item("Give a word to whoever said it", self._give, key="g")
        leave = partial(self._pick, "Who is leaving?", lambda seat: self._move(Leave(seat)))
        handicap = partial(self._pick, "Whose handicap?", self._handicap, bots=False)
        return [
            *[give] * bool(view.table.words),
            Item("Someone joins", self._join, key="j"),
            Item("Someone leaves", leave, key="l"),
            Item("Change a handicap", handicap, key="c"),
            Item("Change the timers", self._timers, key="t"),
            end,
        ]

    def _send(self, move: HostMove) -> str:
        return self._session.handle(Command(None, "host", self._stage.now, move))

    def _move(self, move: HostMove) -> None:
        stage, refusal = self._stage, self._send(move)
        if refusal:
            stage.notify(refusal)
        else:
            stage.back_to(stage.pages[stage.pages.index(self._table) + (move != EndNow())])

    def _ask(self, title: str, text: str, items: list[Item]) -> None:
        self._stage.open(Dialog(self._stage, title, [text] * bool(text), lambda: items))

    def _pick(
        self, title: str, then: Callable[[int], object], bots: bool = True, but: int = -1
    ) -> None:
        items = [
            Item(player.name, partial(then, seat), key=player.key, ink=f"{colour(player)} bold")
            for seat, each in enumerate(self._session.view(None).seats)
            if not each.left and seat != but and (bots or not each.player.bot)
            for player in [each.player]
        ]
        self._ask(title, "", items)

    def _end(self) -> None:
        items = [
            Item("Play on", self._stage.back, key="n"),
            Item("End it", partial(self._move, EndNow()), key="y"),
        ]
        self._ask("End the game now?", "It is scored as it stands. Undo takes that back.", items)

    def _give(self) -> None:
        def whom(word: WordView) -> None:
            def give(seat: int) -> None:
                self._move(Give(seat, word.text))

            self._pick(f"Who said {word.text}?", give, but=word.holder)

        view, items = self._session.view(None), list[Item]()
        for word in {word.text: word for word in view.table.words}.values():
            holder = view.seats[word.holder].player
            items.insert(0, Item(word.text, partial(whom, word), holder.name, ink=colour(holder)))
        self._ask("Give which word?", "", items)

    def _join(self) -> None:
        stage, view = self._stage, self._session.view(None)
        here = [each.player for each in view.seats if not each.left]

        def submit(name: str) -> str | None:
            if problem := name_problem(name, here):
                return problem
            player = newcomer(stage.resources, name, self._session.players)
            if view.mode == "turns":
                self._move(Join(player))
            else:
                stage.swap(KeyChoice(stage, player, here, lambda keyed: self._move(Join(keyed))))
            return None

        text = ["Type their name. Someone who has left gets their own seat back."]
        stage.open(Prompt(stage, "Who is joining?", text, submit, Field(LONGEST_NAME)))

    def _handicap(self, seat: int) -> None:
        before, players = self._session.players[seat], list(self._session.players)

        def apply() -> None:
            if players[seat] != before:
                self._send(SetHandicap(seat, players[seat].handicap))

        items = partial(handicap_options, players, seat)
        self._stage.swap(Changes(self._stage, before.name, items, apply))

    def _timers(self) -> None:
        before = self._session.view(None).timers
        timers = dict(before)

        def items() -> list[Item]:
            return [
                choice(
                    TIMERS[name],
                    value,
                    TIMER_CHOICES[name],
                    partial(timers.__setitem__, name),
                    show=seconds,
                )
                for name, value in timers.items()
            ]

        def apply() -> None:
            for name, value in timers.items():
                if value != before[name]:
                    self._send(SetTimer(name, value))

        self._stage.open(Changes(self._stage, "Timers", items, apply))


class Changes(Dialog):
    """They are made together as it closes, so that each arrow key is not a move of its own."""

    def __init__(
        self, stage: Stage, title: str, items: Callable[[], list[Item]], apply: Callable[[], None]
    ) -> None:
        super().__init__(stage, title, [], lambda: [*items(), Item("Done", stage.back)])
        self._apply = apply

    def closed(self) -> None:
        self._apply()


class KeyChoice(Dialog):
    def __init__(
        self, stage: Stage, player: Player, others: list[Player], then: Callable[[Player], object]
    ) -> None:
        usual = [Item(f"Use {key_label(player.key)}", partial(then, player))]
        text = ["You will buzz with it. Choose a digit or a sign."]
        super().__init__(stage, f"{player.name}, press your key", text, lambda: usual)
        self._player, self._others, self._then = player, others, then

    def press(self, key: Key) -> None:
        name = self._player.key if key.name == "enter" else key.name.lower()
        if problem := key_problem(name, self._others, self.resources.settings.layout):
            self.text = [[(problem, "bad")]]
        else:
            self._then(replace(self._player, key=name))
