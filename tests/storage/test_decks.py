import pytest

from swipe_tui.errors import InputError
from swipe_tui.storage.decks import read_deck

WORDS = ["café", "Yo-yo", "owl", "ship", "moon", "drum", "kite", "frog", "lamp"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_deck_is_read_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "deck.txt"
    path.write_bytes("\r\n".join(["# mine", *WORDS, "", "OWL"]).encode(encoding))
    deck = read_deck(str(path))
    assert deck.words == ["CAFÉ", *(word.upper() for word in WORDS[1:])]
    assert deck.summary() == "Read 9 words"


def test_what_cannot_be_a_card_is_named(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("\n".join([*WORDS, "ice cream", "R2D2", "abcdefg" * 3]), encoding="utf-8")
    deck = read_deck(str(path))
    assert deck.words[-1] == "ICE CREAM"
    assert [skipped.line for skipped in deck.skipped] == [11, 12]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("owl\nship\n", "has 2 cards, and a deck needs from 9"),
        ("", "is empty"),
        ("owl\n" * 300_000, "limit is 1 MB"),
        (None, "does not exist"),
    ],
    ids=["small", "empty", "large", "missing"],
)
def test_an_unusable_deck_names_the_cause(tmp_path, text, cause):
    path = tmp_path / "deck.txt"
    if text is not None:
        path.write_text(text)
    with pytest.raises(InputError, match=cause):
        read_deck(str(path))
