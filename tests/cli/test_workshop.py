"""The workshop's routes: the player's own files, and drafts of them."""

import json
import random
import re
import resource
import signal
import unittest
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from harness import ROOT
from serving import Serving

PIG = "# Mine\nextends: pig\n"
COMMENT = re.compile(r"(?<!\S)# .*")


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

    def check(self, text):
        return self.api("check", {"text": text})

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
    def test_a_sound_draft_has_the_settings_that_are_played(self):
        draft = self.check((ROOT / "scenarios/border-war.yaml").read_text())
        played = self.json("show", "border-war")["settings"]
        self.assertEqual(played["battle"].pop("rulebook"), self.json("show", "gunpowder"))
        self.assertEqual(draft["values"]["settings"], played)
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

    def test_a_variant_that_no_longer_fits_stops_nothing_and_can_be_removed(self):
        for text, warned in ((self.api("files/two-bridges")["text"], ["hold-the-bridges"]), ("extends: two-bridges\n", [])):
            text = self.api("change", {"text": text, "changes": [change("map", ["...."] * 6)]})["text"]
            draft = self.check(text)
            self.assertEqual([one["variant"] for one in draft["problems"] if one["warning"]], warned)
            self.assertEqual((len(draft["problems"]), list(draft["misfits"])), (len(warned), ["hold-the-bridges"]))
            self.add(f"small-{len(warned)}", text)
            offered = json.loads(self.server.ask(f"/api/scenarios/small-{len(warned)}").body)["variants"]
            self.assertEqual([one["name"] for one in offered], ["diced-river"])
            for left in ["hold-the-bridges"], []:
                removal = {"path": ["variants", next(iter(draft["values"]["variants"]))]}
                text = self.api("change", {"text": text, "changes": [removal]})["text"]
                draft = self.check(text)
                self.assertEqual(list(draft["values"]["variants"]), left)
            self.assertEqual(draft["problems"], [])

    def test_a_mistake_in_what_is_inherited_is_told_as_the_drafts(self):
        self.add("base", "extends: agincourt\nsettings: {english: 0912}")
        (problem,) = self.check("extends: base\nsettings: {map: {12: '~~~~~~~~~........'}, french: [1006], towns: {Rouen: remove}}")["problems"]
        self.assertRegex(problem["message"], "^english: .*sea")

    def test_every_rule_set_can_be_begun_bare(self):
        for rules in {one["rules"] for one in self.json("list")["scenarios"]}:
            draft = self.check(f"rules: {rules}")
            self.assertEqual(list(draft["values"]["settings"]), [field["name"] for field in draft["fields"]])


def change(path, *value):
    """A change to a setting or, with no value, its removal."""
    return {"path": ["settings", *path.split(".")], **({"value": value[0]} if value else {})}


def march(settings):
    return f"extends: agincourt\nsettings:\n{settings}"


