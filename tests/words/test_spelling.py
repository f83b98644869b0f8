from itertools import product

from swipe_tui.words.spelling import within_two_edits


def one_edit_from(word):
    splits = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    return {
        *(
            start + new + end[drop:]
            for start, end in splits
            for new in ("", *"ABC")
            for drop in (0, 1)
        ),
        *(start + end[1::-1] + end[2:] for start, end in splits),
    }


def test_it_agrees_with_making_every_edit():
    words = ["".join(letters) for length in range(5) for letters in product("ABC", repeat=length)]
    for word in words:
        reachable = {far for near in one_edit_from(word) for far in one_edit_from(near)}
        for other in words:
            assert within_two_edits(word, other) == (other in reachable), (word, other)


def test_a_swap_is_one_edit():
    assert within_two_edits("RECIEVDE", "RECEIVED")
    assert not within_two_edits("ERCIEVDE", "RECEIVED")
