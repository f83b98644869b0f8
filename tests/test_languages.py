"""SWIPE in each language. A language is indexed once in each process, which takes some seconds."""

import json
import pickle

import pytest
from click.testing import CliRunner

import swipe_tui
from swipe_tui import Dictionary, Game
from swipe_tui.cli import swipe
from swipe_tui.languages import CODES, language_of
from swipe_tui.places import cache_dir, household_file
from swipe_tui.play.practice.study import Study
from swipe_tui.practice.study_sets import Filters, choose
from swipe_tui.seats.player import Player
from swipe_tui.storage.backup import back_up
from swipe_tui.storage.household import load_household
from swipe_tui.storage.rated_games import rated_games
from swipe_tui.storage.restore import restore
from swipe_tui.storage.store import Store
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.tiles import tile_set
from swipe_tui.ui.kit.lettering import can_letter
from swipe_tui.ui.kit.themes import Theme
from swipe_tui.words import foreign
from tests.driver import Driver
from tests.phones.handset import phones
from tests.practice.scripts import ANN, saved, scripted
from tests.scenes import Visitor

OTHERS = CODES[1:]
# Words, what is none, what is never offered, and pairs that are refused and allowed.
FACTS = {
    "fr": ("PAS TRES TEMPS TOUJOURS COEUR", "DAVID JOHN NEW THEY", "PARIS MERDE MERDES",
           "CHAT CHATS, MORAL MORALE, CHEVAL CHEVAUX", "CHAT CHANT, RIME MIRER"),
    "es": ("TAN ANTES AÑO HACERLO", "DAVID JOHN THE MADRID", "MARIA MIERDA PUTAS",
           "DOCTOR DOCTORES, NIÑO NIÑOS, DAR DARLE", "ANO AÑO, AMOR RAMO"),
    "de": ("BÄR STRASSE HÄUSER ALS LOS", "USA SPD THE BERLIN", "ARSCH ELBE",
           "WEICH WEICHE, HAUS HÄUSER, SAGT GESAGT", "BAR BÄR, REGAL LAGER"),
    "it": ("DUE SEMPRE CITTA FARLO", "ROMA THE JOHN", "CAZZO CAZZI MARIA",
           "GATTO GATTI, FAR FARE, BELLO BELLISSIMO", "RAMO AMORE, CANE CARNE"),
}  # fmt: skip


def run(*words, input=None):
    told = CliRunner().invoke(swipe, words, input=input)
    assert told.exit_code == 0, told.output
    return [json.loads(line) for line in told.stdout.splitlines()]


@pytest.mark.parametrize("code", CODES)
def test_each_has_its_tiles_and_block_letters_for_them(code):
    language = language_of(code)
    assert (len(tile_set("swipe", code).tiles), len(tile_set("scrabble", code).tiles)) == (85, 100)
    assert set(language.accented) <= set(tile_set("swipe", code).tiles)
    assert can_letter(language.alphabet) and language.alphabet.encode("latin-1")


@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [
        ("fr", "cœur été", "COEUR ETE"),
        ("it", "città", "CITTA"),
        ("es", "an\u0303o pingüino", "AÑO PINGUINO"),
        ("de", "Größe ẞ café", "GRÖSSE SS CAFE"),
        ("en", "año Bär", "ANO BAR"),
    ],
)
def test_typed_letters_fold(code, typed, tiles):
    assert language_of(code).fold(typed) == tiles


@pytest.mark.parametrize("code", OTHERS)
def test_the_words_the_judge_and_the_bots(code):
    dictionary = Dictionary(language=code)
    words, strangers, hidden, refused, allowed = FACTS[code]
    assert [word for word in words.split() if not dictionary.knows(word)] == []
    assert [word for word in strangers.split() if dictionary.knows(word)] == []
    assert [word for word in hidden.split() if dictionary.offers(word)] == []
    for pairs, expected in (refused, True), (allowed, False):
        for pair in pairs.split(", "):
            assert swipe_tui.judge(*pair.split(), language=code).refuses() == expected, pair
    game = swipe_tui.play_out([5, 3], seed=1, language=code)
    shouts = (
        ruling for each in game.events if isinstance(each, Shouted) for ruling in each.rulings
    )
    made = [ruling.word for ruling in shouts]
    assert len(made) > 25 and all(dictionary.commonness(word) >= 3 for word in made)
    assert pickle.loads(pickle.dumps(game)).table == game.table


