"""Turning the blend into the teammate's archive."""

from collections.abc import Sequence

import numpy as np
from teammate_blend import Evidence, predict_links
from teammate_nouns import Vocabulary, read_lists
from teammate_wordnet import WordNet

from swipe_tui.assets import DECKS
from swipe_tui.bots.teammate.knowledge import ARCHIVE, POINTS, Noun, write_archive
from swipe_tui.words.word_table import read_words

EMBEDDINGS = "sentence-transformers/all-mpnet-base-v2"

# The chance of a link at the top of a card's list, of another card's list, and of a noun's.
FORWARD, TURNED, BACKWARD = 0.85, 0.5, 0.6
# How far a link that no list has is believed, and the chance left to any pair at all.
PREDICTED = 0.3
FLOOR = 0.006
# WATER goes with so many cards that any two of them say little, so such nouns are held back.
HUB_PENALTY = 1.2
HUB_BASE = 3

# The teammate gives only links from this high in a list.
GIVEN_RANKS = 40
SENSES_HINTED = 3


def build() -> None:
    wordnet = WordNet()
    vocabulary = Vocabulary(wordnet)
    evidence = Evidence(vocabulary, wordnet, embed(sorted({*vocabulary.nouns, *vocabulary.cards})))
    chances = link_chances(evidence)
    priors = -HUB_PENALTY * np.log(HUB_BASE + chances.sum(axis=0))
    corrected = {
        word: kind.lower() for kind, words in read_lists("kinds.txt").items() for word in words
    }
    nouns = [
        Noun(word, round(POINTS * prior), _kinds(word, wordnet, corrected), vocabulary.forms[word])
        for word, prior in zip(vocabulary.nouns, priors.tolist(), strict=True)
    ]
    points = np.rint(POINTS * np.log1p(chances / FLOOR)).astype(np.uint8)
    strengths = {card: row.tobytes() for card, row in zip(vocabulary.cards, points, strict=True)}
    write_archive(ARCHIVE, nouns, _direct_links(vocabulary), strengths)
    print(f"{len(nouns):,} nouns in {ARCHIVE.stat().st_size:,} bytes")


def embed(words: Sequence[str]) -> dict[str, np.ndarray]:
    from sentence_transformers import SentenceTransformer

    vectors = SentenceTransformer(EMBEDDINGS, device="cpu").encode(
        [word.lower() for word in words], batch_size=256, normalize_embeddings=True
    )
    return dict(zip(words, vectors, strict=True))


def link_chances(evidence: Evidence) -> np.ndarray:
    """The chance that any one of the sources is right about a pair."""
    forward, backward = evidence.forward, evidence.backward
    predicted = predict_links(evidence, forward, backward)
    sources = (
        FORWARD * forward**0.6,
        TURNED * evidence.turned(forward),
        BACKWARD * backward,
        PREDICTED * predicted**0.7,
    )
    return 1 - np.prod([1 - source for source in sources], axis=0)


def _kinds(noun: str, wordnet: WordNet, corrected: dict[str, str]) -> list[str]:
    kinds = [wordnet.kind(sense) for sense in wordnet.noun_senses(noun)[:SENSES_HINTED]]
    if noun in corrected:
        kinds.insert(0, corrected[noun])
    return list(dict.fromkeys(kinds)) or ["thing"]


def _direct_links(vocabulary: Vocabulary) -> dict[str, list[str]]:
    links = {card: set(nouns[:GIVEN_RANKS]) for card, nouns in vocabulary.associations.items()}
    for noun, cards in vocabulary.best_clues.items():
        for card in cards:
            links[card].add(noun)
    withheld = read_words(DECKS / "not_secrets.txt")
    return {card: sorted(nouns - withheld) for card, nouns in links.items()}
