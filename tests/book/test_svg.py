"""The quick drawing of markers puts each where matplotlib does, in the same style."""

from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pytest

from mlbook.figures.style import dots, panel
from mlbook.figures.svg import frame_svg, moving_part, to_svg


def markers(svg: str) -> list[tuple[float, float, str]]:
    """Each marker's place, and its style or its group's."""
    return [
        (float(use.get("x")), float(use.get("y")), use.get("style") or group.get("style"))
        for group in ElementTree.fromstring(svg).iter()
        for use in group
        if use.tag.endswith("}use")
    ]


@pytest.mark.parametrize("count", [0, 1, 50])
def test_moving_points_are_drawn_like_still_ones(count):
    axes = panel(bare=True, xlim=(0, 1), ylim=(0, 1))
    x, y = np.random.default_rng(0).random((2, count))
    dots(axes, [*x, np.nan, np.inf], [*y, 0.5, 0.5], alpha=0.5)
    still = markers(to_svg(axes.figure))
    moving = markers(frame_svg(axes.figure, "", moving_part(axes.figure, axes.lines)))
    plt.close(axes.figure)
    assert len(still) == count
    for ours, theirs in zip(moving, still, strict=True):
        assert ours[:2] == pytest.approx(theirs[:2], abs=0.011)
        assert ours[2] == theirs[2] and "fill-opacity: 0.5" in ours[2]


@pytest.mark.parametrize(
    ("colour", "background", "expected"),
    [
        ("k", "none", "stroke: var(--fig-ink"),
        ("navy", "none", "stroke: light-dark(#000080,"),
        ("orange", "none", "stroke: #ffa500"),
        ("k", "white", "color-scheme:light"),
    ],
)
def test_a_readers_line_can_be_seen_in_the_dark_theme(colour, background, expected):
    axes = panel(facecolor=background)
    axes.plot([0, 1], color=colour)
    svg = to_svg(axes.figure)
    plt.close(axes.figure)
    assert expected in svg
    assert ("color-scheme" in svg) == (background != "none")
