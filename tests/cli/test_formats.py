"""Games saved by earlier releases. The files in tests/data stand for players' own: when this fails, mend the program and
leave them alone."""

import json
import random
import shutil
import unittest

from harness import ROOT, Case, events_of, next_line, standing, throws_of

FOLDER = ROOT / "tests" / "data" / "format-1"
EXPORTS = sorted(FOLDER.glob("*.jsonl"))


class FormatOne(Case):
    def assertWholeAndPlayable(self):
        rules = set()
        for game, export in enumerate(EXPORTS, 1):
            with self.subTest(export.name):
                saved = [json.loads(line) for line in export.read_text().splitlines()]
                self.assertEqual(self.records(game), saved)
                rules.add(saved[0]["scenario"]["rules"])
                self.assertGreater(len(self.json("report", game)["blocks"]), 1)
                table = self.table("resume", game)
                last = saved[saved[-1]["steps"]]
                self.assertEqual(table.last["revision"], last["revision"])
                position = table.last.get("battle", table.last)["position"]
                self.assertEqual({field: position[field] for field in last["position"]}, last["position"])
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


if __name__ == "__main__":
    unittest.main()
