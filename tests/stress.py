"""Seeded random keys, phones' taps, pastes, escape sequences, clicks, waits and resizes.

`python -m tests.stress 1000000` is the long run; the tests play a slice of it.
"""

import os
import pkgutil
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from importlib import import_module
from itertools import cycle
from pathlib import Path
from string import ascii_lowercase
from unittest.mock import patch

from textual import constants
from textual._xterm_parser import XTermParser

from swipe_tui import ui
from swipe_tui.bots.solver import solve
from swipe_tui.play.seating import seat_by_name
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import people
from swipe_tui.storage.journal import saved_games
from swipe_tui.storage.settings import save_settings
from swipe_tui.storage.swipe_games import load_game as load_swipe
from swipe_tui.storage.wipe_games import KIND, load_game
from swipe_tui.swipe.events import Joined
from swipe_tui.swipe.setup import Terms
from swipe_tui.ui.app import deliver
from swipe_tui.ui.bad_input import is_absurd, tolerate_bad_input
from swipe_tui.ui.home.rulings import RulingsPage
from swipe_tui.ui.kit.canvas import width_of
from swipe_tui.ui.kit.window import Page
from swipe_tui.ui.practice.drill import DrillPage
from swipe_tui.ui.practice.flow import open_practice
from swipe_tui.ui.practice.quiz import QuizPage
from swipe_tui.ui.swipe.results import ResultsPage
from swipe_tui.ui.swipe.table import TablePage
from swipe_tui.ui.wipe.secrets import SecretPrompt
from swipe_tui.ui.wipe.table import TablePage as WipePage
from swipe_tui.wipe.setup import SAND
from tests.driver import NAMED
from tests.noise import sequence
from tests.phones.handset import Phone, Unserved, let_phones_in
from tests.scenes import Visitor, busy, catch_up, exploring, reviewing

KEYS = [
    *ascii_lowercase,
    *"1010535,.?!&[]é山🎲\u0301\u202e",
    *["enter", "space"] * 9,
    *["down", "right"] * 5,
    *("up", "left", "tab", "backspace", "escape", "pageup", "pagedown", "home", "delete", "f5"),
    *(f"ctrl+{letter}" for letter in ascii_lowercase.replace("c", "")),
]
PASTES = ["1read\n", "\x1b[2J\x07", "[red]x", "山田" * 40, "a" * 5000, "", " \t"]
SIZES = [(80, 24)] * 8 + [(72, 20), (120, 40), (200, 55), (300, 20), (72, 90), (1, 1), (20, 5)]
NAMES = ["Ann", "山田", "[b]", "W" * 20, "Ed", "Flo"]
SECRETS = ["rock", "rocks", "water", "music", "paris", "yo-yo", "band", "quuxle"]
ANY_ACTION = ["buzz", "flip", "letter", "enter", "callend", "challenge", "overrule", "answer"]
ANY_ACTION += [
    "back",
    "ready",
    "undo",
    "pause",
    "claim",
    "claim",
    "pick",
    "give",
    "tap",
    "peek",
    "x",
]
ROUND = 400
BASES = {
    "kit.Page",
    "kit.Finale",
    "kit.GamePage",
    "kit.EveningPage",
    "kit.EveningMenu",
    "lobby.Lobby",
}


def deal_swipe(game, chance):
    game.play(
        ",".join(NAMES[: chance.randint(1, 6)]),
        bots=chance.choices(range(1, 7), k=chance.choice([0, 0, 1, 2])),
        terms=Terms(
            chance.random() < 0.3,
            chance.choice([0, 0, 3]),
            chance.choice([0, 20]),
            open_floor=chance.random() < 0.15,
        ),
        tiles=chance.choice(["swipe", "scrabble"]),
        bag_size=chance.choice([4, 10, 0]),
        judging=chance.choice(["auto", "table"]),
        merge=chance.random() < 0.3,
        turns=chance.random() < 0.25,
    )


def deal_wipe(game, chance):
    game.sit(
        chance.choice([1, 1, 2, 3, 6, 8]),
        cards=chance.choice([8, 8, 16, 20]),
        minutes=chance.choice([0, 1, 5]),
        typed=chance.random() < 0.4,
        hidden=chance.random() < 0.4,
    )


