"""Scenario files as a player types them, through list, show and check."""

import json
import re
import unittest

from harness import AWKWARD_TITLE, ROOT, Case

SETTINGS = "extends: agincourt\nsettings:\n"
CLEAN = """format: 1
extends: agincourt
title: Crécy
settings:
  week_penalty: 0
  hills_need: 3
  leader: Édouard
  men_per_counter: 6000
  supply: [0, 2]
  french: [0612, Péronne]
  blocked_rivers: []
  action_table: [[A, B], [C, D]]
"""


class Scenarios(Case):
    def shown(self, content, *options):
        return self.json("show", self.write("house.yaml", content).name, *options)

    def settings(self, *changes):
        return self.json("show", "agincourt", *(f"--set={change}" for change in changes))["settings"]

    def refusal(self, *arguments):
        done = self.call(*arguments, status=2)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def mistake(self, content):
        return self.refusal("check", self.write("house.yaml", content).name)


class Forgiven(Scenarios):
    def assert_clean(self, forms):
        clean = self.shown(CLEAN)
        for name, content in forms.items():
            with self.subTest(name):
                self.assertNotEqual(content, CLEAN)
                done = self.call("show", self.write("house.yaml", content), "--json")
                self.assertEqual(json.loads(done.stdout), clean)
                self.assertEqual(done.stderr, "")

    def test_ways_of_saving(self):
        self.assert_clean(
            {
                "byte-order mark": CLEAN.encode("utf-8-sig"),
                "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
                "UTF-16, big end first": ("\ufeff" + CLEAN).encode("utf-16-be"),
                "UTF-16 without its mark": CLEAN.encode("utf-16-le"),
                "CRLF": CLEAN.replace("\n", "\r\n"),
                "CR": CLEAN.replace("\n", "\r"),
                "blank lines": "\n" + CLEAN.replace("\n", " \t\n\t\n"),
                "no final newline": CLEAN.rstrip(),
                "no-break spaces": CLEAN.replace(" ", "\u00a0"),
                "copied from a forum": f"```yaml\n{CLEAN}```\n",
            }
        )

    def test_ways_of_typing(self):
        swaps = [
            ("format: 1\n", ""),
            ("extends: agincourt", "EXTENDS: Agincourt"),
            ("week_penalty", "Week Penalty"),
            ("week_penalty: ", "week-penalty :\t"),
            ("hills_need: 3", "hills_need: 3+"),
            ("hills_need: 3", "hills_need: “3” # harder"),
            ("Édouard", "“Édouard”"),
            ("Édouard", "‘Édouard’"),
            ("Édouard", '“Édouard"'),
            ("Édouard", '"Édouard”'),
            ("6000", "6,000"),
            ("[0, 2]", "0,2"),
            ("[0, 2]", "0 2"),
            ("[0, 2]", "[0 2]"),
            ("[0, 2]", "\n  - 0\n  - 2 or more"),
            ("0612, Péronne", "612, PERONNE"),
            ("[]", "none"),
            ("[[A, B], [C, D]]", "\n    - a b\n    - c, d"),
            ("[[A, B], [C, D]]", "\n    A\tB\n    C\tD"),
            ("[[A, B], [C, D]]", "|\n    A B\n    C D"),
        ]
        self.assert_clean({f"{old} as {new}": CLEAN.replace(old, new) for old, new in swaps})

    def test_windows_1252_is_read_with_a_warning(self):
        self.assertEqual(self.shown(CLEAN), self.shown(CLEAN.encode("cp1252")))
        self.assertIn("Windows-1252", self.call("show", "house.yaml").stderr)

    def test_curly_quotes_protect_what_straight_ones_would(self):
        shown = self.shown(SETTINGS + "  places: {“Ford, old”: 0505}\n  leader: “Hal: #1” # the king\n")["settings"]
        self.assertEqual((shown["leader"], shown["places"]["Ford, old"]), ("Hal: #1", "0505"))

    def test_curly_quotes_within_text_are_kept(self):
        shown = self.shown("extends: pig\ntitle: “Hal” and “Harry”\nabout: |\n  He said: “Go: now”\n")
        self.assertEqual((shown["title"], shown["about"]), ("“Hal” and “Harry”", "He said: “Go: now”"))

    def test_a_map_keeps_its_rows_however_it_is_written(self):
        start = "rules: agincourt\nsettings:\n  english: 101\n  goal: 302\n  french: none\n  map: "
        for rows in ["|\n    ..~\n    ^..", "\n    . . ~\n    ^ . .", "\n  - ..~\n  - ^..", "..~ ^.."]:
            with self.subTest(rows):
                self.assertEqual(self.shown(start + rows)["settings"]["map"], ["..~", "^.."])


