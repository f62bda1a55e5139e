"""Choosing the enemy general, peeking at his plan, and what is told of it once the battle is over."""

import json
import re
import unittest
from xml.etree import ElementTree

from harness import events_of
from serving import Served

# Words that can come only from the secret: a character and a plan of the player's own.
SECRET = """extends: hill-fort
settings:
  characters:
    everything else: remove
    vulpine: {about: 'Sly <b>& quiet.'}
  plans:
    everything else: remove
    pincer:
      for: defence
      wings:
        the anvil: {share: 70%, stands: left, goes: nowhere, cue: need}
        the <hammer>: {share: 30%, stands: rear, goes: behind the rest, cue: need}
  armies:
    Britons: {plan: pincer}
"""
TELLTALE = "vulpine|anvil|hammer"


def marks_in(svg, name="data-mark"):
    return [each.get(name) for each in ElementTree.fromstring(svg).iter() if each.get(name)]


def words_of(answer):
    return "\n".join(block["text"] for block in answer["blocks"])


class Generals(Served):
    def setUp(self):
        super().setUp()
        self.write("home/scenarios/secret.yaml", SECRET)

    def met(self, game):
        """Plays on until the enemy has a general, and has moved."""
        while not game.get("generals"):
            game = self.change(game, "answer", line=game["waiting"]["orders"][0])
        return game

    def picture(self, route):
        reply = self.server.ask(f"/api/{route}")
        self.assertEqual(reply.status, 200, reply.body[:200])
        return reply.body.decode()

    def maps_of(self, answer):
        return [self.picture(block["route"]) for block in answer["blocks"] if "/generals/" in block.get("route", "")]

    def test_nothing_is_told_without_a_peek_and_a_peek_lasts_one_step(self):
        game = self.begin("secret")
        self.assertSays(self.change(game, "peek", 422)["error"], "There is no plan to see")
        game = self.met(game)
        self.assertEqual(game["generals"], {"secret": True})
        span = f"side=2&from=1&to={game['revision']}"

        def check_secret():
            for route in ("", "/steps", "/recap", "/report", "/report.html", "/report.md", "/picture.svg", "/rules"):
                text = re.sub(r"base64,[\w+/=]+", "", self.picture(f"games/1{route}"))
                self.assertNotRegex(text, TELLTALE, route)
            for route in ("generals", f"generals?revision={game['revision']}"):
                self.assertSays(self.api(f"games/1/{route}", status=422)["error"], "secret until the battle is over")
            for route in ("plan", "tracks"):
                self.api(f"games/1/generals/{route}.svg?{span}", status=422)
            self.assertSays(self.call("draw", 1, "--plan", status=2).stderr, "secret until")

        check_secret()
        before, game = game, self.change(game, "peek")
        self.assertEqual([event["text"] for event in game["events"]], ["You peeked at the enemy general's plan."])
        self.assertEqual((game["position"], game["undo"]), (before["position"], before["undo"]))
        self.assertEqual(self.change(game, "peek")["revision"], game["revision"])
        peek = self.api("games/1/generals")
        self.assertSays(words_of(peek), "diced in secret: vulpine", "is to stand its ground on his left (the right of the map)")
        [plan] = self.maps_of(peek)
        self.assertIn("bar", marks_in(plan))
        self.assertIn("The <hammer>", ElementTree.fromstring(plan).itertext())

        game = self.change(game, "undo")
        self.assertLess(game["steps"][-1]["back_to"], before["revision"])
        game = self.met(game)
        check_secret()
        self.assertSays(words_of(self.api("games/1/report")), "I peeked at the enemy general's plan.")

    def test_a_reserve_that_is_dead_is_never_said_to_have_gone_in(self):
        game = self.change(self.met(self.begin("secret")), "peek")
        reserve = self.api("games/1/generals")["generals"][0]["plans"][0]["wings"][1]
        self.assertEqual((reserve["reserve"], reserve["cue"]), (True, None))
        removals = "; ".join(f"{tag}=remove" for tag in reversed(reserve["units"]))
        table = self.table("resume", 1)
        self.assertNotIn("error", table.send(f"edit {removals}"))
        while table.last["waiting"]:
            table.send(table.last["waiting"]["orders"][-1])
        loosed = self.records()[-2]["secrets"]["minds"][1]["resolves"][0]["wings"][1]["loosed"]
        self.assertGreater(loosed, 0, "He was meant to call on it.")
        after = self.api("games/1/generals")
        told = after["generals"][0]["plans"][0]["wings"][1]
        self.assertEqual((told["cue"], told["lost"]), (None, reserve["units"]))
        self.assertSays(words_of(after), "It was wiped out before he ever committed it.")

    def test_what_is_told_is_what_he_had_in_mind_and_what_his_units_did(self):
        for number, scenario in enumerate(("two-bridges", "little-pucksey", "mountain-pass", "outpost"), 1):
            with self.subTest(scenario):
                text = self.call("play", scenario, "--player", "drill").stdout
                after, game = self.api(f"games/{number}/generals"), self.api(f"games/{number}")
                minds = self.records(number)[-2]["secrets"]["minds"]
                standing = {piece["label"] for piece in game["scene"]["pieces"] if piece.get("at")}
                self.assertSays(text, *(block["text"] for block in after["blocks"] if block["kind"] == "paragraph"))
                maps = iter(self.maps_of(after))
                for general, mind in zip(after["generals"], minds, strict=True):
                    self.assertEqual(general["character"], mind["character"])
                    self.assertEqual([(plan["name"], plan["turn"]) for plan in general["plans"]],
                                     [(plan["plan"], plan["turn"]) for plan in mind["resolves"]])
                    self.assertEqual([one["began"] for one in general["withdrawals"] if not one["ended"]],
                                     [mind["broke_off"]] if mind["broke_off"] else [])
                    for plan, resolve in zip(general["plans"], mind["resolves"]):
                        meant, happened = next(maps), next(maps)
                        self.assertEqual(marks_in(meant, "data-wing"), marks_in(happened, "data-wing"))
                        self.assertEqual((len(marks_in(meant, "data-wing")), marks_in(meant, "data-track")), (len(plan["wings"]), []))
                        self.assertGreaterEqual(marks_in(happened).count("loss"), sum(len(wing["lost"]) for wing in plan["wings"]))
                        self.assertLessEqual({wing["cue"] for wing in plan["wings"]} - {None}, {wing["loosed"] for wing in resolve["wings"]})
                    for wing in general["plans"][-1]["wings"]:
                        self.assertEqual(set(wing["lost"]), set(wing["units"]) - standing)

    def test_the_report_has_the_maps_side_by_side_in_each_format(self):
        game = self.change(self.met(self.begin("secret")), "answer", line="concede")
        self.assertEqual(game["generals"], {"secret": False, "field": game["revision"]})
        blocks = self.api("games/1/report")["blocks"]
        [general] = [block["general"] for block in blocks if "general" in block]
        self.assertEqual(general, self.api("games/1/generals")["generals"][0])
        [pair] = [block for block in blocks if block.get("paired")]
        html = self.picture("games/1/report.html")
        self.assertRegex(html, r'(?s)<div class="pair">\s*(<figure>((?!</figure>).)*</figure>\s*){2}</div>')
        self.assertIn("Sly &#60;b&#62;&#38; quiet.", html)
        self.assertRegex(self.picture("games/1/report.md"), rf"\| !\[Picture {pair['number']}\]\S+ \| !\[Picture \d+\]\S+ \|")
        self.assertNotRegex(words_of(self.api("games/1/report?steps=1..2")), TELLTALE)
        self.api("games/1/report/edit", {"id": pair["id"], "left_out": True})
        self.assertNotIn('class="pair"', self.picture("games/1/report.html"))
        self.assertEqual(marks_in(self.call("draw", 1, "--plan").stdout, "data-wing"), ["1", "2"] * 2)

    def test_a_campaigns_battle_is_told_when_it_ends_and_the_next_is_secret(self):
        game = self.begin("escape-to-the-ships", battles="screen")
        while "generals" not in game or "Turn 2" not in game["status"]:
            game = self.change(game, "answer", line=game["waiting"]["orders"][0])
        self.assertEqual(game["generals"], {"secret": True})
        self.api("games/1/generals", status=422)
        text = self.call("resume", 1, typed="quick\n").stdout
        self.assertSays(text, "The French general", "The rest of the battle was fought unseen.")
        field = self.api("games/1/battles")["battles"][0]["field"]
        game = self.api("games/1")
        self.assertEqual(game["generals"]["field"], field)
        while not game.get("generals", {}).get("secret"):
            game = self.change(game, "answer", line=game["waiting"]["orders"][0])
        self.api("games/1/generals", status=422)
        first = self.api(f"games/1/generals?revision={field}")
        told = [block["general"] for block in self.api("games/1/report")["blocks"] if "general" in block]
        self.assertEqual((first["over"], told), (True, first["generals"]))
        self.maps_of(first)
        self.assertSays(self.call("draw", 1, "--plan", "--battle", 2, status=2).stderr, "no battle 2")

    def test_a_peek_in_the_terminal(self):
        self.met(self.begin("secret"))
        text = self.call("resume", 1, typed="peek\npeek\n").stdout
        self.assertSays(text, "His plan: pincer", "sandtable draw 1 --plan")
        self.assertEqual([step["kind"] for step in self.records()[1:-1]].count("peek"), 1)
        self.assertIn("bar", marks_in(self.call("draw", 1, "--plan").stdout))
        self.assertSays(self.answers("play", "open-sea", lines=["peek"])[-1]["error"], "Only a land battle")

    def test_a_character_is_chosen_for_whichever_side_is_the_enemy(self):
        self.call("play", "hill-fort", "--general", "Rash", "--player", "britons=you")
        armies = self.api("games/1/fields")["settings"]["armies"]
        self.assertEqual([army["character"] for army in armies.values()], ["rash", "diced"])
        self.assertSays(self.call("play", "hill-fort", "--general", "bould", status=2).stderr, 'Did you mean "bold"?')
        self.assertSays(self.call("play", "agincourt", "--general", "bold", status=2).stderr, "single land battle")

    def test_his_own_dice_are_never_asked_of_the_player(self):
        def play(player, orders):
            """Every die comes up 3. Gives the throws asked for, and the orders that an automatic player chose."""
            table, asked = self.table("play", "crossroads", "--set", "turns=4", "--dice", "own", "--player", player), []
            while waiting := table.last["waiting"]:
                asked += [waiting["label"]] if waiting["for"] == "throw" else []
                table.send(" ".join(["3"] * waiting["dice"]) if waiting["for"] == "throw" else next(orders))
            return asked, [event["order"] for event in events_of(table.answers) if event["rule"] == "choice"]

        asked, orders = play("drill", None)
        self.assertTrue(asked)
        self.assertEqual(play("you", iter(orders))[0], asked)

    def test_a_plan_or_a_character_that_could_never_be_used_is_refused(self):
        for settings, phrase in (
            ({"characters": {"Diced": {}}}, "Choose another name"),
            ({"characters": {"bold": {"likes": {"safe": 0, "fair": 0, "daring": 0}}}}, "He would never have a plan"),
            ({"plans": {"probe": {"least_odds": 200, "most_odds": 50}}}, "plans.probe.most_odds: No odds would suit"),
        ):
            path = self.write("bad.yaml", f"extends: hill-fort\nsettings: {json.dumps(settings)}\n")
            self.assertSays(self.call("check", path, status=2).stderr, phrase)


if __name__ == "__main__":
    unittest.main()
