import subprocess
import sys

import pytest
from wordfreq import zipf_frequency

from swipe_tui.cache import from_cache
from swipe_tui.words import commonness as frequencies
from swipe_tui.words.commonness import commonness, is_common


@pytest.mark.parametrize("word", ["THE", "DREAM", "GIRAFFE", "ABACUS"])
def test_the_figure_is_wordfreqs_own(word):
    assert commonness(word) == pytest.approx(zipf_frequency(word, "en"))


@pytest.mark.parametrize("word", ["HOUSE", "CAFE", "COLOUR", "BANANA", "RAN", "SELFIE"])
def test_everyday_words_are_common(word):
    assert is_common(word)


@pytest.mark.parametrize("word", ["JOHN", "KYLE", "SMITH", "LONDON", "ETUI", "QZXQ", ""])
def test_names_and_rarities_are_not(word):
    assert not is_common(word)


def test_the_cache_gives_the_same_figures_and_is_mended_when_damaged(home, monkeypatch):
    rising = range(500, 901)
    afresh = frequencies._frequencies(rising)
    monkeypatch.setattr(frequencies, "_cached", from_cache)
    assert frequencies._frequencies(rising) == afresh
    (cached,) = (home / "cache").iterdir()
    cached.write_bytes(cached.read_bytes()[:-9])
    assert frequencies._frequencies(rising) == afresh
    monkeypatch.setattr(frequencies, "_read", None)
    assert frequencies._frequencies(rising) == afresh


def test_loading_leaves_wordfreqs_tokenisers_alone():
    code = (
        "import sys; from swipe_tui.words import commonness;"
        "commonness.load(); print('wordfreq' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
