"""The odds of dice and of orders, and dice notation as a house rule."""

import csv
import itertools
import json
import unittest
from fractions import Fraction
from urllib.parse import quote

from harness import TO_BATTLE, events_of, throws_of
from serving import Served

# From Harfleur, this needs a 3 or more to cross the Seine.
CROSSING = "march 0212"


class Odds(Served):
    def test_dice_have_a_chart_json_csv_and_a_route(self):
        text, ways = "max(0, 5D6kh1 − 2)", [32, 211, 781, 2101, 4651]
        odds = self.json("odds", text)
        self.assertTrue(odds["exact"])
        self.assertAlmostEqual(odds["mean"], sum(value * count for value, count in enumerate(ways)) / 7776)
        self.assertEqual([(one["value"], round(one["probability"] * 7776, 6)) for one in odds["outcomes"]],
                         list(enumerate(ways)))
        rows = list(csv.DictReader(self.call("odds", text, "--csv").stdout.splitlines()))
        self.assertAlmostEqual(float(rows[3]["at_least"]), (2101 + 4651) / 7776)
        self.assertSays(self.call("odds", *text.split()).stdout, "3 27.02% 86.83% 40.19% ████")
        self.assertAlmostEqual(self.api(f"odds?expression={quote(text)}")["mean"], odds["mean"])

    def test_many_results_are_gathered_for_reading_and_all_given_as_data(self):
        odds = self.json("odds", "200d6")
        self.assertEqual([one["value"] for one in odds["outcomes"]], list(range(200, 1201)))
        self.assertAlmostEqual(sum(band["probability"] for band in odds["bands"]), 1)
        self.assertSays(self.call("odds", "200d50").stdout, "From 200 to 10000, with a mean of 5100.00")
        lines = self.call("odds", "200d6").stdout.splitlines()
        self.assertLess(len(lines), 40)
        self.assertLessEqual(max(map(len, lines)), 80)

    def test_dice_are_read_as_wargamers_write_them(self):
        d66 = self.json("odds", "D66")
        self.assertEqual([one["value"] for one in d66["outcomes"]], [10 * a + b for a in range(1, 7) for b in range(1, 7)])
        self.assertEqual(self.json("odds", "10d6 4+"), self.json("odds", "10d6>=4"))
        for text, mean in (("D66", 38.5), ("10d6>=(4-1)", 20 / 3), ("(3d6) <= 6", 20 / 216), ("10D6 4+, re-roll misses", 7.5), ("d6!", 4.2)):
            self.assertAlmostEqual(self.json("odds", text)["mean"], mean)
        self.assertSays(self.call("odds", "10d6>=4-1", status=2).stderr, "(10d6>=4)-1", "10d6>=(4-1)")
        self.assertSays(self.call("odds", "3d6<=6", status=2).stderr, "(3d6) <= 6")

    def test_a_card_with_a_d66_always_lands_on_its_table(self):
        rows = "".join(f"      - {{on: {tens}1-{tens}6, add: 1}}\n" for tens in range(1, 7))
        card = f"extends: pig\ncards:\n  Omen:\n    text: Weather.\n    when: each turn\n    dice: D66\n    tally: Omens\n    table:\n{rows}"
        (over,) = self.answers("play", self.write("omen.yaml", card), "--player", "drill")
        played = [event["text"] for event in over["events"] if event["rule"] == "house_rule"]
        self.assertGreater(len(played), 8)
        self.assertSays(played[-1], f"Omens now {len(played)} (was {len(played) - 1})")

    def test_dice_that_are_thrown_again_are_asked_for_in_turn_and_saved_meanwhile(self):
        lines = [*TO_BATTLE, "quick", "6 1"]
        asked = self.answers("play", "agincourt", "--dice", "own", "--set", "english_dice=2d6! reroll ones", lines=lines)[-1]
        self.assertEqual([asked["waiting"][key] for key in ("dice", "faces", "again")], [1, 6, True])
        self.assertSays(asked["waiting"]["prompt"], "d6 more, for the 6s")
        answers = self.answers("resume", lines=["2", "undo throw", "3", "4", "1"])
        self.assertEqual(answers[0]["waiting"], asked["waiting"])
        self.assertEqual([throw["faces"] for throw in throws_of(answers)], [[6, 1, 3, 4], [1]])
        self.assertSays(" ".join(event["text"] for event in events_of(answers)), "13 (6 and 1, then 3 and 4 on 2d6! reroll 1s)")

    def test_the_die_of_a_handful_may_be_thrown_again(self):
        def hits_and_throws(die):
            (over,) = self.answers("play", "the-town", "--player", "drill", "--set", f"combat_die={die}")
            blows = [event for event in over["events"] if event["rule"] in ("shoot", "strike")]
            return sum(int(event["text"].rsplit(": ", 1)[1].split()[0]) for event in blows), throws_of([{"events": blows}])

        plain, rerolled = hits_and_throws("d6"), hits_and_throws("d6 reroll misses")
        self.assertGreater(rerolled[0] / len(rerolled[1]), 1.25 * plain[0] / len(plain[1]))
        self.assertGreater(max(len(throw["faces"]) for throw in rerolled[1]), 12)
        for scenario, change in (("outpost", "attack_die=d6!"), ("pig", "die=d6r1"), ("crossroads", "attack_die=d6!")):
            self.assertEqual(self.json("sim", scenario, "--games", 3, "--set", change)["games"], 3)
        self.assertSays(self.call("show", "agincourt", "--set", "supply_die=d6 reroll misses", status=2).stderr, "needs")
        self.assertSays(self.call("show", "outpost", "--set", "activation_die=d6!", status=2).stderr, "none of these is thrown again")

    def test_dice_that_the_first_release_saved_keep_their_meaning(self):
        self.answers("play", "agincourt")
        header, *rest = self.records()
        header["scenario"]["settings"].update(english_dice="3d6<=6", french_dice="3d6 + 1 >= 5")
        self.call("import", "-", typed="".join(json.dumps(record) + "\n" for record in (header, *rest)))
        settings = self.api("games/2/scenario")["settings"]
        self.assertEqual((settings["english_dice"], settings["french_dice"]), ("3d6>=1", "(3d6 + 1) >= 5"))

    def test_a_mistake_is_pointed_at(self):
        self.assertSays(self.call("odds", "2d6 + * 3", status=2).stderr, "At character 7: 2d6 + ▶* 3")
        self.assertSays(self.api("odds?expression=999d6", status=422)["error"], "200 dice", "▶999d6")
        self.assertSays(self.call("show", "the-town", "--set", "combat_die=2d6kh1", status=2).stderr,
                        "combat_die", "one die")

    def test_the_odds_of_an_order_are_what_every_fall_of_the_dice_then_gives(self):
        table = self.table("play", "agincourt", "--seed", 1, "--dice", "english=own", "--set", "river_die=max(d4, d3)")
        odds = self.json("odds", "--game", 1, CROSSING)
        self.assertEqual(table.send(f"odds {CROSSING}")["odds"]["offers"], [odds])
        self.assertAlmostEqual(self.api(f"games/1/preview?order={quote(CROSSING)}")["probability"], odds["probability"])
        crossed = 0
        for faces in itertools.product(range(1, 5), range(1, 4)):
            waiting = table.send(CROSSING)["waiting"]
            self.assertEqual((waiting["expression"], waiting["each"]), ("max(d4, d3)", [{"faces": 4}, {"faces": 3}]))
            crossed += table.send("%d %d" % faces)["position"]["english"]["hex"] == "0212"
            table.send("undo")
        self.assertEqual(Fraction(crossed, 12), 1 - Fraction(2, 4) * Fraction(2, 3))
        self.assertEqual([(round(one["probability"] * 12, 6), one["success"]) for one in odds["outcomes"]],
                         [(12 - crossed, False), (crossed, True)])

    def test_a_rule_changed_in_mid_game_changes_the_odds_and_is_saved(self):
        lines = [*TO_BATTLE, "odds quick", "set english_dice=4d6kh2", "odds"]
        before, _, after = self.answers("play", "agincourt", "--seed", 1, lines=lines)[-3:]
        self.assertGreater(after["odds"]["offers"][0]["probability"], before["odds"]["offers"][0]["probability"])
        self.assertSays(self.call("resume", typed="rules\nodds 2d6\n").stdout, "Throw 4d6kh2", "7 16.67%")
        self.assertSays(self.call("odds", "--game", 1, "quick").stdout, "4d6kh2 against d6", "the army is destroyed")
        self.call("odds", "--game", 1, "march 0101", status=2)
        answers = self.answers("resume", lines=["quick"])
        faces = throws_of(answers[1:])[0]["faces"]
        self.assertEqual(len(faces), 4)
        self.assertSays(" ".join(event["text"] for event in events_of(answers)), f"throw {sum(sorted(faces)[2:])} (")
        self.call("import", self.write("game.jsonl", self.call("export", 1).stdout))

    def test_a_card_may_throw_any_notation_and_change_a_rule(self):
        card = """
          extends: agincourt
          cards:
            Rain:
              text: The rivers rise.
              when: each turn
              dice: 3d6kl1 * 2
              table: [{on: 2-12, setting: river_need, set: 5}]
        """
        answers = self.answers("play", self.write("rain.yaml", card), "--dice", "own", lines=["total 4", "ok"])
        self.assertEqual(answers[0]["waiting"]["expression"], "3d6kl1 * 2")
        self.assertSays(answers[1]["waiting"]["card"]["outcome"][0], "Threw 4 on 3 dice")
        self.assertAlmostEqual(self.json("odds", "--game", 1, CROSSING)["probability"], 1 / 3)

    def test_an_estimate_says_that_it_is_one(self):
        table = self.table("play", "escape-to-the-ships", "--seed", 1)
        while table.last["waiting"]["for"] != "battle":
            table.send(table.last["waiting"]["orders"][0])
        odds = self.json("odds", "--game", 1, "quick")
        self.assertEqual((odds["exact"], odds["samples"]), (False, 100))
        self.assertSays(self.call("odds", "--game", 1).stdout, "about", "An estimate, from 100 trials.")


if __name__ == "__main__":
    unittest.main()
