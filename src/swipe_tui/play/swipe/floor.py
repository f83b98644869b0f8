"""From buzzes and letters to shouts. `Race` has a buzzer; with `FreeFloor` people just type."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from math import inf

from swipe_tui.play.clock import STALE
from swipe_tui.play.refusals import Refusal, Why, refuse, unless
from swipe_tui.play.swipe.doubts import RETYPE, Doubt, is_legal, slip, whose_word
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.tile_preview import as_shout
from swipe_tui.play.view import News
from swipe_tui.swipe.buzzer import Buzzer, Entry
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.shouts import rule_on
from swipe_tui.swipe.table import Table, Word

# Long enough for people to see that a bot has the floor and keep their hands off.
_BOT_VOICE = 0.9
_CLOSE_RACE = 1.0
# Whoever loses a race, or buzzes in vain, goes on typing for a while.
_STILL_TYPING, _STILL_TAPPING = 3.0, 1.0
# Seeing a word and typing its first letter can be this far apart, and the table may change between.
_REACHING = 1.5
_BLAMELESS = (Reason.SIMULTANEOUS, Reason.BEATEN, Reason.PROTECTED)


class Floor:
    """Times are seconds of play. `seat` is None for the keyboard's letters."""

    def __init__(self, recorder: Recorder, buzzer: Buzzer) -> None:
        self.recorder, self.buzzer = recorder, buzzer
        self.doubts: list[Doubt] = []
        self.ran_out: int | None = None
        """Who was still typing when their time ran out, until the next word or flip."""
        self.changed = recorder.now
        """When the tiles last changed."""
        self._bot_shouts: dict[int, Shout] = {}
        buzzer.reopen()

    @property
    def table(self) -> Table:
        return self.recorder.game.table

    @property
    @abstractmethod
    def entries(self) -> list[Entry]:
        """The words that people can see being typed."""

    @property
    def held(self) -> bool:
        """While it is, nobody flips and no clock runs out."""
        return bool(self.buzzer.floor or self.doubts)

    @abstractmethod
    def why_not_buzz(self, seat: int, at: float, phone: bool) -> Refusal | None: ...

    @abstractmethod
    def why_not_type(self, seat: int | None, at: float) -> Refusal | None: ...

    @abstractmethod
    def why_not_edit(self, seat: int | None, key: str) -> Refusal | None: ...

    @abstractmethod
    def buzz(self, seat: int, at: float, phone: bool) -> None: ...

    @abstractmethod
    def press(self, seat: int | None, key: str, at: float) -> None: ...

    @abstractmethod
    def hear(self, heard: float) -> tuple[Shout, ...] | None:
        """The shouts, perhaps none, once a turn on the floor is over."""

    def bot_shouts(self, shout: Shout, at: float, hold: float = 0.0) -> None:
        self._bot_shouts[shout.seat] = shout
        entry = Entry(shout.seat, at + self.buzzer.delay(shout.seat), shout.word)
        self.buzzer.shout(entry, hold or self.buzzer.timing.tie)

    def buzzed_in_vain(self, seat: int, at: float, phone: bool) -> None:
        """A buzz was refused."""

    def tapped_in_vain(self, seat: int) -> None:
        """A letter on a phone was refused."""

    def answer(self, choice: str) -> None:
        """To the first of the `doubts`."""

    def ruled(self, event: Shouted) -> None:
        """The shouts that were heard have been ruled on."""

    def time_up(self) -> None:
        """A clock other than the buzzer's has run out."""

    def _is_whole(self, entry: Entry) -> bool:
        shout = as_shout(self.table, entry, self.recorder.now)
        return is_legal(self.table, shout, self.recorder.dictionary, self.recorder.now)


