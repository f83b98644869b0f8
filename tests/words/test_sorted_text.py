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


def test_keys_are_found_across_blocks_and_past_lines_longer_than_a_block(tmp_path):
    rows = {str(key): "x" * (9000 if key % 700 == 0 else key % 7) for key in range(0, 9000, 2)}
    path = tmp_path / "rows.tsv"
    write_sorted(path, rows)
    text = SortedText(path)
    for key in map(str, range(-1, 9001)):
        assert text.get(key) == rows.get(key)
