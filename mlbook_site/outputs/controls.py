"""Draws an ipywidgets control as the browser's own, labelled and showing its value.

`data-trait` names the trait that an element sets, and `data-kind` says how to read the element.
"""

import math
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from mlbook_site.outputs.labels import Translate

State = Mapping[str, Any]


def _sets(state: State, trait: str, kind: str) -> str:
    disabled = " disabled" if state.get("disabled") else ""
    on_release = "" if state.get("continuous_update", True) else " data-on-release"
    return f'data-trait="{trait}" data-kind="{kind}" autocomplete="off"{disabled}{on_release}'


def _description(state: State, translate: Translate) -> str:
    return f'<span class="control-name">{escape(translate(state["description"]))}</span>'


def _labelled(state: State, translate: Translate, control: str) -> str:
    return f'<label class="control">{_description(state, translate)}{control}</label>'


def _range(
    state: State, translate: Translate, sets: str, scale: tuple[Any, Any, Any, Any], shown: str
) -> str:
    low, high, step, position = scale
    return _labelled(
        state,
        translate,
        f'<input type="range" min="{low}" max="{high}" step="{step or "any"}" value="{position}"'
        f' aria-valuetext="{escape(shown)}" {sets}>'
        f'<span class="control-value" aria-hidden="true">{escape(shown)}</span>',
    )


def _shown_number(state: State) -> str:
    try:
        shown = format(state["value"], state["readout_format"])
    except ValueError:  # ipywidgets takes d3's formats, a few of which Python lacks
        shown = f"{state['value']:g}"
    return shown.replace("-", "−")


def _slider(state: State, translate: Translate) -> str:
    scale = state["min"], state["max"], state["step"], state["value"]
    return _range(state, translate, _sets(state, "value", "number"), scale, _shown_number(state))


def _log_slider(state: State, translate: Translate) -> str:
    scale = state["min"], state["max"], state["step"], math.log(state["value"], state["base"])
    sets = f'{_sets(state, "value", "power")} data-base="{state["base"]}"'
    return _range(state, translate, sets, scale, _shown_number(state))


def _selection_slider(state: State, translate: Translate) -> str:
    labels, index = state["_options_labels"], state["index"]
    sets = _sets(state, "index", "number")
    return _range(state, translate, sets, (0, len(labels) - 1, 1, index), translate(labels[index]))


def _dropdown(state: State, translate: Translate) -> str:
    options = "".join(
        f'<option value="{index}"{" selected" * (index == state["index"])}>'
        f"{escape(translate(label))}</option>"
        for index, label in enumerate(state["_options_labels"])
    )
    select = f"<select {_sets(state, 'index', 'number')}>{options}</select>"
    return _labelled(state, translate, select)


def _choices(state: State, translate: Translate) -> str:
    buttons = "".join(
        f'<button type="button" value="{index}" {_sets(state, "index", "number")}'
        f' aria-pressed="{str(index == state["index"]).lower()}">'
        f"{escape(translate(label))}</button>"
        for index, label in enumerate(state["_options_labels"])
    )
    name = escape(translate(state["description"]))
    return (
        f'<div class="control" role="group" aria-label="{name}">{_description(state, translate)}'
        f'<span class="control-choices">{buttons}</span></div>'
    )


def _checkbox(state: State, translate: Translate) -> str:
    checked = " checked" if state["value"] else ""
    box = f'<input type="checkbox" {_sets(state, "value", "checked")}{checked}>'
    return _labelled(state, translate, box)


def _text(state: State, translate: Translate) -> str:
    value, sets = escape(state["value"]), _sets(state, "value", "text")
    return _labelled(state, translate, f'<input type="text" value="{value}" {sets}>')


def _textarea(state: State, translate: Translate) -> str:
    value, sets = escape(state["value"]), _sets(state, "value", "text")
    return _labelled(state, translate, f"<textarea {sets}>\n{value}</textarea>")


def _number(state: State, translate: Translate) -> str:
    bounds = "".join(f' {end}="{state[end]}"' for end in ("min", "max") if end in state)
    field = (
        f'<input type="number" value="{state["value"]}" step="{state["step"] or "any"}"{bounds}'
        f" {_sets(state, 'value', 'number')}>"
    )
    return _labelled(state, translate, field)


def _button(state: State, translate: Translate) -> str:
    name = escape(translate(state["description"]))
    return f'<button type="button" class="button" {_sets(state, "", "click")}>{name}</button>'


def _progress(state: State, translate: Translate) -> str:
    done, total = state["value"] - state["min"], state["max"] - state["min"]
    return _labelled(state, translate, f'<progress value="{done}" max="{total}"></progress>')


CONTROLS: dict[str, Callable[[State, Translate], str]] = {
    "IntSliderModel": _slider,
    "FloatSliderModel": _slider,
    "FloatLogSliderModel": _log_slider,
    "SelectionSliderModel": _selection_slider,
    "DropdownModel": _dropdown,
    "SelectModel": _dropdown,
    "ToggleButtonsModel": _choices,
    "RadioButtonsModel": _choices,
    "CheckboxModel": _checkbox,
    "ToggleButtonModel": _checkbox,
    "TextModel": _text,
    "TextareaModel": _textarea,
    "IntTextModel": _number,
    "FloatTextModel": _number,
    "BoundedIntTextModel": _number,
    "BoundedFloatTextModel": _number,
    "ButtonModel": _button,
    "IntProgressModel": _progress,
    "FloatProgressModel": _progress,
}
