"""Compare, sweep and balance: on the command line, and as a server's jobs."""

import csv
import io
import json
import pathlib
import signal
import unittest

from serving import Serving

ENDLESS = 10_000_000


def wins(value, side=0):
    return value["results"][side]["value"]


def rounded(report):
    """The server writes fewer digits than the commands do."""
    return json.loads(json.dumps(report), parse_float=lambda digits: round(float(digits), 4))


def stat_of(folder):
    """The fields of a process's or a thread's stat, from the third on."""
    return (folder / "stat").read_text().rpartition(")")[2].split()


class Lab(Serving):
    def rows(self, *arguments):
        return list(csv.DictReader(io.StringIO(self.call(*arguments, "--csv").stdout)))


class Compare(Lab):
    def test_the_far_bank_is_worth_nearly_twelve_points_to_the_english(self):
        report = self.json("compare", "agincourt", "--with", "blocking_reach=99", "--games", 20000)
        first = report["differences"][0]
        self.assertEqual((first["kind"], first["name"], first["clear"]), ("wins", "english", True))
        self.assertTrue(0.105 < first["low"] < 0.117 < first["high"] < 0.13, first)
        self.assertEqual(report["changes"], ["Spread of the blockers now 99 (was 0)"])
        self.assertIn("Wins for English rise from", report["verdict"])

    def test_each_version_is_what_sim_plays_on_any_number_of_threads(self):
        common = ("agincourt", "--games", 300, "--seed", 7, "--set", "days=30")
        report = self.json("compare", *common, "--with-variant", "far-bank", "--threads", 1)
        self.assertEqual(report, self.json("compare", *common, "--with-variant", "far-bank", "--threads", 3))
        self.assertEqual(report["before"], self.json("sim", *common))
        self.assertEqual(report["after"], self.json("sim", *common, "--variant", "far-bank"))

    def test_the_same_dice_narrow_the_interval(self):
        arguments = ("compare", "agincourt", "--with", "days=35", "--games", 2000)
        paired, apart = (self.json(*arguments, *more)["differences"][0] for more in ((), ("--independent",)))
        self.assertLess(3 * (paired["high"] - paired["low"]), apart["high"] - apart["low"])
        self.assertEqual((paired["clear"], apart["clear"]), (True, False))

    def test_it_says_when_it_can_show_no_difference(self):
        self.assertSays(self.call("compare", "pig", "--with", "goal=101", "--games", 50).stdout,
                        "No difference that this many games can show in wins for First player")
        self.assertSays(self.call("compare", "agincourt", "--with", "leader=Bedford", "--games", 50).stdout,
                        "each of the 50 ended just as it did before")

    def test_another_file_with_a_card_can_be_the_change(self):
        self.write("mine.yaml", "extends: agincourt\ncards:\n  Omen: {when: each turn, text: The men grumble.}\n")
        report = self.json("compare", "agincourt", "--with-scenario", "mine.yaml", "--games", 20)
        self.assertEqual(report["changes"], ["New card, Omen: The men grumble. At the start of every turn."])
        self.assertIn("words alone", report["notes"][-1])

    def test_csv_has_the_figures_of_the_json(self):
        arguments = ("compare", "the-town", "--with", "turns=8", "--games", 40, "--side", "French")
        differences = self.json(*arguments)["differences"]
        self.assertEqual(differences[0]["name"], "french")
        self.assertEqual([(row["name"], float(row["low"]), row["clear"] == "yes") for row in self.rows(*arguments)],
                         [(row["name"], row["low"], row["clear"]) for row in differences])
        by_name = {row["name"]: row for row in self.rows("sim", "pig", "--games", 40)}
        self.assertEqual(int(by_name["first"]["count"]), self.json("sim", "pig", "--games", 40)["wins"]["first"]["count"])


