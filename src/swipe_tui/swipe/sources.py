"""Where the tiles for a shout could come from. Tiles only: nothing here opens the dictionary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK, without

Source = tuple[Word, ...]
"""The words that a shout takes; none, for the pool alone."""

# A long string of letters could be made from millions of combinations of the words on a crowded
# table. A real word has only a handful, so the search stops here.
_MOST_MERGES = 5_000


def sources(table: Table, seat: int, text: str, named: Sequence[str] | None = None) -> list[Source]:
    """Every source whose tiles, with the pool's, make `text`: the rules' first choice first."""
    words = [
        word
        for word in table.words
        if (named is None or word.text in named) and _contains(text, word.text)
    ]
    most = len(words) if table.setup.rules.merge else 1
    found = [
        source
        for source, rest in islice(_combinations(words, text, most), _MOST_MERGES)
        if len(without(rest, table.pool)) <= table.pool.count(BLANK)
        and (named is None or sorted(word.text for word in source) == sorted(named))
    ]
    return sorted(found, key=lambda source: preference(table, seat, source))


def preference(table: Table, seat: int, source: Source) -> tuple[bool, int, int, int, list[int]]:
    """A sort key for the sources of one shout, best first.

    The best takes most points from opponents. Then it takes from whoever has the highest score,
    then uses up least of the seat's own points, and then has the oldest words.
    """
    theirs = [word for word in source if not table.setup.together(word.holder, seat)]
    taken = sum(map(table.points, theirs))
    return (
        not theirs,
        -taken,
        -max((table.score(word.holder) for word in theirs), default=0),
        sum(map(table.points, source)) - taken,
        [word.id for word in source],
    )


def nearest_source(table: Table, text: str, whole: bool = False) -> Source:
    """The source that comes closest to making `text`, which is half typed unless it is `whole`."""

    def distance(source: Source) -> tuple[int, int]:
        held = "".join(word.text for word in source)
        lacking = len(without(text, held + table.pool)) - table.pool.count(BLANK)
        left_out = len(without(held, text))
        return max(lacking, 0) + (left_out if whole else 0), left_out

    options: list[Source] = [(), *((word,) for word in table.words)]
    return min(options, key=distance)


def shortfall(table: Table, text: str, source: Source) -> str:
    """Say why `source` and the pool do not make `text`: "no second R"."""
    held = "".join(word.text for word in source)
    have = Counter(held + table.pool)
    lacking = without(text, held + table.pool)
    if len(lacking) > have[BLANK]:
        letter = lacking[0]
        nth = {0: "", 1: "second ", 2: "third "}.get(have[letter], "other ")
        return f"there is no {nth}{letter} for {text}"
    spare = " ".join(without(held, text))
    return f"{text} leaves out the {spare} of {' and '.join(word.text for word in source)}"


def _contains(text: str, part: str) -> bool:
    return len(without(text, part)) == len(text) - len(part)


def _combinations(words: list[Word], letters: str, most: int) -> Iterator[tuple[Source, str]]:
    """Each set of words that fits in `letters`, smallest first, with the letters left over."""
    level: list[tuple[Source, str, int]] = [((), letters, 0)]
    yield (), letters
    for _ in range(most):
        larger = []
        for source, rest, start in level:
            for place, word in enumerate(words[start:], start + 1):
                if _contains(rest, word.text):
                    larger.append(((*source, word), without(rest, word.text), place))
                    yield larger[-1][:2]
        level = larger


def pool_places(table: Table, letters: str, source: Source) -> list[int]:
    """Where in the pool the tiles lie that `letters` adds to `source`, skipping any it lacks."""
    pool, places = list(table.pool), []
    for letter in without(letters, "".join(old.text for old in source)):
        if letter in pool or BLANK in pool:
            places.append(pool.index(letter if letter in pool else BLANK))
            pool[places[-1]] = ""
    return places