def typing(keys):
    return lambda game, _: game.type(keys)


def practising(keys):
    def opening(game, chance):
        (ann,), seed = seat_by_name(game.resources, ["Ann"]), chance.getrandbits(30)
        game.do(lambda window: open_practice(window, ann, seed=seed))
        game.wait(0).type(keys, gap=0.6)

    return opening


def short_game(keys, names="Ann,Bob", over=True):
    """Ann has READ. Then the keys are typed: at the results if the game is `over`."""

    def opening(game, _):
        game.play(names, order="READ", bag_size=4).flip(4).type("1read⏎")
        if over:
            game.wait(1).press("ctrl+e").wait(30)
        game.press(*keys)

    return opening


# Each round starts somewhere else, since random keys seldom get far from home.
OPENINGS = [
    *[deal_swipe] * 10,
    *[deal_wipe] * 8,
    *map(typing, ["", "pAnn⏎1Bob⏎0", "nAnn⏎1Bob⏎0⏎", "tAnn⏎Bob⏎⏎", "b⏎Ann⏎⏎", "wAnn⏎1Bob⏎0"]),
    *map(typing, ["o", "s", "sp", "h", "v", "r", "c", "d", "dAnn⏎"]),
    *(practising(keys) for keys in ("m", "m", "f", "d", "t⏎", "r", "o", "b", "p", "a" + "⇥⏎" * 10)),
    *map(short_game, ["", "v", "s", "se"]),
    short_game("", "Ann"),
    lambda game, _: reviewing("⏎")(game),
    practising("g"),
    practising("c"),
    lambda game, _: busy(game),
    *map(practising, ["e", "u", "un", "u⏎", "u↓⏎", "u⏎⎋", "u⏎⎋w", "u⏎" + "⇥⏎" * 10]),
    lambda game, chance: exploring(game, chance.choice(["AT", "DEAR", "SWIPE", "QQ", "E" * 40])),
    short_game(["ctrl+t"], over=False),
    lambda game, _: game.sit(hidden=True),
    lambda game, _: game.sit().press("ctrl+p"),
    lambda game, _: game.sit().type("1a⏎ ").press("ctrl+w"),
    lambda game, _: game.type("dAnn⏎t⏎").press("ctrl+p"),
    lambda game, _: game.do(lambda window: window.open(RulingsPage(window))),
    short_game(["ctrl+l"], over=False),
    short_game(["f2"], over=False),
    short_game(["ctrl+t", "enter", "m", "enter", "enter"], over=False),
    *(short_game(["ctrl+p", *keys], over=False) for keys in ("", "g", "t", ["j", "x", "enter"])),
    typing("o↑⏎"),
    lambda game, chance: game.type(chance.choice(["pAnn⏎1Bob⏎0", "tAnn⏎"])).press("ctrl+l"),
    lambda game, _: catch_up(game),
    short_game(["ctrl+f"], over=False),
    short_game(["ctrl+t", "enter", "m"], over=False),
    lambda game, _: game.type("pAnn⏎1Bob⏎0").press("ctrl+t"),
    lambda game, _: game.sit(hidden=True, typed=True).type("⎋1a⏎"),
    lambda game, _: game.sit().type("1abcdefgh⏎ "),
]


def swipe_keys(page, chance):
    session = page.evening.session
    seat = chance.choice(people(session.players))
    plays = solve(session.table, seat, session.recorder.dictionary).plays
    if plays and len(session.table.pool) < 12:
        return f"{session.players[seat].key}{chance.choice(plays).word}⏎"
    return " "


