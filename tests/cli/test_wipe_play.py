import subprocess
import sys

import pytest
from click.testing import CliRunner

from swipe_tui.cli import saved, screen, wipe
from swipe_tui.wipe.setup import Rules
from tests.ui.wipe.party import Party


@pytest.fixture
def launch(monkeypatch):
    party = Party()
    monkeypatch.setattr(screen, "show", lambda opening, phones: party.do(opening))

    def run(*arguments):
        assert CliRunner().invoke(wipe.command, arguments, catch_exceptions=False).exit_code == 0
        return party

    return run


def test_with_no_players_it_opens_the_lobby_with_the_options_given(launch):
    party = launch("--cards", "12")
    assert party.says("who is playing?") and party.says("12, hard")


def test_with_players_it_goes_to_the_table(launch):
    party = launch("--players", "Ann,Bob", "--cards", "16", "--typed", "--minutes", "0")
    assert party.view.rules == Rules(16, 0, typed=True)
    assert party.says("16 cards left") and party.says("[0] Bob")


def test_one_player_gets_the_teammate(launch):
    assert launch("--players", "Ann").says("Robo")


def test_a_wrong_deck_is_one_line(tmp_path):
    call = [sys.executable, "-m", "swipe_tui", "wipe", "--hand-deck", str(tmp_path / "none.txt")]
    done = subprocess.run(call, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "none.txt does not exist" in done.stderr


def test_the_subcommands_load_no_screen():
    call = [sys.executable, "-X", "importtime", "-m", "swipe_tui", "wipe", "cards", "--json"]
    imports = subprocess.run(call, capture_output=True, text=True, check=True).stderr
    assert "swipe_tui.words.decks" in imports
    assert "swipe_tui.ui" not in imports and "textual" not in imports


def test_its_games_are_listed_apart():
    party = Party().sit().type("1abc⏎ ")
    party.window.quit()
    assert "Ann, Bob: 5 cards left" in CliRunner().invoke(saved.games, ["--wipe"]).output
    assert "No games yet" in CliRunner().invoke(saved.games).output
