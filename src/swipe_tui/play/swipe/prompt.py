"""What is happening in a game of SWIPE, and who is awaited, as one viewer should be told it."""

from msgspec.structs import replace

from swipe_tui.play.swipe.view import Claim, GameView
from swipe_tui.play.view import Prompt, Question
from swipe_tui.text import listed, ordinal

_WORDS_RECALLED = 6


def build_prompt(view: GameView) -> Prompt:
    if view.question:
        return _asking(view, view.question)
    if view.phase == "over":
        return _result(view)
    if view.phase == "playing":
        # Letters and buzzes are raced, so one prompt lasts through every change of the floor.
        turn = view.turn if view.mode == "turns" else ""
        return replace(_playing(view), id=f"play{turn}", last_try=view.last_try)
    if view.phase == "counting-in":
        return Prompt("counting-in", "Get ready", seconds=view.countdown, id="count")
    if view.phase == "handing-over":
        prompt = _turn(view)
        detail = view.timed_out or prompt.detail
        return replace(prompt, kind="hand-over", detail=detail, id=f"hand{view.turn}")
    if view.table.face_down == view.table.bag and view.seat is not None:
        return Prompt("waiting", "You are in", "The game starts on the big screen.", "good")
    return Prompt("paused", "Paused", "The host has stopped the clock.")


def _name(view: GameView, seat: int) -> str:
    return view.seats[seat].player.name


def _whose(view: GameView, seat: int) -> str:
    return "Your" if seat == view.seat else f"{_name(view, seat)}'s"


def _asking(view: GameView, question: Question) -> Prompt:
    lines = [*question.text, *question.evidence]
    if question.vote:
        own = "Your vote is in. " if view.seat in question.voted else ""
        lines.insert(0, f"{own}{len(question.voted)} of {len(question.asked)} have voted.")
    return Prompt(
        "question",
        question.title,
        "\n".join(filter(None, lines)),
        seconds=view.countdown,
        awaited=question.awaited,
        id=f"{question.kind}: {question.title}",
    )


def _result(view: GameView) -> Prompt:
    leaders = [rack.name for rack in view.table.racks if rack.leads]
    if view.seat is None:
        verb = "win" if sum(seat.won for seat in view.seats) > 1 else "wins"
        cry = f"{leaders[0]} {verb}!" if len(leaders) == 1 else "A draw!"
        return Prompt("result", cry, view.result, id="result")
    own = view.seats[view.seat]
    cry = f"You came {ordinal(own.place)}"
    if own.won:
        cry = "You win!" if len(leaders) == 1 else "A draw!"
    best = sorted(view.table.rack(own.side).words, key=lambda word: -word.points)
    detail = f"{view.result}."
    if best:
        detail += f" Yours: {', '.join(word.text for word in best[:_WORDS_RECALLED])}."
    return Prompt("result", cry, detail, "good" if own.won else "", id="result")


def _playing(view: GameView) -> Prompt:
    race = view.mode == "race"
    news = "".join(each.text for each in view.news[:1])
    holders = tuple(claim.seat for claim in view.floor)
    out = 0.0 if view.seat is None else view.seats[view.seat].out
    if claim := view.own_claim:
        return _own_word(view, claim)
    if race and holders and not view.contested:
        names = listed([_name(view, seat) for seat in holders])
        return Prompt("floor", f"{names} got there first", tone="lost", awaited=holders)
    if out:
        return Prompt("sitting-out", "Sitting out", news, "lost", out)
    if view.mode == "turns":
        return _turn(view)
    if view.last_chance is not None:
        hope = "Any new word keeps the game going."
        return Prompt("last-chance", "Last chance!", hope, seconds=view.last_chance)
    if view.table.face_down:
        return Prompt("flip", f"{_whose(view, view.turn)} flip", news, awaited=(view.turn,))
    if view.ender is None:
        return Prompt("end", "Anyone may call the end", news)
    whose = "yours" if view.ender == view.seat else _whose(view, view.ender)
    return Prompt("end", f"The end is {whose} to call", news, awaited=(view.ender,))


def _turn(view: GameView) -> Prompt:
    mine = view.turn == view.seat
    lines = view.recap if mine and view.recap else [news.text for news in view.news]
    headline = f"{_whose(view, view.turn)} turn"
    detail = ". ".join(lines)
    return Prompt("turn", headline, detail, "good" if mine else "", view.turn_clock, (view.turn,))


def _own_word(view: GameView, claim: Claim) -> Prompt:
    tied, seconds = len(view.floor) > 1, claim.left
    if view.mode != "race":
        headline = "Enter shouts it"
        seconds = view.last_chance if view.turn_clock is None else view.turn_clock
    elif claim.state == "speaking":
        headline = "Shout together!" if tied else "Say it!"
    elif claim.state in ("done", "delayed"):
        headline = "Waiting…"
    else:
        headline = "A tie! Type yours" if tied else "Yours!"
    detail = view.preview.text if view.preview else "Type your word."
    return Prompt("own-word", headline, detail, "mine", seconds, (claim.seat,))
