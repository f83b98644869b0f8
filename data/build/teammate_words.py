"""The teammate's vocabulary, and the model-written lists in its terms."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from teammate_models import common_words
from teammate_wordnet import WordNet

from swipe_tui.assets import read_words
from swipe_tui.text import is_word
from swipe_tui.words.ancestry import ancestors
from swipe_tui.words.decks import table_cards
from swipe_tui.words.lexicon import standard
from swipe_tui.words.links import LinkKind, known_links
from swipe_tui.words.meaning import same_word
from swipe_tui.words.offensive import is_offensive

LISTS = Path(__file__).with_name("teammate_lists")
# A word that no list has gets in up to this SCOWL level, or a higher if BERT has a token for it.
RAREST_LEVEL, RAREST_TOKEN_LEVEL = 50, 70
RAREST_NOUN_LEVEL = 35
# How much of a word's use must be as a noun, for it to be guessed.
LEAST_NOUN_SHARE, LEAST_LISTED_NOUN_SHARE = 0.5, 0.1
# BREAK is nearly always a verb, yet WordNet's tagged texts have it as a noun often enough.
LEAST_NOUN_USES = 4

Lists = dict[str, list[str]]


def read_lists(path: Path) -> Lists:
    """A file of `word: other words` lines. A word's later lines carry its list on."""
    lists: Lists = {}
    for line in path.read_text(encoding="ascii").upper().splitlines():
        if line and not line.startswith("#"):
            word, others = line.split(":")
            lists.setdefault(word, []).extend(others.split())
    return lists


def read_folder(name: str) -> list[tuple[str, list[str]]]:
    paths = sorted(LISTS.glob(f"{name}/*.txt"))
    return [entry for path in paths for entry in read_lists(path).items()]


def mentions(written: Sequence[tuple[str, list[str]]]) -> Counter[str]:
    """How many lists each word is in, with one more if it has a list of its own."""
    listed = Counter(word for _, words in written for word in words)
    return listed + Counter({head for head, _ in written})


class Vocabulary:
    """`cards` starts with `nouns`, which have each noun in one of its spellings and numbers.

    The words of a phrase are joined by `_`.
    """

    def __init__(self, wordnet: WordNet) -> None:
        self.associations = read_folder("associations")
        answers, self.clues = read_folder("answers"), read_folder("clues")
        self.written = [*self.associations, *answers, *self.clues]
        self.heads = {head for head, _ in self.written}
        self.listed = listed = mentions(self.written)
        self.levels = standard().levels()
        everyday = {word for word in wordnet.senses if self._is_everyday(word, wordnet)}
        everyday |= {word for word in common_words() if self._is_name(word)}
        brought_to_mind = {*mentions(self.associations)}.union(*(words for _, words in answers))
        nouns = {
            word for word in brought_to_mind if _can_be_noun(word, wordnet, LEAST_LISTED_NOUN_SHARE)
        }
        nouns |= {answer for answer, _ in self.clues}
        nouns |= {word for word in everyday if self._is_ordinary_noun(word, wordnet)}
        nouns -= read_words(LISTS / "not_guesses.txt")

        def preference(word: str) -> tuple[bool, int, int, str]:
            return word not in table_cards(), -listed[word], len(ancestors(word)), word

        # Each noun's other spellings and numbers, and the way back from any of them.
        self.forms: Lists = {}
        self.noun_for: dict[str, str] = {}
        families = _families({*self.levels, *listed})
        for word in sorted({*nouns, *table_cards()}, key=preference):
            if is_word(word) and word not in self.noun_for and not is_offensive(word):
                kin = {other for root in ancestors(word) for other in families[root]}
                forms = {other for other in kin if same_word(word, other)} - self.noun_for.keys()
                self.forms[word] = sorted(forms - {word})
                self.noun_for.update(dict.fromkeys(forms, word))
        # With the most listed first, a card's strong links lie together, and so pack smaller.
        self.nouns = sorted(self.forms, key=lambda noun: (-listed[noun], noun))
        others = self.heads | ({*listed, *everyday} - self.noun_for.keys())
        self.cards = self.nouns + sorted(others - self.forms.keys())
        self.numbers = {card: number for number, card in enumerate(self.cards)}

    def known(self, words: Iterable[str]) -> list[str]:
        """The cards that these words stand for, each once."""
        cards = dict.fromkeys(self.noun_for.get(word, word) for word in words)
        return [card for card in cards if card in self.numbers]

    def _is_everyday(self, word: str, wordnet: WordNet) -> bool:
        uses = wordnet.noun_uses[word]
        if word.count("_") == 1:
            return uses > 1 and all(part in self.levels for part in word.split("_"))
        if (
            len(word) < 3
            or is_offensive(word)
            or all(key[0] == "r" for key in wordnet.senses[word])
        ):
            return False
        if word not in self.levels:
            return word in common_words()
        # WordNet has nouns such as TOYING and SANG, for which their verbs can stand.
        if _is_inflected(word):
            return uses + wordnet.other_uses[word] > 2
        return self.levels[word] <= (RAREST_TOKEN_LEVEL if word in common_words() else RAREST_LEVEL)

    def _is_name(self, word: str) -> bool:
        return len(word) > 2 and word not in self.levels and not is_offensive(word)

    def _is_ordinary_noun(self, word: str, wordnet: WordNet) -> bool:
        return (
            self.levels.get(word, 100) <= RAREST_NOUN_LEVEL
            and word in common_words()
            and _can_be_noun(word, wordnet, LEAST_NOUN_SHARE)
            and not _is_inflected(word)
        )


def _can_be_noun(word: str, wordnet: WordNet, least_share: float) -> bool:
    return wordnet.noun_share(word) >= least_share or wordnet.noun_uses[word] >= LEAST_NOUN_USES


def _is_inflected(word: str) -> bool:
    return any(link.kind in (LinkKind.FORM, LinkKind.PLURAL) for link in known_links(word) or ())


def _families(words: Iterable[str]) -> dict[str, list[str]]:
    """The words that come from each root."""
    families = defaultdict(list)
    for word in words:
        for root in ancestors(word):
            families[root].append(word)
    return families
