"""Each limit is refused by name, under a cap on memory. The cap on processor time stops a hang, and times nothing."""

import json
import resource
import unittest

from harness import SANITIZED
from pictures import png
from serving import Serving

SETTINGS = "extends: agincourt\nsettings:\n"
MB = 1 << 20
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(20))
LADDER = "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(40))
CROWD = ", ".join(f"Unit {i}: {{type: rifle squad, square: 0101}}" for i in range(41))

SCENARIOS = [
    ("#" * (4 * MB + 1), "larger than 4 MB"),
    ("[" * 100_000, "nested more than 32 deep"),
    ("- " * 100_000, "nested more than 32 deep"),
    (LADDER, "nested more than 32 deep"),
    ("[" + "x," * 200_000 + "]", "more than 200,000 values"),
    (BOMB, "more than 200,000 values"),
    (f"[&a {'x' * 100_000}{', *a' * 50}]", "more than 4 MB"),
    ("a: &a [*a]", "would never end"),
    ("a: *b", "none above"),
    ("".join(f"%TAG !a{i}! b\n" for i in range(100_000)) + "---\nextends: pig", "do not use tags"),
    (SETTINGS + "  map: " + "." * 65, "too many columns. Give at most 64"),
    (SETTINGS + "  map: " + "... " * 65, "too many rows. Give at most 64"),
    (SETTINGS + "  french: " + "Eu " * 1000, "too many divisions"),
    (f"extends: outpost\nsettings: {{armies: {{Troopers: {{units: {{{CROWD}}}}}}}}}", "too many units. Give at most 40"),
    (SETTINGS + "  english_dice: 201d6", "1 to 200 dice"),
    ("extends: pig\ntitle: " + "x" * 10_001, "at most 10000"),
    ("extends: pig\nvariants:\n" + "".join(f"  v{i}: {{}}\n" for i in range(101)), "at most 100"),
]


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    if not SANITIZED:  # the sanitizers reserve terabytes of addresses
        resource.setrlimit(resource.RLIMIT_AS, (512 * MB, 512 * MB))


class Limits(Serving):
    def refusal(self, *arguments):
        return self.call(*arguments, status=2, preexec_fn=cap).stderr

    def test_those_of_a_scenario(self):
        for content, words in SCENARIOS:
            with self.subTest(content[:50]):
                self.assertSays(self.refusal("check", self.write("x.yaml", content)), words)
        self.assertSays(self.refusal("check", "/dev/zero"), "4 MB")

    def test_what_is_just_within_them_is_read(self):
        within = self.write("x.yaml", (SETTINGS + "  english_dice: &many 200d6\n  french_dice: *many\n").ljust(4 * MB, "#"))
        shown = json.loads(self.call("show", within, "--json", preexec_fn=cap).stdout)
        self.assertEqual(shown["settings"]["french_dice"], "200d6")

    def test_dice_pictures_and_imports(self):
        self.assertSays(self.refusal("odds", "201d6"), "200 dice")
        self.assertSays(self.refusal("import", "/dev/zero"), "16 MB")
        self.write("large.png", png(1, 1).ljust(16 * MB + 1, b"\0"))
        self.write("wide.png", png(50000, 50000, b""))
        _, large, wide = self.answers("play", "pig", lines=["photo large.png", "photo wide.png"], preexec_fn=cap)
        self.assertSays(large["error"] + wide["error"], "16 MB", "64 megapixels")

    def test_requests(self):
        server = self.serve(preexec_fn=cap)
        self.assertRefused(server.ask("/api/games", "POST", [bytes(16 * MB), b"x"]), 413, "16 MB")
        self.assertRefused(server.ask("/api/import", "POST", b"x" * (16 * MB + 1)), 422, "16 MB")
        for content, words in SCENARIOS:
            with self.subTest(content[:50]):
                self.assertIn(words, server.ask("/api/workshop/check", "POST", json.dumps({"text": content})).body.decode())

    def test_a_spreadsheet_within_the_size_limit_cannot_fill_the_memory(self):
        server = self.serve(preexec_fn=cap)
        wide = b"Type,Painted" + b",a" * 400_000 + b"\narchers,1"
        self.assertRefused(server.ask("/api/collection/import", "POST", wide), 422, "1,000 columns")
        for padded in b"Type,Painted" + b"," * 900_000 + b"\narchers,1", b"Type,Painted\narchers,1" + b"\n," * 450_000:
            self.assertEqual(json.loads(server.ask("/api/collection/import", "POST", padded).body)["imported"], 1)

    def test_json_within_the_size_limit_cannot_fill_the_memory(self):
        server = self.serve(preexec_fn=cap)
        swarm = b'{"scenario": "pig", "settings": [' + b"{}," * (5 * MB) + b"{}]}"
        self.assertRefused(server.ask("/api/games", "POST", swarm), 400, "values")
        self.assertRefused(server.ask("/api/import", "POST", swarm), 422, "values")
        self.assertSays(self.refusal("import", self.write("x.jsonl", swarm)), "values")


if __name__ == "__main__":
    unittest.main()
