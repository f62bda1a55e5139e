"""Games saved by earlier releases. The files in tests/data stand for players' own: when this fails, mend the program and
leave them alone."""

import contextlib
import json
import random
import shutil
import sqlite3
import unittest

from harness import ROOT, Case, events_of, next_line, standing, throws_of

FOLDER = ROOT / "tests" / "data" / "format-1"
EXPORTS = sorted(FOLDER.glob("*.jsonl"))

SECOND = ROOT / "tests" / "data" / "format-2"


def records_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def scenarios_in(records):
    """With those of a campaign's battles."""
    found = [record["scenario"] for record in records if "scenario" in record]
    return found + [one["settings"]["battle"] for one in found if isinstance(one["settings"].get("battle"), dict)]


def as_shown(step, shown):
    """Its position, with any hand of an automatic player hidden among the cards of the deck."""
    position = json.loads(json.dumps(step["position"]))
    for side, seat in zip(position.get("sides", []), step["sides"].values()):
        if "hand" in side and seat["player"] != "you":
            position["deck"] = sorted(position["deck"] + side["hand"], key=shown["deck"].index)
            side["hand"] = ["hidden"] * len(side["hand"])
    return position


def only_as_in(saved, now):
    """Leaves out the fields that have been added since."""
    if isinstance(saved, dict):
        return {field: only_as_in(saved[field], now[field]) for field in saved}
    if isinstance(saved, list) and len(saved) == len(now):
        return [only_as_in(*pair) for pair in zip(saved, now)]
    return now


class Formats(Case):
    def sql(self, statement, *values, name="games.db"):
        with contextlib.closing(sqlite3.connect(self.home / name)) as database, database:
            return database.execute(statement, values).fetchall()

    def take(self, folder):
        self.home.mkdir()
        shutil.copyfile(folder / "games.db", self.home / "games.db")

    def upgraded(self, records):
        records[0]["format"] = 2
        for scenario in scenarios_in(records):
            if scenario["rules"] == "gunpowder":
                scenario["rulebook"] = self.json("show", "gunpowder")
        return records


class FormatOne(Formats):
    def assertWholeAndPlayable(self):
        rules = set()
        for game, export in enumerate(EXPORTS, 1):
            with self.subTest(export.name):
                saved = records_in(export)
                self.assertEqual(self.records(game), self.upgraded(saved))
                rules.add(saved[0]["scenario"]["rules"])
                self.assertGreater(len(self.json("report", game)["blocks"]), 1)
                table = self.table("resume", game)
                last = saved[saved[-1]["steps"]]
                self.assertEqual(table.last["revision"], last["revision"])
                position = table.last.get("battle", table.last)["position"]
                self.assertEqual(only_as_in(last["position"], position), last["position"])
                self.assertIsNone(table.last["result"])
                if game == 1:
                    self.assertThrowIsStillOwed(table, saved)
                dice = random.Random(1)
                for _ in range(25):
                    if table.last["waiting"]:
                        self.assertNotIn("error", table.send(next_line(table.last, dice)))
                self.assertEqual(table.close(), 0)
        self.assertEqual(rules, {"agincourt", "campaign", "ecw", "galleons", "gunpowder", "medieval", "pig", "scifi"})

    def assertThrowIsStillOwed(self, table, saved):
        self.assertLessEqual({"take_back", "edit"}, {event["rule"] for event in events_of(saved)})
        self.assertEqual(table.last["position"]["english"]["hex"], "1209")
        self.assertEqual((table.last["waiting"]["for"], table.last["waiting"]["side"]), ("throw", "french"))
        self.assertSays(table.send("log")["text"], *(event["text"] for event in events_of(saved)))
        paused = standing(table.last)
        self.assertEqual([throw["faces"] for throw in throws_of([table.send("2")])], [[3, 5], [2]])
        self.assertEqual(table.last["position"]["french_lost"], 1)
        self.assertEqual(standing(table.send("undo throw")), paused)
        self.assertEqual(table.send("undo")["waiting"]["for"], "battle")

    def test_the_database_opens_and_plays_on(self):
        self.home.mkdir()
        shutil.copyfile(FOLDER / "games.db", self.home / "games.db")
        archers = {"army": "English", "type": "archers", "painted": 3, "unpainted": 1, "notes": "Crécy"}
        self.assertEqual(self.json("collection")["units"], [archers])
        played = [(each["title"], len(each["plays"])) for each in self.json("collection", "--tally")["tally"] if each["plays"]]
        self.assertEqual(played, [("Lion Rampant", 1)])
        self.assertWholeAndPlayable()

    def test_a_finished_game_whose_steps_do_not_say_how_it_ended_is_listed_in_words(self):
        self.call("play", "pig", "--player", "drill", "--seed", 1)
        records = [json.loads(line) for line in self.call("export", 1).stdout.splitlines()]
        (ending,) = [record.pop("ending") for record in records if "ending" in record]
        self.call("import", self.write("old.jsonl", "".join(json.dumps(record) + "\n" for record in records)))
        self.assertRegex(ending, "player wins")
        self.assertEqual([game["ending"] for game in self.json("games")["games"]], [ending, ending])

    def test_the_exports_open_and_play_on(self):
        for export in EXPORTS:
            self.call("import", export)
        self.assertWholeAndPlayable()


