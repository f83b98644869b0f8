"""Blending the lists with the links that a small network predicts for every other pair."""

import warnings

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from teammate_signs import Evidence, chunks

FOLDS = 6
EPOCHS = 12
# Most cards have no list, so the network learns both to complete a list and to do without one.
HIDDEN_SHARES = (0.3, 1.0)
# The share of unlisted pairs that it learns from.
UNLISTED_SAMPLE = 0.015
# Each card's predicted links add up to about as many as a list has.
LINKS_A_CARD = 20

# How far each source is believed, and a power that flattens it: people's weak links matter.
FORWARD, TURNED, PREDICTED = (0.85, 1.2), (0.25, 0.8), (0.25, 0.25)
# A list of clues to an answer is meant to be read backwards.
CLUED = (0.8, 1.0)
# The chance left to any pair at all.
FLOOR = 0.005
# People seldom link a card to a word that is made from it.
KIN = 0.5
# WATER goes with so many cards that each says little, so a share of its average is taken off.
HUB_PENALTY = 0.35
# Of nouns that fit equally well, the rarer is the more telling, as is one that is only a noun.
RARITY_PRIOR, NOUN_PRIOR = 0.5, 0.25


def blended(evidence: Evidence, predicted: np.ndarray) -> np.ndarray:
    """For every card and noun, the logarithm of the chance that one brings the other to mind."""
    lists, nouns = evidence.lists, evidence.nouns
    unlinked = 1 - PREDICTED[0] * predicted ** PREDICTED[1]
    sources = (FORWARD, lists), (TURNED, lists.T.tocsr()), (CLUED, evidence.clues.T.tocsr())
    for (belief, power), links in sources:
        unlinked *= 1 - belief * links[:, nouns].power(power).toarray()
    chances = 1 - unlinked
    chances[evidence.kin[:, nouns].nonzero()] *= KIN
    strengths = np.log(FLOOR + chances)
    return strengths - HUB_PENALTY * strengths[lists.sum(axis=1) > 0].mean(axis=0)


def priors(evidence: Evidence) -> np.ndarray:
    rarity, _, _, noun_share, _ = evidence.traits[:, evidence.nouns]
    return RARITY_PRIOR * rarity + NOUN_PRIOR * noun_share


def predicted_links(evidence: Evidence, rows: np.ndarray) -> np.ndarray:
    """For each of these cards and every noun, the chance that a longer list would have it."""
    network, signs_of = _trained(evidence), evidence.signs(evidence.lists)
    links = evidence.lists + evidence.lists.T + sparse.eye_array(evidence.lists.shape[0])
    parts = []
    for chunk in chunks(rows):
        unlisted = links[chunk][:, evidence.nouns].toarray() == 0
        by_card = zip(*np.broadcast_arrays(*signs_of(chunk)), strict=True)
        chance = np.array(
            [network.predict_proba(np.array(signs, np.float32).T)[:, 1] for signs in by_card]
        )
        odds = chance / (1.0001 - chance)
        odds *= LINKS_A_CARD / (np.minimum(odds, 100) * unlisted).sum(axis=1, keepdims=True)
        parts.append(odds / (1 + odds))
    return np.concatenate(parts)


def _trained(evidence: Evidence) -> Pipeline:
    """It learns by recovering the lists of a few cards at a time, once they are hidden."""
    random = np.random.default_rng(0)
    lists, nouns = evidence.lists, evidence.nouns
    heads = np.flatnonzero(lists.sum(axis=1))
    examples, answers = [], []
    for share in HIDDEN_SHARES:
        for fold in np.array_split(random.permutation(heads), FOLDS):
            shown = lists.tocoo(copy=True)
            shown.data[np.isin(shown.row, fold) & (random.random(shown.nnz) < share)] = 0
            shown = shown.tocsr()
            signs_of = evidence.signs(shown)
            for rows in chunks(fold):
                listed = lists[rows][:, nouns].toarray() > 0
                chosen = listed | (random.random(listed.shape) < UNLISTED_SAMPLE)
                chosen &= (shown + shown.T)[rows][:, nouns].toarray() == 0
                examples.append(_picked(signs_of(rows), chosen))
                answers.append(listed[chosen])
    network = MLPClassifier((64,), alpha=1e-3, batch_size=1024, max_iter=EPOCHS, random_state=0)
    model = make_pipeline(StandardScaler(), network)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return model.fit(np.concatenate(examples), np.concatenate(answers))


def _picked(signs: list[np.ndarray], chosen: np.ndarray) -> np.ndarray:
    columns = [np.broadcast_to(sign, chosen.shape)[chosen] for sign in signs]
    return np.array(columns, np.float32).T