def phone_event(game, chance):
    """Mostly a tap on what a phone shows; otherwise it comes, goes, or sends what it should not."""
    roll = chance.random()
    if roll < 0.1 or not game.handsets:
        tokens = ["", *(phone.screen.get("token", "") for phone in game.handsets)]
        game.handsets.append(Phone(game.window, chance.choice(tokens), lambda: game.now))
        return
    phone = chance.choice(game.handsets[-6:])
    screen, ago = phone.screen, chance.choice([0, 0, 0, 0.03, 0.3, 2])
    buttons = phone.buttons
    word = chance.choice([*SECRETS, *NAMES, "READ", "DARE", "E"])
    if roll < 0.14:
        game.handsets.remove(phone)
        phone.hang_up()
    elif roll < 0.3:
        phone.tap(chance.choice(ANY_ACTION), word, ago)
    elif roll < 0.55 and screen.get("keys") == "on":
        if isinstance(game.page, TablePage):
            word = swipe_keys(game.page, chance)[1:-1]
        phone.type(word.upper())
    elif buttons:
        button = chance.choice(buttons)
        phone.tap(button["action"], button.get("value", ""), ago)
    else:
        phone.send("beat")


def wipe_keys(page, chance):
    session, table = page.evening.session, page.evening.session._state.table
    if table.wipes and (table.free_lane is None or chance.random() < 0.5):
        secret = chance.choice(table.wipes).secret
        return f"{secret}{chance.choice(['', '', 'q'])}⏎" if secret else chance.choice(" ←→")
    cards = chance.sample(table.cards, min(chance.randint(1, 4), len(table.cards)))
    return f"{chance.choice(session.players).key}{''.join(map(table.label_of, cards))}⏎"


def drill_keys(page, chance):
    return f"⏎{chance.choice(page.round.attempt.problem.answers).word}⏎"


SENSIBLE = {
    TablePage: swipe_keys,
    WipePage: wipe_keys,
    DrillPage: drill_keys,
    QuizPage: lambda page, chance: f"⏎{chance.choice(page.quiz.recall.answers)}⏎",
    SecretPrompt: lambda _, chance: f"{chance.choice(SECRETS)}⏎",
}


def sensible_keys(page, chance):
    """Something that a player might really do here."""
    if type(page) in SENSIBLE and chance.random() < 0.6:
        return [NAMED.get(key, key) for key in SENSIBLE[type(page)](page, chance)]
    keys = [
        action.name for action in page.window.actions(page) if action.name not in ("escape", "quit")
    ]
    return [page.resources.keys.key(name) for name in chance.sample(keys, min(len(keys), 1))]


def one_event(game, chance):
    """Returns how many events it was."""
    window, roll = game.window, chance.random()
    if window.phones and chance.random() < 0.4:
        phone_event(game, chance)
        return 1
    if roll < 0.2:
        keys = sensible_keys(game.page, chance)
        for name in keys:
            window.press(Key(name, game.now))
        return len(keys)
    if roll < 0.25:
        for event in game.parser.feed(sequence(chance).decode(errors="replace")):
            if not is_absurd(event):
                deliver(window, event, game.now)
    elif roll < 0.27:
        x, y = chance.randint(0, window.width), chance.randint(0, window.height)
        window.wheel(x, y, chance.choice([-1, 1]), game.now)
    elif roll < 0.92:
        window.press(Key(chance.choice(KEYS), game.now))
    elif roll < 0.94:
        window.paste(chance.choice(PASTES), game.now)
    elif roll < 0.97:
        window.click(chance.randint(0, window.width), chance.randint(0, window.height), game.now)
    else:
        game.resize(*chance.choice(SIZES))
    return 1


def check(game):
    window = game.window
    for row in window.frame().rows:
        for x, text, ink in row:
            assert 0 <= x <= x + width_of(text) <= window.width and "\x1b" not in text, text
            game.theme.style(ink)
    for page in window.pages:
        if isinstance(page, TablePage | ResultsPage) and page.is_current:
            table = page.evening.session.table
            held = sum(len(word.tiles) for word in table.words)
            assert len(table.pool + table.burnt) + held + table.face_down == len(table.setup.bag)
        elif isinstance(page, WipePage):
            check_the_cards(page.evening.session._state.table)


def check_the_cards(table):
    held = [card for hand in table.hands for card in hand]
    for dealt, deck, whole in (
        (table.cards, table.table_deck, table.setup.table_deck),
        (held, table.hand_deck, table.setup.hand_deck),
    ):
        cards = [*dealt, *deck.pile, *deck.discards]
        assert len(cards) == len(whole) and set(cards) == set(whole)
    chosen = [card for wipe in table.wipes for card in wipe.clue]
    assert len(set(chosen)) == len(chosen) and set(chosen) <= {*table.cards, *held}


