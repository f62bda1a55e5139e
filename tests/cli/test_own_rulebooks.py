"""A player's own rulebooks, and changes to a rulebook, in everything that handles scenarios."""

import json
import unittest

from harness import ROOT
from serving import Served
from test_share import Sharing

GIVE_GROUND = (ROOT / "tests" / "data" / "give-ground.yaml").read_text()
HARDER = "rulebook: Harder\nextends: give-ground  # but for the dice\nsettings: {attack_die: d8}\n"
CHANGES = """rulebook:   # mine
  orders:
    shoot: {range:   type.range + 1}
"""
VARIANT = """variants:
  long shots:
    rulebook:
      settings:
        reach: {is: 2,   to: 5}  # in squares
      orders: {shoot: {range: type.range + reach}}
      tallies: {everything else: remove, flank_charges: Flank charges., charges: Charges., shots: Shots.}
    settings: {reach: 3}
"""
FILES = {
    "give-ground": GIVE_GROUND,
    "harder": HARDER,
    "ford": "extends: meeting-columns\nrules: harder\ntitle: The ford\n",
    "changed": "extends: meeting-columns\ntitle: Changed\n" + CHANGES + VARIANT,
    "war": "extends: border-war\ntitle: War\nsettings:\n  battle: {extends: meeting-columns, rules: harder}\n",
}


class WithFiles(Served):
    def setUp(self):
        super().setUp()
        for name, text in FILES.items():
            self.keep(name, text)

    def keep(self, name, text):
        return self.write(f"home/scenarios/{name}.yaml", text)

    def text_of(self, name):
        return (self.home / "scenarios" / f"{name}.yaml").read_text()

    def listed(self):
        return {one["name"]: one for one in self.api("scenarios")["scenarios"]}

    def check(self, text):
        return self.api("workshop/check", {"text": text})

    def changed(self, text, *changes, status=200):
        return self.api("workshop/change", {"text": text, "changes": changes}, status).get("text")


class Saves(WithFiles):
    def test_a_game_keeps_its_rulebook_when_the_files_change_or_go(self):
        for name, line in (("ford", "set turns=9"), ("war", "set battle.turns=9")):
            self.assertNotIn("error", self.answers("play", name, lines=[line])[-1])
        before = [self.api(f"games/{game}/scenario") for game in (1, 2)]
        self.keep("harder", HARDER.replace("d8", "d4"))
        (self.home / "scenarios" / "give-ground.yaml").unlink()
        self.stop(self.server)
        self.server = self.serve()
        self.assertEqual([self.api(f"games/{game}/scenario") for game in (1, 2)], before)
        self.assertIn("waver", before[0]["rulebook"]["procedures"])
        self.assertEqual(before[1]["settings"]["battle"]["rulebook"], before[0]["rulebook"])

    def test_the_tally_has_an_own_rulebook_under_its_title_and_a_changed_one_under_the_built_in(self):
        for name in ("ford", "harder", "changed"):
            self.assertTrue(self.answers("play", name, lines=["concede"])[-1]["result"])
        self.call("delete", 1)
        played = {one["title"]: len(one["plays"]) for one in self.json("collection", "--tally")["tally"] if one["plays"]}
        self.assertEqual(played, {"Harder": 2, "Gunpowder battles": 1})


class Lab(WithFiles):
    def test_measures_are_matched_by_name_between_two_rulebooks(self):
        report = self.json("compare", "changed", "--with-variant", "long shots", "--games", 20)
        (change,) = report["changes"]
        self.assertRegex(change, r'^Shoot: now ".* its range plus 3\." \(was ".* plus 1\."\)$')
        after = self.json("sim", "changed", "--variant", "long shots", "--games", 20)
        self.assertEqual(report["after"]["measures"], after["measures"])
        shifts = {one["name"]: one for one in report["differences"] if one["kind"] == "measure"}
        for name in ("shots", "flank_charges"):
            self.assertAlmostEqual(shifts[name]["after"], after["measures"][name]["mean"])
            self.assertAlmostEqual(shifts[name]["difference"], shifts[name]["after"] - shifts[name]["before"])

    def test_a_rulebook_is_not_compared_with_rules_in_c(self):
        self.assertSays(self.call("compare", "ford", "--with-scenario", "pig", status=2).stderr, "cannot be compared")


