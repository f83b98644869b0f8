"""Turning the keys at Word Wipe's table into commands."""

from math import inf
from typing import NamedTuple

from swipe_tui.play.commands import Back, Command, Undo, Viewer
from swipe_tui.play.view import Prompt
from swipe_tui.play.wipe import commands
from swipe_tui.play.wipe.view import GameView
from swipe_tui.seats.keymap import actions_on
from swipe_tui.seats.keys import Debounce, Key, Keyboard
from swipe_tui.text import in_capitals, is_letters
from swipe_tui.ui.kit.evening_page import EveningPage
from swipe_tui.wipe.secrets import JOINERS, LONGEST_SECRET
from swipe_tui.wipe.setup import HINT_CARDS, PREFIX, Rules

# When a wipe ends mid-guess, letters are dropped until a gap this long, or they would pick cards.
_SPILL = 1.5
_STEPS = {"left": -1, "right": 1}
NO_WIPE = "No wipe is running"
WHOSE = "Press your own key first"


class LaneKeys(NamedTuple):
    """Names in the key map. `guessed` is for two lanes, and `hints` follow `HINT_CARDS`."""

    guessed: str
    give_up: str
    hints: tuple[str, ...]


LANE_KEYS = (
    LaneKeys("guessed_left", "give_up", HINT_CARDS),
    LaneKeys("guessed_right", "give_up_right", tuple(f"{hint}_right" for hint in HINT_CARDS)),
)


