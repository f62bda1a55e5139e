"""What `cmake --install` and the Debian package put in place."""

import gzip
import os
import pathlib
import re
import subprocess
import unittest

from harness import PROGRAM, ROOT, Case

BUILD = pathlib.Path(PROGRAM).parent
INSTALLED = [
    "bin/sandtable",
    "share/man/man6/sandtable.6.gz",
    "share/applications/sandtable.desktop",
    "share/icons/hicolor/scalable/apps/sandtable.svg",
    "share/bash-completion/completions/sandtable",
    "share/fish/vendor_completions.d/sandtable.fish",
    "share/doc/sandtable/README.md",
    "share/doc/sandtable/CHANGELOG.md",
    "share/doc/sandtable/docs/playing.md",
    "share/doc/sandtable/docs/programmers/json.md",
    "share/doc/sandtable/copyright",
]


def tool(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


class Install(Case):
    def test_it_installs_anywhere_and_plays_from_there(self):
        prefix = self.folder / "my games"
        tool("cmake", "--install", BUILD, "--prefix", prefix)
        for name in [*INSTALLED, "share/zsh/site-functions/_sandtable"]:
            self.assertTrue((prefix / name).is_file(), name)
        self.assertSays(self.call("play", "agincourt", program=prefix / "bin/sandtable").stdout, "Harfleur")
        self.assertEqual(tool("desktop-file-validate", prefix / "share/applications/sandtable.desktop").stdout, "")
        self.assertSays((prefix / "share/doc/sandtable/copyright").read_text(),
                        "The Sandtable authors", "preact ", "d3-zoom ", "@fontsource/barlow ", "game-icons.net")

    def test_the_package_holds_the_same_and_names_its_libraries(self):
        tool("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob("sandtable_*.deb")
        contents = tool("dpkg-deb", "--contents", package).stdout
        for name in [*INSTALLED, "share/zsh/vendor-completions/_sandtable"]:
            self.assertIn(f" ./usr/{name}\n", contents)
        self.assertSays(tool("dpkg-deb", "--field", package, "Depends").stdout, "libsqlite3-0", "libmicrohttpd12")

    def test_the_man_page_is_sound_and_has_every_command_and_option(self):
        source = gzip.decompress((BUILD / "sandtable.6.gz").read_bytes()).decode()
        page = tool("groff", "-ww", "-man", "-Tascii", "-P-cbou", input=source)
        self.assertEqual(page.stderr, "")
        commands = re.findall(r"^\s*sandtable (\w+)", self.call("help").stdout, re.M)
        self.assertIn("play", commands)
        for command in commands:
            self.assertRegex(page.stdout, rf"\n   {command}\b")
            for option in re.findall(r"^\s*(--[\w-]+)", self.call(command, "--help").stdout, re.M):
                self.assertIn(option, page.stdout)


class Completion(Case):
    def offers(self, line):
        script = 'source "$1"; COMP_LINE=$2 COMP_POINT=${#2}; _sandtable "$3"; printf "%s\\n" "${COMPREPLY[@]}"'
        done = tool("bash", "-c", script, "-", ROOT / "packaging/sandtable.bash", f"sandtable {line}",
                    os.path.abspath(PROGRAM), env=self.env)
        return done.stdout.split("\n")[:-1] if done.stdout.strip() else []

    def test_bash_completes_commands_options_and_their_values(self):
        self.write("home/scenarios/agin two.yaml", "extends: agincourt\n")
        self.call("play", "pig")
        for line, wanted in {
            "resu": ["resume"],
            "help resu": ["resume"],
            "resume ": ["1"],
            "play agin": ["agincourt", "agin\\ two"],
            "play --seed 4 out": ["outpost"],
            "play pig --opp": ["--opponent"],
            "play pig --opponent s": ["sensible", "strong"],
            "play pig --battles=sc": ["screen"],
            "play agincourt --player english=s": ["search"],
            "play agincourt --dice ": [side + how for side in ("", "english=", "french=") for how in ("auto", "own", "main")],
            "sim agincourt --set week_p": ["week_penalty="],
            "play nowhere --set ": [],
            "export 1 -o ": [],
            "import ": [],
            "nonsense ": [],
        }.items():
            with self.subTest(line):
                self.assertEqual(self.offers(line), wanted)


if __name__ == "__main__":
    unittest.main()
