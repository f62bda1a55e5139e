"""Backing up everything and restoring it, between devices that are each a home folder."""

import base64
import contextlib
import datetime
import json
import resource
import shutil
import sqlite3
import unittest

from harness import ROOT, TO_BATTLE
from pictures import png
from serving import Serving

KEPT = ROOT / "tests" / "data" / "backup-1" / "backup.jsonl"
NOTHING = dict.fromkeys(("games", "steps", "photos", "edits", "scenarios", "files", "collection", "tally", "versions"), 0)


def records_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def in_format_2(text):
    """The kept backup's games were played by no rulebook, so nothing else in them changes."""
    return text.replace('"sandtable":"game","format":1,', '"sandtable":"game","format":2,')


def kept_records():
    return [json.loads(line) for line in in_format_2(KEPT.read_text()).splitlines()]


def lines_of(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def size_limit(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))}


class Devices(Serving):
    def setUp(self):
        super().setUp()
        self.servers = {}

    def on(self, device):
        self.home = self.folder / device
        self.env["SANDTABLE_HOME"] = str(self.home)

    def ask(self, path, body=None, method=None):
        if self.home not in self.servers:
            self.servers[self.home] = self.serve()
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        return self.servers[self.home].ask(f"/api/{path}", method or ("GET" if body is None else "POST"), data)

    def api(self, *request, **options):
        reply = self.ask(*request, **options)
        self.assertLess(reply.status, 300, reply.body)
        return json.loads(reply.body)

    def back_up(self, name="backup.jsonl"):
        self.call("backup", "-o", name)
        return self.folder / name

    def contents(self):
        """All that a backup would hold, with no note made of it."""
        return [json.loads(line) for line in self.ask("backup/file").body.splitlines()[1:-1]]

    def restore(self, file):
        """Restores it twice, and checks that the second time changes nothing. Returns what the first did."""
        outcome = self.json("restore", file)
        before = self.files()
        again = self.json("restore", file)
        self.assertEqual((again["added"], again["carried_on"], again["parted"]), (NOTHING, [], []))
        self.assertEqual(self.files(), before)
        outcome["added"] = {kind: count for kind, count in outcome["added"].items() if count}
        return {**outcome, "told": " ".join(outcome["words"] + outcome["differences"])}

    def carry(self, source, target):
        self.on(source)
        file = self.back_up()
        self.on(target)
        return self.restore(file)

    def files(self, under=""):
        folder = self.home / under
        return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    def add_scenarios(self, **texts):
        for name, text in texts.items():
            self.write(self.home / "scenarios" / f"{name}.yaml", text)

    def note(self, game, *notes):
        self.answers("resume", game, lines=[f"note {text}" for text in notes])

    def notes(self, game):
        return [step["events"][0]["text"].removeprefix("Note: ") for step in self.records(game) if step.get("kind") == "note"]

    def titles(self):
        return [game["title"] for game in self.json("games")["games"]]

    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.home / "games.db")) as database, database:
            return database.execute(statement).fetchall()


