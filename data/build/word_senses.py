"""Reading senses out of WordNet 3.0."""

import re
from collections import defaultdict
from typing import NamedTuple

import wordnet
from word_forms import variants

from swipe_tui.text import is_word
from swipe_tui.words.definitions import OFFENSIVE_USES, StoredSense

_PLACES_FILE = 15
_OFFENSIVE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}


class Senses(NamedTuple):
    """By word, commonest first. `loose` is for a word that has nothing better.

    It holds senses written with a space, hyphen or capital (ice-cream, Hellenic), but never
    those of one person, place or thing.
    """

    exact: dict[str, list[StoredSense]]
    loose: dict[str, list[StoredSense]]


def read_senses() -> Senses:
    synsets = wordnet.synsets()
    usages = {key for key, synset in synsets.items() if set(synset.words) & _OFFENSIVE_USAGES}
    senses = Senses(defaultdict(list), defaultdict(list))
    # Near-duplicates that WordNet links share the topic of the commonest, and so a group.
    topics: dict[tuple[str, str], int] = {}
    index = sorted(
        (lemma, wordnet.PARTS[key[0]], number, key, uses)
        for lemma, key, number, uses in wordnet.senses()
    )
    counts = {(lemma.upper(), key): uses for lemma, _, _, key, uses in index}
    for lemma, part, _, key, uses in index:
        synset = synsets[key]
        word = re.sub("[-_]", "", lemma).upper()
        if not is_word(word):
            continue
        symbols = {pointer.symbol for pointer in synset.pointers}
        topic = synset.topic
        if part == "verb":
            topic = topics.get((lemma, key), topic)
            for symbol, other, _, _ in synset.pointers:
                if symbol == "$":
                    topics.setdefault((lemma, other), topic)
        if _offends(lemma, synset, usages):
            uses = OFFENSIVE_USES
        elif not uses:
            # The counts are from American text, so REALISE borrows REALIZE's.
            uses = max((counts.get((other, key), 0) for other in variants(word)), default=0)
        record = StoredSense(part, topic, uses, _definition(synset))
        if lemma in synset.words and is_word(lemma):
            senses.exact[word].append(record)
        elif "@i" in symbols or topic == _PLACES_FILE or word in synset.words:
            continue
        # Run together, a phrasal verb is another word (LEGIT); a short capitalised one is a symbol.
        elif part != "verb" and len(word) > 3:
            senses.loose[word].append(record)
    return Senses(dict(senses.exact), dict(senses.loose))


def _definition(synset: wordnet.Synset) -> str:
    """The gloss, less the quoted examples that follow it."""
    return re.split(r'[;:,] *(?:e\.g\.,? *)?"', synset.gloss)[0].strip(" ;:").replace("`", "'")


def _offends(lemma: str, synset: wordnet.Synset, usages: set[str]) -> bool:
    number = [name.lower() for name in synset.words].index(lemma) + 1
    return any(
        symbol == ";u" and key in usages and source in (0, number)
        for symbol, key, source, _ in synset.pointers
    )
