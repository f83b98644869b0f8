"""What lemminflect, WordNet and SCOWL say about how words are related."""

import csv
import gzip
import re
from collections import defaultdict
from importlib.metadata import distribution

from word_lists import SCOWL
from wordnet import FILES, PARTS, irregular_forms, synsets

from swipe_tui.text import fold

# Derived form, pertainym, participle and antonym: the pointers between words, not senses.
WORD_POINTERS = ("+", "\\", "<", "!")
HYPERNYM = "@"


class Sources:
    """All keyed by upper-case word, and empty for a word that they do not know."""

    def __init__(self) -> None:
        self.parts: dict[str, set[str]] = defaultdict(set)
        self.headwords: set[str] = set()
        # For each inflected form, its stems, each with a part of speech.
        self.stems: dict[str, set[tuple[str, str]]] = defaultdict(set)
        self.linked: dict[str, set[str]] = defaultdict(set)
        self.synonyms: dict[str, set[str]] = defaultdict(set)
        # The words of its definitions, with its synonyms and what it is a kind of.
        self.described_by: dict[str, set[str]] = defaultdict(set)
        self.american = _scowl_words("english") | _scowl_words("american")
        # Listed as one country's spelling, or as a variant.
        self.regional = (
            _scowl_words("american") | _scowl_words("british*") | _scowl_words("variant*")
        )
        self._read_lemminflect()
        for form, part, stem in irregular_forms():
            self._add_form(form, stem, FILES[part])
        self._read_synsets()

    def _read_lemminflect(self) -> None:
        # Its table alone: the package's own look-up falls back on a model that invents forms.
        path = distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")
        with gzip.open(str(path), "rt", encoding="utf-8") as file:
            for stem, part, *forms in csv.reader(file):
                if stem.islower():
                    self.parts[stem.upper()].add(part)
                    for form in "/".join(forms).split("/"):
                        self._add_form(form, stem, part)

    def _add_form(self, form: str, stem: str, part: str) -> None:
        if form and form != stem:
            self.stems[form.upper()].add((stem.upper(), part))

    def _read_synsets(self) -> None:
        # Names keep a capital and go unmatched.
        spelt = {
            key: [word.upper() if word.islower() else "" for word in synset.words]
            for key, synset in synsets().items()
        }
        for key, synset in synsets().items():
            words, definition = spelt[key], synset.gloss.partition('"')[0]
            described = set(re.findall("[A-Z]+", " ".join([definition.upper(), *words])))
            for symbol, other_key, source, target in synset.pointers:
                if symbol == HYPERNYM:
                    described.update(spelt[other_key])
                elif symbol in WORD_POINTERS and source:
                    word, other = words[source - 1], spelt[other_key][target - 1]
                    self.linked[word].add(other)
                    self.linked[other].add(word)
            for word in filter(None, words):
                self.headwords.add(word)
                self.parts[word].add(FILES[PARTS[key[0]]])
                self.synonyms[word].update(words)
                self.described_by[word] |= described


def _scowl_words(spelling: str) -> set[str]:
    return {
        fold(entry)
        for path in SCOWL.glob(f"{spelling}-words.*")
        for entry in path.read_text(encoding="utf-8").split()
    }
