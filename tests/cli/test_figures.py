"""Figures that take many games. ./test runs these on the optimised build only."""

import unittest

from harness import Case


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


if __name__ == "__main__":
    unittest.main()
