"""What a player beside real figures is told to do, and how they are asked for their own dice."""

import os
import random
import re
import unittest

from serving import Served

# Every rule set with a board. A campaign's battles are fought on the screen.
SCENARIOS = ["abbey-puy", "the-reef", "meeting-columns", "crossroads", "swarm", "agincourt", "two-bridges"]
SEEDS = int(os.environ.get("SEEDS", "1"))
MOST_ANSWERS = int(os.environ.get("ANSWERS", "120"))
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
        across, down = (float(inches) * ground["inch"] for inches in re.findall(r'([\d.]+)"', place))
        width, depth = self.test.table_size
        return [across if "west" in place else width - across, down if "north" in place else depth - down]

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
        elif found := re.search(r"(?:now counts|^Make .* into) (\d+)", text):
            self.strengths[piece] = int(found[1])

    def check(self, scene):
        pieces = [piece for piece in scene["pieces"] if "at" in piece]
        self.test.assertEqual(self.strengths, {piece["number"]: piece["strength"] for piece in pieces})
        for piece in pieces:
            for mine, true in zip(self.places[piece["number"]], piece["at"]):
                self.test.assertAlmostEqual(mine, true, delta=0.2, msg=piece["name"])


class RealTable(Served):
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
        seen, table, kinds = 0, None, set()
        tables = []
        for _ in range(MOST_ANSWERS):
            while seen < game["revision"]:
                found = self.round(game, seen)
                if found["revision"] == seen:
                    break
                seen = found["revision"]
                scene = game["scene"] if seen == game["revision"] else self.scene_at(game, seen)
                if found["hold"] == "setting_out":
                    tables.append(SecondTable(self, scene))
                while tables[-1].scene["ground"].get("cells") != scene["ground"].get("cells"):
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
                        size = self.api(f"scenarios/{scenario}")["settings"].get("table", {})
                        inch = game["scene"]["ground"].get("inch", 0)
                        self.table_size = [float(str(size.get(way, 0)).rstrip('"')) * inch for way in ("width", "depth")]
                        kinds |= self.play_beside(game, random.Random(seed))
        self.assertLessEqual({"put", "remove", "move", "turn", "form", "strength", "aside", "marker", "wind"}, kinds)


if __name__ == "__main__":
    unittest.main()
