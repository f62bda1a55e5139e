"""Runs programs, and says what they cost."""

import json
import os
import pathlib
import subprocess
import tempfile
import time
from dataclasses import dataclass
from typing import Any

BENCH = pathlib.Path(__file__).resolve().parent
ROOT = BENCH.parent
SANDTABLE = os.environ.get("SANDTABLE", str(ROOT / "build" / "sandtable"))
NOT_BATTLES = {"pig", "agincourt", "campaign"}  # of the rule sets

Json = dict[str, Any]


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float  # by the clock
    cpu_seconds: float

    def json(self) -> Json:
        answer: Json = json.loads(self.output)
        return answer


def run(*command: object) -> Run:
    """Runs to the end, in an empty home, so that nobody's own scenarios can stand in for the built-in ones."""
    words = [str(word) for word in command]
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        with subprocess.Popen(words, stdout=subprocess.PIPE, env={**os.environ, "SANDTABLE_HOME": home}) as process:
            assert process.stdout
            output = process.stdout.read().decode()
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    if status != 0:
        raise SystemExit(f"This failed: {' '.join(words)}")
    return Run(output, seconds, usage.ru_utime + usage.ru_stime)


def sim_command(scenario: object, games: int, *flags: object) -> tuple[object, ...]:
    return (SANDTABLE, "sim", scenario, "--games", games, "--json", *flags)


def sim(scenario: object, games: int, *flags: object) -> Run:
    return run(*sim_command(scenario, games, *flags))


def scenarios() -> dict[str, str]:
    """The rule set of each built-in scenario."""
    return {listed["name"]: listed["rules"] for listed in run(SANDTABLE, "list", "--json").json()["scenarios"]}
