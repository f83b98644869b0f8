"""Typing a secret word. The table is covered meanwhile, so its clock has stopped."""

from swipe_tui.play.wipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.kit.dialogs import Prompt, Text
from swipe_tui.ui.kit.menu import Field
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.wipe.moves import Record
from swipe_tui.wipe.refusals import Refusal
from swipe_tui.wipe.secrets import LONGEST_SECRET

_MASK = "●" * 8


class _MaskedField(Field):
    def line(self, width: int, ink: str = "text bold") -> Line:
        """The same whatever has been typed: even its length is secret."""
        return [(_MASK, ink)] if self.text else [("_", "accent bold")]


class SecretPrompt(Prompt):
    """For the choice that is open. Escape goes back to it."""

    def __init__(self, stage: Stage, session: Session) -> None:
        assert session.choice
        title = f"{session.setup.name(session.choice.seat)}'s secret word"
        text: Text = [
            [("Everyone else, look away from the keyboard!", "bold")],
            "Type the noun that links your cards. The clock has stopped.",
        ]
        if session.teammate:
            move = session.choice.move(session.table)
            teammate = session.setup.name(session.teammate.seat)
            text = [
                [(" + ".join([move.hand_card, *move.cards]), "bold")],
                f"Type the noun that links them. {teammate} is not told it.",
            ]
        # One more than is allowed, so that too long a word is refused and not cut short unseen.
        super().__init__(stage, title, text, self._submit, _MaskedField(LONGEST_SECRET + 1))
        self._session, self._doubted = session, ""

    def press(self, key: Key) -> None:
        if self._doubted:
            self.field.text = ""
        self._doubted = self.problem = ""
        super().press(key)

    def _submit(self, secret: str) -> str | None:
        session = self._session
        if problem := session.secret_problem(secret):
            self.field.text = ""
            return f"{problem}. Type another."
        if secret != self._doubted and (doubt := session.secret_doubt(secret)):
            self._doubted = secret
            return f"{doubt}. Enter uses it anyway, or type another."
        session.give(secret)
        self.stage.back()
        return None


def record_prompt(stage: Stage, session: Session) -> Prompt:
    """For the spoken wipe that ended last."""
    wipe = session.table.past[-1].wipe

    def submit(word: str) -> str | None:
        outcome = session.play(Record(word)) if word else None
        if isinstance(outcome, Refusal):
            return outcome.message
        stage.back()
        return None

    text: Text = [[(" + ".join(wipe.clue), "bold")], "It stays on show, so that nobody reuses it."]
    if used := session.table.used:
        text = [*text, [(f"Used so far: {', '.join(used)}", "muted")]]
    title = f"What was {session.setup.name(wipe.giver)}'s word?"
    return Prompt(stage, title, text, submit, Field(LONGEST_SECRET, wipe.secret))
