"""The joining screen: the code to scan, and who has a phone."""

from functools import lru_cache, partial
from itertools import groupby
from math import inf

from swipe_tui.phones.guests import Guest
from swipe_tui.phones.screens import code_rows
from swipe_tui.phones.service import Phones
from swipe_tui.seats.keys import key_label
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, width_of
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.prose import colour, columns, heading, named, wrap
from swipe_tui.ui.kit.window import Page, Window

_WORRY_AFTER = 25.0
_LIST_WIDTH, _LEAST_LIST = 42, 34
_ADVICE = "Scan it or type the address, on this computer's Wi-Fi. Won't scan? Enlarge the window."
_NO_CODE = "Type the address, on this computer's Wi-Fi. A larger window shows a code to scan."
_CHECK = (
    "No phone has got through. Check that it is on this Wi-Fi, not a guest network or mobile data,"
    " and that the firewall lets Python in."
)
_NO_SOCKET = (
    "A phone has the page, but cannot connect. On an iPhone, turn off iCloud Private Relay or"
    " any VPN, or try another browser."
)
_INKS = {"0": "white", "1": "black"}


class JoiningPage(Page):
    """`go_on` is what Enter is called: it only closes the page."""

    key_map = "phones"

    def __init__(self, window: Window, phones: Phones, go_on: str) -> None:
        super().__init__(window)
        self.phones, self._go_on = phones, go_on
        self._worries_at = inf

    def shown(self, now: float) -> None:
        self._worries_at = now + _WORRY_AFTER

    @property
    def wake_at(self) -> float:
        return self._worries_at if self.window.now < self._worries_at else inf

    def actions(self) -> list[Action]:
        phones, guests = self.phones, self.phones.room.guests
        actions = []
        if asking := guests.request:
            actions.append(Action("y", "hand the seat over", partial(guests.answer, asking, True)))
            actions.append(Action("n", "refuse", partial(guests.answer, asking, False)))
        lock = partial(setattr, guests, "locked", not guests.locked)
        actions.append(Action("enter", self._go_on, self.window.back))
        actions.append(Action("lock", "unlock" if guests.locked else "lock the room", lock))
        if guests:
            actions.append(Action("remove_phone", "remove a phone", self._remove))
        if len(phones.addresses) > 1:
            actions.append(Action("address", "next address", phones.try_next_address))
        return [*actions, Action("escape", "", self.window.back)]

    def draw(self, canvas: Canvas) -> None:
        room, phones = self.phones.room, self.phones
        state = [("locked", "bad bold")] if room.guests.locked else []
        body = header(canvas, "PHONES", [("scan to join", "muted")], state)
        sign = 6 if body.height >= 36 and self.window.blocks else 0
        space = body.width - _LEAST_LIST - 4, body.height - 1 - sign
        code = code_lines(room.url, *space, self.window.blocks)
        wide, high = max(map(width_of, code), default=0), max(len(code), 12)
        body = body.middle(body.width, min(sign + high + 5, body.height))
        if sign:
            banner(body.area(0, 0, height=sign - 1), "Scan to join", "accent")
        pair = body.area(0, sign, height=high).middle(wide + 2 + _LIST_WIDTH)
        pair.lines(code)
        seats = pair.area(wide + 2, 0).box(title=heading("Players"))
        self._draw_seats(seats)
        gap = 1 if body.height > sign + high + 3 else 0
        under = body.area(1, sign + high + gap, body.width - 2)
        under.centre(0, room.url, "accent bold")
        advice = [(_ADVICE if code else _NO_CODE, "muted")]
        if (asking := room.guests.request) and asking.asks_for:
            name = asking.asks_for.player.name
            advice = [(f"A phone asks for {name}'s seat. Is it {name}? Y or N", "accent bold")]
        elif not phones.visited and self.window.now >= self._worries_at:
            advice = [(_NO_SOCKET if phones.page_seen else _CHECK, "bad")]
        if under.height > len(lines := wrap(advice, under.width)):
            under.centre_lines(1, lines)
        else:
            lines = wrap(advice, seats.width)
            seats.lines(lines, seats.height - len(lines))

    def _draw_seats(self, canvas: Canvas) -> None:
        room = self.phones.room
        guests = {guest.player.id: guest for guest in room.guests}
        seated = {player.id for player in room.players}
        waiting = [guest.player for guest in room.guests if guest.player.id not in seated]
        rows = []
        for player in (*room.players, *waiting):
            guest = guests.get(player.id)
            key = f"key {key_label(player.key)}"
            if guest and guest.line:
                state = ("✓ phone" if player.id in seated else "waiting", "good bold")
            elif guest:
                state = (f"phone gone, {key}" if player.id in seated else "phone gone", "muted")
            else:
                state = ("bot" if player.bot else key, "muted")
            rows.append([named(player), state])
        if watchers := sum(1 for line in room.guests.lines if line.watching):
            rows.append([(counted(watchers, "screen"), "text"), ("watching", "muted")])
        canvas.lines(columns(rows, "<<") if rows else [[("Nobody yet", "muted")]], 1)

    def _remove(self) -> None:
        def remove(guest: Guest) -> None:
            if guest in room.guests:
                room.guests.remove(guest)
            self.window.back()

        room = self.phones.room
        items = [
            Item(guest.player.name, partial(remove, guest), ink=f"{colour(guest.player)} bold")
            for guest in room.guests
        ]
        text = ["The seat stays, and is free to claim. Lock the room to keep the phone out."]
        self.window.open(Dialog(self.window, "Remove which phone?", text, items))


@lru_cache(maxsize=4)
def code_lines(url: str, width: int, height: int, blocks: bool) -> list[Line]:
    """The largest that fits, or nothing. Only `▄` is used, as mixed blocks leave seams."""
    rows = [[_INKS[dark] for dark in row] for row in code_rows(url)]
    if len(rows) <= height and 2 * len(rows) <= width:
        return [_runs([f"on {ink}" for ink in row], "  ") for row in rows]
    pairs = list(zip(rows[::2], [*rows[1::2], rows[0]], strict=False))
    if not blocks or len(pairs) > height or len(rows) > width:
        return []
    return [
        _runs([f"{low} on {high}" for high, low in zip(*pair, strict=True)], "▄") for pair in pairs
    ]


def _runs(inks: list[str], cell: str) -> Line:
    return [(cell * len(list(run)), ink) for ink, run in groupby(inks)]