class Mistakes(Scenarios):
    def assert_mistakes(self, start, cases):
        for content, place, words in cases:
            with self.subTest(content):
                pattern = ".*".join(map(re.escape, words.split("…")))
                self.assertRegex(self.mistake(start + content), f"^sandtable: house.yaml:{place}: .*{pattern}")

    def test_in_the_layout(self):
        self.assert_mistakes(
            SETTINGS,
            [
                ("\tdays: 3", "3:1", "tab…Use spaces"),
                ("  days:3", "3:3", "space after the colon"),
                ("  days = 3\n  leader: x", "3:3", "colon in place of the ="),
                ("  days 3\n  leader: x", "3:3", 'Write "name: value"'),
                ("  days: 3\n   leader: x", "4:4", "Line it up"),
                ("days: 3", "3:1", 'Put it under a line that says "settings:"'),
                ("  title: x", "3:3", "left margin"),
                ("  towns.Eu: 0909", "3:3", "a line of its own"),
                ("  days: 3\n  Days: 4", "4:3", "twice, here and on line 3"),
                ("  supply: {1: 3, 01: 4}", "3:18", "twice"),
                ("  leader: 'Tis Hal\n  days: 3", "3:11", "never closed"),
                ("  leader: Hal: king", "3:14", "second colon…quotes"),
                ("  supply: [0, 2", "3:11", "bracket is not closed"),
                ("  supply: {0, 2}", "3:12", "square brackets"),
                ("  urgency:\n    -1\n    -2", "4:5", "space after its dash"),
                ("  urgency:\n    - 1\n    -2", "5:5", "space after its dash"),
                ("  urgency:\n    - 1\n     - 2", "4:7", "next line…indented"),
                ("  towns:\n    - Eu: 0909", "4:5", "no dash"),
                ("  days: 3\n---\ndays: 4", "4:1", "Take out the ---"),
                ("  leader: !Hal", "3:11", "quotes"),
                ("  leader: a\x07", "3:12", "control character"),
            ],
        )

    def test_in_a_value(self):
        self.assert_mistakes(
            SETTINGS,
            [
                ("  dayz: 3", "3:3", 'Did you mean "days"?'),
                ("  days: 366", "3:9", "out of range. Use 1 to 365"),
                ("  days: 3.5", "3:9", "not a whole number"),
                ("  days:", "3:8", "no value"),
                ("  leader:", "3:10", "no value"),
                ("  supply: 1,,2", "3:11", "supply.2…no value"),
                ("  supply: {9: 1}", "3:12", "Use 7 to add one"),
                ("  men_per_counter: 5.000", "3:20", "thousands or decimals"),
                ("  french: [Eu, 0101]", "3:16", "in the sea"),
                ("  goal: Calias", "3:9", 'Did you mean "Calais"?'),
                ("  towns: {Roeun: remove}", "3:11", 'Did you mean "Rouen"?'),
                ("  towns: {everything else: 1010}", "3:11", "the word remove"),
                ("  map: |\n    ...\n    .x.", "5:5", '"x", in column 2…(hills)'),
            ],
        )

    def test_in_the_heading(self):
        island = "rules: agincourt\nsettings:\n  goal: 0301\n  english: 0101\n  french: []\n  map: [.~.]"
        self.assert_mistakes(
            "",
            [
                ("", "1:1", "empty"),
                ("title: x", "1:1", 'Add "extends:"'),
                ("extend: pig", "1:1", 'Did you mean "extends"?'),
                ("extends: agincort", "1:10", 'Did you mean "agincourt"?'),
                ("extends: agincourt\nrules: pig", "2:8", "Leave this line out"),
                ("format: 2\nnew: 1", "1:9", "later release"),
                (island, "3:9", "cannot be reached"),
            ],
        )

    def test_a_file_that_is_not_plain_text(self):
        self.assertIn("rich text", self.mistake("{\\rtf1 extends: pig}"))
        self.assertIn("not a text file", self.mistake(b"extends: pig\0"))
        self.assertIn(":2:8: This letter is not in UTF-8", self.mistake(b"\xef\xbb\xbfextends: pig\r\ntitle: \xe9"))

    def test_a_change_that_upsets_a_built_in_setting_says_so(self):
        self.assertRegex(self.mistake(SETTINGS + "  towns: {Calais: remove}"), "goal: .*no longer fits your changes")

    def test_text_that_may_have_been_lost_is_warned_of(self):
        for line, words in [
            ("leader: Hal #1", "starts a comment"),
            ("leader: &Hal king", "starts with &"),
            ('leader: "a\\new"', "backslash"),
            ("leader: Hal\n    days:3", "next line"),
            ("towns: {Amiems: 1310}", 'Did you mean to change "Amiens"?'),
        ]:
            with self.subTest(line):
                (warning,) = self.json("check", self.write("house.yaml", f"{SETTINGS}  {line}").name)["warnings"]
                self.assertRegex(warning, rf"^house.yaml:3:11: .*{re.escape(words)}")

    def test_check_reports_in_json_too(self):
        answer = json.loads(self.call("check", self.write("x.yaml", "extend: pig").name, "--json", status=2).stdout)
        self.assertFalse(answer["ok"])
        self.assertIn("x.yaml:1:1:", answer["error"])


