"""The top of the table: the main clock, and everyone's Hand Cards."""

from math import inf

from swipe_tui.play.wipe.session import Session
from swipe_tui.seats.keys import key_label
from swipe_tui.seats.player import LONGEST_NAME
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, columns
from swipe_tui.ui.wipe.cards import BLOCK_PITCH, Card, draw_card
from swipe_tui.wipe.commentary import clock_face

FACE_DOWN = "▪▪▪▪▪"
_HURRY = 30
_WIDEST_CARD = 24


def clock_reading(session: Session) -> float:
    """The seconds left, or in an untimed game the whole seconds gone."""
    elapsed, minutes = session.table.elapsed(session.now), session.setup.rules.minutes
    return 60 * minutes - elapsed if minutes else elapsed // 1


def hand_of(session: Session, seat: int) -> list[str]:
    """What everyone may see of it."""
    table = session.table
    shown = session.shows_hand(seat)
    return [card if shown or table.wipe_with(card) else FACE_DOWN for card in table.hands[seat]]


def draw_band(canvas: Canvas, session: Session, blocks: bool) -> None:
    reading = clock_reading(session)
    face = clock_face(reading)
    scale = (canvas.height + 1) // 3 if blocks else 0
    clock = canvas.area(0, 0, max((6 * len(face) - 5) * scale, 7) + 2)
    hurry = session.table.deadline < inf and reading <= _HURRY
    running = session.table.began is not None and not session.held
    banner(clock, face, "bad" if hurry else "text" if running else "muted", blocks, low=True)
    hands = canvas.area(clock.width + 1, 0)
    if session.teammate or not _draw_as_cards(hands, session, blocks):
        lines = _as_text(session, hands.width - 1, hands.height)
        hands.middle(max(map(width_of, lines)), len(lines)).lines(lines)


def _draw_as_cards(canvas: Canvas, session: Session, blocks: bool) -> bool:
    players = session.setup.players
    cards = [
        Card(hand_of(session, seat)[0], f"[{key_label(player.key)}] {player.name}", colour(player))
        for seat, player in enumerate(players)
    ]
    longest = max(10, *(len(card.word) for card in cards))
    blocks = blocks and canvas.height >= 5 and canvas.width >= BLOCK_PITCH * len(cards)
    for rows in range(1, canvas.height // 3 + 1):
        across = -(-len(cards) // rows)
        pitch = min((canvas.width + 1) // across, BLOCK_PITCH if blocks else _WIDEST_CARD)
        if pitch >= longest + 3:
            height = 5 if canvas.height >= 5 * rows else 3
            area = canvas.middle(pitch * across - 1, height * rows)
            for number, card in enumerate(cards):
                y, x = divmod(number, across)
                draw_card(area.area(x * pitch, y * height, pitch - 1, height), card, blocks=blocks)
            return True
    return False


def _as_text(session: Session, width: int, height: int) -> list[Line]:
    """In columns, where names give way before cards do."""
    seats = range(len(session.setup.players))
    across = -(-len(seats) // height)
    for longest in range(LONGEST_NAME, -1, -1):
        cells = [cell for seat in seats for cell in _entry(session, seat, longest)]
        cells += [("", "")] * (-len(cells) % (2 * across))
        rows = [cells[start : start + 2 * across] for start in range(0, len(cells), 2 * across)]
        lines = columns(rows, "<<" * across, gap=1, most=width)
        if width_of(lines[0]) <= width + 1:
            break
    return lines


def _entry(session: Session, seat: int, longest: int) -> Line:
    player = session.setup.players[seat]
    key = "" if session.teammate else f"[{key_label(player.key)}] "
    name = f"{key}{shorten(player.name, longest)}".rstrip()
    return [(name, f"{colour(player)} bold"), (", ".join(hand_of(session, seat)) + " ", "bold")]