EXAMPLES = {
    "a first change": ("extends: agincourt", [change("days", 30)], march("  days: 30")),
    "a change put back": (march("  days: 30\n"), [change("days", 42)], "extends: agincourt\n"),
    "comments, capitals and spacing": (
        "# Mine\nEXTENDS: agincourt\n\nSettings:\n    # Too long\n    Week Penalty:   2   # was 1\n",
        [change("week_penalty", 0), change("days", 30)],
        "# Mine\nEXTENDS: agincourt\n\nSettings:\n    # Too long\n    Week Penalty:   0   # was 1\n    days: 30\n",
    ),
    "a hex keeps its zero, and a name its accents": (
        march("  towns:\n    FECAMP: 0410\n"),
        [change("towns.Fécamp", "0510"), change("towns.Crécy", "0907"), change("towns.Beauvais")],
        march("  towns:\n    FECAMP: 0510\n    Crécy: 0907\n    Beauvais: remove\n"),
    ),
    "a comment outlives its value": (
        march("  towns:\n    Crécy: 0907 # 1346\n    Ham: 1710\n"),
        [change("towns.Crécy")],
        march("  towns:\n    # 1346\n    Ham: 1710\n"),
    ),
    "a table as lines": (
        march("  action_table: |  # fierce\n    D C B\n    C B A\n  days: 30\n"),
        [change("action_table.1.1", "A")],
        march("  action_table: |  # fierce\n    A C B\n    C B A\n  days: 30\n"),
    ),
    "a table by numbers": (
        march("  action_table:\n    1: E E E D D C\n"),
        [change("action_table.1.1", "A"), change("french.1", "Amiens")],
        march("  action_table:\n    1: A E E D D C\n  french: [Amiens, 1308, 1408, 0612, 1012, 1412]\n"),
    ),
    "items with dashes": (
        march("  french:\n  - 1006 # Boucicaut\n  - 1308\n  - 1012 # Albret\n"),
        [change("french", ["1006", "1012"])],
        march("  french:\n  - 1006 # Boucicaut\n  - 1012 # Albret\n"),
    ),
    "an item before the first": (
        march("  french:\n  - 1012 # Albret\n"),
        [change("french", ["1006", "1012"])],
        march("  french:\n  - 1006\n  - 1012 # Albret\n"),
    ),
    "a forum's fence, curly quotes and no-break spaces": (
        "```yaml\nextends: agincourt\ntitle: “Crécy: the ford”\nsettings:\n\u00a0\u00a0days: 30\n```\n",
        [change("days", 31)],
        "```yaml\nextends: agincourt\ntitle: “Crécy: the ford”\nsettings:\n\u00a0\u00a0days: 31\n```\n",
    ),
    "unseen spaces, and a last line that goes": (
        "\ufeff```\nextends: agincourt  \nsettings: {\u200bdays: 30}\t\nabout: Mine\n```",
        [change("days", 31), {"path": ["about"]}],
        "\ufeff```\nextends: agincourt  \nsettings: {\u200bdays: 31}\t\n```",
    ),
    "a heading goes in its place": (
        march("  days: 30\n"),
        [{"path": ["title"], "value": "A # of days"}],
        'extends: agincourt\ntitle: "A # of days"\nsettings:\n  days: 30\n',
    ),
    "a repeat is written out before it differs": (
        march("  towns:\n    Crécy: &here 0907\n  places:\n    Ford: *here\n"),
        [change("towns.Crécy", "1107")],
        march("  towns:\n    Crécy: 1107\n  places:\n    Ford: 0907\n"),
    ),
    "a mark goes with its last repeat": (
        march("  towns:\n    Crécy: &here 0907\n  places:\n    Ford: *here\n"),
        [change("places.Ford", "1107")],
        march("  towns:\n    Crécy: 0907\n  places:\n    Ford: 1107\n"),
    ),
    "brackets continued at the margin": (
        march("  french: [1006, # Boucicaut\n1308]\n"),
        [change("french.2", "1012")],
        march("  french: [1006, # Boucicaut\n1012]\n"),
    ),
    "a point in brackets, which YAML cuts at its comma": (
        "rules: ecw\nsettings:\n  terrain:\n    Copse: {at: 18,4, width: 6}\n",
        [change("terrain.Copse.at", "20,5")],
        'rules: ecw\nsettings:\n  terrain:\n    Copse: {at: "20,5", width: 6}\n',
    ),
    "what stood on a place stays there when the name goes": (
        "extends: agincourt\n",
        [change("towns.Calais")],
        march("  towns:\n    Calais: remove\n  goal: 1102\n"),
    ),
    "a cell that was given by name is written outright": (
        march("  goal: Calais\n"),
        [change("towns.Calais", "1103"), {**change("goal", "1102"), "outright": True}],
        march("  goal: 1102\n  towns:\n    Calais: 1103\n"),
    ),
    "a nested scenario that was only named": (
        "extends: border-war\nsettings:\n  battle: border-battle # for now\n",
        [change("battle.settings.turns", 9)],
        "extends: border-war\nsettings:\n  battle: # for now\n    extends: border-battle\n    settings:\n      turns: 9\n",
    ),
    "a nested scenario's cards": (
        "extends: border-war\nsettings:\n  battle:\n    cards:\n      Fog: {text: Thick., when: each turn} # ours\n",
        [change("battle.settings.turns", 9), change("battle.cards.Fog.every", 2)],
        "extends: border-war\nsettings:\n  battle:\n    cards:\n      Fog: {text: Thick., when: each turn, every: 2} # ours\n"
        "    settings:\n      turns: 9\n",
    ),
    "a nested scenario's last card": (
        "extends: border-war\nsettings:\n  battle:\n    turns: 8\n    cards:\n      Fog: {text: Thick., when: each turn}\n",
        [{"path": ["settings", "battle", "cards", "Fog"]}],
        "extends: border-war\nsettings:\n  battle:\n    turns: 8\n",
    ),
    "a nested scenario's loose settings": (
        "extends: border-war\nsettings: {battle: {Turns: 8}}\n",
        [change("battle.settings.turns", 9)],
        "extends: border-war\nsettings: {battle: {Turns: 9}}\n",
    ),
}