class Everything(Devices):
    def test_the_first_format_restores_whole_and_is_backed_up_again_as_it_was(self):
        """The file stands for a player's own: when this fails, mend the program and leave the file alone."""
        self.assertSays(
            self.restore(KEPT)["told"],
            "Added 5 games, 3 photos, 2 report edits, 4 scenarios, 1 other file, 2 lines of your collection and 3 lines of your tally.",
        )
        self.assertEqual(self.contents(), kept_records()[1:-1])
        self.assertEqual([game["game"] for game in self.json("games")["games"]], ["1", "2", "4", "5", "6"])
        self.assertEqual([game["game"] for game in self.api("games?latest=9")["games"]], ["1", "5", "2", "4"])
        self.assertEqual(self.files("scenarios")["broken.yaml"], b"title: [Cr\xe9cy\r\n\x00")
        self.call("check", "shorter")
        self.assertIn("The day was ours.", self.call("report", 1).stdout)
        self.assertEqual(self.api("games/1/battles")["battles"][0]["casualties"], {"french": "three knights"})
        self.assertEqual(self.api("backup")["not_backed_up"], NOTHING)
        self.assertNotIn("error", self.answers("resume", 2, lines=["roll"])[-1])

    def test_the_file_is_named_for_the_day_and_never_replaces_an_earlier_one(self):
        self.answers("play", "pig")
        first, second = self.json("backup"), self.json("backup")
        self.assertRegex(first["file"], r"^sandtable-backup-\d{4}-\d\d-\d\d\.jsonl$")
        self.assertNotEqual(first["file"], second["file"])
        self.assertEqual(first["holds"], {**NOTHING, "games": 1, "steps": 1})
        (self.folder / "stick").mkdir()
        self.assertSays(self.call("backup", "-o", "stick").stdout, "Your backup is stick/sandtable-backup-", "It holds 1 game and 1 step.")
        piped = self.call("backup", "-o", "-").stdout
        self.on("other")
        self.assertSays(self.call("restore", "-", typed="\ufeff" + piped.replace("\n", "\r\n\r\n")).stdout, "Added 1 game.")

    def test_the_token_stays_behind_and_what_is_left_out_is_told(self):
        self.remember(token="ab" * 16)
        self.add_scenarios(huge="#" * (4 << 20) + "\n", small="extends: pig")
        (self.home / "scenarios" / "link.yaml").symlink_to("../server.json")
        (self.home / "scenarios" / "round").symlink_to("..")
        self.assertSays(self.call("backup", "-o", "all").stderr, "huge.yaml: This is larger than 4 MB")
        self.assertEqual([record["file"] for record in records_in(self.folder / "all")[1:-1]], ["small.yaml"])

    def test_a_damaged_game_stops_nothing_and_a_sound_copy_comes_back_beside_it(self):
        for seed in 1, 2, 3:
            self.answers("play", "pig", "--seed", seed, lines=["note a", "note b"])
        sound = self.back_up("sound.jsonl")
        self.sql("UPDATE games SET header = '{' WHERE id = 1")
        self.sql("UPDATE steps SET record = 'oops' WHERE game = 2 AND revision = 2")
        told = self.call("backup", "-o", "rest.jsonl").stderr
        self.assertSays(told, "Game 1 is too damaged to read", 'Game 2, "Pig", is damaged. All of it is in the backup but 1 step.')
        self.assertEqual(self.api("backup")["not_backed_up"]["games"], 1)
        self.assertEqual(self.restore(sound)["added"], {"games": 2})
        self.assertEqual([self.notes(game) for game in (4, 5)], [["a", "b"]] * 2)
        self.on("other")
        self.assertEqual(self.restore("rest.jsonl")["added"], {"games": 2})
        self.assertEqual((self.notes(2)[-1], self.notes(3)), ("b", ["a", "b"]))


