"""Outputs and widgets as HTML."""

import ipywidgets
import pytest

from mlbook_site.kernel.sink import MAX_CHARACTERS, MAX_OUTPUTS, Sink
from mlbook_site.outputs import render_outputs
from mlbook_site.outputs.render import WIDGET
from mlbook_site.outputs.verdict import VERDICT

MARKUP = '"><img src=x>'


def shown(data):
    return {"output_type": "display_data", "data": data}


def widget_html(widget, **options):
    return render_outputs(
        [shown({WIDGET: {"model_id": "m"}})], {"m": widget.get_state()}, **options
    )


@pytest.mark.parametrize(
    "output",
    [
        {"output_type": "stream", "name": "stdout", "text": MARKUP},
        {"output_type": "error", "traceback": [MARKUP]},
        shown({"text/plain": MARKUP}),
        shown({"image/svg+xml": "<svg></svg>"}),
        shown(
            {
                VERDICT: {
                    "name": "",
                    "passed": False,
                    "messages": [{"template": "{a}", "values": {"a": MARKUP}}],
                }
            }
        ),
    ],
)
def test_text_stays_text(output):
    html = render_outputs([output], {}, alt=MARKUP)
    assert "<img" not in html
    assert "&lt;img" in html


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, {"value": MARKUP}) for kind in ("Text", "Textarea", "Label")),
        *(
            (kind, {"options": [MARKUP]})
            for kind in ("Dropdown", "ToggleButtons", "SelectionSlider")
        ),
        *(
            (kind, {})
            for kind in ("Button", "Checkbox", "IntSlider", "FloatLogSlider", "FloatText")
        ),
    ],
)
def test_a_widgets_words_stay_text(kind, options):
    html = widget_html(getattr(ipywidgets, kind)(description=MARKUP, **options))
    assert "<img" not in html
    assert "&lt;img" in html


def test_consecutive_figures_share_a_row_and_their_labels_are_translated():
    figure = shown({"image/svg+xml": "<svg><text x='1'>a &amp; b</text></svg>"})
    html = render_outputs([figure, figure], {}, alt="two", translate=lambda text: f"<{text}>")
    assert html.count('role="img" aria-label="two"') == 1
    assert html.count("<text x='1'>&lt;a &amp; b&gt;</text>") == 2


def test_a_carriage_return_overwrites_its_line():
    output = {"output_type": "stream", "name": "stdout", "text": "a\n10%\r20%\r\nb"}
    assert "a\n20%\r\nb" in render_outputs([output], {})


@pytest.mark.parametrize("fill", ["text", "values"])
def test_a_sink_is_cut_off_but_still_shows_an_error(fill):
    sink = Sink()
    for _ in range(10 * MAX_OUTPUTS):
        if fill == "text":
            sink.write("stdout", "x" * 1000)
        else:
            sink.add(shown({"text/plain": "x"}))
    sink.add({"output_type": "error", "traceback": ["ValueError"]})
    html = render_outputs(sink.outputs, {})
    assert len(html) < MAX_CHARACTERS + 1000
    assert html.count("Too much output") == html.count("ValueError") == 1
