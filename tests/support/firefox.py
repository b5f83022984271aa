"""The system's Firefox, driven over WebDriver BiDi. Playwright drives only its own build."""

import itertools
import json
import re
import socket
import subprocess
from contextlib import closing, contextmanager

import websocket

from tests.support.browsing import require_program


class Firefox:
    def __init__(self, connection) -> None:
        self._connection, self._ids = connection, itertools.count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def goto(self, url: str) -> None:
        self._call("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def until(self, expression: str):
        """The expression's value, as soon as it is truthy."""
        polling = f"""(async () => {{
            while (!({expression})) await new Promise((next) => setTimeout(next, 50));
            return JSON.stringify({expression});
        }})()"""
        reply = self._call(
            "script.evaluate", expression=polling, target=self._tab, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def click(self, selector: str) -> None:
        x, y = self.until(f"""((element) => {{
            element?.scrollIntoView({{block: "center", behavior: "instant"}});
            const box = element?.getBoundingClientRect();
            return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
        }})(document.querySelector({json.dumps(selector)}))""")
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [move, *press])

    def press(self, *chords: str) -> None:
        """Each chord's keys go down in order, then up."""
        kinds = ("keyDown", "keyUp")
        self._perform("key", [{"type": k, "value": v} for c in chords for k in kinds for v in c])

    def _perform(self, device: str, actions: list) -> None:
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", **self._tab, actions=[source])

    def _call(self, method: str, **parameters):
        request = {"id": next(self._ids), "method": method, "params": parameters}
        self._connection.send(json.dumps(request))
        reply = json.loads(self._connection.recv())
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def firefox(profile):
    program = require_program("firefox-esr", "firefox")
    with socket.socket() as dead_end:
        # A proxy that never answers. Firefox goes round a proxy only for loopback.
        dead_end.bind(("127.0.0.1", 0))
        settings = {"type": 1, "failover_direct": False, "allow_bypass": False}
        for scheme in ("http", "ssl"):
            settings |= {scheme: "127.0.0.1", f"{scheme}_port": dead_end.getsockname()[1]}
        lines = (f'user_pref("network.proxy.{k}", {json.dumps(v)});\n' for k, v in settings.items())
        (profile / "user.js").write_text("".join(lines), encoding="utf-8")
        command = [program, "--headless", "--profile", profile, "--remote-debugging-port=0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                found = (re.search(r"ws://127\.0\.0\.1:\d+", line) for line in process.stderr)
                address = f"{next(filter(None, found))[0]}/session"
                connection = websocket.create_connection(address, 120, suppress_origin=True)
                with closing(connection):
                    yield Firefox(connection)
            finally:
                process.terminate()
