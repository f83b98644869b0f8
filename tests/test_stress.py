import pytest

from tests.stress import every_page, stress


@pytest.mark.parametrize("seed", [0, 1])
def test_random_input_reaches_every_page_and_breaks_nothing(seed, tmp_path, monkeypatch):
    """Each page has an opening that leads to it, so reaching them all needs no luck."""
    monkeypatch.chdir(tmp_path)
    assert set(stress(0, seed, round_=1 + 50 * seed)) == every_page()
