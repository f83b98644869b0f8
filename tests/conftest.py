import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a SWIPE_HOME of its own, so none touches real data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SWIPE_HOME", str(folder))
    monkeypatch.setenv("SWIPE_AUDIO", "null")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder
