"""Serves the page's requests. `web/cells/protocol.ts` describes the messages."""

import ast
import gc
import json
import linecache
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from mlbook_site.kernel.errors import CELL_FILE, error_output, failing_line
from mlbook_site.kernel.models import Models
from mlbook_site.kernel.plan import Planner, Source
from mlbook_site.kernel.shell import SHELL
from mlbook_site.kernel.sink import Sink
from mlbook_site.outputs.render import Renderer
from mlbook_site.outputs.verdict import VERDICT
from mlbook_site.toolbox import catalog

# A cell that prints in a loop is shown ten times a second, after a burst of lines shown at once.
_UPDATES_PER_SECOND, _BURST = 10, 20


class Session:
    def __init__(self, post: Callable[[str], None], strings: str = "", page: str = "") -> None:
        """`post` sends a JSON message to the page. `strings` names a file of translations.

        `page` is its docname, which picks the translations of its labels.
        """
        if strings:
            catalog.install(json.loads(Path(strings).read_bytes()), Path(page).parent.name or page)
        gc.set_threshold(50_000)  # or imports and frames spend a tenth of their time collecting
        SHELL.install()
        SHELL.on_output = self._stream
        self._post_json = post
        self._models, self._planner = Models(SHELL), Planner()
        self._main = _new_main()
        self._sinks: dict[str, Sink] = {}
        self._alts: dict[str, str] = {}
        self._cell = ""
        self._began, self._updates = 0.0, 0
        self._on_page: set[str] = set()

    def handle(self, request_json: str) -> None:
        request = json.loads(request_json)
        if request["kind"] == "touch":
            self._enter(request["cell"])
            SHELL.sinks[0].drop_errors()  # they were about the controls' previous values
            for change in request["changes"]:
                self._attempt(self._models.set, change["model"], change["trait"], change["value"])
            self._publish()
            return
        self._alts |= {cell["name"]: cell["alt"] for cell in request["cells"]}
        if request["standalone"]:
            self._run(request["cells"][-1], _new_main())
            return
        for step in self._planner.plan(request["cells"]):
            ok = self._run(step.source, self._main)
            self._planner.record(step, ok=ok)
            if not ok:
                return

    def _run(self, source: Source, main: ModuleType) -> bool:
        name, file = source["name"], CELL_FILE.format(name=source["name"])
        sink = self._sinks[name] = Sink()
        self._enter(name)
        self._post(kind="began", cell=name)
        error = self._attempt(_execute, source["code"], file, main)
        sink.changed = True
        self._publish()
        shown = (output.get("data", {}) for output in sink.outputs)
        verdicts = [data[VERDICT] for data in shown if VERDICT in data]
        self._post(
            kind="ended",
            cell=name,
            ok=error is None,
            line=failing_line(error, file) if error else None,
            outOfMemory=isinstance(error, MemoryError),
            grade=verdicts[-1] if verdicts else None,
        )
        return error is None

    def _enter(self, cell: str) -> None:
        self._cell, SHELL.sinks = cell, [self._sinks[cell]]
        self._began, self._updates = time.monotonic(), 0
        self._on_page = set(self._models.states)

    def _attempt(self, action: Callable[..., None], *arguments: Any) -> BaseException | None:
        """Do it and show the figures that it leaves open. The first error is shown and returned."""
        failure = None
        for step in (partial(action, *arguments), SHELL.show_figures):
            try:
                step()
            except BaseException as error:  # a reader's `exit()` must not end the session
                if failure is None:
                    failure = error
                    SHELL.sinks[0].add(error_output(error))
        return failure

    def _stream(self) -> None:
        elapsed = time.monotonic() - self._began
        if self._updates < _BURST + elapsed * _UPDATES_PER_SECOND:
            self._updates += self._publish(unfinished=True)

    def _publish(self, *, unfinished: bool = False) -> bool:
        """Send the page whatever has changed, and say whether anything had."""
        sink, changed = SHELL.sinks[0], self._models.take_changed()
        renderer = Renderer(self._models.states, self._alts[self._cell], catalog.label)
        widgets = {model: renderer.widget(model) for model in changed if model in self._on_page}
        is_new = sink.changed or len(widgets) < len(changed)
        html = renderer.outputs(sink.outputs) if is_new else None
        sink.changed = False
        if is_new or widgets:
            self._post(
                kind="output", cell=self._cell, html=html, widgets=widgets, partial=unfinished
            )
        return is_new or bool(widgets)

    def _post(self, **message: Any) -> None:
        self._post_json(json.dumps(message))


def _new_main() -> ModuleType:
    main = ModuleType("__main__")
    vars(main)["display"] = SHELL.display
    return main


def _execute(code: str, file: str, main: ModuleType) -> None:
    """Run a cell, and show the value of its last line as Jupyter does."""
    sys.modules["__main__"] = main  # where dataclasses and pickle look for a cell's classes
    linecache.cache[file] = len(code), None, f"{code}\n".splitlines(keepends=True), file
    tree = ast.parse(code, file)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or code.rstrip().endswith(";"):
        exec(compile(tree, file, "exec"), vars(main))
        return
    exec(compile(ast.Module(tree.body[:-1], []), file, "exec"), vars(main))
    value = eval(compile(ast.Expression(last.value), file, "eval"), vars(main))
    if value is not None:
        SHELL.display(value)
