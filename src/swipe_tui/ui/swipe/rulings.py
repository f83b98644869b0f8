"""What the table and the results share: the rulings that outlast the ending."""

from functools import partial

from swipe_tui.play.door import Command, Question
from swipe_tui.play.swipe.session import Session
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.stage import Page, Stage


def send(page: Page, session: Session, action: str, value: object = "") -> None:
    session.handle(Command(None, action, page.stage.now, value))
    page.refresh()


def room_actions(
    page: Page, session: Session, available: dict[str, str], labels: dict[str, str]
) -> list[Action]:
    """One that does not apply is not in the footer, but its key says why not."""
    return [
        Action(
            name,
            "" if available[name] else label,
            partial(send, page, session, name),
            available[name],
        )
        for name, label in labels.items()
    ]


RULINGS = {
    "remember": "remember this",
    "overrule": "overrule",
    "challenge": "challenge",
    "undo": "undo",
}


def ask(stage: Stage, session: Session, question: Question) -> None:
    """Open the page for a step of a challenge."""
    from swipe_tui.ui.swipe.meanings import SensesPage, SpeakerPage
    from swipe_tui.ui.swipe.questions import QuestionPage

    pages = {"naming": SpeakerPage, "offering": SpeakerPage, "deciding": SensesPage}
    stage.open(pages.get(question.kind, QuestionPage)(stage, session, question))
