import pytest

from swipe_tui.cache import MOST_CACHED
from swipe_tui.errors import InputError
from swipe_tui.places import cache_dir
from swipe_tui.storage.wordlists import open_dictionary, open_wordlist
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import Household
from swipe_tui.words.lexicon import UNLISTED_LEVEL, generous, standard


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "club.txt"
    path.write_text("Our club list\ncat\nzorble\n")
    return path


def opened(path):
    """Its words, its summary, and whether it had to be indexed."""
    shares = []
    lexicon, summary = open_wordlist(str(path), shares.append)
    assert shares == sorted(shares)
    return list(lexicon), summary, shares[-1:] == [1]


def test_the_built_in_lists():
    assert open_dictionary("standard", Household()).lexicon is standard()
    assert open_dictionary("Generous", Household()).lexicon is generous()


def test_a_users_list_has_levels_and_an_index(club):
    lexicon, _ = open_wordlist(str(club))
    assert lexicon.levels() == {"CAT": standard().level("CAT"), "ZORBLE": UNLISTED_LEVEL}
    assert lexicon.index.words(lexicon.index.within("TACK")) == ["CAT"]


def test_a_lists_own_meanings_come_first_and_are_cached(club):
    club.write_text("zorble: to hum, café-style\nox\ncat: our Tibbles\n", encoding="utf-8")
    for _ in range(2):
        dictionary = Dictionary(open_wordlist(str(club))[0])
        assert [sense.gloss for sense in dictionary.senses("ZORBLE")] == ["to hum, café-style"]
        assert dictionary.senses("CAT")[1:] == Dictionary().senses("CAT")
        assert dictionary.grouped("CAT")[0].senses[0].gloss == "our Tibbles"
        assert dictionary.senses("OX") == Dictionary().senses("OX")


def test_it_is_indexed_once_until_it_changes(club):
    summary = "Read 2 words; skipped line 1 'Our club list' (a heading)"
    assert opened(club) == (["CAT", "ZORBLE"], summary, True)
    assert opened(club) == (["CAT", "ZORBLE"], summary, False)
    club.write_text("dog")
    assert opened(club) == (["DOG"], "Read 1 word", True)


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda good: good[:-3], lambda good: good.replace(b"CAT", b"COT")]
)
def test_a_damaged_cache_is_rebuilt(club, damage):
    first = opened(club)
    (cached,) = cache_dir().iterdir()
    cached.write_bytes(damage(cached.read_bytes()))
    assert opened(club) == first
    assert not opened(club)[2]


def test_an_unwritable_cache_is_no_error(club, home):
    home.write_text("a file where the folder should be")
    assert opened(club)[0] == ["CAT", "ZORBLE"]


def test_old_indexes_are_cleared_away(club):
    cache_dir().mkdir(parents=True)
    for number in range(MOST_CACHED + 3):
        (cache_dir() / f"{number}.wordlist").touch()
    opened(club)
    assert len(list(cache_dir().iterdir())) == MOST_CACHED
    assert not opened(club)[2]


@pytest.mark.parametrize("choice", ["standrad", "~no-such-user/list.txt"])
def test_a_missing_list_is_named(choice):
    with pytest.raises(InputError, match="does not exist"):
        open_wordlist(choice)


def test_the_same_bytes_under_another_formats_name_are_read_again(club):
    club.write_text("cat\ndog")
    assert opened(club)[0] == ["CAT", "DOG"]
    with pytest.raises(InputError, match="not valid JSON"):
        opened(club.rename(club.with_suffix(".json")))
