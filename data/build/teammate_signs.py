"""The indirect signs that a card brings a noun to mind: in WordNet, the models and the lists."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
import teammate_models as models
from scipy import sparse
from teammate_wordnet import WordNet
from teammate_words import Vocabulary

from swipe_tui.words.ancestry import ancestors

# An entry at this place in a list counts half as much as the first.
HALF_RANK = 15
NEIGHBOURS = 20
# A card with fewer links than this has too few to lend to its neighbours.
WELL_LINKED = 5
CHUNK = 500


class Evidence:
    """All that is known of each pair. The sparse matrices have a row and a column for each card."""

    def __init__(self, vocabulary: Vocabulary, wordnet: WordNet) -> None:
        self.vocabulary = vocabulary
        cards = vocabulary.cards
        self.nouns = slice(len(vocabulary.nouns))
        self.lists, self.clues = self._ranked(vocabulary.written), self._ranked(vocabulary.clues)
        self.topics = _centred(models.word_vectors(cards))
        self.vectors = _centred(models.embeddings(cards))
        self.fillers = _unit(models.fillers(cards))
        self.gaps = [_unit(models.gaps(sentence, cards)) for sentence in models.SENTENCES]
        well_linked = (self.lists + self.lists.T).count_nonzero(axis=1) >= WELL_LINKED
        self.near = [
            _nearest(each, well_linked) for each in (self.vectors, self.fillers, self.topics)
        ]
        self.relatives = self._matrix(map(wordnet.relatives, cards))
        self.glosses = self._matrix(map(wordnet.gloss_words, cards))
        entries = self._matrix(dict.fromkeys(words, 1) for words in wordnet.entries())
        self.shared_glosses = (entries.T @ entries).tocsr()
        self.phrases = self._matrix(self._phrases(wordnet))
        roots = self._matrix(dict.fromkeys(ancestors(card), 1) for card in cards)
        self.kin = (roots + roots.T) > 0
        self.traits = np.array(
            [
                np.log([vocabulary.levels.get(card, 50) for card in cards]),
                np.log1p([wordnet.noun_uses[card] for card in cards]),
                np.log1p([len(wordnet.senses.get(card, ())) for card in cards]),
                [wordnet.noun_share(card) for card in cards],
                self.fillers.any(axis=1),
            ],
            np.float32,
        )

    def signs(self, lists: sparse.csr_array) -> Callable[[np.ndarray], list[np.ndarray]]:
        """Given these lists, a function from some cards' numbers to their signs for every noun."""
        nouns, vectors, fillers = self.nouns, self.vectors, self.fillers
        links = lists.maximum(lists.T).tocsr()
        listings, own = links.sum(axis=0), lists.sum(axis=1)
        spread = (links / np.sqrt(1 + listings)).tocsr()
        profiles = (spread / np.sqrt(1e-9 + (spread**2).sum(axis=1))[:, None]).tocsr()
        near, near_fillers, near_topics = self.near
        topics = self.topics
        linked_topics = _unit(spread @ topics + near_topics @ (spread @ topics) / NEIGHBOURS)
        themes = _unit(spread @ vectors + near @ (spread @ vectors) / NEIGHBOURS)
        defined = (self.relatives + self.glosses / np.sqrt(1 + self.glosses.sum(axis=0))).tocsr()
        # A path's first step, then its second: through a link, a like word or a definition.
        paths = [
            (spread, links), (profiles, profiles.T), (near, links), (links, near.T),
            (near_fillers, links), (links, near_fillers.T), (defined, spread), (spread, defined.T),
            (defined, defined.T), (near_topics, links), (links, near_topics.T),
        ]  # fmt: skip
        paths = [(first, second.tocsr()) for first, second in paths]
        direct = [self.relatives, self.glosses, self.phrases]
        direct += [*(each.T.tocsr() for each in direct), self.shared_glosses.log1p(), self.kin]
        products = [
            (vectors, vectors), (themes, vectors), (vectors, themes), (themes, themes),
            (topics, topics), (linked_topics, topics), (topics, linked_topics),
            (linked_topics, linked_topics),
            (fillers, fillers), *((gap, fillers) for gap in self.gaps),
            *((fillers, gap) for gap in self.gaps),
        ]  # fmt: skip
        traits = [*self.traits, np.log(0.2 + listings), np.log1p(own)]

        def signs_of(rows: np.ndarray) -> list[np.ndarray]:
            walks = [(first[rows] @ second).toarray() for first, second in paths]
            walks[1][np.arange(len(rows)), rows] = 0
            walks += [walks[1] ** 2 @ links, walks[2] @ profiles.T / NEIGHBOURS]
            return [
                *(np.log(0.01 + walk[:, nouns]) for walk in walks),
                *(each[rows][:, nouns].toarray() for each in direct),
                *(left[rows] @ right[nouns].T for left, right in products),
                *(trait[nouns] for trait in traits),
                *(trait[rows, None] for trait in traits),
            ]

        return signs_of

    def _ranked(self, written: Iterable[tuple[str, list[str]]]) -> sparse.csr_array:
        """A row for each card, in which the words of its lists weigh less the later they come."""
        weights: dict[str, dict[str, float]] = {card: {} for card in self.vocabulary.cards}
        for head, words in written:
            for rank, word in enumerate(self.vocabulary.known(words)):
                weights[head][word] = max(1 / (1 + rank / HALF_RANK), weights[head].get(word, 0))
            weights[head].pop(head, None)
        return self._matrix(weights.values())

    def _matrix(self, rows: Iterable[dict[str, float]]) -> sparse.csr_array:
        numbers, noun_for = self.vocabulary.numbers, self.vocabulary.noun_for
        starts, columns, weights = [0], [], []
        for row in rows:
            found = {numbers.get(noun_for.get(word, word)): row[word] for word in row}
            found.pop(None, None)
            columns += found
            weights += found.values()
            starts.append(len(columns))
        shape = len(starts) - 1, len(numbers)
        return sparse.csr_array((weights, columns, starts), shape, np.float32)

    def _phrases(self, wordnet: WordNet) -> Iterator[dict[str, float]]:
        """For each card, the words that follow it in a compound, as MAN follows SNOW."""
        followers: dict[str, dict[str, float]] = {}
        for phrase in wordnet.senses:
            first, _, second = phrase.replace("-", "_").partition("_")
            followers.setdefault(first, {})[second] = 1
        for word in self.vocabulary.levels:
            for cut in range(3, len(word) - 2):
                followers.setdefault(word[:cut], {})[word[cut:]] = 0.5
        return (followers.get(card, {}) for card in self.vocabulary.cards)


def chunks(rows: np.ndarray) -> list[np.ndarray]:
    """Few enough cards at a time that their signs fit in memory."""
    return [rows[start : start + CHUNK] for start in range(0, len(rows), CHUNK)]


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def _centred(vectors: np.ndarray) -> np.ndarray:
    return _unit(vectors - vectors.mean(axis=0))


def _nearest(vectors: np.ndarray, among: np.ndarray) -> sparse.csr_array:
    """For each word, the likeness of its nearest few others."""
    others = np.flatnonzero(among)
    candidates, parts = vectors[others].T, []
    for rows in chunks(np.arange(len(vectors))):
        likeness = (vectors[rows] @ candidates) * (rows[:, None] != others)
        least = np.partition(likeness, -NEIGHBOURS, axis=1)[:, [-NEIGHBOURS]]
        parts.append(sparse.csr_array(np.where(likeness >= least, likeness**2, 0)))
    return (
        sparse.vstack(parts)
        @ sparse.eye_array(len(vectors), dtype=np.float32, format="csr")[others]
    )
