"""Building the meaning judge's links: rules guess, and the table of labelled pairs overrules."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache

from meanings_compounds import Compounds
from meanings_rules import AFFIXED, Rules
from meanings_sources import Sources

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.ancestry import CHANGES, FORMS
from swipe_tui.words.lexicon import generous
from swipe_tui.words.links import LINKS_FILE, Link, LinkKind, encode
from swipe_tui.words.sorted_text import write_sorted

LABELS_FILE = WORDLISTS / "labelled_pairs.tsv"
INHERITED = CHANGES | {LinkKind.DERIVATION}


def read_labels(lexicon: Container[str]) -> dict[str, dict[str, Link]]:
    """Each labelled word's links by stem, less any to a word that the lexicon has dropped."""
    labels: dict[str, dict[str, Link]] = defaultdict(dict)
    for line in LABELS_FILE.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            word, stem, label = line.upper().split("\t")
            if stem in lexicon:
                labels[word][stem] = Link(LinkKind[label.removesuffix("?")], stem, "?" not in label)
    return labels


class Linker:
    def __init__(self, levels: Mapping[str, int], sources: Sources) -> None:
        self._levels = levels
        self._labels = read_labels(levels)
        self._rules = Rules(levels, sources)
        self._compounds = Compounds(levels, self._rules, self._labels)
        self.links = cache(self._find_links)

    def _find_links(self, word: str) -> dict[str, Link]:
        """By stem. A respelling or a plain inflection gets its other links through its stem."""
        rules, labels = self._rules, self._labels
        links = dict(labels.get(word, {}))

        def add(guesses: Iterable[Link]) -> None:
            for guess in list(guesses):
                # A pair labelled the other way round is settled too: GYM is from GYMNASIUM.
                if word not in labels.get(guess.stem, {}):
                    links.setdefault(guess.stem, guess)

        add(rules.inflections(word))
        add(rules.spellings(word))
        if not any(rules.accounts_for(link, word) for link in links.values()):
            derivations = rules.derivations(word, links.values())
            bases = {link.stem: link for link in derivations} | links
            add(self._inherited(word, bases.values()))
            add(derivations)
            if all(link.kind not in AFFIXED for link in links.values()):
                add(rules.altered_stems(word))
        add(self._compounds.guesses(word, links))
        return links

    def _inherited(self, word: str, bases: Iterable[Link]) -> Iterator[Link]:
        """DERIDER is to RIDER whatever DERIDE is to RIDE, and so is BARKEEPER to KEEPER."""
        for kind, base, _ in bases:
            if kind in CHANGES or len(base) >= len(word):
                continue
            for cut in range(1, len(base) - 2):
                root, tail = base[cut:], word[cut:]
                if base[:cut] != word[:cut] or tail not in self._levels:
                    continue
                own = self.links(tail).get(root)
                if own and own.kind not in CHANGES:
                    model = self.links(base).get(root)
                    if model and model.kind in INHERITED:
                        yield model._replace(stem=tail)
                    elif not model and self._levels[base] <= self._levels[word]:
                        yield Link(LinkKind.LOOKALIKE, tail)


def unite_forms(links: dict[str, set[Link]]) -> None:
    """Leave a form linked only to the word that it is a form of, so that they are judged alike.

    UNPAID's link to PAID goes to UNPAY. SALTIRES is no spelling of SALTIERS unless their stems are.
    """

    def stems(word: str) -> set[str]:
        return {link.stem for link in links[word] if link.kind in (LinkKind.PLURAL, LinkKind.FORM)}

    def spellings(words: set[str]) -> set[str]:
        found = {
            link.stem for word in words for link in links[word] if link.kind is LinkKind.SPELLING
        }
        return words | found

    for word in sorted(filter(stems, links), key=lambda form: (-len(form), form)):
        for link in sorted(links[word]):
            if link.kind is LinkKind.SPELLING:
                if spellings(stems(word)).isdisjoint(spellings(stems(link.stem))):
                    links[word].remove(link)
            elif link.kind not in FORMS and link.kind is not LinkKind.HOMONYM:
                links[word].remove(link)
                for stem in stems(word) - {link.stem}:
                    if all(own.stem != link.stem for own in links[stem]):
                        links[stem].add(link)


def build() -> None:
    levels = generous().levels()
    linker = Linker(levels, Sources())
    links = {word: set(linker.links(word).values()) for word in levels}
    unite_forms(links)
    rows = {
        word: encode(
            word, sorted(link for link in own if link != Link(LinkKind.LOOKALIKE, link.stem))
        )
        for word, own in links.items()
    }
    write_sorted(LINKS_FILE, rows)
