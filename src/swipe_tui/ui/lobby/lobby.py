"""The lobby that both games share: each player types a name and presses a key."""

from dataclasses import replace
from functools import partial

from swipe_tui.play.commands import ChangeSeat, Command, FreeSeat, Join, Start, TryBuzzers
from swipe_tui.play.evening import Evening
from swipe_tui.play.people import People
from swipe_tui.play.view import G, N
from swipe_tui.seats.keys import Key, key_label, key_problem
from swipe_tui.seats.player import (
    COLOURS,
    LONGEST_NAME,
    MOST_PLAYERS,
    Handicap,
    Player,
    name_problem,
    people,
)
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import Dialog, menu_actions
from swipe_tui.ui.kit.evening_page import EveningPage
from swipe_tui.ui.kit.menu import Field, Item, Menu, choice
from swipe_tui.ui.kit.prose import colour, heading, named, wrap
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.phones.flow import phones_action

_HELP = """
# The lobby
Join | Type a name and press Enter, then press the key that will be yours.
Start | Enter, with no name typed.
↓ | The seats. Enter on one changes it; ← and → set a bot's level.
Tab | The game's options; ← and → change them.
{keys}"""

# Enough for every seat, so that nothing moves as they fill.
_ROWS = MOST_PLAYERS + 3


