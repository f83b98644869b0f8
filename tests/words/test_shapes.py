import pytest

from swipe_tui.words.shapes import derived_from, inflected_from, respelt_from


def stems(shapes):
    return {shape.stem for shape in shapes}


@pytest.mark.parametrize(
    ("word", "stem"),
    [
        ("BOXES", "BOX"),
        ("PONIES", "PONY"),
        ("FIREMEN", "FIREMAN"),
        ("HOPED", "HOPE"),
        ("HOPPED", "HOP"),
        ("TRIED", "TRY"),
        ("TYING", "TIE"),
        ("PICNICKING", "PICNIC"),
        ("HAPPIEST", "HAPPY"),
    ],
)
def test_an_inflection_is_undone(word, stem):
    assert stem in stems(inflected_from(word))


@pytest.mark.parametrize(
    ("word", "stem"), [("HOPED", "HOP"), ("PINES", "PIN"), ("CARESS", "CARES"), ("QUITED", "QUIT")]
)
def test_a_misspelt_form_is_no_form(word, stem):
    assert stem not in stems(inflected_from(word))


@pytest.mark.parametrize(
    ("word", "stem", "affix", "safe"),
    [
        ("UNKIND", "KIND", "UN-", True),
        ("DETAIL", "TAIL", "DE-", False),
        ("HAPPINESS", "HAPPY", "-NESS", True),
        ("ARGUMENT", "ARGUE", "-MENT", True),
        ("DECISION", "DECIDE", "-SION", False),
    ],
)
def test_an_affix_is_taken_off(word, stem, affix, safe):
    assert (stem, affix, safe) in derived_from(word)


def test_a_native_suffix_doubles_a_short_stem():
    assert "SCRAP" in stems(derived_from("SCRAPPER")) - stems(derived_from("SCRAPER"))


def test_a_respelling_near_the_start_is_not_safe():
    assert ("COLOR", "OUR", True) in respelt_from("COLOUR")
    assert ("FOR", "OUR", False) in respelt_from("FOUR")
