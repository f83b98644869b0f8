from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.lexicon import generous
from swipe_tui.words.links import LINKS_FILE, Kind, Link, decode, encode, known_links

words = st.text("ABE", min_size=1, max_size=14)


@given(words, st.lists(st.builds(Link, st.sampled_from(Kind), words, st.booleans())))
def test_links_survive_the_file(word, links):
    assert decode(word, encode(word, links)) == links


def test_a_stem_is_written_as_a_change_of_ending():
    assert encode("BITTEN", [Link(Kind.FORM, "BITE", sure=False)]) == "f3E?"


def test_a_root_differs_from_an_unknown_word():
    assert known_links("MOTH") == []
    assert known_links("GLORP") is None


def test_the_links_were_built_from_this_lexicon():
    linked = {line.partition("\t")[0] for line in LINKS_FILE.read_text().splitlines()}
    assert linked == set(generous())


def test_the_links_were_built_from_these_labels():
    lexicon = set(generous())
    lines = (WORDLISTS / "labelled_pairs.tsv").read_text().upper().splitlines()
    for word, stem, label in (line.split("\t") for line in lines if not line.startswith("#")):
        if {word, stem} <= lexicon:
            found = [link for link in known_links(word) if link.stem == stem]
            link = Link(Kind[label.removesuffix("?")], stem, "?" not in label)
            assert found == ([] if label == "LOOKALIKE" else [link]), word
