"""The commentary under the table, and the screens that stand in for the table."""

from math import ceil

from swipe_tui.play.swipe.view import GameView
from swipe_tui.play.view import Prompt
from swipe_tui.seats.keymap import KeyMap
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import PANEL_TEXT, flow, panel
from swipe_tui.ui.kit.prose import colour, wrap
from swipe_tui.ui.swipe.status_banner import next_step


def news_lines(view: GameView, prompt: Prompt, keys: KeyMap, width: int) -> list[Line]:
    if preview := view.preview:
        others = f"   Tab: another source ({preview.choices} ways)" if preview.choices > 1 else ""
        ink = "bad" if preview.hindrance else "text" if preview.choices else "muted"
        return [[(preview.text, ink), (others, "muted")]]
    if len(view.floor) > 1:
        how = "" if view.floor[0].phone else "Type in turn, each word then Enter. "
        return [[(f"{how}The same word twice is void.", "bold")]]
    lines = wrap(prompt.last_try, width, "bad bold") if prompt.last_try else []
    if view.recap is not None:
        changes = ". ".join(view.recap) or "nothing has changed"
        return lines + wrap([("Since your last turn: ", "accent bold"), (changes, "")], width)
    for news in view.news:
        ink = "bad" if news.tone == "refusal" else "text"
        if news.tone == "play" and news.seat is not None:
            ink = colour(view.seats[news.seat].player)
        latest = not lines
        lines += wrap(news.text, width, f"{ink} bold" if latest else "muted")
        if latest and view.to_remember:
            lines += wrap(f"{keys['remember']} remembers it: {view.to_remember}", width, "accent")
        elif latest and view.moment and not view.floor and view.last_chance is None:
            # The moment has taken the prompt's place in the banner.
            lines.append(next_step(view, prompt, keys)[0])
    return lines


def draw_hand_over(canvas: Canvas, view: GameView, blocks: bool) -> None:
    changes = flow(view.recap or ["Nothing has changed."], PANEL_TEXT)
    ready = f"Press Enter to see the table. You have {view.timers['turn_clock']:.0f} seconds."
    lines: list[Line] = [[(f"{view.timed_out}.", "bad bold")], []] if view.timed_out else []
    shown = changes[-max(canvas.height - 6 - len(lines), 1) :]
    lines += [[("Since your last turn", "muted")], *shown, [], [(ready, "bold")]]
    title = f"Hand over to {view.seats[view.turn].player.name}"
    panel(canvas, title, len(lines), blocks=blocks).lines(lines)


def draw_count_in(canvas: Canvas, view: GameView, blocks: bool) -> None:
    title = f"Ready? {ceil(view.countdown or 0)}"
    panel(canvas, title, 1, blocks=blocks).centre(0, "Fingers on your keys: the race is back on.")
