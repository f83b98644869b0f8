"""What WordNet 3.0 says about nouns: their use, their kinds and the words that lie near them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from wordnet import Synset, senses, synsets

_BROADER = ("@", "@i")

_BEINGS = {"person", "animal", "spiritual_being", "imaginary_being"}
_PLACES = {
    "location", "building", "building_complex", "room", "housing", "establishment", "facility",
    "workplace", "geological_formation", "body_of_water", "land", "road", "planet",
}  # fmt: skip


class WordNet:
    """Words are upper case, but for those of a `Synset`, which keep their capitals."""

    def __init__(self) -> None:
        self.synsets = synsets()
        # Each word's synsets, commonest first within a part of speech.
        self.senses: dict[str, list[str]] = defaultdict(list)
        # How often the tagged corpus has each word, as a noun and as anything else.
        self.noun_uses: Counter[str] = Counter()
        self.other_uses: Counter[str] = Counter()
        for lemma, key, _, uses in sorted(senses(), key=lambda sense: sense.number):
            self.senses[lemma.upper()].append(key)
            (self.noun_uses if key[0] == "n" else self.other_uses)[lemma.upper()] += uses

    def noun_senses(self, word: str) -> list[str]:
        """Commonest first, leaving out names (Stephen CRANE) unless it has nothing else."""
        senses = [key for key in self.senses.get(word, ()) if key[0] == "n"]
        return [key for key in senses if word.lower() in self.synsets[key].words] or senses

    def noun_share(self, word: str) -> float:
        """About how much of its use is as a noun. A word that WordNet lacks is taken for one."""
        senses = self.senses.get(word)
        if not senses:
            return 1.0
        by_senses = sum(key[0] == "n" for key in senses) / len(senses)
        uses = self.noun_uses[word] + self.other_uses[word]
        return (self.noun_uses[word] + 2 * by_senses) / (uses + 2)

    def kind(self, key: str) -> str:
        """The Hint Card for one sense of a noun."""
        above = self.classes(key)
        return "being" if above & _BEINGS else "place" if above & _PLACES else "thing"

    def classes(self, key: str) -> set[str]:
        """The first word of this synset and of every one above it."""
        synset = self.synsets[key]
        broader = (other for symbol, other, _, _ in synset.pointers if symbol in _BROADER)
        return {synset.words[0]}.union(*map(self.classes, broader))

    def relatives(self, word: str) -> dict[str, float]:
        """Synonyms and words one pointer away, each weighing less for a rarer sense."""
        found: dict[str, float] = {}
        for weight, synset in self._weighted(word):
            for near in (synset, *(self.synsets[pointer.key] for pointer in synset.pointers)):
                for other in near.words:
                    found[other.upper()] = max(weight, found.get(other.upper(), 0))
        return found

    def gloss_words(self, word: str) -> dict[str, float]:
        """The words of its definitions and examples, each weighing less for a rarer sense."""
        found: dict[str, float] = {}
        for weight, synset in self._weighted(word):
            for other in re.findall("[A-Z]+", synset.gloss.upper()):
                found[other] = max(weight, found.get(other, 0))
        return found

    def entries(self) -> Iterator[set[str]]:
        """For each synset, its own words with those of its definition and examples."""
        for synset in self.synsets.values():
            yield set(re.findall("[A-Z]+", " ".join([*synset.words, synset.gloss]).upper()))

    def _weighted(self, word: str) -> list[tuple[float, Synset]]:
        seen: Counter[str] = Counter()
        weighted = []
        for key in self.senses.get(word, ()):
            seen[key[0]] += 1
            weighted.append((1 / seen[key[0]], self.synsets[key]))
        return weighted
