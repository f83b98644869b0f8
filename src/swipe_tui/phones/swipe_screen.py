"""SWIPE on a phone: a buzzer and letter keys. The tiles stay on the big screen."""

from math import ceil

from swipe_tui.phones.protocol import Button, Screen
from swipe_tui.play.door import Question
from swipe_tui.play.swipe.table_view import TableView
from swipe_tui.play.swipe.view import Claim, View
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import counted, listed

_LABELS = {
    "challenge": "Challenge",
    "overrule": "Overrule",
    "hint": "Hint",
    "end": "Call the end",
}


def swipe_screen(view: View, seat: int, can: set[str]) -> Screen:
    if view.question:
        screen = _question(view.question, seat, can)
    elif view.phase == "over":
        screen = _result(view, seat, can)
    elif view.phase == "playing":
        screen = _playing(view, seat, can)
        if view.coaching:
            screen.headline = "Your go" if view.coaching.seat == seat else "Teach-in"
            screen.detail = view.coaching.task
        screen.pool, screen.racks = _aloud(view.table)
    elif view.phase == "counting-in":
        screen = Screen("Get ready", racing=True)
    elif "start_turn" in can:
        start = Button("Start my turn", "start_turn", main=True)
        screen = Screen("Your turn", ". ".join(view.recap or ()), "good", choices=(start,))
    elif view.phase == "handing-over":
        screen = Screen(f"{_name(view, view.turn)}'s turn", view.timed_out)
    elif view.table.face_down == view.table.bag:
        waiting = "The game starts on the big screen."
        screen = Screen("You are in", waiting, "good", buttons=(Button("Not me", "unclaim"),))
    else:
        screen = Screen("Paused", "Look at the big screen.")
    rack = next(rack for rack in view.table.racks if rack.side == view.seats[seat].side)
    screen.score = counted(rack.score, "point") + " ★" * (rack.leads and rack.score > 0)
    if view.countdown is not None:
        screen.count = ceil(view.countdown)
    return screen


def _name(view: View, seat: int) -> str:
    return view.seats[seat].player.name


def _aloud(table: TableView) -> tuple[str, str]:
    """The newest tile comes first, as a screen reader may be cut short by the next flip."""
    pool = ", ".join(reversed(table.pool)).replace(BLANK, "blank")
    racks = (
        ", ".join([rack.name, counted(rack.score, "point"), *(word.text for word in rack.words)])
        for rack in table.racks
    )
    return f"Pool: {pool or 'empty'}", ". ".join(racks)


def _buttons(can: set[str]) -> tuple[Button, ...]:
    return tuple(Button(label, action) for action, label in _LABELS.items() if action in can)


def _question(question: Question, seat: int, can: set[str]) -> Screen:
    screen = Screen(question.title, "\n".join(filter(None, question.text)))
    if seat in question.voted:
        screen.detail = "Your vote is in. Waiting for the others."
    elif "answer" in can:
        options = question.options[:4] if question.typed else question.options
        screen.choices = tuple(
            Button(each.label, "answer", each.id, note=each.note or each.about) for each in options
        )
        if question.typed:
            screen.keys, screen.submit = "on", "answer"
    screen.buttons = (Button("Back", "back"),) * ("back" in can)
    return screen


def _result(view: View, seat: int, can: set[str]) -> Screen:
    own = view.seats[seat]
    rack = next(rack for rack in view.table.racks if rack.side == own.side)
    place = 1 + sum(other.score > rack.score and not other.left for other in view.table.racks)
    ordinal = f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"
    words = ", ".join(word.text for word in sorted(rack.words, key=lambda w: -w.points)[:6])
    ready = Button("Ready for the next game", "ready", chosen=own.ready, main=True)
    return Screen(
        "You win!" if own.won else f"You came {ordinal}",
        f"{view.result}. {f'Yours: {words}.' * bool(words)}",
        "good" if own.won else "",
        choices=(ready,),
        buttons=_buttons(can),
    )


def _playing(view: View, seat: int, can: set[str]) -> Screen:
    """The buzzer and the keys keep their places, whether or not they are on."""
    race, out = view.mode == "race", view.seats[seat].out
    claim = next((each for each in view.floor if each.seat == seat), None)
    news = "".join(each.text for each in view.news[:1])
    beaten = race and bool(view.floor) and not (claim or view.contested)
    if claim:
        screen = _own_word(view, claim)
    elif beaten:
        names = listed([_name(view, each.seat) for each in view.floor])
        screen = Screen(f"{names} got there first", tone="lost")
    elif out:
        screen = Screen("Sitting out", news, "lost", count=ceil(out))
    elif view.mode == "turns" and view.turn != seat:
        told = ". ".join(each.text for each in view.news)
        return Screen(f"{_name(view, view.turn)}'s turn", told, buttons=_buttons(can))
    elif view.mode == "turns":
        screen = Screen("Your turn", ". ".join(view.recap or ()) or news, "good")
    elif view.last_chance is not None:
        screen = Screen("Last chance!", "Any new word keeps the game going.")
    elif "end" in can and view.ender == seat:
        screen = Screen("The end is yours to call", news)
    else:
        flip = "flip" in can and view.turn == seat
        screen = Screen("Your flip" if flip else "See a word?", news)
    clock = view.turn_clock if view.turn_clock is not None else view.last_chance
    if clock is not None and screen.count is None and not (race and view.floor):
        screen.count = ceil(clock)
    barred = beaten or (race and bool(out))
    if race:
        screen.buzz = "off" if barred or claim else "on"
    if claim or not (race and view.spoken):
        screen.keys = "off" if barred or (claim and claim.state == "done") else "on"
    screen.racing = view.mode in ("race", "open")
    if claim:
        choosy = bool(view.aim and view.aim.choices > 1)
        screen.buttons = (
            Button("Clear", "clear"),
            Button("Another source", "source", off=not choosy),
        )
    else:
        passing = (Button("Pass", "enter"),) * (view.mode == "turns")
        flipping = (Button("Flip", "flip", off="flip" not in can, main=True),) * bool(
            view.table.face_down
        )
        screen.buttons = (*flipping, *passing, *_buttons(can))
    return screen


def _own_word(view: View, claim: Claim) -> Screen:
    headline = "A tie! Type yours" if len(view.floor) > 1 else "Yours!"
    if view.mode != "race":
        headline = "Enter shouts it"
    elif claim.state == "speaking":
        headline = "Shout together!" if len(view.floor) > 1 else "Say it!"
    elif claim.state in ("done", "delayed"):
        headline = "Waiting…"
    count = None if claim.left is None else ceil(claim.left)
    detail = view.aim.text if view.aim else "Type your word."
    return Screen(headline, detail, "mine", word=claim.letters, count=count)
