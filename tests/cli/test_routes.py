"""The routes under /api/, as another program would use them."""

import json
import unittest
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote
from xml.etree import ElementTree

from harness import AWKWARD_TITLE
from serving import Served


class Routes(Served):
    def test_every_scenario_can_be_shown_played_and_sent_back_unchanged(self):
        for listed in self.api("scenarios")["scenarios"]:
            with self.subTest(listed["name"]):
                shown = self.api(f"scenarios/{listed['name']}")
                self.assertEqual([field["name"] for field in shown["fields"]], list(shown["settings"]))
                ElementTree.fromstring(self.server.ask(f"/api/scenarios/{listed['name']}/picture.svg").body)
                game = self.begin(listed["name"], settings=shown["settings"])
                for _ in range(3):
                    orders = [offer["order"] for offer in game["scene"]["orders"]]
                    self.assertEqual(orders, game["waiting"]["orders"])
                    self.assertTrue(self.api(f"games/{game['game']}/preview?order={quote(orders[0])}")["legal"])
                    game = self.change(game, "answer", line=orders[0])
                fields = self.api(f"games/{game['game']}/fields")
                for route, value in (("position", game["position"]), ("settings", fields["settings"])):
                    self.assertEqual(self.change(game, route, **{route: value})["revision"], game["revision"])
                for route in ("rules", "setting-out"):
                    self.assertTrue(self.api(f"games/{game['game']}/{route}")["parts"])

    def test_a_battle_is_briefed_changed_fought_and_listed(self):
        game = self.begin()
        self.assertSays(game["recap"][0], "Day 1")
        self.api("games/1/briefing", status=422)
        position = {**game["position"], "english": {"hex": "1505"}, "french": [{"hex": "1505"}], "attacker": "french"}
        game = self.change(game, "position", position=position)
        for armies in ({"scots": {}}, {"french": []}, {"french": {"archers": -1}}, {"french": {"archers": "2"}}):
            self.change(game, "armies", 422, armies=armies)
        game = self.change(game, "armies", armies={"french": {"archers": 2}})
        briefing = self.api("games/1/briefing")
        self.assertEqual((briefing["title"], briefing["armies"]["french"]["archers"]), ("Battle 1, at 1505", 2))
        self.assertIn({"heading": "Deployment"}, briefing["parts"])
        ElementTree.fromstring(self.server.ask("/api/games/1/briefing.svg").body)

        game = self.change(game, "answer", line="screen")
        self.assertEqual((game["child"], game["has_battles"]), ("1.1", True))
        self.assertEqual(game["scene"]["ground_key"], briefing["scene"]["ground_key"])
        fields = self.api("games/1/fields")
        self.assertEqual([field["name"] for field in fields["position_fields"]], list(game["position"]))
        [nested] = [field for field in fields["settings_fields"] if field["name"] == "battle"]
        self.assertEqual([field["name"] for field in nested["fields"]], list(fields["settings"]["battle"]))
        fields["settings"]["battle"]["settings"]["turns"] = 12
        game = self.change(game, "settings", settings=fields["settings"])
        self.assertSays(game["events"][0]["text"], "battles, turns now 12 (was 30)")

        game = self.change(game, "answer", line="quick")
        [battle] = self.api("games/1/battles")["battles"]
        boards = [self.api(f"games/1/steps/{battle[key]}")["scene"]["board"] for key in ("first", "field", "last")]
        self.assertEqual((battle["how"], boards), ("screen", ["hexes", "squares", "hexes"]))

    def test_cards_are_edited_through_their_field_table(self):
        game = self.begin("pig")
        [table] = self.api("games/1/cards")["fields"]
        fields = {field["name"]: field for field in table["item"]["fields"]}
        self.assertEqual((fields["when"]["choices"], fields["side"]["choices"]), (["the start", "a given turn", "each turn", "by hand"], ["first", "second", "each"]))
        self.change(game, "cards", 422, cards={"Gift": {"text": "x", "when": "after a battle"}})
        card = {"text": "A head start", "when": "each turn", "tally": "Gifts", "table": [{"field": "first", "add": "5"}]}
        game = self.change(game, "cards", cards={"Gift": card})
        cards = self.api("games/1/cards")["cards"]
        self.assertEqual(list(cards["Gift"]), list(fields))
        self.assertEqual(self.change(game, "cards", cards=cards)["revision"], game["revision"])
        game = self.change(game, "tallies", tallies={"Gifts": 3})
        self.assertEqual(game["scene"]["panels"][-1], {"title": "Tallies", "rows": [["Gifts", "3"]]})
        while game["waiting"]["for"] == "order":
            game = self.change(game, "answer", line="roll")
        self.assertEqual((game["position"]["first"], game["scene"]["orders"]), (5, []))
        self.assertIn({"heading": "House rule: Gift"}, self.api("games/1/rules")["parts"])
        game = self.change(self.change(game, "cards", cards={}), "answer", line="ok")
        self.assertEqual(game["waiting"]["for"], "order")

    def test_a_form_may_send_only_its_changes(self):
        game = self.begin()
        first, _, third, *rest = game["position"]["french"]
        changes = [{"path": ["french", "2"]}, {"path": ["french", "2", "divisions"], "value": "3"},
                   {"path": ["french", "6"], "value": {"hex": "1308", "divisions": 2, "id": 9}}]
        game = self.change(game, "position", changes=changes)
        self.assertEqual(game["position"]["french"][:5], [first, {**third, "divisions": 3}, *rest])
        self.assertEqual(game["position"]["french"][5]["divisions"], 2)
        before = self.api("games/1/fields")["settings"]
        game = self.change(game, "settings", changes=[{"path": ["leader"], "value": "Hal; days=1"}])
        self.assertEqual(self.api("games/1/fields")["settings"], {**before, "leader": "Hal; days=1"})
        for changes, cause in (({}, "is a list"), ([{}], "needs a"), ([{"path": ["french", 1]}], "as text"),
                               ([{"path": ["french", "8"], "value": {}}], 'no "8"'), ([{"path": ["french", "0"]}], 'no "0"'),
                               ([{"path": ["day", "x"], "value": 1}], 'no "x"'), ([{"path": ["dragons", "1"]}], 'no "dragons"')):
            self.assertIn(cause, self.change(game, "position", 422, changes=changes)["error"])

    def test_a_card_and_a_tally_change_together_or_not_at_all(self):
        game = self.change(self.begin(), "cards", cards={"Dread": {"text": "x", "when": "each turn", "tally": "Dread"}})
        rain = {"path": ["Rain"], "value": {"text": "Mud.", "when": "each turn"}}
        self.change(game, "cards", 422, changes=[{**rain, "value": {"when": "never"}}], tallies={"Dread": 3})
        self.change(game, "cards", 422, changes=[rain], tallies={"Hope": 3})
        both = self.change(game, "cards", changes=[rain], tallies={"Dread": 3})
        self.assertEqual((list(self.api("games/1/cards")["cards"]), both["tallies"]), (["Dread", "Rain"], {"Dread": 3}))
        undone = self.change(both, "undo")
        self.assertEqual((list(self.api("games/1/cards")["cards"]), undone["tallies"]), (["Dread"], {"Dread": 0}))

    def test_the_answer_is_the_terminals_with_a_scene(self):
        served = self.change(self.begin(), "answer", line="ne")
        typed = json.loads(self.call("play", "agincourt", "--seed", 1, "--json", typed="ne\n").stdout.splitlines()[1])
        for key in typed.keys() - {"game"}:
            self.assertEqual(served[key], typed[key], key)
        self.assertEqual([event for step in served["steps"] for event in step["events"]], served["events"])

    def test_an_order_must_quote_the_current_revision(self):
        game = self.begin()
        self.assertIn("revision", self.api("games/1/answer", {"line": "hold"}, 409)["error"])
        moved = self.change(game, "answer", line="hold")
        stale = self.change(game, "answer", 409, line="hold")
        self.assertEqual((stale["position"], stale["steps"], stale["events"]), (moved["position"], moved["steps"], []))

    def test_of_many_at_once_only_one_is_played(self):
        body = json.dumps({"revision": self.begin()["revision"], "line": "hold"})
        with ThreadPoolExecutor(8) as pool:
            statuses = list(pool.map(lambda _: self.server.ask("/api/games/1/answer", "POST", body).status, range(8)))
        self.assertEqual(sorted(statuses), [200] + [409] * 7)
        self.assertEqual(self.api("games/1")["position"]["day"], 2)

    def test_only_what_is_new_is_sent(self):
        game = self.begin()
        self.assertEqual(self.api(f"games/1?since={game['revision']}"), {"unchanged": True})
        self.assertNotIn("ground", self.api(f"games/1?ground={game['scene']['ground_key']}")["scene"])
        self.change(game, "answer", line="ne")
        self.assertEqual(self.api("games/1/steps/1")["position"], game["position"])

    def test_a_game_that_the_server_has_open_is_never_stale(self):
        game, saved = self.change(self.begin("pig"), "answer", line="roll"), self.home / "games.db"
        self.assertEqual(self.api("games/1")["events"], [])
        backup = saved.read_bytes()
        self.answers("resume", lines=["edit first=50"])
        self.assertEqual(self.api("games/1")["position"]["first"], 50)
        saved.write_bytes(backup)
        self.assertEqual(self.api("games/1")["position"], game["position"])
        self.change(game, "note", text="Still here.")
        self.write("other.db", backup).replace(saved)
        self.assertEqual(self.api("games/1")["revision"], game["revision"])
        self.assertEqual(self.begin("agincourt")["game"], "2")
        self.assertEqual([self.api(f"games/{number}")["title"] == "Pig" for number in (1, 2, 1)], [True, False, True])
        self.api("games/1", method="DELETE")
        self.api("games/1", status=404)
        self.api("games/2")
        saved.unlink()
        self.api("games/2", status=404)

    def test_orders_are_offered_only_to_those_who_may_give_them(self):
        game = self.change(self.begin("pig"), "answer", line="hold")
        steps = [self.api(f"games/1/steps/{number}") for number in range(1, game["revision"] + 1)]
        offered = {(step["position"]["turn"], bool(step["scene"]["orders"])) for step in steps}
        self.assertEqual(offered, {("first", True), ("second", False)})

    def test_a_preview_gives_the_reason_or_the_odds_and_changes_nothing(self):
        game = self.begin()
        self.assertIn("hexes from", self.api("games/1/preview?order=march%20Calais")["reason"])
        self.assertAlmostEqual(self.api("games/1/preview?order=march%200212")["probability"], 2 / 3)
        self.assertEqual(self.api("games/1"), game)

    def test_a_switch_that_says_no_is_off(self):
        self.api("collection", {"type": "archers", "painted": 1})
        for query, kept in ("false", 2), ("no", 2), ("0", 2), ("yes", 1):
            answer = self.api(f"collection/import?replace={query}", b"Type,Painted\nKnights,2\n")
            self.assertEqual(len(answer["units"]), kept, query)

    def test_bad_requests_name_their_cause(self):
        game = self.begin()
        for path, body, status, cause in (
            ("nothing", None, 404, "no such route"),
            ("games/9", None, 404, "9"),
            ("games/1/answer", None, 405, "POST"),
            ("games/1/steps/99", None, 422, "99"),
            ("games/1?since=soon", None, 422, "whole number"),
            ("games", b"{", 400, "JSON object"),
            ("games", [], 400, "a list"),
            ("games", {}, 422, '"scenario"'),
            ("games", {"scenario": "agincort"}, 422, "agincourt"),
            ("games", {"scenario": "pig", "seed": 1}, 422, "as a string"),
            ("games", {"scenario": "pig", "settings": {"goal": 0}}, 422, "out of range"),
            ("games", {"scenario": "pig", "players": {"third": "you"}}, 422, '"first" and "second"'),
            ("games", {"scenario": "agincourt", "players": {"french": "you"}}, 422, "tables run the French"),
            ("games/1/branch", {"at": 99}, 422, "from 1 to"),
            ("import", b"eggs", 422, "This is not a saved game"),
        ):
            self.assertIn(cause, self.api(path, body, status)["error"], path)
        for route, body in (("answer", {"line": "march Calais"}), ("position", {"position": 3}), ("note", {"text": "\x1b"})):
            self.assertEqual(self.change(game, route, 422, **body)["revision"], game["revision"])
        self.assertEqual(len(self.api("games")["games"]), 1)

    def test_a_scenario_is_never_read_from_a_path(self):
        outside = self.write("outside.yaml", "extends: pig\n")
        for name in (str(outside), "outside.yaml", "outside", "../../outside.yaml"):
            self.assertIn("no scenario", self.api("games", {"scenario": name}, 422)["error"])
        self.write("home/scenarios/Łódź.yaml", f"extends: pig\ntitle: '{AWKWARD_TITLE}'\n")
        self.assertEqual(self.begin("Łódź")["title"], AWKWARD_TITLE)

    def test_a_game_is_exported_imported_and_deleted(self):
        game = self.change(self.begin(), "answer", line="ne")
        exported = self.server.ask("/api/games/1/export")
        self.assertIn("attachment", exported.headers["Content-Disposition"])
        self.api("games/1", method="DELETE")
        copy = self.api("games/" + self.api("import", exported.body, 201)["game"])
        self.assertEqual((copy["game"], copy["position"]), ("2", game["position"]))


if __name__ == "__main__":
    unittest.main()
