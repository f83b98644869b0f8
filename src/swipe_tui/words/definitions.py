"""What words mean, looked up in place. docs/word-data.md gives the file's format.

Offensive senses are here too, flagged. Whatever is to be shown comes through `Dictionary`, which
leaves them out.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.sorted_text import SortedText

DEFINITIONS_FILE = WORDLISTS / "definitions.tsv"
NO_TOPIC = 0
OFFENSIVE_USES = -1
# For a guess from the spelling that tells little, or is often wrong: THIGHED, from THIGH.
DOUBTFUL_USES = -2

# A form has only a share of its headword's uses, so BUILDING is a noun before it is a verb.
_FORM_SHARE = 0.25
# By WordNet's numbers for its subject files. Those that a player would not tell apart are joined.
_TOPICS = {
    number: topic
    for topic, numbers in {
        "an act or event": (4, 11, 22),
        "an animal": (5,),
        "a made thing": (6,),
        "a quality or state": (7, 24, 26),
        "of the body": (8, 29),
        "of thought": (9, 16, 31),
        "of communication": (10, 32),
        "of feeling": (12, 37),
        "food or drink": (13,),
        "a group": (14,),
        "a place or shape": (15, 25),
        "of nature": (17, 19),
        "a person": (18,),
        "a plant": (20,),
        "of money or owning": (21, 40),
        "an amount or time": (23, 28),
        "a substance": (27,),
        "of change": (30,),
        "of contests": (33,),
        "of using or consuming": (34,),
        "of touching or handling": (35,),
        "of making": (36,),
        "of motion": (38,),
        "of the senses": (39,),
        "of work and society": (41,),
        "of being": (42,),
        "of weather": (43,),
    }.items()
    for number in numbers
}


class Sense(NamedTuple):
    """`headword` is the word that the gloss defines: RUN, for a sense of RAN.

    A sense is `offensive` if it is sexual, insulting, crude or about taking drugs.
    """

    part: str
    gloss: str
    headword: str
    offensive: bool = False


class SenseGroup(NamedTuple):
    title: str
    senses: list[Sense]


class StoredSense(NamedTuple):
    """A sense as stored. `uses` is how often WordNet's sample of text had it."""

    part: str
    topic: int
    uses: int
    gloss: str


class HeadwordLink(NamedTuple):
    """As stored: the word also has its headword's records for this part of speech."""

    part: str
    headword: str


def senses(word: str) -> list[Sense]:
    """The plainest, then by use, with offensive ones last. The word need not be playable."""
    return [sense for sense, _ in _ranked(word)]


def grouped(word: str) -> list[SenseGroup]:
    """The same senses, gathered by headword, part of speech and topic, commonest group first."""
    groups: dict[str, list[Sense]] = {}
    for sense, topic in _ranked(word):
        title = sense.part if sense.headword == word else f"{sense.part} {sense.headword}"
        if about := "offensive" if sense.offensive else _TOPICS.get(topic):
            title += f", {about}"
        groups.setdefault(title, []).append(sense)
    return [SenseGroup(*group) for group in groups.items()]


@lru_cache(16384)
def is_explained(word: str) -> bool:
    """Whether it has a sense that is neither offensive nor a doubtful guess."""
    return any(record.uses not in (OFFENSIVE_USES, DOUBTFUL_USES) for record, _ in _records(word))


def weight(uses: int, borrowed: bool) -> float:
    """How much a sense counts, which is less if the word has it from its headword."""
    return uses * _FORM_SHARE if borrowed else uses


def encode(entry: Iterable[StoredSense | HeadwordLink]) -> str:
    return "\t".join("|".join(map(str, item)) for item in entry)


def _entry(word: str) -> Iterator[StoredSense | HeadwordLink]:
    for item in filter(None, (_definitions().get(word) or "").split("\t")):
        match item.split("|", 3):
            case part, topic, uses, gloss:
                yield StoredSense(part, int(topic), int(uses), gloss)
            case part, headword:
                yield HeadwordLink(part, headword)


def _records(word: str) -> Iterator[tuple[StoredSense, str]]:
    """The word's own records and those that it links to, each with its headword."""
    for item in _entry(word):
        if isinstance(item, StoredSense):
            yield item, word
            continue
        for record in _entry(item.headword):
            if isinstance(record, StoredSense) and record.part == item.part:
                yield record, item.headword


def _ranked(word: str) -> list[tuple[Sense, int]]:
    found = list(_records(word))
    # The build chose which comes first, so only the rest are ranked by use.
    found[1:] = sorted(found[1:], key=lambda pair: -weight(pair[0].uses, pair[1] != word))
    found.sort(key=lambda pair: pair[0].uses == OFFENSIVE_USES)
    # A word can share a sense with its headword, as ARMS does with ARM.
    distinct: dict[str, tuple[Sense, int]] = {}
    for (part, topic, uses, gloss), headword in found:
        distinct.setdefault(gloss, (Sense(part, gloss, headword, uses == OFFENSIVE_USES), topic))
    return list(distinct.values())


@cache
def _definitions() -> SortedText:
    return SortedText(DEFINITIONS_FILE)
