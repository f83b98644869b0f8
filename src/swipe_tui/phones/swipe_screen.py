"""SWIPE on a phone: a buzzer and letter keys. The tiles stay on the big screen."""

from swipe_tui.phones.protocol import Screen, action_of
from swipe_tui.phones.screens import button, offered
from swipe_tui.play.commands import Answer, Back, Buzz, Kind
from swipe_tui.play.swipe.commands import (
    CallEnd,
    Challenge,
    Clear,
    Flip,
    Hint,
    Letter,
    NextSource,
    Overrule,
    Pass,
    StartTurn,
)
from swipe_tui.play.swipe.table_view import TableView
from swipe_tui.play.swipe.view import GameView
from swipe_tui.play.view import Prompt, Question
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import counted

_LABELS: dict[Kind, str] = {
    Challenge: "Challenge",
    Overrule: "Overrule",
    Hint: "Hint",
    CallEnd: "Call the end",
}
_CHOICES_ABOVE_KEYS = 4


def add_controls(screen: Screen, view: GameView, prompt: Prompt) -> None:
    assert view.seat is not None
    rack = view.table.rack(view.seats[view.seat].side)
    screen.score = counted(rack.score, "point")
    if rack.leads and rack.score > 0:
        screen.score += " ★"
    screen.buttons = offered(prompt, _LABELS)
    if view.question:
        _add_answers(screen, view.question, view.seat, prompt)
    elif view.phase == "counting-in":
        screen.racing = True
    elif view.phase == "handing-over" and prompt.shows(StartTurn):
        screen.choices = (button(prompt, StartTurn, "Start my turn", main=True),)
    elif view.phase == "playing":
        screen.pool, screen.racks = _aloud(view.table)
        others_turn = view.mode == "turns" and view.turn != view.seat
        lesson_over = view.coaching and view.coaching.seat is None
        if not (others_turn or lesson_over):
            _add_keys(screen, view, prompt)
            _add_moves(screen, view, prompt)


def _aloud(table: TableView) -> tuple[str, str]:
    """The newest tile comes first, as a screen reader may be cut short by the next flip."""
    pool = ", ".join(reversed(table.pool)).replace(BLANK, "blank")
    racks = (
        ", ".join([rack.name, counted(rack.score, "point"), *(word.text for word in rack.words)])
        for rack in table.racks
    )
    return f"Pool: {pool or 'empty'}", ". ".join(racks)


def _add_answers(screen: Screen, question: Question, seat: int, prompt: Prompt) -> None:
    screen.buttons = offered(prompt, {Back: "Back"})
    if seat in question.voted or not prompt.shows(Answer):
        return
    options = question.options
    if question.typed:
        options = options[:_CHOICES_ABOVE_KEYS]
        screen.keys, screen.submit = "on", action_of(Answer)
    screen.choices = tuple(
        button(prompt, Answer, each.label, each.id, note=each.note or each.about)
        for each in options
    )


def _add_keys(screen: Screen, view: GameView, prompt: Prompt) -> None:
    """The buzzer and the keys keep their places, whether or not they are on."""
    race, claim = view.mode == "race", view.own_claim
    screen.racing = view.mode in ("race", "open")
    screen.word = claim.letters if claim else ""
    if race:
        screen.buzz = "on" if prompt.shows(Buzz) and not claim else "off"
    if claim or not (race and view.spoken):
        entered = claim and claim.state == "done"
        screen.keys = "on" if prompt.shows(Letter) and not entered else "off"


def _add_moves(screen: Screen, view: GameView, prompt: Prompt) -> None:
    if view.own_claim:
        one_source = not view.preview or view.preview.choices < 2
        screen.buttons = (
            button(prompt, Clear, "Clear"),
            button(prompt, NextSource, "Another source", off=one_source),
        )
        return
    if view.mode == "turns":
        screen.buttons = (button(prompt, Pass, "Pass"), *screen.buttons)
    if view.table.face_down:
        screen.buttons = (button(prompt, Flip, "Flip", main=True), *screen.buttons)
