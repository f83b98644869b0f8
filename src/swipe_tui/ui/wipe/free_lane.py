"""A lane with no wipe in it: how the last one ended, the next one being chosen, or what to do."""

from math import ceil, inf

from swipe_tui.play.wipe.choice import Choice
from swipe_tui.play.wipe.session import Session
from swipe_tui.play.wipe.teammate import Teammate
from swipe_tui.text import listed
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.confetti import confetti
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, heading, named, wrap
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.wipe.band import hand_of
from swipe_tui.ui.wipe.cards import Card, draw_row
from swipe_tui.wipe.table import Outcome

EXAMPLE = "HARD + MOUNTAIN, BAND, STATUE might be ROCK."
MOMENT = 2.5
"""How long the end of a wipe is made much of."""


def draw_free_lane(canvas: Canvas, stage: Stage, session: Session, lane: int) -> None:
    table, choice = session.table, session.choice
    ended = [outcome for outcome in table.past if outcome.wipe.lane == lane]
    choice = choice if lane == table.free_lane else None
    if ended and session.now < ended[-1].at + MOMENT and not choice:
        _draw_outcome(canvas, stage, ended[-1], session.now)
    elif session.teammate:
        _draw_solo(canvas, stage, session, session.teammate)
    elif choice:
        _draw_choice(canvas, stage, session, choice)
    elif lane == table.free_lane:
        _draw_advice(canvas, session)
    else:
        _centre(canvas.box(), ["A second wipe may run here, at the same time."], "muted")


def _draw_outcome(canvas: Canvas, stage: Stage, outcome: Outcome, now: float) -> None:
    wipe, guessed, at = outcome
    ink = "good" if guessed else "bad"
    title = "✓ Wiped!" if guessed else "✗ The word was" if wipe.secret else "✗ Not guessed"
    inside = canvas.box(ink, [(title, f"{ink} bold")], heavy=True)
    if guessed:
        sky = inside.area(0, 0, height=inside.height - 1)
        confetti(sky, (now - at) * stage.motion, ["good", "accent"])
    cry = wipe.secret or ("Wiped!" if guessed else "Time!")
    banner(
        inside.area(0, inside.height > 3, height=max(inside.height - 2, 1)), cry, ink, stage.blocks
    )
    inside.centre(inside.height - 1, " + ".join(wipe.clue), "bold")


def _draw_choice(canvas: Canvas, stage: Stage, session: Session, choice: Choice) -> None:
    table, player = session.table, session.setup.players[choice.seat]
    inside = canvas.box(colour(player), [named(player), (" is choosing", "")])
    cards = [Card(hand_of(session, choice.seat)[0], face=colour(player))]
    cards += [Card(word, table.label_of(word)) for word in choice.cards]
    draw_row(inside.area(0, 0, height=inside.height - 2), cards, stage.blocks)
    advice = (
        "More letters, or Enter to give it" if choice.cards else "Press the Table Cards' letters"
    )
    if session.setup.rules.hidden and not choice.cards:
        inside.centre(inside.height - 2, "Tab peeks: others look away", "muted")
    inside.centre(inside.height - 1, advice, "bold")


def _draw_advice(canvas: Canvas, session: Session) -> None:
    inside = canvas.box("faint", heading("Anyone may give a wipe"))
    think = "Think of one noun that links your Hand Card with one or more Table Cards."
    press: Line = [("Press your key, the cards' letters, then Enter.", "bold")]
    example: Line = [(EXAMPLE, "muted")]
    if inside.width < len(think):
        think = "Link your Hand Card and Table Cards with one noun."
    _centre(inside, [think, press, example])


def _draw_solo(canvas: Canvas, stage: Stage, session: Session, teammate: Teammate) -> None:
    table, player = session.table, session.setup.players[0]
    choice = session.choice or Choice(0, session.now)
    held = choice.hand_card(table)
    inside = canvas.box(colour(player), [named(player), ("'s Hand Cards", "")])
    cards = [
        Card(word, "", colour(player), "✓", lit=True)
        if word == held
        else Card(word, face="muted", mark="?" if word in teammate.unknown else "")
        for word in table.hands[0]
    ]
    draw_row(inside.area(0, 0, height=inside.height - 2), cards, blocks=False)
    if choice.cards:
        inside.centre(inside.height - 2, " + ".join([held, *choice.cards]), "bold")
        inside.centre(inside.height - 1, "Enter, to type the noun that links them", "accent")
    else:
        advice = "Link one with Table Cards: ←→ picks it, letters pick them, then Enter."
        inside.centre(inside.height - 2, advice)
        inside.centre(inside.height - 1, _intention(session, teammate))


def _intention(session: Session, teammate: Teammate) -> Line:
    if teammate.stuck:
        said = "I see no wipe. Your go, or ^G and I swap my hand for a card."
    elif teammate.gives_at < inf:
        said = f"I have one. I'll give it in {max(ceil(teammate.gives_at - session.now), 1)} s,"
        said += " or at once on ^G."
    else:
        said = "Your go, or ^G and I'll give one."
    return [named(session.setup.players[teammate.seat]), (f": {said}", "muted")]


def unknown_cards(session: Session) -> Line:
    """The teammate owns up to the cards in view that it does not know."""
    if not (teammate := session.teammate):
        return []
    in_view = [*session.table.cards, *hand_of(session, 0), *hand_of(session, teammate.seat)]
    words = [word for word in in_view if word in teammate.unknown]
    name = session.setup.name(teammate.seat)
    return [(f"{name} does not know {listed(words, 'or')}", "accent")] if words else []


def _centre(canvas: Canvas, paragraphs: list[str | Line], ink: str = "") -> None:
    """As many whole paragraphs as fit."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        more = wrap(paragraph, canvas.width, ink)
        lines += more if len(lines) + len(more) <= canvas.height else []
    for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(y, line)
