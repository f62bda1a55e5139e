"""The table as a person sees it: on a terminal, with libedit, and as plain text through a pipe."""

import fcntl
import os
import pty
import select
import signal
import struct
import termios
import unittest

from harness import TO_BATTLE, Case

PROMPT = "\n> "
CTRL_C, CTRL_D, BACKSPACE, UP = "\x03", "\x04", "\x7f", "\x1b[A"


class Terminal(Case):
    def open(self, *arguments, columns=80, **variables):
        self.env.pop("NO_COLOR", None)
        self.env.update({"TERM": "xterm", **variables})
        self.keys, self.device = pty.openpty()
        self.addCleanup(os.close, self.keys)
        self.addCleanup(os.close, self.device)
        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
        self.process = self.start(
            *arguments,
            stdin=self.device,
            stdout=self.device,
            stderr=self.device,
            start_new_session=True,
            preexec_fn=self.take_terminal,
        )

    @staticmethod
    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def until(self, wanted):
        """All that is shown up to some text. The time limit only keeps a broken program from hanging the tests."""
        shown = b""
        while not shown.endswith(wanted.encode()):
            self.assertTrue(select.select([self.keys], [], [], 120)[0], f"No {wanted!r} in {shown!r}")
            shown += os.read(self.keys, 1)
        return shown.decode().replace("\r", "")

    def cooked(self):
        return bool(termios.tcgetattr(self.device)[3] & termios.ICANON)

    def prompt(self):
        """Waits until libedit is reading keys, which may be a moment after it shows the prompt."""
        shown = self.until(PROMPT)
        while self.cooked() and self.process.poll() is None:
            os.sched_yield()
        return shown

    def press(self, keys):
        os.write(self.keys, keys.encode())

    def enter(self, line):
        self.press(line + "\n")
        return self.prompt()


class Keys(Terminal):
    def test_accents_are_kept_whatever_the_locale(self):
        for game, locale in enumerate(("C.UTF-8", "C", "xx_XX.UTF-8"), 1):
            self.open("play", "agincourt", LC_ALL=locale)
            self.prompt()
            self.enter(f"edit english.hex=Féé{BACKSPACE}camp")
            self.assertIn("hex now Fécamp", self.records(game)[-2]["events"][0]["text"])

    def test_thought_is_shown_and_then_wiped(self):
        self.open("play", "pig", "--opponent", "strong", "--playouts", 10)
        self.prompt()
        self.assertRegex(self.enter("hold"), r"Thinking for Second player .*\.\.\.\x1b\[K\x1b\[K")
        self.assertIn("Playing trial games...", self.enter("advise"))

    def test_the_up_arrow_brings_back_the_last_line(self):
        self.open("play", "agincourt", "--seed", 1)
        self.prompt()
        self.enter("hold")
        self.enter(UP)
        self.assertEqual([step.get("order") for step in self.records()].count("hold"), 2)

    def test_each_way_of_leaving_says_how_to_carry_on_and_restores_the_terminal(self):
        for game, (keys, status) in enumerate((("quit\n", 0), (CTRL_D, 0), ("ho" + CTRL_C, -signal.SIGINT)), 1):
            self.open("play", "pig", "--dice", "own")
            self.prompt()
            self.enter("roll")
            self.press(keys)
            self.until(f"Saved. Carry on with: sandtable resume {game}")
            self.assertEqual(self.process.wait(120), status)
            self.assertTrue(self.cooked())
            self.assertEqual(self.answers("resume", game)[0]["waiting"]["for"], "throw")

    def test_a_move_in_another_window_is_shown_and_play_goes_on(self):
        self.open("play", "agincourt", "--seed", 1, NO_COLOR="1")
        self.prompt()
        (_, moved) = self.answers("resume", lines=["edit day=9"])
        self.assertSays(self.enter("hold"), "another window", moved["status"])
        self.enter("hold")
        self.assertEqual(self.records()[-2]["position"]["day"], 10)

    def test_delete_asks_first(self):
        self.answers("play", "pig")
        for keys, verdict, left in (("no\n", "kept", 1), (CTRL_D, "kept", 1), ("Yes\n", "deleted", 0)):
            self.open("delete", 1)
            self.assertSays(self.until("yes or no."), "game 1, Pig")
            self.press(keys)
            self.until(verdict)
            self.assertEqual(self.process.wait(120), 0)
            self.assertEqual(len(self.json("games")["games"]), left)


class Looks(Terminal):
    def test_colour_only_on_a_terminal_that_wants_it(self):
        for variables, coloured in (({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)):
            self.open("play", "agincourt", **variables)
            self.assertEqual("\x1b[" in self.prompt(), coloured, variables)
        self.env["TERM"] = "xterm"
        self.assertNotIn("\x1b", self.call("play", "agincourt").stdout)

    def test_text_is_wrapped_to_the_terminal(self):
        self.open("play", "pig", columns=50, NO_COLOR="1")
        self.assertIn(max(map(len, self.prompt().splitlines())), range(40, 51))

    def test_everything_fits_80_columns(self):
        lines = ["help", "rules", "map", "edit", "nw", "hold", *TO_BATTLE, "result 3", "log"]
        shown = self.call("play", "agincourt", "--seed", 1, typed="\n".join(lines)).stdout
        self.assertIn("> log", shown)
        self.assertEqual([line for line in shown.splitlines() if len(line) > 80], [])

    def test_the_text_shows_each_event_row_and_order(self):
        arguments = ("play", "agincourt", "--seed", 1)
        _, answer = self.answers(*arguments, lines=["march 0212"])
        shown = self.call(*arguments, typed="march 0212").stdout
        for event in answer["events"]:
            self.assertSays(shown, *(" ".join(event.get(key, "").split()) for key in ("text", "row")))
        self.assertSays(shown, answer["status"], answer["waiting"]["prompt"], "67%", *answer["waiting"]["orders"])

    def test_a_finished_game_says_what_can_still_be_done(self):
        self.assertSays(self.call("play", "pig", "--player", "drill").stdout, "sandtable resume 1")
        self.assertSays(self.call("resume").stdout, "This game is over", '"undo"')


if __name__ == "__main__":
    unittest.main()
