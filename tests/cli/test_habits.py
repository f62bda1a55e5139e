"""Bad habits that the sensible opponent must not have. Each is looked for over many seeds, with it on both sides."""

import collections
import itertools
import re
import unittest

from harness import Case, events_of

SEEDS = range(1, 9)


class Habits(Case):
    def games(self, scenario, *flags):
        """The steps of a game for each seed."""
        for seed in SEEDS:
            self.call("play", scenario, "--player", "drill", "--seed", seed, *flags)
            yield self.records(seed)[1:-1]

    def test_crossbows_stay_behind_their_pavises(self):
        sheltered = stayed = 0
        for steps in self.games("two-bridges"):
            positions = [step["position"] for step in steps]
            first = next(position for position in positions if position["tallies"]["activations"])
            later = next(position for position in positions if position["turn"] == 4)
            pavises = {work["square"] for work in later["works"] if (work["kind"], work["side"]) == ("pavises", "French")}
            bows = {unit["id"] for unit in first["units"] if unit["type"] == "crossbows" and unit["square"] in pavises}
            sheltered += len(bows)
            stayed += sum(unit["square"] in pavises for unit in later["units"] if unit["id"] in bows)
        self.assertGreater(sheltered, len(SEEDS))
        self.assertGreaterEqual(stayed, 0.9 * sheltered)

    def test_no_regiment_stands_idle_while_its_army_is_beaten(self):
        for steps in self.games("little-pucksey"):
            idle = collections.Counter(
                deed["text"]
                for choice, deed in itertools.pairwise(events_of(steps))
                if (choice["rule"], deed["rule"]) == ("choice", "pass")
                and choice["side"] != steps[-1]["result"]["winner"]
                and not re.search("to hold|breaking off|well placed", choice["text"])
            )
            self.assertLess(max(idle.values(), default=0), 4, idle)

    def test_horse_do_not_keep_charging_a_garrisoned_town(self):
        for steps in self.games("crossroads"):
            for horse in ("Lancers", "Cuirassiers"):
                charges = [e for e in events_of(steps) if re.match(rf"{horse} \(\w+\) charges .* cover", e["text"])]
                self.assertLess(len(charges), 3)

    def test_a_beaten_army_does_not_fight_to_the_last(self):
        measures = self.json("sim", "meeting-columns", "--games", 300)["measures"]
        self.assertLess(measures["first_army_losses"]["mean"] + measures["second_army_losses"]["mean"], 15)


if __name__ == "__main__":
    unittest.main()
