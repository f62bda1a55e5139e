"""Every scenario's games come out as bench/signature.txt says.

After a deliberate change to how games go, rewrite that file with: bench/run sign
"""

import sys
import unittest

from harness import ROOT

sys.path.append(str(ROOT / "bench"))
import signature


class Signature(unittest.TestCase):
    maxDiff = None

    def test_games_come_out_as_they_did(self) -> None:
        self.assertEqual(signature.signature(), signature.KEPT.read_text(encoding="utf-8"), __doc__)


if __name__ == "__main__":
    unittest.main()
