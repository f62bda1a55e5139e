"""The workshop's routes: the player's own files, and drafts of them."""

import json
import resource
import signal
import unittest
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from harness import ROOT
from serving import Serving

PIG = "# Mine\nextends: pig\n"


class Workshop(Serving):
    def setUp(self):
        super().setUp()
        self.server = self.serve()
        self.shelf = self.home / "scenarios"

    def ask(self, path, body=None, method=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        return self.server.ask(f"/api/workshop/{path}", method or ("GET" if body is None else "POST"), data)

    def api(self, path, body=None, status=200, method=None):
        reply = self.ask(path, body, method)
        self.assertEqual(reply.status, status, reply.body[:500])
        return json.loads(reply.body)

    def add(self, name="mine", text=PIG):
        return self.api("files", {"name": name, "text": text}, 201)

    def everything(self):
        return {path: path.read_bytes() for path in self.home.parent.rglob("*") if path.is_file()}


class Files(Workshop):
    def test_a_file_is_written_only_if_its_text_has_changed(self):
        text = "extends: pig\r\ntitle: Crécy\r\n"
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
            with self.subTest(encoding):
                path = self.shelf / f"{encoding}.yaml"
                file = self.api(f"files/{encoding}", text.encode(encoding), 201, "PUT")
                self.assertEqual(file["text"], text.replace("\r", ""))
                self.assertEqual(self.api(f"files/{encoding}", file), file)
                self.assertEqual(path.read_bytes(), text.encode(encoding))
                self.api(f"files/{encoding}", {**file, "text": file["text"] + "about: x\n"})
                now = "utf-8" if encoding == "utf-8" else "utf-8-sig"
                self.assertEqual(path.read_bytes(), f"{text}about: x\r\n".encode(now))

    def test_of_two_saves_from_one_version_only_one_wins(self):
        file = self.add()
        with ThreadPoolExecutor(4) as pool:
            replies = pool.map(lambda n: self.ask("files/mine", {**file, "text": f"{PIG}title: {n}"}), range(4))
            statuses = [reply.status for reply in replies]
        self.assertEqual(sorted(statuses), [200, 409, 409, 409])
        self.assertEqual((self.shelf / "mine.yaml").read_text(), f"{PIG}title: {statuses.index(200)}")

    def test_a_save_that_stops_halfway_leaves_the_old_file_whole(self):
        file = self.add()
        longer = {**file, "text": PIG + "# more\n" * 10_000}
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (30_000, resource.RLIM_INFINITY))
        self.assertRefused(self.ask("files/mine", longer), 500, "could not be saved")
        self.assertEqual([(path.name, path.read_text()) for path in self.shelf.iterdir()], [("mine.yaml", PIG)])

    def test_a_crash_during_a_save_leaves_one_version_or_the_other(self):
        texts = [PIG + f"# {letter * 100}\n" * 30_000 for letter in "ab"]
        file = self.add(text=texts[0])
        path = self.shelf / "mine.yaml"
        before = path.stat().st_ino, path.stat().st_size
        with ThreadPoolExecutor(1) as pool:
            saving = pool.submit(self.ask, "files/mine", {**file, "text": texts[1]})
            while not saving.done() and list(self.shelf.iterdir()) == [path]:
                if (path.stat().st_ino, path.stat().st_size) != before:
                    break
            self.server.process.send_signal(signal.SIGKILL)
            self.server.process.communicate()
        self.assertTrue(path.read_text() in texts)
        self.assertEqual([one["name"] for one in self.json("list")["scenarios"] if one["file"]], ["mine"])

    def test_a_name_cannot_reach_outside_the_folder(self):
        file = self.add()
        outside = self.write("home/outside.yaml", PIG)
        before = self.everything()
        for name in ("../outside", "../new", str(outside), "..", ".", "", ".hidden", "a/b", "..\\x", "a\nb", "x" * 300):
            with self.subTest(name):
                self.assertEqual(self.ask("files", {"name": name, "text": PIG}).status, 422)
                self.assertEqual(self.ask("files/mine/name", {"name": name}).status, 422)
                for method, body in (("GET", None), ("POST", file), ("DELETE", None), ("PUT", b"extends: pig")):
                    self.assertIn(self.ask(f"files/{quote(name, safe='')}", body, method).status, (400, 404, 422))
        self.assertEqual(self.everything(), before)

    def test_nor_can_its_text_unless_the_file_did_already(self):
        file = self.add()
        self.write("home/outside.yaml", "extends: pig\ntitle: Private")
        for text in ("extends: ../outside.yaml", "extends: agincourt\nsettings: {Battle: ../outside.yaml}"):
            self.assertRefused(self.ask("files", {"name": "new", "text": text}), 422, "keeps to your scenarios folder")
            self.assertRefused(self.ask("files/mine", {**file, "text": text}), 422, "keeps to")
            self.assertEqual(list(self.api("check", {"name": "mine", "text": text})), ["problems"])
        self.write("home/scenarios/mine.yaml", "extends: ../outside.yaml\n")
        file = self.api("files/mine")
        file["text"] += "about: Mine\n"
        self.assertEqual(self.api("check", file)["values"]["title"], "Private")
        self.api("files/mine", file)

    def test_names_that_are_taken_and_files_that_are_not_ours(self):
        self.add("Crécy")
        self.add()
        self.assertRefused(self.ask("files", {"name": "CRECY", "text": PIG}), 422, "already")
        self.assertRefused(self.ask("files/mine/name", {"name": "crecy"}), 422, "already")
        self.assertRefused(self.ask("files", {"name": "Two Bridges", "text": PIG}), 422, "built-in")
        self.assertRefused(self.ask("files/pig", method="DELETE"), 422, "built-in")
        self.assertRefused(self.ask("files/pig", self.api("files/pig")), 422, "built-in")
        self.assertRefused(self.ask("files/word", b"PK\3\4", "PUT"), 422, "Word")
        self.assertRefused(self.ask("files/huge", b"#" * (5 << 20), "PUT"), 422, "4 MB")
        self.assertEqual(self.api("files/mine/name", {"name": "Mine"}), {"name": "Mine"})


