"""Typing a secret word. The table is covered meanwhile, so its clock has stopped."""

from swipe_tui.play.door import Command
from swipe_tui.play.wipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.kit.dialogs import Prompt, Text
from swipe_tui.ui.kit.menu import Field
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.wipe.secrets import LONGEST_SECRET

_MASK = "●" * 8


class _MaskedField(Field):
    def line(self, width: int, ink: str = "text bold") -> Line:
        """The same whatever has been typed: even its length is secret."""
        return [(_MASK, ink)] if self.text else [("_", "accent bold")]


class SecretPrompt(Prompt):
    """For the keyboard's choice. Escape goes back to it. Someone alone has nobody to hide from."""

    def __init__(self, stage: Stage, session: Session) -> None:
        view = session.view(None)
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
        super().__init__(stage, view.question.title, text, self._submit, field)
        self._session, self._doubted = session, False

    def press(self, key: Key) -> None:
        if self._doubted:
            self.field.text = ""
        self._doubted, self.problem = False, ""
        super().press(key)

    def closed(self) -> None:
        if self._session.view(None).question:
            self._session.handle(Command(None, "back", self.stage.now))

    def _submit(self, secret: str) -> str | None:
        problem = self._session.handle(Command(None, "answer", self.stage.now, secret))
        if not (question := self._session.view(None).question):
            self.stage.back()
            return None
        self._doubted = question.kind == "doubt"
        if self._doubted:
            return f"{problem}. Enter uses it anyway, or type another."
        self.field.text = ""
        return f"{problem}. Type another."


def note_prompt(stage: Stage, session: Session) -> Prompt:
    """For the spoken wipe that ended last."""
    view = session.view(None)
    wipe = view.past[-1]

    def submit(word: str) -> str | None:
        problem = word and session.handle(Command(None, "note", stage.now, word))
        if not problem:
            stage.back()
        return problem or None

    text: Text = [[(" + ".join(wipe.clue), "bold")], "It stays on show, so that nobody reuses it."]
    if view.used:
        text = [*text, [(f"Used so far: {', '.join(view.used)}", "muted")]]
    title = f"What was {view.players[wipe.giver].name}'s word?"
    return Prompt(stage, title, text, submit, Field(LONGEST_SECRET, wipe.secret))
