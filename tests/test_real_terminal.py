"""The whole program, through a pseudo-terminal."""

import signal
import sqlite3
import sys
from base64 import b64encode
from random import Random

import pytest

from swipe_tui.storage.settings import save_settings
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import find_game, load_game
from swipe_tui.swipe.commentary import describe
from swipe_tui.swipe.moves import Flip
from tests.driver import Driver
from tests.noise import sequence
from tests.terminal import Terminal

PLAY = ("play", "--players", "Ann,Bob", "--order", "READMQ")


@pytest.fixture(autouse=True)
def no_waiting(home):
    save_settings({"flip_gap_ms": 0, "flip_guard_ms": 0, "first_letter_s": 60})


def flip(terminal, tiles, left):
    # Another key between two spaces shows that Space is not being held down.
    terminal.send(" -" * tiles)
    terminal.expect(f" {left} face down")


def stored_game():
    store = Store()
    game = load_game(store, find_game(store))
    store.close()
    return game


def test_a_whole_game_in_bursts_from_the_first_flip_to_a_rematch():
    with Terminal(*PLAY) as terminal:
        terminal.expect("85 face down")
        flip(terminal, 4, 81)
        terminal.send("1read⏎0darx⌫e⏎")
        terminal.expect("Bob swipes READ from Ann: DARE")
        flip(terminal, 81, 0)
        terminal.send("!DRE")
        terminal.expect("Ann ▸")
        terminal.resize(30, 8)
        terminal.expect("too small")
        terminal.resize(100, 30)
        terminal.expect("0 face down")
        terminal.send("AM⏎\x05")
        terminal.expect("Last chance")
        terminal.send("\x05")
        terminal.expect("Ann wins with 16")
        terminal.expect("rematch")
        terminal.send("⏎")
        terminal.expect("game 2")
        terminal.send("\x11")
        terminal.expect("Quit the game?")
        terminal.send("y")
        assert terminal.finish() == 0
        assert terminal.restored


def test_a_drill_is_set_and_its_answer_shown():
    with Terminal("practice", "--player", "Ann", "--drill", "steal", "--seed", "1") as terminal:
        terminal.expect("hint")
        terminal.send("\t")
        terminal.expect("next")
        terminal.send("\x03")
        assert terminal.finish() == 0


def test_pastes_and_broken_bytes_do_nothing_and_a_buzz_after_escape_counts():
    with Terminal(*PLAY) as terminal:
        terminal.expect("85 face down")
        flip(terminal, 4, 81)
        terminal.send(b"\x1b[200~ 1dear\r \x1b[201~\xff\xc3(\x1b0read\r")
        terminal.expect("Bob makes READ")
        assert "81 face down" in terminal.screen


@pytest.mark.parametrize("ending", ["ctrl+c", "SIGTERM", "SIGHUP", "closed"])
def test_every_way_out_is_clean_and_the_game_is_saved(ending):
    with Terminal(*PLAY) as terminal:
        terminal.expect("85 face down")
        flip(terminal, 4, 81)
        if ending == "closed":
            terminal.hang_up()
            assert terminal.process.wait(30) == 0
        else:
            if ending == "ctrl+c":
                terminal.send("\x03")
            else:
                terminal.process.send_signal(getattr(signal, ending))
            assert terminal.finish() == 0
            assert terminal.restored and b"Traceback" not in terminal.output
    assert stored_game().table.pool == "READ"


def test_killed_at_many_points_it_resumes_with_all_that_was_shown(home):
    chance, arguments, bag = Random(3), PLAY, None
    flipped = 0
    for _ in range(12):
        with Terminal(*arguments) as terminal:
            terminal.expect(f" {85 - flipped} face down")
            flip(terminal, 1, 84 - flipped)
            terminal.send(" -" * 5)
            terminal.drain(chance.uniform(0, 0.008))
            terminal.process.kill()
            terminal.finish()
            shown = 85 - int(terminal.screen.split(" face down")[0].split()[-1])
        game = stored_game()
        flipped, bag, arguments = game.table.flipped, bag or game.setup.bag, ("resume",)
        assert flipped >= shown and game.setup.bag == bag
    assert sqlite3.connect(home / "swipe.db").execute("PRAGMA integrity_check").fetchone() == (
        "ok",
    )


def test_killed_among_the_hosts_moves_it_resumes_with_all_that_was_shown():
    chance, arguments, kept = Random(4), PLAY, []
    moves = [
        ("jCy⏎⏎", "Cy joins"),
        ("g⏎⏎", "who said it"),
        ("c⏎\x1b[C\x1b[27u", "as a junior"),
        ("t\x1b[C\x1b[27u", "Auto-flip is now"),
        ("l0", "Bob leaves"),
    ]
    for keys, news in moves:
        with Terminal(*arguments) as terminal:
            terminal.expect("face down")
            if not kept:
                flip(terminal, 4, 81)
                terminal.send("1read⏎")
            terminal.send(f"\x10{keys}")
            terminal.expect(news)
            terminal.send("p -\x1a")
            terminal.drain(chance.uniform(0, 0.01))
            terminal.process.kill()
            terminal.finish()
        game, arguments = stored_game(), ("resume",)
        assert game.events[: len(kept)] == kept
        assert any(news in describe(step) for step in game.steps)
        kept = game.events


def test_a_second_copy_does_not_take_over_a_game_in_play():
    with Terminal(*PLAY) as first:
        first.expect("85 face down")
        flip(first, 2, 83)
        with Terminal("resume") as second:
            assert second.finish() == 2
        with Terminal("play", "--players", "Cy,Di") as second:
            second.expect("85 face down")
            flip(second, 1, 84)
            flip(first, 1, 82)
    assert stored_game().table.pool == "REA"


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_warns_once_and_catches_up_when_there_is_room():
    import resource

    unlimited = resource.RLIM_INFINITY
    with Terminal(*PLAY) as terminal:
        terminal.expect("85 face down")
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
        flip(terminal, 3, 82)
        terminal.expect("Cannot save")
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        flip(terminal, 1, 81)
    assert stored_game().table.pool == "READ"


