"""Score the meaning judge on a file of labelled pairs.

The file is tab-separated, with a header that names `old`, `new`, `expected` and, if wanted,
`class`. A pair may be expected to get `allow`, `refuse`, `vote`, `refuse-or-vote`, or `sure`
(allowed with no vote).
"""

import argparse
import csv
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from swipe_tui.text import fold
from swipe_tui.words.meaning import compare
from swipe_tui.words.verdict import Verdict

EXPECTATIONS: dict[str, Callable[[Verdict], bool]] = {
    "allow": lambda verdict: not verdict.refuses(),
    "refuse": lambda verdict: verdict.refuses(),
    "vote": lambda verdict: verdict.open_to_vote,
    "refuse-or-vote": lambda verdict: verdict.refuses() or verdict.open_to_vote,
    "sure": lambda verdict: not (verdict.refuses() or verdict.open_to_vote),
}


def read_pairs(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if not rows:
        raise ValueError("no pairs")
    for number, row in enumerate(rows, 1):
        if not (row.get("old") and row.get("new") and row.get("expected") in EXPECTATIONS):
            raise ValueError(
                f"pair {number} needs old, new and expected ({', '.join(EXPECTATIONS)})"
            )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the pairs judged wrongly")
    options = parser.parse_args()
    try:
        rows = read_pairs(options.pairs)
    except (OSError, ValueError) as error:
        parser.error(f"{options.pairs}: {error}")

    asked: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for row in rows:
        verdict = compare(fold(row["old"]), fold(row["new"]))
        agrees = EXPECTATIONS[row["expected"]](verdict)
        groups = ["all", "all, sure" if verdict.sure else "all, unsure"]
        groups += filter(None, [row.get("class")])
        asked.update(groups)
        if agrees:
            right.update(groups)
        elif options.misses:
            doubt = "" if verdict.sure else " (unsure)"
            print(f"not {row['expected']}: {row['old']} {row['new']}: {verdict.why}{doubt}")
    for group, count in sorted(asked.items()):
        print(f"{group:24} {right[group]:5} of {count:5}  {right[group] / count:6.1%}")


if __name__ == "__main__":
    main()
