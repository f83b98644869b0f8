"""The store, for a command that does not draw."""

from collections.abc import Iterator
from contextlib import contextmanager

from swipe_tui.cli.lines import tell
from swipe_tui.errors import InputError
from swipe_tui.storage.journal import has_games
from swipe_tui.storage.store import Store


@contextmanager
def opened_store(writing: bool = False) -> Iterator[Store]:
    """A problem with the store is an error, or only a warning if its games can still be read."""
    store = Store()
    try:
        if store.problem and (writing or not has_games(store)):
            raise InputError(store.problem)
        yield store
        if store.damaged or (store.problem and writing):
            raise InputError(store.problem)
        if store.problem:
            tell(f"swipe: {store.problem}")
    finally:
        store.close()