def check_the_lanes_clear(game):
    """And that what was stored plays back to the same table."""
    if game.window.pages and isinstance(game.page, WipePage):
        session = game.resize(80, 24).session._state
        running = {(wipe.lane, wipe.began) for wipe in session.table.wipes}
        game.press("f5").wait(SAND + 1)
        assert running.isdisjoint((wipe.lane, wipe.began) for wipe in session.table.wipes)
        if session.recorder.game.events:
            saved = saved_games(game.resources.store, KIND, 1)[0]
            assert load_game(game.resources.store, saved)[0].table.past == session.table.past


def unnamed(events):
    """Loading gives today's names only to those still seated, and not if a joining was undone."""
    return [
        Joined(each.at, each.seat, replace(each.player, name=""))
        if isinstance(each, Joined)
        else each
        for each in events
    ]


def check_the_floor_clears(game):
    """And that what was stored plays back to the same table."""
    for page in game.window.pages:
        if (
            isinstance(page, TablePage | ResultsPage)
            and page.is_current
            and page.evening.session.recorder.game.events
        ):
            store, played = game.resources.store, page.evening.session.recorder
            saved = [
                each for each in saved_games(store, "swipe", 3) if each.id == played.journal.id
            ]
            for each in saved:
                assert unnamed(load_swipe(store, each).events) == unnamed(played.game.events)
    if game.window.pages and isinstance(game.page, TablePage) and game.view.mode == "race":
        page = game.resize(80, 24).wait(4).page
        game.type("⏎" * 2 * len(page.game.seats), gap=0.7)
        assert all(page.game.seats[claim.seat].player.bot for claim in page.game.floor)


def every_page():
    """Those that can be on the window: a class that is only there to be built on cannot."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    pages = [Page]
    for page in pages:
        pages += page.__subclasses__()
    return {name_of(page) for page in pages if page.__module__.startswith(ui.__name__)} - BASES


def name_of(page):
    return f"{page.__module__.split('.')[2]}.{page.__name__}"


@patch.dict(os.environ)
@patch("swipe_tui.phones.service.Phones", Unserved)
@patch("swipe_tui.ui.phones.flow.own_addresses", lambda: [None])
@patch.object(constants, "DISABLE_KITTY_KEY", True)
def stress(events, seed, round_=ROUND):
    """Returns how many events each kind of page had. Every opening is played at least once."""
    chance, seen, home = random.Random(seed), Counter(), Path(os.environ["SWIPE_HOME"])
    # Bags and decks are shuffled by the global generator.
    random.seed(seed)
    tolerate_bad_input()
    for played, opening in enumerate(cycle(OPENINGS)):
        if played >= len(OPENINGS) and seen.total() >= events:
            break
        # At first each has a home of its own, so that no setting changed earlier can divert it.
        os.environ["SWIPE_HOME"] = str(home / str(min(played, len(OPENINGS))))
        game = Visitor()
        game.parser, game.handsets = XTermParser(), []
        opening(game, chance)
        if chance.random() < 0.4:
            let_phones_in(game.window)
        for _ in range(round_):
            if not game.window.pages:
                break
            name = name_of(type(game.page))
            seen[name] += one_event(game, chance)
            game.wait(chance.choice([0, 0, 0.02, 0.2, 0.2, 0.8, 0.8, 4]))
            check(game)
        for phone in game.handsets:
            phone.hang_up()
        check_the_floor_clears(game)
        check_the_lanes_clear(game)
        assert not game.resources.store.problem
        game.window.quit()
        game.resources.store.close()
        # The openings are scripts, and would press a key that has been moved for ever.
        save_settings({"keys": {}})
    return seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SWIPE_HOME"]:
        os.chdir(os.environ["SWIPE_HOME"])
        pages = stress(int(sys.argv[1]), seed=int(sys.argv[2]) if sys.argv[2:] else 0)
    print(f"{pages.total():,} events, no fault:", dict(pages.most_common()))
    print("Not reached:", sorted(every_page() - set(pages)) or "none")
