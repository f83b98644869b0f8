"""Choosing a command's language and word list, and opening its dictionary."""

import sys

import click

from swipe_tui.cli.lines import tell
from swipe_tui.languages import CODES, Language, language_of
from swipe_tui.storage import wordlists
from swipe_tui.storage.household import load_household
from swipe_tui.storage.settings import load_settings
from swipe_tui.words.dictionary import Dictionary

wordlist_option = click.option(
    "--wordlist", metavar="FILE", help="A list of your own, or 'standard' or 'generous'."
)


def _read_language(_context: click.Context, _option: click.Parameter, code: str | None) -> Language:
    return language_of(code or load_settings().language)


language_option = click.option(
    "--language",
    type=click.Choice(CODES, case_sensitive=False),
    callback=_read_language,
    help="That of the words; by default, the one in settings.",
)


def open_dictionary(wordlist: str | None, language: Language) -> Dictionary:
    """The list that was asked for, or the one in settings, under the household's rulings."""
    code, name = language.code, wordlist or load_settings().wordlist_for(language.code)
    dictionary = wordlists.open_dictionary(name, load_household(code), code, show_progress)
    if dictionary.summary:
        tell(dictionary.summary)
    return dictionary


def show_progress(done: float) -> None:
    if sys.stderr.isatty():
        bar = f"Reading the word list [{'#' * round(done * 30):30}] {done:4.0%}"
        print(f"\r{bar}", end="\n" if done >= 1 else "", file=sys.stderr, flush=True)
