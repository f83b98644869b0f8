"""A game of Word Wipe in real time: the clock, the teammate, and what the players have in hand."""

from math import inf

from swipe_tui.bots.teammate import knows_noun
from swipe_tui.play.clock import Clock
from swipe_tui.play.wipe.choice import Choice
from swipe_tui.play.wipe.english import is_noun
from swipe_tui.play.wipe.recorder import Recorder
from swipe_tui.play.wipe.teammate import Teammate
from swipe_tui.seats.player import people
from swipe_tui.wipe.events import Event, Given, Promoted, Tapped
from swipe_tui.wipe.moves import Begin, Move
from swipe_tui.wipe.refusals import Refusal
from swipe_tui.wipe.rules import cards_refusal, next_lapse
from swipe_tui.wipe.secrets import bare, secret_refusal, tidy
from swipe_tui.wipe.table import Table, Wipe

PEEK = 2.0
IDLE = 6.0
"""After this long, a choice that has not been touched is no longer in anyone's way."""


class Session:
    """Call `tick` when `wake_at` comes. Times given are keys' stamps; `now` is seconds of play."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.setup = setup = recorder.game.setup
        self.clock = Clock(recorder.now)
        self.held = self.table.began is not None
        """A game that has been resumed waits for a key."""
        self.choice: Choice | None = None
        self.wants_secret = False
        """The choice is complete, and `give` is waiting for its word."""
        self.peek_ends = -inf
        self.guess = ""
        """As far as it has been typed."""
        self.tapped: dict[str, float] = {}
        """When each card was last tapped."""
        self._pointer = ""
        solo = len(people(setup.players)) == 1
        self.teammate = Teammate(1, self.table, self.now) if solo else None

    @property
    def table(self) -> Table:
        return self.recorder.game.table

    @property
    def now(self) -> float:
        return self.recorder.now

    @property
    def own_cards(self) -> list[str]:
        """Those in people's wipes: the teammate taps its own."""
        wipes = (wipe for wipe in self.table.wipes if not self.setup.players[wipe.giver].bot)
        return [card for wipe in wipes for card in wipe.clue]

    @property
    def pointer(self) -> str:
        """The card that the arrows act on."""
        cards = self.own_cards
        return self._pointer if self._pointer in cards else next(iter(cards), "")

    @property
    def near_miss(self) -> Wipe | None:
        """The wipe whose giver is being asked about a near miss: of two, the one with the later."""
        asked = (w for w in self.table.wipes if w.near and not self.setup.players[w.giver].bot)
        return min(asked, key=lambda wipe: wipe.misses[::-1].index(wipe.near), default=None)

    def point(self, step: int) -> None:
        if cards := self.own_cards:
            self._pointer = cards[(cards.index(self.pointer) + step) % len(cards)]

    def shows_hand(self, seat: int) -> bool:
        if not self.setup.rules.hidden or (self.teammate and seat != self.teammate.seat):
            return True
        return self.choice is not None and self.choice.seat == seat and self.now < self.peek_ends

    def resume(self, stamp: float) -> None:
        if not self.held:
            self.clock.resume(stamp)

    def pause(self, stamp: float) -> None:
        self.clock.pause(stamp)
        self.peek_ends = -inf
        if not self.table.over:
            self.pass_time(stamp)
            self.recorder.save()

    def pass_time(self, stamp: float) -> None:
        self.recorder.pass_time(round(self.clock.read(stamp), 3))
        if self.now >= self._choice_lapses:
            self.choice = None
        self._settle()

    def tick(self, stamp: float) -> None:
        """The teammate acts only here: a key never waits for it."""
        self.pass_time(stamp)
        if self.teammate and self.now >= self._teammate_due:
            move = self.teammate.act(self.now)
            if move:
                self.play(move)

    @property
    def wake_at(self) -> float:
        lapse = next_lapse(self.table)
        peek = self.peek_ends if self.now < self.peek_ends else inf
        due = min(lapse.at if lapse else inf, self._teammate_due, self._choice_lapses, peek)
        return self.stamp(due)

    def stamp(self, due: float) -> float:
        """When to wake for `due`: a hair later, so that rounding cannot leave `now` short of it."""
        return self.clock.stamp(max(due, self.now) + 0.001)

    def play(self, move: Move) -> Event | Refusal:
        outcome = self.recorder.play(move)
        if isinstance(outcome, Given):
            self.choice = None
        elif isinstance(outcome, Tapped | Promoted):
            self._pointer, self.tapped[outcome.card] = outcome.card, self.now
        self._settle()
        return outcome

    def begin(self) -> None:
        if self.table.began is None:
            self.play(Begin())

    def offer(self) -> None:
        """The chooser has pressed Enter."""
        assert self.choice
        if refusal := cards_refusal(self.table, self.choice.move(self.table)):
            self.recorder.refuse(refusal.message)
        elif self.setup.rules.typed:
            self.wants_secret = True
        else:
            self.give()

    def give(self, secret: str = "") -> None:
        """The first wipe starts the main clock, if nobody has."""
        assert self.choice
        self.begin()
        self.play(self.choice.move(self.table, secret))

    def secret_problem(self, secret: str) -> str | None:
        """Why the chooser cannot use it. Like `secret_doubt`, it never repeats the word."""
        assert self.choice
        table, language = self.table, self.recorder.language
        in_play = table.visible_to(self.choice.seat)
        refusal = secret_refusal(tidy(secret), table.used, in_play, language)
        return refusal.message if refusal else None

    def secret_doubt(self, secret: str) -> str | None:
        """Why they should think twice about a word that the rules allow."""
        word = bare(tidy(secret))
        if self.teammate and not knows_noun(word):
            name = self.setup.name(self.teammate.seat)
            return f"{name} does not know that word, and will never guess it"
        if not (self.teammate or is_noun(word)):
            return "The dictionary does not know that as a noun, though a name is fine"
        return None

    def ask_teammate(self) -> None:
        assert self.teammate
        self.begin()
        if move := self.teammate.when_asked():
            self.play(move)

    @property
    def _teammate_due(self) -> float:
        """It never takes the table from someone who has picked cards."""
        picking = self.choice and self.choice.cards and not self.table.wipes
        late = self.now >= self.table.deadline
        return self.teammate.due if self.teammate and not (picking or late) else inf

    @property
    def _choice_lapses(self) -> float:
        """A seat key pressed by mistake must not keep the letters from a wipe that is running."""
        idle = self.choice and not self.choice.cards and self.table.wipes
        return self.choice.touched + IDLE if self.choice and idle else inf

    def _settle(self) -> None:
        """Drop whatever the table no longer allows."""
        table = self.table
        if not table.wipes:
            self.guess = ""
        if self.choice and table.wipe_by(self.choice.seat):
            self.choice = None
        if self.choice:
            free = (card for card in self.choice.cards if not table.wipe_with(card))
            self.choice.cards = [card for card in free if card in table.spread]
        if self.teammate:
            self.teammate.watch(table, self.now)
