"""Writing the blend, the hints and the links that may be given into the teammate's archive."""

import numpy as np
from teammate_blend import Evidence, blend
from teammate_held_out import held_out_share
from teammate_nouns import LISTS, Lists, Vocabulary, read_lists
from teammate_wordnet import WordNet

from swipe_tui.bots.teammate.knowledge import ARCHIVE, POINTS, Noun, write_archive
from swipe_tui.words.word_table import read_words

# Further down a card's list than this, a link is worth guessing but too loose to give.
GIVEN_RANKS = 30
SENSES_HINTED = 3


def build() -> None:
    wordnet = WordNet()
    vocabulary = Vocabulary(wordnet)
    evidence = Evidence(vocabulary, wordnet)
    strengths, priors = blend(evidence, evidence.forward, evidence.backward)
    kinds = _kinds(vocabulary, wordnet)
    nouns = [
        Noun(word, round(POINTS * prior), kinds[word], vocabulary.forms[word])
        for word, prior in zip(vocabulary.nouns, priors.tolist(), strict=True)
    ]
    points = np.rint(POINTS * strengths).astype(np.uint8)
    rows = {card: row.tobytes() for card, row in zip(vocabulary.cards, points, strict=True)}
    write_archive(ARCHIVE, nouns, _direct_links(vocabulary), rows)
    print(f"{len(nouns):,} nouns in {ARCHIVE.stat().st_size:,} bytes", flush=True)
    share, clues = held_out_share(evidence)
    print(f"With a quarter of the lists hidden, {share:.0%} of {clues:,} clues are found")


def _kinds(vocabulary: Vocabulary, wordnet: WordNet) -> Lists:
    labelled = {
        noun: [kind.lower()] for kind, nouns in read_lists("kinds.txt").items() for noun in nouns
    }
    kinds = {}
    for noun in vocabulary.nouns:
        by_sense = map(wordnet.kind, wordnet.noun_senses(noun)[:SENSES_HINTED])
        kinds[noun] = list(dict.fromkeys([*labelled.get(noun, ()), *by_sense])) or ["thing"]
    return kinds


def _direct_links(vocabulary: Vocabulary) -> Lists:
    """As written: SMART leads to GLASSES, but not to the GLASS that stands for it."""
    lists = read_lists("associations.txt")
    links = {card: set(lists[card][:GIVEN_RANKS]) for card in vocabulary.cards}
    for noun, cards in read_lists("best_clues.txt").items():
        for card in cards:
            links[card].add(noun)
    secrets = set(vocabulary.nouns) - read_words(LISTS / "not_secrets.txt")
    return {card: sorted(nouns & secrets) for card, nouns in links.items()}