class Games(Devices):
    def setUp(self):
        super().setUp()
        self.answers("play", "pig", lines=["note first"])
        self.carry("home", "tablet")

    def test_a_game_goes_to_and_fro(self):
        self.note(1, "on the train", "at the club")
        self.assertSays(self.carry("home", "tablet")["told"], "There was nothing to add. Already here: 1 game.")
        outcome = self.carry("tablet", "home")
        self.assertEqual((outcome["added"], outcome["carried_on"]), ({}, ["1"]))
        self.assertSays(outcome["told"], '"Pig" had gone further in the backup, and is carried on here by 2 steps.')
        self.assertEqual((self.titles(), self.notes(1)), (["Pig"], ["first", "on the train", "at the club"]))

    def test_games_that_part_ways_are_both_kept_and_each_is_followed_afterwards(self):
        self.note(1, "tablet")
        self.on("home")
        self.note(1, "home")
        outcome = self.carry("tablet", "home")
        self.assertEqual((outcome["parted"], self.titles()), (["2"], ["Pig", "Pig (restored copy)"]))
        self.assertSays(outcome["told"], 'both are kept. The backup\'s is listed as "Pig (restored copy)".')
        self.on("tablet")
        self.note(1, "again")
        self.assertEqual(self.carry("tablet", "home")["carried_on"], ["2"])
        self.carry("home", "tablet")
        self.assertEqual(self.titles(), ["Pig", "Pig (restored copy)"])
        self.assertEqual([self.notes(1), self.notes(2)], [["first", "tablet", "again"], ["first", "home"]])
        self.answers("resume", 2, lines=["rename Pig"])
        self.assertEqual(self.titles(), ["Pig", "Pig"])

    def test_a_branch_is_not_taken_for_its_parent_going_on(self):
        self.api("games/1/branch", {"at": 2})
        self.call("delete", 1)
        outcome = self.carry("tablet", "home")
        self.assertEqual((outcome["added"], outcome["carried_on"], outcome["parted"]), ({"games": 1}, [], []))
        self.assertEqual(self.titles(), ["Pig", "Pig (from game 1, step 2)"])

    def test_imported_copies_are_each_their_own_game(self):
        export = self.call("export", 1).stdout
        for _ in range(2):
            self.call("import", "-", typed=export)
        self.note(2, "second")
        self.api("games/3/photos", png(8, 8))
        there = [self.records(game) for game in (1, 2, 3)]
        outcome = self.carry("tablet", "home")
        self.assertEqual((outcome["added"], outcome["carried_on"]), ({"games": 2, "photos": 1}, []))
        self.assertCountEqual([self.records(game) for game in (1, 2, 3)], there)

    def test_copies_are_paired_so_that_no_photo_is_doubled(self):
        self.call("import", "-", typed=self.call("export", 1).stdout)
        self.api("games/2/photos", png(9, 9))
        self.note(1, "second")
        export = self.call("export", 1).stdout
        self.on("other")
        for _ in range(2):
            self.call("import", "-", typed=export)
        self.api("games/1/photos?at=2", png(9, 9))
        self.note(2, "third")
        self.assertEqual(self.carry("tablet", "other")["added"], {})

    def test_photos_and_edits_are_added_and_the_words_here_are_kept(self):
        def furnish(colour, caption, words, **edits):
            self.api(f"games/1/photos?caption={caption}", png(8, 8))
            self.api(f"games/1/photos?caption={words}", png(9, 9))
            self.api("games/1/photos", png(8, 8, colour * 64))
            for block, text in {"title": words, **edits}.items():
                self.api("games/1/report/edit", {"id": block, "text": text})

        furnish(b"\xf0\0\0", "Dawn", "Tablet", opening="Only on the tablet")
        self.on("home")
        furnish(b"\0\0\xf0", "", "Home")
        outcome = self.carry("tablet", "home")
        self.assertEqual(outcome["added"], {"photos": 1, "edits": 1})
        self.assertSays(outcome["told"], "1 caption is worded differently", "1 report edit is worded differently")
        header, *rest = self.records(1)
        self.assertEqual([record["caption"] for record in rest if "photo" in record], ["Dawn", "Home", "", ""])
        edits = {block: edit["lines"] for block, edit in header["report"]["edits"].items()}
        self.assertEqual(edits, {"title": ["Home"], "opening": ["Only on the tablet"]})

    def test_casualties_are_added_side_by_side(self):
        self.answers("play", "agincourt", lines=[*TO_BATTLE, "table", "result 1"])
        first = self.api("games/2/battles")["battles"][0]["first"]
        self.carry("tablet", "home")
        self.api("games/2/casualties", {"first": first, "casualties": {"english": "one"}})
        self.on("tablet")
        self.api("games/2/casualties", {"first": first, "casualties": {"english": "two", "french": "many"}})
        self.carry("tablet", "home")
        self.assertEqual(self.api("games/2/battles")["battles"][0]["casualties"], {"english": "one", "french": "many"})

    def test_old_games_from_a_backup_do_not_push_aside_those_played_since(self):
        header, *steps, end = self.records(1)
        for device, years in ("old", (2001, 2003, 2005)), ("new", (2002, 2004)):
            self.on(device)
            for year in years:
                dated = [{**step, "at": f"{year}-01-01T00:00:00Z"} for step in steps]
                self.call("import", "-", typed=lines_of([{**header, "seed": str(year)}, *dated, end]))
        self.carry("old", "new")
        self.assertEqual([game["played"][:4] for game in self.api("games?latest=9")["games"]], ["2005", "2004", "2003", "2002", "2001"])
        self.assertNotIn("error", self.answers("resume", 2, lines=["roll"])[-1])

    def test_an_export_may_be_restored_and_a_backup_is_not_imported(self):
        self.note(1, "more")
        export = self.write("game.jsonl", self.call("export", 1).stdout)
        self.on("home")
        self.assertEqual(self.restore(export)["carried_on"], ["1"])
        self.assertSays(self.call("import", KEPT, status=2).stderr, "This is a backup", "sandtable restore")
        refusal = json.loads(self.ask("import", KEPT.read_bytes()).body)["error"]
        self.assertTrue(refusal.endswith("Use Restore to add what is in it."), refusal)