class Drafts(Workshop):
    def check(self, text):
        return self.api("check", {"text": text})

    def test_a_sound_draft_has_the_settings_that_are_played(self):
        draft = self.check((ROOT / "scenarios/border-war.yaml").read_text())
        self.assertEqual(draft["values"]["settings"], self.json("show", "border-war")["settings"])
        self.assertEqual(draft["inherited"]["settings"]["battle"]["settings"], self.json("show", "meeting-columns")["settings"])
        self.assertEqual(draft["problems"], [])

    def test_reading_goes_on_past_mistakes(self):
        draft = self.check("extends: agincourt\nsettings:\n  dais: 3\n  days: many\n  map: ['~ .', x]\n  leader: Hal\n")
        settings = draft["values"]["settings"]
        self.assertEqual((settings["days"], settings["map"], settings["leader"]), ("many", ["~.", "x"], "Hal"))
        self.assertEqual(draft["inherited"]["settings"]["days"], 42)
        self.assertEqual([(one["line"], one["column"]) for one in draft["problems"]], [(3, 3), (5, 16), (4, 9)])

    def test_an_army_in_the_sea_and_a_warning(self):
        draft = self.check("extends: agincourt\nsettings:\n  english: 0101\n")
        self.assertEqual(draft["values"]["settings"]["english"], "0101")
        self.assertSays(draft["problems"][0]["message"], "english: ", "sea")
        (warning,) = self.check("extends: pig\ntitle: Game #1\n")["problems"]
        self.assertEqual((warning["warning"], warning["line"]), (True, 2))

    def test_every_rule_set_can_be_begun_bare(self):
        for rules in {one["rules"] for one in self.json("list")["scenarios"]}:
            draft = self.check(f"rules: {rules}")
            self.assertEqual(list(draft["values"]["settings"]), [field["name"] for field in draft["fields"]])


if __name__ == "__main__":
    unittest.main()
