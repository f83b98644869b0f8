"""The top of the table: the main clock, and everyone's Hand Cards."""

from math import ceil

from swipe_tui.play.wipe.view import GameView
from swipe_tui.seats.keys import key_label
from swipe_tui.seats.player import LONGEST_NAME
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, columns
from swipe_tui.ui.wipe.cards import NARROW, WIDE, ShownCard, draw_card, narrow_width
from swipe_tui.wipe.commentary import clock_face

FACE_DOWN = "▪▪▪▪▪"
_HURRY = 30
_WIDEST_CARD = 24


def hand_of(view: GameView, seat: int) -> list[str]:
    return [card or FACE_DOWN for card in view.hands[seat]]


def draw_clock_and_hands(canvas: Canvas, view: GameView, blocks: bool) -> None:
    face = clock_face(view.elapsed // 1 if view.left is None else view.left)
    scales = range(min((canvas.height + 1) // 3, 3), 0, -1) if blocks else [0]
    widths = [max((6 * len(face) - 5) * scale, 7) + 2 + scale for scale in scales]
    # The clock is as large as leaves the Hand Cards their block letters, if any size does.
    roomy = (each for each in widths if _block_pitch(canvas.area(each + 1, 0), view))
    clock = canvas.area(0, 0, next(roomy, widths[0]))
    hurry = view.left is not None and view.left <= _HURRY
    running = view.begun and not view.held
    ink = "bad" if hurry else "text" if running else "muted"
    banner(
        clock.area(0, 0, clock.width - 2 if blocks else clock.width), face, ink, blocks, low=True
    )
    hands = canvas.area(clock.width + 1, 0)
    small = view.teammate and not (blocks and _block_pitch(hands, view))
    if small or not _draw_as_cards(hands, view, blocks):
        lines = _as_text(view, hands.width - 1, hands.height)
        hands.middle(max(map(width_of, lines)), len(lines)).lines(lines)


def _key(view: GameView, seat: int) -> str:
    if seat in view.phones:
        return "[phone] "
    return "" if view.teammate else f"[{key_label(view.players[seat].key)}] "


def _on_show(view: GameView) -> list[ShownCard]:
    """Someone alone has several cards, and needs none of the teammate's."""
    return [
        ShownCard(card, _key(view, seat) + player.name, colour(player))
        for seat, player in enumerate(view.players)
        for card in hand_of(view, seat)
        if not player.bot
    ]


def _block_pitch(canvas: Canvas, view: GameView) -> int:
    """In the fewest rows in which every card has room for block letters, or 0 if none do."""
    cards = _on_show(view)
    least = max(NARROW, *(narrow_width(card.word) + 1 for card in cards))
    pitches = (
        (canvas.width + 1) // ceil(len(cards) / rows) for rows in range(1, canvas.height // 5 + 1)
    )
    return next((min(pitch, max(WIDE, least)) for pitch in pitches if pitch >= least), 0)


def _draw_as_cards(canvas: Canvas, view: GameView, blocks: bool) -> bool:
    cards = _on_show(view)
    longest = max(10, *(len(card.word) for card in cards))
    block_pitch = _block_pitch(canvas, view) if blocks else 0
    kind = WIDE if block_pitch >= WIDE else NARROW if block_pitch else 0
    for rows in range(1, canvas.height // 3 + 1):
        across = ceil(len(cards) / rows)
        pitch = min((canvas.width + 1) // across, block_pitch or _WIDEST_CARD)
        if pitch >= (block_pitch or longest + 3):
            height = (
                min(canvas.height // rows, 6 if kind else 5) if canvas.height >= 5 * rows else 3
            )
            area = canvas.middle(pitch * across - 1, height * rows)
            for number, card in enumerate(cards):
                y, x = divmod(number, across)
                draw_card(area.area(x * pitch, y * height, pitch - 1, height), card, blocks=kind)
            return True
    return False


def _as_text(view: GameView, width: int, height: int) -> list[Line]:
    """In columns, where names give way before cards do."""
    seats = range(len(view.players))
    across = ceil(len(seats) / height)
    for longest in range(LONGEST_NAME, -1, -1):
        cells = [cell for seat in seats for cell in _entry(view, seat, longest)]
        cells += [("", "")] * (-len(cells) % (2 * across))
        rows = [cells[start : start + 2 * across] for start in range(0, len(cells), 2 * across)]
        lines = columns(rows, "<<" * across, gap=1, most=width)
        if width_of(lines[0]) <= width + 1:
            break
    return lines


def _entry(view: GameView, seat: int, longest: int) -> Line:
    player = view.players[seat]
    name = f"{_key(view, seat)}{shorten(player.name, longest)}".rstrip()
    return [(name, f"{colour(player)} bold"), (", ".join(hand_of(view, seat)) + " ", "bold")]
