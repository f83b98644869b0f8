"""Blending the lists, WordNet and two models into the chance that a card brings a noun to mind.

Every matrix here has a row for each card and a column for each noun, unless it says otherwise.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from teammate_models import embeddings, gap_fits
from teammate_nouns import Vocabulary
from teammate_wordnet import WordNet

FOLDS = 8
# The share of unlisted pairs that each fold learns from.
UNLISTED_SAMPLE = 0.008
# An entry at this place in a card's list, or in a noun's, counts half as much as the first.
HALF_RANK = 15
HALF_CLUE_RANK = 5

# The chance of a link at the top of the card's list, of the noun's own as a card, and of the
# noun's best clues.
FORWARD, TURNED, BACKWARD = 0.85, 0.4, 0.5
# How far a link that no list has is believed, and the chance left to any pair at all.
PREDICTED = 0.35
FLOOR = 0.005
# WATER goes with so many cards that any two of them say little, so such nouns are held back.
HUB_PENALTY = 1.2
HUB_BASE = 3


class Evidence:
    """All that is known of each pair."""

    def __init__(self, vocabulary: Vocabulary, wordnet: WordNet) -> None:
        self.vocabulary = vocabulary
        cards, nouns = vocabulary.cards, vocabulary.nouns
        self._row = {card: row for row, card in enumerate(cards)}
        self._column = {noun: column for column, noun in enumerate(nouns)}
        # The cards that are nouns too, whose own lists can be read backwards.
        self._noun_rows = [self._row[card] for card in cards if card in self._column]
        self._card_columns = [self._column[card] for card in cards if card in self._column]
        self.forward = np.zeros((len(cards), len(nouns)), np.float32)
        for card, listed in vocabulary.associations.items():
            for rank, noun in enumerate(listed):
                self.forward[self._row[card], self._column[noun]] = 1 / (1 + rank / HALF_RANK)
        self.backward = np.zeros_like(self.forward)
        for noun, listed in vocabulary.best_clues.items():
            for rank, card in enumerate(listed):
                self.backward[self._row[card], self._column[noun]] = 1 / (1 + rank / HALF_CLUE_RANK)
        vectors = embeddings(sorted({*nouns, *cards}))
        self._nouns = _centred(np.array([vectors[noun] for noun in nouns]))
        self._cards = _centred(np.array([vectors[card] for card in cards]))
        self._likeness = self._cards @ self._nouns.T
        self._near_nouns = _nearest(self._nouns, 20)
        self._near_cards = _nearest(self._cards, 10)
        self._fixed = [
            self._likeness,
            _standardized(self._likeness, axis=0),
            _standardized(self._likeness, axis=1),
            *self._from_wordnet(wordnet),
            *gap_fits(cards, nouns),
            np.log([vocabulary.levels.get(noun, 50) for noun in nouns]),
            np.log1p([wordnet.noun_uses[noun] for noun in nouns]),
            np.array([wordnet.noun_share(noun) for noun in nouns]),
            np.log([len(noun) for noun in nouns]),
            np.array([noun in self._row for noun in nouns]),
            np.array([[wordnet.noun_share(card)] for card in cards]),
        ]

    def turned(self, forward: np.ndarray) -> np.ndarray:
        """Links read backwards: BEE's list has HONEY, so HONEY points to BEE."""
        turned = np.zeros_like(forward)
        among_cards = forward[np.ix_(self._noun_rows, self._card_columns)]
        turned[np.ix_(self._noun_rows, self._card_columns)] = among_cards.T
        return turned

    def mirrored(self, values: np.ndarray) -> np.ndarray:
        """A copy in which each pair of cards has the same value both ways round."""
        among_cards = np.ix_(self._noun_rows, self._card_columns)
        upper = np.triu(values[among_cards], 1)
        mirrored = values.copy()
        mirrored[among_cards] = upper + upper.T
        return mirrored

    def signs(self, forward: np.ndarray, backward: np.ndarray) -> list[np.ndarray]:
        """The indirect signs of a link, given these lists. Some are a single row or column."""
        links = np.maximum(forward, np.maximum(backward, self.turned(forward)))
        listings = links.sum(axis=0)
        spread = links / np.sqrt(1 + listings)
        alike = _unit(spread) @ _unit(spread).T
        np.fill_diagonal(alike, 0)
        steps = np.zeros_like(alike)
        steps[:, self._noun_rows] = links[:, self._card_columns]
        # Second-order links: by way of another card, a card with a like list, or a like noun.
        paths = [
            steps @ links,
            alike @ links,
            alike**2 @ links,
            self._near_cards @ links,
            (self._near_nouns @ links.T).T,
            (self._near_nouns @ (alike @ links).T).T,
        ]
        themes = _unit(spread @ self._nouns)
        return [
            *self._fixed,
            *(np.log(0.01 + path) for path in paths),
            *(np.log(0.001 + path / (0.1 + listings)) for path in paths[:3]),
            themes @ self._nouns.T,
            self._cards @ _unit(links.T @ self._cards).T,
            themes @ _unit(links.T @ themes).T,
            np.log(0.2 + listings),
        ]

    def _from_wordnet(self, wordnet: WordNet) -> Iterator[np.ndarray]:
        noun_for = self.vocabulary.noun_for
        for near in (wordnet.relatives, wordnet.gloss_words):
            from_card, from_noun = np.zeros_like(self.forward), np.zeros_like(self.forward)
            for card, row in self._row.items():
                for word, weight in near(card).items():
                    if word in noun_for:
                        from_card[row, self._column[noun_for[word]]] = weight
            for noun, column in self._column.items():
                for word, weight in near(noun).items():
                    if (row := self._row.get(noun_for.get(word, word))) is not None:
                        from_noun[row, column] = weight
            yield from (from_card, from_noun)
        phrases = {word.replace("_", "").replace("-", "") for word in wordnet.senses}
        phrases |= self.vocabulary.levels.keys()
        yield np.array([[card + noun in phrases for noun in self._column] for card in self._row])
        yield np.array([[noun + card in phrases for noun in self._column] for card in self._row])
        yield np.array([[card in noun for noun in self._column] for card in self._row])
        yield self._shared_glosses(wordnet)

    def _shared_glosses(self, wordnet: WordNet) -> np.ndarray:
        """How far a card and a noun turn up in the same definitions."""
        shared = np.zeros_like(self.forward)
        noun_for = self.vocabulary.noun_for
        for words in wordnet.entries():
            words = {noun_for.get(word, word) for word in words}
            rows = [self._row[word] for word in words if word in self._row]
            columns = [self._column[word] for word in words if word in self._column]
            shared[np.ix_(rows, columns)] += 1
        return np.log1p(shared)


