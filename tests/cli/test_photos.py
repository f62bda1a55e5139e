"""Photos and casualties: at the routes, in the terminal, and through export and import."""

import base64
import contextlib
import json
import pathlib
import random
import re
import sqlite3
import unittest
from urllib.parse import quote

from harness import AWKWARD_TITLE, TO_BATTLE
from pictures import EXIF, PLACE, png, size_of, with_exif
from serving import Served


def lines_of(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


class Photos(Served):
    def add(self, picture=png(40, 20), query="", status=201, game=1):
        return self.api(f"games/{game}/photos?{query}", picture, status)

    def photos(self, game=1):
        return self.api(f"games/{game}/photos")["photos"]

    def jpeg(self, photo, game=1, query=""):
        reply = self.server.ask(f"/api/games/{game}/photos/{photo['photo']}?{query}")
        self.assertEqual((reply.status, reply.headers["Content-Type"]), (200, "image/jpeg"))
        self.assertEqual(reply.body[-2:], b"\xff\xd9")
        return reply.body

    def count_pictures(self):
        with contextlib.closing(sqlite3.connect(self.home / "games.db")) as database:
            return database.execute("SELECT count(*) FROM pictures").fetchone()[0]

    def test_a_photo_is_scaled_upright_and_stripped_however_it_comes(self):
        self.begin()
        sideways = png(3200, 40, exif=EXIF)
        self.add(sideways)
        self.write("on its side.png", sideways)
        self.answers("resume", 1, lines=["photo 'on its side.png'"])
        *records, end = self.records()
        camera = with_exif(self.jpeg(self.add(png(1600, 20))))
        for picture in (sideways, camera):
            records.append({**records[-1], "jpeg": base64.b64encode(picture).decode()})
        self.api("import", lines_of([*records, {**end, "photos": 4}]), 201)
        self.assertEqual(len(self.photos(2)), 4)
        for photo in self.photos(2):
            self.assertEqual((photo["width"], photo["height"], size_of(self.jpeg(photo, 2))), (20, 1600, (20, 1600)))
        self.assertEqual(size_of(self.jpeg(photo, 2, "size=160")), (2, 160))
        self.assertNotIn(PLACE, (self.home / "games.db").read_bytes())

    def test_what_is_no_fit_picture_is_refused_by_name_and_nothing_is_kept(self):
        self.begin()
        refusals = [
            (b"<svg onload='alert(1)'/>", "not a picture"),
            (b"", "not a picture"),
            (png(40, 20)[:-30], "damaged or cut short"),
            (png(50000, 50000, b""), "limit is 64 megapixels"),
        ]
        header, *steps, end = self.records()
        for picture, cause in refusals:
            self.assertIn(cause, self.add(picture, status=422)["error"])
            self.write("picture.png", picture)
            self.assertIn(cause, self.answers("resume", 1, lines=["photo picture.png"])[1]["error"])
            photo = {"photo": 1, "revision": 1, "battle": 0, "caption": "", "jpeg": base64.b64encode(picture).decode()}
            self.assertIn(cause, self.api("import", lines_of([header, *steps, photo, {**end, "photos": 1}]), 422)["error"])
        self.write("large.png", png(4, 4) + bytes(16 << 20))
        typed = {"large.png": "limit of 16 MB", "absent.png": "Cannot open", "home": "not a file", "9 x": "no photo 9"}
        answers = self.answers("resume", 1, lines=[f"photo {rest}" for rest in typed])
        for answer, cause in zip(answers[1:], typed.values(), strict=True):
            self.assertIn(cause, answer["error"])
        for query, cause in (("at=99", '"at"'), ("battle=1", "no battle 1"), ("caption=%1B", "cannot be read")):
            self.assertIn(cause, self.add(query=query, status=422)["error"])
        self.assertEqual((self.count_pictures(), len(self.api("games")["games"])), (0, 1))

    def test_photos_outlast_undo_follow_a_branch_and_go_with_their_game(self):
        game = self.begin()
        early = self.add(query=f"caption={quote(AWKWARD_TITLE)}")
        moved = self.change(game, "answer", line="hold")
        late = self.add(png(20, 20, random.Random(1).randbytes(1200)))
        self.change(moved, "undo")
        self.assertEqual(self.photos(), [early, late])
        self.api("games/1/branch", {"at": game["revision"]}, 201)
        (copy,) = self.photos(2)
        self.assertEqual((copy["caption"], self.count_pictures()), (AWKWARD_TITLE, 2))
        self.assertEqual(self.api(f"games/2/photos/{copy['photo']}", {"caption": " a\nfork "})["caption"], "a fork")
        self.assertEqual(self.photos()[0], early)
        self.api(f"games/2/photos/{late['photo']}", method="DELETE", status=404)
        kept, gone = self.jpeg(early), self.jpeg(late)
        self.api("games/1", method="DELETE")
        self.assertEqual((self.jpeg(copy, 2), self.count_pictures()), (kept, 1))
        self.assertNotIn(gone[-100:], (self.home / "games.db").read_bytes())
        self.api(f"games/2/photos/{copy['photo']}", method="DELETE")
        self.assertEqual((self.photos(2), self.count_pictures()), ([], 0))

    def test_a_table_battle_keeps_its_photos_and_casualties_through_an_export(self):
        self.write("my field.png", png(40, 20))
        lines = [*TO_BATTLE, "table", r"photo my\ field.png The French come on", "casualties French: 3 <b>knights</b>"]
        lines += ["result 1", "undo", "casualties english=a few", "result 2", "note Next, Calais"]
        lines += ['photo battle 1 "my field.png" Aftr', "photo 2 After", "photo step 1 'my field.png'"]
        lines += ["photo 'my field.png'", "photo remove 4"]
        for answer in self.answers("play", "agincourt", "--seed", 1, lines=lines):
            self.assertNotIn("error", answer)
        self.call("export", 1, "-o", "game.jsonl")
        self.call("import", "game.jsonl")
        self.assertEqual(self.records(2), self.records(1))
        (battle,) = self.api("games/2/battles")["battles"]
        self.assertEqual(battle["casualties"], {"english": "a few", "french": "3 <b>knights</b>"})
        self.assertEqual([photo["caption"] for photo in battle["photos"]], ["The French come on", "After"])
        shown = self.call("resume", 1, typed="log\nbattles\n").stdout
        self.assertSays(shown, "goes to your table. - Photo 1: The French come on - Casualties at", "Note: Next, Calais")
        self.assertSays(shown, "Battle 1. French casualties: 3 <b>knights</b>", "Battle 1. Photo 2: After")
        refused = self.change(self.begin(), "answer", 422, line="hold", casualties={"french": "all"})
        self.assertIn("battle", refused["error"])

    def test_casualties_are_amended_at_any_time_and_outlast_an_undo(self):
        def amend(status=200, **words):
            return self.api("games/1/casualties", {"first": first, "casualties": words}, status)

        def lost(game=1):
            return [battle.get("casualties") for battle in self.api(f"games/{game}/battles")["battles"]]

        pending = self.answers("play", "agincourt", lines=[*TO_BATTLE, "table", "casualties french: a few"])[-1]
        first = pending["waiting"]["battle"]["first"]
        amend(english="one archer")
        self.assertEqual(self.api("games/1/casualties"), {"first": first, "casualties": {"english": "one archer", "french": "a few"}})
        self.assertEqual(self.api("games/1")["revision"], pending["revision"])
        over = self.answers("resume", 1, lines=["casualties english: two archers", "result 1", "casualties french: more"])
        self.assertSays(over[-1]["error"], "casualties battle 1")
        self.assertEqual(lost(), [{"english": "two archers", "french": "a few"}])

        self.answers("resume", 1, lines=[f"casualties battle 1 french: {AWKWARD_TITLE}", "undo", "result 2"])
        amend(english="")
        self.api("import", self.server.ask("/api/games/1/export").body, 201)
        self.api("games/1/branch", {"at": self.api("games/1")["revision"]}, 201)
        for game in 1, 2, 3:
            self.assertEqual(lost(game), [{"french": AWKWARD_TITLE}])
            told = [block["text"] for block in self.json("report", game)["blocks"] if block["id"].startswith("casualties")]
            self.assertEqual(told, [f"Casualties of the French: {AWKWARD_TITLE}"])

        self.api("games/1/branch", {"at": first - 1}, 201)
        self.assertEqual(self.records(4)[0].get("casualties", {}), {})
        self.assertIn('"english" or "french"', amend(422, scots="all")["error"])
        first = 1
        self.assertIn("No battle", amend(422, french="all")["error"])

    def test_an_export_with_an_unsound_photo_is_refused(self):
        self.begin()
        self.add()
        *start, photo, end = self.records()
        for photos, cause in (
            ([], "photos are missing"),
            ([{**photo, "revision": 99}], "no step"),
            ([{**photo, "caption": "\x1b[2J"}], "one line"),
            ([{**photo, "jpeg": photo["jpeg"] + "!"}], "base64"),
        ):
            self.assertIn(cause, self.api("import", lines_of([*start, *photos, end]), 422)["error"])

    def test_the_memory_for_an_import_or_an_export_does_not_grow_with_its_photos(self):
        self.begin()
        self.add(png(400, 400, random.Random(1).randbytes(480000)))
        *start, photo, end = self.records()
        self.stop(self.server)
        # The sanitizers would otherwise hold on to what is freed.
        self.env["ASAN_OPTIONS"] = "quarantine_size_mb=0"
        self.server = self.serve()

        def peak_after(count):
            sent = lines_of([*start, *[photo] * count, {**end, "photos": count}])
            game = self.api("import", sent, 201)["game"]
            self.assertEqual(self.server.ask(f"/api/games/{game}/export").body.count(b'"jpeg"'), count)
            status = pathlib.Path(f"/proc/{self.server.process.pid}/status").read_text()
            return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024

        few = peak_after(15)
        self.assertLess(peak_after(75) - few, 60 * len(photo["jpeg"]) / 2)


if __name__ == "__main__":
    unittest.main()