@pytest.mark.parametrize("command", [PLAY, ("wipe", "--players", "Ann,Bob")], ids=["swipe", "wipe"])
def test_random_escape_sequences_and_resizes_break_nothing(command):
    chance = Random(1)
    # With the phones on already, no stray key can open a port beyond loopback.
    with Terminal(*command, "--phones-address", "127.0.0.1:0") as terminal:
        terminal.expect("http://")
        terminal.send("⏎")
        terminal.expect("help")
        for _ in range(60):
            terminal.send(b"".join(sequence(chance) for _ in range(12)))
            if chance.random() < 0.3:
                terminal.resize(*chance.choice([(1, 1), (2, 50), (80, 24), (80, 24), (130, 45)]))
            terminal.drain(0.01)
        terminal.drain(0.3)
        assert terminal.process.poll() is None, terminal.output[-3000:].decode(errors="replace")
        terminal.process.terminate()
        assert terminal.finish() == 0
        assert terminal.restored and b"Traceback" not in terminal.output


def test_escape_and_ctrl_keys_work_as_windows_terminal_reports_them():
    with Terminal(*PLAY) as terminal:
        terminal.expect("85 face down")
        flip(terminal, 4, 81)
        terminal.send("1re\x1b[57441;2u\x1b[57358;65u\x1b[101;1:3uad⏎")
        terminal.expect("Ann makes READ")
        terminal.send("\x1b[122;5u\x1b[122;5:3u\x1b[112;133u")
        terminal.expect("Paused")
        terminal.send("\x1b[27u")
        terminal.expect("81 face down")
        terminal.send("\x1b[99;5u")
        assert terminal.finish() == 0
    assert stored_game().table.pool == "READ"


def test_a_held_space_flips_one_tile_and_a_second_tap_flips_another():
    with Terminal(*PLAY) as terminal:
        terminal.expect("85 face down")
        for gap in (0.4, *[0.02] * 5, 0.4, 0):
            terminal.send(" ")
            terminal.drain(gap)
        terminal.expect("83 face down")
        terminal.drain(0.3)
    assert stored_game().table.pool == "RE"


@pytest.mark.parametrize(("encoding", "names"), [("latin-1", "Zoë Sa ??"), ("ascii", "Zoe Sa ??")])
def test_a_terminal_that_is_not_utf8_gets_plain_drawing_and_no_escapes(encoding, names):
    environment = {"PYTHONIOENCODING": encoding}
    with Terminal("play", "--players", "Zoë,Śa,山", env=environment) as terminal:
        terminal.expect("85 face down")
        flip(terminal, 2, 83)
        shown = terminal.output.decode(encoding)
    assert all(name in shown for name in names.split())
    assert "\\u" not in shown and "\\x" not in shown


def test_a_word_list_is_reported_at_the_table_and_used(tmp_path):
    (tmp_path / "club.txt").write_text("ader\ndream\n", encoding="utf-16")
    with Terminal(*PLAY, "--wordlist", str(tmp_path / "club.txt")) as terminal:
        terminal.expect("85 face down")
        terminal.expect("2 words")
        flip(terminal, 4, 81)
        terminal.send("1ader⏎")
        terminal.expect("Ann makes ADER")


@pytest.mark.parametrize(
    "report",
    [b"\x1b[97;1:3u", b"\x1b[27;5;13~", b"\x1b[48;999999999;999999999;1;1t", b"\x1b[<;;M"],
    ids=["a key's release", "Ctrl+Enter", "an absurd size", "a broken click"],
)
def test_play_goes_on_after_a_report_that_cannot_be_read(report):
    with Terminal(*PLAY) as terminal:
        terminal.expect("85 face down")
        terminal.send(report)
        terminal.drain(0.3)
        terminal.send(" ")
        terminal.expect("84 face down", timeout=10)


def test_a_shared_score_is_copied_by_osc_52_and_printed_on_leaving():
    game = Driver().type("dAnn⏎b").force(*[Flip()] * 85).press("ctrl+e", "ctrl+e").wait(3)
    shared = game.type("c").window.shared
    game.window.quit()
    with Terminal("practice", "--drill", "daily") as terminal:
        terminal.expect("Streak")
        terminal.send("c")
        terminal.expect("Copied")
        terminal.send("\x03")
        assert terminal.finish() == 0
        assert b"\x1b]52;c;" + b64encode(shared.encode()) in terminal.output
        assert terminal.output.decode().replace("\r", "").endswith(f"{shared}\n")


def test_a_terminal_that_goes_with_no_signal_ends_the_game_and_frees_it():
    with Terminal("play", "--players", "Ann,Bob", controlling=False) as terminal:
        terminal.expect("85 face down")
        terminal.send(" ")
        terminal.expect("84 face down")
        terminal.hang_up()
        terminal.process.wait(20)
    with Terminal("resume") as terminal:
        terminal.expect("84 face down")


def test_sigquit_restores_the_terminal():
    with Terminal() as terminal:
        terminal.expect("Play SWIPE")
        terminal.process.send_signal(signal.SIGQUIT)
        assert terminal.finish() == 0 and terminal.restored


def test_a_paste_that_never_ends_does_not_swallow_the_keyboard():
    with Terminal("play") as terminal:
        terminal.expect("Type a name")
        terminal.send("\x1b[200~Annabel")
        terminal.expect("Annabel")
        terminal.send("⏎")
        terminal.expect("press your key")
