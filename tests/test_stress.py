import pytest

from tests.stress import stress


@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_nothing(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(stress(4000, seed)) >= 8
