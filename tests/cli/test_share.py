"""Sending a scenario to a player who has none of the sender's files, and receiving one.

SHARE_ROUNDS=20 tries every built-in scenario 20 times, and not one of each rule set once."""

import json
import os
import random
import unittest
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote
from xml.etree import ElementTree

from harness import ROOT
from serving import Serving
from test_workshop import COMMENT, changes_to

ROUNDS = int(os.environ.get("SHARE_ROUNDS", 0))
CARD = {"text": "It rains.", "when": "each turn", "every": 2, "tally": "Mud"}


class Player:
    """Somebody with a Sandtable of their own."""

    def __init__(self, case, name):
        self.case, self.home = case, case.folder / name
        case.env["SANDTABLE_HOME"] = str(self.home)
        self.server = case.serve()

    def api(self, path, body=None, status=200, method=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        reply = self.server.ask(f"/api/{path}", method or ("GET" if body is None else "POST"), data)
        self.case.assertEqual(reply.status, status, reply.body[:500])
        return json.loads(reply.body)

    def keep(self, name, text):
        self.case.write(self.home / "scenarios" / f"{name}.yaml", text)

    def files(self):
        return {path.name: path.read_bytes() for path in self.home.glob("scenarios/*")}

    def forget(self):
        for path in self.home.glob("scenarios/*"):
            path.unlink()

    def share(self, name, status=200):
        return self.api("workshop/share", self.api(f"workshop/files/{name}"), status)

    def put(self, route, name, text, status):
        return self.api(f"workshop/{route}/{quote(name)}", text.encode() if isinstance(text, str) else text, status, "PUT")

    def preview(self, name, text, status=200):
        return self.put("previews", name, text, status)

    def receive(self, name, text, status=201):
        return self.put("received", name, text, status)["name"]

    def offers(self, name):
        """All that a player meets of a scenario, in each of its variants."""
        shown = self.api(f"scenarios/{name}")
        variants = {
            (one["name"], one["about"]): rules_in(self.api(f"scenarios/{name}?variant={quote(one['name'])}"))
            for one in shown["variants"]
        }
        return [shown[key] for key in ("title", "about", "credit")], rules_in(shown), variants

    def simulates(self, name):
        self.case.env["SANDTABLE_HOME"] = str(self.home)
        return {**self.case.json("sim", name, "--games", 1, "--seed", 7), "scenario": None}


def rules_in(shown):
    """As text, since the order of units and cards matters."""
    return json.dumps([shown["rules"], shown.get("rulebook"), shown["settings"], shown.get("cards", {})], indent=1)


class Sharing(Serving):
    def setUp(self):
        super().setUp()
        self.sender, self.receiver = Player(self, "sender"), Player(self, "receiver")

    def send(self, name):
        """Checks that the receiver gets the same scenario, and knows it for that. Gives its text."""
        parcel = self.sender.share(name)
        text = parcel["text"]
        self.receiver.forget()
        self.assertEqual(self.receiver.offers(self.receiver.receive(parcel["name"], text)), self.sender.offers(name), text)
        self.assertTrue(self.sender.preview("another", text)["here"], text)
        return text

    def send_game(self, game):
        parcel = self.sender.api(f"games/{game}/share")
        self.receiver.forget()
        got = self.receiver.api(f"scenarios/{self.receiver.receive(parcel['name'], parcel['text'])}")
        self.assertEqual(rules_in(got), rules_in(self.sender.api(f"games/{game}/scenario")), parcel["text"])
        return parcel


class Sending(Sharing):
    def changed(self, text, choose):
        """With a setting or two changed at random, as the forms would change them."""
        draft = self.sender.api("workshop/check", {"text": text})
        every = list(changes_to({"type": "record", "fields": draft["fields"]}, draft["values"]["settings"], ["settings"]))
        large = [one for one in every if len(one[0]) > 2 or isinstance(one[1], (dict, list))]
        for path, value in [choose(large or every), choose(every)]:
            body = {"text": text, "changes": [{"path": path, "value": value}]}
            tried = json.loads(self.sender.server.ask("/api/workshop/change", "POST", json.dumps(body)).body).get("text")
            if tried and all(one["warning"] for one in self.sender.api("workshop/check", {"text": tried})["problems"]):
                text = tried
        return text

    def share_in_mid_game(self, name):
        game = self.sender.api("games", {"scenario": name, "seed": "1"}, 201)["game"]
        revision = self.sender.api(f"games/{game}")["revision"]
        self.sender.api(f"games/{game}/cards", {"revision": revision, "cards": {"Storm": CARD}})
        return self.send_game(game)["text"]

    def test_the_receiver_plays_the_same_game_in_every_rule_set(self):
        listed = self.sender.api("scenarios")["scenarios"]
        names = [one["name"] for one in (listed if ROUNDS else {one["rules"]: one for one in listed}.values())]
        choose = random.Random(1).choice
        for number, name in enumerate(names * max(ROUNDS, 1)):
            with self.subTest(f"{number}: {name}"):
                copied = (number + number // len(names)) % 2
                first = (ROOT / f"scenarios/{name}.yaml").read_text() if copied else f"extends: {name}\n"
                texts = [self.changed(f"# The club's rules\n{first}cards:\n  Rain: {json.dumps(CARD)}\n", choose)]
                self.sender.keep("club", texts[0])
                texts.append(self.changed("extends: club # as on Tuesdays\ntitle: Mine\n", choose))
                self.sender.keep("mine", texts[1])
                text = self.send("mine")
                self.assertEqual(self.receiver.simulates("mine"), self.sender.simulates("mine"))
                for comment in COMMENT.findall("\n".join(texts)):
                    self.assertIn(comment, text)
                self.assertEqual(f"extends: {name}" in text, not copied, text)
                self.assertIn("# The club's rules", self.share_in_mid_game("mine"))

    def test_one_that_needs_no_other_file_goes_word_for_word(self):
        text = "# Kinder\nextends:   agincourt\nsettings: {days: 50}   # at least\n"
        self.sender.keep("kinder", text)
        self.assertEqual(self.send("kinder"), text)

    def test_a_chain_of_small_changes_stays_short(self):
        self.sender.keep("one", "extends: agincourt\nsettings:\n  days: 50 # a wet autumn\n  french: {7: Rouen}\n")
        self.sender.keep("two", "extends: one\ntitle: Two\nsettings:\n  week_penalty: 0 # fed\n  french: {7: remove}\n")
        self.assertEqual(
            self.send("two"),
            "extends: agincourt\ntitle: Two\nsettings:\n  week_penalty: 0 # fed\n  days: 50\n"
            '\n# Notes from "one", which went into this:\n# days: 50 # a wet autumn\n',
        )

    def test_what_was_said_only_of_a_lost_file_brings_no_warning(self):
        self.sender.keep("one", "extends: agincourt\nvariants: {a: {}}\n")
        self.sender.keep("two", "extends: one\ntitle: The second\nvariants: {a: remove} # too easy\n")
        text = self.send("two")
        self.assertIn("# too easy", text)
        self.assertEqual(self.receiver.preview("two", text)["problems"], [])

    def test_a_campaign_takes_its_battles_and_variants_with_it(self):
        rain = f"cards:\n  Rain: {json.dumps(CARD)}\n"
        self.sender.keep("bows", f"extends: the-town\nsettings:\n  types: {{archers: {{range: 4}}}} # yew\n{rain}")
        self.sender.keep("whole", (ROOT / "scenarios/two-bridges.yaml").read_text())
        self.sender.keep(
            "club",
            "extends: agincourt\nvariants:\n  far-bank: remove\n  moved: {about: North., settings: {towns: {Calais: 1202}}}\n"
            "  bridges: {settings: {battle: whole}}\n  broken: {settings: {towns: {Calais: 0101}}}\n",
        )
        for parent, battle, short in (
            ("club", "bows", False),
            ("escape-to-the-ships", "{extends: bows, settings: {turns: 9}}", True),
            ("escape-to-the-ships", "whole", False),
            ("escape-to-the-ships", "{extends: whole, rules: medieval}", False),
        ):
            with self.subTest(f"{parent}, {battle}"):
                self.sender.keep("march", f"extends: {parent}\ntitle: March\nsettings:\n  battle: {battle}\n")
                text = self.send("march")
                self.assertEqual("# yew" in text, "bows" in battle)
                self.assertEqual(len(text) < 500, short, text)
                self.assertEqual(self.receiver.preview("march", text)["problems"], [])

    def test_a_game_is_shared_as_it_now_stands(self):
        settings = self.sender.api("scenarios/agincourt?variant=far-bank")["settings"]
        # The goal was given as "Calais", and must not follow the town.
        settings["towns"]["Calais"] = "1202"
        game = self.sender.api("games", {"scenario": "agincourt", "variant": "far-bank", "settings": settings}, 201)["game"]
        revision = self.sender.api(f"games/{game}")["revision"]
        self.sender.api(f"games/{game}/settings", {"revision": revision, "settings": {**settings, "days": 44}})
        parcel = self.send_game(game)
        self.assertEqual((parcel["name"], parcel["title"]), ("agincourt-house-rules", "The Road to Agincourt, with house rules"))
        self.assertLess(len(parcel["text"]), 250, parcel["text"])
        self.assertEqual(self.receiver.api("scenarios/agincourt-house-rules")["variants"], [])

    def test_a_game_outlives_its_file(self):
        for text in ("extends: pig\nsettings: {goal: 60}\n", "rules: pig\nsettings: {goal: 60}\n"):
            self.sender.keep("mine", text)
            game = self.sender.api("games", {"scenario": "mine"}, 201)["game"]
            for now in ("extends: pig\n", "extends: outpost\n", "extends: [", None):
                self.sender.keep("mine", now) if now else self.sender.forget()
                self.send_game(game)

    def test_one_with_a_mistake_is_not_sent(self):
        self.sender.keep("club", "extends: pig\nsettings: {gaol: 1}\n")
        self.sender.keep("mine", "extends: club\n")
        error = self.sender.share("mine", 422)["error"]
        self.assertSays(error, "cannot be shared", 'no "gaol"')
        self.assertNotIn(str(self.folder), error)


class Receiving(Sharing):
    def test_it_is_seen_in_words_before_anything_is_kept(self):
        text = f"""extends: agincourt
title: <b>Wet</b>
credit: Me
settings:
  days: 50
  leader: Unit #1
  towns: {{<script>: 1107}}
  battle:
    cards:
      Mud: {json.dumps(CARD)}
variants:
  broken: {{settings: {{days: none}}}}
"""
        seen = self.receiver.preview("wet", text)
        scenario, standard = seen["scenario"], seen["scenario"]["standard"]
        self.assertEqual([seen["name"], seen["here"], scenario["title"], scenario["credit"]], ["wet", False, "<b>Wet</b>", "Me"])
        self.assertEqual((standard["title"], standard["extended"]), ("The Road to Agincourt", True))
        self.assertRegex(" ".join(standard["rules"]), r"now 50 \(was \d+\)")
        self.assertNotIn("Mud", str(standard))
        self.assertIn("<script>", str(standard["table"]))
        self.assertEqual(scenario["cards"][:2], [{"heading": "House rule: Mud (in battles)"}, {"paragraph": "It rains."}])
        self.assertEqual([(one["warning"], one.get("line")) for one in seen["problems"]], [(True, None), (True, 6)])
        self.assertIn("<script>", "".join(ElementTree.fromstring(seen["picture"]).itertext()).lower())
        self.assertEqual(self.receiver.files(), {})

    def test_a_full_copy_is_held_against_what_it_is_most_like(self):
        standard = self.receiver.preview("copy", (ROOT / "scenarios/swarm.yaml").read_text())["scenario"]["standard"]
        title = self.receiver.api("scenarios/swarm")["title"]
        self.assertEqual(standard, {"title": title, "extended": False, "rules": [], "table": []})

    def test_nothing_is_overwritten_or_doubled(self):
        mine, theirs = "rules: pig\nsettings: {goal: 60}\n", "rules: pig\nsettings: {goal: 70}\n"
        self.receiver.keep("Long Pig", mine)
        with ThreadPoolExecutor(4) as pool:
            ask = lambda _: self.receiver.server.ask("/api/workshop/received/long-pig", "PUT", theirs).status
            self.assertEqual(sorted(pool.map(ask, range(4))), [200, 200, 200, 201])
        reworded = "# Again\r\nrules: pig\r\nsettings:\r\n  goal: 70\r\n".encode("utf-16")
        self.assertEqual(self.receiver.receive("long-pig", reworded, 200), "long-pig-2")
        self.assertEqual(self.receiver.receive("other", "extends: pig\n", 200), "pig")
        self.assertEqual(self.receiver.files(), {"Long Pig.yaml": mine.encode(), "long-pig-2.yaml": theirs.encode()})
        for number, more in enumerate(("title: Ours", "variants: {short: {settings: {goal: 9}}}", f"cards: {{Rain: {CARD}}}")):
            self.assertEqual(self.receiver.receive("pig", f"extends: pig\n{more}\n"), f"pig-{number + 2}")

    def test_one_that_leans_on_the_receivers_own_file_says_so(self):
        self.assertSays(self.receiver.preview("mine", "extends: club")["problems"][0]["message"], 'no scenario or file called "club"')
        self.receiver.keep("club", "extends: pig\n")
        self.assertSays(self.receiver.preview("mine", "extends: club")["problems"][0]["message"], 'your own scenario "club"')

    def test_a_bad_one_is_explained(self):
        broken = "extends: pig\nsettings:\n  gaol: 1\n"
        seen = self.receiver.preview("bad", broken)
        self.assertEqual((seen.get("scenario"), seen["problems"][0]["line"]), (None, 3))
        for name, content, words in (
            ("bad", b"PK\x03\x04\x00\x00word/", "text"),
            ("bad", b"#" * (4 << 20) + b"\n", "4 MB"),
            ("bad", "extends: ../sender/scenarios/club.yaml", "keeps to your scenarios folder"),
            (".bad", "extends: pig", "name"),
        ):
            for route in ("previews", "received"):
                self.assertSays(self.receiver.put(route, name, content, 422)["error"], words)
        self.assertEqual(self.receiver.files(), {})
        self.assertEqual([self.receiver.receive("bad", broken, status) for status in (201, 200)], ["bad", "bad"])


if __name__ == "__main__":
    unittest.main()
