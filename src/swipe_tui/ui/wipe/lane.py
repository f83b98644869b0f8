"""A lane: the wipe that is running in it, or else how the last ended and what comes next."""

from math import ceil

from swipe_tui.play.wipe.view import Clue, EndedWipe, GameView, Mate, RunningWipe
from swipe_tui.seats.keys import key_label
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.finale import confetti
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, heading, named, wrap
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.wipe.cards import ShownCard, draw_row, least_width
from swipe_tui.ui.wipe.clock import FACE_DOWN, hand_of
from swipe_tui.ui.wipe.keypad import LANE_KEYS, Keypad
from swipe_tui.wipe.setup import HINT_CARDS, SAND

PULSE = 1.0
BEAT = 0.2
_LOW_SAND = 5
_MOST_DOTS = 3
EXAMPLE = "HARD + MOUNTAIN, BAND, STATUE might be ROCK."
MOMENT = 2.5
"""For this many seconds, a lane shows how its last wipe ended."""


def draw_wipe(canvas: Canvas, window: Window, keypad: Keypad, wipe: RunningWipe) -> None:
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


def _card(window: Window, keypad: Keypad, wipe: RunningWipe, word: str) -> ShownCard:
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


def _keys(keypad: Keypad, wipe: RunningWipe, width: int) -> Line:
    """As many of the lane's own keys as fit."""
    keys = LANE_KEYS[wipe.lane]
    jobs = [] if wipe.hint else list(zip(keys.hints, HINT_CARDS, strict=True))
    line: list[tuple[str, str]] = []
    if not keypad.view.players[wipe.giver].bot:
        for key, job in (*jobs, (keys.give_up, "give up")):
            more = [(f" {key_label(keypad.keys.key(key))}", "accent bold"), (f" {job} ", "muted")]
            line += more if width_of(line + more) <= width else []
    return line


def _guess_line(keypad: Keypad, wipe: RunningWipe, width: int) -> Line:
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


def draw_free_lane(canvas: Canvas, window: Window, view: GameView, lane: int) -> None:
    ended = [wipe for wipe in view.past if wipe.lane == lane]
    choice = view.choice if lane == view.free_lane else None
    if ended and ended[-1].age < MOMENT and not choice:
        _draw_outcome(canvas, window, ended[-1])
    elif view.teammate:
        _draw_solo(canvas, window, view, view.teammate)
    elif choice:
        _draw_choice(canvas, window, view, choice)
    elif lane == view.free_lane:
        _draw_advice(canvas, view)
    else:
        _centre(canvas.box(), ["A second wipe may run here, at the same time."], "muted")


def _draw_outcome(canvas: Canvas, window: Window, wipe: EndedWipe) -> None:
    guessed = wipe.guessed
    ink = "good" if guessed else "bad"
    title = "✓ Wiped!" if guessed else "✗ The word was" if wipe.secret else "✗ Not guessed"
    inside = canvas.box(ink, [(title, f"{ink} bold")], heavy=True)
    if guessed:
        sky = inside.area(0, 0, height=inside.height - 1)
        confetti(sky, wipe.age if window.motion else 0, ["good", "accent"])
    cry = wipe.secret or ("Wiped!" if guessed else "Time!")
    sign = inside.area(0, 1 if inside.height > 3 else 0, height=max(inside.height - 2, 1))
    banner(sign, cry, ink, window.blocks)
    inside.centre(inside.height - 1, " + ".join(wipe.clue), "bold")


def _draw_choice(canvas: Canvas, window: Window, view: GameView, choice: Clue) -> None:
    player = view.players[choice.giver]
    inside = canvas.box(colour(player), [named(player), (" is choosing", "")])
    cards = [ShownCard(choice.hand_card or FACE_DOWN, face=colour(player))]
    cards += [ShownCard(word, view.label_of(word)) for word in choice.cards]
    draw_row(inside.area(0, 0, height=inside.height - 2), cards, window.blocks)
    advice = (
        "More letters, or Enter to give it" if choice.cards else "Press the Table Cards' letters"
    )
    if not (choice.hand_card or choice.cards):
        inside.centre(
            inside.height - 2,
            "{peek} peeks: others look away".format_map(window.resources.keys),
            "muted",
        )
    inside.centre(inside.height - 1, advice, "bold")


def _draw_advice(canvas: Canvas, view: GameView) -> None:
    inside = canvas.box("faint", heading("Anyone may give a wipe"))
    think = "Think of one noun that links your Hand Card with one or more Table Cards."
    press: Line = [("Press your key, the cards' letters, then Enter.", "bold")]
    if len(view.phones) == len(view.players):
        press = [("Pick the cards on your phone.", "bold")]
    example: Line = [(EXAMPLE, "muted")]
    if inside.width < len(think):
        think = "Link your Hand Card and Table Cards with one noun."
    _centre(inside, [think, press, example] if inside.height > 3 or inside.width > 50 else [press])


def _draw_solo(canvas: Canvas, window: Window, view: GameView, teammate: Mate) -> None:
    player, choice = view.players[0], view.choice or Clue(0, view.hands[0][0], ())
    held = choice.hand_card
    inside = canvas.box(colour(player), [named(player), ("'s Hand Cards", "")])
    cards = [
        ShownCard(word, "", colour(player), "✓", lit=True)
        if word == held
        else ShownCard(word, face="muted", mark="?" if word in teammate.unknown else "")
        for word in hand_of(view, 0)
    ]
    draw_row(inside.area(0, 0, height=inside.height - 2), cards, window.blocks)
    if choice.cards:
        inside.centre(inside.height - 2, " + ".join([held, *choice.cards]), "bold")
        inside.centre(inside.height - 1, "Enter, to type the noun that links them", "accent")
    else:
        advice = "Link one with Table Cards: ←→ picks it, letters pick them, then Enter."
        inside.centre(inside.height - 2, advice)
        inside.centre(
            inside.height - 1, _intention(view, teammate, window.resources.keys["invite"])
        )


def _intention(view: GameView, teammate: Mate, key: str) -> Line:
    if teammate.stuck:
        said = f"I see no wipe. Your go, or {key} swaps my hand for a card."
    elif teammate.gives_in is not None:
        said = f"I have one. I'll give it in {max(ceil(teammate.gives_in), 1)} s,"
        said += f" or at once on {key}."
    else:
        said = f"Your go, or {key} and I'll give one."
    return [named(view.players[teammate.seat]), (f": {said}", "muted")]


def _centre(canvas: Canvas, paragraphs: list[str | Line], ink: str = "") -> None:
    """As many whole paragraphs as fit."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        more = wrap(paragraph, canvas.width, ink)
        lines += more if len(lines) + len(more) <= canvas.height else []
    canvas.centre_lines((canvas.height - len(lines)) // 2, lines)
