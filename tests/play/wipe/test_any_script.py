"""Word Wipe with decks that are not English."""

import pytest

from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.wipe.english import EnglishJudge
from swipe_tui.play.wipe.evening import WipeEvening
from swipe_tui.storage.decks import read_deck
from swipe_tui.ui.home.home import sit_down
from swipe_tui.wipe.setup import Rules
from tests.driver import Driver
from tests.phones.handset import phones
from tests.scenes import Visitor

RUSSIAN = "кот собака дом море лес гора река хлеб ёж окно небо снег"
DECKS = [
    RUSSIAN,
    "Bär Bar Haus Baum Möwe Tür Öl Maus Hund Berg Wald Käse",
    "猫 犬 山 川 海 空 花 魚 鳥 火 水 月",
    "बिल्ली कुत्ता घर नदी पहाड़ पानी आग फूल पेड़ चाँद सूरज रात",
]


def dealt(tmp_path, words, names=("Ann", "Bob")):
    (path := tmp_path / "deck.txt").write_text("\n".join(words.split()), encoding="utf-8")
    game = Visitor()
    players = seat_by_name(game.resources, names)
    evening = WipeEvening(game.resources, Rules(typed=True), players, str(path))
    evening.deal()
    return game.do(lambda window: sit_down(window, evening))


@pytest.mark.parametrize("words", DECKS)
def test_cards_keep_their_letters_and_the_game_resumes(words, tmp_path):
    game = dealt(tmp_path, words).type("⏎")
    assert read_deck(str(tmp_path / "deck.txt")).words == words.upper().split()
    cards = game.view.cards
    assert len(cards) == 10 and set(cards) < set(words.upper().split())
    game.window.quit()
    assert Driver().type("r").view.cards == cards


@pytest.mark.parametrize("word", ["чайник", "Größe", "किताब", "本"])
def test_a_secret_is_typed_and_guessed_in_its_own_script(word, tmp_path):
    game = dealt(tmp_path, RUSSIAN).type(f"1a⏎{word}⏎")
    assert game.type(f"{word}⏎").view.past[-1].guessed


def test_accents_count_only_where_the_deck_is_not_plain_english():
    assert EnglishJudge().same("CAFÉ", "CAFE")
    german = EnglishJudge(accents_count=True)
    assert not german.same("BÄR", "BAR") and german.near("BÄR", "BAR")


def test_phones_type_on_their_own_keyboards(tmp_path):
    game = dealt(tmp_path, RUSSIAN).type("1a⏎чайник⏎")
    (bob,) = phones(game, "Bob")
    assert bob.screen["ask_word"] and "keys" not in bob.screen
    bob.tap("guess", "Чайник")
    assert game.view.past[-1].guessed


def test_the_teammate_says_that_it_knows_only_english(tmp_path):
    assert dealt(tmp_path, RUSSIAN, ["Ann"]).says("knows only English")
    assert not dealt(tmp_path, "cat dog sea hill café tree moon sun fire cup hat", ["Ann"]).says(
        "only English"
    )


def test_a_card_that_is_only_a_mark_is_dealt_like_any_other(tmp_path):
    assert dealt(tmp_path, f"{RUSSIAN} \uff9e\uff9e", ["Ann"]).says("knows only English")
