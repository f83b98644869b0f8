"""Building the meaning judge's links: rules guess, and the table of labelled pairs overrules."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping

from meanings_rules import Rules
from meanings_sources import Sources

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.lexicon import generous
from swipe_tui.words.links import LINKS_FILE, Kind, Link, encode
from swipe_tui.words.sorted_text import write_sorted

LABELS_FILE = WORDLISTS / "labelled_pairs.tsv"


def read_labels(lexicon: Container[str]) -> dict[str, dict[str, Link]]:
    """Each labelled word's links by stem, less any to a word that the lexicon has dropped."""
    labels: dict[str, dict[str, Link]] = defaultdict(dict)
    for line in LABELS_FILE.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            word, stem, label = line.upper().split("\t")
            if stem in lexicon:
                labels[word][stem] = Link(Kind[label.removesuffix("?")], stem, "?" not in label)
    return labels


def find_links(word: str, rules: Rules, labels: Mapping[str, Mapping[str, Link]]) -> list[Link]:
    """A respelling or a plain inflection gets its other links through its stem."""
    links = dict(labels.get(word, {}))

    def add(guesses: Iterable[Link]) -> None:
        for guess in guesses:
            # A pair labelled the other way round is settled too: GYM is from GYMNASIUM.
            if word not in labels.get(guess.stem, {}):
                links.setdefault(guess.stem, guess)

    add(rules.inflections(word))
    add(rules.spellings(word))
    if not any(rules.accounts_for(link, word) for link in links.values()):
        add(rules.derivations(word))
        if all(link.kind is not Kind.DERIVATION for link in links.values()):
            add(rules.altered_stems(word))
            add(rules.compounds(word))
    return sorted(link for link in links.values() if link != Link(Kind.LOOKALIKE, link.stem))


def build() -> None:
    levels = generous().levels()
    rules = Rules(levels, Sources())
    labels = read_labels(levels)
    rows = {word: encode(word, find_links(word, rules, labels)) for word in levels}
    write_sorted(LINKS_FILE, rows)
