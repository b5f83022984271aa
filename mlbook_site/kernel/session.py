"""Serves the page's requests. `web/cells/protocol.ts` describes the messages."""

import gc
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from mlbook_site.kernel import integers
from mlbook_site.kernel.errors import CELL_FILE, error_output, failing_line
from mlbook_site.kernel.execute import execute
from mlbook_site.kernel.models import Models
from mlbook_site.kernel.plan import Planner, Source, Step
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
        integers.install()
        SHELL.install()
        SHELL.on_output = self._stream
        self._post_json = post
        self._models, self._planner = Models(SHELL), Planner()
        self._main = _new_main()
        self._sinks: dict[str, Sink] = {}
        self._alts: dict[str, str] = {}
        self._widget_names: dict[str, dict[str, Any]] = {}
        self._cell = ""
        self._began, self._updates = 0.0, 0
        self._on_page: set[str] = set()

    def handle(self, request_json: str) -> None:
        request = json.loads(request_json)
        if request["kind"] == "call":
            self._call(request["name"], request["arguments"])
        elif request["kind"] == "touch":
            self._touch(request["cell"], request["changes"])
        else:
            self._alts |= {cell["name"]: cell["alt"] for cell in request["cells"]}
            for step in self._planner.plan(request["cells"]):
                if not self._take_step(step):
                    break

    def _call(self, name: str, arguments: list[Any]) -> None:
        self._cell, SHELL.sinks = "", [Sink()]  # what it prints belongs to no cell
        try:
            value = _library_function(name)(*arguments)
            self._post_json(json.dumps({"kind": "returned", "value": value}, allow_nan=False))
        except Exception as error:
            self._post(kind="raised", message=f"{type(error).__name__}: {error}")

    def _touch(self, cell: str, changes: list[dict[str, Any]]) -> None:
        """A widget's functions see the values that its cell left, whatever has run since."""
        self._enter(cell)
        SHELL.sinks[0].drop_errors()  # they were about the controls' previous values
        with _in_place(self._widget_names[cell], vars(self._main)):
            for change in changes:
                self._attempt(self._models.set, change["model"], change["trait"], change["value"])
        self._publish()

    def _take_step(self, step: Step) -> bool:
        names, widgets = vars(self._main), set(self._models.states)
        for name in self._planner.take_leftovers(step):
            names.pop(name, None)
        main = _new_main() if step.source.get("standalone") else self._main
        ok = self._run(step.source, main)
        self._planner.record(step, ok=ok)
        used = (step.writes | step.inputs.keys()) & vars(main).keys()
        left = {name: vars(main)[name] for name in used}
        names |= left
        self._widget_names[step.source["name"]] = (
            left if self._models.states.keys() - widgets else {}
        )
        return ok

    def _run(self, source: Source, main: ModuleType) -> bool:
        name, file = source["name"], CELL_FILE.format(name=source["name"])
        sink = self._sinks[name] = Sink()
        self._enter(name)
        self._post(kind="began", cell=name)
        error = self._attempt(execute, source["code"], file, main)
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
        if self._cell and self._updates < _BURST + elapsed * _UPDATES_PER_SECOND:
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


@contextmanager
def _in_place(own: dict[str, Any], names: dict[str, Any]) -> Iterator[None]:
    """Put these values in the namespace for a while, and keep up with changes to them."""
    moved = {name for name in own if name not in names or names[name] is not own[name]}
    others = {name: names[name] for name in moved & names.keys()}
    names |= own
    yield
    own |= {name: names[name] for name in own.keys() & names.keys()}
    for name in moved:
        names.pop(name, None)
    names |= others


def _library_function(name: str) -> FunctionType:
    module, _, attribute = name.rpartition(".")
    if module.partition(".")[0] == "mlbook":
        function = getattr(import_module(module), attribute)
        if isinstance(function, FunctionType) and function.__module__.startswith("mlbook."):
            return function
    raise ValueError(f"{name} is not a function of mlbook")
