"""Game tonight: the collection's armies and terrain, keeping a part, evening up, and missions of the player's own."""

import json
import re
import unittest

from harness import ROOT, Case

WATCHTOWER = """missions:
  the watchtower:
    title: The Watch on <place>
    objectives: [{on: hill, down: 35}]
    attacker: {groups: [{down: 100}]}
    defender:
      groups:
        - {share: 40%, stands: on the objectives}
        - {share: 60%, down: 0, turn: 3}
  meeting: remove
"""


class Tonight(Case):
    def own(self, army, **types):
        for name, painted in types.items():
            self.call("collection", "--army", army, "--type", name.replace("_", " "), "--painted", painted, "--csv")

    def diced(self, *more, seed=1):
        return self.json("tonight", "--seed", seed, "--games", 0, *more)

    def settings(self, made):
        return self.json("show", self.write("made.yaml", made["text"]))["settings"]

    def refusal(self, *more):
        return self.call("tonight", "--seed", 1, *more, status=2).stderr

    def test_it_writes_a_scenario_that_is_even_on_other_dice(self):
        made = self.json("tonight", "--rules", "gunpowder", "--seed", 7, "-o", "game.yaml")
        self.assertIn(made["mission"], (self.folder / "game.yaml").read_text())
        self.assertSays(made["evenness"]["verdict"], f"Of {made['evenness']['games']} trial games")
        first, second = (side["count"] for side in self.json("sim", "game.yaml", "--seed", 99)["wins"].values())
        self.assertTrue(0.35 <= first / (first + second) <= 0.65, (first, second))
        self.assertEqual(made, self.json("tonight", "--rules", "gunpowder", "--seed", 7, "--threads", 1))

    def test_a_lopsided_mission_is_brought_level(self):
        asked = ["tonight", "--rules", "medieval", "--mission", "hold the ridge", "--seed", 3, "-o", "game.yaml"]
        shares = []
        for more in (["--games", 0], []):
            self.call(*asked, *more)
            first, second = (side["count"] for side in self.json("sim", "game.yaml", "--games", 600)["wins"].values())
            shares.append(abs(first / (first + second) - 0.5))
        self.assertGreater(shares[0], 0.15)
        self.assertLess(shares[1], 0.15)

    def test_an_unknown_type_is_asked_about_once_and_no_unit_is_invented(self):
        self.own("Gauls", Gaesatae=3, Chariots=1)
        self.own("Romans", Legionaries=2, Scorpions=1, Archers=1)
        self.assertSays(self.refusal(), "does not yet know how these fight: Gaesatae.", '--as "Gaesatae=good foot"')
        self.assertSays(self.refusal("--as", "Gaesatae=naked"), '"naked" does not say how a unit fights')
        self.diced("--as", "gaesatae=Foot, good")
        for rules in ("own-book", "medieval", "platoon"):
            made = self.diced("--rules", rules, "--length", "long")
            for side, most in zip(made["sides"], ({"Gaesatae": 3, "Chariots": 1}, {"Legionaries": 2, "Scorpions": 1, "Archers": 1})):
                for name, count in re.findall(r"(\w+) \((\d+)", side["forces"]):
                    self.assertLessEqual(int(count), most[name])
            self.settings(made)
        self.assertEqual(self.settings(self.diced())["types"]["Gaesatae"]["quality"], "good")

    def test_how_units_fight_survives_a_spreadsheet_and_a_backup(self):
        self.call("collection", "--army", "Gauls", "--type", "Gaesatae", "--painted", 4, "--as", "good foot")
        units = self.json("collection")["units"]
        self.write("bad.csv", "Type,Painted,Fights as\nCarts,1,badly\n")
        self.assertSays(self.call("collection", "--import", "bad.csv", status=2).stderr, 'bad.csv: Line 2: "badly" does not')
        self.write("plain.csv", "Army,Type,Painted\nGauls,Gaesatae,4\n")
        self.assertEqual(self.json("collection", "--import", "plain.csv")["units"], units)
        self.call("collection", "--csv", "-o", "lead.csv")
        self.call("backup", "-o", "all.backup")
        for number, way in enumerate((["collection", "--import", "lead.csv"], ["restore", "all.backup"])):
            self.env["SANDTABLE_HOME"] = str(self.folder / f"other{number}")
            self.call(*way)
            self.assertEqual(self.json("collection")["units"][0]["fights_as"], "good foot")

    def test_units_that_serve_either_army_are_not_counted_twice(self):
        self.own("", Infantry=9)
        self.assertLessEqual(sum(side["units"] for side in self.diced("--length", "long")["sides"]), 9)

    def test_names_are_only_names(self):
        names = ["Yes: #1 <b>", "remove", "1066", "Ædui's \"best\"", "none"]
        for name in names:
            for army in ("[Us]", "- Them, & co"):
                self.call("collection", f"--army={army}", "--type", name, "--painted", 1, "--as", "foot", "--csv")
        for rules in ("own-book", "medieval", "ancients"):
            self.assertEqual(list(self.settings(self.diced("--rules", rules))["armies"]), ["[Us]", "- Them, & co"])

    def test_too_few_units_or_too_small_a_table_is_told_what_would_do(self):
        self.own("Romans", Legionaries=2)
        self.assertSays(self.refusal(), "Romans: 2 painted units are too few", "2 more in your collection would do")
        self.call("collection", "--army", "Romans", "--type", "Legionaries", "--unpainted", 3)
        self.assertSays(self.refusal(), "With the unpainted ones there are 5, which would do")
        self.diced("--figures", "owned")
        self.assertSays(self.refusal("--army", "Vikings", "--table", "1x1"), "12 by 12 inches is too small", "18 by 17 inches")
        self.assertSays(self.refusal("--army", "Vikings", "--table", "120x90"), "inches or centimetres?")
        for size in ("18 by 17 inches", "46 x 44 CM"):
            for rules in ("ancients", "frontier"):
                self.diced("--army", "Vikings", "--table", size, "--rules", rules)
        sizes = ("6x4", "4' × 6'", '72" x 48"', "6 ft by 4", "1,83 x 1,22 m")
        self.assertEqual({json.dumps(self.diced("--army", "Vikings", "--table", size)["table"]) for size in sizes},
                         {'{"columns": 12, "rows": 8, "hexes": false, "cell": 6.0}'})

    def test_only_the_terrain_that_is_listed_is_used(self):
        self.own("Terrain", Trees=1, Hills=2, Lava=1)
        for seed in range(12):
            made = self.diced("--rules", "own-book", seed=seed)
            rows = [row.replace(" ", "") for row in self.settings(made)["map"]]
            self.assertLessEqual(set("".join(rows)), set(".wh"))
            woods = {(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "w"}
            self.assertLessEqual(len(woods), 4)
        self.assertSays(made["notes"][0], "not understood", "Lava")
        self.assertSays(self.refusal("--mission", "river crossing"), "needs a river")

    def test_any_part_can_be_kept_while_the_rest_is_diced_again(self):
        parts = {
            "mission": lambda made: [made["mission"], made["sides"][0]["attacks"]],
            "ground": lambda made: self.settings(made)["map"],
            "objectives": lambda made: self.settings(made)["objectives"],
            "forces": lambda made: [side["forces"] for side in made["sides"]],
            "arrivals": lambda made: [re.findall(r"turn \d+", side["arrivals"]) for side in made["sides"]],
            "twist": lambda made: made["twist"],
        }
        first = self.diced(seed=1)
        for name, part in parts.items():
            others = [self.diced("--keep", f"{name}=1", seed=seed) for seed in (2, 3, 4)]
            self.assertEqual([part(other) for other in others], [part(first)] * 3, name)
            self.assertNotIn(first["text"], [other["text"] for other in others])
        evened = [self.json("tonight", "--rules", "scifi", "--seed", *seed) for seed in ([5], [6, "--keep", "forces=5"])]
        self.assertEqual(*map(parts["forces"], evened))

    def test_a_player_adds_and_removes_missions(self):
        self.write("home/scenarios/missions.yaml", b"\xef\xbb\xbf" + WATCHTOWER.replace("\n", "\r\n").encode())
        self.assertRegex(self.diced("--mission", "the watchtower")["title"], r"^The Watch on \w+ Hill$")
        self.assertSays(self.refusal("--mission", "meeting"), 'no mission called "meeting"')
        self.assertSays(self.call("check", "missions").stdout, "15 missions")
        self.assertEqual([one for one in self.json("list")["scenarios"] if one["file"]], [])
        for wrong, right, line in (("on: hill", "on: crossing", 4), ("down: 0, turn: 3", "down: 0, need: 4+", 9)):
            self.write("home/scenarios/missions.yaml", WATCHTOWER.replace(wrong, right))
            self.assertIn(f"missions.yaml:{line}:", self.refusal())

    def test_a_scenario_that_was_called_missions_first_stays_one(self):
        self.write("home/scenarios/missions.yaml", "extends: pig\n")
        self.diced()
        self.assertIn("missions", [one["name"] for one in self.json("list")["scenarios"]])

    def test_home_has_a_period_for_every_ready_made_scenario(self):
        shelved = re.findall(r"scenarios: \[(.*)\]", (ROOT / "tonight" / "periods.yaml").read_text())
        listed = [one["name"] for one in self.json("list")["scenarios"] if not one.get("own_book")]
        self.assertCountEqual(", ".join(shelved).split(", "), listed)


if __name__ == "__main__":
    unittest.main()
