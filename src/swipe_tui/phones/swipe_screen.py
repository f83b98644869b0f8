"""SWIPE in a browser: the table and the standings, over a buzzer and letter keys."""

from math import ceil

from msgspec.structs import replace

from swipe_tui.phones.protocol import Group, Screen, action_of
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
from swipe_tui.play.swipe.table_view import RackView, TableView
from swipe_tui.play.swipe.view import GameView, NightView
from swipe_tui.play.view import Prompt, Question, View
from swipe_tui.swipe.scorecard import ranks
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import counted, ordinal

_LABELS: dict[Kind, str] = {
    Challenge: "Challenge",
    Overrule: "Overrule",
    Hint: "Hint",
    CallEnd: "Call the end",
}
_CHOICES_ABOVE_KEYS = 4


def fill(screen: Screen, view: View[GameView, NightView]) -> None:
    game, night = view.game, view.night
    if game:
        screen.table = table_groups(game)
    several = night.played > 1 or night.plan.series.best_of
    if view.stage in ("standings", "catch-up", "champion") or (view.stage == "results" and several):
        screen.table += (Group("The night so far"),) if game else ()
        screen.table += standings_groups(night)
    if view.stage == "champion":
        screen.table += (Group("Awards"), *award_groups(night)) if night.awards else ()
    if game and game.seat is not None:
        _add_controls(screen, game, game.seat, view.prompt)
    elif game:
        screen.score = game.title
        screen.word = " · ".join(claim.letters for claim in game.floor if claim.letters)
        if game.question:
            screen.last_try = " · ".join(option.label for option in game.question.options)


def _add_controls(screen: Screen, view: GameView, seat: int, prompt: Prompt) -> None:
    rack = view.table.rack(view.seats[seat].side)
    screen.score = counted(rack.score, "point")
    if rack.leads and rack.score > 0:
        screen.score += " ★"
    screen.buttons = offered(prompt, _LABELS)
    if view.close_call:
        screen.buttons = tuple(
            replace(each, main=True, note=view.close_call) if each.label == "Overrule" else each
            for each in screen.buttons
        )
    if view.question:
        _add_answers(screen, view.question, seat, prompt)
    elif view.phase == "counting-in":
        screen.racing = True
    elif view.phase == "handing-over" and prompt.shows(StartTurn):
        screen.choices = (button(prompt, StartTurn, "Start my turn", main=True),)
    elif view.phase == "playing":
        screen.pool = pool_aloud(view.table)
        others_turn = view.mode == "turns" and view.turn != view.seat
        lesson_over = view.coaching and view.coaching.seat is None
        if not (others_turn or lesson_over):
            _add_keys(screen, view, prompt)
            _add_moves(screen, view, prompt)
    if view.turn != seat and view.seats[view.turn].phone_gone and prompt.shows(Pass):
        screen.choices = (button(prompt, Pass, f"Skip {view.seats[view.turn].player.name}"),)


def _add_answers(screen: Screen, question: Question, seat: int, prompt: Prompt) -> None:
    screen.buttons = () if question.kind == "refused" else offered(prompt, {Back: "Back"})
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


def table_groups(view: GameView) -> tuple[Group, ...]:
    table = view.table
    if view.phase == "over":
        return tuple(_rack(view, rack) for rack in sorted(table.racks, key=lambda r: -r.score))
    if view.phase != "playing":
        return ()
    pool = Group("Pool", tuple(table.pool), "tiles", note=f"{table.face_down} face down")
    return pool, *(_rack(view, rack) for rack in table.racks)


def pool_aloud(table: TableView) -> str:
    """The newest tile comes first, as a screen reader may be cut short by the next flip."""
    return f"Pool: {', '.join(reversed(table.pool)).replace(BLANK, 'blank') or 'empty'}"


def standings_groups(night: NightView) -> tuple[Group, ...]:
    groups = []
    for rank, row in zip(ranks(night.standings), night.standings, strict=True):
        placing = counted(row.placing or 0, "placing point")
        figure = counted(row.wins, "win") if row.placing is None else placing
        title = f"{ordinal(rank)} {row.player.name}"
        points = counted(row.points, "point")
        groups.append(Group(title, colour=row.player.colour, figure=figure, note=points))
    return tuple(groups)


def award_groups(night: NightView) -> tuple[Group, ...]:
    return tuple(
        Group(award.player.name, colour=award.player.colour, figure=award.title, note=award.text)
        for award in night.awards
    )


def _rack(view: GameView, rack: RackView) -> Group:
    out = max(seat.out for seat in view.seats if seat.side == rack.side)
    note = "has left" if rack.left else f"out {ceil(out)} s" if out else ""
    words = tuple(word.text for word in rack.words)
    return Group(rack.name, words, "words", rack.colour, str(rack.score), note)
