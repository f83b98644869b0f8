"""What every game in one run shares."""

from dataclasses import replace

from swipe_tui.cache import OnProgress
from swipe_tui.errors import InputError
from swipe_tui.languages import ENGLISH, Language, language_of
from swipe_tui.places import named_file
from swipe_tui.seats.keymap import KeyMap
from swipe_tui.settings import Value
from swipe_tui.storage.household import load_household, save_rulings
from swipe_tui.storage.settings import load_settings, save_settings
from swipe_tui.storage.store import Store
from swipe_tui.storage.wordlists import open_dictionary
from swipe_tui.swipe.buzzer import Timing
from swipe_tui.swipe.setup import Setup
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import Household, RuledWords

BUILT_IN_LISTS = ("standard", "generous")


class Resources:
    """The settings, the store and the dictionary. Raises InputError for a file that is wrong."""

    def __init__(self) -> None:
        self.settings = load_settings()
        self.keys = KeyMap(self.settings.keys)
        self._households = {self.settings.language: load_household(self.settings.language)}
        self.store = Store()
        self.list_summary = ""
        self.on_progress: OnProgress | None = None
        """Hears of any words that must be read before there is a screen to show it."""
        self._dictionaries: dict[tuple[str, str], Dictionary] = {}

    def read_files_again(self) -> None:
        self.settings = load_settings()
        self.keys = KeyMap(self.settings.keys)
        for language, household in self._households.items():
            household.rulings = load_household(language).rulings

    @property
    def language(self) -> Language:
        return language_of(self.settings.language)

    def speak(self, language: str) -> None:
        """Go over to this language for the rest of the run. The settings file stays as it is."""
        wordlist = self.settings.wordlist_for(language)
        self.settings = replace(self.settings, language=language, wordlist=wordlist)

    def household(self, language: str = "") -> Household:
        language = language or self.settings.language
        if language not in self._households:
            self._households[language] = load_household(language)
        return self._households[language]

    def dictionary(
        self, wordlist: str = "", language: str = "", progress: OnProgress | None = None
    ) -> Dictionary:
        """The list and the language named, or else those in settings."""
        language = language or self.settings.language
        key = name, _ = full_name(wordlist or self.settings.wordlist_for(language)), language
        if key not in self._dictionaries:
            progress = progress or self.on_progress
            opened = open_dictionary(name, self.household(language), language, progress)
            self._dictionaries[key], self.list_summary = opened, opened.summary
        return self._dictionaries[key]

    def dictionary_for(self, setup: Setup) -> Dictionary:
        """Everyone plays the daily bag with the standard words, and no household's rulings."""
        usual = self.dictionary(setup.terms.wordlist, setup.rules.language)
        return Dictionary(language=setup.rules.language) if setup.terms.day else usual

    def has_read(self, language: str) -> bool:
        """If not, its dictionary may take some seconds to open."""
        return language == ENGLISH or any(language == each for _, each in self._dictionaries)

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

    def rule(self, entry: RuledWords, allowed: bool | None, language: str = "") -> None:
        """Remember a ruling on a word or a pair, or with None forget it."""
        if allowed is None:
            self.household(language).forget(entry)
        else:
            self.household(language).remember(entry, allowed)
        save_rulings({entry: allowed}, language or self.settings.language)


def full_name(wordlist: str) -> str:
    """A name for a word list that still finds it from another folder."""
    if wordlist in BUILT_IN_LISTS or not wordlist:
        return wordlist or BUILT_IN_LISTS[0]
    return str(named_file(wordlist).absolute())
