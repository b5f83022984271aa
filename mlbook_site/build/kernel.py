"""Runs one page's cells in a fresh Jupyter kernel."""

import json
import os
import re
import tempfile
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import v4

from mlbook_site.build.execution import CellResult, Results
from mlbook_site.errors import BookError
from mlbook_site.source.page import Cell

SECONDS_PER_CELL = 180

_SETUP = "__import__('importlib').import_module('mlbook_site.build.kernel_setup')"
_MODEL_ID = re.compile(r'(?:IPY_MODEL_|"model_id": ")(\w+)')
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def run_cells(cells: list[Cell], origin: str, root: Path) -> tuple[Results, list[str]]:
    """The cells' results, and the files of `mlbook` that they loaded."""
    with tempfile.TemporaryDirectory() as scratch:
        client = NotebookClient(
            v4.new_notebook(),
            km=_kernel_manager(Path(scratch)),
            timeout=SECONDS_PER_CELL,
            allow_errors=True,
            coalesce_streams=True,
            shutdown_kernel="immediate",
        )
        # Pages already run side by side, and a user's own settings must not reach the figures.
        settings = {
            "IPYTHONDIR": scratch,
            "MATPLOTLIBRC": os.devnull,
            "MPLBACKEND": "module://matplotlib_inline.backend_inline",
            "OPENBLAS_NUM_THREADS": "1",
        }
        with client.setup_kernel(cwd=root, env={**os.environ, **settings}, cleanup_kc=True):
            _run(client, f"{_SETUP}.start()", f"{origin}: starting Python", may_warn=True)
            results = {}
            for cell in sorted(cells, key=lambda cell: cell.standalone):
                where = f"{origin}:{cell.line}: cell {cell.name}"
                if cell.standalone:
                    _run(client, f"{_SETUP}.forget_names()", where)
                outputs = _run(client, cell.code, where)
                results[cell.name] = CellResult(outputs, _models(outputs, client.widget_state))
            [printed] = _run(client, f"{_SETUP}.print_loaded()", origin)
    return results, printed["text"].splitlines()


def _kernel_manager(scratch: Path) -> AsyncKernelManager:
    # No kernel folders, so the kernel is this Python. Socket files, unlike ports, never collide.
    sockets = {"transport": "ipc", "ip": str(scratch / "kernel")} if os.name == "posix" else {}
    return AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), **sockets)


def _run(
    client: NotebookClient, code: str, where: str, may_warn: bool = False
) -> list[dict[str, Any]]:
    cell = v4.new_code_cell(code)
    client.nb.cells.append(cell)
    try:
        client.execute_cell(cell, len(client.nb.cells) - 1)
    except CellTimeoutError:
        raise BookError(f"{where} did not finish in {SECONDS_PER_CELL} seconds") from None
    except DeadKernelError:
        raise BookError(f"{where} made Python exit") from None
    outputs: list[dict[str, Any]] = json.loads(json.dumps(cell.outputs))
    for output in outputs:
        if output["output_type"] == "error":
            traceback = _TERMINAL_COLOUR.sub("", "\n".join(output["traceback"][1:]))
            raise BookError(f"{where} failed: {output['ename']}: {output['evalue']}\n{traceback}")
        if output.get("name") == "stderr" and not may_warn:
            raise BookError(f"{where} wrote to stderr: {output['text'].strip()}")
    return outputs


def _models(holder: object, states: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The present state of each widget that `holder` refers to, directly or not."""
    found: dict[str, dict[str, Any]] = {}
    waiting = _MODEL_ID.findall(json.dumps(holder))
    while waiting:
        if (model := waiting.pop()) not in found:
            found[model] = dict(states[model])
            waiting += _MODEL_ID.findall(json.dumps(found[model]))
    return found
