"""Where outputs go: a cell, or an Output widget inside one."""

import io
from collections.abc import Callable, Iterable
from typing import Any

from mlbook_site.outputs.verdict import VERDICT
from mlbook_site.toolbox.catalog import _

MAX_CHARACTERS, MAX_OUTPUTS = 50_000, 200

Output = dict[str, Any]


class Sink:
    """Outputs in nbformat's form, cut off at a size that a page can show."""

    def __init__(self, earlier: Iterable[Output] = ()) -> None:
        self.outputs = [dict(output) for output in earlier]
        self.changed = self._clear_first = False
        self._room = MAX_CHARACTERS - sum(len(output.get("text", "")) for output in self.outputs)
        self._full = self._room < 0 or len(self.outputs) >= MAX_OUTPUTS

    def clear(self, *, wait: bool = False) -> None:
        self._clear_first = wait
        if not wait:
            self.outputs, self._room, self._full, self.changed = [], MAX_CHARACTERS, False, True

    def drop_errors(self) -> None:
        kept = [output for output in self.outputs if output["output_type"] != "error"]
        self.changed |= len(kept) < len(self.outputs)
        self.outputs = kept

    def write(self, name: str, text: str) -> None:
        if not self._accepts():
            return
        last = self.outputs[-1] if self.outputs else {}
        if last.get("name") == name:
            last["text"] += text[: self._room]
        else:
            self.outputs.append(_stream(name, text[: self._room]))
        self._spend(len(text))

    def add(self, output: Output) -> None:
        if output["output_type"] == "error" or VERDICT in output["data"]:
            self._accepts()  # these two are worth showing past the limit
            self.outputs[MAX_OUTPUTS + 1 :] = [output]
            self.changed = True
        elif self._accepts():
            data = output["data"]
            length = len(data.get("text/plain", ""))
            if length > self._room:
                data["text/plain"] = data["text/plain"][: self._room]
            self.outputs.append(output)
            self._spend(length)

    def _accepts(self) -> bool:
        if self._clear_first:
            self.clear()
        return not self._full

    def _spend(self, characters: int) -> None:
        self._room -= characters
        self.changed = True
        if self._room < 0 or len(self.outputs) >= MAX_OUTPUTS:
            self._full = True
            notice = _("Too much output: the rest is not shown. If the cell runs on, press Stop.")
            self.outputs.append(_stream("stderr", f"\n{notice}"))


def _stream(name: str, text: str) -> Output:
    return {"output_type": "stream", "name": name, "text": text}


class Stream(io.TextIOBase):
    """Stands in for `sys.stdout` or `sys.stderr`."""

    encoding = "utf-8"

    def __init__(self, receive: Callable[[str], None]) -> None:
        self._receive = receive

    def write(self, text: str) -> int:
        if text:
            self._receive(text)
        return len(text)
