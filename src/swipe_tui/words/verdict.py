"""The meaning judge's answer, apart from its data so that the rules stay pure."""

from enum import StrEnum
from typing import NamedTuple


class Relation(StrEnum):
    """How a new word stands to the word that it takes."""

    INFLECTION = "inflection"
    SPELLING = "spelling"
    DERIVATION = "derivation"
    NEW_MEANING = "new-meaning"
    COMPOUND = "compound"
    LOOKALIKE = "lookalike"
    UNRELATED = "unrelated"


class Verdict(NamedTuple):
    """`why` is a clause for players, without a full stop: "BITTEN is a form of BITE"."""

    relation: Relation
    why: str
    sure: bool = True

    def refuses(self, allow_derived: bool = False) -> bool:
        if self.relation is Relation.DERIVATION:
            return not allow_derived
        return self.relation in (Relation.INFLECTION, Relation.SPELLING)

    @property
    def close_call(self) -> bool:
        """Whether it is a refusal that reasonable people dispute, unlike a plain plural's."""
        return self.relation is Relation.DERIVATION or (self.refuses() and not self.sure)

    @property
    def open_to_vote(self) -> bool:
        """Whether the table may want the last word, however the house rules treat derivations."""
        return not self.sure or self.relation is Relation.COMPOUND
