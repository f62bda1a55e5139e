"""The print kit, from the command and from its routes."""

import html
import json
import re
import unittest
from urllib.parse import quote

from harness import AWKWARD_TITLE, TO_BATTLE, Case
from serving import Served

KINDER = """\
extends: agincourt
settings:
  days: 49
  battle: {settings: {types: {archers: {shooting_hits: 3}}}}
cards:
  <i>Desertion: {text: Men slip <script> away., when: after a defeat}
"""


def marks(page):
    return re.findall(r"<mark>(.*?)</mark>", page.partition("</ul>")[2])


def sections(page):
    return re.findall(r'<section class="(\w+)', page)


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page.partition("<main>")[2])).split())


class Command(Case):
    def kit(self, *arguments):
        return self.call("print", *arguments).stdout

    def test_it_has_the_parts_that_there_are_or_those_asked_for(self):
        self.assertEqual(sections(self.kit("pig")), ["rules"])
        self.assertEqual(sections(self.kit("abbey-puy")), ["rules", "plan", *["tile"] * 4, "counters", "cards", "roster"])
        self.assertEqual(sections(self.kit("outpost", "--part", "Roster", "--part", "sheet")), ["rules", "roster"])

    def test_it_is_one_file_whose_references_all_lead_inside_it(self):
        self.call("print", "crossroads", "-o", "kit.html")
        page = (self.folder / "kit.html").read_text()
        ids = re.findall(r' id="([^"]*)"', page)
        self.assertEqual(len(ids), len(set(ids)))
        targets = re.findall(r'(?:href="|src="|url\()([^")]*)', page)
        self.assertEqual({target for target in targets if not target.startswith("data:")} - {f"#{id}" for id in ids}, set())

    def test_house_rules_are_marked_and_stay_text(self):
        self.write("kinder.yaml", f"title: {json.dumps(AWKWARD_TITLE)}\n{KINDER}")
        page = self.kit("kinder.yaml")
        self.assertEqual(marks(page), ["49", "3+"])
        self.assertSays(words(page), AWKWARD_TITLE, "Days now 49 (was 42)", "archers, throw to hit when shooting now 3+")
        self.assertEqual(words(page).count("<i>Desertion Men slip <script> away."), 2)
        for markup in ("<script", "<i>Des", "<&>"):
            self.assertNotIn(markup, page)

    def test_the_list_of_house_rules_leaves_out_the_map_and_the_armies(self):
        for parent, situation, rule in (
            ("two-bridges", "features: [], edge: north, map: {1: ..w.......}, armies: {French: {units: {1: remove}}}", "turns: 9"),
            ("agincourt", "leader: Hal, towns: {Eu: remove}, french: [1006], battle: {edge: south}", "days: 9"),
            ("little-pucksey", "table_width: 80, objective: Hanger Wood", "rally: cards"),
        ):
            for settings, count in ((situation, 0), (f"{situation}, {rule}", 1)):
                self.write("mine.yaml", f"extends: {parent}\ntitle: Mine\nsettings: {{{settings}}}")
                lists = re.findall("<h2>House rules</h2>.*?</ul>", self.kit("mine.yaml", "--part", "sheet"), re.S)
                self.assertEqual([one.count("<li>") for one in lists], [1] * count, lists)

    def test_a_game_prints_the_rules_in_force_after_its_file_has_gone(self):
        path = self.write("kinder.yaml", KINDER)
        self.answers("play", "kinder.yaml", lines=["set hills_need=5"])
        path.unlink()
        self.assertEqual(marks(self.kit(1, "--part", "sheet")), ["49", "5+", "3+"])

    def test_a_game_that_extends_nothing_marks_what_has_changed_since_it_began(self):
        self.write("mine.yaml", "rules: pig\nsettings: {goal: 50}\n")
        self.assertNotIn("<mark>", self.kit("mine.yaml"))
        self.answers("play", "mine.yaml", lines=["set die=d8"])
        self.assertEqual(marks(self.kit(1)), ["d8"])

    def test_a_games_roster_has_its_losses_crossed_off(self):
        self.answers("play", "the-town", "--seed", 1, lines=["edit units.2.figures=2"])
        row = re.search(r'"tag">E2<.*?</tr>', self.kit(1, "--part", "roster"), re.S)[0]
        self.assertEqual(row.count("<i>"), 2)
        self.assertGreater(row.count('<i class="lost">'), 0)

    def test_a_battle_on_the_screen_has_its_own_map_and_the_campaigns_rules(self):
        self.answers("play", "agincourt", "--battles", "screen", lines=TO_BATTLE)
        self.assertSays(words(self.kit(1)), "The French move", "The battles", "squares of 25 mm", "archers")

    def test_changes_that_go_in_pairs_show_too(self):
        units = "armies.English.units"
        first = self.json("show", "the-town")["settings"]["armies"]["English"]["units"]
        led = 1 + next(number for number, unit in enumerate(first) if unit["commander"])
        page = self.kit("the-town", "--set", f"{units}.{led}.commander=no", "--set", f"{units}.9.commander=yes")
        self.assertRegex(words(page), r"E9 [a-z -]+ Commander with this unit")
        stock = "armies.Norvians.collection=[{type: cavalry, count: 12}]"
        self.assertSays(words(self.kit("meeting-columns", "--variant", "diced", "--set", stock)), "diced from 12 units of cavalry")

    def test_tiles_are_to_scale_and_overlap_by_ten_millimetres(self):
        # The last of each is the picture's units to a hex, a square or an inch.
        for name, scale, millimetres, units in (
            ("agincourt", "3 cm", 30, 84),
            ("the-town", "true", 152.4, 116),
            ("open-sea", '0.5"', 12.7, 30),
        ):
            page = self.kit(name, "--part", "map", "--scale", scale)
            found = re.findall(r'<svg x="\S+" y="\S+" width="(\S+)" height="(\S+)" viewBox="(\S+) (\S+) (\S+) (\S+)"', page)
            whole, *tiles = [list(map(float, numbers)) for numbers in found]
            size = millimetres / units
            for axis in (0, 1):
                spans = sorted({(tile[2 + axis], tile[2 + axis] + tile[4 + axis]) for tile in tiles})
                self.assertGreater(len(spans), 1)
                self.assertAlmostEqual(spans[0][0], whole[2 + axis], 2)
                self.assertAlmostEqual(spans[-1][1], whole[2 + axis] + whole[4 + axis], 2)
                for before, after in zip(spans, spans[1:]):
                    self.assertAlmostEqual((before[1] - after[0]) * size, 10, 1)
                for tile in tiles:
                    self.assertAlmostEqual(tile[axis] / tile[4 + axis], size, 4)
            self.assertEqual(sections(self.kit(name, "--part", "map", "--scale", "page")), ["plan", "tile"])

    def test_the_deck_follows_the_settings(self):
        page = self.kit("abbey-puy", "--part", "cards", "--set", "rally_cards=3", "--set", "cards=[[poor], [average]]")
        self.assertEqual(page.count('class="card"'), 7)
        self.assertSays(words(page), "Royalists 1 Poor", "Parliament 2 Average")

    def test_refusals_say_what_to_do(self):
        self.answers("play", "pig")
        for arguments, phrase in (
            (["agincourt", "--part", "shet"], 'Did you mean "sheet"?'),
            (["agincourt", "--part", "cards"], "has no cards to print"),
            (["agincourt", "--scale", "25"], "such as 25mm"),
            (["agincourt", "--scale", "true"], "no true size"),
            (["agincourt", "--scale=-3mm"], "too small"),
            (["agincourt", "--scale", "99999in"], "more than 150 pages"),
            (["open-sea", "--scale", "2in"], "at most 1in"),
            (["pig", "--scale", "page"], "has no map"),
            (["pig", "-o", "kit.pdf"], "end its name with .html"),
            ([1, "--set", "goal=5"], "keeps its own"),
            ([1, "-o", next(self.home.glob("*.db"))], "holds all of your saved games"),
        ):
            self.assertSays(self.call("print", *arguments, status=2).stderr, phrase)


