"""The collection: what it can field, diced armies, spreadsheets and the tally."""

import collections
import csv
import io
import json
import pathlib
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
                         "Norvians: up to 3 units of infantry, 1 of artillery. Sudlanders: up to 3 units of cavalry.")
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
            fielded = re.findall(r"(\d+) (?:units? )?of ((?:mounted |foot )[\w-]+|archers|crossbows)", f"{event['text']} {event.get('row')}")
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


class Layouts(Owner):
    """Collections as people keep them."""

    def update(self, content, *flags, **options):
        return self.call("collection", "pig", "--import", self.write("figures.csv", content), *flags, **options)

    def counts(self):
        return {(unit["army"], unit["type"].lower()): (unit["painted"], unit["unpainted"]) for unit in self.units()}

    def test_a_column_that_the_file_lacks_is_kept(self):
        for content, archers in (
            ("Army,Type,Painted\nEnglish,archers,5", (5, 2, "Plastics")),
            ("Army,Type,Unpainted\nEnglish,archers,7", (4, 7, "Plastics")),
            ("Army,Type,Qty\nEnglish,archers,9", (4, 5, "Plastics")),
            ("Type,Painted\narchers,5", (5, 2, "Plastics")),
            ("Army,Type,Painted,Notes\nEnglish,archers,5,", (5, 2, "")),
        ):
            for flags in (), ("--replace",):
                with self.subTest(content, flags=flags):
                    self.own("English,archers,4,2,Plastics", "French,crossbows,3,1,Genoese")
                    self.update(content, *flags)
                    kept = [] if flags else [holding("French", "crossbows", 3, 1, "Genoese")]
                    self.assertEqual(self.units(), [holding("English", "archers", *archers), *kept])

    def test_a_file_with_no_armies_must_not_guess_between_two(self):
        self.own("English,archers,4,2", "French,archers,1,0")
        self.assertSays(self.update("Type,Painted\narchers,5", status=2).stderr, "both English and French")

    def test_a_blank_among_ticks_is_an_unpainted_unit(self):
        for tick in "x", "X", "✓", "yes":
            self.load(f"Army,Unit,Painted\nEnglish,Archers,{tick}\nEnglish,Archers,\nEnglish,Crossbows,\n")
            self.assertEqual(self.counts(), {("English", "archers"): (1, 1), ("English", "crossbows"): (0, 1)})

    def test_a_status_says_what_is_painted_whatever_its_heading(self):
        for heading in "status", "How far":
            self.load(f"name,{heading},count,game_name\nArchers,Primed,4,HYW\nArchers,Painted,2,HYW\nCrossbows,Assembled,3,HYW")
            self.assertEqual(self.counts(), {("", "archers"): (2, 4), ("", "crossbows"): (0, 3)})

    def test_of_a_name_and_a_type_the_one_that_scenarios_know_is_taken(self):
        self.load("Name,Army,Type,Qty,Painted\nArchers,English,Infantry,3,3\nFoot men-at-arms,English,Infantry,2,1\n"
                  "Mounted men-at-arms,French,Cavalry,2,0\nThe Old Guard,Allies,Infantry,1,1")
        self.assertEqual(self.counts(), {("English", "archers"): (3, 0), ("English", "foot men-at-arms"): (1, 1),
                                         ("French", "mounted men-at-arms"): (0, 2), ("Allies", "infantry"): (1, 0)})

    def test_merged_army_cells_are_a_doubt_but_our_own_blanks_are_not(self):
        merged = "Army,Unit,Qty,Painted\nEnglish,Archers,3,3\n,Knights,2,1\nFrench,Crossbows,2,2\n,Knights,4,4\n"
        named = {("English", "archers"): (3, 0), ("French", "crossbows"): (2, 0)}
        self.assertSays(self.update(merged, status=2).stderr, "Line 3 names no army", "merged", "--blank-army above")
        self.update(merged, "--blank-army", "above")
        self.assertEqual(self.counts(), {**named, ("English", "knights"): (1, 1), ("French", "knights"): (4, 0)})
        self.update(merged, "--blank-army", "any", "--replace")
        self.assertEqual(self.counts(), {**named, ("", "knights"): (5, 1)})
        before = self.units()
        self.assertEqual(self.load(self.call("collection", "--csv").stdout).stderr, "")
        self.assertEqual(self.units(), before)

    def test_a_stray_quote_swallows_no_rows(self):
        stray = 'Army,Type,Painted,Notes\nEnglish,archers,2,"Old metal\nEnglish,bills,2,ok\nFrench,crossbows,3,bases 2"\nFrench,archers,1,x'
        self.assertSays(self.load(stray, status=2).stderr, "Line 2", "quotation mark")
        self.load('Army,Type,Painted,Notes\nEnglish,archers,2,"Old metal,\nfrom a club sale"\nFrench,crossbows,3,bases 2"')
        self.assertEqual([unit["notes"] for unit in self.units()], ["Old metal, from a club sale", 'bases 2"'])

    def test_a_name_that_nearly_matches_is_offered_as_the_type(self):
        content = "Army,Type,Painted\nFrench,Crossbowmen,3\nFrench,Camp followers,1"
        said = self.update(content).stderr
        self.assertSays(said, '--as "Crossbowmen=crossbows"')
        self.assertNotIn("Camp", said)
        self.assertEqual(self.update(content, "--replace", "--as", "Crossbowmen=crossbows").stderr, "")
        self.assertEqual(self.counts(), {("French", "crossbows"): (3, 0), ("French", "camp followers"): (1, 0)})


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

    def test_an_import_is_previewed_and_undone_around_later_changes(self):
        archers, bills = holding("English", "archers", 4, 2, "Plastics"), holding("English", "bills", 1, 0)
        for line in archers, bills:
            self.api("collection", line)
        content = b"Army,Type,Painted\nEnglish,archers,5\nFrench,crossbows,3\nFrench,guns,1"
        seen = self.api("collection/import?preview=yes&replace=yes", content)
        self.assertEqual(seen["changes"], [{"before": archers, "after": {**archers, "painted": 5}},
                                           {"before": None, "after": holding("French", "crossbows", 3, 0)},
                                           {"before": None, "after": holding("French", "guns", 1, 0)},
                                           {"before": bills, "after": None}])
        self.assertEqual(self.api("collection")["units"], [archers, bills])
        done = self.api("collection/import?replace=yes", content)
        self.assertEqual(done["changes"], seen["changes"])
        self.api("collection", {"army": "English", "type": "archers", "notes": "Rebased"})
        self.api("collection", {"army": "French", "type": "guns", "painted": 2})
        self.assertEqual(self.api("collection/undo", {"before": done["before"], "after": done["units"]})["units"],
                         [{**archers, "notes": "Rebased"}, bills, holding("French", "guns", 2, 0)])

    def test_a_tap_loads_no_scenario_again_until_one_changes(self):
        def needed():
            scenarios = self.api("collection", {"type": "guns", "painted": 1})["scenarios"]
            return [row["title"] for row in scenarios if row["scenario"] == "mine"]

        def bytes_read():
            return int(re.search(r"rchar: (\d+)", pathlib.Path(f"/proc/{self.server.process.pid}/io").read_text())[1])

        padding = "#" * 1_000_000
        file = self.write("home/scenarios/mine.yaml", f"extends: the-town\ntitle: First\n{padding}")
        for number in range(5):
            self.write(f"home/scenarios/child{number}.yaml", "extends: mine")
        self.assertEqual(needed(), ["First"])
        before = bytes_read()
        self.assertEqual(needed(), ["First"])
        self.assertLess(bytes_read() - before, 2 * len(padding), "Loading reads it again for each that extends it.")
        file.write_text(f"extends: the-town\ntitle: Other\n{padding}")
        self.assertEqual(needed(), ["Other"])
        file.unlink()
        self.assertEqual(needed(), [])

    def test_the_tally_is_added_to_and_taken_from(self):
        play = self.api("collection/tally", {"rules": "galleons", "title": "At Easter"})["tally"][0]["plays"][0]
        self.assertEqual(self.api(f"collection/tally/{play['entry']}", method="DELETE")["tally"][0]["plays"], [])
        self.api(f"collection/tally/{play['entry']}", status=404, method="DELETE")


if __name__ == "__main__":
    unittest.main()