class Sweep(Lab):
    def values(self, scenario, key):
        return [value["value"] for value in self.json("sweep", scenario, key, "--games", 1)["values"]]

    def test_each_value_is_what_sim_plays(self):
        report = self.json("sweep", "agincourt", "blocking_reach=99,0,3", "--games", 1000)
        self.assertIn('rise as "spread of the blockers" goes up', report["verdict"])
        for value in report["values"]:
            played = self.json("sim", "agincourt", "--games", 1000, "--set", f"blocking_reach={value['value']}")
            self.assertEqual((wins(value), value["present"]), (played["wins"]["english"]["rate"], value["value"] == "0"))

    def test_values_are_ranges_steps_lists_or_choices(self):
        self.assertEqual(self.values("agincourt", "Days=44..40"), ["40", "41", "42", "43", "44"])
        self.assertEqual(self.values("agincourt", "days=10..35 by 10"), ["10", "20", "30", "35"])
        self.assertEqual(self.values("agincourt", "days=364.."), ["364", "365"])
        self.assertIn("42", self.values("agincourt", "days"))
        self.assertEqual(self.values("outpost", "cover"), ["choice", "plus_one"])
        self.assertEqual(self.values("the-town", "failure ends turn"), ["no", "yes"])
        self.assertEqual(self.values("the-town", "courage_dice=d12,2d{2,3,4}"), ["d12", "2d{2,3,4}"])
        self.assertEqual(self.values("the-town", "types.archers.shoot=6,never"), ["never", "6"])

    def test_a_value_that_the_rules_refuse_is_passed_over(self):
        rows = self.rows("sweep", "the-town", "courage_dice=2d6,lots", "--games", 2)
        self.assertEqual([(row["stage"], row["games"]) for row in rows], [("trial", "2"), ("refused", "0")])

    def test_every_rule_set_can_be_compared_swept_and_balanced(self):
        for scenario in {listed["rules"]: listed["name"] for listed in self.json("list")["scenarios"]}.values():
            settings = self.json("show", scenario)["settings"]
            key, value = next((key, value) for key, value in settings.items() if type(value) is int and value > 2)
            with self.subTest(scenario):
                self.assertIn("Before", self.call("compare", scenario, "--with", f"{key}={value - 1}", "--games", 2).stdout)
                for command in ("sweep", "balance"):
                    self.assertIn("(now)", self.call(command, scenario, f"{key}={value - 1}..{value}", "--games", 2).stdout)


class Balance(Lab):
    def test_it_finds_the_value_and_checks_it_on_other_dice(self):
        report = self.json("balance", "agincourt", "days", "--target", "5%", "--games", 3000)
        self.assertEqual(report["outcome"], "met")
        self.assertTrue(19 <= int(report["value"]) <= 25, report["value"])
        fresh = self.json("sim", "agincourt", "--games", 3000, "--seed", 2, "--set", f"days={report['value']}")
        self.assertEqual(report["check"], fresh)
        english, french = (f"{100 * side['rate']:.1f}%" for side in fresh["wins"].values())
        self.assertIn(f"wins come to {english} for English and {french} for French, with none drawn", report["verdict"])

    def test_it_says_when_no_value_will_do(self):
        report = self.json("balance", "agincourt", "blocking_reach", "--side", "french", "--games", 500)
        self.assertEqual((report["outcome"], report["side"]), ("missed", "french"))
        self.assertIn('No value of "spread of the blockers"', report["verdict"])
        gap = self.call("balance", "agincourt", "blocking_reach=0,99", "--target", 14, "--games", 2000)
        self.assertSays(gap.stdout, "No value", "Try the values between")
        jump = self.call("balance", "pig", "bust=1..5", "--set", "goal=1", "--target", 80, "--games", 5000)
        self.assertSays(jump.stdout, "No value", "jumps from")

    def test_noise_is_not_taken_for_a_jump(self):
        """Wins are 4.5% with 21 days, 5.4% with 23, and 8.5% with 42 or more."""
        report = self.json("balance", "agincourt", "days", "--games", 200, "--target", "5%", "--seed", 16)
        self.assertTrue(20 <= int(report["value"]) <= 25, report["value"])
        self.assertNotRegex(" ".join([report["verdict"], *report["notes"]]), "No value|jump")

    def test_with_no_target_it_seeks_equal_chances_and_shows_the_draws(self):
        """Half of these games go to the English, but most of the rest are drawn."""
        report = self.json("balance", "two-bridges", "turns=19", "--set", "types.crossbows.shooting_hits=5", "--games", 600)
        printed = self.call("balance", "pig", "goal=30", "--games", 10).stdout
        self.assertAlmostEqual(report["check"]["wins"]["english"]["rate"], 0.5, delta=0.05)
        self.assertEqual((report["outcome"], report["even"]), ("missed", True))
        self.assertRegex(report["verdict"], r"equal chances.* [\d.]+% for English and [\d.]+% for French, with [\d.]+% drawn")
        self.assertSays(printed, "Wins for First player Wins for Second player Draws")

    def test_a_few_games_settle_nothing(self):
        self.assertEqual(self.json("balance", "pig", "goal=90..110", "--games", 10)["outcome"], "unsure")


