"""All that whole games show, through the routes that the browser uses, is in a wargamer's words.

It plays one scenario of each rule set, and changes some of its fields. With THOROUGH=1 it plays every scenario for
longer, and changes every field. SHOWN=FILE keeps all that was read, to be read again by a person.
"""

import json
import os
import random
import unittest

from serving import Served
from wording import faults_in, shown_in

THOROUGH = "THOROUGH" in os.environ
SOME_ANSWERS, MOST_ANSWERS = 40 if THOROUGH else 12, 400


def leaves(fields, value, path=()):
    """Each single value of a form, with its field. Of a list, the first item stands for all."""
    for field in fields:
        yield from leaves_of(field, value[field["name"]], (*path, field["name"]))


def leaves_of(field, value, path):
    if "fields" in field:
        yield from leaves(field["fields"], value, path)
    elif "item" in field and value:
        key = next(iter(value)) if isinstance(value, dict) else "1"
        yield from leaves_of(field["item"], value[key] if isinstance(value, dict) else value[0], (*path, key))
    elif "item" not in field and field["type"] != "grid":
        yield path, field, value


def another(field, value):
    """A different value, which the rules may or may not accept."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, (int, float)):
        return 2 if value == 1 else 1 if THOROUGH else value - 1 if value > 1 else value + 1
    others = [choice for choice in field.get("choices", []) if choice != value]
    usual = {"throw": "d8", "bearing": "30", "point": "20,20.5", "cell": "0303", "number": 2}
    return others[-1] if others else usual.get(field["type"], "Other")


class Reading(Served):
    def setUp(self):
        super().setUp()
        self.read, self.side_ids, self.game = {}, set(), None

    def ask(self, path, body=None):
        """Reads all of the answer, be it a refusal or not."""
        reply = self.server.ask(f"/api/{path}", "GET" if body is None else "POST", body and json.dumps(body))
        self.assertIn(reply.status, (200, 201, 404, 422), reply.body[:500])
        answer = json.loads(reply.body) if "json" in reply.headers["Content-Type"] else {"page": reply.body.decode()}
        self.side_ids |= {side["id"] for side in answer.get("sides", []) if side.get("id", "") not in side["name"]}
        for keys, text in shown_in(answer):
            self.read.setdefault(text, keys)
        return answer

    def look(self, route):
        return self.ask(f"games/{self.game['game']}/{route}")

    def move(self, route, **body):
        path = f"games/{self.game['game']}/{route}?ground={self.game['scene']['ground_key']}"
        self.game = self.ask(path, {"revision": self.game["revision"], **body})
        return "error" not in self.game

    def open(self, scenario, **more):
        self.game = self.ask("games/" + self.ask("games", {"scenario": scenario, "seed": "1", **more})["game"])

    def put(self, route, path, *value):
        return self.move(route, changes=[{"path": list(path), **({"value": value[0]} if value else {})}])

    def news(self):
        return " ".join(event["text"] for event in self.game["events"])

    def assertWords(self):
        if "SHOWN" in os.environ:
            with open(os.environ["SHOWN"], "a", encoding="utf-8") as kept:
                kept.writelines(f"{'.'.join(keys)}\t{text}\n" for text, keys in self.read.items())
        # Some sides have ids that are ordinary words, such as "first". The page gives a throw's label a capital.
        prose = " ".join(text for text, keys in self.read.items() if keys[-1] in ("about", "help"))
        side_ids = [side for side in self.side_ids if side not in prose]
        faults = [
            f"{', '.join(found)}, under {'.'.join(keys)}: {text[:300]}"
            for text, keys in self.read.items()
            if (found := faults_in(text, () if keys[-1] == "label" else side_ids))
        ]
        self.assertEqual(len(faults), 0, "\n" + "\n".join(faults[:60]))


class WholeGames(Reading):
    def answer(self, luck):
        waiting = self.game["waiting"]
        if waiting["for"] in ("throw", "card", "measure"):
            return "yes" if waiting["for"] == "measure" else ""
        return "screen" if waiting["for"] == "battle" and not self.battles else luck.choice(waiting["orders"])

    def play(self, luck, answers):
        """Gives so many answers, and then any that an order still needs."""
        for left in range(answers, answers - MOST_ANSWERS, -1):
            waiting = self.game["waiting"]
            if not waiting or (left <= 0 and waiting["for"] == "order"):
                return
            if waiting["for"] == "battle":
                self.look("briefing")
            line, since = self.answer(luck), self.game["revision"]
            self.assertTrue(self.move("answer", line=line), self.game.get("error"))
            self.look(f"chores?since={since}&all=1")
            self.battles += line == "screen"

    def meddle(self, route, fields, value):
        """Changes each value to another and to nonsense, and takes back what was accepted."""
        accepted = 0
        every = list(leaves(fields, value))
        for number, (path, field, now) in enumerate(every[:: 1 if THOROUGH else 1 + len(every) // 8]):
            if number % 4 == 0 and field["type"] not in ("name", "choice"):
                self.assertFalse(self.put(route, path, "what"))
            revision = self.game["revision"]
            if self.put(route, path, another(field, now)) and self.game["revision"] > revision:
                if THOROUGH:
                    self.look("rules")
                accepted += self.move("undo")
        return accepted

    def take_pieces_off(self):
        for piece in [piece for piece in self.game["scene"]["pieces"] if "path" in piece][-1:]:
            if self.put("position", piece["path"].split(".")):
                self.move("undo")

    def write_cards(self, fields):
        """A card that changes a rule, and one for each thing about a piece."""
        settings = [leaf for leaf in leaves(fields["settings_fields"], fields["settings"]) if leaf[1]["type"] == "number"]
        entries = [{"setting": ".".join(max(settings, key=lambda leaf: len(leaf[0]))[0]), "subtract": 1}]
        entries += [{"setting": ".".join(settings[-1][0]), "add": 1}, {"add": 1}]
        paths = [piece["path"].split(".") for piece in self.game["scene"]["pieces"] if "path" in piece][-1:]
        for path, field, now in leaves(fields["position_fields"], self.game["position"]):
            if paths and path[0] == paths[0][0] and len(path) == 3 and field["type"] in ("number", "flag"):
                change = {"subtract": 1} if field["type"] == "number" else {"set": "no" if now else "yes"}
                entries.append({"piece": "any", "field": path[2], **change})
        entries += [{"piece": "any", "set": "remove"}] * len(paths)
        card = {"text": "Fortune turns.", "when": "each turn", "every": 2, "tally": "omens"}
        for name, table in (("Fortune", entries[:20]), ("Chance", entries[20:])):
            while table and not self.put("cards", [name], {**card, "table": table}):
                del table[int(self.game["path"].split(".")[3]) - 1]
            self.assertTrue(len(table) > 1 or name == "Chance")
        self.assertFalse(self.put("cards", ["Folly"], {**card, "table": [{"setting": "what", "add": 1}]}))

    def refuse_orders(self):
        for order in self.game["waiting"]["orders"][: 3 if THOROUGH else 1] if self.game["waiting"] else []:
            self.look("preview?order=" + order.replace(" ", "+"))
            for line in (order.split()[0] + " 9", " ".join(order.split()[:-1] + ["0101"]), "what", ""):
                if self.move("answer", line=line):
                    self.move("undo")

    def concede(self):
        for extra in self.game["scene"]["extras"]:
            if extra["order"] == "concede":
                loser = next(side["name"] for side in self.game["sides"] if side["id"] == self.game["waiting"]["side"])
                self.assertTrue(self.move("answer", line="concede"))
                self.assertIn(f"{loser} conceded. Victory to", self.news())
                self.ask("games")
                self.assertTrue(self.move("undo"))

    def read_through(self, scenario):
        luck, self.battles = random.Random(1), 0
        sides = self.ask(f"scenarios/{scenario}")["sides"]
        self.open(scenario, dice={side["id"]: "own" for side in sides}, real_table=True)
        self.play(luck, SOME_ANSWERS)
        self.move("seating", dice={side["id"]: "auto" for side in sides}, real_table=False, playouts=1)
        fields = self.look("fields")
        self.look("advice?playouts=8")
        self.refuse_orders()
        own_fields = [field for field in fields["settings_fields"] if "scenario" not in field]
        self.assertGreater(self.meddle("settings", own_fields, fields["settings"]), 0)
        self.assertGreater(self.meddle("position", fields["position_fields"], self.game["position"]), 0)
        self.take_pieces_off()
        self.concede()
        self.write_cards(fields)
        self.play(luck, SOME_ANSWERS)
        self.refuse_orders()
        self.concede()
        players = {side["id"]: "novice" for side in self.game["sides"] if not side["automatic"]}
        self.assertTrue(self.move("seating", players=players, battles="quick"), self.game.get("error"))
        self.play(luck, MOST_ANSWERS)
        self.assertIsNotNone(self.game["result"])
        self.assertFalse(self.move("answer", line="ok"))
        for route in ("rules", "cards", "dice", "battles", "report", "report.html", "print.html?parts=sheet,cards,roster"):
            self.look(route)
        self.ask(f"games/{self.game['game']}")
        self.assertEqual(self.ask("games?finished=true&latest=1")["games"][0]["ending"], self.game["scene"]["prompt"])

    def test_every_rule_set_speaks_as_a_wargamer_would(self):
        listed = self.ask("scenarios")["scenarios"]
        chosen = listed if THOROUGH else {one["rules"]: one for one in listed}.values()
        for scenario in chosen:
            with self.subTest(scenario["name"]):
                self.read_through(scenario["name"])
        self.ask("games/999")
        self.assertWords()


class Sentences(Reading):
    def test_the_scan_finds_each_kind_of_fault(self):
        for text in ("units_lost: 0 to 1", "sides.2.commander", "{id: R8}", "played by novice", "1 archers",
                     'Start one with "sandtable play".', "R3.stands=2", '"undo" takes it back.'):
            self.assertTrue(faults_in(text), text)
        self.assertTrue(faults_in("Over: spanish won", ["spanish"]))
        self.assertEqual([text for _, text in shown_in({"new": [{"key": "a_b", "order": "c_d"}]})], ["a_b"])

    def test_a_change_of_rules_is_told_by_its_label_with_its_units(self):
        self.open("agincourt")
        self.put("settings", ["river_need"], 5)
        self.assertEqual(self.news(), "Rules changed: throw to cross a river now 5+ (was 3+).")
        self.move("undo")
        self.assertEqual(self.news(), "Undone: the change to throw to cross a river.")
        self.put("settings", ["battle", "settings", "types", "archers", "range"], 2)
        self.assertEqual(self.news(), "Rules changed: battles, archers, range now 2 (was 3).")

    def test_a_piece_and_a_side_go_by_their_names(self):
        self.open("meeting-columns")
        self.move("position", changes=[{"path": ["units", "1", "hits"], "value": 2},
                                       {"path": ["sides", "2", "lost"], "value": 1}])
        self.assertEqual(self.news(), "Changed by hand: Guard Grenadiers (N1), hits now 2 (was 0); "
                                      "Sudlanders, units lost now 1 (was 0).")

    def test_a_refusal_is_in_words_and_has_its_path_as_data(self):
        self.open("little-pucksey")
        self.put("position", ["units", "1", "stands"], "many")
        self.assertEqual(self.game["path"], "units.1.stands")
        self.assertRegex(self.game["sentence"], r'^"many" is not a whole number\.')
        self.assertEqual(self.game["error"], "Blue Regiment (R1), stands: " + self.game["sentence"])

    def test_a_blade_is_not_fired_from_overwatch(self):
        self.open("outpost", players={"troopers": "you", "robots": "you"})
        units = self.game["position"]["units"]
        enemy = next(number for number, unit in enumerate(units, 1) if unit["id"][0] != units[0]["id"][0])
        self.move("position", changes=[
            {"path": ["units", "1", "square"], "value": "0101"},
            {"path": ["units", str(enemy), "square"], "value": "0201"},
            {"path": ["units", str(enemy), "overwatch"], "value": True}])
        self.move("answer", line=f"activate {units[0]['id']}")
        captions = [order["caption"] for order in self.game["scene"]["orders"]]
        self.assertIn("strike with power blade", captions)
        self.assertIn("fire with rifle", captions)

    def test_the_lab_and_the_workshop_speak_in_words_too(self):
        settings = self.ask("scenarios/outpost")["settings"]
        for job in ({"kind": "compare", "with": {"settings": {**settings, "low_dice": 3, "cover": "plus_one"}}},
                    {"kind": "sweep", "setting": "cover"},
                    {"kind": "balance", "setting": "types.rifle squad.strength", "values": "4,5"},
                    {"kind": "playtest"}):
            started = self.api("lab/jobs", {"scenario": "outpost", "games": 20, **job}, 201)
            self.until(lambda: self.api(f"lab/jobs/{started['job']}")["state"] != "running")
            self.ask(f"lab/jobs/{started['job']}")
        self.assertTrue("Dice for low quality now 3 (was 1)" in self.read)
        problem = self.api("workshop/check", {"text": "extends: outpost\nsettings: {low_dice: 99}"})["problems"][0]
        self.assertEqual((problem["path"], problem["words"]), ("low_dice", "Dice for low quality: " + problem["sentence"]))
        self.assertWords()


if __name__ == "__main__":
    unittest.main()
