from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.ancestry import FORMS, INFLECTIONS
from swipe_tui.words.lexicon import generous
from swipe_tui.words.links import LINKS_FILE, Link, LinkKind, decode, encode, known_links

words = st.text("ABE", min_size=1, max_size=14)


def is_form(links):
    return any(link.kind in (LinkKind.PLURAL, LinkKind.FORM) for link in links)


@given(words, st.lists(st.builds(Link, st.sampled_from(LinkKind), words, st.booleans())))
def test_links_survive_the_file(word, links):
    assert decode(word, encode(word, links)) == links


def test_a_stem_is_written_as_a_change_of_ending():
    assert encode("BITTEN", [Link(LinkKind.FORM, "BITE", sure=False)]) == "f3E?"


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
            links = known_links(word)
            found = [link for link in links if link.stem == stem]
            link = Link(LinkKind[label.removesuffix("?")], stem, "?" not in label)
            if link.kind not in (LinkKind.PLURAL, LinkKind.FORM) and is_form(links):
                # The build hands a form's other links to its stem.
                assert found in ([], [link]), word
            else:
                assert found == ([] if label == "LOOKALIKE" else [link]), word


def test_a_form_has_no_family_but_its_stems():
    for line in LINKS_FILE.read_text().splitlines():
        links = decode(*line.split("\t"))
        if is_form(links):
            assert {link.kind for link in links} <= FORMS | INFLECTIONS, line
