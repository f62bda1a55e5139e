"""One short transcript a rule set, in tests/golden/. Its first line is the command, and what was typed follows "> ".

After a deliberate change, run this with REWRITE_GOLDEN=1 and read the difference.
"""

import os
import shlex
import unittest

from harness import ROOT, Case


class Golden(Case):
    def test_every_rule_set_plays_as_its_transcript(self):
        for rules in sorted({listed["rules"] for listed in self.json("list")["scenarios"]}):
            with self.subTest(rules):
                path = ROOT / "tests" / "golden" / f"{rules}.txt"
                command, *lines = path.read_text(encoding="utf-8").splitlines()
                typed = "".join(line[2:] + "\n" for line in lines if line.startswith(">"))
                self.env["SANDTABLE_HOME"] = str(self.folder / rules)
                played = command + "\n" + self.call(*shlex.split(command)[2:], typed=typed).stdout
                if os.environ.get("REWRITE_GOLDEN"):
                    path.write_text(played, encoding="utf-8")
                self.assertEqual(played, path.read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
