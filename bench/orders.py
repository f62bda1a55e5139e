"""The server's processor time for an order and for an idle poll, beside another build's. Start it with bench/run."""

import contextlib
import http.client
import json
import os
import pathlib
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from program import SANDTABLE, Json
from report import Report

SCENARIOS = ("agincourt", "little-pucksey", "outpost", "the-town", "crossroads", "the-reef", "border-war")
ORDERS, POLLS, TRIES = 100, 100, 3


class Server:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        address = re.fullmatch(rb"http://127\.0\.0\.1:(\d+)/\n", process.stdout.readline())
        if not address:
            raise SystemExit("The server gave no address.")
        self.link = http.client.HTTPConnection("127.0.0.1", int(address[1]))
        # The clock of all the processor time of another process, as clock_getcpuclockid makes it on Linux.
        self.clock = (~process.pid << 3) | 2

    def ask(self, path: str, body: Json | None = None) -> Json:
        self.link.request("GET" if body is None else "POST", f"/api/{path}", body and json.dumps(body))
        answer: Json = json.loads(self.link.getresponse().read())
        if "error" in answer:
            raise SystemExit(f"{path}: {answer['error']}")
        return answer

    def timed(self, path: str, body: Json | None = None) -> tuple[Json, float]:
        before = time.clock_gettime(self.clock)
        return self.ask(path, body), time.clock_gettime(self.clock) - before


@contextlib.contextmanager
def serving(program: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(dir=pathlib.Path(SANDTABLE).parent) as home:
        env = {"SANDTABLE_HOME": home, "PATH": os.environ["PATH"]}
        with subprocess.Popen([program, "serve", "--port", "0"], stdout=subprocess.PIPE, env=env) as process:
            try:
                yield Server(process)
            finally:
                process.terminate()


def costs(server: Server, scenario: str) -> tuple[float, float]:
    """Milliseconds for an order, with the enemy's reply, and for a poll. It asks as the browser does."""
    choice, orders, game = random.Random(1), 0.0, Json()
    for number in range(ORDERS):
        if not game.get("waiting"):
            game = server.ask("games/" + server.ask("games", {"scenario": scenario, "seed": str(number)})["game"])
        line = choice.choice(game["waiting"]["orders"])
        path = f"games/{game['game']}/answer?ground={game['scene']['ground_key']}"
        game, seconds = server.timed(path, {"revision": game["revision"], "line": line})
        orders += seconds
    polls = sum(server.timed(f"games/{game['game']}?since={game['revision']}")[1] for _ in range(POLLS))
    return 1000 * orders / ORDERS, 1000 * polls / POLLS


def main(other: str) -> int:
    report = Report()
    with serving(other) as old, serving(SANDTABLE) as new:
        tries = {name: [(costs(old, name), costs(new, name)) for _ in range(TRIES)] for name in SCENARIOS}
    for index, (what, most) in enumerate((("an order", 0.6), ("an idle poll", 0.25))):
        report.heading(f"Milliseconds of processor time for {what}: the other build, this one, and the ratio")
        for name, pairs in tries.items():
            theirs, ours = (min(cost[index] for cost in build) for build in zip(*pairs))
            figures = f"{theirs:.2f}", f"{ours:.2f}", f"{ours / theirs:.2f}"
            report.judged(name, *figures, target=f"at most {most}", met=ours / theirs <= most)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
