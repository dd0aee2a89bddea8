"""A real PostgreSQL on loopback, in a temporary folder that is deleted with it."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psycopg

_STOPS = {"fast": "SIGINT", "immediate": "SIGQUIT"}


def find_programs() -> Path | None:
    """The folder of `initdb` and the rest. Debian keeps it off the path."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in debian), key=lambda x: float(x.parent.name), default=None)


class Postgres:
    """A context manager. Unless `durable`, commits do not wait for the disk."""

    def __init__(self, durable: bool = True) -> None:
        if (programs := find_programs()) is None:
            raise RuntimeError("PostgreSQL is not installed. On Debian: apt install postgresql")
        self.programs, self._durable = programs, durable
        self.password = secrets.token_hex(12)
        # PostgreSQL will not run as root.
        self._user = "postgres" if sys.platform != "win32" and os.geteuid() == 0 else None
        self._process: subprocess.Popen[bytes] | None = None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def __enter__(self) -> "Postgres":
        self.folder = Path(tempfile.mkdtemp(prefix="twentyfour-postgres-"))
        try:
            (password_file := self.folder / "password").write_text(self.password, encoding="ascii")
            if self._user:
                for path in (self.folder, password_file):
                    shutil.chown(path, self._user)
            options = "--username=twentyfour --auth=scram-sha-256 --encoding=UTF8 --locale=C"
            if self._run("initdb", *options.split(), "--pwfile=password", "--no-sync").wait():
                raise RuntimeError(self.log())
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop("immediate")
        shutil.rmtree(self.folder)

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    def start(self) -> None:
        """Returns once it takes connections."""
        settings = ["listen_addresses=127.0.0.1", f"port={self.port}", "unix_socket_directories="]
        settings += [] if self._durable else ["fsync=off", "full_page_writes=off"]
        self._process = self._run("postgres", *(f"--{each}" for each in settings))
        while self._process.poll() is None:
            try:
                psycopg.connect(self.url("postgres")).close()
                return
            except psycopg.OperationalError:
                time.sleep(0.03)
        raise RuntimeError(self.log())

    def stop(self, mode: str = "fast") -> None:
        """The mode "immediate" is like a crash: the next start has to recover."""
        if self._process:
            self._process.send_signal(getattr(signal, _STOPS[mode]))
            self._process.wait()
            self._process = None

    def url(self, name: str) -> str:
        return f"postgresql://twentyfour:{self.password}@127.0.0.1:{self.port}/{name}"

    def create(self, name: str) -> str:
        """Makes a database, and returns its address."""
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def execute(self, statement: str) -> None:
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def log(self) -> str:
        return (self.folder / "log").read_text(encoding="utf-8", errors="replace")

    def _run(self, program: str, *arguments: str) -> "subprocess.Popen[bytes]":
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                [self.programs / program, "-D", "data", *arguments],
                cwd=self.folder,
                user=self._user,
                stdout=log,
                stderr=log,
            )
