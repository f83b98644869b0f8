"""The commentary under the table, and pass-and-play's recap."""

from swipe_tui.play.swipe.news import recap
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.session import Session
from swipe_tui.swipe.events import Passed
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import PANEL_TEXT, flow, panel
from swipe_tui.ui.kit.prose import colour, wrap

_SHOWN = 3


def news_lines(recorder: Recorder, width: int) -> list[Line]:
    """The latest first, in bold."""
    lines: list[Line] = []
    for news in list(reversed(recorder.news))[:_SHOWN]:
        ink = "bad" if news.tone == "refusal" else "text"
        if news.tone == "play" and news.seat is not None:
            ink = colour(recorder.game.setup.players[news.seat])
        latest = not lines
        lines += wrap(news.text, width, f"{ink} bold" if latest else "muted")
        if latest and recorder.lesson:
            lines += wrap(f"Ctrl+R remembers it: {recorder.lesson}", width, "accent")
    return lines


def recap_lines(session: Session, width: int) -> list[Line]:
    """With no turn clock there is no hand-over page, so the recap takes the news's place."""
    latest = session.recorder.latest
    passed = latest is not None and isinstance(latest.event, Passed)
    if not passed or session.free_seat is None or session.setup.terms.turn_clock:
        return []
    changes = ". ".join(recap(session.recorder.game)) or "nothing has changed"
    return wrap([("Since your last turn: ", "accent bold"), (changes, "")], width)


def draw_hand_over(canvas: Canvas, session: Session, blocks: bool = False) -> None:
    setup = session.setup
    changes = flow(recap(session.recorder.game) or ["Nothing has changed."], PANEL_TEXT)
    ready = f"Press Enter to see the table. You have {setup.terms.turn_clock:.0f} seconds."
    shown = changes[-max(canvas.height - 6, 1) :]
    lines: list[Line] = [[("Since your last turn", "muted")], *shown, [], [(ready, "bold")]]
    title = f"Hand over to {setup.name(session.table.turn)}"
    panel(canvas, title, len(lines), blocks=blocks).lines(lines)