class Belongings(Devices):
    def test_a_scenario_with_other_text_is_kept_once_and_its_family_follows_it(self):
        family = {
            "child": "# Mine\r\nextends: 'Ford.yaml' # as before\r\nabout: ford\r\n",
            "war": "extends: escape-to-the-ships\nsettings: {battle: child}\n",
            "apart": "extends: pig\n",
        }
        for device, turns in ("home", 7), ("tablet", 9):
            self.on(device)
            self.add_scenarios(ford=f"extends: the-town\nsettings: {{turns: {turns}}}\n", **family)
        self.on("home")
        before = self.files("scenarios")
        outcome = self.carry("tablet", "home")
        self.assertEqual(outcome["added"], {"scenarios": 3})
        self.assertSays(outcome["told"], 'The backup\'s is called "ford-restored".', "Already here: 1 scenario.")
        self.assertLessEqual(before.items(), self.files("scenarios").items())
        self.assertEqual(self.files("scenarios")["child-restored.yaml"], b"# Mine\nextends: ford-restored # as before\nabout: ford\n")

        def turns_of(name):
            return self.json("show", name)["settings"]["battle"]["settings"]["turns"]

        self.assertEqual((turns_of("war"), turns_of("war-restored")), (7, 9))
        self.assertEqual(self.carry("home", "tablet")["added"], {"scenarios": 3})
        self.assertEqual((turns_of("war"), turns_of("war-restored-2")), (9, 7))
        self.assertEqual(self.carry("tablet", "home")["added"], {})

    def test_a_deleted_scenario_comes_back_without_doubling_those_that_extend_it(self):
        self.add_scenarios(zebra="extends: pig", child="extends: zebra", twin="extends: pig")
        before, file = self.files("scenarios"), self.back_up()
        (self.home / "scenarios" / "zebra.yaml").unlink()
        self.assertEqual(self.restore(file)["added"], {"scenarios": 1})
        self.assertEqual(self.files("scenarios"), before)

    def test_only_the_terminal_restores_a_scenario_that_names_a_path(self):
        self.add_scenarios(far="extends: ../../mine.yaml", heir="extends: far", near="extends: pig")
        file = self.back_up()
        self.on("tablet")
        told = " ".join(self.api("restore", file.read_bytes())["differences"])
        self.assertSays(told, '"far" is left in the backup, because it names another file by a path', 'because it needs "far"')
        self.assertEqual(list(self.files("scenarios")), ["near.yaml"])
        self.assertEqual(self.restore(file)["added"], {"scenarios": 2})

    def test_the_collection_and_the_tally_are_neither_overwritten_nor_doubled(self):
        def keep(*lines, plays):
            for army, kind, painted in lines:
                self.api("collection", {"army": army, "type": kind, "painted": painted})
            for _ in range(plays):
                self.api("collection/tally", {"rules": "Lion Rampant", "date": "2020-02-02"})

        keep(("English", "Archers", 3), ("", "knights", 2), plays=1)
        self.on("tablet")
        keep(("english", "archers", 5), ("", "knights", 2), ("French", "archers", 1), plays=3)
        outcome = self.carry("tablet", "home")
        self.assertEqual(outcome["added"], {"collection": 1, "tally": 2})
        self.assertSays(outcome["told"], "keeps its 3 painted and 0 unpainted for Archers (English). The backup has 5 and 0.")
        self.assertEqual([unit["painted"] for unit in self.json("collection")["units"]], [3, 2, 1])
        self.assertEqual(len(self.json("collection", "--tally")["tally"][0]["plays"]), 3)


