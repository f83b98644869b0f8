"""Every screen, reached as players reach it, for the tests and `scripts/gallery.py` to look at."""

import random
from unittest.mock import patch

from swipe_tui.bots.solver import solve
from swipe_tui.play.seating import seat_by_name
from swipe_tui.seats.player import people
from swipe_tui.swipe.moves import EndNow
from swipe_tui.swipe.setup import Terms
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.home.rulings import RulingsPage
from swipe_tui.ui.kit.busy import Busy
from swipe_tui.ui.practice.flow import open_practice
from swipe_tui.words.commonness import commonness
from tests.driver import Driver
from tests.phones.handset import Phone, let_phones_in
from tests.ui.wipe.party import Party

SIZES = (80, 24), (120, 40), (200, 55)
SIX = "Ann,Bob,Cy,Dolores,Ed,Florence"
STORY = "SWIPEQUOTEGLENFOXREADMRCLANGVOKNUI"


class Visitor(Driver):
    """Plays either game."""

    sit = Party.sit


def shout(game, seat, word):
    game.wait(0.8)
    if game.view.mode == "race":
        game.press(game.session.table.setup.players[seat].key)
    game.type(f"{word}⏎")


def play_on(game, until=0):
    """Everyone spots an everyday word now and then, until this many tiles are left."""
    session, chance = game.session, random.Random(game.evening.night.played)
    while session.table.face_down > until:
        game.flip().wait(chance.uniform(1, 4))
        seat = chance.choice(people(session.players))
        plays = solve(session.table, seat, session.recorder.dictionary, polite=True).plays
        plain = [play.word for play in plays if commonness(play.word) > 3.5]
        if plain and chance.random() < 0.6:
            shout(game, seat, plain[0])
    return game


def finish(game):
    return play_on(game).press("ctrl+e").wait(30)


def story(game, **rules):
    """Four players, and Ann's MARRED has a past."""
    game.play("Ann,Bob,Cy,Di", order=STORY, **rules)
    for tiles, seat, word in (
        (5, 3, "swipe"),
        (5, 1, "quote"),
        (4, 2, "glen"),
        (3, 0, "fox"),
        (4, 0, "read"),
        (1, 1, "dream"),
        (1, 0, "marred"),
    ):
        shout(game.flip(tiles), seat, word)
    return game


def night(game):
    return finish(finish(game.play(SIX)).type("⏎"))


def follow(game, until="done"):
    """Do as the teach-in says."""
    while (task := game.session.task).kind != until:
        if task.word and game.view.mode == "race":
            game.press(game.view.seats[task.seat].player.key)
        game.type(" " if task.kind == "flip" else f"{task.word}⏎")
        assert game.session.task != task, game.screen
    return game


def teach_in(until):
    names = "".join(f"{name}⏎⏎" for name in SIX.split(","))
    return lambda game: follow(game.type(f"p{names}").press("ctrl+l"), until).wait(4)


def catch_up(game):
    story(game).force(EndNow())
    return game.wait(3).type("s↑⏎n")


def placed(game):
    return night(game).type("s↑↑⏎")


def practice(game):
    (ann,) = seat_by_name(game.resources, ["Ann"])
    return game.do(lambda window: open_practice(window, ann, seed=3)).wait(0)


def answer(game, drills=1):
    """Misses every fourth."""
    for number in range(1, drills + 1):
        word = game.page.round.attempt.problem.target.word
        game.wait(2 + number * 7 % 11).type(f"{word}⏎" if number % 4 else "⇥").wait(1).type("⏎")
    return game


def drill(key):
    return lambda game: practice(game).type(key)


def solved(game):
    word = practice(game).type("s").page.round.attempt.problem.target.word
    return game.wait(4).type(f"{word}⏎")


def exploring(game, word="LEMON"):
    return game.do(lambda window: open_explorer(window, word, game.resources.dictionary()))


def quizzed(game, questions):
    """Finds all but the last word of every other question."""
    for number in range(questions):
        words = game.page.quiz.recall.answers
        game.type("".join(f"{word}⏎" for word in words[: len(words) - number % 2]))
        game.type("⇥" * (number % 2) + "⏎")
    return game