class Race(Floor):
    def __init__(self, recorder: Recorder, buzzer: Buzzer, ask_whose: bool) -> None:
        super().__init__(recorder, buzzer)
        self._ask_whose = ask_whose
        self._said: list[Entry] = []
        self._buzzes: dict[int, float] = {}
        """Each seat's first try for this floor, from the keyboard."""
        self._in_vain: dict[int | None, float] = {}
        """When each phone, and the keyboard, last tried for a floor that it does not have."""
        self._reopened = -inf

    @property
    def entries(self) -> list[Entry]:
        return self._said or self.buzzer.floor

    def why_not_buzz(self, seat: int, at: float, phone: bool) -> Refusal | None:
        buzzer, name = self.buzzer, self.table.setup.name(seat)
        if buzzer.sits_out(seat, at):
            return refuse(Why.SITTING_OUT, name)
        if self.doubts:
            question = self.doubts[0].question
            # A phone's buzz may have been on its way before the question was asked.
            return unless(
                question.kind == "whose" and seat in question.asked and not phone, Why.BEATEN
            )
        if not phone and (own := buzzer.entry_for(seat)) and own.phone:
            return None
        if buzzer.too_soon(at):
            return refuse(Why.BEATEN) if buzzer.floor else refuse(Why.BUZZ_TOO_SOON, name)
        return unless(at >= self._reopened and buzzer.would_win(seat, at, phone), Why.BEATEN)

    def why_not_type(self, seat: int | None, at: float) -> Refusal | None:
        if self.buzzer.entry_for(seat):
            return None
        since = at - self._in_vain.get(seat, -inf)
        if seat is None:
            return refuse(
                Why.STILL_TYPING if since < _STILL_TYPING or self.held else Why.BUZZ_FIRST
            )
        if self.buzzer.spoken:
            return refuse(Why.NO_WORD)
        # On a phone the first letter buzzes, but the rest of a lost word must not.
        fresh = since >= _STILL_TAPPING and self.recorder.now - at <= STALE
        return self.why_not_buzz(seat, at, phone=True) or unless(fresh, Why.STILL_TYPING)

    def why_not_edit(self, seat: int | None, key: str) -> Refusal | None:
        buzzer = self.buzzer
        if buzzer.entry_for(seat):
            return None
        if seat is None and key == "enter" and buzzer.floor and buzzer.due == inf:
            return refuse(Why.ON_THEIR_PHONE, self.table.setup.name(buzzer.floor[0].seat))
        return refuse(Why.NO_WORD)

    def buzz(self, seat: int, at: float, phone: bool) -> None:
        buzzer = self.buzzer
        if self.doubts:
            self.answer(str(seat))
        elif buzzer.entry_for(seat):
            # Otherwise an untimed word on a phone that was put down would hold the floor for ever.
            buzzer.to_keyboard(seat, at)
        else:
            if not buzzer.floor:
                self._buzzes.clear()
            buzzer.buzz(seat, at, phone)
            self._note_try(seat, at, phone)

    def buzzed_in_vain(self, seat: int, at: float, phone: bool) -> None:
        """The loser of a close race may type on, and must then be asked whose word it is."""
        if self.buzzer.floor and at >= self._reopened and not self.buzzer.sits_out(seat, at):
            self._note_try(seat, at, phone)
        elif self.buzzer.too_soon(at):
            self._in_vain[None] = at

    def tapped_in_vain(self, seat: int) -> None:
        self._in_vain[seat] = self.recorder.now

    def bot_shouts(self, shout: Shout, at: float, hold: float = _BOT_VOICE) -> None:
        super().bot_shouts(shout, at, hold)

    def press(self, seat: int | None, key: str, at: float) -> None:
        buzzer = self.buzzer
        if seat is not None and not buzzer.entry_for(seat):
            self.buzz(seat, at, phone=True)
        entry = buzzer.entry_for(seat)
        assert entry
        if key == "backspace" and buzzer.withdraw(entry, at):
            self._buzzes.pop(entry.seat, None)
            name = self.table.setup.name(entry.seat)
            self.recorder.tell(News(f"{name} takes back the buzz", seat=entry.seat))
        else:
            buzzer.press(key, at, seat)

    def hear(self, heard: float) -> tuple[Shout, ...] | None:
        now = self.recorder.now
        if not self._said:
            self._said = self.buzzer.settle(now, heard)
            self.doubts = [doubt for entry in self._said if (doubt := self._doubt(entry))]
        if self.doubts and now >= self.doubts[0].ends:
            self.answer(self.doubts[0].question.options[0].id)
        if self.doubts or not self._said:
            return None
        said, self._said, self.ran_out = self._said, [], None
        self._in_vain[None] = self._reopened = now
        return tuple(filter(None, map(self._shout_of, said)))

    def answer(self, choice: str) -> None:
        entry, question, _ = self.doubts.pop(0)
        if question.kind == "whose":
            entry.seat = int(choice)
            entry.at = self._buzzes.get(entry.seat, entry.at) + self.buzzer.delay(entry.seat)
        elif choice == RETYPE:
            entry.done = False
            self.buzzer.hand_back(self._said, entry.at)
            self._said, self.doubts = [], []
        else:
            entry.letters = choice

    def ruled(self, event: Shouted) -> None:
        for ruling in event.rulings:
            if ruling.reason is None:
                self.buzzer.pardon(ruling.seat)
            elif not (ruling.reason in _BLAMELESS or ruling.close_call):
                self.buzzer.fault(ruling.seat, event.at)

    def _note_try(self, seat: int, at: float, phone: bool) -> None:
        self._in_vain[None] = at
        if not phone:
            self._buzzes.setdefault(seat, at)

    def _doubt(self, entry: Entry) -> Doubt | None:
        table, now = self.table, self.recorder.now
        if table.setup.players[entry.seat].bot or not entry.letters:
            return None
        if self.buzzer.spoken:
            return slip(table, entry, self.recorder.dictionary, now)
        won = self._buzzes.get(entry.seat, inf)
        rivals = [
            seat
            for seat, at in self._buzzes.items()
            if seat != entry.seat and abs(at - won) <= _CLOSE_RACE
        ]
        if self._ask_whose and rivals and len(self._said) == 1 and not self._fell_short(entry):
            return whose_word(table, entry, rivals, now)
        return None

    def _fell_short(self, entry: Entry) -> bool:
        return entry.ran_out and not self._is_whole(entry)

    def _shout_of(self, entry: Entry) -> Shout | None:
        seat, now = entry.seat, self.recorder.now
        player = self.table.setup.players[seat]
        if player.bot:
            return self._bot_shouts.get(seat)
        if entry.letters and not self._fell_short(entry):
            reaction = max(entry.at - self.buzzer.delay(seat) - self.changed, 0)
            return as_shout(self.table, entry, now, round(reaction, 3))
        self.buzzer.fault(seat, now)
        if entry.ran_out:
            self.ran_out = seat
        fault = "ran out of time" if entry.ran_out else "had no word"
        if self.buzzer.sits_out(seat, now):
            fault += ", and sits out"
        self.recorder.tell(News(f"{player.name} {fault}", "refusal", seat))
        return None


