import json

from click.testing import CliRunner

from swipe_tui.cli import swipe
from swipe_tui.storage.settings import save_settings
from swipe_tui.words.decks import hand_cards, table_cards


def cards(*args):
    result = CliRunner().invoke(swipe, ["wipe", "cards", *args], catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_json_has_both_decks_on_one_line():
    (line,) = cards("--json").splitlines()
    assert json.loads(line) == {"table": list(table_cards()), "hand": list(hand_cards())}


def test_text_heads_each_deck_and_fits_a_terminal():
    text = cards()
    table, hand = (part.split() for part in text.split("\n\n"))
    assert table == ["333", "Table", "Cards", *table_cards()]
    assert hand == ["168", "Hand", "Cards", *hand_cards()]
    assert max(map(len, text.splitlines())) < 80


def test_decks_of_ones_own_are_listed(tmp_path):
    own = [*table_cards()[:9], "ICE CREAM"]
    path = tmp_path / "deck.txt"
    path.write_text("\n".join(own))
    result = CliRunner().invoke(swipe, ["wipe", "--table-deck", str(path), "cards", "--json"])
    assert json.loads(result.stdout) == {"table": own, "hand": list(hand_cards())}
    save_settings({"hand_deck": str(path)})
    assert json.loads(cards("--json")) == {"table": list(table_cards()), "hand": own}
