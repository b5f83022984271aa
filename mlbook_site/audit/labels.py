"""Finds the words in a page's figures and widgets, by running its cells and moving its controls."""

import itertools
import json
from collections.abc import Iterator
from typing import Any

from mlbook_site.execution.results import environment, recall
from mlbook_site.outputs.labels import translate_labels
from mlbook_site.source.page import Page
from mlbook_site.toolbox.cache import cache_root, digest, version_of, versions_in, write_whole
from mlbook_site.toolbox.catalog import NUMBER, with_slots
from mlbook_site.toolbox.location import library_folder

MOST_POSITIONS = 120  # of one slider


def labels_of(page: Page) -> list[str]:
    """Each label once, with slots for its numbers. Call it in a process that can be thrown away."""
    codes = [cell.code for cell in page.cells if not (cell.skipped or cell.standalone)]
    if not codes:
        return []
    key = digest(environment(), version_of(__file__), *codes)
    path, library = cache_root() / "labels" / f"{key}.json", versions_in(library_folder())
    _used, found = recall(path, library)
    if not found:
        from mlbook_site.execution.kernel_setup import note_use_of_library, used_library

        note_use_of_library()
        found = {"labels": _run(codes)}
        used = {name: library[name] for name in used_library() if name in library}
        write_whole(path, json.dumps({"used": used, "results": found}))
    return list(found["labels"])


def _run(codes: list[str]) -> list[str]:
    # Imported here because they are slow, and the cache usually has the answer.
    import matplotlib.pyplot as plt
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.capture import capture_output
    from ipywidgets import Box

    from mlbook.figures.svg import to_svg

    plt.switch_backend("svg")
    shell: Any = InteractiveShell
    labels: dict[str, None] = {}

    def record(text: str) -> str:
        labels[with_slots(text, NUMBER)] = None
        return text

    for code in codes:
        with capture_output(display=False):
            result = shell.instance().run_cell(code)
        result.raise_error()
        for number in plt.get_fignums():
            translate_labels(to_svg(plt.figure(number)), record)
        plt.close("all")
        if isinstance(result.result, Box):
            picture, readout, *controls = result.result.children
            for control in controls:
                for text in (control.description, *control.get_state().get("_options_labels", ())):
                    record(text)
            for _setting in _settings(controls):
                translate_labels(picture.value + readout.value, record)
    return list(labels)


def _settings(controls: list[Any]) -> Iterator[None]:
    """Moves each control through its range, from the start and from each mix of extremes."""
    positions = [_positions(control) for control in controls]
    start = [control.value for control in controls]
    sweeps = (
        (*start[:index], value, *start[index + 1 :])
        for index, values in enumerate(positions)
        for value in values
    )
    extremes = (values if len(values) < 6 else [values[0], values[-1]] for values in positions)
    for setting in itertools.chain([start], sweeps, itertools.product(*extremes)):
        for control, value in zip(controls, setting, strict=True):
            control.value = value
        yield


def _positions(control: Any) -> list[Any]:
    if hasattr(control, "options"):
        return list(control._options_values)
    if not hasattr(control, "step"):
        return [False, True]
    count = round((control.max - control.min) / control.step)
    steps = [*range(0, count, 1 + count // MOST_POSITIONS), count]
    return [round(control.min + step * control.step, 10) for step in steps]
