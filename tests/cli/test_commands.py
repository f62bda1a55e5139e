"""What all the commands share: help, exit statuses, and which stream gets what."""

import re
import shlex
import unittest

from harness import Case


class Help(Case):
    def commands(self):
        return re.findall(r"^  sandtable (\w+)", self.call("--help").stdout, re.MULTILINE)

    def test_the_overview_lists_the_commands(self):
        wanted = {"list", "show", "check", "play", "games", "resume", "export", "import", "delete", "sim"}
        self.assertLessEqual(wanted, set(self.commands()))
        self.assertEqual(self.call("help").stdout, self.call("--help").stdout)

    def test_every_command_has_help_with_an_example_that_it_accepts(self):
        for command in self.commands():
            with self.subTest(command):
                done = self.call(command, "--help")
                self.assertEqual(done.stderr, "")
                self.assertEqual(self.call("help", command).stdout, done.stdout)
                prose, example = done.stdout.split("Example:")
                self.assertLessEqual(max(map(len, prose.splitlines())), 80)
                words = shlex.split(example.split(">")[0])
                self.assertEqual(words[:2], ["sandtable", command])
                self.assertEqual(self.call(*words[1:], "--help").stdout, done.stdout)
        self.assertFalse(self.home.exists())

    def test_the_example_of_play_starts_a_game(self):
        example = shlex.split(self.call("play", "--help").stdout.split("Example:")[1])
        self.assertEqual(self.answers(*example[1:])[0]["waiting"]["for"], "order")

    def test_version(self):
        self.assertRegex(self.call("--version").stdout, r"^sandtable \d+\.\d+\.\d+\n$")


class Statuses(Case):
    def test_bad_usage_is_2_with_the_cause_on_standard_error_and_starts_nothing(self):
        for arguments, cause in (
            ("paly pig", '"play"'),
            ("play", "needs a SCENARIO"),
            ("play pig pig", "more than"),
            ("play agincort", "agincourt"),
            ("play pig --sede 1", '"--seed"'),
            ("play pig -x", '"-x"'),
            ("play pig --seed", "needs a value"),
            ("play pig --seed -1", "whole number"),
            ("play pig --seed 18446744073709551616", "whole number"),
            ("play pig --dice mine", "auto, own"),
            ("play pig --dice third=own", "third"),
            ("play pig --player first=nobody", "drill"),
            ("play agincourt --player french=you", "French"),
            ("play pig --set gaol=50", "goal"),
            ("games --seed 1", "not an option"),
            ("resume first", "number of a game"),
            ("export 1", "no game 1"),
            ("delete", "needs a GAME"),
        ):
            with self.subTest(arguments):
                done = self.call(*arguments.split(), status=2)
                self.assertEqual(done.stdout, "")
                self.assertRegex(done.stderr, r"^sandtable: ")
                self.assertSays(done.stderr, cause)
        self.assertFalse(self.home.exists())

    def test_success_is_0_with_the_result_on_standard_output_alone(self):
        self.call("play", "pig")
        self.call("export", 1, "-o", "game.jsonl")
        for arguments in ("list", "play pig", "games", "resume", "export 1", "import game.jsonl", "delete 1"):
            with self.subTest(arguments):
                done = self.call(*arguments.split())
                self.assertTrue(done.stdout.endswith("\n"))
                self.assertEqual(done.stderr, "")

    def test_a_warning_goes_to_standard_error_and_leaves_the_json_clean(self):
        path = self.write("old.yaml", "extends: pig\ntitle: Crécy\n".encode("cp1252"))
        done = self.call("play", path, "--json")
        self.assertSays(done.stderr, "warning", "1252")
        self.assertRegex(done.stdout, r'^\{.*"Crécy".*\}\n$')

    def test_output_that_cannot_be_written_is_1(self):
        for arguments in ("play pig", "resume --json", "games", "export 1"):
            with self.subTest(arguments), open("/dev/full", "wb") as full:
                process = self.start(*arguments.split(), stdout=full)
                self.assertSays(process.communicate()[1].decode(), "Cannot write", "No space")
                self.assertEqual(process.returncode, 1)

    def test_no_command_writes_over_the_saved_games(self):
        self.answers("play", "agincourt")
        page, picture = self.home / "page.html", self.home / "map.svg"
        for link in (page, picture):
            link.symlink_to(self.home / "games.db")
        for arguments in (
            "export 1",
            "report 1",
            "draw 1",
            "draw agincourt",
            "print 1",
            "print agincourt",
            "collection --csv",
            "playtest agincourt --games 10",
            "learn agincourt --games 1000",
        ):
            with self.subTest(arguments):
                path = picture if arguments.startswith(("draw", "playtest")) else page
                done = self.call(*arguments.split(), "-o", path, status=2)
                self.assertSays(done.stderr, "holds all of your saved games")
        self.call("export", 1)

    def test_the_largest_seed_is_kept_to_the_digit(self):
        self.answers("play", "pig", "--seed", 2**64 - 1)
        self.assertEqual(self.records()[0]["seed"], str(2**64 - 1))


class Sides(Case):
    def seats(self, *flags):
        sides = self.records(self.answers("play", "pig", *flags)[0]["game"])[-2]["sides"]
        return [sides[side]["player"] for side in ("first", "second")]

    def test_who_plays_each_side(self):
        self.assertEqual(self.seats(), ["you", "drill"])
        self.assertEqual(self.seats("--player", "second=you"), ["drill", "you"])
        self.assertEqual(self.seats("--player", "Second=Random"), ["you", "random"])
        self.assertEqual(self.seats("--player", "first=you", "--player", "second=you"), ["you", "you"])

    def test_resume_can_hand_a_side_over(self):
        self.answers("play", "pig")
        (answer,) = self.answers("resume", "--player", "first=drill")
        self.assertEqual(answer["events"][0]["rule"], "seating")
        self.assertIsNotNone(answer["result"])


if __name__ == "__main__":
    unittest.main()
