"""A lane with a wipe in it: the giver's cards, the sand, and the guesses."""

from math import ceil

from swipe_tui.play.wipe.view import Running
from swipe_tui.seats.keys import key_label
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, named
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.wipe.cards import ShownCard, draw_row, least_width
from swipe_tui.ui.wipe.keypad import LANE_KEYS, Keypad
from swipe_tui.wipe.setup import HINT_CARDS, SAND

PULSE = 1.0
BEAT = 0.2
_LOW_SAND = 5
_MOST_DOTS = 3


def draw_wipe(canvas: Canvas, window: Window, keypad: Keypad, wipe: Running) -> None:
    giver = keypad.view.players[wipe.giver]
    hue = colour(giver)
    hint = [(f" It is a {wipe.hint.upper()} ", f"ink bold on {hue}")] if wipe.hint else []
    name = shorten(giver.name, canvas.width - width_of(hint) - 15)
    inside = canvas.box(hue, [(name, f"{hue} bold"), ("'s wipe", hue)], heavy=True)
    canvas.area(0, 0, canvas.width - 2).right(0, hint)
    canvas.centre(canvas.height - 1, _keys(keypad, wipe, canvas.width - 2))

    sand = wipe.sand
    ink = "bad" if sand <= _LOW_SAND else "accent"
    bar_height = 2 if inside.height >= 9 else 1
    top = inside.area(0, 0, height=inside.height - 1 - bar_height)
    cards = [_card(window, keypad, wipe, word) for word in wipe.clue]
    scale = min((top.height + 1) // 3, 2 if top.width > 90 else 1)
    digits = 11 * scale if window.blocks else 0
    # The seconds are in plain digits if large ones would leave no room for the cards.
    if sum(least_width(card, 1) + 3 for card in cards) > (top.width - digits) * top.height:
        digits = 0
    clock = top.area(top.width - max(digits, 2), 0)
    banner(clock, str(ceil(sand)), ink, window.blocks)
    draw_row(top.area(0, 0, top.width - clock.width - 1), cards, window.blocks)
    bar = inside.area(0, top.height, height=bar_height)
    bar.fill("faint", "░")
    bar.area(0, 0, ceil(bar.width * ceil(sand) / SAND)).fill(ink, "█")
    inside.write(0, inside.height - 1, _guess_line(keypad, wipe, inside.width))


def _card(window: Window, keypad: Keypad, wipe: Running, word: str) -> ShownCard:
    view = keypad.view
    giver = view.players[wipe.giver]
    taps = wipe.taps.count(word)
    age = dict(wipe.tapped).get(word, PULSE)
    pulsing = age < PULSE and not (window.motion and int(age / BEAT) % 2)
    own = word == wipe.hand_card
    if view.rules.typed:
        key = "▸" if word == keypad.pointer else ""
    else:
        key = key_label(giver.key) if own else view.label_of(word)
    face = "accent" if pulsing else colour(giver) if own else "tile"
    return ShownCard(word, key, face, "●" * min(taps, _MOST_DOTS), pulsing)


def _keys(keypad: Keypad, wipe: Running, width: int) -> Line:
    """As many of the lane's own keys as fit."""
    keys = LANE_KEYS[wipe.lane]
    jobs = [] if wipe.hint else list(zip(keys.hints, HINT_CARDS, strict=True))
    line: list[tuple[str, str]] = []
    if not keypad.view.players[wipe.giver].bot:
        for key, job in (*jobs, (keys.give_up, "give up")):
            more = [(f" {key_label(keypad.keys.key(key))}", "accent bold"), (f" {job} ", "muted")]
            line += more if width_of(line + more) <= width else []
    return line


def _guess_line(keypad: Keypad, wipe: Running, width: int) -> Line:
    view, teammate = keypad.view, keypad.view.teammate
    giver = view.players[wipe.giver]
    if not view.rules.typed:
        key = keypad.keys[LANE_KEYS[wipe.lane].guessed if view.lanes > 1 else "guessed"]
        cry = "Shout your guesses! " if width > 50 else "Shout! "
        return [(cry, "bold"), (key, "accent bold"), (" when someone says it", "")]
    if teammate and not giver.bot:
        guesser = view.players[teammate.seat]
        latest = f"{wipe.misses[-1]}?" if wipe.misses else "Hmm…"
        said = "I have no idea: I do not know these cards." if teammate.speechless else latest
        line, earlier = [named(guesser), (f": {said}", "bold")], wipe.misses[:-1]
    else:
        typed = [(keypad.guess[-width // 2 :], "bold"), ("_", "accent bold")]
        line, earlier = [("Guess ▸ ", "accent bold"), *typed], wipe.misses
    if wipe.near:
        line.append((f"  {wipe.near} is close!", "good bold"))
    if earlier:
        line.append((f"  ✗ {' '.join(reversed(earlier))}", "muted"))
    return line
