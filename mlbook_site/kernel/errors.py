"""An exception as the reader sees it: their own lines, then what to do about it."""

import re
import traceback
from typing import Any

from mlbook_site.toolbox.catalog import _

CELL_FILE = "<cell {name}>"

_MAX_CHARACTERS = 10_000
_TOO_BIG = ("array is too big", "Maximum allowed")
_NARROW = re.compile(r"out of bounds for u?int32|too large to convert to C long|'int64'.*'int32'")


def error_output(error: BaseException) -> dict[str, Any]:
    if isinstance(error, ModuleNotFoundError):
        error.__notes__ = []  # Pyodide's note recommends an installer that the page lacks
    report = traceback.TracebackException.from_exception(error, lookup_lines=False)
    _keep_readable_frames(report)
    text = "".join(report.format()).rstrip()
    if len(text) > _MAX_CHARACTERS:
        text = f"{text[: _MAX_CHARACTERS // 2]}\n…\n{text[-_MAX_CHARACTERS // 2 :]}"
    advice = _advice(error)
    return {"output_type": "error", "traceback": [text, "", advice] if advice else [text]}


def failing_line(error: BaseException, file: str) -> int | None:
    """The line of this file on which the error was raised, or through which it last passed."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return error.lineno
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    return lines[-1] if lines else None


def _keep_readable_frames(report: traceback.TracebackException) -> None:
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith("<cell ")]
    for earlier in (report.__cause__, report.__context__):
        if earlier is not None:
            _keep_readable_frames(earlier)


def _advice(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return _(
            "{name} is not available in this page, which has the standard library, NumPy, "
            "matplotlib, ipywidgets and mlbook. To use it, run `mlbook lab` on your computer."
        ).format(name=error.name)
    if isinstance(error, MemoryError) or str(error).startswith(_TOO_BIG):
        return _("That needs more memory than this page has. Try a smaller size, or `mlbook lab`.")
    if isinstance(error, SyntaxError) and (error.text or "").lstrip().startswith(("%", "!")):
        return _("Magics and shell commands do not work in this page. They work in `mlbook lab`.")
    if isinstance(error, OverflowError | ValueError | TypeError) and _NARROW.search(str(error)):
        return _(
            "This is an integer overflow: parts of this page's NumPy have only 32 bits. "
            "Use dtype=np.int64 or floats, or `mlbook lab`."
        )
    if isinstance(error, EOFError):
        return _("A cell in this page cannot ask for input. Put the value in the code.")
    return ""