class Routes(Served):
    def test_a_route_gives_what_the_command_does_under_a_policy_with_no_script(self):
        settings = quote(json.dumps({"turns": "9"}))
        reply = self.server.ask(f"/api/scenarios/two-bridges/print.html?parts=sheet,map&scale=page&seed=4&settings={settings}")
        typed = ("two-bridges", "--part", "sheet,map", "--scale", "page", "--seed", 4, "--set", "turns=9")
        self.assertEqual(reply.body.decode(), self.call("print", *typed).stdout)
        self.assertEqual(reply.headers["Content-Type"], "text/html; charset=utf-8")
        self.assertIn("default-src 'none'", reply.headers["Content-Security-Policy"])
        self.assertNotIn("script-src", reply.headers["Content-Security-Policy"])

    def test_the_plan_says_what_there_is_to_print(self):
        game = self.begin("open-sea")["game"]
        plan = self.api(f"games/{game}/print?scale=true")
        self.assertEqual((plan["parts"], plan["scale"]), (["sheet", "map", "counters", "roster"], "true size"))
        page = self.server.ask(f"/api/games/{game}/print.html?scale=true").body.decode()
        self.assertEqual(sections(page).count("tile"), plan["tiles"])
        for query, phrase in (("settings=[]", "JSON object"), ("seed=x", "whole number"), ("parts=", "at least one")):
            self.assertRefused(self.server.ask(f"/api/scenarios/pig/print?{query}"), 422, phrase)


if __name__ == "__main__":
    unittest.main()
