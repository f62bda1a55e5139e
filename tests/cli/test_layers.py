"""scripts/check-layers must notice each kind of fault."""

import subprocess
import unittest

from harness import ROOT, Case


class Layers(Case):
    def faults(self, name, content):
        self.write("src/rules/one/one.c", '#include "kernel/dice.h"\n')
        self.write("src/rules/two/two.h", "")
        path = self.write(f"src/{name}", content + "\n")
        done = subprocess.run([ROOT / "scripts" / "check-layers", self.folder / "src"], capture_output=True, text=True)
        path.unlink()
        self.assertEqual(done.returncode, int(bool(done.stderr)))
        return done.stderr

    def test_includes_that_point_down_pass(self):
        self.assertEqual(self.faults("lab/a.c", '#include "kernel/dice.h"\n#include <math.h>'), "")

    def test_faults_are_named(self):
        self.assertIn("one below it", self.faults("kernel/a.c", '#include "lab/sim.h"'))
        self.assertIn("one below it", self.faults("report/a.c", '#include "lab/sim.h"'))
        self.assertIn("one below it", self.faults("store/a.c", '#include "umpire/moment.h"'))
        self.assertIn("through platform", self.faults("lab/a.c", "#include <pthread.h>"))
        self.assertIn("through platform", self.faults("store/a.c", 'FILE *file = fopen(path, "r");'))
        self.assertIn("plain libc", self.faults("rules/one/a.c", '#include "platform/clock.h"'))
        self.assertIn("through view", self.faults("terminal/a.c", "draw(game->now.state);"))
        self.assertIn("through view", self.faults("api/a.c", "send(store_step(store, id, 1, error));"))
        self.assertIn("private", self.faults("rules/one/a.c", '#include "rules/two/two.h"'))
        self.assertIn("plain libc", self.faults("board/a.c", "#include <math.h>"))
        self.assertIn("names the rule set two", self.faults("draw/a.c", 'strcmp(name, "two")'))


if __name__ == "__main__":
    unittest.main()