class Terminal(WithFiles):
    def test_a_built_in_rulebook_is_shown_as_it_was_written_and_listed(self):
        for path in (ROOT / "rulebooks").glob("*.yaml"):
            self.assertEqual(self.call("show", path.stem).stdout, path.read_text())
        rulebooks = self.call("list").stdout.partition('"rules: NAME"')[2]
        self.assertSays(rulebooks, "gunpowder Gunpowder battles", "give-ground Giving ground")
        self.keep("gunpowder", "extends: pig\n")
        self.assertEqual(self.json("show", "gunpowder")["rules"], "pig")


class Workshop(WithFiles):
    def test_a_new_rulebook_is_a_copy_under_its_own_title_or_a_small_game(self):
        for one in self.api("scenarios")["rulebooks"]:
            text = self.api("workshop/rulebook", {"title": "Mine", "from": one["name"]})["text"]
            original = (ROOT / "rulebooks" / f"{one['name']}.yaml").read_text()
            self.assertEqual(text, original.replace(f"rulebook: {one['title']}", "rulebook: Mine"))
        starter = self.api("workshop/rulebook", {"title": "Ours: #2"})["text"]
        draft = self.check(starter)
        self.assertEqual((draft["problems"], draft["rulebook"]["title"]), ([], "Ours: #2"))
        self.assertIn("archers", json.dumps(draft["rulebook"]["sheet"]).lower())
        self.keep("ours", starter)
        self.assertGreater(self.json("sim", "ours", "--games", 20)["reasons"]["rout"], 0)
        self.api("workshop/rulebook", {"title": "Mine", "from": "pig"}, 422)

    def test_a_mistake_has_its_line_and_stops_nothing_else(self):
        for text, line in ((GIVE_GROUND.replace("do: waver", "do: wavr"), 8), ("rulebook: Broken\nabout: a: b\n", 2)):
            draft = self.check(text)
            self.assertEqual((draft["rulebook"], draft["problems"][0]["line"]), ({}, line))
            self.keep("broken", text)
            faulty = {name: one["is_rulebook"] for name, one in self.listed().items() if "error" in one}
            self.assertEqual(faulty, {"broken": True})

    def test_a_rulebook_cannot_have_the_name_of_built_in_rules(self):
        self.assertIn("built in", self.api("workshop/files", {"name": "Gunpowder", "text": GIVE_GROUND}, 422)["error"])
        self.api("workshop/files/harder/name", {"name": "ecw"}, 422)
        self.keep("gunpowder", GIVE_GROUND)
        self.assertIn("Rename the file", self.listed()["gunpowder"]["error"])

    def test_the_forms_never_write_into_a_rulebook(self):
        self.changed(GIVE_GROUND, {"path": ["settings", "turns"], "value": 9}, status=422)
        self.changed(GIVE_GROUND, {"path": ["settings", "types", "cavalry"], "rename": "horse"}, status=422)

    def test_the_forms_leave_changes_to_a_rulebook_as_they_were_written(self):
        changes = {"path": ["settings", "turns"], "value": 9}, {"path": ["settings", "types", "cavalry"], "rename": "hussars"}
        text = self.changed(FILES["changed"], *changes, {"path": ["about"], "value": "Far."})
        self.assertIn(CHANGES, text)
        self.assertIn(VARIANT, text)
        self.assertEqual(self.check(text)["problems"], [])
        war = FILES["war"].replace("harder}", "harder, rulebook: {settings: {flank_times:  3}}}")
        text = self.changed(war, {"path": ["settings", "battle", "settings", "turns"], "value": 9})
        self.assertIn("rules: harder, rulebook: {settings: {flank_times:  3}}", text)
        self.assertEqual(self.check(text)["values"]["settings"]["battle"]["settings"]["turns"], 9)

    def test_an_inherited_variant_keeps_its_rulebook_when_a_name_in_it_changes(self):
        self.keep("changed", FILES["changed"].replace("{reach: 3}", "{reach: 3, types: {cavalry: {move: 3}}}"))
        self.keep("child", self.changed("extends: changed\n", {"path": ["settings", "types", "cavalry"], "rename": "hussars"}))
        settings = self.json("show", "child", "--variant", "long shots")["settings"]
        self.assertEqual((settings["reach"], settings["types"]["hussars"]["move"]), (3, 3))

    def test_a_scenario_is_begun_and_drawn_by_an_own_rulebook(self):
        text = self.api("workshop/rules/harder")["text"]
        self.assertIn("\nrules: harder\nsettings:", text)
        for draft in (self.check(text), self.check(FILES["changed"])):
            self.assertEqual(draft["problems"], [])
            tools = self.api(f"maps/{draft['rules_key']}", {"settings": draft["values"]["settings"]})["tools"]
            self.assertEqual(self.server.ask(f"/api/{tools[0]['swatch']}").status, 200)
            self.assertEqual(self.check(self.api(f"workshop/rules/{draft['rules_key']}")["text"])["rules_key"], draft["rules_key"])
        self.api("workshop/rules/ford", status=404)

    def test_a_games_house_rules_are_kept_with_its_rulebook(self):
        games = [self.begin(name)["game"] for name in ("ford", "harder", "war")] + [self.begin("changed", variant="long shots")["game"]]
        self.assertEqual(self.api("games/2/beginning")["text"], "format: 1\nrules: harder\n")
        for lose in (None, "harder"):
            if lose:
                self.api(f"workshop/files/{lose}", method="DELETE")
            for game in games:
                played = self.api(f"games/{game}/scenario")
                settings = {"path": ["settings"], "value": played["settings"]}
                self.keep("kept", self.changed(self.api(f"games/{game}/beginning")["text"], settings))
                kept = self.api("scenarios/kept")
                self.assertEqual([kept.get(key) for key in ("rulebook", "settings")], [played.get(key) for key in ("rulebook", "settings")])

    def test_a_campaign_from_a_form_is_not_changed_by_a_copy_of_its_rulebook_or_the_order_of_its_keys(self):
        for name in ("border-war", "war"):
            settings = self.api(f"games/{self.begin(name)['game']}/scenario")["settings"]
            if name == "war":
                settings["battle"]["rulebook"] = dict(sorted(settings["battle"]["rulebook"].items()))
            text = f"extends: {name}\n"
            self.assertEqual(self.changed(text, {"path": ["settings"], "value": settings}), text)
            self.assertEqual(self.api(f"games/{self.begin(name, settings=settings)['game']}/scenario")["changes"], [])

    def test_a_new_name_is_carried_to_rules_and_extends(self):
        self.keep("medieval", "extends: pig\n")
        plain = self.keep("plain", "extends: the-town\nrules: medieval\n").read_text()
        for old, new in (("harder", "hardest"), ("give-ground", "yield"), ("medieval", "dice")):
            self.api(f"workshop/files/{old}/name", {"name": new})
        self.assertEqual(self.text_of("hardest"), HARDER.replace("give-ground", "yield"))
        for name in ("ford", "war"):
            self.assertEqual(self.text_of(name), FILES[name].replace("harder", "hardest"))
        self.assertEqual(self.text_of("plain"), plain)
        self.assertEqual([name for name, one in self.listed().items() if "error" in one], [])

    def test_the_workshop_keeps_to_its_folder(self):
        self.write("home/outside.yaml", GIVE_GROUND)
        for text in (
            "rules: ../outside.yaml\n",
            "rulebook: Mine\nextends: ../outside.yaml\n",
            "extends: carolina-road\nsettings: {battle: {rules: ../outside.yaml}}\n",
            "extends: carolina-road\nvariants: {rulebook: {settings: {battle: {rules: ../outside.yaml}}}}\n",
        ):
            self.assertIn("keeps to your scenarios folder", self.api("workshop/files", {"name": "x", "text": text}, 422)["error"])
            self.assertIn("keeps to your scenarios folder", self.check(text)["problems"][0]["message"])
        terms = "terms: {battle: {is: type.move / 2}}"
        for text in (f"rulebook: Mine\nextends: gunpowder\n{terms}\n", f"extends: crossroads\nrulebook: {{{terms}}}\n"):
            self.assertNotIn("keeps to", json.dumps(self.check(text)["problems"]))

    def test_the_collection_notices_a_changed_rulebook(self):
        def needs_ford():
            return "ford" in [one["scenario"] for one in self.api("collection")["scenarios"]]

        self.assertTrue(needs_ford())
        self.keep("give-ground", GIVE_GROUND + "nonsense: 1\n")
        self.assertFalse(needs_ford())

    def test_a_printed_sheet_says_that_the_rulebook_is_changed(self):
        self.keep("bare", self.api("workshop/rules/gunpowder")["text"] + CHANGES)
        self.keep("bare-war", "extends: carolina-road\nsettings: {battle: {rulebook: {orders: {shoot: {range: 3}}}}}\n")
        for name, words in (("changed", "itself"), ("bare", "itself"), ("bare-war", "for battles")):
            self.assertIn(f"The rulebook {words} is changed in its orders (shoot)", self.call("print", name, "-o", "-").stdout)
        self.assertNotIn("rulebook itself", self.call("print", "meeting-columns", "-o", "-").stdout)