class Reminder(Devices):
    def says(self):
        return self.api("backup")["words"]

    def test_it_counts_all_that_is_new_since_the_file_that_was_handed_over(self):
        self.assertEqual(self.says(), "")
        self.answers("play", "pig", lines=["note a"])
        reply = self.ask("backup/file")
        last = json.loads(reply.body.splitlines()[-1])
        self.assertIn(f"sandtable-backup-{last['date']}.jsonl", reply.headers["Content-Disposition"])
        self.assertEqual(self.says(), "1 game and 2 steps are not in a backup.")
        self.note(1, "while it was on its way")
        self.assertRefused(self.ask("backup/saved", {"end": True}), 422, "not the last line of a backup")
        self.api("backup/saved", {**last, "date": "2001-12-12"})
        self.assertEqual(self.says(), "1 game and 1 step are not in a backup. The last was on 12 December 2001.")
        self.back_up()
        today = datetime.date.fromisoformat(self.api("backup")["last"])
        self.assertEqual(self.says(), f"All that you have saved is in a backup. The last was on {today.day} {today:%B}.")
        self.api("games/1/photos", png(8, 8))
        self.assertSays(self.says(), "1 photo is not in a backup.")
        self.api("games/1/report/edit", {"id": "title", "text": "Mine"})
        self.api("collection", {"type": "archers", "painted": 1})
        self.add_scenarios(mine="extends: pig")
        self.assertSays(self.says(), "1 photo, 1 report edit, 1 scenario and 1 line of your collection are not in a backup.")

    def test_a_new_game_is_not_taken_for_one_that_has_gone(self):
        self.answers("play", "pig", lines=["note a", "note b"])
        self.back_up()
        (self.home / "games.db").unlink()
        self.answers("play", "pig", "--seed", 2)
        self.assertSays(self.says(), "1 game and 1 step are not in a backup.")

    def test_a_restore_covers_what_it_brought_and_no_more(self):
        self.answers("play", "pig", "--seed", 77)
        self.restore(KEPT)
        self.assertEqual(self.api("backup")["not_backed_up"], {**NOTHING, "games": 1, "steps": 1})
        self.on("tablet")
        self.restore(KEPT)
        self.note(1, "there")
        self.on("home")
        self.note(6, "here")
        self.back_up()
        self.assertEqual(self.carry("tablet", "home")["added"], {"games": 1, "photos": 1, "edits": 2})
        self.assertEqual(self.api("backup")["not_backed_up"], NOTHING)


