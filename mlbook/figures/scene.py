"""A figure with moving parts: the panels are drawn once, and only what moves is drawn again."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mlbook.figures.svg import frame_svg, moving_part, still_part


class Frame(NamedTuple):
    panels: list[str]  # one <svg> a panel
    readout: str


class Scene:
    """`draw(**values)` adds the moving artists to `panels` and returns a line about them."""

    def __init__(self, panels: Sequence[Axes], draw: Callable[..., str]) -> None:
        self._draw = draw
        self._stages = [_Stage(axes) for axes in panels]

    def frame(self, **values: Any) -> Frame:
        try:
            readout = self._draw(**values)
            return Frame([stage.svg() for stage in self._stages], readout)
        finally:
            for stage in self._stages:
                stage.clear()


class _Stage:
    def __init__(self, axes: Axes) -> None:
        assert isinstance(axes.figure, Figure)
        self.axes, self.figure = axes, axes.figure
        plt.close(self.figure)  # or the notebook would also show the empty panel
        self.still = still_part(self.figure)
        axes.set_autoscale_on(False)
        self.limits = axes.viewLim.bounds
        self.fixed = set(axes.get_children())

    def svg(self) -> str:
        if self.axes.viewLim.bounds != self.limits:
            raise ValueError("A scene's draw function changed the limits, which are drawn once.")
        moving = [artist for artist in self.axes.get_children() if artist not in self.fixed]
        return frame_svg(self.figure, self.still, moving_part(self.figure, moving))

    def clear(self) -> None:
        for artist in set(self.axes.get_children()) - self.fixed:
            artist.remove()
        self.axes.containers.clear()
