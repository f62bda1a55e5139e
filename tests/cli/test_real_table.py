"""What a player beside real figures is told to do, and how they are asked for their own dice.

SEEDS and ANSWERS make the second table's games more and longer.
"""

import os
import random
import re
import unittest

from harness import SANITIZED
from serving import Served

# Every rule set with a board. A campaign's battles are fought on the screen.
SCENARIOS = ["abbey-puy", "the-reef", "meeting-columns", "crossroads", "swarm", "agincourt", "two-bridges"]
SEEDS = int(os.environ.get("SEEDS", "1"))
MOST_ANSWERS = int(os.environ.get("ANSWERS", "12" if SANITIZED else "90"))
PLACE = re.compile(r'[\d.]+" from the \w+ edge and [\d.]+" from the \w+|\b\d{4}\b')


class SecondTable:
    """Figures that are moved and removed only as the words of the chores say."""

    def __init__(self, test, scene):
        self.test, self.scene = test, scene
        self.strengths = {piece["number"]: piece["strength"] for piece in scene["pieces"] if "at" in piece}
        self.places = {piece["number"]: piece["at"] for piece in scene["pieces"] if "at" in piece}

    def spot(self, words):
        """In the picture's own units."""
        place, ground = PLACE.search(words)[0], self.scene["ground"]
        if place.isdigit():
            return ground["cells"][place]
        across, down = map(float, re.findall(r'([\d.]+)"', place))
        width, depth = self.test.table_size
        inches = [across if "west" in place else width - across, down if "north" in place else depth - down]
        return [each * ground["inch"] for each in inches]

    def carry_out(self, chore, full_strengths):
        piece, text = chore.get("piece"), chore["text"]
        if found := re.fullmatch(r"Put .* (?:on|back)(?:, (marked )?with (\d+) .*)?", text):
            marked, count = found[1], int(found[2] or 0)
            self.strengths[piece] = count if count and not marked else full_strengths[piece] - count
            self.places[piece] = self.spot(chore["detail"])
        elif re.fullmatch(r"Take .* off", text):
            del self.strengths[piece], self.places[piece]
        elif re.match(r"Move |.* has moved ", text):
            self.places[piece] = self.spot(f"{text}. {chore['detail']}")
        elif found := re.match(r"(?:Take (\d+) (?:stand|figure)s? off|Mark (\d+) .* on) ", text):
            self.strengths[piece] -= int(found[1] or found[2])
        elif found := re.match(r"(?:Give (\d+) .* back to|Take (\d+) .* off) ", text):
            self.strengths[piece] += int(found[1] or found[2])
        elif found := re.search(r"^(?:Change the number on .* to|Make .* into) (\d+)", text):
            self.strengths[piece] = int(found[1])

    def check(self, scene):
        pieces = [piece for piece in scene["pieces"] if "at" in piece]
        self.test.assertEqual(self.strengths, {piece["number"]: piece["strength"] for piece in pieces})
        for piece in pieces:
            for mine, true in zip(self.places[piece["number"]], piece["at"]):
                self.test.assertAlmostEqual(mine, true, delta=0.2, msg=piece["name"])


