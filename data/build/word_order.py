"""Choosing the meaning that a word leads with, which is the one that players are shown."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import word_tables

from swipe_tui.words.definitions import NO_TOPIC, OFFENSIVE_USES, HeadwordLink, StoredSense, weight

Entry = list[StoredSense | HeadwordLink]

# WordNet often has the otter's fur before the otter.
_PRODUCT = re.compile(r"^([\w-]+ ){0,5}(fur|pelt|flesh|meat|wood|timber) (of|from) ")
_ANIMAL, _OBJECT, _BODY, _FOOD, _PLANT = 5, 6, 8, 13, 20
_ADJECTIVE_ENDINGS = ("AL", "AR", "BLE", "ED", "ENT", "IC", "ING", "ISH", "IVE", "OUS", "Y")


def chosen_first(own: dict[str, list[StoredSense]]) -> dict[str, Entry]:
    """What first.txt puts first. The meanings that it writes or rewords go into `own` too."""
    chosen: dict[str, Entry] = defaultdict(list)
    for name, part, choice, *plainer in word_tables.rows("first.txt"):
        word = name.upper()
        if choice.isupper():
            chosen[word].append(HeadwordLink(part, choice))
            continue
        records = own.setdefault(word, [])
        if choice.startswith('"'):
            found = [each for each in records if each.part == part and choice[1:-1] in each.gloss]
            if not found:
                raise SystemExit(f"first.txt: no {part} sense of {word} has {choice}.")
            records.remove(found[0])
            record = found[0]._replace(gloss="".join(plainer) or found[0].gloss)
        else:
            record = StoredSense(part, NO_TOPIC, 0, choice)
        records.append(record)
        chosen[word].append(record)
    return chosen


class Order:
    """Puts an entry's items in order: the chosen ones, and then the likeliest."""

    def __init__(
        self, own: Mapping[str, Sequence[StoredSense]], chosen: Mapping[str, Entry]
    ) -> None:
        self._own, self._chosen = own, chosen

    def arrange(self, word: str, entry: Entry) -> Entry:
        records = _by_use(word, [item for item in entry if isinstance(item, StoredSense)])
        links = [item for item in entry if isinstance(item, HeadwordLink)]
        # An -S form follows its headword's first meaning; KIDS are children before it is a verb.
        links.sort(key=lambda link: (word[-1] == "S" and not self._leads(link), -self._uses(link)))
        first = list(self._chosen.get(word, []))
        if links and (not records or self._outweighs(word, links[0], records[0])):
            first.append(links[0])
        return list(dict.fromkeys([*first, *records, *links]))

    def _leads(self, link: HeadwordLink) -> bool:
        word = link.headword
        items = self._chosen.get(word) or _by_use(word, self._own.get(word, []))
        return all(item.part == link.part for item in items[:1])

    def _uses(self, link: HeadwordLink) -> int:
        records = self._own.get(link.headword, [])
        return max((record.uses for record in records if record.part == link.part), default=0)

    def _outweighs(self, word: str, link: HeadwordLink, record: StoredSense) -> bool:
        # DAYS is first of all a plural, whatever else WordNet says that it means.
        plural = word[-1] == "S" and link.part == "noun" and record.topic != NO_TOPIC
        return plural or weight(self._uses(link), borrowed=True) > record.uses


def _by_use(word: str, records: Sequence[StoredSense]) -> list[StoredSense]:
    living = any(record.topic in (_ANIMAL, _PLANT) for record in records)
    # Where no use was counted, the part of speech with the most senses is taken for the usual one,
    # unless the word's first noun is a thing that one can touch.
    senses = Counter(record.part for record in records)
    nouns = [record for record in records if record.part == "noun"]
    if nouns and nouns[0].topic in (_ANIMAL, _OBJECT, _BODY, _FOOD):
        senses["noun"] = len(records)
    # At a draw, ASTEROID is a noun and HEROIC an adjective.
    likelier = "adjective" if word.endswith(_ADJECTIVE_ENDINGS) else "noun"

    def rank(record: StoredSense) -> tuple[bool, int, int, bool]:
        unfit = record.uses == OFFENSIVE_USES or (living and bool(_PRODUCT.search(record.gloss)))
        return unfit, -record.uses, -senses[record.part], record.part != likelier

    return sorted(records, key=rank)
