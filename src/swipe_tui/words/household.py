"""The words and pairs that a household has ruled on for itself."""

from swipe_tui.words.verdict import Relation, Verdict

RuledWords = tuple[str, ...]
"""One word, or a pair."""


class Household:
    """`rulings` maps an entry to whether it is allowed. A pair holds in both directions."""

    def __init__(self, rulings: dict[RuledWords, bool] | None = None) -> None:
        self.rulings = rulings or {}

    def knows(self, word: str) -> bool | None:
        return self.rulings.get((word,))

    def compare(self, old: str, new: str) -> Verdict | None:
        allowed = self.rulings.get((old, new), self.rulings.get((new, old)))
        if allowed is None:
            return None
        if allowed:
            return Verdict(Relation.UNRELATED, f"this house counts {new} as different from {old}")
        return Verdict(Relation.INFLECTION, f"this house counts {new} as the same as {old}")

    def remember(self, entry: RuledWords, allowed: bool) -> None:
        self.forget(entry)
        self.rulings[entry] = allowed

    def forget(self, entry: RuledWords) -> None:
        self.rulings.pop(entry, None)
        self.rulings.pop(entry[::-1], None)

    @property
    def own_words(self) -> list[str]:
        return [entry[0] for entry, allowed in self.rulings.items() if allowed and len(entry) == 1]
