"""Every command in the manual is run, every scenario in it loads, and every link leads somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import unittest

import tutorial
from harness import PROGRAM, ROOT, TO_BATTLE
from serving import Serving

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)
PLACEHOLDERS = {"SCENARIO": "agincourt", "GAME": "1", "NAME": "new", "N": "2", "SIDE": "english", "A": "random", "B": "drill"}
# These install packages or take minutes. The test is only that they are there; CI runs ./test.
FOR_BUILDERS = ("./test", "bench/run", "scripts/")
PLAYS_MANY = ("sim", "compare", "sweep", "balance", "playtest", "learn")


def commands_of(page):
    text = page.read_text()
    lines = [line.removeprefix("$ ") for _, block in BLOCK.findall(text) for line in block.splitlines()]
    lines += re.findall(r"`([^`]+)`", BLOCK.sub("", text))
    commands = [re.sub(r"\s\s+[#a-z].*", "", " ".join(line.split("\n"))) for line in lines]
    return [command for command in commands if re.match(r"(printf .*\| )?(sandtable |\./run\b|\./test|bench/run|scripts/)", command)]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(Serving):
    def set_the_scene(self):
        """The games and files that the examples take for granted."""
        self.answers("play", "agincourt", "--seed", 1, lines=["hold", "hold", *TO_BATTLE])
        self.answers("play", "pig")
        self.answers("play", "escape-to-the-ships", "--seed", 2, "--player", "drill", "--battles", "ask", lines=["quick"] * 4)
        for name, parent in ("kinder", "agincourt"), ("my-rules", "outpost"), ("my-battle", "the-town"):
            self.write(f"{name}.yaml", f"extends: {parent}")
        self.write("home/scenarios/kinder.yaml", "extends: agincourt")
        self.write("toy-soldiers.yaml", list(tutorial.rulebooks())[-1])
        self.write("the-ford.yaml", tutorial.SCENARIO)
        shutil.copytree(ROOT / "learned", self.folder / "learned")
        (self.folder / "bin").mkdir()
        (self.folder / "bin/sandtable").symlink_to(PROGRAM)
        self.env["PATH"] = f"{self.folder / 'bin'}:{self.env['PATH']}"

    def run_as_shown(self, page, command):
        """As it stands, but for its placeholders, and with only a few games."""
        line = re.sub(r"\b[A-Z]+\b", lambda word: PLACEHOLDERS.get(word[0], word[0]), command)
        line = re.sub(r"^\./run$", "./run serve", line).replace("./run", "sandtable")
        words = shlex.split(line)
        if words[1] == "serve":
            self.assertEqual(self.serve(*words[2:]).ask("/").status, 200)
            return
        if len(words) == 2 and words[1] in ("show", "odds") or words[1:3] == ["sim", "--threads"]:
            line += " agincourt" if words[1] != "odds" else " --help"
        if words[1] in PLAYS_MANY:
            line = re.sub(r" --games \d+", "", line) + " --games 8"
        if words[1] == "advise":
            line += " --playouts 20"
        done = subprocess.run(line, shell=True, input="", capture_output=True, text=True, env=self.env, cwd=self.folder)
        # A page may show a mistake, with the message that it gets.
        if done.returncode != 0:
            self.assertIn(f"$ {command}\n{done.stderr}", page.read_text(), done.stderr)

    def test_every_command_runs(self):
        self.set_the_scene()
        commands = {command: page for page in PAGES for command in commands_of(page)}
        self.assertGreater(len(commands), 80)
        for command, page in commands.items():
            with self.subTest(f"{page.name}: {command}"):
                if command.startswith(FOR_BUILDERS):
                    self.assertTrue(os.access(ROOT / command.split()[0], os.R_OK))
                else:
                    self.run_as_shown(page, command)

    def test_the_odds_are_as_the_manual_shows_them(self):
        self.set_the_scene()
        shown = re.findall(r"^\$ sandtable (.*?)\n(.*?)^```", (ROOT / "docs/odds.md").read_text(), re.M | re.S)
        self.assertEqual(len(shown), 3)
        for command, output in shown:
            done = self.call(*shlex.split(command), status=2 * output.startswith("sandtable:"))
            self.assertEqual(done.stdout + done.stderr, output)

    def test_every_command_of_the_program_is_in_the_manual(self):
        manual = "".join(page.read_text() for page in PAGES)
        for command in re.findall(r"^  sandtable (\w+)", self.call("help").stdout, re.M):
            self.assertRegex(manual, rf"(sandtable |`){command}\b")

    def test_every_scenario_loads(self):
        blocks = [(page, block) for page in PAGES for kind, block in BLOCK.findall(page.read_text()) if kind == "yaml"]
        whole = [(page, block) for page, block in blocks if re.search("^extends:", block, re.M)]
        self.assertGreater(len(whole), 5)
        for page, block in whole:
            with self.subTest(f"{page.name}: {block[:60]}"):
                self.call("check", self.write("example.yaml", block))

    def test_every_link_leads_somewhere(self):
        linked = set()
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text())):
                target = (page.parent / path).resolve() if path else page
                linked.add(target)
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    self.assertTrue(target.exists() and (not anchor or anchor in anchors_of(target)))
        self.assertEqual(set(PAGES[1:]) - linked, set())


if __name__ == "__main__":
    unittest.main()
