"""The collection: what it can field, diced armies, spreadsheets and the tally."""

import collections
import csv
import io
import json
import re
import sqlite3
import unittest

from harness import AWKWARD_TITLE, Case, events_of
from serving import Served

DICED = ("meeting-columns", "--variant", "diced")
HEADINGS = "Army,Type,Painted,Unpainted,Notes\n"


def holding(army, kind, painted, unpainted, notes=""):
    return {"army": army, "type": kind, "painted": painted, "unpainted": unpainted, "notes": notes}


class Owner(Case):
    def load(self, content, **options):
        """Replaces the collection with a file's. Naming a scenario spares the survey of them all."""
        return self.call("collection", "pig", "--import", self.write("figures.csv", content), "--replace", **options)

    def own(self, *rows):
        self.load(HEADINGS + "\n".join(rows))

    def units(self):
        with sqlite3.connect(self.home / "games.db") as database:
            rows = database.execute("SELECT army, type, painted, unpainted, notes FROM collection ORDER BY id")
            return [holding(*row) for row in rows]


class Fielding(Owner):
    def shortfall(self, *scenario):
        found = self.json("collection", *scenario)
        return found["to_paint"], found["lacking"]

    def test_a_scenario_needs_the_units_that_it_starts_with(self):
        for name, key in ("the-town", "units"), ("little-pucksey", "units"), ("swarm", "units"), ("open-sea", "ships"):
            position = self.answers("play", name, "--player", "you", "--seed", 1)[0]["position"]
            needed = collections.Counter()
            for need in self.json("collection", name)["needs"]:
                needed[need["army"][0], need["type"]] = need["least"]
            self.assertEqual(needed, collections.Counter((unit["id"][0], unit["type"]) for unit in position[key]), name)
        self.assertEqual(self.shortfall("crossroads"), (0, 12))
        self.assertSays(self.call("collection", "pig").stdout, "needs no figures")

    def test_owning_what_is_listed_readies_every_scenario(self):
        scenarios = self.json("collection")["scenarios"]
        self.assertEqual({row["scenario"] for row in scenarios},
                         {row["name"] for row in self.json("list")["scenarios"]} - {"pig"})
        self.assertIn(("meeting-columns", "diced"), [(row["scenario"], row["variant"]) for row in scenarios])
        self.own(*(f"{need['army']},{need['type']},{need['most']},0" for row in scenarios for need in row["needs"]))
        self.assertEqual({row["summary"] for row in self.json("collection")["scenarios"]}, {"Ready to play."})

    def test_what_is_left_to_paint(self):
        self.own("english,English Galleons,1,5", "Spanish,Spanish galleon,2,0", "Dutch,Spanish galleon,9,0")
        self.assertEqual(self.shortfall("open-sea"), (2, 1))
        self.assertSays(self.call("collection").stdout, "open-sea Paint 2 units, and get 1 more.")

    def test_no_unit_serves_both_sides_at_once(self):
        self.own(",cavalry,4,0", "Allies/French,artillery,2,0", ",infantry,3,0", "Allies,infantry,0,3")
        self.assertEqual(self.shortfall("crossroads"), (3, 0))
        self.own(",cavalry,3,0", "Allies/French,artillery,1,0", ",infantry,5,0")
        self.assertEqual(self.shortfall("crossroads"), (0, 3))

    def test_a_diced_army_needs_only_its_smallest_size(self):
        self.own("Norvians,infantry,9,0", "Norvians,cavalry,1,3", "Sudlanders,infantry,6,0", "Sudlanders,dragoons,1,4")
        self.assertEqual(self.shortfall(*DICED), (1, 1))

    def test_changes_by_hand(self):
        change = ("collection", "pig", "--army", "French", "--type")
        self.call(*change, "Génie", "--painted", 2, "--note", "in\tthe  loft")
        self.call(*change, "guns", "--painted", 1)
        self.call(*change, "GENIE", "--unpainted", 1)
        self.call(*change, "guns", "--remove")
        for arguments, cause in ((("guns", "--remove"), "lists no guns"), (("Total",), "spreadsheet's sum"),
                                 (("guns", "--painted", 1000), "0 to 999"), (("x" * 101,), "too long")):
            self.assertSays(self.call(*change, *arguments, status=2).stderr, cause)
        self.assertSays(self.call("collection", "--painted", 1, status=2).stderr, "--type")
        self.assertEqual(self.units(), [holding("French", "Génie", 2, 1, "in the loft")])


