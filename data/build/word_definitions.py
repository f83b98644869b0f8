"""Building the definitions: WordNet's and ours, then links from each form to its headword."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

import word_forms
import word_tables
from lemminflect import getAllInflections, getAllLemmas
from word_order import Entry, Order, chosen_first
from word_screen import Screen
from word_senses import read_senses
from wordnet import irregular_forms

from swipe_tui.words.definitions import (
    DEFINITIONS_FILE,
    DOUBTFUL_USES,
    NO_TOPIC,
    OFFENSIVE_USES,
    HeadwordLink,
    StoredSense,
    encode,
)
from swipe_tui.words.lexicon import generous
from swipe_tui.words.offensive import is_offensive
from swipe_tui.words.sorted_text import write_sorted

_TAGS = {"NOUN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adjective", "ADV": "adverb"}
# Our tables, bar the one of lesser uses, hold main senses, which outrank any count of WordNet's.
_TABLE_USES = 99_999
# Shorter bases turn up by chance: REAL is not RE + AL.
_SHORTEST_BASE = 3


class Definer:
    """Works out each word's entry. It guesses from the spelling only where no source knows."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = set(words)
        self._own, self._loose = read_senses()
        self._forms: dict[str, list[HeadwordLink]] = defaultdict(list)
        for table in word_tables.MEANINGS:
            uses = 0 if table == "lesser_uses.txt" else _TABLE_USES
            for word, forms, part, gloss in word_tables.entries(table):
                if gloss:
                    self._own.setdefault(word, []).append(StoredSense(part, NO_TOPIC, uses, gloss))
                for form in forms:
                    self._forms[form].append(HeadwordLink(part, word))
        for form, part, headword in irregular_forms():
            self._forms[form].append(HeadwordLink(part, headword))
        self._same_as = dict(pair.split("=") for pair in word_tables.words("same_as.txt"))
        chosen = chosen_first(self._own)
        self._screen(chosen)
        self.order = Order(self._own, chosen)
        self.entry = cache(self._entry)

    def _screen(self, chosen: dict[str, Entry]) -> None:
        screen = Screen(self._own, self._loose)
        for word, records in self._own.items():
            self._own[word] = screen.apply(word, records)
            changes: dict[StoredSense | HeadwordLink, StoredSense] = dict(
                zip(records, self._own[word], strict=True)
            )
            if word in chosen:
                chosen[word] = [changes.get(item, item) for item in chosen[word]]
        self._loose = {word: screen.apply(word, records) for word, records in self._loose.items()}

    def _entry(self, word: str, respell: bool = True) -> Entry:
        links = list(self._forms.get(word, []))
        for tag, lemmas in sorted(getAllLemmas(word.lower()).items()):
            links += [HeadwordLink(_TAGS[tag], lemma.upper()) for lemma in lemmas if tag in _TAGS]
        known: Entry = list(self._own.get(word, []))
        for part, headword in links:
            if headword != word and any(own.part == part for own in self._own.get(headword, [])):
                known.append(HeadwordLink(part, headword))
        if word in self._same_as:
            known += self._links(self._same_as[word])
        return list(dict.fromkeys(known or next(filter(None, self._guesses(word, respell)), [])))

    def _guesses(self, word: str, respell: bool) -> Iterator[Entry]:
        yield [
            link
            for part, endings in word_forms.ENDINGS.items()
            for ending in endings
            for link in self._likeliest(word_forms.bases(word, ending), part)
        ]
        yield list(self._loose.get(word, []))
        yield self._likeliest(word_forms.singulars(word), "noun")
        # A spelling that is asked about on behalf of another stops here, or each would defer
        # to the other.
        if not respell:
            return
        for variant in word_forms.variants(word):
            yield list(self._links(variant, respell=False))
        for suffix, base_part, part, meaning in word_forms.SUFFIXES:
            for base in word_forms.bases(word, suffix):
                if len(base) >= word_forms.SHORTEST_BASES.get(suffix, 0):
                    yield self._derived(base, base_part, part, meaning)
        yield self._likeliest(self._prefixed_verbs(word), "verb")
        for prefix, base_part, part, meaning in word_forms.PREFIXES:
            if word.startswith(prefix):
                yield self._derived(word.removeprefix(prefix), base_part, part, meaning)
        # Last, words that have changed their part of speech: CHAINSAWED, CASUALS.
        for ending, base_part, part, meaning in word_forms.CONVERSIONS:
            for base in word_forms.bases(word, ending):
                yield self._derived(base, base_part, part, meaning, DOUBTFUL_USES)

    def _prefixed_verbs(self, form: str) -> Iterator[str]:
        """The verbs that it may be an irregular form of: RELIT is to RELIGHT as LIT is to LIGHT."""
        for prefix in filter(form.startswith, word_forms.VERB_PREFIXES):
            for part, headword in self._forms.get(form.removeprefix(prefix), []):
                if part == "verb" and prefix + headword != form:
                    yield prefix + headword

    def _links(self, word: str, respell: bool = True) -> list[HeadwordLink]:
        """Links that lead straight to all of a word's senses."""
        if word not in self._words and word not in self._own:
            return []
        entry = self.entry(word, respell)
        return [
            item if isinstance(item, HeadwordLink) else HeadwordLink(item.part, word)
            for item in entry
        ]

    def _likeliest(self, bases: Iterable[str], part: str) -> Entry:
        for base in bases:
            if links := [link for link in self._links(base) if link.part == part]:
                return list(links)
        return []

    def _derived(self, base: str, base_part: str, part: str, meaning: str, uses: int = 0) -> Entry:
        if len(base) < _SHORTEST_BASE:
            return []
        links = self._links(base)
        parts = {link.part for link in links}
        # A form of a verb can be an adjective (UNEATEN), but takes no second ending (EATENING).
        if "verb" in parts and HeadwordLink("verb", base) not in links:
            if not base.endswith("S"):
                parts.add("adjective")
            if "{}" not in meaning:
                parts.remove("verb")
        elif "verb" in parts and base.endswith(("ED", "ING")):
            parts.add("adjective")
        if base_part not in parts:
            return []
        gloss = meaning.format(
            base.lower(),
            s=word_forms.attach(base, "S").lower(),
            ed=self._inflected(base, "ED", "VBN"),
            ing=self._inflected(base, "ING", "VBG"),
        )
        return [
            StoredSense(part, NO_TOPIC, uses if self._is_decent(base) else OFFENSIVE_USES, gloss)
        ]

    def _is_decent(self, word: str) -> bool:
        """Whether a gloss may name it. One that names an indecent word is offensive too."""
        records = [
            record
            for item in self.entry(word, True)
            for record in (self._records(item) if isinstance(item, HeadwordLink) else [item])
        ]
        return not is_offensive(word) and any(each.uses != OFFENSIVE_USES for each in records)

    def _records(self, link: HeadwordLink) -> list[StoredSense]:
        entry = self.entry(link.headword, True)
        return [item for item in entry if isinstance(item, StoredSense) and item.part == link.part]

    def _inflected(self, verb: str, ending: str, tag: str) -> str:
        known = getAllInflections(verb.lower(), "VERB").get(tag)
        doubled = verb + verb[-1] + ending
        usual = doubled if doubled in self._words else word_forms.attach(verb, ending)
        return known[0] if known else usual.lower()


def build() -> None:
    definer = Definer(generous())
    entries = {word: definer.entry(word) for word in generous()}
    headwords = {
        item.headword
        for entry in entries.values()
        for item in entry
        if isinstance(item, HeadwordLink)
    }
    entries.update({word: definer.entry(word) for word in headwords - entries.keys()})
    arranged = {word: definer.order.arrange(word, entry) for word, entry in entries.items()}
    write_sorted(
        DEFINITIONS_FILE, {word: encode(entry) for word, entry in arranged.items() if entry}
    )
