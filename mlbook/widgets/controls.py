"""The controls that the book uses, and the binding of controls to a scene."""

import html
import math
from collections.abc import Mapping, Sequence
from typing import Any

import ipywidgets
from ipywidgets import Widget

from mlbook.arrays import Floats
from mlbook.figures.scene import Scene

__all__ = ["Widget", "choice", "explore", "ladder", "slider", "slider_over", "toggle"]

_WHOLE_LABEL = {"description_width": "initial"}


def explore(scene: Scene, **controls: Widget) -> Widget:
    """The scene above its controls. Each keyword is an argument of its `draw`."""
    picture, readout = ipywidgets.HTML(), ipywidgets.HTML()

    def redraw(_change: object = None) -> None:
        frame = scene.frame(**{name: control.value for name, control in controls.items()})
        picture.value = f'<div class="mlbook-panels">{"".join(frame.panels)}</div>'
        readout.value = f'<div class="mlbook-readout">{html.escape(frame.readout)}</div>'

    redraw()
    for control in controls.values():
        control.observe(redraw, "value")
    box = ipywidgets.VBox([picture, readout, *controls.values()])
    box.add_class("mlbook-explore")
    return box


def slider(name: str, value: float, low: float, high: float, step: float = 1) -> Widget:
    """Evenly spaced values: whole numbers if `step` is an `int`."""
    kind = ipywidgets.IntSlider if isinstance(step, int) else ipywidgets.FloatSlider
    return kind(value=value, min=low, max=high, step=step, description=name, style=_WHOLE_LABEL)


def slider_over(name: str, value: float, steps: Floats) -> Widget:
    """A slider over `round_steps`, which starts at the step nearest to `value`."""
    step = float(f"{steps[1] - steps[0]:.1g}")
    control = slider(name, steps[abs(steps - value).argmin()], steps[0], steps[-1], step)
    if step < 0.01:
        control.readout_format = f".{-math.floor(math.log10(step))}f"
    return control


def ladder(name: str, value: float, values: Sequence[float]) -> Widget:
    """A slider over any list of numbers, such as 1, 10, 100."""
    options = [(f"{number:g}", number) for number in values]
    return ipywidgets.SelectionSlider(
        options=options, value=value, description=name, style=_WHOLE_LABEL
    )


def choice(name: str, options: Sequence[str] | Mapping[str, Any]) -> Widget:
    """A row of buttons, with the first one chosen. A mapping gives each label a value."""
    return ipywidgets.ToggleButtons(options=options, description=name, style=_WHOLE_LABEL)


def toggle(name: str) -> Widget:
    """A box to tick, which starts empty."""
    return ipywidgets.Checkbox(description=name, indent=False)
