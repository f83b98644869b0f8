"""The pages that keep a Hand Card or a secret word from the rest of the room."""

from math import inf

from swipe_tui.errors import InputError
from swipe_tui.play.commands import SCREEN, Answer, Back, Viewer
from swipe_tui.play.evening import Evening
from swipe_tui.play.wipe.commands import Note
from swipe_tui.play.wipe.view import GameView
from swipe_tui.seats.keys import Debounce, Key, Keyboard, key_label
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import Text, TextEntry
from swipe_tui.ui.kit.evening_page import EveningPage
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Field
from swipe_tui.ui.kit.prose import colour, named
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.wipe.cards import ShownCard, draw_row
from swipe_tui.ui.wipe.clock import FACE_DOWN
from swipe_tui.wipe.secrets import LONGEST_SECRET
from swipe_tui.wipe.setup import Rules

LOOK = 3.0
_MASK = "●" * 8


class DealPage(Page):
    """Only a player's own key turns their card, so that no stray press shows it to the room."""

    def __init__(self, window: Window, evening: Evening[GameView, Rules]) -> None:
        super().__init__(window)
        self._evening, self._players = evening, evening.view(SCREEN).players
        self._keyboard = Keyboard(self._players, self.resources.settings.layout)
        self._debounce = Debounce()
        self._seat, self._hides_at = 0, inf

    @property
    def wake_at(self) -> float:
        """Whoever has a phone sees their card there."""
        has_phone = self._evening.view(SCREEN).seats[self._seat].phone
        return self.window.now if has_phone else self._hides_at

    def tick(self, now: float) -> None:
        self._next()

    def hidden(self, now: float) -> None:
        self._hides_at = inf

    def actions(self) -> list[Action]:
        own = Action(self._players[self._seat].key, "hide it" if self._hides_at < inf else "look")
        return [own, Action("escape", "skip to the table", self.window.back)]

    def press(self, key: Key) -> None:
        if self._debounce.is_repeat(key):
            return
        if self._hides_at < inf:
            self._next()
        elif self._keyboard.seat(key) == self._seat:
            self._hides_at = key.at + LOOK

    def draw(self, canvas: Canvas) -> None:
        player, looking = self._players[self._seat], self._hides_at < inf
        count = [(f"{self._seat + 1} of {len(self._players)}", "bold")]
        body = header(canvas, "WORD WIPE", [("the deal", "muted")], count)
        sign = 10 if body.height >= 32 else 4
        body = body.middle(body.width - 2, sign + 13)
        banner(body.area(0, 0, height=sign - 1), "Look away!", "accent", self.window.blocks)
        body = body.area(0, sign)
        body.centre(0, [("Everyone but ", "bold"), named(player), (": look away!", "bold")])
        word = self._hand_card() if looking else FACE_DOWN
        draw_row(
            body.area(0, 2, height=6), [ShownCard(word, face=colour(player))], self.window.blocks
        )
        ask = f", press {key_label(player.key)} to see your Hand Card."
        body.centre(9, [named(player), (", remember it. It hides itself." if looking else ask, "")])
        peek = self.resources.keys["peek"]
        body.centre(12, f"To see it again in play: your key, then {peek}.", "muted")

    def _hand_card(self) -> str:
        own = self._evening.view(Viewer(self._seat)).game
        assert own
        return own.hands[self._seat][0]

    def _next(self) -> None:
        self._hides_at = inf
        if self._seat + 1 < len(self._players):
            self._seat += 1
        else:
            self.window.back()


class _MaskedField(Field):
    def line(self, width: int, ink: str = "text bold") -> Line:
        """The same whatever has been typed: even its length is secret."""
        return [(_MASK, ink)] if self.text else [("_", "accent bold")]


class SecretPrompt(TextEntry):
    """For the cards chosen at the keyboard. It is masked, unless the giver is the only person."""

    def __init__(self, table: EveningPage[GameView, Rules]) -> None:
        view = table.game
        assert view.choice and view.question
        text: Text = [
            [("Everyone else, look away from the keyboard!", "bold")],
            "Type the noun that links your cards. The clock has stopped.",
        ]
        if view.teammate:
            teammate = view.players[view.teammate.seat].name
            text = [
                [(" + ".join(view.choice.clue), "bold")],
                f"Type the noun that links them. {teammate} is not told it.",
            ]
        # One more than is allowed, so that too long a word is refused and not cut short unseen.
        field = (Field if view.teammate else _MaskedField)(LONGEST_SECRET + 1)
        super().__init__(table.window, view.question.title, text, self._submit, field)
        self._table, self._doubted = table, False

    def press(self, key: Key) -> None:
        if self._doubted:
            self.field.text = ""
        self._doubted, self.problem = False, ""
        super().press(key)

    def closed(self) -> None:
        if self._table.game.question:
            self._table.send(Back())

    def _submit(self, secret: str) -> None:
        refusal = self._table.send(Answer(secret))
        if not (refusal and (question := self._table.game.question)):
            self.window.back()
            return
        self._doubted = question.kind == "doubt"
        if self._doubted:
            raise InputError(f"{refusal.message}. Enter uses it anyway, or type another.")
        self.field.text = ""
        raise InputError(f"{refusal.message}. Type another.")


def ask_for_note(page: EveningPage[GameView, Rules]) -> None:
    """Ask for the word of the spoken wipe that ended last."""
    window, view = page.window, page.game
    wipe = view.past[-1]

    def submit(word: str) -> None:
        if word and (refusal := page.send(Note(word))):
            raise InputError(refusal.message)
        window.back()

    text: Text = [[(" + ".join(wipe.clue), "bold")], "It stays on show, so that nobody reuses it."]
    if view.used:
        text = [*text, [(f"Used so far: {', '.join(view.used)}", "muted")]]
    title = f"What was {view.players[wipe.giver].name}'s word?"
    window.open(TextEntry(window, title, text, submit, Field(LONGEST_SECRET, wipe.secret)))
