"""A line of commentary, in either game."""

from typing import Literal, NamedTuple


class News(NamedTuple):
    text: str
    tone: Literal["play", "refusal", "note"] = "note"
    seat: int | None = None