class Together(Lab):
    def test_bad_usage_names_the_cause(self):
        for arguments, cause in (
            ("compare pig", "Say what to try"),
            ("compare pig --with gaol=3", "--with gaol=3"),
            ("compare pig --with-scenario agincourt", "cannot be compared"),
            ("compare pig --with goal=5 --side scots", "not a side"),
            ("compare pig --with goal=5 --json --csv", "either"),
            ("sweep pig", "needs a SCENARIO and a KEY"),
            ("sweep pig gaol", 'Did you mean "goal"?'),
            ("sweep pig goal=0..9", "out of range"),
            ("sweep pig goal=1..900by2", "longer steps"),
            ("sweep pig goal=1..9by0", "above 0"),
            ("sweep pig goal=,", "List the values"),
            ("sweep the-town types", "several parts"),
            ("sweep the-town courage_dice=1..3", "has no range"),
            ("sweep the-town courage_dice=lots", "none of these values"),
            ("balance pig goal --target 101", "from 0 to 100%"),
            ("balance pig goal --target 0.5", "mean 50% or 0.5%"),
        ):
            self.assertIn(cause, self.call(*arguments.split(), status=2).stderr)

    def test_ctrl_c_prints_the_games_so_far(self):
        for arguments in ("sim pig", "compare pig --with goal=50", "sweep pig goal=50,60", "balance pig goal=50,60"):
            process = self.start(*arguments.split(), "--games", 100 * ENDLESS, "--threads", 1, "--json")
            folder = pathlib.Path(f"/proc/{process.pid}")
            # Once it catches the signal, any more of the processor's time has gone on games.
            self.until(lambda: int((folder / "status").read_text().split("SigCgt:")[1].split()[0], 16) & 2)
            ticks = int(stat_of(folder)[11])
            self.until(lambda: int(stat_of(folder)[11]) > ticks + 3)
            process.send_signal(signal.SIGINT)
            printed, errors = process.communicate()
            self.assertEqual(process.returncode, 0, errors)
            self.assertIn(b"Stopped early", errors)
            self.assertTrue(0 < json.loads(printed)["games"] < 100 * ENDLESS)