class Keypad:
    """It holds only what is half typed. A lane's keys act for whoever is giving in that lane."""

    def __init__(self, page: EveningPage[GameView, Rules]) -> None:
        self._page, self.keys = page, page.resources.keys
        self.prefix = ""
        """The start of a card's label, when there are more cards than letters."""
        self.guess = ""
        self.complaint = ""
        """Why the last key made no command. The prompt says why a command was refused."""
        self._pointer = ""
        self._debounce = Debounce()
        self._typed_at = -inf

    @property
    def view(self) -> GameView:
        return self._page.game

    def prompt_of(self, seat: int | None) -> Prompt:
        return self._page.evening.view(Viewer(seat)).prompt

    @property
    def pointer(self) -> str:
        """The card that the arrows act on. The teammate taps its own."""
        cards = self._pointable
        return self._pointer if self._pointer in cards else next(iter(cards), "")

    @property
    def _pointable(self) -> list[str]:
        return [card for wipe in self.view.people_wipes for card in wipe.clue]

    @property
    def chooser(self) -> int | None:
        """A lone person needs no seat key."""
        view = self.view
        return view.choice.giver if view.choice else 0 if view.teammate else None

    @property
    def can_peek(self) -> bool:
        return commands.Peek in self.prompt_of(self.chooser).permissions

    @property
    def guessing(self) -> bool:
        """Whether letters spell a guess. They pick cards while a choice has a lane to go to."""
        view = self.view
        if not view.rules.typed or (view.choice and view.free_lane is not None):
            return False
        return bool(view.wipes) and not (view.teammate and view.people_wipes)

    def press(self, key: Key) -> None:
        key = key._replace(name=self.keys.key(key.name))
        # One key may have several jobs, of which the moment picks one.
        jobs = {name for name in actions_on("wipe") if self.keys.key(name) == key.name}
        repeat = self._debounce.is_repeat(key)
        if self.view.held:
            self._send(None, commands.Begin())
            if key.name in ("enter", "space"):
                return
        if not repeat:
            # Any key ends a peek. This also brings the view up to the key's own moment.
            self._send(None, commands.Hide())
        prefix, self.prefix = self.prefix, ""
        seat = Keyboard(self.view.players, self._page.resources.settings.layout).seat(key)
        if not self._page.is_current or self._type_guess(key, seat is not None):
            return
        if repeat and key.letter != PREFIX and key.name not in (*_STEPS, "backspace"):
            return
        if seat is not None:
            self._seat_key(seat)
        elif key.letter:
            self._letter(prefix + key.letter)
        elif not (self._lane_key(jobs) or self._choice_key(key.name, jobs)):
            self._table_key(key.name, jobs)

    def _send(self, seat: int | None, command: Command) -> None:
        self.complaint = ""
        self._page.send(command, Viewer(seat))

    def _type_guess(self, key: Key, is_seat: bool) -> bool:
        """Returns whether the key was part of a guess."""
        view = self.view
        just_too_late = any(
            view.players[wipe.giver].bot and wipe.timed_out and wipe.age < _SPILL
            for wipe in view.past[-1:]
        )
        typing = key.at < self._typed_at + _SPILL or just_too_late
        spilling = typing and not (self.guessing or view.choice)
        if not (self.guessing or spilling):
            return False
        letter = bool(key.char) and is_letters(self.guess[:1] + key.char)
        inside = bool(self.guess) and (letter or key.name in JOINERS)
        if inside or (letter and not is_seat):
            self._typed_at = key.at
            if not spilling:
                self.guess = in_capitals(self.guess + key.char)[:LONGEST_SECRET]
        elif key.name == "backspace" and self.guess:
            self.guess = self.guess[:-1]
        elif key.name == "enter" and (self.guess or spilling):
            word, self.guess, self._typed_at = self.guess, "", -inf
            if word:
                self._send(None, commands.Guess(word))
        else:
            return False
        return True

    def _seat_key(self, seat: int) -> None:
        """A giver's own key taps their Hand Card."""
        if wipe := next((wipe for wipe in self.view.wipes if wipe.giver == seat), None):
            self._touch(commands.Tap, wipe.hand_card)
        else:
            self._send(seat, commands.Choose())

    def _touch(self, kind: type[commands.Tap | commands.ToFront], card: str) -> None:
        if wipe := self.view.wipe_with(card):
            self._pointer = card
            self._send(wipe.giver, kind(card))

    def _letter(self, letters: str) -> None:
        view = self.view
        cards = {view.label_of(card): card for card in view.cards}
        card = cards.get(letters)
        if card is None and any(each.startswith(letters) for each in cards):
            self.prefix = letters
        elif card is None:
            self.complaint = f"No card has the letter {letters}"
        elif view.wipe_with(card):
            self._touch(commands.Tap, card)
        elif view.choice or (view.teammate and not view.wipes):
            self._send(self.chooser, commands.Pick(card))
        elif view.free_lane is None:
            self.complaint = f"{card} is not in a wipe, and cards cannot be added"
        else:
            self.complaint = f"{WHOSE}, then the cards' letters"

    def _lane_key(self, jobs: set[str]) -> bool:
        view = self.view
        for lane, names in enumerate(LANE_KEYS[: view.lanes]):
            hints = zip(names.hints, HINT_CARDS, strict=True)
            meanings: dict[str, Command] = {name: commands.Hint(hint) for name, hint in hints}
            meanings[names.give_up] = commands.GiveUp()
            if view.lanes > 1 and not view.rules.typed:
                meanings[names.guessed] = commands.Accept()
            for command in (meanings[name] for name in jobs & meanings.keys()):
                if not (wipe := view.wipe_in(lane)):
                    self.complaint = NO_WIPE
                elif view.players[wipe.giver].bot:
                    wants_hint = isinstance(command, commands.Hint)
                    self._send(0, commands.Invite() if wants_hint else command)
                else:
                    self._send(wipe.giver, command)
                return True
        return False

    def _choice_key(self, name: str, jobs: set[str]) -> bool:
        view, choice, seat = self.view, self.view.choice, self.chooser
        if "swap" in jobs and seat is None:
            self.complaint = f"{WHOSE}, to say whose Hand Card to swap"
        elif "swap" in jobs:
            self._send(seat, commands.Swap())
        elif view.teammate and not view.wipes and name in (*_STEPS, "tab"):
            hand = view.hands[0]
            held = hand.index(choice.hand_card) if choice else 0
            self._send(seat, commands.Hold(hand[(held + _STEPS.get(name, 1)) % len(hand)]))
        elif not choice:
            return False
        elif "peek" in jobs and self.can_peek:
            self._send(seat, commands.Peek())
        elif name == "backspace":
            self._send(seat, Back())
        elif name == "enter" and (choice.cards or view.begun):
            self._send(seat, commands.Give())
        else:
            return False
        return True

    def _table_key(self, name: str, jobs: set[str]) -> None:
        view = self.view
        guessed = "guessed" in jobs and not view.rules.typed
        if "undo" in jobs:
            self._send(None, Undo())
        elif "invite" in jobs and view.teammate:
            self._send(None, commands.Invite())
        elif name in ("enter", "space") and not view.begun:
            self._send(None, commands.Begin())
        elif guessed and len(view.wipes) > 1:
            which = (
                "Which one? {guessed_left} if the left was guessed, {guessed_right} if the right"
            )
            self.complaint = which.format_map(self.keys)
        elif guessed and view.wipes:
            self._send(view.wipes[0].giver, commands.Accept())
        elif "accept" in jobs and view.near_miss:
            self._send(view.near_miss.giver, commands.Accept())
        elif name in _STEPS and (cards := self._pointable):
            self._pointer = cards[(cards.index(self.pointer) + _STEPS[name]) % len(cards)]
        elif jobs & {"tap", "to_front"}:
            self._touch(commands.Tap if "tap" in jobs else commands.ToFront, self.pointer)
