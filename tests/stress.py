"""Seeded random keys, pastes, clicks, waits and resizes on every screen.

`python -m tests.stress 1000000` is the long run; the tests play a slice of it.
"""

import os
import sys
import tempfile
from collections import Counter
from random import Random
from string import ascii_lowercase

from swipe_tui.bots.solver import solve
from swipe_tui.seats.keys import Key
from swipe_tui.swipe.setup import Terms
from swipe_tui.ui.kit.canvas import width_of
from swipe_tui.ui.swipe.table import TablePage
from tests.driver import Driver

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
# Each round starts somewhere else, since random keys seldom get far from home.
OPENINGS = [
    *("", "pAnn⏎1Bob⏎0", "nAnn⏎1Bob⏎0⏎", "tAnn⏎Bob⏎⏎", "bAnn⏎⏎", "o", "s", "v"),
    *("d", "dAnn⏎", "wAnn⏎1Bob⏎0", "wAnn⏎1Bob⏎0⏎", "r", "c"),
]
ROUND = 400


def deal_at_random(game, chance):
    names = ["Ann", "山田", "[b]", "W" * 20, "Ed", "Flo"][: chance.randint(1, 6)]
    game.play(
        ",".join(names),
        bots=chance.choices(range(1, 7), k=chance.choice([0, 0, 1, 2])),
        terms=Terms(chance.random() < 0.3, chance.choice([0, 0, 3]), chance.choice([0, 20])),
        tiles=chance.choice(["swipe", "scrabble"]),
        bag_size=chance.choice([4, 10, 0]),
        judging=chance.choice(["auto", "table"]),
        merge=chance.random() < 0.3,
        turns=chance.random() < 0.25,
    )


def sensible_keys(page, chance):
    """Something that a player might really do here."""
    if isinstance(page, TablePage) and chance.random() < 0.6:
        session = page.session
        seat = chance.choice(session.people)
        plays = solve(session.table, seat, session.sitting.dictionary).plays
        if plays and len(session.table.pool) < 12:
            return [session.setup.players[seat].key, *chance.choice(plays).word, "enter"]
        return ["space"]
    keys = [action.key for action in page.actions() if action.key not in ("escape", "ctrl+q")]
    return chance.sample(keys, min(len(keys), 1))


def one_event(game, chance):
    """Returns how many events it was."""
    stage, roll = game.stage, chance.random()
    if roll < 0.2:
        keys = sensible_keys(game.page, chance)
        for name in keys:
            stage.press(Key(name, game.now))
        return len(keys)
    if roll < 0.92:
        stage.press(Key(chance.choice(KEYS), game.now))
    elif roll < 0.94:
        stage.paste(chance.choice(PASTES), game.now)
    elif roll < 0.97:
        stage.click(chance.randrange(stage.width), chance.randrange(stage.height), game.now)
    else:
        game.resize(*chance.choice(SIZES))
    return 1


def check(game):
    stage = game.stage
    for row in stage.frame().rows:
        for x, text, ink in row:
            assert 0 <= x <= x + width_of(text) <= stage.width and "\x1b" not in text, text
            game.theme.style(ink)
    for page in stage.pages:
        if isinstance(page, TablePage):
            table = page.session.table
            held = sum(len(word.tiles) for word in table.words)
            assert len(table.pool + table.burnt) + held + table.face_down == len(table.setup.bag)


def check_the_floor_clears(game):
    if game.stage.pages and isinstance(game.page, TablePage) and game.page.session.racing:
        session = game.resize(80, 24).wait(1).page.session
        game.type("⏎" * len(session.people))
        assert not any(entry.seat in session.people for entry in session.buzzer.floor)


def stress(events, seed):
    """Returns how many events each kind of page had."""
    chance, seen = Random(seed), Counter()
    while seen.total() < events:
        game = Driver()
        if chance.random() < 0.35:
            deal_at_random(game, chance)
        else:
            game.type(chance.choice(OPENINGS))
        for _ in range(ROUND):
            if not game.stage.pages:
                break
            name = type(game.page).__name__
            seen[name] += one_event(game, chance)
            game.wait(chance.choice([0, 0, 0.02, 0.2, 0.2, 0.8, 0.8, 4]))
            check(game)
        check_the_floor_clears(game)
        assert not game.house.store.problem
        game.stage.quit()
        game.house.store.close()
    return seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SWIPE_HOME"]:
        os.chdir(os.environ["SWIPE_HOME"])
        pages = stress(int(sys.argv[1]), seed=int(sys.argv[2]) if sys.argv[2:] else 0)
    print(f"{pages.total():,} events, no fault:", dict(pages.most_common()))
