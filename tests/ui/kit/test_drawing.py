import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from swipe_tui.settings import THEMES
from swipe_tui.ui.kit import canvas as canvas_module
from swipe_tui.ui.kit.canvas import Canvas, width_of
from swipe_tui.ui.kit.lettering import block_rows, largest_rows
from swipe_tui.ui.kit.prose import wrap
from swipe_tui.ui.kit.themes import TRUE_COLOUR, Theme


def shown(canvas, theme):
    return "".join(part.text for part in theme.segments(canvas.rows[0], canvas.width))


@given(st.lists(st.tuples(st.integers(-2, 12), st.text("ab山🎲é\x1b\n\u202e", max_size=14))))
def test_a_row_is_always_its_width_and_never_holds_a_control(spans):
    canvas = Canvas(10, 1)
    for x, text in spans:
        canvas.put(x, 0, text)
    row = shown(canvas, Theme("dark"))
    assert cell_len(row) == 10 and row.isprintable()


@given(st.text("ab 山", max_size=60), st.integers(2, 20))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap(text, width)
    assert all(width_of(line) <= width for line in lines)
    assert "".join(part for line in lines for part, _ in line).replace(" ", "") == text.replace(
        " ", ""
    )


def test_ascii_mode_covers_every_sign_in_the_screens_source():
    sources = Path(canvas_module.__file__).parents[1].rglob("*.py")
    signs = {
        sign for path in sources for sign in re.findall(r"[^\0-\x7f]", path.read_text("utf-8"))
    }
    canvas = Canvas(len(signs), 1)
    canvas.put(0, 0, "".join(signs))
    assert {
        sign
        for sign in shown(canvas, Theme("dark", ascii_only=True))
        if not (sign.isascii() or sign.isalpha())
    } == set()


def test_only_what_the_terminal_cannot_take_is_replaced_and_columns_keep_their_places():
    canvas = Canvas(12, 1)
    canvas.put(0, 0, "▸e\u0301Ś山🎲│ end")
    assert shown(canvas, Theme("dark", ascii_only=True, encoding="latin-1")) == ">éS????| end"


def contrast(style):
    def luminance(colour):
        red, green, blue = (
            ((part + 0.055) / 1.055) ** 2.4 for part in colour.get_truecolor().normalized
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
    return lighter / darker


@pytest.mark.parametrize("depth", [256, 16])
@pytest.mark.parametrize("name", THEMES)
def test_with_few_colours_every_player_still_has_their_own(name, depth):
    theme = Theme(name, depth=depth)
    numbers = {theme.style(ink).color.number for ink in ["ground", *(f"p{n}" for n in range(8))]}
    assert len(numbers) == 9 and max(numbers) < depth


@pytest.mark.parametrize("depth", [TRUE_COLOUR, 256])
@pytest.mark.parametrize("name", THEMES)
def test_every_theme_is_legible(name, depth):
    hues = ["accent", "good", "bad", *(f"p{n}" for n in range(8))]
    inks = [
        "text",
        "muted",
        "muted on panel",
        "letter on tile",
        *hues,
        *(f"ink on {hue}" for hue in hues),
    ]
    least = 7 if name == "high-contrast" else 4.3
    assert [ink for ink in inks if contrast(Theme(name, depth=depth).style(ink)) < least] == []


def test_without_colour_fills_become_reverse_video():
    plain = Theme("dark", colour=False)
    tile, lit = plain.style("letter on tile"), plain.style("letter on tile lit")
    assert (tile.color, tile.bgcolor, tile.reverse) == (None, None, True)
    assert lit.underline and not lit.reverse


def test_no_two_block_letters_look_alike():
    assert len({block_rows(letter) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ?"}) == 27


def test_a_name_with_an_accent_still_gets_block_letters():
    assert largest_rows("Zoë wins!", 80, 3) == block_rows("ZOE WINS!")
    assert largest_rows("山田 wins!", 80, 3) == largest_rows("Zoë wins!", 20, 3) == ()
