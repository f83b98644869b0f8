import pytest
from hypothesis import HealthCheck, settings

from swipe_tui.phones.addresses import Address
from swipe_tui.ui.phones import flow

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
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.delenv("NO_COLOR", raising=False)
    # Nor does one open a port beyond loopback, even by pressing the phones' key.
    monkeypatch.setattr(flow, "own_addresses", lambda: [Address("127.0.0.1")])
    return folder