class FreeFloor(Floor):
    """Enter is the buzz: for a lone person, in pass-and-play, and with phones all round."""

    def __init__(self, recorder: Recorder, buzzer: Buzzer, keyboard: int | None) -> None:
        super().__init__(recorder, buzzer)
        self.keyboard = keyboard
        """Whose the keyboard's letters are."""
        self._drafts: dict[int, Entry] = {}
        self._entered: list[Entry] = []
        self._began: dict[int, float] = {}
        """When each seat typed the first letter of its latest word."""

    @property
    def entries(self) -> list[Entry]:
        return list(self._drafts.values())

    def why_not_buzz(self, seat: int, at: float, phone: bool) -> Refusal | None:
        """With phones all round, someone whose phone has gone takes the keyboard by their key."""
        takes_keyboard = self.table.setup.terms.open_floor and not self.table.setup.rules.turns
        return unless(takes_keyboard and not phone, Why.NO_BUZZER)

    def why_not_type(self, seat: int | None, at: float) -> Refusal | None:
        return unless(seat is not None or self.keyboard is not None, Why.NO_PHONE)

    def why_not_edit(self, seat: int | None, key: str) -> Refusal | None:
        return unless((self.keyboard if seat is None else seat) in self._drafts, Why.NO_WORD)

    def buzz(self, seat: int, at: float, phone: bool) -> None:
        self.keyboard = seat

    def press(self, seat: int | None, key: str, at: float) -> None:
        phone = seat is not None
        seat = self.keyboard if seat is None else seat
        assert seat is not None
        if seat not in self._drafts:
            self._began[seat] = at
        draft = self._drafts.pop(seat, Entry(seat, at))
        draft.phone = phone
        if key != "enter":
            draft.edit(key)
        if key == "enter":
            self._enter(draft, at)
        elif draft.letters:
            self._drafts[seat] = draft

    def time_up(self) -> None:
        for draft in self.entries:
            if self._is_whole(draft):
                self._enter(self._drafts.pop(draft.seat), self.recorder.now)

    def hear(self, heard: float) -> tuple[Shout, ...] | None:
        buzzer, racing = self.buzzer, self.table.setup.terms.open_floor
        for entry in self._entered:
            buzzer.shout(entry, buzzer.timing.tie)
        # With nobody to race but bots, a word is ruled at once.
        at_once = self._entered and not racing
        said = buzzer.settle(inf) if at_once else buzzer.settle(self.recorder.now, heard)
        self._entered = [entry for entry in self._entered if entry not in said]
        return tuple(filter(None, map(self._shout_of, said))) if said else None

    def _enter(self, draft: Entry, at: float) -> None:
        delay = self.buzzer.delay(draft.seat) if self.table.setup.terms.open_floor else 0
        self._entered.append(replace(draft, at=at + delay))

    def _shout_of(self, entry: Entry) -> Shout | None:
        """Nobody is barred for a word that was there when they went to type it."""
        table, seat, now = self.table, entry.seat, self.recorder.now
        if table.setup.players[seat].bot:
            return self._bot_shouts.get(seat)
        shout, dictionary = as_shout(table, entry, now), self.recorder.dictionary
        ruling, began = rule_on(table, shout, dictionary, now), self._began[seat]
        for before, first in self._rivals_words(seat, since=began - _REACHING):
            # As in a tie, the loser of a race does not swipe the word that has just beaten them.
            unseen = first.at > began or entry.at - first.at < _CLOSE_RACE
            swipes = table.setup.terms.open_floor and unseen and first.id in ruling.taken
            if (ruling.reason or swipes) and not rule_on(before, shout, dictionary, now).reason:
                name = table.setup.name
                why = f"{name(first.maker)} was first with {first.text}"
                self.recorder.tell(
                    News(f"{why}: {name(seat)} is beaten to {shout.word}", seat=seat)
                )
                return None
        return shout

    def _rivals_words(self, seat: int, since: float) -> Iterator[tuple[Table, Word]]:
        """Those made since the player joined, latest first, each with the table just before it."""
        for before, event, after in reversed(self.recorder.game.steps):
            if event.at < since or seat >= len(before.setup.players):
                return
            made = (word for word in after.words if word.id >= before.words_made)
            yield from ((before, word) for word in made if word.maker != seat)
