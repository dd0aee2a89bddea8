"""`twentyfour` as a real process, with a data folder of the test's own."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_SCREEN = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class ServerProcess:
    def __init__(self, folder, *words, command=None, first="", env=None):
        """`first` is Python to run before the command."""
        main = f"{first}\nfrom twentyfour.cli import main\nmain()"
        handle, name = tempfile.mkstemp(suffix=".txt", dir=folder)
        self._output = Path(name)
        self.data = folder / "data"
        self.process = subprocess.Popen(
            [*(command or [sys.executable, "-c", main]), *words, "--data-dir", str(self.data)],
            stdout=handle,
            stderr=handle,
            cwd=folder,
            env={name: value for name, value in os.environ.items() if name not in _SCREEN}
            | {"PYTHONUTF8": "1"}
            | (env or {}),
        )
        os.close(handle)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    @property
    def url(self):
        """Waits for the server to say where it is."""
        deadline = time.monotonic() + 60
        while "Ctrl+C" not in self.output:
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.02)
        return re.search(r"Twenty-Four is at (\S+)", self.output)[1]

    def status(self):
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()
