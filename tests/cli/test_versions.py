"""The versions of a player's scenarios and rulebooks, and the lab's verdicts on them."""

import json
import resource
import shutil
import signal
import sqlite3
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from harness import ROOT
from serving import Served

CROSSROADS = (ROOT / "scenarios" / "crossroads.yaml").read_text()
DECK = "rulebook: {turn: {activation: {by: a deck, cards: {Any three: {units: 3, copies: 2}}}}}\n"
BOOK = "rulebook: Mine\nextends: gunpowder\n"
BATTLE = "extends: crossroads\nrules: book\ntitle: My battle\n"
CARD = "cards:\n  Rain: {when: each turn, text: %s}\n"
PIG = "extends: pig\n"


def pig(goal):
    return f"{PIG}settings: {{goal: {goal}}}\n"


def shooting(modifier):
    return BOOK + f"orders: {{shoot: {{steps: {{1: {{modifiers: {{after: [{modifier}]}}}}}}}}}}\n"


class Versioned(Served):
    def file(self, name="mine"):
        return self.api(f"workshop/files/{name}")

    def add(self, text, name="mine"):
        return self.api("workshop/files", {"name": name, "text": text}, 201)

    def save(self, text, name="mine"):
        return self.api(f"workshop/files/{name}", {**self.file(name), "text": text})

    def put(self, text, name="mine"):
        return self.write(f"home/scenarios/{name}.yaml", text)

    def versions(self, name="mine"):
        return self.api(f"workshop/files/{name}/versions")["versions"]

    def each(self, key, name="mine"):
        return [version[key] for version in self.versions(name)]

    def texts(self, name="mine"):
        return [self.api(f"workshop/files/{name}/versions/{number}")["text"] for number in self.each("number", name)]

    def told(self, text, name="mine"):
        self.save(text, name)
        return self.versions(name)[-1]["changes"]

    def remark(self, number, words, name="mine", status=200):
        return self.api(f"workshop/files/{name}/versions/{number}/remark", {"remark": words}, status)

    def go_back(self, number, name="mine"):
        return self.api(f"workshop/files/{name}/versions/{number}/restore", self.file(name))

    def ended(self, job):
        self.until(lambda: self.api(f"lab/jobs/{job}")["state"] != "running")
        return self.api(f"lab/jobs/{job}")

    def trial(self, name="mine", **question):
        job = self.api(f"workshop/files/{name}/trial", {"games": 40, **question}, 201)["job"]
        result = self.ended(job)["result"]
        self.api(f"workshop/files/{name}/verdicts", {"job": job})
        return result

    def deleted(self):
        return self.api("workshop/deleted")["files"]

    def sql(self, statement):
        with closing(sqlite3.connect(self.home / "games.db")) as db, db:
            return db.execute(statement).fetchall()


