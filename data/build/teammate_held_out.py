"""Measuring the blend on links that it has not been shown."""

import numpy as np
from teammate_blend import Evidence, blend

HIDDEN = 0.25
GUESSES = 10


def held_out_share(evidence: Evidence) -> tuple[float, int]:
    """The share of clues found in time, and their number, with a quarter of the lists hidden.

    Each noun gives one clue of two cards and one of three, if the whole lists have it so often.
    """
    random = np.random.default_rng(1)
    shown = evidence.mirrored(random.random(evidence.forward.shape)) > HIDDEN
    strengths, priors = blend(evidence, evidence.forward * shown, evidence.backward * shown)
    cards, nouns = evidence.vocabulary.cards, np.array(evidence.vocabulary.nouns)
    found = []
    for noun, weights in enumerate(evidence.forward.T.astype(float)):
        for size in (2, 3):
            if np.count_nonzero(weights) >= size:
                clue = random.choice(len(cards), size, replace=False, p=weights / weights.sum())
                scores = priors + strengths[clue].sum(axis=0)
                ahead = set(nouns[scores > scores[noun]]) - {cards[row] for row in clue}
                found.append(len(ahead) < GUESSES)
    return float(np.mean(found)), len(found)