class Faults(Devices):
    def assertNotRestored(self, content, *phrases):
        self.assertSays(self.call("restore", self.write("bad.jsonl", content), status=2).stderr, *phrases)
        self.assertEqual(list(self.files()), ["games.db"])
        self.assertEqual(self.sql("SELECT 1 FROM games UNION SELECT 1 FROM collection UNION SELECT 1 FROM plays"), [])

    def test_a_bad_file_is_refused_before_anything_is_added(self):
        whole, (first, *middle, last) = KEPT.read_bytes(), records_in(KEPT)
        for size in (20, len(whole) // 2, whole.rindex(b'{"game"'), whole.rindex(b'{"end"'), len(whole) - 3):
            self.assertNotRestored(whole[:size], "cut short")
        for other in ("", '{"a": 1}', "extends: pig"):
            self.assertNotRestored(other, "not a backup")
        self.assertNotRestored(whole * 2, "more after the end")
        self.assertNotRestored(lines_of([{**first, "format": 2}]), "format 2", "Update Sandtable")
        self.assertNotRestored(lines_of([first, *middle[1:], last]), "not whole", '"scenarios"')
        self.assertNotRestored(lines_of([first, *middle[:-3], *middle[-2:], last]), f"bad.jsonl:{len(middle)}:", "missing")
        self.assertNotRestored(whole.replace(b'"painted":3', b'"painted":-3'), "line of the collection")
        self.assertNotRestored(lines_of([first, {"surprise": 1}, *middle, last]), "bad.jsonl:2:", "out of place")
        for name in ("../server.json", str(self.folder / "x.yaml"), "a/../../b", "a\\b", ""):
            file = {"file": name, "bytes": base64.b64encode(b"{}").decode()}
            self.assertNotRestored(lines_of([first, file, *middle[1:], last]), "cannot be the name of a file")

    def assertFinished(self, file, expected):
        """Games keep their numbers only if the first try adds them all."""
        self.restore(file)
        self.assertEqual([record for record in self.contents() if "game" not in record], expected)

    def test_a_restore_that_is_killed_or_runs_out_of_room_is_finished_by_another(self):
        self.answers("play", "pig")
        header, step, end = self.records(1)
        records = kept_records()[:-1]
        for seed in range(12):
            records += [{**header, "seed": str(seed // 2)}, {**step, "status": "x" * 20_000}, end]
        last = records_in(KEPT)[-1]
        file = self.write("many.jsonl", lines_of([*records, {**last, "holds": {**last["holds"], "games": 17}}]))
        expected = [record for record in records[1:] if "game" not in record]

        self.on("killed")
        self.call("collection", "--type", "scouts", "--painted", 1)
        self.call("collection", "--type", "scouts", "--remove")
        for games in (1, 4, 7, 10):
            process = self.start("restore", file)
            self.until(lambda: process.poll() is not None or self.sql("SELECT count(*) FROM games")[0][0] >= games)
            process.kill()
            process.wait()
        self.assertFinished(file, expected)

        self.on("full")
        self.assertSays(self.call("restore", file, status=1, **size_limit(200_000)).stderr, "limit on its size", "restore the same file again")
        self.assertIn(len(self.titles()), range(1, 17))
        self.assertFinished(file, expected)

    def test_a_backup_needs_no_room_beside_the_games_and_a_failed_one_spoils_nothing(self):
        self.restore(KEPT)
        (self.home / "backed-up.json").unlink()
        earlier = shutil.copy(KEPT, self.folder / "earlier.jsonl")
        self.assertSays(self.call("backup", "-o", earlier, status=1, **size_limit(5000)).stderr, "Cannot write")
        self.assertEqual(earlier.read_bytes(), KEPT.read_bytes())
        done = self.call("backup", "-o", "-", **size_limit(0))
        self.assertSays(done.stderr, "The backup is whole, but Sandtable could not note that you have it")
        self.assertEqual(done.stdout.splitlines()[1:-1], in_format_2(KEPT.read_text()).splitlines()[1:-1])
        self.assertEqual(self.api("backup")["last"], None)

    def test_the_server_takes_a_backup_that_is_larger_than_other_requests_may_be(self):
        first, rest = KEPT.read_bytes().split(b"\n", 1)
        padded = first + (b"\n" + b" " * (1 << 20)) * 17 + rest
        self.assertEqual(self.api("restore", padded)["added"]["games"], 5)


if __name__ == "__main__":
    unittest.main()
