"""The meaning judge's answer, apart from its data so that the rules stay pure."""

from enum import StrEnum
from typing import NamedTuple


class Relation(StrEnum):
    """How a new word stands to the word that it takes."""

    INFLECTION = "inflection"
    SPELLING = "spelling"
    DERIVATION = "derivation"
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
    def open_to_vote(self) -> bool:
        return not self.sure or self.relation is Relation.COMPOUND