def quiz_steals(game):
    first, second, *_ = drill("u↓⏎")(game).page.quiz.recall.answers
    return game.type(f"{first}⏎{second[:3]}").press("ctrl+g", "ctrl+g")


def progress(game):
    answer(practice(game).type("m"), 10).type("⏎")
    return answer(game, 10).type("p")


def rated(game):
    for level in (1, 2, 3, 6):
        game.play("Ann", bots=[level], seed=None)
        play_on(game, 2).wait(300).press("ctrl+e").wait(60)
    practice(game.type("⎋")).wait(1).type("g")


def daily(game):
    return finish(solitaire(game, "b")).type("⏎")


def busy(game):
    game.do(lambda window: window.open(Busy(window, "Reading the word list", id, id)))


def reviewing(keys):
    return lambda game: finish(game.play("Ann,Bob,Cy")).type("v").wait(1).type(keys)


def challenging(keys):
    return lambda game: story(game).press("ctrl+t").type(keys)


def typing(keys):
    return lambda game: game.type(keys)


def wipes(game):
    game.sit(3).type("⏎").wait(20).type("1abc⏎").wait(9).type(" ").press("ctrl+w").type("rock⏎")
    return game.type("0de⏎").wait(31)


def phones(game):
    let_phones_in(game.type("pAnn⏎1Bob⏎0").window)
    Phone(game.press("ctrl+f").window).tap("claim", "Bob")


