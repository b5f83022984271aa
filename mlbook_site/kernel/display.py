"""A value's rich forms, by the same `_repr_*_` methods that Jupyter asks for."""

import base64
import sys
from typing import Any

_METHODS = {
    "text/html": "_repr_html_",
    "image/svg+xml": "_repr_svg_",
    "image/png": "_repr_png_",
    "image/jpeg": "_repr_jpeg_",
}


def mime_bundle(value: Any) -> dict[str, Any]:
    figures = sys.modules.get("matplotlib.figure")
    if figures and isinstance(value, figures.Figure):
        from mlbook.figures.svg import to_svg

        return {"image/svg+xml": to_svg(value)}
    bundle = dict(_ask(value, "_repr_mimebundle_", include=None, exclude=None) or {})
    for kind, method in _METHODS.items():
        if kind not in bundle and (form := _ask(value, method)) is not None:
            bundle[kind] = form
    if "text/plain" not in bundle:
        bundle["text/plain"] = repr(value)
    return {
        kind: base64.b64encode(form).decode() if isinstance(form, bytes) else form
        for kind, form in bundle.items()
    }


def _ask(value: Any, method: str, **arguments: None) -> Any:
    if not hasattr(type(value), method):
        return None
    form = getattr(value, method)(**arguments)
    return form[0] if isinstance(form, tuple) else form  # the second part is metadata


class HTML:
    """Markup to be shown as markup, like `IPython.display.HTML`."""

    def __init__(self, data: str) -> None:
        self.data = data

    def _repr_html_(self) -> str:
        return self.data
