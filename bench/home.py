"""Runs the program and its server on a folder of saved games."""

import contextlib
import http.client
import os
import pathlib
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import BinaryIO

from program import SANDTABLE

TRIES = 25


def start(home: pathlib.Path, *words: object) -> subprocess.Popen[bytes]:
    env = {**os.environ, "SANDTABLE_HOME": str(home)}
    return subprocess.Popen([SANDTABLE, *map(str, words)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)


def call(home: pathlib.Path, *words: object) -> bytes:
    with start(home, *words) as process:
        output = process.communicate()[0]
    if process.returncode:
        raise SystemExit(f"This failed: {words}")
    return output


@contextlib.contextmanager
def serving(home: pathlib.Path) -> Iterator[tuple[int, Callable[..., bytes]]]:
    """Gives the server's process id, and a function that asks it for a route."""
    with start(home, "serve", "--no-open", "--port", 0) as server:
        assert server.stdout
        try:
            port = re.fullmatch(rb"http://127\.0\.0\.1:(\d+)/\n", server.stdout.readline())
            if not port:
                raise SystemExit("The server gave no address.")

            def ask(route: str, body: str | bytes | BinaryIO | None = None, size: int = 0) -> bytes:
                with contextlib.closing(http.client.HTTPConnection("127.0.0.1", int(port[1]))) as link:
                    headers = {"Content-Length": str(size)} if size else {}
                    link.request("POST" if body else "GET", f"/api/{route}", body, headers)
                    reply = link.getresponse()
                    if reply.status >= 300:
                        raise SystemExit(f"{route}: {reply.read().decode()}")
                    return reply.read()

            yield server.pid, ask
        finally:
            server.terminate()


def ms(task: Callable[[], object]) -> float:
    started = time.perf_counter()
    task()
    return 1000 * (time.perf_counter() - started)


def least_ms(task: Callable[[], object]) -> float:
    return min(ms(task) for _ in range(TRIES))