class Words(Versioned):
    def test_a_copy_is_told_from_its_original_and_each_save_from_the_last(self):
        text = CROSSROADS.replace("{range: 6,", "{range: 7,")
        self.add(text)
        history = self.api("workshop/files/mine/versions")
        self.assertEqual((history["original"], history["versions"][0]["since"]), ("The Crossroads", 0))
        self.assertEqual(history["versions"][0]["changes"], ["Artillery, range now 7 (was 6)"])
        text = text.replace("cavalry, square: 0208", "cavalry, square: 0108")
        self.assertRegex(" | ".join(self.told(text)), r"^[^|]*Cuirassiers.* now 0108 \(was 0208\)$")
        text = text.replace("w . . . r . . . . .", "w w w . r . . . . .")
        self.assertEqual(self.told(text), ["Map: 0201 and 0301 now woods (were open)"])
        self.assertRegex(self.told(text + CARD % "It rains.")[0], r"^New card, Rain: .*It rains")
        self.assertRegex(self.told(text + CARD % "It pours.")[0], r"^The card Rain: now .*It pours.*was .*It rains")
        self.assertEqual(self.told(text), ["The card Rain is gone"])
        self.assertEqual(self.told(text + "# A note\n"), ["Only its notes or layout are changed: it plays as before"])
        text = text.replace("title: The", "title: My") + "variants: {short: {settings: {turns: 5}}}\n"
        self.assertEqual(
            self.told(text), ['The variant "short" is new', 'Title: now "My Crossroads" (was "The Crossroads")']
        )
        changes = self.told(text + DECK)
        self.assertEqual(changes[0], "Activation: now by a deck of cards (was every unit)")
        self.assertIn("Any three", changes[1])
        self.assertEqual(len(changes), 2)

    def test_a_change_of_mechanism_is_told_in_the_words_of_the_sheet_and_a_setting_only_once(self):
        self.add(BOOK)
        self.assertEqual(self.each("changes"), [['Title: now "Mine" (was "Gunpowder battles")']])
        cover = shooting("{if: target.ground.high, subtract: 1, text: uphill}")
        self.assertEqual(self.told(cover), ["Shoot: new modifier, take 1 off if the target's ground is high"])
        harder = cover.replace("subtract: 1", "subtract: 2") + "types: {artillery: {range: 5}}\n"
        self.assertEqual(
            self.told(harder),
            [
                "Shoot: a modifier is now take 2 off if the target's ground is high (was take 1 off if the target's ground is high)",
                "Artillery, range now 5 (was 8)",
            ],
        )
        self.save(BOOK)
        rally = BOOK + "orders: {rally: {steps: [{dice: d6, need: 5+, label: rally}]}}\n"
        self.assertRegex(self.told(rally)[0], r"^Rally: a new rule\. It throws d6.* 5 or more")
        self.assertEqual(self.told(BOOK), ["Rally: no longer in the rules"])

    def test_only_the_part_of_a_sentence_or_a_table_that_has_changed_is_repeated(self):
        text = (ROOT / "rulebooks" / "ancients.yaml").read_text()
        self.add(text)
        self.assertEqual(self.api("workshop/files/mine/versions")["original"], "Shield and Chariot")
        text = text.replace("retreat: 2", "retreat: 3").replace("[5,      5,      5, ", "[5,      5,      6, ")
        sentence, cell = self.told(text)
        self.assertRegex(sentence, r'^To give way: now ".*falls back 3 squares.*" \(was "...falls back 2 squares,..."\)$')
        self.assertEqual(cell, "Terms: swords, warriors now 6 (was 5)")

    def test_any_two_can_be_compared_and_so_can_the_original(self):
        self.add(pig(50))
        for text in (pig(60), "extends: [", pig(50) + "# Again\n", "extends: crossroads\n"):
            self.save(text)

        def between(before, after, status=200):
            return self.api(f"workshop/files/mine/versions/{after}/changes?since={before}", status=status)

        self.assertRegex(between(2, 1)["changes"][0], r"now 50 \(was 60\)")
        self.assertRegex(between(0, 2)["changes"][0], r"now 60 \(was 100\)")
        self.assertEqual([between(1, after)["plays_otherwise"] for after in (1, 2, 3, 4)], [False, True, False, False])
        self.assertIn("Version 3 has a mistake", between(1, 3)["changes"][0])
        self.assertRegex(between(4, 5)["changes"][0], "^The rules: now Gunpowder")
        self.assertIn("different games", self.api("workshop/files/mine/trial", {}, 422)["error"])
        for before, after in ((1, 6), ("x", 1), (-1, 1), (1, 10**20)):
            self.assertIn("version", between(before, after, 422)["error"])


