"""The lobby that both games share: each player types a name and presses a key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from swipe_tui.play.hall import Hall
from swipe_tui.seats.keys import Key, free_key, key_label, key_problem
from swipe_tui.seats.player import (
    COLOURS,
    LONGEST_NAME,
    MOST_PLAYERS,
    Handicap,
    Player,
    free_colour,
    name_problem,
    people,
)
from swipe_tui.storage.roster import person, remember, remembered
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import Dialog, menu_actions
from swipe_tui.ui.kit.menu import Field, Item, Menu, choice
from swipe_tui.ui.kit.prose import colour, heading, named, wrap
from swipe_tui.ui.kit.stage import Page, Stage
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.lobby.buzzer_test import BuzzerTest
from swipe_tui.ui.phones.flow import phones_action

_HELP = """
# The lobby
Join | Type a name and press Enter, then press the key that will be yours.
Start | Enter, with no name typed.
↓ | The seats. Enter on one changes it; ← and → set a bot's level.
Tab | The game's options; ← and → change them.
{keys}"""


class Lobby(Page):
    """A game's lobby fills in `options`, `problem`, `start` and `new_bot`."""

    key_map = "lobby"
    logo = "SWIPE"
    rows = MOST_PLAYERS + 3
    """Enough for every seat and every option, so that nothing moves as they change."""
    has_juniors = True
    remembers_bots = True
    reserved_keys: Sequence[str] = ()

    def __init__(self, stage: Stage, title: str, players: Sequence[Player] = ()) -> None:
        super().__init__(stage)
        self.title, self.players = title, list(players)
        self._known = remembered(self.resources.store)
        self._name = Field(LONGEST_NAME)
        self._seats: Menu = Menu(self._seat_items, pointed=lambda: self._point(self._seats))
        self._options: Menu = Menu(self._option_items, pointed=lambda: self._point(self._options))
        self._focus: Menu | None = None
        """None is the name."""
        self.choosing: Player | None = None
        """Who is about to press their key."""
        self._complaint = ""
        self.venue = Hall(self.players, self._join_by_phone)

    @property
    def needs_keys(self) -> bool:
        return True

    def options(self) -> list[Item]:
        raise NotImplementedError

    def seat_options(self, seat: int) -> list[Item]:
        """A bot's first one is also changed by the arrows on its seat."""
        return []

    def own_actions(self) -> list[Action]:
        return []

    def offer(self) -> str:
        """Something worth the room's notice, shown in place of the advice."""
        return ""

    def to_remember(self, player: Player) -> Player:
        return player

    @property
    def newcomers(self) -> list[Player]:
        known = {player.id for player in self._known}
        return [player for player in self.players if not (player.bot or player.id in known)]

    def new_bot(self) -> Player:
        raise NotImplementedError

    def problem(self) -> str | None:
        """Why the game cannot start."""
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def help(self) -> str:
        return "" if self._name.text or self.choosing else _HELP

    def actions(self) -> list[Action]:
        if self.choosing:
            return [
                Action("enter", f"take {key_label(self.choosing.key)}"),
                Action("escape", "cancel"),
            ]
        enter = Action("enter", "join" if self._name.text else "start")
        actions = menu_actions(self._focus) if self._focus else [enter]
        actions.append(Action("tab", "names" if self._focus is self._options else "options"))
        actions += self.own_actions()
        actions.append(phones_action(self.stage, "phones"))
        actions.append(Action("add_bot", "bot", self._add_bot))
        if people(self.players) and self.has_juniors:
            actions.append(Action("junior", "junior", self._toggle_junior))
        if len(people(self.players)) > 1 and self.needs_keys:
            actions.append(Action("test_keys", "test keys", self._test_keys))
        return [*actions, *super().actions()]

    def press(self, key: Key) -> None:
        self._complaint = ""
        if self.choosing:
            self._choose_key(self.choosing, key)
        elif key.name == "tab":
            self._focus = None if self._focus is self._options else self._options
        elif self._focus and key.name in Field.CURSOR_KEYS:
            self._focus.press(key)
        elif self._name.press(key) or (
            self._focus is self._seats and key.name == "up" and not self._seats.place
        ):
            self._focus = None
        elif self._focus:
            self._focus.press(key)
        elif key.name == "down":
            self._focus, self._seats.place = self._seats, 0
        elif key.name == "enter" and self._name.text.strip():
            self._join(" ".join(self._name.text.split()))
        elif key.name == "enter":
            self._start()

    def paste(self, text: str) -> None:
        if not self.choosing:
            self._focus = None
            self._name.paste(text)

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, self.title, [("who is playing?", "muted")])
        stride = 2 if body.height >= 36 else 1
        rows = self.rows * stride + stride + 3
        logo = next(each for each in (8, 6, 4, 0) if not each or rows + each <= body.height)
        body = body.middle(min(body.width, 116), logo + max(rows, 18))
        if logo:
            centre_tiles(body.area(0, 0, height=logo - 1), self.logo, blocks=self.stage.blocks)
        body = body.area(0, logo)
        half, height = body.width * 11 // 20, body.height - 2
        on_options = self._focus is self._options
        left = body.area(0, 0, half, height).box(
            "faint" if on_options else "accent", heading("Players")
        )
        right = body.area(half, 0, height=height).box(
            "accent" if on_options else "faint", heading("Game")
        )
        left.lines(self._prompt(left.width), stride - 1)
        self._seats.draw(left.area(0, 2 + stride), self._focus is self._seats, stride)
        self._options.draw(right.area(0, stride - 1), on_options, stride)
        about = self._focus.chosen.about if self._focus else self.advice()
        offer = "" if self._focus or self.choosing else self.offer()
        ink = "bad bold" if self._complaint else "accent bold" if offer else "muted"
        note = wrap(self._complaint or offer or about, body.width - 2, ink)
        for y, line in enumerate(note, height):
            body.centre(y, line)

    def _point(self, menu: Menu) -> None:
        self._focus = None if self.choosing else menu

    def _prompt(self, width: int) -> list[Line]:
        if player := self.choosing:
            other = f"or Enter for {key_label(player.key)}"
            return [[named(player), (", press your key", "bold")], [(f"▸ {other}", "accent")]]
        if len(self.players) >= MOST_PLAYERS:
            return [[("Every seat is taken", "bold")], [("▸ Enter starts the game", "accent")]]
        ask = "Type a name, then Enter" if self.problem() else "Another name, or Enter to start"
        typed = self._name.line(width - 2) if self._focus is None else [(self._name.text, "")]
        return [[(ask, "bold")], [("▸ " if self._focus is None else "  ", "accent"), *typed]]

    def advice(self) -> str:
        if self.choosing:
            return "Any digit or sign will do. Keys far apart keep elbows apart."
        return "↓ changes a seat. Tab changes the game."

    def _seat_items(self) -> list[Item]:
        items = []
        for seat, player in enumerate(self.players):
            key = f"[{key_label(player.key)}] " if player.key and self.needs_keys else ""
            own = self.seat_options(seat) if player.bot else []
            items.append(
                Item(
                    key + player.name,
                    partial(self._open_seat, seat),
                    _badges(player, self.has_phone(player)) or (own[0].value if own else ""),
                    own[0].adjust if own else None,
                    own[0].about if own else "Enter changes this seat, or frees it.",
                    ink=f"{colour(player)} bold",
                )
            )
        if len(self.players) < MOST_PLAYERS:
            items.append(Item("+ a bot", self._add_bot, about="A computer player.", ink="muted"))
            items += [
                Item(
                    f"+ {player.name}",
                    partial(self._rejoin, player),
                    about="Has played here before.",
                    ink="muted",
                )
                for player in self._known
                if not name_problem(player.name, self.players)
            ]
        return items

    def _option_items(self) -> list[Item]:
        return [Item("Start the game", self._start, ink="good bold"), *self.options()]

    def _is_full(self) -> bool:
        if full := len(self.players) >= MOST_PLAYERS:
            self._complaint = f"At most {MOST_PLAYERS} can play"
        return full

    def _fitted(self, player: Player) -> Player:
        """With a key and a colour that nobody has: their own, if those are free."""
        others = [*self.players, *filter(None, [self.choosing])]
        key = free_key(others, self.resources.settings.layout, player.key, self.reserved_keys)
        return replace(player, key=key, colour=free_colour(others, player.colour))

    def _join(self, name: str) -> None:
        self._complaint = name_problem(name, self.players) or ""
        if self._is_full() or self._complaint:
            return
        self._name.text = ""
        player = self._fitted(person(self.resources.store, name))
        if self.needs_keys:
            self.choosing = player
        else:
            self._sit(player)

    def _join_by_phone(self, player: Player) -> str:
        if len(self.players) + bool(self.choosing) >= MOST_PLAYERS:
            return f"At most {MOST_PLAYERS} can play"
        others = [*self.players, *filter(None, [self.choosing])]
        if not (problem := name_problem(player.name, others)):
            self._sit(self._fitted(player))
        return problem or ""

    def has_phone(self, player: Player) -> bool:
        guests = self.stage.phones.room.guests if self.stage.phones else []
        return any(guest.line and guest.player.id == player.id for guest in guests)

    def _rejoin(self, player: Player) -> None:
        self._sit(self._fitted(player))
        self._seats.place += 1

    def _sit(self, player: Player) -> None:
        """People sit before bots, so that a person flips first."""
        ids = [other.id for other in self.players]
        if player.id in ids:
            self.players[ids.index(player.id)] = player
        else:
            self.players.insert(max(people(self.players), default=-1) + 1, player)

    def _choose_key(self, player: Player, key: Key) -> None:
        others = [other for other in self.players if other.id != player.id]
        name = player.key if key.name == "enter" else key.name.lower()
        if key.name == "escape":
            self.choosing = None
        elif problem := key_problem(
            name, others, self.resources.settings.layout, self.reserved_keys
        ):
            self._complaint = problem
        else:
            self.choosing = None
            self._sit(replace(player, key=name))

    def _add_bot(self) -> None:
        if not self._is_full():
            self.players.append(self.new_bot())

    def _toggle_junior(self) -> None:
        """For the seat that is chosen, or else whoever joined last."""
        seats = people(self.players)
        chosen = self._focus is self._seats and self._seats.place in seats
        player = self.players[self._seats.place if chosen else seats[-1]]
        self._sit(
            replace(player, handicap=replace(player.handicap, junior=not player.handicap.junior))
        )

    def _test_keys(self) -> None:
        self.stage.open(BuzzerTest(self.stage, self.players))

    def _open_seat(self, seat: int) -> None:
        # By id, since someone who joins by phone may push the bots along.
        whose = self.players[seat].id

        def leave() -> None:
            self.players[:] = [each for each in self.players if each.id != whose]
            self.stage.back()

        def new_key() -> None:
            self.choosing, self._focus = self.players[seat], None
            self.stage.back()

        def items() -> list[Item]:
            seat = [each.id for each in self.players].index(whose)
            player = self.players[seat]
            taken = {other.colour for other in self.players if other is not player}
            hues = [hue for hue in range(COLOURS) if hue not in taken]
            paint = choice(
                "Colour",
                player.colour,
                hues,
                lambda hue: self._sit(replace(player, colour=hue)),
                show=lambda hue: str(hue + 1),
            )
            keyed = [] if player.bot else [Item("Key", new_key, key_label(player.key))]
            return [
                Item("Done", self.stage.back),
                *self.seat_options(seat),
                *keyed,
                paint._replace(label="Colour ▪▪▪", ink=colour(player)),
                Item("Leave the table", leave, ink="bad"),
            ]

        self.stage.open(Dialog(self.stage, f"{self.players[seat].name}'s seat", [], items))

    def _start(self) -> None:
        self._complaint = self.problem() or ""
        if not self._complaint:
            kept = (player for player in self.players if self.remembers_bots or not player.bot)
            remember(self.resources.store, map(self.to_remember, kept))
            self.start()


def _badges(player: Player, phone: bool) -> str:
    handicap = player.handicap
    badges = [
        "phone" if phone else "",
        f"team {player.team}" if player.team else "",
        "junior" if handicap.junior else "",
        "handicap" if replace(handicap, junior=False) != Handicap() else "",
    ]
    return ", ".join(filter(None, badges))
