"""A lane with no wipe in it: how the last one ended, the next one being chosen, or what to do."""

from math import ceil

from swipe_tui.play.wipe.view import Clue, Ended, GameView, Mate
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.confetti import confetti
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, heading, named, wrap
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.wipe.cards import ShownCard, draw_row
from swipe_tui.ui.wipe.clock import FACE_DOWN, hand_of

EXAMPLE = "HARD + MOUNTAIN, BAND, STATUE might be ROCK."
MOMENT = 2.5
"""For this many seconds, a lane shows how its last wipe ended."""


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


def _draw_outcome(canvas: Canvas, window: Window, wipe: Ended) -> None:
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
    for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(y, line)
