"""The simulator: its figures, and that they depend on nothing but the seed."""

import os
import pty
import subprocess
import unittest

from harness import PROGRAM, Case


class Sim(Case):
    def scenarios(self):
        return [listed["name"] for listed in self.json("list")["scenarios"]]

    def test_output_is_the_same_on_any_number_of_threads(self):
        for name in self.scenarios():
            runs = {self.call("sim", name, "--games", 250, "--threads", n, "--json").stdout for n in (1, 2, 7)}
            self.assertEqual(len(runs), 1, name)

    @unittest.skipUnless("SANDTABLE_OTHER" in os.environ, "./test names the other compiler's build")
    def test_output_is_the_same_under_both_compilers(self):
        for name in self.scenarios():
            for player in ("drill", "random"):
                arguments = ("sim", name, "--games", 100, "--player", player, "--json")
                other = self.call(*arguments, program=os.environ["SANDTABLE_OTHER"])
                self.assertEqual(self.call(*arguments).stdout, other.stdout, name)

    def test_counting_usage_changes_no_game(self):
        """Counted games are played a step at a time, and the others by the rule set's own loop."""
        for name in self.scenarios():
            for player in ("drill", "random"):
                arguments = ("sim", name, "--games", 5, "--player", player)
                counted = self.json(*arguments, "--usage")
                del counted["usage"]
                self.assertEqual(counted, self.json(*arguments), name)

    def test_the_seed_changes_the_games(self):
        first, second = (self.json("sim", "pig", "--games", 1000, "--seed", seed) for seed in (1, 2**64 - 1))
        self.assertEqual(second["seed"], "18446744073709551615")
        self.assertNotEqual(first["measures"], second["measures"])

    def test_json_accounts_for_every_game(self):
        result = self.json("sim", "agincourt", "--games", 1000)
        english, french = result["wins"]["english"], result["wins"]["french"]
        self.assertEqual((result["games"], result["seed"], result["draws"]), (1000, "1", 0))
        self.assertEqual(english["count"] + french["count"], 1000)
        self.assertEqual(english["rate"], english["count"] / 1000)
        self.assertTrue(english["low"] < english["rate"] < english["high"])
        self.assertEqual(result["reasons"]["arrived"], english["count"])
        self.assertEqual(sum(result["reasons"].values()), 1000)
        self.assertAlmostEqual(result["measures"]["battles"]["mean"], 2.1, delta=0.2)

    def test_bad_usage_names_the_cause(self):
        for arguments, cause in (
            (("--games", 0), "--games takes a whole number"),
            (("--threads", "many"), "--threads takes a whole number"),
            (("--player", "english=you"), 'use "play"'),
            (("--player", "french=random"), "tables run the French"),
        ):
            self.assertIn(cause, self.call("sim", "agincourt", *arguments, status=2).stderr)

    def test_only_a_terminal_is_told_of_progress(self):
        piped = self.call("sim", "pig", "--games", 100)
        self.assertEqual(piped.stderr, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        done = subprocess.run([PROGRAM, "sim", "pig", "--games", "100"], stdout=subprocess.PIPE, stderr=terminal,
                              env=self.env, check=True)
        self.assertIn("Played 100 games", os.read(screen, 65536).decode())
        self.assertEqual(done.stdout.decode(), piped.stdout)


if __name__ == "__main__":
    unittest.main()
