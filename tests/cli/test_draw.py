"""sandtable draw."""

import base64
import json
import os
import re
import struct
import unittest
import xml.etree.ElementTree as xml

from harness import AWKWARD_TITLE, ROOT, Case

SVG = "{http://www.w3.org/2000/svg}"


def words(picture):
    return " ".join(text.text for text in xml.fromstring(picture).iter(SVG + "text"))


def pieces(picture):
    groups = xml.fromstring(picture).iter(SVG + "g")
    return {group.get("data-piece"): group.get("transform") for group in groups if group.get("data-piece")}


class Draw(Case):
    def picture(self, *arguments):
        return self.call("draw", *arguments).stdout

    def test_every_scenario_is_drawn_at_its_start_and_its_end(self):
        names = sorted(path.stem for path in (ROOT / "scenarios").glob("*.yaml"))
        self.assertIn("agincourt", names)
        for number, name in enumerate(names, 1):
            with self.subTest(name):
                opening = self.picture(name)
                self.assertEqual(opening, self.picture(name))
                self.assertEqual(xml.fromstring(opening).find(SVG + "title").text, self.json("show", name)["title"])
                self.assertEqual(bool(pieces(opening)), name not in ("pig", "two-bridges"))  # none, or still to deploy
                last = self.answers("play", name, "--player", "drill", "--battles", "quick", "--seed", 1)[-1]
                self.assertSays(words(self.picture(number)), last["status"])

    def test_a_picture_credits_its_art_and_carries_its_fonts(self):
        root = xml.fromstring(self.picture("agincourt"))
        credit = root.find(SVG + "metadata").text
        self.assertSays(credit, "game-icons.net", "CC BY 3.0", "Open Font License", "Nic Birt")
        fonts = re.findall(r"base64,([^)]*)\)", root.find(SVG + "style").text)
        self.assertEqual(len(fonts), 3)
        for font in map(base64.b64decode, fonts):
            self.assertEqual((font[:4], struct.unpack(">I", font[8:12])[0]), (b"wOF2", len(font)))

    def test_the_latest_game_and_its_earlier_positions(self):
        first, moved = self.answers("play", "agincourt", "--seed", 1, lines=["edit english.hex=Amiens"])
        self.assertEqual(self.picture(), self.picture(1, "--revision", moved["revision"]))
        self.assertEqual(self.picture(1, "--revision", first["revision"]), self.picture("agincourt"))
        self.assertNotEqual(pieces(self.picture()), pieces(self.picture("agincourt")))
        self.assertSays(words(self.picture()), "at Amiens")

    def test_a_title_stays_text(self):
        self.write("odd.yaml", f"extends: agincourt\ntitle: {json.dumps(AWKWARD_TITLE, ensure_ascii=False)}\n")
        picture = self.picture("odd.yaml")
        self.assertEqual(xml.fromstring(picture).find(SVG + "title").text, AWKWARD_TITLE)
        self.assertSays(words(picture), AWKWARD_TITLE)

    def test_a_scenario_is_drawn_with_its_changes_and_saves_nothing(self):
        self.assertSays(words(self.picture("agincourt", "--set", "leader=Harry")), "Harry")
        self.assertFalse(self.home.exists())

    def test_the_ending_of_the_file_chooses_its_format(self):
        (self.folder / "tmp").mkdir()
        self.env["TMPDIR"] = str(self.folder / "tmp")
        for name in ("a.svg", "-b.PNG", "c $d.pdf"):
            self.assertEqual(self.call("draw", "pig", "-o", name).stdout, "")
        self.assertEqual((self.folder / "a.svg").read_text(), self.picture("pig"))
        self.assertEqual((self.folder / "-b.PNG").read_bytes()[:4], b"\x89PNG")
        pdf = (self.folder / "c $d.pdf").read_bytes()
        self.assertEqual(pdf[:4], b"%PDF")
        self.assertRegex(pdf, rb"(?i)FontName /\w+\+IM_?FELL")
        self.assertEqual(os.listdir(self.folder / "tmp"), [])

    def test_without_the_converter_it_says_what_to_install_and_spoils_nothing(self):
        self.env["PATH"] = str(self.folder / "bin")
        old = self.write("map.png", "an earlier picture")
        self.assertSays(self.call("draw", "pig", "-o", old, status=1).stderr, "librsvg2-bin", ".svg")
        self.write("bin/rsvg-convert", "#!/bin/sh\necho half\nexit 1\n").chmod(0o755)
        self.assertSays(self.call("draw", "pig", "-o", old, status=1).stderr, "could not make the .png")
        self.assertEqual(old.read_text(), "an earlier picture")
        self.assertEqual(sorted(os.listdir(self.folder)), ["bin", "map.png"])

    def test_mistakes_are_named(self):
        self.assertSays(self.call("draw", status=2).stderr, "no saved games yet")
        self.answers("play", "agincourt")
        os.symlink(self.home / "games.db", self.folder / "link.svg")
        for arguments, status, phrase in [
            ((7,), 2, "no game 7"),
            (("agincort",), 2, "agincourt"),
            ((1, "--revision", 9), 2, "from 1 to 1"),
            (("agincourt", "--revision", 1), 2, "for a saved game"),
            ((1, "--set", "days=3"), 2, "for drawing a scenario"),
            ((1, "-o", "map.jpg"), 2, ".svg, .png or .pdf"),
            ((1, "-o", "link.svg"), 2, "all of your saved games"),
            ((1, "-o", "nowhere/map.svg"), 1, "Cannot write nowhere/map.svg"),
        ]:
            with self.subTest(arguments):
                done = self.call("draw", *arguments, status=status)
                self.assertSays(done.stderr, phrase)
                self.assertEqual(done.stdout, "")


if __name__ == "__main__":
    unittest.main()