def changes_to(field, value, path):
    """Every simple change to a value and to its parts. Some are mistakes, which must come back as they were made."""
    if isinstance(value, bool):
        yield path, not value
    elif isinstance(value, (int, float)):
        yield path, int(value) + 1
    elif field["type"] == "name" and not field.get("scenario"):
        yield path, "Ours: new"
    elif field["type"] == "grid" and value:
        yield path, value[-2::-1]
    for part in field.get("fields", []):
        yield from changes_to(part, value[part["name"]], [*path, part["name"]])
    if "item" not in field or not value:
        return
    named = isinstance(value, dict)
    rebuilt = dict if named else lambda kept: [part for _, part in kept]
    (name, first), *rest = entries = list(value.items() if named else enumerate(value, 1))
    if len(entries) > field["least"]:
        yield path, rebuilt(rest)
    if len(entries) < field["most"]:
        yield path, rebuilt([*entries, (f"Extra {len(entries)}", first)])
    yield path, rebuilt([*rest, (name, first)])
    yield path, rebuilt([(f"{name} 2", first), *rest])
    yield from changes_to(field["item"], first, [*path, str(name)])


def as_typed(value):
    """With its order, and with 7 the same as "7"."""
    return json.loads(json.dumps(value), parse_int=str, parse_float=str, object_pairs_hook=tuple)


class Changes(Workshop):
    """Changes made in the forms, as they reach the text."""

    def changed(self, text, changes):
        return self.api("change", {"text": text, "changes": changes})["text"]

    def test_a_change_touches_only_its_own_part_of_the_text(self):
        self.add("border-battle", "extends: meeting-columns")
        for what, (before, changes, after) in EXAMPLES.items():
            with self.subTest(what):
                self.assertEqual(self.changed(before, changes), after)
                self.assertIn("rules", self.check(after))

    def test_the_players_text_comes_back_as_it_was_typed(self):
        long = ("It rained: and rained # and “rained”, 'til - the end. " * 4).strip()
        for text in ("a: b # c", "\"8\" \\ 'x'", "“Hal”", "‘x’", "- x", "&a *b !c", "[x], {y}", "remove", "<b>%@|>",
                     "8”: it's, “a, b”, c", long):
            with self.subTest(text):
                places = {text[:40].strip(): "1205"}
                changes = [{"path": ["title"], "value": text}, change("leader", text), change("places", places)]
                draft = self.check(self.changed("extends: agincourt\nsettings: {days: 30}\n", changes))
                settings = draft["values"]["settings"]
                self.assertEqual([draft["values"]["title"], settings["leader"], settings["places"], draft["problems"]],
                                 [text, text, places, []])

    def test_any_run_of_changes_reads_back_as_it_was_made_and_loses_no_comment(self):
        choose = random.Random(1).choice
        for name in (one["name"] for one in self.json("list")["scenarios"]):
            for text in (self.api(f"files/{name}")["text"], f"extends: {name}\n"):
                comments, draft = sorted(COMMENT.findall(text)), self.check(text)
                for _ in range(2):
                    record = {"type": "record", "fields": draft["fields"]}
                    every = list(changes_to(record, draft["values"]["settings"], ["settings"]))
                    large = [one for one in every if len(one[0]) > 2 or isinstance(one[1], (dict, list))]
                    path, value = choose(large or every)
                    text = self.changed(text, [{"path": path, "value": value}])
                    draft = self.check(text)
                    found = draft["values"]
                    for key in path:
                        found = found[int(key) - 1 if isinstance(found, list) else key]
                    self.assertEqual(as_typed(found), as_typed(value), f"{path}\n{text}")
                    self.assertEqual(sorted(COMMENT.findall(text)), comments)

    def test_far_too_many_names_are_a_mistake_like_any_other(self):
        text = self.changed("extends: agincourt", [change("towns", {f"Town {n}": "0907" for n in range(30_000)})])
        self.assertSays(self.check(text)["problems"][0]["message"], "too many")

    def test_changes_that_cannot_be_written_are_refused(self):
        for text, changes, words in (
            ("extends: agincourt", [change("towns.FECAMP", "0510")], "given twice"),
            ("extends: agincourt", [change("cities.Eu", "0510")], 'no "cities"'),
            ("extends: agincourt", None, "is a list"),
            ("extends: nothing", [], "nothing"),
            ("extends: ../outside.yaml", [], "keeps to"),
        ):
            self.assertRefused(self.ask("change", {"text": text, "changes": changes}), 422, words)


if __name__ == "__main__":
    unittest.main()