class Extending(Scenarios):
    def test_each_file_of_a_chain_overrules_the_one_before(self):
        self.write("home/scenarios/Club Rules.yaml.txt", SETTINGS + "  days: 10\n  week_length: 5\n")
        self.write("games/winter.yaml", "extends: club-rules\ntitle: Winter\nsettings: {days: 20, supply: {1: 4}}")
        self.write("games/mine.yaml", "extends: winter.yaml\nsettings: {supply: {2: 5}}")
        shown = self.json("show", "games/mine.yaml")
        settings = shown["settings"]
        self.assertEqual((shown["title"], settings["days"], settings["week_length"]), ("Winter", 20, 5))
        self.assertEqual(settings["supply"], [4, 5, 3, 4, 5, 6])

    def test_a_mistake_is_placed_in_the_file_that_has_it(self):
        self.write("base.yaml", SETTINGS + "  days: 0")
        self.assertIn("base.yaml:3:9:", self.mistake("extends: base"))

    def test_a_circle_is_spelt_out(self):
        self.assertIn("circle: house extends house.", self.mistake("extends: house"))
        self.write("other.yaml", "extends: ./house.yaml")
        self.assertIn("circle: house extends other extends house.", self.mistake("extends: other"))

    def test_a_chain_has_a_limit(self):
        for i in range(40):
            self.write(f"link{i}.yaml", f"extends: link{i + 1}")
        self.assertIn("More than 32", self.mistake("extends: link0"))


class Variants(Scenarios):
    FILE = SETTINGS + "  days: 30\nvariants:\n  Short War:\n    settings: {days: 20, week_length: 5}\n"

    def test_one_comes_after_the_file_and_before_set(self):
        self.assertEqual(self.shown(self.FILE)["settings"]["days"], 30)
        shown = self.shown(self.FILE, "--variant", "short-war", "--set", "week_length=6")
        self.assertEqual((shown["settings"]["days"], shown["settings"]["week_length"]), (20, 6))
        self.assertEqual(shown["changes"], ["Short War", "week_length=6"])

    def test_they_are_inherited_and_may_be_replaced(self):
        self.assertEqual(self.shown(self.FILE, "--variant", "far-bank")["settings"]["blocking_reach"], 99)
        replaced = self.FILE + "  far bank:\n    settings: {blocking_reach: 2}"
        self.assertEqual(self.shown(replaced, "--variant", "far-bank")["settings"]["blocking_reach"], 2)

    def test_an_unknown_one_gets_the_nearest(self):
        self.assertIn('Did you mean "far-bank"?', self.refusal("show", "agincourt", "--variant", "farbnk"))

    def test_check_tries_a_files_own(self):
        self.assertRegex(self.mistake(self.FILE.replace("20", "0")), 'house.yaml:6:22: .*variant "Short War"')
        self.write("base.yaml", "extends: agincourt\nvariants:\n  south: {settings: {goal: Rouen}}")
        self.write("house.yaml", "extends: base\nsettings: {towns: {Rouen: remove}}")
        self.assertTrue(self.json("check", "house.yaml")["ok"])

    def test_one_that_no_longer_fits_or_is_removed_is_not_offered(self):
        self.write("base.yaml", "extends: agincourt\nvariants:\n  south: {settings: {goal: Rouen}}\n  short: {settings: {days: 9}}")
        self.write("house.yaml", "extends: base\nsettings: {towns: {Rouen: remove}}\nvariants: {Far Bank: remove}")
        self.assertEqual(re.findall(r"--variant\s+(\w+)", self.call("play", "house.yaml").stdout), ["short"])
        self.assertIn('The variant "south" does not fit house', self.refusal("show", "house.yaml", "--variant", "south"))
        self.assertIn("not a variant", self.refusal("show", "house.yaml", "--variant", "far-bank"))


