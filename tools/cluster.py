"""PostgreSQL, several processes and nginx on loopback, from the recipe in the manual."""

import argparse
import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tools.postgres import Postgres

_MANUAL = Path(__file__).parents[1] / "docs/hosts"
_READY_WITHIN_SECONDS = 60
# A proxy that the environment names is not the way to loopback.
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def _example(page: str, language: str, number: int = 0) -> str:
    text = (_MANUAL / page).read_text(encoding="utf-8")
    return str(re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)[number])


def _free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


def fetch(port: int, path: str) -> str:
    """Raises OSError unless it is answered with 200."""
    with _DIRECT.open(f"http://127.0.0.1:{port}{path}", timeout=5) as reply:
        return str(reply.read().decode())


def _is_ready(port: int) -> bool:
    with suppress(OSError):
        return bool(fetch(port, "/readyz"))
    return False


def _wait_until_ready(child: "subprocess.Popen[bytes]", port: int, log: Path) -> None:
    give_up_at = time.monotonic() + _READY_WITHIN_SECONDS
    while child.poll() is None and time.monotonic() < give_up_at:
        if _is_ready(port):
            return
        time.sleep(0.05)
    raise RuntimeError(f"Nothing is ready on port {port}:\n{log.read_text(encoding='utf-8')}")


class Process:
    """One `twentyfour serve`, as the manual's unit starts it."""

    def __init__(self, ports: list[int], url: str, database: str | Path, log: Path) -> None:
        (self.port, self.metrics_port), self.log = ports, log
        unit = _example("district.md", "ini").replace("\\\n", "")
        (line,) = re.findall(r"^ExecStart=\S+ (.*)", unit, re.MULTILINE)
        line = line.replace("1%i", str(self.metrics_port)).replace("%i", str(self.port))
        words = shlex.split(line.replace("https://games.example.org", url))
        self._command = [sys.executable, "-m", "twentyfour", *words]
        self._env = {name: it for name, it in os.environ.items() if name != "TWENTYFOUR_DATABASE"}
        if isinstance(database, Path):
            self._command += ["--data-dir", str(database)]
        else:
            self._env["TWENTYFOUR_DATABASE"] = database

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.child = subprocess.Popen(
                self._command, env=self._env, stdout=log, stderr=log, start_new_session=True
            )

    def wait_until_ready(self) -> None:
        _wait_until_ready(self.child, self.port, self.log)

    def is_ready(self) -> bool:
        return _is_ready(self.port)

    def sockets(self) -> float:
        metrics = fetch(self.metrics_port, "/metrics")
        return float(re.findall(r"^twentyfour_sockets (\S+)", metrics, re.MULTILINE)[0])

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        self.child.send_signal(how)
        # In case it is frozen.
        self.child.send_signal(signal.SIGCONT)
        self.child.wait()


class Cluster(NamedTuple):
    port: int
    processes: list[Process]
    nginx_pid: int
    # Holds the logs.
    folder: Path


def _nginx_settings(port: int, processes: list[Process]) -> str:
    recipe = _example("district.md", "nginx").replace("listen 443 ssl", f"listen 127.0.0.1:{port}")
    recipe = re.sub(r"ssl_certificate.*", "", recipe)
    first, second = re.findall(r"server 127\.0\.0\.1:.*", recipe)
    servers = (first.replace(":2431", f":{each.port}") for each in processes)
    recipe = recipe.replace(second, "").replace(first, "\n".join(servers))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    top_level = _example("hosting.md", "nginx", 2)
    return f"daemon off; worker_processes 2; pid nginx.pid; {top_level} http {{ {paths} {recipe} }}"


@contextmanager
def cluster(database: str | Path, processes: int = 2, port: int = 0) -> Iterator[Cluster]:
    """`database` is PostgreSQL's address or, for one process, a data folder."""
    # Debian keeps it off an ordinary user's path.
    if not (nginx := shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")):
        raise RuntimeError("nginx is not installed. On Debian: apt install nginx")
    # Refuses a busy port now, or another program's answer would pass for ours.
    with socket.create_server(("127.0.0.1", port)) as front:
        port, ports = front.getsockname()[1], _free_ports(2 * processes)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="twentyfour-")))
        url = f"http://127.0.0.1:{port}"
        started = [
            Process(ports[2 * at : 2 * at + 2], url, database, folder / f"process-{at + 1}.log")
            for at in range(processes)
        ]
        for each in started:
            each.start()
            stack.callback(each.stop)
        for each in started:
            each.wait_until_ready()
        (folder / "nginx.conf").write_text(_nginx_settings(port, started), encoding="utf-8")
        command = [nginx, "-p", str(folder), "-c", "nginx.conf", "-e", "nginx.log"]
        proxy = stack.enter_context(subprocess.Popen(command, start_new_session=True))
        stack.callback(proxy.terminate)
        _wait_until_ready(proxy, port, folder / "nginx.log")
        yield Cluster(port, started, proxy.pid, folder)


def _on_being_stopped(handler: Callable[..., None] | signal.Handlers) -> None:
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(each, handler)


def _stop(*_: object) -> None:
    # A second Ctrl+C would cut the clearing up short.
    _on_being_stopped(signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=2424, help="nginx's; 0 is any that is free")
    port = parser.parse_args().port
    _on_being_stopped(_stop)
    try:
        with Postgres() as postgres, cluster(postgres.create("twentyfour"), port=port) as running:
            print(f"Twenty-Four is at http://127.0.0.1:{running.port}")
            for process in running.processes:
                metrics = f"http://127.0.0.1:{process.metrics_port}/metrics"
                print(f"  Process {process.child.pid} has its metrics at {metrics}")
            print(f"The logs are in {running.folder}")
            print("Press Ctrl+C to stop them all, and delete the data.", flush=True)
            signal.pause()
    except KeyboardInterrupt:
        pass
    except (RuntimeError, OSError) as error:
        sys.exit(f"The cluster could not start: {error}")


if __name__ == "__main__":
    main()
