"""Figures as SVG that can stand inline in a page and follow its theme."""

import io
import re
import zlib
from collections.abc import Iterable

from matplotlib.artist import Artist
from matplotlib.colors import to_hex, to_rgba
from matplotlib.figure import Figure

from mlbook.figures.renderer import NO_METADATA, Renderer
from mlbook.figures.style import INK, PALETTE, PAPER

POINTS_PER_INCH, PIXELS_PER_INCH = 72, 96

_THEMED = {colour: f"var(--fig-{name},{colour})" for name, colour in PALETTE.items()}
_STYLE = re.compile(r' style="[^"]*"')
_COLOUR = re.compile(r"#[\da-f]{6}\b")
_DARK = 0.3
_WHITE_SHAPE = 'style="fill: #ffffff'
_DEFAULT_FONT = re.compile(r"; font-family: 'DejaVu Sans'[^;\"]*")
_COORDINATES = re.compile(r' (?:d="|[xy]="-?\d+\.\d{3})[^"]*"')
_SPARE_DIGITS = re.compile(r"(?<=\.\d\d)\d+")
# Markers in a row that share a style. A group can hold it for them, unless it sets `opacity`.
_LIKE_MARKERS = re.compile(
    r'<use [^>]*?( style="(?![^"]*(?<!-)opacity)[^"]*")/>(?:<use [^>]*?\1/>)+'
)
_GROUP_ID = re.compile(r'<g id="[^"]*"')
_LOCAL_ID = re.compile(r'( id="|href="#|="url\(#|: url\(#)')


def to_svg(figure: Figure) -> str:
    """The whole figure as one `<svg>` element."""
    return frame_svg(figure, still_part(figure), "")


def frame_svg(figure: Figure, still: str, moving: str) -> str:
    """An `<svg>` of the figure's size, with the `moving` drawing laid over the `still` one."""
    width, height = figure.get_size_inches()
    # Colours that were chosen for a background of the reader's own must stay as they are.
    backgrounds = [figure.get_facecolor(), *(axes.get_facecolor() for axes in figure.axes)]
    painted = any(to_rgba(each)[3] and to_hex(each) != PAPER for each in backgrounds)
    scheme = "color-scheme:light;" if painted or _WHITE_SHAPE in still else ""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'class="mlbook-panel" width="{width * PIXELS_PER_INCH:.0f}" '
        f'height="{height * PIXELS_PER_INCH:.0f}" '
        f'viewBox="0 0 {width * POINTS_PER_INCH:g} {height * POINTS_PER_INCH:g}" '
        f'style="{scheme}max-width:100%;height:auto;aspect-ratio:{width:g}/{height:g};'
        f'stroke-linejoin:round;fill:{_THEMED[INK]};font-family:var(--font-ui,sans-serif)">'
        f'<g class="still">{still}</g><g class="moving">{moving}</g></svg>'
    )


def still_part(figure: Figure) -> str:
    """Everything that is on the figure now."""
    document = io.StringIO()
    figure.savefig(document, format="svg", metadata=NO_METADATA)
    return _inline(document.getvalue())


def moving_part(figure: Figure, artists: Iterable[Artist]) -> str:
    """These artists alone, which spares the cost of the axes and their ticks."""
    width, height = figure.get_size_inches() * POINTS_PER_INCH
    dpi = figure.dpi
    renderer = Renderer(width, height, dpi)
    figure.dpi = POINTS_PER_INCH
    try:
        for artist in sorted(artists, key=Artist.get_zorder):
            artist.draw(renderer)
    finally:
        figure.dpi = dpi
    return _inline(renderer.finish())


def _inline(document: str) -> str:
    # Drop the prologue: its <style> would apply to the whole page.
    drawing = document[document.index("</defs>") + len("</defs>") : document.rindex("</svg>")]
    drawing = _GROUP_ID.sub("<g", " ".join(drawing.split())).replace("> <", "><")
    drawing = _LIKE_MARKERS.sub(lambda run: f"<g{run[1]}>{run[0].replace(run[1], '')}</g>", drawing)
    drawing = _COORDINATES.sub(lambda found: _SPARE_DIGITS.sub("", found[0]), drawing)
    drawing = _STYLE.sub(_themed_style, drawing)
    # Ids are shared by the whole page, and one inside a closed fold cannot be referred to.
    return _LOCAL_ID.sub(rf"\1f{zlib.crc32(drawing.encode()):x}", drawing)


def _themed_style(style: re.Match[str]) -> str:
    return _COLOUR.sub(_themed_colour, _DEFAULT_FONT.sub("", style[0]))


def _themed_colour(found: re.Match[str]) -> str:
    """A colour of the palette follows the theme. A dark line or text is lifted off a dark page."""
    colour, style = found[0], found.string
    if colour in _THEMED:
        return _THEMED[colour]
    if colour == "#000000":  # matplotlib leaves a black fill unsaid, so that is ink already
        return _THEMED[INK]
    red, green, blue, _ = to_rgba(colour)
    is_dark = 0.2 * red + 0.7 * green + 0.1 * blue < _DARK
    if is_dark and ("fill: none" in style or "font" in style):  # a filled shape may be on a scale
        return f"light-dark({colour},color-mix(in oklab,{colour},white 60%))"
    return colour