class Lobby(EveningPage[G, N]):
    """A game's lobby fills in `options` and `new_bot`."""

    key_map = "lobby"
    takes_any_letter = True
    logo = "SWIPE"
    has_juniors = True

    def __init__(self, window: Window, evening: Evening[G, N], title: str) -> None:
        super().__init__(window, evening)
        self.title = title
        self._people = People(self.resources)
        self._known = self._people.known()
        self._name = Field(LONGEST_NAME)
        self._seats: Menu = Menu(self._seat_items, pointed=lambda: self._point(self._seats))
        self._options: Menu = Menu(self._option_items, pointed=lambda: self._point(self._options))
        self._focus: Menu | None = None
        """None is the name."""
        self.choosing: Player | None = None
        """Who is about to press their key."""
        self._just_joined = False
        self._complaint = ""

    @property
    def players(self) -> list[Player]:
        return self.view.players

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

    @property
    def newcomers(self) -> list[Player]:
        known = {player.id for player in self._known}
        return [player for player in self.players if not (player.bot or player.id in known)]

    def new_bot(self) -> Player:
        raise NotImplementedError

    def ask(self, command: Command) -> bool:
        """Send a command, and say under the seats why it is refused, if it is."""
        refusal = self.send(command)
        self._complaint = refusal.message if refusal else ""
        return not refusal

    def start(self) -> None:
        self.ask(Start())

    def change(self, was: Player, player: Player) -> None:
        self.ask(ChangeSeat(was.id, player))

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
        actions.append(phones_action(self.window, "phones"))
        actions.append(Action("add_bot", "bot", self._add_bot))
        if people(self.players) and self.has_juniors:
            actions.append(Action("junior", "junior", self._toggle_junior))
        if len(people(self.players)) > 1 and self.needs_keys:
            actions.append(self.action("test_keys", "test keys", TryBuzzers()))
        return [*actions, *super().actions()]

    def press(self, key: Key) -> None:
        self._complaint = ""
        if self.choosing:
            self._choose_key(self.choosing, key)
        elif key.name == "tab":
            self._focus = None if self._focus is self._options else self._options
        elif self._focus and key.name in (*Field.CURSOR_KEYS, "+"):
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
            self._join(self._name.tidy)
        elif key.name == "enter":
            self.start()

    def paste(self, text: str) -> None:
        if not self.choosing:
            self._focus = None
            self._name.paste(text)

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, self.title, [("who is playing?", "muted")])
        stride = 2 if body.height >= 36 else 1
        rows = _ROWS * stride + stride + 3
        logo = next(each for each in (8, 6, 4, 0) if not each or rows + each <= body.height)
        body = body.middle(min(body.width, 116), logo + max(rows, 18))
        if logo:
            centre_tiles(body.area(0, 0, height=logo - 1), self.logo, blocks=self.window.blocks)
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
        body.centre_lines(height, note)

    def _point(self, menu: Menu) -> None:
        self._focus = None if self.choosing else menu

    def _prompt(self, width: int) -> list[Line]:
        if player := self.choosing:
            other = f"or Enter for {key_label(player.key)}"
            return [[named(player), (", press your key", "bold")], [(f"▸ {other}", "accent")]]
        if len(self.players) >= MOST_PLAYERS:
            return [[("Every seat is taken", "bold")], [("▸ Enter starts the game", "accent")]]
        enough = self.view.prompt.allows(Start)
        ask = "Another name, or Enter to start" if enough else "Type a name, then Enter"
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
                    _badges(player, self.view.seats[seat].phone) or (own[0].value if own else ""),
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
        return [Item("Start the game", self.start, ink="good bold"), *self.options()]

    def _join(self, name: str) -> None:
        player, needs_key = self._people.named(name), self.needs_keys
        if self.ask(Join(player)):
            self._name.text = ""
            if needs_key:
                self.choosing, self._just_joined = self._seated(player), True

    def _rejoin(self, player: Player) -> None:
        if self.ask(Join(player)):
            self._seats.place += 1

    def _seated(self, player: Player) -> Player:
        """As they now sit. Someone who joins by phone may have moved the bots along."""
        return next(each for each in self.players if each.id == player.id)

    def _choose_key(self, player: Player, key: Key) -> None:
        others = [other for other in self.players if other.id != player.id]
        name = player.key if key.name == "enter" else key.name.lower()
        layout, reserved = self.resources.settings.layout, self.evening.reserved_keys
        if key.name == "escape":
            self.choosing = None
            if self._just_joined:
                self.send(FreeSeat(player.id))
        elif problem := key_problem(name, others, layout, reserved):
            self._complaint = problem
        else:
            self.choosing = None
            self.change(player, replace(player, key=name))

    def _add_bot(self) -> None:
        self.ask(Join(self.new_bot()))

    def _toggle_junior(self) -> None:
        """For the seat that is chosen, or else whoever joined last."""
        seats = people(self.players)
        chosen = self._focus is self._seats and self._seats.place in seats
        player = self.players[self._seats.place if chosen else seats[-1]]
        handicap = replace(player.handicap, junior=not player.handicap.junior)
        self.change(player, replace(player, handicap=handicap))

    def _open_seat(self, seat: int) -> None:
        # A seat's colour is its own, and unlike its place and a bot's id it is changed only here.
        hue = self.players[seat].colour

        def leave(player: Player) -> None:
            self.window.back()
            self.send(FreeSeat(player.id))

        def new_key(player: Player) -> None:
            self.window.back()
            self.choosing, self._just_joined, self._focus = player, False, None

        def paint(player: Player, new_hue: int) -> None:
            nonlocal hue
            hue = new_hue
            self.change(player, replace(player, colour=hue))

        def items() -> list[Item]:
            hues = [each.colour for each in self.players]
            if hue not in hues:
                return [Item("They have left", self.window.back)]
            player = self.players[seat := hues.index(hue)]
            free = [each for each in range(COLOURS) if each == hue or each not in hues]
            colours = choice(
                "Colour ▪▪▪", hue, free, partial(paint, player), show=lambda n: str(n + 1)
            )
            key = Item("Key", partial(new_key, player), key_label(player.key))
            return [
                Item("Done", self.window.back),
                *self.seat_options(seat),
                *([] if player.bot else [key]),
                colours._replace(ink=colour(player)),
                Item("Leave the table", partial(leave, player), ink="bad"),
            ]

        self.window.open(Dialog(self.window, f"{self.players[seat].name}'s seat", [], items))


def _badges(player: Player, phone: bool) -> str:
    handicap = player.handicap
    badges = [
        "phone" if phone else "",
        f"team {player.team}" if player.team else "",
        "junior" if handicap.junior else "",
        "handicap" if replace(handicap, junior=False) != Handicap() else "",
    ]
    return ", ".join(filter(None, badges))
