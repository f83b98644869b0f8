from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.words.sorted_text import SortedText, write_sorted

KEYS = st.text("AB é", min_size=1, max_size=4)


@given(rows=st.dictionaries(KEYS, st.text("xy\té", max_size=30)), other=KEYS)
def test_it_answers_as_a_dict_does(tmp_path_factory, rows, other):
    path = tmp_path_factory.mktemp("sorted") / "rows.tsv"
    write_sorted(path, rows)
    text = SortedText(path)
    for key in [*rows, other, "", "A\nB", "\udc80"]:
        assert text.get(key) == rows.get(key)


def test_a_key_may_stand_alone_and_the_last_line_unfinished(tmp_path):
    path = tmp_path / "rows.tsv"
    path.write_bytes(b"ANT\nBEE\tbuzz")
    text = SortedText(path)
    assert [text.get(key) for key in ("ANT", "BEE", "CAT")] == ["", "buzz", None]
