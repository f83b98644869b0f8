"""Typing a secret word. The table is covered meanwhile, so its clock has stopped."""

from swipe_tui.play.commands import Answer, Back
from swipe_tui.play.wipe.commands import Note
from swipe_tui.play.wipe.view import GameView
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.kit.dialogs import Text, TextEntry
from swipe_tui.ui.kit.evening_page import EveningPage
from swipe_tui.ui.kit.menu import Field
from swipe_tui.wipe.secrets import LONGEST_SECRET
from swipe_tui.wipe.setup import Rules

_MASK = "●" * 8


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

    def _submit(self, secret: str) -> str | None:
        refusal = self._table.send(Answer(secret))
        if not (refusal and (question := self._table.game.question)):
            self.window.back()
            return None
        self._doubted = question.kind == "doubt"
        if self._doubted:
            return f"{refusal.message}. Enter uses it anyway, or type another."
        self.field.text = ""
        return f"{refusal.message}. Type another."


def ask_for_note(page: EveningPage[GameView, Rules]) -> None:
    """Ask for the word of the spoken wipe that ended last."""
    window, view = page.window, page.game
    wipe = view.past[-1]

    def submit(word: str) -> str | None:
        if word and (refusal := page.send(Note(word))):
            return refusal.message
        window.back()
        return None

    text: Text = [[(" + ".join(wipe.clue), "bold")], "It stays on show, so that nobody reuses it."]
    if view.used:
        text = [*text, [(f"Used so far: {', '.join(view.used)}", "muted")]]
    title = f"What was {view.players[wipe.giver].name}'s word?"
    window.open(TextEntry(window, title, text, submit, Field(LONGEST_SECRET, wipe.secret)))