class Keeping(Versioned):
    def test_a_save_that_changes_nothing_keeps_none_and_one_with_a_mistake_does(self):
        self.add(pig(50))
        for text in (pig(50), "extends: [", pig(60)):
            self.save(text)
        self.assertEqual(self.texts(), [pig(50), "extends: [", pig(60)])
        self.assertEqual(list(zip(self.each("sound"), self.each("since"))), [(True, 0), (False, None), (True, 1)])
        self.assertRegex(self.versions()[2]["changes"][0], r"now 60 \(was 50\)")
        self.assertEqual(self.versions("pig"), [])

    def test_a_change_from_outside_is_kept_when_the_file_is_opened_played_or_replaced(self):
        self.put(pig(10))
        self.file()
        self.put(pig(20))
        self.answers("play", "mine")
        self.put(pig(30))
        self.begin("mine")
        self.put(pig(40))
        self.api("workshop/files/mine", {"text": pig(50), "version": "stale"}, 409)
        self.put(pig(60).encode("utf-16"))
        self.assertEqual(self.texts(), [pig(goal) for goal in (10, 20, 30, 40, 60)])
        self.assertEqual(set(self.each("story")[1:]), {"Changed outside the workshop"})

    def test_going_back_is_a_new_version_and_loses_nothing(self):
        self.add(pig(50))
        stale = self.save(pig(60))
        path = self.put(pig(70))
        self.api("workshop/files/mine/versions/1/restore", stale, 409)
        self.assertEqual(self.go_back(1), self.file())
        self.assertEqual((path.read_text(), self.texts()), (pig(50), [pig(50), pig(60), pig(70), pig(50)]))
        self.assertEqual(self.versions()[-1]["story"], "Went back to version 1")
        self.go_back(1)
        self.assertEqual(len(self.versions()), 4)
        self.api("workshop/files/mine/versions/5/restore", self.file(), 422)
        self.api("workshop/files/pig/versions/1/restore", self.file("pig"), 422)

    def test_a_remark_can_be_changed_at_any_time_and_stays_text(self):
        self.add(pig(50))
        self.save(pig(60))
        self.remark(1, "Too short")
        self.remark(2, "Too long")
        self.remark(1, "Łódź <b>'\";\n\x1b[2J")
        self.assertIn("too long", self.remark(2, "x" * 2001, status=422)["error"])
        self.assertEqual(self.each("remark"), ["Łódź <b>'\"; ?[2J", "Too long"])
        self.assertSays(self.call("versions", "mine").stdout, "Version 2", "Remark: Too long", "now 60 (was 50)")
        self.assertEqual(self.json("versions", "mine")["versions"], self.versions())
        self.assertIn("built in", self.call("versions", "pig", status=2).stderr)

    def test_games_are_listed_under_the_scenario_and_its_rulebook(self):
        self.add(BOOK, "book")
        self.add(BATTLE)
        first = self.begin("mine", players={"allies": "random", "french": "random"})
        self.save(BOOK + "types: {artillery: {move: 2}}\n", "book")
        self.answers("play", "mine", "--set", "turns=3")
        self.begin("book")
        self.begin("crossroads")
        self.answers("play", self.write("elsewhere/mine.yaml", "extends: crossroads\n"))

        def games(name):
            return [[game["game"] for game in played] for played in self.each("games", name)]

        self.assertEqual((games("mine"), games("book")), ([["1"], ["2"]], [["1"], ["2", "3"]]))
        old, new = self.versions()
        self.assertTrue(old["games"][0]["ending"])
        self.assertEqual(old["games"][0]["result"], first["result"])
        self.assertEqual((old["games"][0]["varied"], new["games"][0]["varied"]), (False, True))
        self.assertEqual((new["how"], new["changes"]), ("inherited", ["Artillery, move now 2 (was 1)"]))
        self.assertIn("has changed since", self.go_back(1)["warning"])
        self.api("games/2", method="DELETE")
        self.assertEqual(games("book"), [["1"], ["3"]])

    def test_versions_follow_a_rename_and_an_old_one_is_given_the_new_name(self):
        self.add(BOOK, "book")
        self.add(BATTLE)
        self.save(BATTLE + "settings: {turns: 9}\n")
        self.remark(1, "Mine", "book")
        self.api("workshop/files/book/name", {"name": "tome"})
        self.api("workshop/files/tome/name", {"name": "volume"})
        self.assertEqual(self.each("remark", "volume"), ["Mine"])
        self.assertEqual(self.each("how"), ["saved", "saved", "followed", "followed"])
        restored = self.go_back(1)
        self.assertEqual((restored["text"], restored.get("warning")), (BATTLE.replace("book", "volume"), None))
        (self.home / "scenarios/mine.yaml").rename(self.home / "scenarios/moved.yaml")
        self.assertEqual((len(self.versions("moved")), self.deleted()), (5, []))

    def test_a_deleted_file_can_be_brought_back_or_forgotten_and_leaves_its_name_free(self):
        self.add(pig(50))
        self.put(pig(60))
        self.api("workshop/files/mine", method="DELETE")
        self.add(pig(70))
        self.assertEqual(self.texts(), [pig(70)])
        (gone,) = self.deleted()
        self.assertEqual((gone["name"], gone["versions"]), ("mine", 2))
        self.assertEqual(self.api(f"workshop/deleted/{gone['deleted']}", {}, 201), {"name": "mine-2"})
        self.assertEqual((self.file("mine-2")["text"], self.texts("mine-2")), (pig(60), [pig(50), pig(60)]))
        self.api(f"workshop/deleted/{gone['deleted']}", status=422, method="DELETE")
        self.api("workshop/files/mine-2", method="DELETE")
        self.api(f"workshop/deleted/{self.deleted()[0]['deleted']}", method="DELETE")
        self.assertEqual((self.deleted(), self.sql("SELECT file FROM versions")), ([], [("mine",)]))

    def test_databases_of_each_format_take_versions(self):
        for folder in ("format-1", "format-2"):
            self.home = self.folder / folder
            self.env["SANDTABLE_HOME"] = str(self.home)
            self.write(f"{folder}/scenarios/mine.yaml", PIG)
            shutil.copy(ROOT / "tests/data" / folder / "games.db", self.home)
            games = self.json("games")
            self.assertEqual((len(self.json("versions", "mine")["versions"]), self.json("games")), (1, games))


