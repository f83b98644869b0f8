from tests.stress import every_page, stress


def test_random_input_reaches_every_page_and_breaks_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert set(stress(5000, seed=0, round_=60)) == every_page()
