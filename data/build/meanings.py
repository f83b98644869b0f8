"""Building the meaning judge's links: rules guess, and the table of labelled pairs overrules."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from meanings_rules import Candidate, Rules
from meanings_sources import Sources

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.lexicon import generous
from swipe_tui.words.links import LINKS_FILE, Kind, Link, encode
from swipe_tui.words.sorted_text import write_sorted

LABELS_FILE = WORDLISTS / "labelled_pairs.tsv"


def read_labels() -> dict[str, dict[str, Link]]:
    """Each labelled word's links, by stem."""
    labels: dict[str, dict[str, Link]] = defaultdict(dict)
    for line in LABELS_FILE.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            word, stem, label = line.upper().split("\t")
            labels[word][stem] = Link(Kind[label.removesuffix("?")], stem, "?" not in label)
    return labels


def find_links(word: str, rules: Rules, labelled: Mapping[str, Link]) -> list[Link]:
    """A respelling or a plain inflection gets its other links through its stem."""
    links = dict(labelled)

    def add(candidates: Iterable[Candidate]) -> None:
        for stem, _, guess in candidates:
            if guess:
                links.setdefault(stem, guess)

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
    labels = read_labels()
    rows = {word: encode(word, find_links(word, rules, labels[word])) for word in levels}
    write_sorted(LINKS_FILE, rows)
