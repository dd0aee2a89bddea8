"""A relay on loopback between a process and the tests' own PostgreSQL, which can fail on cue."""

import socket
import threading
from contextlib import suppress

from twentyfour.storage.engines.postgres.address import Address


class Link:
    """A context manager. Connect to its `address`."""

    def __init__(self, address):
        self._port = int(address.settings["port"])
        self._listener = socket.create_server(("127.0.0.1", 0))
        own_port = self._listener.getsockname()[1]
        self.address = Address(address.conninfo.replace(f":{self._port}/", f":{own_port}/"))
        self._sockets = []
        self._is_up = True
        # Cleared, it holds everything up and keeps its connections, like a server that has frozen.
        self.flowing = threading.Event()
        self.flowing.set()
        # Is called once, in place of passing on the next COMMIT, with a function that passes it on.
        self.at_commit = None

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self.go_down()
        _shut(self._listener)
        for each in (self._listener, *self._sockets):
            each.close()

    def refuse_newcomers(self):
        self._is_up = False

    def go_down(self):
        self.refuse_newcomers()
        for each in self._sockets:
            _shut(each)

    def come_back(self):
        self._is_up = True

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if not self._is_up:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65_536):
                self.flowing.wait()
                if self.at_commit and data.endswith(b"COMMIT\0"):
                    act, self.at_commit = self.at_commit, None
                    _shut(source)
                    act(lambda data=data: target.sendall(data))
                    return
                target.sendall(data)
        _shut(target)


def _shut(link):
    with suppress(OSError):
        link.shutdown(socket.SHUT_RDWR)
