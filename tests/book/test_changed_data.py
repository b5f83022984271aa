"""Every cell, figure and widget follows a reader's change to the data above it."""

import ast
import itertools
import re
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pytest
from ipywidgets import Box
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from mlbook.figures import scene
from mlbook.figures.style import RUNS_OFF, dots, label, line, panel
from tests.chapters import SLUGS, kept_for

NOT_A_NUMBER = re.compile(r"\bnan\b", re.IGNORECASE)


def codes_of(book, slug):
    cells = book.page(f"chapters/{slug}/index").cells
    return {cell.name: cell.code for cell in cells if not (cell.standalone or cell.skipped)}


def edited(codes, change):
    for old, new in change.items():
        assert sum(code.count(old) for code in codes.values()) == 1, f"{old!r} must occur once"
        codes = {name: code.replace(old, new) for name, code in codes.items()}
    return codes


def inspect(figure, artists=None):
    """Fail if a mark is outside its axes, or a label outside the figure. Draws nothing."""
    for axes in figure.axes:
        axes.apply_aspect()
        for artist in artists or [*axes.lines, *axes.patches, *axes.texts]:
            if isinstance(artist, Line2D | Polygon):
                points, frame = artist.get_path().vertices, axes.bbox
                # A whole row of NaN is a gap between two segments.
                points = points[~np.isnan(points).all(axis=1)]
                assert len(points) or not len(artist.get_path()), "nothing but NaN was drawn"
            elif hasattr(artist, "get_text"):
                assert not NOT_A_NUMBER.search(artist.get_text())
                points, frame = np.array([artist.get_position()]), figure.bbox
            else:
                continue
            assert np.isfinite(points).all(), f"{artist} has a NaN"
            pixels = artist.get_transform().transform(points)
            outside = ((pixels < frame.min - 0.5) | (pixels > frame.max + 0.5)).any(axis=1)
            assert artist.get_gid() == RUNS_OFF or not outside.any(), (
                f"{points[outside][0]} is outside {axes.viewLim.get_points().T.tolist()}"
            )
    return ""


@pytest.fixture
def run(monkeypatch):
    """Runs cells in order. Figures are inspected in place of being rendered, which is slow."""

    def show():
        for number in plt.get_fignums():
            inspect(plt.figure(number))
        plt.close("all")

    def run_all(codes):
        names = {}
        for name, code in codes.items():
            *body, last = ast.parse(code).body
            if isinstance(last, ast.Expr):
                last = ast.parse(f"shown = {ast.unparse(last)}").body[0]
            with warnings.catch_warnings(action="error"):
                exec(compile(ast.Module([*body, last], []), name, "exec"), names)
                if isinstance(shown := names.pop("shown", None), Box):
                    move_to_the_extremes(shown)

    plt.switch_backend("svg")
    monkeypatch.setattr(plt, "show", show)
    monkeypatch.setattr(scene, "still_part", inspect)
    monkeypatch.setattr(scene, "moving_part", inspect)
    yield run_all
    plt.close("all")


def move_to_the_extremes(widget):
    _, readout, *controls = widget.children
    for setting in itertools.product(*map(extremes_of, controls)):
        for control, (trait, value) in zip(controls, setting, strict=True):
            setattr(control, trait, value)
        assert not NOT_A_NUMBER.search(readout.value)


def extremes_of(control):
    if hasattr(control, "options"):
        count = len(control.options)
        return [("index", index) for index in (range(count) if count < 6 else (0, count - 1))]
    ends = (control.min, control.max) if hasattr(control, "step") else (False, True)
    return [("value", end) for end in ends]


@pytest.mark.parametrize("slug", SLUGS)
def test_a_chapter_declares_changes_that_fit_its_cells(book, slug):
    changes = kept_for(slug).DATA_CHANGES
    assert len(changes) >= 2
    for change in changes.values():
        assert edited(codes_of(book, slug), change) != codes_of(book, slug)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slug", "change"),
    [(slug, change) for slug in SLUGS for change in getattr(kept_for(slug), "DATA_CHANGES", ())],
)
def test_all_that_follows_a_change_still_works(book, run, capsys, slug, change):
    run(edited(codes_of(book, slug), kept_for(slug).DATA_CHANGES[change]))
    assert not NOT_A_NUMBER.search(capsys.readouterr().out)


def test_a_printed_sum_is_about_the_new_mean(book, run, capsys):
    run(edited({"data": codes_of(book, "variance")["var-data"]}, {"8, 9]": "8, 9, 14]"}))
    assert "variance: 84/7 = 12.000" in capsys.readouterr().out


@pytest.mark.parametrize(
    "draw",
    [
        lambda axes: dots(axes, 0.5, 1.1),
        lambda axes: line(axes, [0, 0.5, 1], [0, np.nan, 1]),
        lambda axes: label(axes, 2, 0.5, "far"),
    ],
    ids=["a point outside", "a NaN", "a label outside"],
)
def test_a_bad_figure_is_caught(draw):
    axes = panel(xlim=(0, 1), ylim=(0, 1))
    plt.close(axes.figure)
    draw(axes)
    with pytest.raises(AssertionError, match=r"outside|NaN"):
        inspect(axes.figure)
