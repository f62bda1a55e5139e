"""The built-in rulebooks, and the one that the manual builds, as whole games."""

import json
import re
import unittest

import tutorial
from harness import ROOT, Case, events_of

# A scenario of each, two of its types, some rough ground, and the letters for its river and a way over.
BOOKS = {
    "ancients": ("river-line", "legionaries", "slingers", "woods", "~f"),
    "banners": ("two-farms", "infantry", "cavalry", "woods", "~b"),
    "frontier": ("mountain-pass", "sepoys", "swordsmen", "rocks", "~f"),
    "gunpowder": ("crossroads", "infantry", "cavalry", "hill", "~b"),
    "platoon": ("last-bridge", "rifle squad", "tank", "hedges", "~b"),
    "warbands": ("cattle-raid", "warriors", "bowmen", "woods", "~="),
}

CAMPAIGN = """
rules: campaign
settings:
  battle: {scenario}
  turns: 10
  terrain: {{plain: {{symbol: ".", look: open, features: {{{ground}: {{count: 2}}}}}}, everything else: remove}}
  map: ["...", "...", "..."]
  places: {{Middleton: 0202}}
  armies:
    Reds:
      units: 6
      troops: {{{first}: {{pool: 5}}, {second}: {{pool: 3}}}}
      elements: {{Army: {{square: 0201}}}}
      goals: {{town: {{kind: hold, places: [Middleton]}}, victories: {{kind: win}}}}
    Blues:
      units: 6
      troops: {{{first}: {{pool: 5}}, {second}: {{pool: 3}}}}
      elements: {{Host: {{square: 0203}}}}
      goals: {{town: {{kind: hold, places: [Middleton]}}, victories: {{kind: win}}}}
"""

CORNER = """
rules: {rules}
settings:
  turns: 60
  map: ["............", "............", "............", "{crossing}{river}",
        "............", "............", "............", "............"]
  defender: Blues
  edge: south
  armies:
    Reds: {{units: {{One: {{type: {kind}, {cell}: 1201}}, Two: {{type: {kind}, {cell}: 1101}}}}}}
    Blues: {{units: {{Lone: {{type: {first}, {cell}: 1208}}}}}}
"""


class BuiltIn(Case):
    def test_all_are_tried_here_and_are_short(self):
        lines = {path.stem: path.read_text().count("\n") for path in ROOT.glob("rulebooks/*.yaml")}
        self.assertEqual(set(lines), set(BOOKS))
        self.assertLess(max(lines.values()), 250)

    def test_a_players_scenario_keeps_a_name_that_a_newer_built_in_one_has(self):
        self.write("home/scenarios/hill-fort.yaml", "extends: pig\ntitle: Mine")
        self.write("home/scenarios/siege.yaml", "extends: hill-fort")
        listed = [one for one in self.json("list")["scenarios"] if one["name"] in ("hill-fort", "siege")]
        self.assertEqual([one["rules"] for one in listed], ["pig", "pig"])
        self.assertEqual(self.json("show", "hill-fort")["title"], "Mine")
        self.assertEqual(self.json("show", self.write("river-line.yaml", "extends: river-line"))["rules"], "ancients")

    def test_a_sheet_has_none_of_the_notation(self):
        for scenario, *_ in BOOKS.values():
            sheet = self.answers("play", scenario, "--player", "you", lines=["rules"])[-1]["text"]
            with self.subTest(scenario):
                self.assertIn("Victory", sheet)
                self.assertEqual(re.findall(r"[a-z][._][a-z]+|[<>=*\[\]{}]", sheet), [])

    def test_each_fights_a_campaigns_battles(self):
        for rules, (scenario, first, second, ground, _) in BOOKS.items():
            with self.subTest(rules):
                war = self.write("war.yaml", CAMPAIGN.format(scenario=scenario, first=first, second=second, ground=ground))
                result = self.json("sim", war, "--games", 20)
                self.assertEqual(result["unfinished"], 0)
                self.assertGreater(result["measures"]["battles"]["mean"], 0.5)
                self.assertTrue(all(wins["count"] for wins in result["wins"].values()), result["wins"])

    def test_drill_seeks_out_a_defender_who_sits_in_a_corner_behind_one_crossing(self):
        for rules, (_, first, second, _, letters) in BOOKS.items():
            for kind in first, second:
                with self.subTest(rules, attacker=kind):
                    cell = "hex" if rules in ("banners", "frontier") else "square"
                    text = CORNER.format(rules=rules, river=letters[0] * 11, crossing=letters[1], cell=cell, first=first, kind=kind)
                    table = self.table("play", self.write("corner.yaml", text), "--player", "reds=drill", "--player", "blues=you")
                    while table.last["waiting"] and not self.attacks(table):
                        orders = table.last["waiting"]["orders"]
                        table.send("end" if "end" in orders else orders[0])
                    self.assertTrue(self.attacks(table), json.dumps(table.last["position"]))

    @staticmethod
    def attacks(table):
        return [event for event in events_of(table.answers) if re.search(r"\(R\d\) [a-z ]+ Lone", event["text"])]


class Tutorial(Case):
    def test_every_step_is_a_game_and_each_changes_it(self):
        results = []
        for text in tutorial.rulebooks():
            result = self.json("sim", self.write("toy-soldiers.yaml", text), "--games", 40)
            self.assertEqual(result["measures"]["came_to_blows"]["mean"], 1)
            self.assertNotIn(result, results)
            results.append(result)
        self.assertEqual(len(results), 7)
        usage = self.json("sim", self.write("the-ford.yaml", tutorial.SCENARIO), "--games", 40, "--usage")["usage"]
        self.assertTrue(all(usage["orders"][order] for order in ("move", "shoot", "rally", "choose")), usage)

    def test_names_and_verbs_of_a_players_own_make_good_english(self):
        book = list(tutorial.rulebooks())[-1].replace("  figures: 4\n", "  figures: 4\n  flies: yes\n")
        book = book.replace("units:\n", "units:\n  moves_over_units: type.flies\n  individual: yes\n").replace("      label: nerve\n", "")
        self.write("toy-soldiers.yaml", book)
        battle = self.write("ford.yaml", tutorial.SCENARIO.replace("Reds", "The Watch").replace("Guards: ", "Merlin: "))
        text = self.call("play", battle, "--player", "drill").stdout + self.call("resume", 1, typed="rules\n").stdout
        self.assertSays(text, "The Watch attack.", "if it flies.", " to test its nerve, needing 4")
        self.assertNotRegex(text, "(?i)the the")
        self.call("report", 1, "-o", "report.md")
        self.assertNotRegex((self.folder / "report.md").read_text(), "(?i)the (the|Merlin)")

    def test_its_mistake_is_reported_as_it_says(self):
        self.write("toy-soldiers.yaml", next(tutorial.rulebooks()).replace("type.range", "type.rnage"))
        self.assertIn(self.call("check", "toy-soldiers.yaml", status=2).stderr, tutorial.PAGE.read_text())


if __name__ == "__main__":
    unittest.main()
