"""What every game in one run shares."""

from collections.abc import Callable
from dataclasses import replace

from swipe_tui.errors import InputError
from swipe_tui.seats.keymap import KeyMap
from swipe_tui.settings import Value
from swipe_tui.storage.household import load_household, save_rulings
from swipe_tui.storage.places import named_file
from swipe_tui.storage.settings import load_settings, save_settings
from swipe_tui.storage.store import Store
from swipe_tui.storage.wordlists import open_wordlist
from swipe_tui.swipe.buzzer import Timing
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import Entry

BUILT_IN_LISTS = ("standard", "generous")


class Resources:
    """The settings, the store and the dictionary. Raises InputError for a file that is wrong."""

    def __init__(self) -> None:
        self.settings = load_settings()
        self.keys = KeyMap(self.settings.keys)
        self.household = load_household()
        self.store = Store()
        self.list_summary = ""
        self._dictionaries: dict[str, Dictionary] = {}

    def read_files_again(self) -> None:
        self.settings = load_settings()
        self.keys = KeyMap(self.settings.keys)
        self.household.rulings = load_household().rulings

    def dictionary(
        self, wordlist: str = "", progress: Callable[[float], None] | None = None
    ) -> Dictionary:
        """The list named, or else the one in settings."""
        wordlist = full_name(wordlist or self.settings.wordlist)
        if wordlist not in self._dictionaries:
            lexicon, self.list_summary = open_wordlist(wordlist, progress)
            self._dictionaries[wordlist] = Dictionary(lexicon, self.household)
            self._dictionaries[wordlist].name = wordlist
        return self._dictionaries[wordlist]

    @property
    def timing(self) -> Timing:
        settings = self.settings
        return Timing(
            tie=settings.tie_ms / 1000,
            flip_guard=settings.flip_guard_ms / 1000,
            flip_gap=settings.flip_gap_ms / 1000,
            first_letter=settings.first_letter_s,
            next_letter=settings.next_letter_s,
            spoken_count=settings.spoken_count_s,
            sit_out=settings.sit_out_s,
            head_start=settings.head_start_ms / 1000,
            last_chance=settings.last_chance_s,
        )

    def change(self, name: str, value: Value) -> None:
        """The setting holds for this run even if it cannot be saved, which raises InputError."""
        self.settings = replace(self.settings, **{name: value})  # type: ignore[arg-type]
        save_settings({name: value})

    def rebind(self, action: str, key: str) -> None:
        """Raises InputError for a key that the action cannot have."""
        changes = self.settings.keys | {action: key}
        try:
            self.keys = KeyMap(changes)
        except ValueError as error:
            raise InputError(str(error)) from None
        self.change("keys", changes)

    def rule(self, entry: Entry, allowed: bool | None) -> None:
        """Remember a ruling on a word or a pair, or with None forget it."""
        if allowed is None:
            self.household.forget(entry)
        else:
            self.household.remember(entry, allowed)
        save_rulings({entry: allowed})


def full_name(wordlist: str) -> str:
    """A name for a word list that still finds it from another folder."""
    if wordlist in BUILT_IN_LISTS or not wordlist:
        return wordlist or BUILT_IN_LISTS[0]
    return str(named_file(wordlist).absolute())