class Changes(Scenarios):
    def test_lists(self):
        self.assertEqual(self.settings("supply=1,2")["supply"], [1, 2])
        self.assertEqual(self.settings("supply=[1, 2]", "supply.3=6", "supply.1=remove")["supply"], [2, 6])

    def test_tables(self):
        table = self.settings("action_table.1.2=a", "Action Table.2=B B B B B B")["action_table"]
        self.assertEqual(["".join(row) for row in table[:3]], ["EADDCC", "BBBBBB", "DDCCBB"])

    def test_names(self):
        towns = self.settings("towns.St. Pol=1206", "towns.fecamp=410", "towns.Eu=remove")["towns"]
        self.assertEqual((towns["St. Pol"], towns["Fécamp"], towns.get("Eu")), ("1206", "0410", None))
        self.assertEqual(self.settings("places={}")["places"], {})

    def test_text_is_taken_as_it_stands(self):
        for text in ["Hal #1", "Hal: king", "&Hal king", "---", "a=b", AWKWARD_TITLE]:
            with self.subTest(text):
                self.assertEqual(self.settings(f"leader={text}")["leader"], text)

    def test_a_mistake_names_its_change(self):
        for change, words in [
            ("days", "NAME=VALUE"),
            ("days=0", "1 to 365"),
            ("dais=3", 'Did you mean "days"?'),
            ("days.x=3", "single value"),
            ("settings.days=3", "Leave that word out"),
            ("title=x", "only in a file"),
            ("supply=[1", "bracket"),
        ]:
            with self.subTest(change):
                message = self.refusal("show", "agincourt", "--set", change)
                self.assertIn(f"--set {change}: ", message)
                self.assertIn(words, message)


class Listing(Scenarios):
    def test_a_broken_file_does_not_stop_the_others(self):
        self.write("home/scenarios/broken.yaml", "extends: pig\n\ttitle: x")
        self.write("home/scenarios/pig.yaml", "extends: agincourt")
        self.write("home/scenarios/sound.yaml", f"extends: pig\ntitle: {AWKWARD_TITLE}")
        broken, clash, sound = (one for one in self.json("list")["scenarios"] if one["file"])
        self.assertIn("broken.yaml:2:1:", broken["error"])
        self.assertIn("same name as a built-in", clash["error"])
        self.assertEqual((sound["title"], sound.get("error")), (AWKWARD_TITLE, None))
        text = self.call("list").stdout
        self.assertIn("Cannot be used", text)
        self.assertIn(AWKWARD_TITLE, text)
        self.assertIn(AWKWARD_TITLE, self.call("check", "sound").stdout)


class Showing(Scenarios):
    def assert_round_trip(self, name, *options):
        text = self.call("show", name, *options).stdout
        self.write("copy.yaml", text)
        self.assertEqual(self.json("check", "copy.yaml")["warnings"], [])
        first, second = self.json("show", name, *options), self.json("show", "copy.yaml")
        for key in ["title", "about", "credit", "rules", "settings"]:
            self.assertEqual(json.dumps(first[key]), json.dumps(second[key]))
        self.assertEqual(self.call("show", "copy.yaml").stdout, text)

    def test_every_built_in_scenario(self):
        names = [one["name"] for one in self.json("list")["scenarios"]]
        self.assertIn("agincourt", names)
        for name in names:
            with self.subTest(name):
                self.assertEqual(self.json("check", name)["warnings"], [])
                self.assert_round_trip(name)

    def test_awkward_names(self):
        long = "He said: “Go: now” # and " * 9 + "went"
        for text in [AWKWARD_TITLE, "a: b", "#1", "x #1", "- x", "[a], {b}", "'t", "remove", "“x”", "a\\n", "<<", "a |"]:
            with self.subTest(text):
                quoted = json.dumps(text)
                self.write(
                    "house.yaml",
                    f"title: {quoted}\nabout: {json.dumps(long)}\n{SETTINGS}  leader: {quoted}\n"
                    f"  rivers: {{{quoted}: [1311-1312]}}\n  blocked_rivers: [{quoted}]\n"
                    f"variants:\n  {quoted}: {{settings: {{leader: {quoted}}}}}",
                )
                self.assertEqual(self.json("show", "house.yaml")["title"], text)
                self.assert_round_trip("house.yaml")
                self.assertEqual(self.json("show", "copy.yaml", f"--variant={text}")["settings"]["leader"], text)


class Manual(Scenarios):
    def test_every_example_works(self):
        manual = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
        examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
        self.assertGreater(len(examples), 3)
        for example in examples:
            with self.subTest(example):
                self.assertEqual(self.json("check", self.write("example.yaml", example))["warnings"], [])
        for change in re.findall(r'^\| `--set "?(.*?)"?` \|', manual, re.MULTILINE):
            with self.subTest(change):
                self.assertNotEqual(self.settings(change), self.settings())


if __name__ == "__main__":
    unittest.main()