class DicedArmies(Owner):
    seed = None  # since a seed lifts the limits

    def setUp(self):
        super().setUp()
        self.own("Norvians,infantry,3,2", "Norvians,artillery,1,0", "Sudlanders,cavalry,7,0", "Sudlanders,dragoons,0,1")

    def begin(self, *arguments):
        return self.answers("play", *DICED, "--player", "you", *arguments)[0]

    def armies(self, answer):
        return collections.Counter((unit["id"][0], unit["type"]) for unit in answer["position"]["units"])

    def test_they_keep_to_what_is_painted_and_the_log_says_so(self):
        first = self.begin()
        self.assertEqual(self.armies(first), {("N", "infantry"): 3, ("N", "artillery"): 1, ("S", "cavalry"): 3})
        self.assertEqual(first["events"][0]["text"], "The armies keep within your painted figures. "
                         "Norvians: up to 3 infantry, 1 artillery. Sudlanders: up to 3 cavalry.")
        self.assertEqual(self.armies(self.begin("--figures", "owned")),
                         {("N", "infantry"): 5, ("N", "artillery"): 1, ("S", "cavalry"): 3, ("S", "dragoons"): 1})

    def test_a_seed_gives_everybody_the_same_game(self):
        seeded = self.begin("--seed", 4)
        self.assertEqual(self.armies(self.begin("--seed", 4, "--figures", "painted")).total(), 7)
        self.own()
        self.assertEqual({**seeded, "game": "3"}, self.begin("--seed", 4))
        self.assertSays(self.call("play", *DICED, "--figures", "painted", status=2).stderr, "no painted units")

    def test_a_saved_game_needs_no_collection(self):
        first = self.begin()
        header = self.records()[0]
        self.own()
        scenario = {key: header["scenario"][key] for key in ("rules", "title", "settings")}
        again = self.answers("play", self.write("again.yaml", json.dumps(scenario)), "--player", "you", "--seed", header["seed"])
        self.assertEqual(again[0]["position"], first["position"])

    def test_a_side_with_too_few_is_left_alone(self):
        self.own("Norvians,infantry,4,0", "Sudlanders,cavalry,2,0")
        first = self.begin()
        self.assertIn("Sudlanders: no limit", first["events"][0]["text"])
        self.assertGreaterEqual(self.armies(first).total(), 4 + 8)

    def test_a_campaigns_towns_send_nothing_that_is_not_owned(self):
        owned = {"English": {"archers": 2, "foot men-at-arms": 2}, "French": {"crossbows": 3, "foot sergeants": 1}}
        self.own(*(f"{army},{kind},{count},0" for army, kinds in owned.items() for kind, count in kinds.items()))
        played = self.answers("play", "escape-to-the-ships", "--figures", "painted", "--seed", 1, "--player", "drill",
                              "--set", "mustering=dice")
        musters = [event for event in events_of(played) if event["rule"] == "muster"]
        self.assertGreater(len(musters), 6)
        for event in musters:
            fielded = re.findall(r"(\d+) ((?:mounted |foot )[\w-]+|archers|crossbows)", f"{event['text']} {event.get('row')}")
            self.assertTrue(fielded, event)
            for count, kind in fielded:
                self.assertLessEqual(int(count), owned[event["side"].title()].get(kind, 0), event)