class Lab(Versioned):
    def test_a_change_of_mechanism_gets_the_verdict_of_the_labs_own_comparison(self):
        self.add(CROSSROADS + DECK)
        result = self.trial(games=200)
        by_hand = self.json("compare", "crossroads", "--with-scenario", "mine", "--games", 200)
        for key in ("verdict", "notes", "changes"):
            self.assertEqual(result[key], by_hand[key])
        self.assertTrue(result["differences"][0]["clear"])
        self.trial(games=20)
        ((verdict,),) = self.each("verdicts")
        self.assertEqual((verdict["against"], verdict["games"]), (0, 200))
        self.assertEqual(verdict["words"], [result["verdict"], *result["notes"]])

    def test_it_is_held_against_the_last_version_that_plays_otherwise(self):
        self.assertIn("Nothing has changed", self.api("workshop/files/pig/trial", {}, 422)["error"])
        self.add(PIG)
        self.assertIn("Nothing has changed", self.api("workshop/files/mine/trial", {}, 422)["error"])
        for text in (pig(30), pig(20), "extends: [", pig(20) + "title: Short\n"):
            self.save(text)
        about = self.trial()["versions"]
        self.assertEqual((about["before"], about["after"], about["original_differs"]), (2, 5, True))
        self.trial(before=3, after=1)
        self.assertEqual([[one["against"] for one in kept] for kept in self.each("verdicts")], [[3], [], [], [], [2]])
        for question in ({"before": 4}, {"after": 0}, {"after": "2"}, {"before": 2**40}, {"games": 0}):
            self.api("workshop/files/mine/trial", question, 422)

    def test_a_rulebook_is_tried_on_a_scenario_that_uses_it_or_else_on_its_own_table(self):
        self.add(BOOK, "book")
        counted = BOOK + "orders: {shoot: {count: volleys}}\ntallies: {shots: remove, volleys: Volleys in a game.}\n"
        self.save(counted + "types: {infantry: {range: 4}}\n", "book")
        result = self.trial("book")
        self.assertEqual(result["versions"]["on"], "a trial table, with a few units a side")
        self.assertRegex(result["notes"][-2], r'^Counted only before the change, and so not compared: "Shots" \(\d')
        self.assertRegex(result["notes"][-1], r'^Counted only after the change, and so not compared: "Volleys" \(\d')
        self.assertFalse({"shots", "volleys"} & {row["name"] for row in result["differences"]})
        self.put(BATTLE + DECK)
        result = self.trial("book")
        self.assertEqual(result["versions"]["on"], "My battle")
        self.assertIn("Infantry, range now 4 (was 2)", result["changes"])
        for version in ("after", "before"):
            plain = self.api("lab/jobs", {"kind": "sim", "scenario": "mine", "games": 40}, 201)["job"]
            self.assertEqual(result[version]["measures"], self.ended(plain)["result"]["measures"])
            self.save(BOOK, "book")

    def test_a_scenario_whose_rulebook_or_cards_have_changed_is_tried_as_it_was(self):
        self.add(BOOK, "book")
        self.add(BATTLE)
        self.put(shooting("{subtract: 3}"), "book")
        result = self.trial()
        self.assertEqual(result["changes"], ["Shoot: new modifier, take 3 off"])
        self.assertNotEqual(result["before"]["measures"], result["after"]["measures"])
        self.save(BATTLE + CARD % "It rains.")
        self.assertRegex(self.trial()["changes"][0], "^New card, Rain")

    def test_only_a_whole_trial_of_this_file_is_kept(self):
        self.add(CROSSROADS + DECK)
        self.add(pig(20), "other")
        stopped = self.api("workshop/files/mine/trial", {"games": 10**7}, 201)["job"]
        self.api(f"lab/jobs/{stopped}", method="DELETE")
        others = self.api("workshop/files/other/trial", {"games": 5}, 201)["job"]
        plain = self.api("lab/jobs", {"kind": "sim", "scenario": "pig", "games": 5}, 201)["job"]
        self.assertEqual([self.ended(job)["state"] for job in (stopped, others, plain)], ["stopped", "done", "done"])
        for job in (stopped, others, plain, "99"):
            self.api("workshop/files/mine/verdicts", {"job": job}, 422)
        self.assertEqual(self.each("verdicts"), [[]])


