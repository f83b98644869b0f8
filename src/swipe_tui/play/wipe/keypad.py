"""What each key means at Word Wipe's table."""

from math import inf

from swipe_tui.play.wipe import controls
from swipe_tui.play.wipe.choice import Choice
from swipe_tui.play.wipe.session import IDLE, PEEK, Session
from swipe_tui.seats.keys import Debounce, Key, Keyboard
from swipe_tui.wipe.moves import Accept, Cycle, GiveUp, Guess, Hint, Promote, Tap, Undo
from swipe_tui.wipe.secrets import JOINERS, LONGEST_SECRET
from swipe_tui.wipe.table import HINT_CARDS, PREFIX, label

# A guess that was overtaken by the end of its wipe is still being typed until a gap this long.
_SPILL = 1.5
_STEPS = {"left": -1, "right": 1}


class Keypad:
    def __init__(self, session: Session, layout: str = "us") -> None:
        self.session = session
        self.prefix = ""
        """The start of a card's label, when there are more cards than letters."""
        self._keyboard = Keyboard(session.setup.players, layout)
        self._debounce = Debounce()
        self._typed_at = -inf

    def press(self, key: Key) -> None:
        session = self.session
        repeat = self._debounce.is_repeat(key)
        if session.held:
            session.held = False
            session.resume(key.at)
            if key.name in ("enter", "space"):
                return
        session.pass_time(key.at)
        if not repeat:
            session.recorder.drop_refusal()
        prefix, self.prefix = self.prefix, ""
        if session.table.over or self._type_guess(key, self._keyboard.seat(key) is not None):
            return
        if repeat and key.letter != PREFIX and key.name not in (*_STEPS, "backspace"):
            return
        session.peek_ends = -inf
        if (seat := self._keyboard.seat(key)) is not None:
            self._claim(seat)
        elif key.letter:
            self._letter(prefix + key.letter)
        elif not (self._lane_key(key.name) or self._choice_key(key.name)):
            self._table_key(key.name)
        if session.choice and session.teammate:
            session.teammate.hold_back(session.now)

    @property
    def guessing(self) -> bool:
        """Whether letters spell a guess. They pick cards while a choice has a lane to go to."""
        session, table = self.session, self.session.table
        if not session.setup.rules.typed or (session.choice and table.free_lane is not None):
            return False
        return bool(table.wipes) and not (session.teammate and session.own_cards)

    @property
    def _just_too_late(self) -> bool:
        """Whether the teammate's sand ran out so lately that letters are still a guess at it."""
        session = self.session
        return any(
            session.setup.players[wipe.giver].bot and wipe.ends <= at <= session.now < at + _SPILL
            for wipe, _, at in session.table.past[-1:]
        )

    def _type_guess(self, key: Key, is_seat: bool) -> bool:
        """Returns whether the key was part of a guess."""
        session = self.session
        typing = key.at < self._typed_at + _SPILL or self._just_too_late
        spilling = typing and not (self.guessing or session.choice)
        if not (self.guessing or spilling):
            return False
        inside = bool(session.guess) and bool(key.letter or key.name in JOINERS)
        if inside or (key.letter and not is_seat):
            self._typed_at = key.at
            if not spilling:
                session.guess = (session.guess + (key.letter or key.name))[:LONGEST_SECRET]
        elif key.name == "backspace" and session.guess:
            session.guess = session.guess[:-1]
        elif key.name == "enter" and (session.guess or spilling):
            word, session.guess, self._typed_at = session.guess, "", -inf
            if word:
                session.play(Guess(word))
        else:
            return False
        return True

    def _claim(self, seat: int) -> None:
        """A giver's own key taps their Hand Card."""
        session, choice = self.session, self.session.choice
        if wipe := session.table.wipe_by(seat):
            session.play(Tap(wipe.hand_card))
        elif choice and choice.seat == seat:
            choice.touched = session.now
        elif choice and choice.cards and session.now < choice.touched + IDLE:
            session.recorder.refuse(f"One at a time: {session.setup.name(choice.seat)} is choosing")
        else:
            session.choice = Choice(seat, session.now)

    def _chooser(self) -> Choice | None:
        """A lone person needs no seat key."""
        session = self.session
        if session.teammate and not (session.choice or session.table.wipes):
            session.choice = Choice(0, session.now)
        if session.choice:
            session.choice.touched = session.now
        return session.choice

    def _letter(self, letters: str) -> None:
        session, table = self.session, self.session.table
        cards = {label(place): card for place, card in enumerate(table.spread) if card}
        card = cards.get(letters)
        if card is None and any(each.startswith(letters) for each in cards):
            self.prefix = letters
        elif card is None:
            session.recorder.refuse(f"No card has the letter {letters}")
        elif table.wipe_with(card):
            session.play(Tap(card))
        elif choice := self._chooser():
            choice.toggle(card)
        elif table.free_lane is None:
            session.recorder.refuse(f"{card} is not in a wipe, and cards cannot be added")
        else:
            session.recorder.refuse("Press your own key first, then the cards' letters")

    def _lane_key(self, name: str) -> bool:
        session = self.session
        for lane, keys in enumerate(controls.LANE_KEYS[: session.setup.lanes]):
            wipe = session.table.wipe_in(lane)
            if name in keys.hints and wipe and session.setup.players[wipe.giver].bot:
                session.ask_teammate()
            elif name in keys.hints:
                session.play(Hint(lane, HINT_CARDS[keys.hints.index(name)]))
            elif name == keys.give_up:
                session.play(GiveUp(lane))
            elif name == keys.guessed and session.setup.lanes > 1 and not session.setup.rules.typed:
                session.play(Accept(lane))
            else:
                continue
            return True
        return False

    def _choice_key(self, name: str) -> bool:
        session = self.session
        browsing = session.teammate and not session.table.wipes and name in (*_STEPS, "tab")
        if name == controls.CYCLE:
            self._cycle()
        elif browsing and (choice := self._chooser()):
            choice.held += _STEPS.get(name, 1)
        elif not (choice := session.choice):
            return False
        elif name == "tab" and session.setup.rules.hidden and not session.teammate:
            choice.touched, session.peek_ends = session.now, session.now + PEEK
        elif name == "backspace" and choice.cards:
            choice.cards.pop()
        elif name == "backspace":
            session.choice = None
        elif name == "enter" and (choice.cards or session.table.began is not None):
            session.offer()
        else:
            return False
        return True

    def _cycle(self) -> None:
        session, choice = self.session, self.session.choice
        if choice or session.teammate:
            session.play(Cycle(choice.seat if choice else 0))
            # They stay at the keyboard only to peek at what they drew.
            peeking = choice and not session.shows_hand(choice.seat)
            session.choice = Choice(choice.seat, session.now) if choice and peeking else None
        else:
            session.recorder.refuse("Press your own key first, to say whose Hand Card to swap")

    def _table_key(self, name: str) -> None:
        session, table = self.session, self.session.table
        typed = session.setup.rules.typed
        if name == controls.UNDO:
            session.play(Undo())
        elif name == controls.INVITE and session.teammate:
            session.ask_teammate()
        elif name in ("enter", "space") and table.began is None:
            session.begin()
        elif name == controls.GUESSED and not typed and len(table.wipes) > 1:
            session.recorder.refuse("Which one? ← if the left was guessed, → if the right")
        elif name == controls.GUESSED and not typed and table.wipes:
            session.play(Accept(table.wipes[0].lane))
        elif name == "tab" and session.near_miss:
            session.play(Accept(session.near_miss.lane))
        elif name in _STEPS:
            session.point(_STEPS[name])
        elif name == controls.TAP and session.pointer:
            session.play(Tap(session.pointer))
        elif name == controls.PROMOTE and session.pointer:
            session.play(Promote(session.pointer))