class Spreadsheets(Owner):
    def test_files_as_spreadsheets_save_them(self):
        rows = [["Army", "Type", "Painted", "Unpainted", "Notes"], ["French", "génie", "2", "1", 'a, b; "c"'],
                ["", "horse", "0", "4", ""]]

        def saved(rows, delimiter=",", **options):
            text = io.StringIO()
            csv.writer(text, delimiter=delimiter, **options).writerows(rows)
            return text.getvalue()

        for name, content in {
            "plain": saved(rows, lineterminator="\n").rstrip(),
            "byte-order mark": "\ufeff" + saved(rows),
            "UTF-16 with tabs": saved(rows, "\t").encode("utf-16"),
            "Windows-1252 with semicolons": saved(rows, ";").encode("cp1252"),
            "sep": "sep=!\r\n" + saved(rows, "!"),
            "all quoted, old Mac": saved(rows, quoting=csv.QUOTE_ALL, lineterminator="\r"),
            "title and blank rows": saved([["My figures", "", ""], [], rows[0], [""] * 5, rows[1], [], rows[0], rows[2]]),
            "totals": saved([*rows[:2], ["French Total", "", 2, 1], rows[2], ["", "TOTAL:", 2, 5], ["", "", 2, 5]]),
            "other order and case": saved([[cell.upper() for cell in rows[0][::-1]], rows[1][::-1], rows[2][::-1]]),
            "other words": saved([["Nation", "Unit", "Qty", "Painted?", "Comments"],
                                  ["French", "génie", "3,0", "2.00", rows[1][4]], ["", " horse\u00a0", 4, "-"]]),
            "a row for each unit": saved([["Side", "Type", "Painted", "Note"], *[["French", "génie", "Yes", rows[1][4]]] * 2,
                                          ["french", "Genie", "no"], *[["", "horse", "FALSE"]] * 4]),
        }.items():
            with self.subTest(name):
                self.load(content)
                self.assertEqual(self.units(), [holding("French", "génie", 2, 1, 'a, b; "c"'), holding("", "horse", 0, 4)])

    def test_a_doubtful_file_changes_nothing(self):
        self.own("English,archers,1,0")
        for content, cause in (
            (HEADINGS + "a,foot,1,0\n\na,horse,some,0", 'Line 4: Under Painted, "some" is not a whole number'),
            (HEADINGS + 'a,foot,"1,000",0', '"1,000" is not'),
            (HEADINGS + "a,foot,1.5,0", '"1.5" is not'),
            (HEADINGS + "a,foot,-1,0", '"-1" is not'),
            (HEADINGS + "a,,2,0", "Line 2: Say what type"),
            (HEADINGS + "a,foot,1,0,red,blue", "more cells than there are headings"),
            (HEADINGS + 'a,"foot,1,0\nb,horse,1,0', "Line 2 opens a quotation mark"),
            ("Type,Painted,painted\nfoot,1,2", "Two columns"),
            ("Type,Painted,Owned\nfoot,3,2", "than the 2 that it owns"),
            ("archers,3,1", "no row of headings"),
            (b"PK\3\4", "Save As"),
            (HEADINGS + "a,foot,1,0\n" * 100000, "larger than 1 MB"),
        ):
            self.assertSays(self.load(content, status=2).stderr, cause)
        self.assertEqual(self.units(), [holding("English", "archers", 1, 0)])

    def test_an_import_keeps_other_types_and_says_what_it_left_out(self):
        self.own("English,archers,1,0", "English,bills,1,0")
        done = self.call("collection", "pig", "--import", "-", typed="army,type,painted,Price\nenglish,Archers,5,£4")
        self.assertIn('"Price" was left out', done.stderr)
        self.assertEqual([(unit["type"], unit["painted"]) for unit in self.units()], [("Archers", 5), ("bills", 1)])

    def test_text_stays_text_and_comes_back_exactly(self):
        texts = [AWKWARD_TITLE, "=1+1", "'=1+1", "''@x", "+44 foot", "-5", "'-5", "'tis", '"', "a;b", "007", "Type"]
        for number, text in enumerate(texts):
            self.call("collection", "pig", f"--army={number}", f"--type={text}", f"--note={text}")
        before = self.units()
        self.assertEqual([(unit["type"], unit["notes"]) for unit in before], list(zip(texts, texts)))
        self.call("collection", "--csv", "-o", "out.csv")
        exported = (self.folder / "out.csv").read_bytes()
        self.assertTrue(exported.startswith(b"\xef\xbb\xbfArmy,"))
        cells = [cell for row in csv.reader(io.StringIO(exported.decode())) for cell in row]
        self.assertEqual({cell for cell in cells if cell[0] in "=+-@"}, {"-5"})
        self.assertEqual(self.load(exported).stderr, "")
        self.assertEqual(self.units(), before)


