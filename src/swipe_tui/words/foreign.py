"""The vocabulary of a language other than English, which is indexed into the user's cache."""

import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Collection
from functools import cached_property, lru_cache

from msgspec import Struct, msgpack

from swipe_tui.cache import OnProgress, from_cache
from swipe_tui.languages import Language, language_of
from swipe_tui.words.commonness import EVERYDAY, frequency_file, package_folder
from swipe_tui.words.definitions import Sense, SenseGroup
from swipe_tui.words.endings import EndingsJudge
from swipe_tui.words.lexicon import FORMAT, Lexicon, pack
from swipe_tui.words.verdict import Verdict

# Raise this when a change gathers other words, so that old caches go unused.
_VERSION = 1
_PLAIN = 3.0
# A word's level stands for its commonness, so that an everyday word is at 35, as in English.
_RAREST_LEVEL, _LEVELS_A_ZIPF = 101, 20
_GATHERING = 0.75
_REMEMBERED = 4096

_opened: dict[str, "Foreign"] = {}


class _Index(Struct):
    """`forms` and `bases` are arrays of the lexicon's numbers: a form, and beside it its base."""

    lexicon: bytes
    forms: bytes
    bases: bytes
    common: str
    embarrassing: str
    obscene: str
    slurs: str


def open_foreign(code: str, progress: OnProgress | None = None) -> "Foreign":
    """`progress` hears the share done, only if the language has to be indexed."""
    if code not in _opened:
        language, problems = language_of(code), list[str]()
        content = from_cache(
            _cache_name(language),
            lambda: _index(language, progress or (lambda _: None)),
            problems.append,
        )
        _opened[code] = Foreign(language, msgpack.decode(content, type=_Index))
        for problem in problems:
            _opened[code].problem = f"{language.name} must be indexed again next time: {problem}"
    return _opened[code]


class Foreign:
    """It has no definitions, so it knows a word only by its base forms and how common it is."""

    def __init__(self, language: Language, index: _Index) -> None:
        self.problem = ""
        self._language, self._common = language, index.common
        self._lexicon = Lexicon(index.lexicon, built_in=True)
        self._forms = memoryview(index.forms).cast("I")
        self._bases = memoryview(index.bases).cast("I")
        self._slurs = frozenset(index.slurs.split())
        self._worst = self._slurs.union(index.obscene.split())
        self._offensive = self._worst.union(index.embarrassing.split())
        self._level = lru_cache(_REMEMBERED)(self._lexicon.level)
        self._judge = EndingsJudge(language, self._lexicon, lru_cache(_REMEMBERED)(self._bases_of))

    def __reduce__(self) -> tuple[object, ...]:
        return open_foreign, (self._language.code,)

    def lexicon(self, widest: bool = False) -> Lexicon:
        return self._lexicon

    def prepare(self) -> None:
        """It has all been read."""

    def commonness(self, word: str) -> float:
        return (_RAREST_LEVEL - (self._level(word) or _RAREST_LEVEL)) / _LEVELS_A_ZIPF

    def is_common(self, word: str) -> bool:
        return self.commonness(word) >= EVERYDAY

    def commonest_first(self, word: str) -> tuple[float, str]:
        return -self.commonness(word), word

    def frequent_words(self) -> Collection[str]:
        return self._frequent

    def is_plain(self, word: str) -> bool:
        return self.commonness(word) >= _PLAIN

    def offensive_words(self) -> frozenset[str]:
        return self._offensive

    def is_mild(self, word: str) -> bool:
        return word in self._offensive and word not in self._worst

    def is_slur(self, word: str) -> bool:
        return word in self._slurs

    def senses(self, word: str) -> list[Sense]:
        if word not in self._lexicon:
            return []
        bases = " or ".join(base for base in self._bases_of(word) if base not in self._worst)
        lack = f"there are no definitions in {self._language.name}"
        return [Sense("base form", f"{bases or word} ({lack})", word)]

    def grouped(self, word: str) -> list[SenseGroup]:
        return [SenseGroup(sense.part, [sense]) for sense in self.senses(word)]

    def compare(self, old: str, new: str) -> Verdict:
        return self._judge.compare(old, new)

    def refused_steals(self, old: str, allow_derived: bool) -> None:
        return None

    @cached_property
    def _frequent(self) -> dict[str, None]:
        """In a fixed order, unlike a set, so that a seed repeats its drills."""
        return dict.fromkeys(self._common.split())

    def _bases_of(self, word: str) -> list[str]:
        if (number := self._lexicon.number(word)) is None:
            return [word]
        places = slice(bisect_left(self._forms, number), bisect_right(self._forms, number))
        return [*map(self._lexicon.numbered, self._bases[places])] or [word]


def _cache_name(language: Language) -> str:
    """It changes with the description, and with the data of either library."""
    lemmas = package_folder("simplemma").rglob(f"{language.code}.*")
    sizes = [path.stat().st_size for path in (frequency_file(language.code), *lemmas)]
    key = zlib.crc32(msgpack.encode([FORMAT, _VERSION, language, sizes]))
    return f"{key:08x}.language-{language.code}"


def _index(language: Language, progress: OnProgress) -> bytes:
    # simplemma is slow to import, and is needed only this once.
    from swipe_tui.words.gathering import gather

    commonness, bases = gather(language, lambda done: progress(done * _GATHERING))
    words = sorted(sorted(commonness), key=len)
    numbers = {word: number for number, word in enumerate(words)}
    forms, their_bases = array("I"), array("I")
    for word in words:
        if bases[word] != (word,):
            for base in filter(numbers.__contains__, bases[word]):
                forms.append(numbers[word])
                their_bases.append(numbers[base])

    def with_forms(table: str) -> str:
        """Less any form that has an innocent base too."""
        heads = language.table(table)
        return " ".join(heads.union(word for word in words if heads.issuperset(bases[word])))

    levels = {
        word: max(_RAREST_LEVEL - int(_LEVELS_A_ZIPF * zipf + 0.01), 1)
        for word, zipf in commonness.items()
    }
    tables = [
        with_forms(each) for each in (language.embarrassing, language.obscene, language.slurs)
    ]
    common = " ".join(word for word in words if commonness[word] >= EVERYDAY)
    lexicon = pack(levels, lambda done: progress(1 - (1 - done) * (1 - _GATHERING)))
    return msgpack.encode(_Index(lexicon, forms.tobytes(), their_bases.tobytes(), common, *tables))