class Backups(WithFiles):
    def test_scenarios_follow_a_rulebook_that_is_restored_under_another_name(self):
        self.call("backup", "-o", "backup.jsonl")
        self.keep("give-ground", GIVE_GROUND.replace("lose: 1", "lose: 2"))
        self.assertEqual(self.json("restore", "backup.jsonl")["added"]["scenarios"], 4)
        self.assertIn("extends: give-ground-restored", self.text_of("harder-restored"))
        for name in ("ford", "war"):
            self.assertIn("rules: harder-restored", self.text_of(f"{name}-restored"))
        self.assertEqual(self.json("restore", "backup.jsonl")["added"]["scenarios"], 0)


class Shared(Sharing):
    def setUp(self):
        super().setUp()
        for name, text in FILES.items():
            self.sender.keep(name, text)

    def test_one_file_carries_every_rulebook_and_change(self):
        more = {
            "child": "extends: changed\nrulebook: {settings: {flank_times: 3}}\n",
            "on-the-table": "extends: harder\ntitle: On the table\n" + VARIANT,
            "bare": self.sender.api("workshop/rules/harder")["text"] + CHANGES + VARIANT,
            "by-name": "extends: border-war\nsettings: {battle: ford}\n",
            "in-a-variant": "extends: border-war\nvariants: {hard: {settings: {battle: ford}}}\n",
            "changed-battles": "extends: border-war\nsettings: {battle: changed}\n",
        }
        for name, text in more.items():
            self.sender.keep(name, text)
        for name in [*FILES, *more]:
            with self.subTest(name):
                text = self.send(name)
                self.assertEqual(text == FILES.get(name), name in ("give-ground", "changed"))
        self.assertIn("# but for the dice", self.send("ford"))

    def test_a_copy_of_any_built_in_rulebook_comes_through_whole(self):
        examples = {one["rules"]: one["name"] for one in self.receiver.api("scenarios")["scenarios"]}
        for one in self.sender.api("scenarios")["rulebooks"]:
            with self.subTest(one["name"]):
                self.sender.keep("copy", self.sender.api("workshop/rulebook", {"title": "Copy", "from": one["name"]})["text"])
                self.sender.keep("by-copy", f"extends: {examples[one['name']]}\nrules: copy\n")
                self.send("by-copy")
                self.assertEqual(self.receiver.simulates("by-copy"), self.sender.simulates("by-copy"))

    def test_a_rulebook_arrives_as_a_rulebook(self):
        text = self.sender.share("harder")["text"]
        self.assertTrue(self.receiver.preview("harder", text)["is_rulebook"])
        self.assertEqual(self.receiver.receive("gunpowder", text), "gunpowder-2")
        self.receiver.keep("ford", "extends: meeting-columns\nrules: gunpowder-2\n")
        self.assertEqual(self.receiver.api("scenarios/ford")["rulebook"], self.sender.api("scenarios/ford")["rulebook"])

    def test_a_played_games_rules_are_sent_whatever_has_become_of_the_files(self):
        bodies = [{"scenario": name} for name in ("ford", "harder", "war")] + [{"scenario": "changed", "variant": "long shots"}]
        games = [self.sender.api("games", body, 201)["game"] for body in bodies]
        self.sender.api("games/2/settings", {"revision": self.sender.api("games/2")["revision"], "settings": {**self.sender.api("games/2/scenario")["settings"], "turns": 9}})
        for spoil in (lambda: None, lambda: self.sender.keep("harder", HARDER.replace("d8", "d4")), self.sender.forget):
            spoil()
            for game in games:
                self.send_game(game)

    def test_a_preview_says_that_the_rulebook_is_changed(self):
        for text in (FILES["changed"], self.sender.api("workshop/rules/gunpowder")["text"] + CHANGES):
            rules = self.receiver.preview("changed", text)["scenario"]["standard"]["rules"]
            self.assertEqual(rules[0], "The rulebook itself is changed in its orders (shoot)")


if __name__ == "__main__":
    unittest.main()