LOBBY = "Ann⏎1Bob⏎0Cy⏎5"
SCENES = {
    "home": typing(""),
    "opponents": typing("b"),
    "help": typing("h"),
    "settings": typing("o"),
    "rulings": lambda game: game.do(lambda window: window.open(RulingsPage(window))),
    "keys": typing("o↑⏎⏎"),
    "actions": lambda game: game.play().press("f2"),
    "lobby-empty": typing("p"),
    "lobby": typing(f"n{LOBBY}⇥↓"),
    "seat": typing(f"p{LOBBY}↓⏎↓"),
    "buzzer-test": lambda game: game.type(f"p{LOBBY}").press("ctrl+t").type("01", gap=0.08),
    "table-new": lambda game: game.play(),
    "table-typing": lambda game: story(game).flip(11).type("4married"),
    "table-buzz": lambda game: story(game).flip(3).type("4"),
    "table-full": lambda game: play_on(game.play(f"{SIX},Gus,Hal")).wait(5),
    "swiped": story,
    "swipe-itself": lambda game: shout(game.play(order=STORY).flip(6), 0, "swipe"),
    "tie": lambda game: game.play(order="READM").flip(5).type("10", gap=0.01).type("read⏎re"),
    "void": lambda game: game.play(order="READM").flip(5).type("10", gap=0.01).type("read⏎" * 2),
    "refused": lambda game: shout(story(game).flip(5), 2, "glens"),
    "close-call": lambda game: game.play(order="FARMER").flip(6).type("1farm⏎0farmer⏎"),
    "last-chance": lambda game: play_on(game.play()).press("ctrl+e").wait(1),
    "pause": lambda game: story(game).press("ctrl+p"),
    "turns": lambda game: game.play(order="READM", turns=True).flip(3).type("are⏎⏎"),
    "hand-over": lambda game: game.play(turns=True, terms=Terms(turn_clock=30)),
    "look-up": lambda game: story(game).press("ctrl+l"),
    "challenge": challenging(""),
    "grounds": challenging("⏎"),
    "verdict": challenging("⏎w⏎"),
    "meant": lambda game: story(game, judging="table").press("ctrl+t").type("⏎s↑⏎"),
    "meanings": challenging("f⏎m⏎"),
    "senses": challenging("f⏎m⏎⏎⏎ ↓↓  "),
    "whose": lambda game: game.play(order="READM").flip(5).type("10dream⏎"),
    "slip": lambda game: game.play(order="STORM", terms=Terms(spoken=True)).flip(5).type("1stomr⏎"),
    "count-in": lambda game: game.play().flip(3).press("ctrl+p").type("hr"),
    "joining": lambda game: story(game).press("ctrl+p").type("jEd⏎"),
    "phones": phones,
    "timers": lambda game: story(game).press("ctrl+p").type("t→"),
    "table-six": lambda game: play_on(game.play(SIX), 20).wait(5),
    "results": lambda game: finish(game.play()),
    "results-six": lambda game: finish(game.play(SIX)),
    "standings": lambda game: night(game).type("s"),
    "champion": lambda game: night(game).type("se").wait(3),
    "placings": placed,
    "placed-champion": lambda game: placed(game).type("e").wait(3),
    "catch-up": catch_up,
    "teach-in": teach_in("swipe"),
    "teach-in-done": teach_in("done"),
    "home-again": lambda game: night(game).type("⎋"),
    "history": lambda game: night(game).type("se").wait(3).type("⎋s"),
    "stats-empty": typing("s"),
    "stats": lambda game: night(game).type("⎋s"),
    "players": lambda game: finish(game.play(SIX, bag_size=10)).type("⎋sp"),
    "busy": busy,
    "overview": reviewing(""),
    "replay": reviewing("2↓↓↓↓↓↓↓↓"),
    "lessons": reviewing("3"),
    "try-it": reviewing("⏎re"),
    "try-it-answer": reviewing("⏎⇥"),
    "words": reviewing("4"),
    "who": typing("dAn"),
    "practice": practice,
    "anagram": drill("a"),
    "steal": lambda game: drill("s")(game).press("ctrl+g"),
    "find": drill("f"),
    "defend": drill("d"),
    "sprint-rules": drill("t"),
    "sprint": lambda game: drill("t⏎")(game).wait(20).type("⇥"),
    "sprint-pause": lambda game: drill("t⏎")(game).press("ctrl+p"),
    "solved": solved,
    "summary": lambda game: answer(drill("m")(game), 10).wait(3),
    "explorer": lambda game: exploring(game).type("→↓"),
    "study-sets": lambda game: quizzed(drill("u↓↓↓⏎")(game), 10).type("⎋"),
    "study-questions": lambda game: quizzed(drill("u↓↓↓⏎")(game), 10).type("⎋w↓").press("ctrl+k"),
    "search": drill("ec?t*"),
    "study-new": drill("un"),
    "quiz": lambda game: drill("u↓↓↓⏎")(game),
    "quiz-steals": quiz_steals,
    "quiz-answers": lambda game: quiz_steals(game).type("⇥"),
    "quiz-summary": lambda game: quizzed(drill("u↓↓↓⏎")(game), 10).wait(3),
    "progress": progress,
    "rating-new": drill("g"),
    "rating": rated,
    "calendar": daily,
    "share": lambda game: daily(game).type("c"),
    "solitaire": lambda game: play_on(solitaire(game), 50).flip(4),
    "solitaire-end": lambda game: finish(solitaire(game)),
    "wipe-lobby": typing(f"w{LOBBY}"),
    "wipe-deal": lambda game: game.sit(hidden=True).type("1"),
    "wipe-new": lambda game: game.sit(3, cards=10),
    "wipe-choice": lambda game: wipes(game).type("1ad"),
    "wipe-lanes": lambda game: game.sit(6, cards=20).type("1abc⏎").wait(9).type("0de⏎b"),
    "wipe-secret": lambda game: game.sit(typed=True).type("1ab⏎ro"),
    "wipe-guessed": lambda game: game.sit().type("1abc⏎").wait(4).type(" "),
    "wipe-solo": lambda game: game.sit(1).press("ctrl+g").wait(14).type("roc"),
    "wipe-won": lambda game: wipes(game).type("0adefgh⏎ ").wait(3),
    "wipe-lost": lambda game: wipes(game).wait(300),
}


def solitaire(game, key="o"):
    return practice(game).type(key)


def stage_scene(name):
    """Call it with a SWIPE_HOME of its own. The game can then be resized."""
    random.seed(0)
    # Players' ids settle the order of those who are level.
    with patch("os.urandom", random.Random(0).randbytes):
        game = Visitor()
        SCENES[name](game)
    return game
