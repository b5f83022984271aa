import re
from xml.etree import ElementTree

import pytest

from mlbook.figures.auc_mann_whitney import pair_grid_scene
from mlbook.figures.limits import limits, round_steps
from mlbook.figures.roc_curve import threshold_scene
from mlbook.figures.scene import Scene
from mlbook.figures.style import PALETTE, label, panel
from mlbook.widgets.controls import explore, slider
from mlbook.widgets.roc_curve import move_the_threshold

LABELS = [1, 1, 0, 1, 0, 0, 1, 0, 0]
SCORES = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1]


def test_a_frame_leaves_nothing_behind():
    scene = threshold_scene(LABELS, SCORES)
    first = scene.frame(t=0.35)
    assert scene.frame(t=0.85) != first
    assert scene.frame(t=0.35) == first


def test_a_sliders_rounding_error_does_not_move_the_threshold():
    readout = threshold_scene(LABELS, SCORES).frame(t=12 * 0.05).readout
    assert readout == "TPR = 3/4 = 0.75, FPR = 1/5 = 0.20"


def test_shifted_scores_tie_in_the_pair_grid():
    scene = pair_grid_scene([0.9, 0.8, 0.6, 0.3], [0.7, 0.5, 0.4, 0.2, 0.1])
    assert scene.frame(shift=0.1).readout == "● won 16, ◆ tied 2, ■ lost 2. AUC = 17/20 = 0.850"


def test_ranges_follow_the_data():
    assert limits([2, 4], [[12]], margin=0.1) == (1, 13)
    assert limits([0, 0]) == (-1, 1)
    assert round_steps((-0.21, 0.3), about=5).tolist() == [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (100, -200), (0.001, 5)])
def test_the_threshold_runs_from_flagging_everyone_to_flagging_nobody(scale, shift):
    _, readout, t = move_the_threshold(LABELS, [scale * s + shift for s in SCORES]).children
    t.value = t.min
    assert "TPR = 4/4 = 1.00, FPR = 5/5" in readout.value
    t.value = t.max
    assert "TPR = 0/4 = 0.00, FPR = 0/5" in readout.value


def test_a_panel_is_valid_svg_in_the_themes_colours_with_every_reference_defined():
    for svg in threshold_scene(LABELS, SCORES).frame(t=0.5).panels:
        ids = {element.get("id") for element in ElementTree.fromstring(svg).iter()}
        assert set(re.findall(r'(?:href="|url\()#(\w+)', svg)) <= ids
        assert "<style" not in svg
        for name, colour in PALETTE.items():
            assert svg.count(colour) == svg.count(f"var(--fig-{name},{colour})")


def test_moving_the_limits_is_refused():
    axes = panel(xlim=(0, 1))
    with pytest.raises(ValueError, match="changed the limits"):
        Scene([axes], lambda: str(axes.set_xlim(0, 2))).frame()


def test_a_control_redraws_and_words_stay_text():
    axes = panel()

    def draw(k):
        label(axes, 0.5, 0.5, f"<b>{k}")
        return f"<i>{k}"

    picture, readout, control = explore(Scene([axes], draw), k=slider("k", 1, 0, 5)).children
    control.value = 4
    assert "&lt;b&gt;4</text>" in picture.value
    assert "&lt;i&gt;4" in readout.value
