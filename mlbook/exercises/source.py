"""The code that a reader sees, derived from the model solution."""

import inspect
from collections.abc import Callable


def parameters(function: Callable[..., object]) -> list[str]:
    return list(inspect.signature(function).parameters)


def _header(function: Callable[..., object]) -> str:
    return f"def {function.__name__}({', '.join(parameters(function))}):"


def solution_source(function: Callable[..., object]) -> str:
    """The function with its imports, and without its type annotations."""
    lines = inspect.getsource(function).splitlines()
    header_end = next(index for index, line in enumerate(lines) if line.endswith(":"))
    body = "\n".join(lines[header_end + 1 :]).replace(": Array =", " =")
    modules = {"math.": "import math\n", "np.": "import numpy as np\n"}
    imports = "".join(line for use, line in modules.items() if use in body)
    return f"{imports}\n\n{_header(function)}\n{body}\n".lstrip()


def starter_source(function: Callable[..., object], name: str) -> str:
    """Built from the signature alone, so that no line of the answer can be left in it."""
    return (
        "import numpy as np\n"
        "from mlbook.exercises import grade\n\n\n"
        f"{_header(function)}\n"
        "    raise NotImplementedError\n\n\n"
        f'grade("{name}", {function.__name__})'
    )