def blend(
    evidence: Evidence, forward: np.ndarray, backward: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's strength and each noun's prior, as logarithms. No strength is below 0."""
    # The powers flatten both: people's weaker links matter, and are spread over many nouns.
    sources = (
        FORWARD * forward**0.6,
        TURNED * evidence.turned(forward),
        BACKWARD * backward,
        PREDICTED * _predicted_links(evidence, forward, backward) ** 0.5,
    )
    chances = 1 - np.prod([1 - source for source in sources], axis=0)
    return np.log1p(chances / FLOOR), -HUB_PENALTY * np.log(HUB_BASE + chances.sum(axis=0))


def _predicted_links(evidence: Evidence, forward: np.ndarray, backward: np.ndarray) -> np.ndarray:
    """The chance that a pair belongs in the lists, learnt by hiding a fold of them at a time."""
    random = np.random.default_rng(0)
    fold_of = random.integers(FOLDS, size=forward.shape)
    # A link between two cards is hidden both ways, or its other direction would give it away.
    fold_of = evidence.mirrored(fold_of)
    listed = (forward > 0) | (backward > 0)
    examples, answers = [], []
    for fold in range(FOLDS):
        shown = fold_of != fold
        chosen = np.where(listed, ~shown, random.random(forward.shape) < UNLISTED_SAMPLE)
        chosen &= listed | (evidence.turned(forward) == 0)
        signs = evidence.signs(forward * shown, backward * shown)
        examples.append(_picked(signs, chosen))
        answers.append(listed[chosen])
    network = MLPClassifier((48,), alpha=1e-3, batch_size=512, early_stopping=True, random_state=0)
    model = make_pipeline(StandardScaler(), network)
    model.fit(np.concatenate(examples), np.concatenate(answers))
    everything = np.ones_like(listed)
    chance = model.predict_proba(_picked(evidence.signs(forward, backward), everything))
    # Undo the sampling, which made listed pairs seem commoner than they are.
    odds = chance[:, 1] / np.maximum(chance[:, 0], 1e-6) * UNLISTED_SAMPLE * FOLDS
    return (odds / (1 + odds)).reshape(forward.shape)


def _picked(signs: list[np.ndarray], chosen: np.ndarray) -> np.ndarray:
    columns = [np.broadcast_to(sign, chosen.shape)[chosen] for sign in signs]
    return np.stack(columns, axis=1, dtype=np.float32)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def _centred(vectors: np.ndarray) -> np.ndarray:
    return _unit(vectors - vectors.mean(axis=0))


def _standardized(values: np.ndarray, axis: int) -> np.ndarray:
    return (values - values.mean(axis, keepdims=True)) / values.std(axis, keepdims=True)


def _nearest(vectors: np.ndarray, most: int) -> sparse.csr_array:
    """A square matrix that holds, for each word, the likeness of its nearest few others."""
    likeness = vectors @ vectors.T
    np.fill_diagonal(likeness, 0)
    least = np.partition(likeness, -most, axis=1)[:, [-most]]
    return sparse.csr_array(np.where(likeness >= least, likeness**2, 0))