class Jobs(Lab):
    def setUp(self):
        super().setUp()
        self.server = self.serve()

    def api(self, path, body=None, status=200, method=None):
        reply = self.server.ask(f"/api/{path}", method or ("POST" if body else "GET"), body and json.dumps(body))
        self.assertEqual(reply.status, status, reply.body[:500])
        return json.loads(reply.body)

    def begin(self, **body):
        return "lab/jobs/" + self.api("lab/jobs", body, 201)["job"]

    def end(self, job, state="done"):
        self.until(lambda: self.api(job)["state"] != "running")
        self.assertEqual(self.api(job)["state"], state)
        return self.api(job)["result"]

    def test_a_job_gives_what_its_command_does(self):
        settings = {**self.api("scenarios/pig")["settings"], "goal": 20}
        for body, arguments in (
            ({"kind": "sim"}, ()),
            ({"kind": "compare", "with": {"settings": settings}}, ("--with", "goal=20")),
            ({"kind": "compare", "with": {"scenario": "pig"}, "independent": True}, ("--independent",)),
            ({"kind": "sweep", "setting": "goal", "values": "10..14", "side": "second"}, ("goal=10..14", "--side", "second")),
            ({"kind": "balance", "setting": "goal", "target": "60%"}, ("goal", "--target", 60)),
        ):
            result = self.end(self.begin(scenario="pig", games=500, seed="9", **body))
            printed = self.json(body["kind"], "pig", *arguments, "--games", 500, "--seed", 9)
            self.assertEqual(rounded(result), rounded(printed))

    def test_a_bad_request_is_refused(self):
        for body, cause in (
            ({"kind": "guess"}, "kind of job"),
            ({"kind": "compare"}, '"with"'),
            ({"kind": "compare", "with": {"scenario": "agincourt"}}, "cannot be compared"),
            ({"kind": "compare", "with": {"settings": {"goal": "far"}}}, "far"),
            ({"kind": "sweep", "setting": "goal", "values": 3}, "values"),
            ({"kind": "balance", "setting": "goal", "target": "most"}, "target"),
            ({"kind": "sim", "games": 0}, "games"),
            ({"kind": "sim", "players": {"first": "search"}}, "Strong would take too long"),
        ):
            self.assertIn(cause, self.api("lab/jobs", {"scenario": "pig", **body}, 422)["error"])
        self.api("lab/jobs/99", status=404)

    def test_a_game_goes_on_while_the_lab_is_full(self):
        """These jobs would take hours, so a move that waited for one would never be answered."""
        game = self.api("games/" + self.api("games", {"scenario": "agincourt", "seed": "1"}, 201)["game"])
        endless = {"kind": "compare", "game": "1", "games": ENDLESS, "with": {"scenario": "agincourt"}}
        campaign = {"kind": "sim", "scenario": "border-war", "games": ENDLESS}
        jobs = [self.begin(**endless), *(self.begin(**campaign) for _ in range(3))]
        self.assertIn("busy", self.api("lab/jobs", campaign, 409)["error"])
        lines = []
        for _ in range(5):
            lines.append(game["waiting"]["orders"][0])
            game = self.api("games/1/answer", {"revision": game["revision"], "line": lines[-1]})
            self.assertEqual([self.api(job)["state"] for job in jobs[1:]], ["running"] * 3)

        # The jobs' threads give way to those that serve the game.
        process = pathlib.Path(f"/proc/{self.server.process.pid}")
        own = int(stat_of(process)[16])
        self.until(lambda: sum(niceness >= min(own + 10, 19) for niceness in niceness_of_threads(process)) >= 3)
        for job in jobs:
            self.api(job, method="DELETE")
        for job in jobs:
            self.end(job, "stopped")
        self.assertEqual(game["position"], self.answers("play", "agincourt", "--seed", 1, lines=lines)[-1]["position"])

    def test_a_job_that_is_stopped_keeps_its_figures(self):
        job = self.begin(kind="sweep", scenario="pig", setting="goal", values="20,21,22", games=ENDLESS)
        self.until(lambda: self.api(job)["result"])
        self.api(job, method="DELETE")
        result = self.end(job, "stopped")
        self.assertEqual(result["games"], self.api(job)["done"])
        self.assertTrue(all(0 < value["games"] < ENDLESS for value in result["values"]))


def niceness_of_threads(process):
    for thread in (process / "task").iterdir():
        try:
            yield int(stat_of(thread)[16])
        except OSError:
            continue  # it has ended


if __name__ == "__main__":
    unittest.main()
