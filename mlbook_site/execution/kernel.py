"""Runs one page's cells in a fresh Jupyter kernel."""

import json
import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import v4

from mlbook_site.errors import BookError
from mlbook_site.execution.results import CellResult, Results
from mlbook_site.source.page import Cell

SECONDS_PER_CELL = 180

_SETUP = "__import__('importlib').import_module('mlbook_site.execution.kernel_setup')"
_MODEL_ID = re.compile(r'(?:IPY_MODEL_|"model_id": ")(\w+)')
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")

_spare: SimpleQueue["Kernel"] = SimpleQueue()


def run_cells(cells: list[Cell], origin: str, root: Path) -> tuple[Results, list[str]]:
    """The cells' results, and the files of `mlbook` that they loaded."""
    with closing(_take_spare() or Kernel(root)) as kernel:
        return kernel.run(cells, origin)


def start_spare(root: Path) -> None:
    """Have a kernel ready for the next page that must run."""
    if _spare.empty():
        _spare.put(Kernel(root))


def stop_spare() -> None:
    if kernel := _take_spare():
        kernel.close()


def _take_spare() -> "Kernel | None":
    with suppress(Empty):
        return _spare.get_nowait()
    return None


class Kernel:
    """Starts at once, in the background, and then runs the cells of one page."""

    def __init__(self, root: Path) -> None:
        self._resources = ExitStack()
        self._thread = ThreadPoolExecutor(1)  # the client's event loop belongs to one thread
        self._client = self._thread.submit(self._start, root)

    def run(self, cells: list[Cell], origin: str) -> tuple[Results, list[str]]:
        return self._thread.submit(_run_page, self._client.result(), cells, origin).result()

    def close(self) -> None:
        self._thread.submit(self._resources.close)
        self._thread.shutdown(wait=False)  # Python waits for it before it exits

    def _start(self, root: Path) -> NotebookClient:
        scratch = self._resources.enter_context(tempfile.TemporaryDirectory())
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
        self._resources.enter_context(
            client.setup_kernel(cwd=root, env={**os.environ, **settings}, cleanup_kc=True)
        )
        # Nothing of `mlbook` is loaded yet, so it may be edited while this kernel waits.
        _run(client, f"{_SETUP}.load_tools()", "starting Python", may_warn=True)
        return client


def _run_page(client: NotebookClient, cells: list[Cell], origin: str) -> tuple[Results, list[str]]:
    _run(client, f"{_SETUP}.start()", f"{origin}: starting Python", may_warn=True)
    results = {}
    for cell in sorted(cells, key=lambda cell: cell.standalone):
        where = f"{origin}:{cell.line}: cell {cell.name}"
        if cell.standalone:
            _run(client, f"{_SETUP}.forget_names()", where)
        outputs = _run(client, cell.code, where)
        results[cell.name] = CellResult(outputs, _models(outputs, client.widget_state))
        if cell.check:  # on a copy of the names, so that no cell can come to need it
            _run(client, f"exec({cell.check!r}, dict(globals()))", f"{where}: its `:check:`")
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
