"""Figures that take many games. ./test runs these on the optimised build only."""

import collections
import itertools
import os
import unittest

from harness import Case

# cli-signature fails if games come out differently, and "bench/run sign" plays them before it signs.
playtest = unittest.skipUnless("THOROUGH" in os.environ, "a long playtest")


class Agincourt(Case):
    """The expected figures come from a separate model of the rules, at a million games a row."""

    def expect(self, flags, arrived, destroyed, surrendered, battles):
        result = self.json("sim", "agincourt", "--games", 1_000_000, *flags)
        for reason, share in (("arrived", arrived), ("destroyed", destroyed), ("surrendered", surrendered)):
            self.assertAlmostEqual(result["reasons"][reason] / 10_000, share, delta=0.2, msg=reason)
        self.assertAlmostEqual(result["measures"]["battles"]["mean"], battles, delta=0.02)

    def test_the_direct_road(self):
        self.expect((), 8.5, 88.2, 3.3, 2.12)

    def test_blocking_anywhere_on_the_far_bank(self):
        self.expect(("--set", "blocking_reach=99"), 20.2, 78.8, 1.0, 1.63)

    def test_random_orders(self):
        self.expect(("--player", "english=random"), 0.0, 95.5, 4.5, 1.69)


@playtest
class Playtest(Case):
    """What every battle scenario must pass before it is shipped. A battle is one that measures `came_to_blows`."""

    GAMES = 2000

    def battles(self):
        listed = self.json("list")["scenarios"]
        found = [one for one in listed if "came_to_blows" in self.json("sim", one["name"], "--games", 1)["measures"]]
        self.assertTrue(found)
        return found

    def battles_by_our_rules(self):
        """Under the player's own book an automatic player has no choice to make, and the orders are news of a real table."""
        return [one for one in self.battles() if not one.get("own_book")]

    def test_drill_against_drill_is_a_fair_fight(self):
        for battle in self.battles():
            with self.subTest(battle["name"]):
                result = self.json("sim", battle["name"], "--games", self.GAMES)
                first, second = (wins["count"] for wins in result["wins"].values())
                self.assertEqual(result["unfinished"], 0)
                self.assertTrue(0.35 <= first / (first + second) <= 0.65, (first, second))
                self.assertLess(result["draws"], 0.2 * self.GAMES)
                self.assertGreaterEqual(result["measures"]["came_to_blows"]["mean"], 0.95)

    def test_drill_beats_random_from_either_side(self):
        for battle in self.battles_by_our_rules():
            for side in self.json("sim", battle["name"], "--games", 1)["wins"]:
                with self.subTest(battle["name"], drill=side):
                    players = ("--player", "random", "--player", f"{side}=drill")
                    result = self.json("sim", battle["name"], "--games", 500, *players)
                    self.assertGreaterEqual(result["wins"][side]["rate"], 0.9)

    def test_every_order_and_rule_comes_into_play(self):
        used = collections.defaultdict(collections.Counter)
        for battle in self.battles_by_our_rules():
            for player, variant in itertools.product(("drill", "random"), ((), *self.VARIANTS.get(battle["name"], ()))):
                usage = self.json("sim", battle["name"], *variant, "--games", 300, "--player", player, "--usage")["usage"]
                for kind in ("orders", "rules"):
                    used[battle["rules"]].update({(kind, name): count for name, count in usage[kind].items()})
        for rules, counts in used.items():
            with self.subTest(rules):
                unused = {name for (_, name), count in counts.items() if count == 0}
                self.assertEqual(unused, {"concede", *self.FOR_PEOPLE.get(rules, ())})

    # Some rules are played only in these.
    VARIANTS = {
        "cattle-raid": [("--variant", "diced")],
        "last-bridge": [("--variant", "diced")],
        "little-pucksey": [("--variant", "late-horse")],
        "meeting-columns": [("--variant", "diced")],
        "mountain-pass": [("--variant", "diced")],
        "river-line": [("--variant", "diced")],
        "swarm": [("--variant", "late-walker")],
        "two-bridges": [("--variant", "hold-the-bridges")],
        "two-farms": [("--variant", "diced")],
    }

    # Automatic players are never offered these, nor to concede.
    FOR_PEOPLE = {
        "frontier": {"hide"},
        "galleons": {"steer"},
        "scifi": {"always", "never", "ask"},
    }


@playtest
class CampaignPlaytest(Case):
    """What every scenario of the `campaign` rule set must pass. Each battle is fought in full, unseen."""

    GAMES = 2000
    # Races that bad throws to move can lose by themselves.
    RACES = {("escape-to-the-ships", "english"), ("carolina-road", "british")}

    def campaigns(self):
        found = [one["name"] for one in self.json("list")["scenarios"] if one["rules"] == "campaign"]
        self.assertTrue(found)
        return found

    def test_drill_against_drill_is_a_fair_war(self):
        for name in self.campaigns():
            with self.subTest(name):
                result = self.json("sim", name, "--games", self.GAMES)
                first, second = (wins["count"] for wins in result["wins"].values())
                self.assertEqual(result["unfinished"], 0)
                self.assertTrue(0.35 <= first / (first + second) <= 0.65, (first, second))
                self.assertLess(result["draws"], 0.2 * self.GAMES)
                self.assertLess(result["measures"]["idle"]["mean"], 0.05)
                if name == "escape-to-the-ships":
                    self.assertTrue(6 <= result["measures"]["battles"]["mean"] <= 14, result["measures"])

    def unopposed(self, name, side):
        """How often a side wins if the enemy never comes on."""
        [(enemy, army)] = [each for each in self.json("show", name)["settings"]["armies"].items() if each[0].lower() != side]
        absent = [word for element in army["elements"] for word in ("--set", f"armies.{enemy}.elements.{element}.enters=200")]
        return self.json("sim", name, "--games", 1000, *absent)["wins"][side]["rate"]

    def test_drill_beats_random_from_either_side_where_the_dice_allow(self):
        for name in self.campaigns():
            for side in self.json("sim", name, "--games", 1)["wins"]:
                with self.subTest(name, drill=side):
                    result = self.json("sim", name, "--games", 1000, "--player", "random", "--player", f"{side}=drill")
                    allowed = self.unopposed(name, side) if (name, side) in self.RACES else 1
                    self.assertGreaterEqual(result["wins"][side]["rate"], 0.9 * allowed)

    def test_every_order_and_rule_comes_into_play(self):
        used = collections.Counter()
        for name in self.campaigns():
            for player in ("drill", "random"):
                usage = self.json("sim", name, "--games", 100, "--player", player, "--usage")["usage"]
                for kind in ("orders", "rules"):
                    used.update({(kind, what): count for what, count in usage[kind].items()})
        # Only a person is offered these.
        self.assertEqual({what for (_, what), count in used.items() if count == 0}, {"transfer", "unharmed", "mauled", "destroyed"})

    def test_weaker_english_archers_lose_more_campaigns(self):
        sim = ("sim", "escape-to-the-ships", "--games", self.GAMES)
        usual = self.json(*sim)["wins"]["english"]
        weaker = self.json(*sim, "--set", "battle.settings.types.archers.shooting_hits=6")["wins"]["english"]
        self.assertLess(weaker["high"], usual["low"])


if __name__ == "__main__":
    unittest.main()
