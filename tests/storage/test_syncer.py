import errno
import os
from threading import Event

from swipe_tui.storage.store import Store

NIGHT = "INSERT INTO nights (id, best_of, open) VALUES (?, 3, 1)"


def test_no_write_waits_for_the_disk_and_the_last_one_is_synced(monkeypatch, home):
    syncing, released, sizes = Event(), Event(), []

    def stalled(descriptor):
        # A store from an earlier test may still be syncing.
        if not os.path.samestat(os.fstat(descriptor), (home / "swipe.db-wal").stat()):
            return
        sizes.append(os.fstat(descriptor).st_size)
        syncing.set()
        assert released.wait(30)

    monkeypatch.setattr(os, "fsync", stalled)
    store = Store()
    assert store.write([(NIGHT, ["a"])]) and syncing.wait(30)
    assert all(store.write([(NIGHT, [name])]) for name in "bcd")
    assert len(Store().read("SELECT * FROM nights")) == 4
    written = store.path.with_name("swipe.db-wal").stat().st_size
    released.set()
    store.close()
    assert sizes[0] < written and sizes[1:] == [written]


def test_a_disk_that_cannot_sync_is_reported(monkeypatch):
    def failing(_):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", failing)
    store = Store()
    assert store.write([(NIGHT, ["a"])])
    store.close()
    assert "power cut could lose the latest moves (Input/output error)" in store.problem