class Backups(Versioned):
    def setUp(self):
        super().setUp()
        self.add(pig(50))
        self.begin("mine")
        self.save(pig(60))
        self.remark(1, "Too short")
        self.trial()
        self.add(pig(5), "gone")
        self.api("workshop/files/gone", method="DELETE")
        self.assertEqual(self.json("backup", "-o", "all.jsonl")["holds"]["versions"], 3)
        self.kept = self.versions()

    def move_house(self):
        self.home = self.folder / "other"
        self.env["SANDTABLE_HOME"] = str(self.home)
        self.server = self.serve()

    def test_all_comes_back_on_another_device_and_a_second_restore_adds_nothing(self):
        self.move_house()
        self.begin("pig")
        self.assertEqual(self.json("restore", "all.jsonl")["added"]["versions"], 3)
        self.kept[0]["games"][0]["game"] = "2"
        for _ in range(2):
            self.assertEqual((self.versions(), [file["name"] for file in self.deleted()]), (self.kept, ["gone"]))
            self.assertEqual(sum(self.json("restore", "all.jsonl")["added"].values()), 0)
        self.assertEqual(self.api("backup")["not_backed_up"]["versions"], 0)
        self.remark(2, "Better")
        self.assertEqual(self.api("backup")["not_backed_up"]["versions"], 1)

    def test_a_file_that_is_restored_under_another_name_takes_its_versions_there(self):
        self.move_house()
        self.add(pig(70))
        self.call("restore", "all.jsonl")
        self.assertEqual((self.texts(), self.texts("mine-restored")), ([pig(70)], [pig(50), pig(60)]))

    def test_a_remark_is_filled_in_but_never_overwritten(self):
        self.remark(1, "Just right")
        self.assertIn('The backup\'s is "Too short"', self.json("restore", "all.jsonl")["differences"][0])
        self.assertEqual(self.each("remark"), ["Just right", ""])
        self.remark(1, "")
        self.api("workshop/files/mine", method="DELETE")
        self.call("restore", "all.jsonl")
        self.assertEqual((self.versions(), len(self.deleted())), (self.kept, 1))

    def test_a_spoilt_version_is_refused_and_a_damaged_one_is_left_out(self):
        sound = (self.folder / "all.jsonl").read_text()
        for old, new in (("Too short", "\\u001b[2J"), ("goal: 50", "goal: 51"), ('"games":[]', '"games":[1]')):
            self.write("spoilt.jsonl", sound.replace(old, new))
            self.assertSays(self.call("restore", "spoilt.jsonl", status=2).stderr, "not as Sandtable writes it")
        self.sql("UPDATE versions SET record = '{' WHERE id = 1")
        self.assertEqual(self.each("story"), ["Damaged, and cannot be read", "Saved"])
        self.assertIn("damaged", self.json("backup", "-o", "new.jsonl")["warnings"][0])
        self.call("restore", "new.jsonl")


