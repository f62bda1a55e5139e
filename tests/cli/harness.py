"""Runs the program under test, with a home folder of its own for each test."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("SANDTABLE", str(ROOT / "build" / "sandtable"))
AWKWARD_TITLE = 'Crécy d´Orange "<&>" Łódź'


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.home = self.folder / "home"
        self.env = {**os.environ, "SANDTABLE_HOME": str(self.home), "LC_ALL": "C.UTF-8", "COLUMNS": "80"}

    def call(self, *arguments, typed="", status=0, **options):
        """Runs one command, and checks its exit status."""
        done = subprocess.run(
            [options.pop("program", PROGRAM), *map(str, arguments)],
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

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path
