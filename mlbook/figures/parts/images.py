"""Grey pictures: photographs and handwritten digits."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.image import AxesImage

from mlbook.arrays import Floats

DIGIT_SIDE, FULL_INK = 8, 16


def photograph(axes: Axes, greys: Floats, bottom: float = 0) -> None:
    """Grey levels from 0 to 255, as wide as the axes. The pixels go into the SVG unenlarged."""
    (left, right), (rows, columns) = axes.get_xlim(), greys.shape
    top = bottom + (right - left) * rows / columns
    image = AxesImage(axes, interpolation="none", extent=(left, right, bottom, top))
    image.set_data(np.dstack([greys.clip(0, 255).round().astype(np.uint8)] * 3))
    axes.add_image(image)


def digit_row(digits: Floats, margin: int = 0) -> Floats:
    """The digits side by side, as dark ink on white, each with a margin of so many pixels."""
    squares = digits.reshape(-1, DIGIT_SIDE, DIGIT_SIDE)
    return 255 - np.hstack([np.pad(square, margin) for square in squares]) * 255 / FULL_INK
