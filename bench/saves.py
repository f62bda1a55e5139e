"""Whether a large folder of saved games is as quick as a small one. Start it with bench/run saves."""

import base64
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
from collections.abc import Callable, Iterator
from typing import BinaryIO

from pictures import png
from program import SANDTABLE, Json
from report import Report

GAMES, STEPS, PHOTOS, MEMORY_MB, TRIES = 1000, 20_000, 100, 512, 25
# Sandtable plays both sides, and stops for each card and battle. The cards bring it past 20,000 steps.
CAMPAIGN = """extends: trench-line
settings: {turns: 200, attrition_units: 0, battle: {settings: {turns: 24}}}
cards:
  Dawn: {text: Stand to., when: each turn}
  Rations: {text: The rations come up., when: each turn}
  Post: {text: The post arrives., when: each turn}
  Patrols: {text: Patrols go out., when: each turn}
"""


def start(home: pathlib.Path, *words: object) -> subprocess.Popen[bytes]:
    env = {**os.environ, "SANDTABLE_HOME": str(home)}
    return subprocess.Popen([SANDTABLE, *map(str, words)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)


def call(home: pathlib.Path, *words: object) -> bytes:
    with start(home, *words) as process:
        output = process.communicate()[0]
    if process.returncode:
        raise SystemExit(f"This failed: {words}")
    return output


def way_on(answer: Json) -> bytes:
    return b"ok\n" if answer["waiting"]["for"] == "house_rule" else b"screen\n"


def export_campaign(scratch: pathlib.Path, lengths: list[int]) -> Iterator[tuple[int, pathlib.Path]]:
    """One campaign, at the first pause after each number of steps."""
    scenario, home = scratch / "long.yaml", scratch / "source"
    scenario.write_text(CAMPAIGN)
    with start(home, "play", scenario, "--player", "drill", "--battles", "ask", "--seed", 1, "--json") as game:
        assert game.stdin and game.stdout
        for length in lengths:
            while (answer := json.loads(game.stdout.readline()))["revision"] < length:
                if answer["result"] or answer.get("error"):
                    raise SystemExit(f"The campaign stopped after only {answer['revision']} steps.")
                os.write(game.stdin.fileno(), way_on(answer))
            if answer["revision"] > 1.1 * length:
                raise SystemExit(f"The campaign did not stop near step {length}.")
            call(home, "export", 1, "-o", path := scratch / f"{length}.jsonl")
            yield answer["revision"], path
            os.write(game.stdin.fileno(), way_on(answer))
        game.communicate()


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


def least_ms(task: Callable[[], object]) -> float:
    def once() -> float:
        started = time.perf_counter()
        task()
        return 1000 * (time.perf_counter() - started)

    return min(once() for _ in range(TRIES))


def time_home(home: pathlib.Path, games: int, campaign: pathlib.Path) -> dict[str, float]:
    with serving(home) as (_, ask):
        for number in range(1, games):
            players = {"english": "drill" if number % 4 else "you"}
            ask("games", json.dumps({"scenario": "agincourt", "players": players, "battles": "quick"}))
        game = json.loads(call(home, "import", campaign, "--json"))["game"]
        return {
            "home page's lists": least_ms(lambda: [ask(f"games?finished={way}&latest=13") for way in ("false", "true")]),
            "its picture of the campaign": least_ms(lambda: ask(f"games/{game}/picture.svg")),
            "resuming in the browser": least_ms(lambda: ask(f"games/{game}?latest=300")),
            "resuming in the terminal": least_ms(lambda: call(home, "resume", "--json")),
        }


def import_with_photos(report: Report, scratch: pathlib.Path, steps: int, campaign: pathlib.Path) -> None:
    with serving(scratch / "source") as (_, ask):
        noise = random.Random(1).randbytes(3 * 1600 * 1200)  # which makes a larger JPEG than any photo does
        photo: Json = json.loads(ask("games/1/photos?at=1", png(1600, 1200, noise)))
        photo["jpeg"] = base64.b64encode(ask(f"games/1/photos/{photo['photo']}")).decode()
    album = scratch / "album.jsonl"
    with campaign.open() as lines, album.open("w") as out:
        out.writelines(line for line in lines if not line.startswith('{"end"'))
        out.writelines(json.dumps({**photo, "photo": number + 1}) + "\n" for number in range(PHOTOS))
        out.write(json.dumps({"end": True, "steps": steps, "photos": PHOTOS}) + "\n")
    size = album.stat().st_size
    report.heading(f"Importing {steps:,} steps and {PHOTOS} photos ({size >> 20} MB) through the server: peak memory")
    with serving(scratch / "album") as (pid, ask), album.open("rb") as body:
        ask("import", body, size)
        kept = len(json.loads(ask("games/1/photos"))["photos"])
        peak = int(pathlib.Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) >> 10
    report.judged("import", f"{peak} MB", target=f"under {MEMORY_MB} MB", met=kept == PHOTOS and peak < MEMORY_MB)


def main() -> int:
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        scratch = pathlib.Path(folder)
        (few, short), (many, long) = export_campaign(scratch, [STEPS // 10, STEPS])
        small, large = time_home(scratch / "small", GAMES // 10, short), time_home(scratch / "large", GAMES, long)
        report.heading(f"Milliseconds with {GAMES // 10} games and {few:,} steps; with {GAMES:,} and {many:,}; the ratio")
        for name in small:
            ratio = large[name] / small[name]
            report.judged(name, f"{small[name]:.1f}", f"{large[name]:.1f}", f"{ratio:.2f}", target="under 2", met=ratio < 2)
        import_with_photos(report, scratch, many, long)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
