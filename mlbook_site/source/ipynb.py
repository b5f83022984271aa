"""A page that is written as an `index.ipynb`."""

import json
import re
from pathlib import Path
from typing import Any

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import to_id
from mlbook_site.source.kinds import KINDS


def as_myst(text: str, docname: str) -> str:
    """The notebook as MyST, each line as near as can be to its line in the file, for messages."""
    starts = [n for n, line in enumerate(text.split("\n"), 1) if line.startswith('   "source": ')]
    try:
        notebook = json.loads(text)
        declared = {k: v for k, v in notebook["metadata"].items() if k in ("read_first", "roles")}
        myst = f"---\n{json.dumps(declared)}\n---"
        for cell, start in zip(
            notebook["cells"], starts + [0] * len(notebook["cells"]), strict=False
        ):
            above, source = _cell(cell, Path(docname).parent.name)
            myst += "\n" * max(2, start - myst.count("\n") - above.count("\n")) + above + source
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise BookError(
            f"{docname}.ipynb: not a notebook that the book can read: {error}"
        ) from None
    return f"{myst}\n"


def _cell(cell: dict[str, Any], slug: str) -> tuple[str, str]:
    """The lines that must go above a cell's source, and the rest."""
    source = "".join(cell["source"]).rstrip()
    if cell["cell_type"] == "markdown" or not source:
        return "", source
    if cell["cell_type"] != "code":
        raise ValueError(f"it has a {cell['cell_type']} cell")
    options = {k: v for k, v in cell["metadata"].items() if k in KINDS["code-cell"].options}
    if "id" in cell:
        options.setdefault("name", to_id(f"{slug}-{cell['id']}"))
    fence = "`" + max(["``", *re.findall("`+", source)], key=len)
    header = "".join(f":{k}: {json.dumps(v, ensure_ascii=False)}\n" for k, v in options.items())
    return f"{fence}{{code-cell}} ipython3\n{header}", f"{source}\n{fence}"