def test_a_plain_plural_is_punished_and_a_guess_is_a_close_call():
    assert not swipe_tui.judge("chat", "chats", "fr").close_call
    assert swipe_tui.judge("rapide", "rapidement", "fr").close_call
    assert swipe_tui.judge("chat", "chateau", "fr").open_to_vote


def test_an_unknown_language_lists_those_that_exist():
    told = CliRunner().invoke(swipe, ["define", "x", "--language", "xx"])
    assert told.exit_code == 2 and all(code in told.stderr for code in CODES)
    with pytest.raises(ValueError, match="en, de, es, fr or it"):
        Game(["Ann"], language="../en")
    with pytest.raises(ValueError, match="the dictionary is English"):
        Game(["Ann"], language="fr", dictionary=Dictionary())


def test_every_command_takes_the_language():
    es = "--language", "es", "--json"
    (defined,) = run("define", "años", *es)
    assert defined["playable"] and "AÑO (there are no definitions" in defined["senses"][0]["gloss"]
    assert run("judge", "doctor", "doctores", *es)[0]["verdict"] == "refuse"
    assert "AÑO" in [each["word"] for each in run("solve", "--pool", "ña?", *es)]
    assert {"BAÑO": True, "AÑOS": False}.items() <= {
        each["word"]: each["legal"] for each in run("explore", "año", *es)
    }.items()
    assert run("study", "--length", "3", "--contains", "ñao", *es)[0]["answers"] == ["AÑO"]
    lines = "flip 3\nAnn: año\n"
    assert run("referee", "--players", "Ann", "--order", "año", *es, input=lines)[1]["ok"]


def test_an_own_list_keeps_the_languages_letters(tmp_path):
    (path := tmp_path / "mine.txt").write_text("ñu\nnu\ncafé\n", encoding="utf-8")
    assert list(Dictionary(path, language="es").lexicon) == ["NU", "ÑU", "CAFE"]
    assert list(Dictionary(path).lexicon) == ["NU", "CAFE"]


@pytest.mark.parametrize("keys", ["año", "an~o", "an\u0303o"])
def test_a_game_is_typed_resumed_and_reviewed_in_its_language(keys):
    game = Driver().play(order="AÑOB", language="es", bag_size=4).flip(3).type(f"1{keys}⏎").wait(1)
    assert game.racks == [["AÑO"], []]
    game.window.quit()
    game = Driver().type("r").wait(5).flip().wait(20).press("ctrl+e", "ctrl+e").wait(3)
    assert game.type("v").wait(1).type("3").says("BAÑO")


def test_eszett_types_two_tiles_and_a_buzzer_key_can_be_a_letter():
    players = [Player("a", "Ann", "1"), Player("b", "Bob", "ö", 1)]
    game = Driver().play(order="GRÖSSE", language="de", players=players).flip(6)
    assert game.type("ögröße⏎").wait(1).racks == [[], ["GRÖSSE"]]


def test_a_terminal_that_lacks_a_letter_marks_its_stand_in():
    theme = Theme("dark", ascii_only=True, encoding="ascii")
    shown = theme.segments([(0, "NÑ", "bold")], 2)
    assert [(each.text, bool(each.style.underline)) for each in shown] == [
        ("N", False),
        ("N", True),
    ]


def test_the_lobby_chooses_it_and_phones_get_its_letters():
    game = Visitor().type("pAnn⏎1Bob⏎0⇥↓↓↓↓↓→→")
    assert game.says("Spanish")
    ann, _ = phones(game.type("↑↑↑↑↑⏎").wait(1), "Ann", "Bob")
    assert game.session.table.setup.rules.language == "es" and ann.screen["letters"] == "Ñ"


