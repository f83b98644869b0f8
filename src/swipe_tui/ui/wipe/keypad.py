"""Turning the keys at Word Wipe's table into commands."""

from math import inf
from typing import NamedTuple

from swipe_tui.play.door import Command
from swipe_tui.play.wipe.session import Session
from swipe_tui.play.wipe.view import View
from swipe_tui.seats.keymap import KeyMap, actions_on
from swipe_tui.seats.keys import Debounce, Key, Keyboard
from swipe_tui.wipe.secrets import JOINERS, LONGEST_SECRET
from swipe_tui.wipe.table import HINT_CARDS, PREFIX

# A guess that was overtaken by the end of its wipe is still being typed until a gap this long.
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

    def __init__(self, session: Session, keys: KeyMap, layout: str) -> None:
        self._session, self.keys, self._layout = session, keys, layout
        self.prefix = ""
        """The start of a card's label, when there are more cards than letters."""
        self.guess = ""
        self.refusal = ""
        """Why the last key did nothing."""
        self._pointer = ""
        self._debounce = Debounce()
        self._at = self._typed_at = -inf

    @property
    def view(self) -> View:
        return self._session.view(None)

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
        repeat, self._at = self._debounce.is_repeat(key), key.at
        if self.view.held:
            self._send(None, "begin")
            if key.name in ("enter", "space"):
                return
        if not repeat:
            # Any key ends a peek. This also brings the view up to the key's own moment.
            self._send(None, "hide")
        prefix, self.prefix = self.prefix, ""
        seat = Keyboard(self.view.players, self._layout).seat(key)
        if self.view.results or self._type_guess(key, seat is not None):
            return
        if repeat and key.letter != PREFIX and key.name not in (*_STEPS, "backspace"):
            return
        if seat is not None:
            self._seat_key(seat)
        elif key.letter:
            self._letter(prefix + key.letter)
        elif not (self._lane_key(jobs) or self._choice_key(key.name, jobs)):
            self._table_key(key.name, jobs)

    def _send(self, seat: int | None, action: str, value: str = "") -> None:
        self.refusal = self._session.handle(Command(seat, action, self._at, value))

    def _type_guess(self, key: Key, is_seat: bool) -> bool:
        """Returns whether the key was part of a guess."""
        view = self.view
        self.guess *= bool(view.wipes)
        just_too_late = any(
            view.players[wipe.giver].bot and wipe.timed_out and wipe.age < _SPILL
            for wipe in view.past[-1:]
        )
        typing = key.at < self._typed_at + _SPILL or just_too_late
        spilling = typing and not (self.guessing or view.choice)
        if not (self.guessing or spilling):
            return False
        inside = bool(self.guess) and bool(key.letter or key.name in JOINERS)
        if inside or (key.letter and not is_seat):
            self._typed_at = key.at
            if not spilling:
                self.guess = (self.guess + (key.letter or key.name))[:LONGEST_SECRET]
        elif key.name == "backspace" and self.guess:
            self.guess = self.guess[:-1]
        elif key.name == "enter" and (self.guess or spilling):
            word, self.guess, self._typed_at = self.guess, "", -inf
            if word:
                self._send(None, "guess", word)
        else:
            return False
        return True

    def _seat_key(self, seat: int) -> None:
        """A giver's own key taps their Hand Card."""
        if wipe := next((wipe for wipe in self.view.wipes if wipe.giver == seat), None):
            self._touch("tap", wipe.hand_card)
        else:
            self._send(seat, "choose")

    def _touch(self, action: str, card: str) -> None:
        if wipe := self.view.wipe_with(card):
            self._pointer = card
            self._send(wipe.giver, action, card)

    def _letter(self, letters: str) -> None:
        view = self.view
        cards = {view.label_of(card): card for card in view.cards}
        card = cards.get(letters)
        if card is None and any(each.startswith(letters) for each in cards):
            self.prefix = letters
        elif card is None:
            self.refusal = f"No card has the letter {letters}"
        elif view.wipe_with(card):
            self._touch("tap", card)
        elif view.choice or (view.teammate and not view.wipes):
            self._send(self.chooser, "pick", card)
        elif view.free_lane is None:
            self.refusal = f"{card} is not in a wipe, and cards cannot be added"
        else:
            self.refusal = f"{WHOSE}, then the cards' letters"

    def _lane_key(self, jobs: set[str]) -> bool:
        view = self.view
        for lane, names in enumerate(LANE_KEYS[: view.lanes]):
            actions: dict[str, tuple[str, str]] = {
                name: ("hint", hint) for name, hint in zip(names.hints, HINT_CARDS, strict=True)
            }
            actions[names.give_up] = "give_up", ""
            if view.lanes > 1 and not view.rules.typed:
                actions[names.guessed] = "guessed", ""
            for action, value in (actions[name] for name in jobs & actions.keys()):
                if not (wipe := view.wipe_in(lane)):
                    self.refusal = NO_WIPE
                elif view.players[wipe.giver].bot:
                    self._send(0, "invite" if action == "hint" else action)
                else:
                    self._send(wipe.giver, action, value)
                return True
        return False

    def _choice_key(self, name: str, jobs: set[str]) -> bool:
        view, choice, seat = self.view, self.view.choice, self.chooser
        if "swap" in jobs and seat is None:
            self.refusal = f"{WHOSE}, to say whose Hand Card to swap"
        elif "swap" in jobs:
            self._send(seat, "swap")
        elif view.teammate and not view.wipes and name in (*_STEPS, "tab"):
            hand = view.hands[0]
            held = hand.index(choice.hand_card) if choice else 0
            self._send(seat, "hold", hand[(held + _STEPS.get(name, 1)) % len(hand)])
        elif not choice:
            return False
        elif "peek" in jobs and "peek" in self._session.available(seat):
            self._send(seat, "peek")
        elif name == "backspace":
            self._send(seat, "back")
        elif name == "enter" and (choice.cards or view.begun):
            self._send(seat, "give")
        else:
            return False
        return True

    def _table_key(self, name: str, jobs: set[str]) -> None:
        view = self.view
        guessed = "guessed" in jobs and not view.rules.typed
        if "undo" in jobs:
            self._send(None, "undo")
        elif "invite" in jobs and view.teammate:
            self._send(None, "invite")
        elif name in ("enter", "space") and not view.begun:
            self._send(None, "begin")
        elif guessed and len(view.wipes) > 1:
            which = (
                "Which one? {guessed_left} if the left was guessed, {guessed_right} if the right"
            )
            self.refusal = which.format_map(self.keys)
        elif guessed and view.wipes:
            self._send(view.wipes[0].giver, "guessed")
        elif "accept" in jobs and view.near_miss:
            self._send(view.near_miss.giver, "accept")
        elif name in _STEPS and (cards := self._pointable):
            self._pointer = cards[(cards.index(self.pointer) + _STEPS[name]) % len(cards)]
        elif actions := jobs & {"tap", "to_front"}:
            self._touch(actions.pop(), self.pointer)