class Tally(Case):
    def counted(self, *arguments):
        groups = self.json("collection", "--tally", *arguments)["tally"]
        return {group["rules"]: [play["kind"] for play in group["plays"]] for group in groups if group["plays"]}

    def finish(self, seed):
        table = self.table("play", "pig", "--seed", seed, "--set", "goal=10")
        while table.last["waiting"]:
            table.send(table.last["waiting"]["orders"][-1])
        table.close()

    def test_a_finished_game_counts_once_and_is_never_forgotten(self):
        self.finish(1)
        self.answers("play", "pig")
        self.answers("play", "pig", "--player", "drill")
        self.answers("resume", 1, lines=["note Well played."])
        self.call("export", 1, "-o", "game.jsonl")
        self.call("import", "game.jsonl")
        self.assertEqual(self.counted(), {"pig": ["saved"]})
        for game in 1, 2, 3, 4:
            self.call("delete", game)
        self.assertEqual(self.counted(), {"pig": ["deleted"]})
        self.call("import", "game.jsonl")
        self.finish(2)
        self.assertEqual(self.counted(), {"pig": ["saved", "saved"]})
        self.answers("resume", 6, lines=["undo"])
        self.assertEqual(self.counted(), {"pig": ["saved"]})

    def test_games_away_from_the_screen(self):
        for rules in "Lion Rampant", "lion  rampant", "english civil war", "ECW":
            counted = self.counted("--played", rules, "--date", "2017-04-30")
        self.assertEqual(counted, {"Lion Rampant": ["away"] * 2, "ecw": ["away"] * 2})
        self.assertEqual(self.counted("--forget", 3)["ecw"], ["away"])
        self.assertSays(self.call("collection", "--played", "Pig", "--note", "At the club").stdout,
                        "Pig 1 1 [x][ ][ ][ ][ ][ ]", "Lion Rampant 2 0", "entry 5 (away) At the club")
        for date in "2017-04-31", "30/04/2017", "2017-04-30x":
            self.assertSays(self.call("collection", "--played", "Pig", "--date", date, status=2).stderr, "not a date")
        self.assertSays(self.call("collection", "--forget", 3, status=2).stderr, "no entry")


class Routes(Served):
    def test_the_collection_is_changed_carried_and_played_with(self):
        self.api("collection/import", b"Army;Type;Painted\nNorvians;infantry;4\nNorvians;foot;1")
        renamed = {"army": "Norvians", "type": "cavalry", "was": {"army": "Norvians", "type": "foot"}}
        self.assertIn("already lists", self.api("collection", {**renamed, "type": "infantry"}, 422)["error"])
        self.assertIn("whole number", self.api("collection", {"type": "foot", "painted": "2"}, 422)["error"])
        self.assertEqual(self.api("collection", renamed)["units"],
                         [holding("Norvians", "infantry", 4, 0), holding("Norvians", "cavalry", 1, 0)])
        self.assertEqual(self.server.ask("/api/collection/export").body.decode(), self.call("collection", "--csv").stdout)
        self.assertEqual(self.api("collection/scenarios/meeting-columns?variant=diced"), self.json("collection", *DICED))
        game = self.begin("meeting-columns", variant="diced", figures="painted")
        self.assertEqual(sum(unit["id"][0] == "N" for unit in game["position"]["units"]), 5)

    def test_the_tally_is_added_to_and_taken_from(self):
        play = self.api("collection/tally", {"rules": "galleons", "title": "At Easter"})["tally"][0]["plays"][0]
        self.assertEqual(self.api(f"collection/tally/{play['entry']}", method="DELETE")["tally"][0]["plays"], [])
        self.api(f"collection/tally/{play['entry']}", status=404, method="DELETE")


if __name__ == "__main__":
    unittest.main()
