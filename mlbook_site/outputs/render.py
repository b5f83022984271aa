"""Notebook outputs and the state of their widgets, as HTML."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from typing import Any

from mlbook_site.outputs.controls import CONTROLS, State
from mlbook_site.outputs.labels import Translate, translate_labels, untranslated
from mlbook_site.outputs.verdict import VERDICT, render_verdict
from mlbook_site.toolbox.catalog import _

Output = Mapping[str, Any]

WIDGET = "application/vnd.jupyter.widget-view+json"
_SVG = "image/svg+xml"
_BITMAPS = ("image/png", "image/jpeg")
_BOXES = {"VBoxModel": "column", "HBoxModel": "row", "BoxModel": "row", "GridBoxModel": "row"}
_BOOK_PARTS = {'<div class="mlbook-panels"': "picture", '<div class="mlbook-readout"': "readout"}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_OVERWRITTEN = re.compile(r"^.*\r(?=.)", re.MULTILINE)


def render_outputs(
    outputs: Sequence[Output],
    widgets: Mapping[str, State],
    *,
    alt: str = "",
    translate: Translate = untranslated,
) -> str:
    """HTML for nbformat outputs. `widgets` holds each model's state, `_model_name` included."""
    return Renderer(widgets, alt, translate).outputs(outputs)


@dataclass(frozen=True)
class Renderer:
    widgets: Mapping[str, State]
    alt: str
    translate: Translate

    def outputs(self, outputs: Sequence[Output]) -> str:
        parts = []
        for kind, run in groupby(outputs, _kind):
            if kind == "figure":
                figures = "".join(self._figure(output["data"]) for output in run)
                parts.append(f'<div class="output-figures" {self._as_image()}>{figures}</div>')
            elif kind in ("stdout", "stderr"):
                parts.append(_text(kind, "".join(output["text"] for output in run)))
            elif kind == "error":
                parts += [_text(kind, "\n".join(output["traceback"])) for output in run]
            else:
                parts += [self._value(output["data"]) for output in run]
        return "".join(parts)

    def widget(self, model_id: str) -> str:
        """One widget with its children. The page swaps this element when the model changes."""
        state = self.widgets.get(model_id)
        if state is None:  # it was closed
            return f'<div data-model="{model_id}" hidden></div>'
        kind, content = self._widget_content(state)
        classes = escape(" ".join([f"widget-{kind}", *state.get("_dom_classes", ())]))
        aria = {"picture": f" {self._as_image()}", "readout": ' aria-live="polite"'}.get(kind, "")
        return f'<div class="{classes}" data-model="{model_id}"{aria}>{content}</div>'

    def _widget_content(self, state: State) -> tuple[str, str]:
        model = state["_model_name"]
        if model in CONTROLS:
            return "control", CONTROLS[model](state, self.translate)
        if model in _BOXES:
            children = (child.removeprefix("IPY_MODEL_") for child in state["children"])
            return _BOXES[model], "".join(map(self.widget, children))
        if model == "HTMLModel":
            value = state["value"]
            kinds = (kind for start, kind in _BOOK_PARTS.items() if value.startswith(start))
            return next(kinds, "html"), translate_labels(value, self.translate)
        if model == "LabelModel":
            return "label", escape(self.translate(state["value"]))
        if model == "OutputModel":
            return "output", self.outputs(state["outputs"])
        message = _("This page cannot show the {widget} widget. It works in `mlbook lab`.")
        return "unsupported", escape(message.format(widget=model.removesuffix("Model")))

    def _as_image(self) -> str:
        return f'role="img" aria-label="{escape(self.alt or _("Figure"))}"'

    def _figure(self, data: Mapping[str, Any]) -> str:
        if _SVG in data:
            svg = data[_SVG]
            return translate_labels(svg[svg.find("<svg") :], self.translate)
        kind = next(kind for kind in _BITMAPS if kind in data)
        return f'<img alt="" src="data:{kind};base64,{escape(data[kind])}">'

    def _value(self, data: Mapping[str, Any]) -> str:
        if WIDGET in data:
            return f'<div class="mlbook-widget">{self.widget(data[WIDGET]["model_id"])}</div>'
        if VERDICT in data:
            return render_verdict(data[VERDICT])
        if "text/html" in data:
            return f'<div class="output-html">{data["text/html"]}</div>'
        return _text("value", data.get("text/plain", ""))


def _kind(output: Output) -> str:
    if output["output_type"] == "stream":
        return str(output["name"])
    if output["output_type"] == "error":
        return "error"
    return "figure" if any(kind in output["data"] for kind in (_SVG, *_BITMAPS)) else "value"


def _text(kind: str, text: str) -> str:
    shown = _COLOUR_CODE.sub("", text)
    if "\r" in shown:
        shown = _OVERWRITTEN.sub("", shown)
    # A <samp> keeps a first blank line, which the parser would drop from a bare <pre>.
    sample = f"<samp>{escape(shown, quote=False)}</samp>"
    return f'<pre class="output-text output-{kind}" tabindex="0">{sample}</pre>'
