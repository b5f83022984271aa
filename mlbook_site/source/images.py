"""Image files, which pages and notebooks carry inside them."""

from base64 import b64encode
from mimetypes import guess_type
from pathlib import Path

from mlbook_site.errors import BookError

MAX_KILOBYTES = 500


def read_image(file: Path) -> tuple[str, str]:
    """Its media type, and its bytes in base 64."""
    if file.suffix.lower() not in (".png", ".jpg", ".jpeg", ".gif", ".svg") or not file.is_file():
        raise BookError(f"{file.name} must be a PNG, JPEG, GIF or SVG file in the page's folder")
    if file.stat().st_size > 1000 * MAX_KILOBYTES:
        raise BookError(f"{file.name} is over {MAX_KILOBYTES} KB, and would slow its page")
    return str(guess_type(file)[0]), b64encode(file.read_bytes()).decode()