class RealTable(Served):
    def setUp(self):
        super().setUp()
        self.grounds, self.ground_key = {}, ""

    def api(self, path, *more, **options):
        """As the browser does, it spares the server drawing a ground that it has already."""
        answer = super().api(f"{path}{'&' if '?' in path else '?'}ground={self.ground_key}", *more, **options)
        if scene := answer.get("scene"):
            self.ground_key = scene["ground_key"]
            scene["ground"] = self.grounds.setdefault(self.ground_key, scene.get("ground"))
        return answer

    def own_dice(self, scenario, how="own", **more):
        sides = self.api(f"scenarios/{scenario}")["sides"]
        return self.begin(scenario, dice={side["id"]: how for side in sides}, **more)

    def scene_at(self, game, revision):
        return self.api(f"games/{game['game']}/steps/{revision}")["scene"]

    def round(self, game, since, more=""):
        return self.api(f"games/{game['game']}/chores?since={since}{more}")

    def answer_somehow(self, game, luck):
        waiting = game["waiting"]
        if luck.random() < 0.04 and game["undo"]["order"]:
            return self.change(game, "undo")
        if waiting["for"] == "battle":
            return self.change(game, "answer", line="screen")
        attacks = [order for order in waiting.get("orders", []) if re.match("fire|charge|shoot|attack|board", order)]
        return self.change(game, "answer", line=luck.choice(attacks or waiting.get("orders", [""])[:3]))

    def play_beside(self, game, luck):
        """Returns the kinds of chore that there were."""
        seen, tables, kinds = 0, [], set()
        for _ in range(MOST_ANSWERS):
            while seen < game["revision"]:
                found = self.round(game, seen)
                if found["revision"] == seen:
                    break
                seen = found["revision"]
                scene = game["scene"] if seen == game["revision"] else self.scene_at(game, seen)
                if found["hold"] == "setting_out":
                    tables.append(SecondTable(self, scene))
                # A take-back may lead out of a battle.
                while tables[-1].scene["ground"]["view_box"] != scene["ground"]["view_box"]:
                    tables.pop()
                table = tables[-1]
                full = {piece["number"]: piece["full_strength"] or piece["strength"] for piece in scene["pieces"]}
                for chore in found["chores"]:
                    table.carry_out(chore, full)
                    kinds.add(chore["kind"])
                    if chore["held"] and not found["hold"]:
                        self.assertIn(game["waiting"]["for"], ("throw", "card", "measure", "house_rule"))
                table.check(scene)
                if found["hold"] == "battle_over":
                    tables.pop()
            if not game["waiting"]:
                break
            game = self.answer_somehow(game, luck)
        return kinds

    def test_the_words_alone_keep_a_second_table_true_in_every_rule_set(self):
        kinds = set()
        for scenario in SCENARIOS:
            for seed in range(1, SEEDS + 1):
                for how in ("auto", "own"):
                    with self.subTest(scenario=scenario, seed=seed, dice=how):
                        game = self.own_dice(scenario, how, seed=str(seed), real_table=True)
                        settings = self.api(f"scenarios/{scenario}")["settings"]
                        self.table_size = [settings.get(f"table_{way}", 0) for way in ("width", "depth")]
                        kinds |= self.play_beside(game, random.Random(seed))
        rarer = set() if SANITIZED else {"remove", "turn", "form", "strength", "aside", "wind"}
        self.assertLessEqual({"put", "move", "marker"} | rarer, kinds)

    def melee(self, **more):
        """The Royalists' Lifeguard is about to charge the Iron Horse, with nobody else near."""
        game = self.own_dice("abbey-puy", "auto", players={"parliament": "you", "royalists": "you"})
        places = {"R1": {"at": "36,16", "facing": "s", "called": True}, "P1": {"at": "36,22", "facing": "n"}}
        units = [{**unit, "called": False, **places.get(unit["id"], {})} for unit in game["position"]["units"]]
        position = {**game["position"], "units": units, "phase": "orders", "turn": "Royalists"}
        game = self.change(game, "position", position=position)
        return self.change(game, "seating", **{"dice": {"parliament": "own", "royalists": "own"}, **more})

    def texts(self, found):
        return [chore["text"] for chore in found["chores"]]

    def test_a_charge_is_moved_before_its_dice_and_its_losses_are_held(self):
        game = self.melee(real_table=True)
        since = game["revision"]
        game = self.change(game, "answer", line="charge R1 at P1")
        found = self.round(game, since)
        self.assertEqual((self.texts(found), found["hold"]), (["Move Lifeguard up to Iron Horse"], None))
        for line in ("100", "100", "1", "10"):
            game = self.change(game, "answer", line=line)
        found = self.round(game, found["revision"])
        self.assertEqual(found["hold"], "figures")
        self.assertIn("Take Lifeguard off", self.texts(found))
        self.assertIn("Put 5 stands in the Rally Zone.", [chore["detail"] for chore in found["chores"]])

        game = self.change(game, "undo")
        self.assertIn("Put Lifeguard back, with 5 stands", self.texts(self.round(game, found["revision"])))

    def test_a_long_turn_comes_in_rounds_or_all_at_once(self):
        game = self.change(self.begin("meeting-columns", real_table=True), "answer", line="end")
        since = game["revision"]
        game = self.change(game, "answer", line="end")
        rounds = [self.round(game, since)]
        while rounds[-1]["revision"] < game["revision"]:
            rounds.append(self.round(game, rounds[-1]["revision"]))
        self.assertGreater(len(rounds), 1)
        self.assertEqual(rounds[0]["hold"], "figures")
        self.assertCountEqual(self.texts(self.round(game, since, "&all=1")), sum(map(self.texts, rounds), []))

    def test_the_throws_of_a_melee_are_gathered_and_each_says_whose_it_is(self):
        game = self.change(self.melee(), "answer", line="charge R1 at P1")
        asked = [game["waiting"], *game["waiting"]["next"]]
        self.assertEqual([(each["side"], each["label"]) for each in asked],
                         [("royalists", "melee"), ("parliament", "melee"), ("royalists", "product"), ("parliament", "product")])
        self.assertEqual(asked[3]["prompt"], "Parliament to throw. Iron Horse (P1) against Lifeguard (R1), to see who wins: d10 for product.")
        for expected, line in zip(asked, ("100", "100", "4", "4")):
            self.assertEqual(game["waiting"]["prompt"], expected["prompt"])
            game = self.change(game, "answer", line=line)
        self.assertRegex(game["waiting"]["prompt"], r"^That was a tie, so both throw again\. Royalists to throw\. Lifeguard")

    def test_a_large_die_can_be_given_by_its_span(self):
        game = self.change(self.melee(), "answer", line="charge R1 at P1")
        (_, low), (_, high), *_ = game["waiting"]["spans"]
        self.assertEqual([low, high], game["waiting"]["bands"])
        refusal = self.change(game, "answer", 422, line=f"{low}-{low + 1}")["error"]
        self.assertIn(f"1 to {low}, or {low + 1} to {high}", refusal)
        game = self.change(game, "answer", line=f"{low + 1} to {high}")
        self.assertIn(f"It throws {low + 1} to {high}: 1 stand of", game["events"][-1]["text"])

        # The span is saved with the order that still waits, and is no evidence on whether the dice are fair.
        copy = self.api("import", self.server.ask(f"/api/games/{game['game']}/export").body, 201)
        game = self.change(self.api(f"games/{copy['game']}"), "answer", line="100")
        self.assertEqual(game["waiting"]["label"], "product")
        self.assertEqual(sum(row["count"] for row in self.api(f"games/{game['game']}/dice")["dice"] if row["typed"]), 1)

    def test_the_small_throws_can_be_left_to_sandtable(self):
        for scenario in SCENARIOS[:-1]:
            with self.subTest(scenario=scenario):
                game, luck, asked = self.own_dice(scenario, "main", battles="quick"), random.Random(1), set()
                while game["waiting"] and not asked:
                    if game["waiting"]["for"] in ("throw", "card"):
                        asked.add(game["waiting"]["label"])
                        self.assertNotIn("small", game["waiting"])
                    game = self.answer_somehow(game, luck)
                self.assertTrue(asked)
        game = self.own_dice("abbey-puy")
        self.assertEqual((game["waiting"]["for"], game["waiting"]["small"]), ("card", True))
        game = self.change(game, "seating", dice={"parliament": "main", "royalists": "main"})
        self.assertNotEqual(game["waiting"]["for"], "card")

    def test_a_unit_that_can_do_nothing_to_an_enemy_says_why(self):
        game = self.melee()
        reasons = self.api(f"games/{game['game']}/hindrances?piece=R1&at=P6")["reasons"]
        self.assertRegex(" ".join(reasons), r"County Levy .* away")
        self.assertEqual(self.api(f"games/{game['game']}/hindrances?piece=R1&at=P1")["reasons"], [])

    def test_the_terminal_says_what_to_do_to_the_figures(self):
        for flags, expected in ((["--real-table"], True), ([], False)):
            shown = self.call("play", "abbey-puy", "--seed", "1", *flags, typed="decline\ndone\ndone\n").stdout
            self.assertEqual(bool(re.search(r"On your table:\n  R\d +Move ", shown)), expected)


if __name__ == "__main__":
    unittest.main()