class Strain(Versioned):
    def test_of_saves_from_several_windows_each_that_wins_is_one_version(self):
        self.add(pig(10))

        def save(goal):
            body = json.dumps({**self.file(), "text": pig(goal)})
            return self.server.ask("/api/workshop/files/mine", "POST", body).status == 200

        with ThreadPoolExecutor(4) as pool:
            won = [pig(goal) for goal, saved in zip(range(11, 41), pool.map(save, range(11, 41))) if saved]
        texts = self.texts()
        self.assertEqual((sorted(texts[1:]), texts[-1]), (won, self.file()["text"]))
        self.assertEqual(set(self.each("how")), {"saved"})

    def test_after_a_crash_the_latest_version_is_the_file(self):
        self.add(pig(10))
        for attempt in range(1, 7):
            before, text = self.texts(), pig(10 + attempt)
            body = json.dumps({**self.file(), "text": text}).encode()
            with self.server.begin("/api/workshop/files/mine", f"Content-Length: {len(body)}") as link:
                link.sendall(body)
                if attempt > 1:
                    self.until(lambda: (self.home / "scenarios/mine.yaml").read_text() == text)
                self.server.process.kill()
                self.server.process.wait()
            self.server = self.serve()
            self.assertEqual(self.texts(), before + [text] if self.file()["text"] == text else before)

    def test_a_full_disk_stops_no_save_that_fits_and_no_going_back_loses_work(self):
        self.add(pig(10))
        self.save(pig(20))
        self.stop(self.server)

        def fill():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        self.server = self.serve(preexec_fn=fill)
        self.api("workshop/files/mine", {**self.file(), "text": pig(25) + "#" * 3000}, 500)
        self.save(pig(30))
        self.assertIn("not yet among these", self.api("workshop/files/mine/versions")["warning"])
        self.api("workshop/files/mine/versions/1/restore", self.file(), 500)
        self.stop(self.server)
        self.server = self.serve()
        self.assertEqual((self.file()["text"], self.texts()), (pig(30), [pig(10), pig(20), pig(30)]))

    def test_hundreds_of_versions_stay_quick(self):
        self.add(CROSSROADS + DECK)
        self.sql(
            "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 500)"
            " INSERT INTO versions (file, record, text, scenario)"
            " SELECT file, json_set(record, '$.id', 'copy' || n), text, scenario FROM versions, copies"
        )
        began = time.monotonic()
        self.save(CROSSROADS)
        self.assertEqual(len(self.versions()), 502)
        self.assertLess(time.monotonic() - began, 5)


if __name__ == "__main__":
    unittest.main()
