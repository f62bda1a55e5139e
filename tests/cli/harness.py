"""Runs the program under test, with a home folder of its own for each test."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("SANDTABLE", str(ROOT / "build" / "sandtable"))
SANITIZED = os.environ.get("SANDTABLE_SANITIZED") == "ON"
AWKWARD_TITLE = 'Crécy d´Orange "<&>" Łódź'
# In Agincourt, these bring on a battle with no throw needed.
TO_BATTLE = ["edit english.hex=Amiens; french.1.hex=1209", "march 1209"]


def next_line(answer, dice):
    """What a player bound for the north-east types next. `dice` is a random.Random, for throws."""
    waiting = answer["waiting"]
    if waiting["for"] == "throw":
        return " ".join(str(dice.randint(1, waiting["faces"])) for _ in range(waiting["dice"]))
    northeast = [offer["order"] for offer in waiting.get("offers", []) if offer.get("shortcut") == "ne"]
    return (northeast or waiting["orders"])[0]


def events_of(records):
    """The events of some answers, or of an export's records, in order."""
    return [event for record in records for event in record.get("events", [])]


def throws_of(records):
    return [throw for event in events_of(records) for throw in event["throws"]]


def standing(answer):
    """The part of an answer that says where the game stands, without the revision at which a battle came up."""
    waiting = answer["waiting"]
    if waiting and "battle" in waiting:
        waiting = {**waiting, "battle": {**waiting["battle"], "first": None}}
    return {"position": answer["position"], "waiting": waiting, "result": answer["result"]}


class Table:
    """A running `play --json` or `resume --json`. `answers` holds each object that it has written."""

    def __init__(self, process):
        self.process = process
        self.answers = []
        self.read()

    @property
    def last(self):
        return self.answers[-1]

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            raise AssertionError(f"The program ended: {self.process.stderr.read().decode()}")
        self.answers.append(json.loads(line))
        return self.last

    def send(self, line):
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()
        return self.read()

    def play_out(self, dice):
        """Plays to the end, and returns the lines that it typed."""
        lines = []
        while self.last["waiting"]:
            lines.append(next_line(self.last, dice))
            if "error" in self.send(lines[-1]):
                raise AssertionError(self.last["error"])
        return lines

    def close(self):
        """Ends the input, and returns the exit status."""
        self.process.communicate(timeout=300)
        return self.process.returncode


class Case(unittest.TestCase):
    maxDiff = None
    seed = 1  # for a game that names none, so that no test passes by luck

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.home = self.folder / "home"
        self.env = {**os.environ, "SANDTABLE_HOME": str(self.home), "LC_ALL": "C.UTF-8", "COLUMNS": "80"}

    def seeded(self, arguments):
        words = [str(argument) for argument in arguments]
        if words[:1] == ["play"] and self.seed and not any(word.startswith("--seed") for word in words):
            words[1:1] = ["--seed", str(self.seed)]
        return words

    def call(self, *arguments, typed="", status=0, **options):
        """Runs one command, and checks its exit status."""
        done = subprocess.run(
            [options.pop("program", PROGRAM), *self.seeded(arguments)],
            input=typed.encode() if isinstance(typed, str) else typed,
            capture_output=True,
            env=self.env,
            cwd=self.folder,
            timeout=300,
            **options,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *arguments):
        return json.loads(self.call(*arguments, "--json").stdout)

    def answers(self, *arguments, lines=(), **options):
        """The objects that `play` or `resume` writes for some lines, which may be text or bytes."""
        typed = b"".join((line.encode() if isinstance(line, str) else line) + b"\n" for line in lines)
        done = self.call(*arguments, "--json", typed=typed, **options)
        return [json.loads(line) for line in done.stdout.split("\n")[:-1]]

    def start(self, *arguments, **options):
        """Starts a command, which is killed at the end of the test if it is still running."""
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        process = subprocess.Popen([PROGRAM, *self.seeded(arguments)], env=self.env, cwd=self.folder, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def table(self, *arguments, **options):
        return Table(self.start(*arguments, "--json", **options))

    def records(self, game=1):
        """A game's export: its header, its steps and its last line."""
        return [json.loads(line) for line in self.call("export", game).stdout.split("\n")[:-1]]

    def assertSays(self, text, *phrases):
        """Checks for phrases in text, wherever its lines were wrapped."""
        for phrase in phrases:
            self.assertIn(phrase, " ".join(text.split()))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path
