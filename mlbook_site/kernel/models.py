"""The page's end of each widget's comm: it keeps the state that a front end would keep."""

from typing import Any

import comm

from mlbook_site.kernel.shell import Shell
from mlbook_site.kernel.sink import Sink


class Models:
    def __init__(self, shell: Shell) -> None:
        self.states: dict[str, dict[str, Any]] = {}
        self._shell = shell
        self._changed: set[str] = set()
        self._sinks: dict[str, Sink] = {}  # of the Output widgets that are capturing now
        published = self._published

        class Comm(comm.base_comm.BaseComm):
            def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
                published(self.comm_id, msg_type, data)

        comm.create_comm = Comm

    def set(self, model_id: str, trait: str, value: Any) -> None:
        """Change a trait as the reader would, or with no trait press a button."""
        if model_id not in self.states:  # closed since the reader touched it
            return
        message = {"method": "custom", "content": {"event": "click"}}
        if trait == "index":  # the cell may have run again, and have fewer options now
            value = min(value, len(self.states[model_id]["_options_labels"]) - 1)
        if trait:
            self._update(model_id, {trait: value})
            message = {"method": "update", "state": {trait: value}}
        channel = comm.get_comm_manager().comms[model_id]
        channel.handle_msg({"content": {"data": message}, "buffers": []})

    def take_changed(self) -> list[str]:
        """The models that have changed since the last call."""
        for model_id, sink in self._sinks.items():
            if sink.changed:
                sink.changed = False
                self._update(model_id, {"outputs": sink.outputs})
        changed, self._changed = self._changed, set()
        return sorted(changed)

    def _published(self, model_id: str, kind: str, data: Any) -> None:
        if kind == "comm_open":
            self.states[model_id] = data.get("state", {})
        elif kind == "comm_close":
            self.states.pop(model_id, None)
            self._changed.add(model_id)
        elif data.get("method") == "update":
            self._update(model_id, data["state"])
            if "msg_id" in data["state"]:
                self._capture(model_id, starting=bool(data["state"]["msg_id"]))

    def _update(self, model_id: str, state: dict[str, Any]) -> None:
        self.states[model_id].update(state)
        self._changed.add(model_id)

    def _capture(self, model_id: str, *, starting: bool) -> None:
        if starting:
            sink = self._sinks[model_id] = Sink(self.states[model_id]["outputs"])
            self._shell.sinks.append(sink)
        else:
            self._shell.show_figures()
            sink = self._sinks.pop(model_id)
            self._shell.sinks.remove(sink)
            self.set(model_id, "outputs", sink.outputs)
