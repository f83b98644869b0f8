# /// script
# requires-python = ">=3.11"
# dependencies = ["msgspec", "numpy>=2", "scipy>=1.13", "wordfreq>=3.1.1,<3.2"]
# ///
"""Fit the weights in bots/difficulty.py to people's times, and say how well they predict.

    uv run data/build/fit_difficulty.py TRIES.tsv

The file has the columns person, letters, word (empty for a failure) and seconds.
"""

import csv
import sys
from collections import Counter, defaultdict
from importlib import import_module
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

FOLDS = 10
# Those who fail leave no time, so the share who do is counted as so much more of one.
FAILING = 0.5


def puzzles(path):
    """For each that two solved: letters, word, the time to fit, their median and their number."""
    with path.open(encoding="utf-8") as file:
        tries = list(csv.DictReader(file, delimiter="\t"))
    by_person, by_letters = defaultdict(list), defaultdict(list)
    for row in tries:
        row["log"] = np.log(float(row["seconds"]))
        by_person[row["person"]].append(row["log"])
        by_letters[row["letters"]].append(row)
    everyone = np.mean([row["log"] for row in tries])
    slowness = {person: np.mean(logs) - everyone for person, logs in by_person.items()}
    for letters, rows in by_letters.items():
        solved = [row for row in rows if row["word"]]
        if len(solved) > 1 and len(letters) <= 6:
            ((word, _),) = Counter(row["word"] for row in solved).most_common(1)
            time = np.mean([row["log"] - slowness[row["person"]] for row in solved])
            time += FAILING * (1 - len(solved) / len(rows))
            yield letters, word, time, np.median([row["log"] for row in solved]), len(solved)


def main(path):
    sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "src"))
    signs = import_module("swipe_tui.bots.difficulty").signs
    letters, words, *figures = zip(*puzzles(path), strict=True)
    times, medians, counts = map(np.array, figures)
    zipfs = map(import_module("swipe_tui.words.commonness").commonness, words)
    rows = np.array([[1, *signs(*each)] for each in zip(words, letters, zipfs, strict=True)], float)

    def fit(chosen):
        weight = np.sqrt(counts[chosen])
        return np.linalg.lstsq(rows[chosen] * weight[:, None], times[chosen] * weight)[0]

    # Puzzles with the same letters stay in one fold, so that none is predicted from its twin.
    folds = np.unique(["".join(sorted(each)) for each in letters], return_inverse=True)[1] % FOLDS
    unseen = np.zeros(len(times))
    for fold in range(FOLDS):
        unseen[folds == fold] = rows[folds == fold] @ fit(folds != fold)
    weights = fit(folds >= 0)
    # Counting the failures made every time longer, so the base is set by the median times.
    weights[0] += np.mean(medians - rows @ weights)
    print("Base and weights:", *weights.round(2))
    print(f"Rank correlation with the median times of {len(times)} puzzles:")
    print(f"  cross-validated {spearmanr(unseen, medians)[0]:.2f}")
    print(f"  length alone    {spearmanr(rows[:, 1], medians)[0]:.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
