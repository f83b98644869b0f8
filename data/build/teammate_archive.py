"""Writing the blend, the hints and the links that may be given into the teammate's files."""

import numpy as np
from teammate_blend import blended, predicted_links, priors
from teammate_signs import Evidence
from teammate_wordnet import WordNet
from teammate_words import LISTS, Vocabulary, mentions, read_lists

from swipe_tui.assets import DECKS, read_words
from swipe_tui.bots.teammate.knowledge import POINTS, Card, Noun, write_knowledge
from swipe_tui.words.decks import hand_cards, table_cards

# How many nouns a card keeps its strengths for. Weak links help, but each costs about a byte.
BUILT_IN_DEPTH, LISTED_DEPTH, COMMON_DEPTH, RARE_DEPTH = 2000, 800, 200, 90
COMMON_LEVEL = 20
# The strength of the weakest link that is kept, above those that are not.
LEAST_STRENGTH = 0.5
# Further down the card's list than this, or the noun's, a link is too loose to give.
GIVEN_RANK, GIVEN_TURNED_RANK = 42, 25
# A card without a list may also be given for a noun that is predicted with this chance.
GIVEN_CHANCE = 0.12
# A secret reads as a noun, and if it is an abstract one it has a list of its own.
LEAST_SECRET_NOUN_SHARE = 0.25
SENSES_HINTED = 3


def build() -> None:
    wordnet = WordNet()
    evidence = Evidence(Vocabulary(wordnet), wordnet)
    write(evidence, predicted_links(evidence, np.arange(len(evidence.vocabulary.cards))), wordnet)


def write(evidence: Evidence, predicted: np.ndarray, wordnet: WordNet) -> None:
    vocabulary = evidence.vocabulary
    strengths = blended(evidence, predicted)
    # The other lists have puns and names, which are good to guess from but unfair to give.
    heads = {head for head, _ in vocabulary.associations}
    secrets = _secrets(vocabulary, heads, wordnet)
    links = _direct_links(vocabulary)
    cards = {}
    for card, row, chances in zip(vocabulary.cards, strengths, predicted, strict=True):
        linked = links[card]
        if card not in heads:
            linked |= {vocabulary.nouns[at] for at in np.flatnonzero(chances > GIVEN_CHANCE)}
        above = row - np.sort(row)[-_depth(card, vocabulary)]
        points = np.rint(POINTS * np.where(above > 0, above + LEAST_STRENGTH, 0))
        cards[card] = Card(sorted(linked & secrets - {card}), points.astype(np.uint8).tobytes())
    labelled = {
        noun: [kind.lower()]
        for kind, nouns in read_lists(LISTS / "kinds.txt").items()
        for noun in nouns
    }
    nouns = []
    for noun, prior in zip(vocabulary.nouns, priors(evidence).tolist(), strict=True):
        by_sense = map(wordnet.kind, wordnet.noun_senses(noun)[:SENSES_HINTED])
        kinds = list(dict.fromkeys([*labelled.get(noun, ()), *by_sense])) or ["thing"]
        nouns.append(Noun(noun, POINTS * prior, kinds, vocabulary.forms[noun]))
    write_knowledge(DECKS, nouns, cards)
    print(f"{len(cards):,} cards, {len(nouns):,} nouns and {len(secrets):,} secrets")


def _depth(card: str, vocabulary: Vocabulary) -> int:
    if card in table_cards() or card in hand_cards():
        return BUILT_IN_DEPTH
    if card in vocabulary.heads:
        return LISTED_DEPTH
    common = vocabulary.listed[card] > 1 or vocabulary.levels.get(card, 100) <= COMMON_LEVEL
    return COMMON_DEPTH if common else RARE_DEPTH


def _secrets(vocabulary: Vocabulary, heads: set[str], wordnet: WordNet) -> set[str]:
    listed = mentions(vocabulary.associations)

    def is_vivid(noun: str) -> bool:
        senses = wordnet.noun_senses(noun)[:1]
        physical = all("physical_entity" in wordnet.classes(key) for key in senses)
        return noun in heads or (physical and listed[noun] > 1)

    nouns = (n for n in vocabulary.nouns if wordnet.noun_share(n) >= LEAST_SECRET_NOUN_SHARE)
    return {*filter(is_vivid, nouns), *table_cards()} - read_words(LISTS / "not_secrets.txt")


def _direct_links(vocabulary: Vocabulary) -> dict[str, set[str]]:
    """As written: SMART leads to GLASSES, but not to the GLASS that stands for it."""
    links: dict[str, set[str]] = {card: set() for card in vocabulary.cards}
    for head, words in vocabulary.associations:
        links[head].update(words[:GIVEN_RANK])
        for card in vocabulary.known(words[:GIVEN_TURNED_RANK]):
            links[card].add(head)
    return links
