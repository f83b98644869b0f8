"""The teammate's vocabulary, and the model-written lists in its terms."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from teammate_wordnet import WordNet

from swipe_tui.words.ancestry import ancestors
from swipe_tui.words.decks import hand_cards, table_cards
from swipe_tui.words.lexicon import standard
from swipe_tui.words.links import Kind, known_links
from swipe_tui.words.meaning import same_word
from swipe_tui.words.offensive import is_offensive
from swipe_tui.words.word_table import read_words

LISTS = Path(__file__).with_name("teammate_lists")
# A noun that no list has gets in up to this SCOWL level, if it is used mostly as a noun.
RAREST_LEVEL = 35
LEAST_NOUN_SHARE = 0.5

Lists = dict[str, list[str]]


def read_lists(name: str) -> Lists:
    """A file of `word: other words` lines. A word's later lines carry its list on."""
    lines = (LISTS / name).read_text(encoding="ascii").upper().splitlines()
    lists: Lists = {}
    for line in lines:
        if line and not line.startswith("#"):
            word, others = line.split(":")
            lists.setdefault(word, []).extend(others.split())
    return lists


class Vocabulary:
    """Nouns in alphabetical order, each in only one of its spellings and numbers."""

    def __init__(self, wordnet: WordNet) -> None:
        self.cards = sorted(table_cards() + hand_cards())
        associations, best_clues = read_lists("associations.txt"), read_lists("best_clues.txt")
        listed = Counter(noun for nouns in associations.values() for noun in nouns)
        listed.update([*best_clues, *table_cards()])
        self.levels = standard().levels()
        ordinary = (
            word
            for word, level in self.levels.items()
            if level <= RAREST_LEVEL and _is_ordinary_noun(word, wordnet)
        )

        def preference(word: str) -> tuple[bool, int, int, str]:
            return word not in self.cards, -listed[word], len(ancestors(word)), word

        # Each noun's other spellings and numbers, and the way back from any of them.
        self.forms: Lists = {}
        self.noun_for: dict[str, str] = {}
        unfit = read_words(LISTS / "not_guesses.txt")
        families = _families({*self.levels, *listed})
        for word in sorted({*listed, *ordinary}, key=preference):
            if word not in self.noun_for and not is_offensive(word) and word not in unfit:
                kin = {other for root in ancestors(word) for other in families[root]}
                forms = {other for other in kin if same_word(word, other)} - self.noun_for.keys()
                self.forms[word] = sorted(forms - {word})
                self.noun_for.update(dict.fromkeys(forms, word))
        self.nouns = sorted(self.forms)
        self.associations = {card: self._as_nouns(associations[card], card) for card in self.cards}
        self.best_clues = {self.noun_for[word]: cards for word, cards in best_clues.items()}

    def _as_nouns(self, words: Iterable[str], card: str) -> list[str]:
        nouns = dict.fromkeys(self.noun_for[word] for word in words if word in self.noun_for)
        return [noun for noun in nouns if noun != card]


def _is_ordinary_noun(word: str, wordnet: WordNet) -> bool:
    # WordNet has nouns such as TOYING and SANG, which nobody would guess.
    verb_form = any(link.kind is Kind.FORM for link in known_links(word) or ())
    return (
        len(word) > 2
        and bool(wordnet.noun_senses(word))
        and wordnet.noun_share(word) >= LEAST_NOUN_SHARE
        and (wordnet.noun_uses[word] > 0 or not verb_form)
    )


def _families(words: Iterable[str]) -> dict[str, list[str]]:
    """The words that come from each root."""
    families = defaultdict(list)
    for word in words:
        for root in ancestors(word):
            families[root].append(word)
    return families