def test_practice_follows_the_setting_and_its_progress_is_kept_apart():
    game = Driver()
    game.resources.change("language", "fr")
    game.type("d").wait(1).type("Ann⏎s")
    word = game.page.round.attempt.problem.target.word
    assert Dictionary(language="fr").is_common(word)
    assert game.type(f"{word.lower()}⏎").wait(1).type("⎋p").says("1 drill")
    game.resources.change("language", "en")
    game.window.quit()
    assert not Driver().type("dp").says("1 drill")


def test_study_ratings_and_rulings_are_kept_apart_and_backed_up(tmp_path):
    store, french = Store(), Dictionary(language="fr")
    for dictionary in french, Dictionary():
        filters, study = Filters(4, 4, top=5), Study(store, ANN, dictionary)
        assert study.sets == []
        chosen = study.make(filters, choose(filters, dictionary), "Fours")
        assert study.progress(chosen).seen == 0
        for recall in study.pick(chosen):
            study.record(recall, 1)
    bot = Player("bot-3-1", "Reg", colour=1, bot=3)
    saved(store, scripted("CHAT 0:CHAT end", french, (ANN, bot), language="fr"))
    assert (len(rated_games(store, ANN, "fr")), rated_games(store, ANN)) == (1, [])
    store.close()
    household_file("fr").write_text("refuse pain\n")
    assert run("define", "pain", "--json")[0]["playable"]
    assert not run("define", "pain", "--json", "--language", "fr")[0]["playable"]
    back_up(tmp_path / "all.swipe")
    household_file("fr").unlink()
    restore(tmp_path / "all.swipe")
    assert (load_household("fr").rulings, load_household().rulings) == ({("PAIN",): False}, {})


@pytest.fixture
def quickly_indexed(monkeypatch):
    """French has not been opened, and has two words. Returns a list of each time it is indexed."""
    times = []

    def gather(_language, progress):
        times.append(progress(0.5))
        return {"CHAT": 5, "CHATS": 4}, {"CHAT": ("CHAT",), "CHATS": ("CHAT",)}

    monkeypatch.setattr(foreign, "_opened", {})
    monkeypatch.setattr("swipe_tui.words.gathering.gather", gather)
    return times


def test_the_cache_is_used_and_a_damaged_one_is_rebuilt(quickly_indexed):
    for _ in range(2):
        foreign._opened.clear()
        Dictionary(language="fr")
    (cached,) = cache_dir().iterdir()
    assert len(quickly_indexed) == 1
    cached.write_bytes(cached.read_bytes()[:-9])
    foreign._opened.clear()
    assert Dictionary(language="fr").knows("CHATS") and len(quickly_indexed) == 2


@pytest.mark.parametrize(("key", "screen"), [("r", "Ready?"), ("v", "Lessons for")])
def test_going_back_to_a_game_shows_a_bar_while_its_words_are_gathered(
    quickly_indexed, key, screen
):
    Driver().play(order="CHAT", language="fr").flip(4).window.quit()
    foreign._opened.clear()
    next(cache_dir().glob("*.language-fr")).unlink()
    game = Driver().type(key, gap=0)
    assert game.says("Gathering the French words") and len(quickly_indexed) == 1
    assert game.wait(1).says(screen) and len(quickly_indexed) == 2


def test_a_cache_that_cannot_be_written_gets_one_line(quickly_indexed):
    cache_dir().parent.mkdir(parents=True, exist_ok=True)
    cache_dir().write_text("in the way")
    told = CliRunner().invoke(swipe, ["define", "chat", "--language", "fr"])
    assert "is playable" in told.stdout and told.stderr.count("\n") == 1
    assert "French must be indexed again next time" in told.stderr


def test_an_interrupted_first_use_leaves_nothing_behind(quickly_indexed):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        foreign.open_foreign("fr", interrupt)
    assert not list(cache_dir().glob("*")) and Dictionary(language="fr").knows("CHAT")
