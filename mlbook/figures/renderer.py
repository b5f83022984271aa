"""Matplotlib's SVG renderer, made quick at clouds of points."""

# Matplotlib's SVG backend has no type annotations.
# mypy: allow-untyped-calls

import io
import re
from typing import Any

from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.path import Path
from matplotlib.transforms import IdentityTransform, Transform

NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])

_PLACED_MARKER = re.compile(r'(<use [^>]*?) x="[^"]*" y="[^"]*"([^>]*>)')
_FAR = 1e5  # points; no marker this far away can be seen


class Renderer(RendererSVG):
    """Matplotlib works out each marker's style anew. This copies the first marker instead."""

    def __init__(self, width: float, height: float, dpi: float) -> None:
        self.document = io.StringIO()
        super().__init__(width, height, self.document, image_dpi=dpi, metadata=NO_METADATA)

    def finish(self) -> str:
        """The whole SVG document."""
        self.finalize()
        return self.document.getvalue()

    def draw_markers(
        self,
        gc: GraphicsContextBase,
        marker_path: Path,
        marker_trans: Transform,
        path: Path,
        trans: Transform,
        rgbFace: Any = None,
    ) -> None:
        points = trans.transform(path.vertices)
        points = points[(abs(points) < _FAR).all(axis=1)].tolist()

        def copies(first: re.Match[str]) -> str:
            before, after = first.groups()
            return "".join(
                f'{before} x="{x:.2f}" y="{self.height - y:.2f}"{after}' for x, y in points
            )

        start, one = self.document.tell(), Path([(1, 1)])
        super().draw_markers(gc, marker_path, marker_trans, one, IdentityTransform(), rgbFace)
        self.document.seek(start)
        written = self.document.read()
        self.document.seek(start)
        self.document.write(_PLACED_MARKER.sub(copies, written))
        self.document.truncate()