class Upgrade(Formats):
    def assertAddsNothing(self, backup):
        self.assertEqual(set(self.json("restore", backup)["added"].values()), {0})

    def old_backup(self):
        """Of the old database, as the first release wrote one."""
        self.call("backup", "-o", "new.jsonl")
        records = records_in(self.folder / "new.jsonl")
        for scenario in scenarios_in(records):
            scenario.pop("rulebook", None)
        for record in records:
            if record.get("sandtable") == "game":
                record["format"] = 1
        return self.write("old.jsonl", "".join(json.dumps(record) + "\n" for record in records))

    def test_the_old_database_is_kept_as_it_was(self):
        self.take(FOLDER)
        before = self.sql("SELECT * FROM games"), self.sql("SELECT * FROM steps")
        self.call("games")
        copy = {"name": "games.db.version-1"}
        self.assertEqual((self.sql("SELECT * FROM games", **copy), self.sql("SELECT * FROM steps", **copy)), before)
        self.assertEqual(self.sql("PRAGMA user_version", **copy) + self.sql("PRAGMA user_version"), [(1,), (2,)])

    def test_changed_settings_and_a_campaigns_battles_get_the_rulebook_too(self):
        self.answers("play", "meeting-columns", lines=["set turns=9"])
        self.answers("play", "carolina-road", lines=["set battle.turns=9"])
        games = [self.records(game) for game in (1, 2)]
        self.assertEqual(["rulebook" in one for game in games for one in scenarios_in(game)].count(True), 4)
        paths = "'$.scenario.rulebook', '$.scenario.settings.battle.rulebook'"
        self.sql(f"UPDATE games SET header = json_set(json_remove(header, {paths}), '$.format', 1)")
        self.sql(f"UPDATE steps SET record = json_remove(record, {paths})")
        self.sql("PRAGMA user_version = 1")
        self.assertEqual([self.records(game) for game in (1, 2)], games)

    def test_damage_does_not_lock_away_the_sound_games(self):
        self.take(FOLDER)
        self.sql("UPDATE games SET header = '{' WHERE id = 2")
        self.assertIn("rulebook", self.records(5)[0]["scenario"])
        shutil.rmtree(self.home)
        self.take(FOLDER)
        ((size,),) = self.sql("PRAGMA page_size")
        ((record,),) = self.sql("SELECT record FROM steps WHERE game = 3 AND revision = 2")
        content = bytearray((self.home / "games.db").read_bytes())
        page = content.index(record.encode()[:300]) // size * size
        content[page : page + 16] = b"\xff" * 16
        (self.home / "games.db").write_bytes(content)
        self.assertEqual(self.records(5), records_in(EXPORTS[4]))

    def test_a_restore_knows_a_game_in_either_format_whatever_rulebook_it_was_given(self):
        self.take(FOLDER)
        old = self.old_backup()
        self.assertAddsNothing(old)
        self.sql("UPDATE games SET header = json_set(header, '$.scenario.rulebook.about', 'Older.') WHERE id = 5")
        self.assertAddsNothing(old)
        shutil.rmtree(self.home)
        self.assertEqual(self.json("restore", old)["added"]["games"], len(EXPORTS))
        self.assertEqual(self.records(5), self.upgraded(records_in(EXPORTS[4])))
        self.assertAddsNothing("new.jsonl")

    def test_a_game_is_counted_in_a_backup_as_the_first_release_counted_it(self):
        kept = ROOT / "tests" / "data" / "backup-1" / "backup.jsonl"
        self.call("restore", kept)
        self.call("backup", "-o", "new.jsonl")
        self.assertEqual(records_in(self.folder / "new.jsonl")[-1]["inventory"]["games"], records_in(kept)[-1]["inventory"]["games"])


class FormatTwo(Formats):
    EXPORTS = sorted(SECOND.glob("*.jsonl"))

    def assertWholeAndPlayable(self):
        rules = set()
        for game, export in enumerate(self.EXPORTS, 1):
            with self.subTest(export.name):
                saved = records_in(export)
                self.assertEqual(self.records(game), saved)
                rules |= {one["rules"] for one in scenarios_in(saved)}
                self.assertGreater(len(self.json("report", game)["blocks"]), 1)
                table = self.table("resume", game)
                last = saved[saved[-1]["steps"]]
                position = table.last.get("battle", table.last)["position"]
                self.assertEqual({field: position[field] for field in last["position"]}, as_shown(last, position))
                if "own-rulebook" in export.name:
                    self.assertIn("fall back", " ".join(table.last["waiting"]["orders"]).replace("-", " "))
                dice = random.Random(1)
                for _ in range(10):
                    if table.last["waiting"]:
                        self.assertNotIn("error", table.send(next_line(table.last, dice)))
                self.assertEqual(table.close(), 0)
        self.assertLessEqual({"give-ground", *(export.stem[3:] for export in EXPORTS)}, rules)

    def test_the_database_opens_and_plays_on(self):
        self.take(SECOND)
        self.assertWholeAndPlayable()
        self.assertEqual([unit["fights_as"] for unit in self.json("collection")["units"]], ["good foot"])

    def test_the_exports_open_and_play_on(self):
        for export in self.EXPORTS:
            self.call("import", export)
        self.assertWholeAndPlayable()


if __name__ == "__main__":
    unittest.main()
