"""The learn command: that it can be repeated, and what it refuses."""

import os
import unittest
from pathlib import Path

from harness import Case

COURSE = Path(__file__).parents[2] / "learned" / "agincourt-course.yaml"


class Learn(Case):
    def test_a_course_gives_the_same_weights_under_either_compiler(self):
        arguments = ("learn", COURSE, "--games", 64)
        weights = self.call(*arguments).stdout
        self.assertSays(weights, "64 games, seed 1", "road.0")
        other = {"program": os.environ["SANDTABLE_OTHER"]} if "SANDTABLE_OTHER" in os.environ else {}
        self.assertEqual(self.call(*arguments, **other).stdout, weights)

    def test_variants_are_part_of_the_course(self):
        def weights(days):
            path = self.write("course.yaml", f"extends: agincourt\nvariants:\n  short: {{settings: {{days: {days}}}}}\n")
            return self.call("learn", path, "--games", 8).stdout

        self.assertNotEqual(weights(10), weights(20))

    def test_rules_without_features_are_refused(self):
        self.assertSays(self.call("learn", "pig", status=2).stderr, "no features")


if __name__ == "__main__":
    unittest.main()
