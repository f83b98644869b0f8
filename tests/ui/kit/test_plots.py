import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.ui.kit import plots
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.plots import Bar, PlotLine, bar_plot, line_plot
from swipe_tui.ui.kit.themes import Theme

RISING = PlotLine("up", [(0, 0), (10, 100)], "p0")
FALLING = PlotLine("down", [(0, 100), (10, 0)], "p1")


def rows(canvas, **theme):
    segments = (Theme("dark", **theme).segments(row, canvas.width) for row in canvas.rows)
    return ["".join(part.text for part in row) for row in segments]


def plotted(plot, data, width=40, height=10, **options):
    canvas = Canvas(width, height)
    plot(canvas, data, **options)
    return rows(canvas, colour=False, ascii_only=True)


def test_series_are_told_apart_in_ascii_and_without_colour():
    top, *_, bottom, axis, legend = lines = plotted(line_plot, [RISING, FALLING])
    assert all(line.isascii() for line in lines)
    assert (top[:5], top[-1]) == ("100+x", "o")
    assert (bottom[:5], bottom[-1]) == ("  0+o", "x")
    assert axis.split()[1::2] == ["0", "10"]
    assert legend.strip() == "o up  x down"
    assert all("." in line for line in lines[:-2])


def test_a_name_is_only_text():
    legend = plotted(line_plot, [RISING._replace(name="[red]\x1b[1m")])[-1]
    assert legend.strip() == "o [red]?[1m"


@pytest.mark.parametrize(("cursor", "column"), [(0, 4), (5, 22), (10, 39)])
def test_the_cursor_marks_its_place(cursor, column):
    assert plotted(line_plot, [RISING], cursor=cursor)[-2].index("^") == column


def test_a_label_gives_way_to_the_cursor_rather_than_lose_a_digit():
    assert "1" not in plotted(line_plot, [RISING], cursor=9.7)[-2]


def test_moving_the_cursor_does_not_plot_again():
    plotted(line_plot, [RISING, FALLING], cursor=1)
    before = plots._lines.cache_info().misses
    plotted(line_plot, [RISING, FALLING], cursor=2)
    assert plots._lines.cache_info().misses == before


def test_one_point_is_a_marker_and_none_is_a_message():
    assert "".join(plotted(line_plot, [PlotLine("", [(3, 7)])])).count("o") == 1
    assert "Nothing to plot" in "".join(plotted(line_plot, [PlotLine("up", [])]))
    assert "Nothing to plot" in "".join(plotted(bar_plot, []))


def test_an_area_too_small_for_axes_has_the_latest_values():
    assert plotted(line_plot, [RISING, FALLING], 30, 1)[0].strip() == "o up 100  x down 0"


def test_bars_are_in_proportion_and_those_left_out_are_counted():
    bars = [Bar("a", 1, note="all"), Bar("b", 0.5), Bar("c", 0), Bar("d", 0)]
    full, half, more = plotted(bar_plot, bars, 26, 3)
    assert (full.count("#"), half.count("#")) == (20, 10)
    assert full.endswith("all")
    assert more.strip() == "and 2 more"


@given(st.integers(0, 30), st.integers(0, 9), st.lists(st.floats(-1e9, 1e9, width=32), max_size=5))
def test_a_plot_keeps_to_its_area_whatever_the_size_and_values(width, height, values):
    canvas = Canvas(width + 2, height + 2)
    area = canvas.area(1, 1, width, height)
    line_plot(area, [PlotLine("長い名前", list(enumerate(values)))], cursor=1)
    bar_plot(area, [Bar("長い名前", value) for value in values])
    top, *middle, bottom = rows(canvas)
    assert not (top + bottom + "".join(row[0] + row[-1] for row in middle)).strip()
