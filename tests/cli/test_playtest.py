"""The playtest report: its figures against `sim`, and against games that are played again and counted from the log."""

import collections
import csv
import io
import json
import pathlib
import re
import signal
import unittest
from xml.etree import ElementTree

from harness import AWKWARD_TITLE, Case
from serving import Served

# One scenario of each rule set that has a board, and the events in its log that are fighting.
BLOWS = {
    "agincourt": {"attack"},
    "escape-to-the-ships": {"battle"},
    "little-pucksey": {"fire", "melee"},
    "outpost": {"shoot", "assault"},
    "the-town": {"shoot", "strike"},
    "meeting-columns": {"shoot", "charge"},
    "open-sea": {"broadside", "boarding"},
}

OWN = """
extends: agincourt
title: Rain on the road
settings: {days: 30}
cards:
  Rain: {text: It rains., when: each turn, every: 3, table: [{on: 1, setting: days, subtract: 1}]}
  "=Plague": {when: after a victory, side: english, every: 20, text: Half the army falls sick.}
"""


def counts(rows, key):
    return {row[key]: row["count"] for row in rows if row["count"]}


def rounded(report):
    return json.loads(json.dumps(report), parse_float=lambda text: round(float(text), 5))


class Figures(Case):
    def replayed(self, name, games):
        return [self.json("playtest", name, "--watch", number) for number in range(1, games + 1)]

    def test_it_has_the_figures_of_sim_on_any_number_of_threads(self):
        for name in [*BLOWS, "pig", self.write("own.yaml", OWN)]:
            with self.subTest(name):
                arguments = (name, "--games", 20, "--seed", 7)
                report, simulated = self.json("playtest", *arguments, "--threads", 3), self.json("sim", *arguments)
                self.assertEqual(report, self.json("playtest", *arguments, "--threads", 1))
                self.assertEqual({key: report[key] for key in simulated}, simulated)
                self.assertEqual(counts(report["endings"], "reason"),
                                 {reason: count for reason, count in simulated["reasons"].items() if count})
                for rows in report["endings"], report["length"]["counts"]:
                    self.assertEqual([sum(row["by_result"][result] for row in rows) for result in range(3)],
                                     [row["count"] for row in report["results"]])

    def test_results_and_attacks_are_those_in_the_games_logs(self):
        for name, blows in BLOWS.items():
            with self.subTest(name):
                report, games = self.json("playtest", name, "--games", 2), self.replayed(name, 2)
                self.assertEqual(counts(report["results"], "winner"),
                                 collections.Counter(game["result"]["winner"] for game in games))
                attacks = [event for game in games for event in game["events"] if event["rule"] in blows and "place" in event]
                self.assertEqual(report["fighting"]["attacks"], len(attacks))
                self.assertEqual(sum(place["count"] for place in report["fighting"]["places"]), len(attacks))
                if report["units"]["harm"] and report["units"]["per"] == "game":
                    self.assertAlmostEqual(sum(2 * unit["fielded"] * unit["attacks"] for unit in report["units"]["types"]),
                                           len(attacks), 4)

    def test_the_heat_and_the_days_are_those_told_on_the_march(self):
        report, games = self.json("playtest", "agincourt", "--games", 8), self.replayed("agincourt", 8)
        told = [divmod(event["place"] - 1, 64) for game in games for event in game["events"] if event["rule"] == "attack"]
        self.assertEqual(counts(report["fighting"]["places"], "place"),
                         collections.Counter(f"{column + 1:02}{row + 1:02}" for column, row in told))
        self.assertEqual(counts(report["length"]["counts"], "length"),
                         collections.Counter(game["position"]["day"] for game in games))

    def test_losses_and_harm_are_those_on_the_table_at_the_end(self):
        types = self.json("playtest", "the-town", "--games", 3)["units"]["types"]
        start = self.answers("play", "the-town", "--player", "you", "--seed", 1)[0]["position"]["units"]
        left = [unit for game in self.replayed("the-town", 3) for unit in game["position"]["units"]]
        self.assertEqual(sum(row["fielded"] for row in types), len(start))
        for row in types:
            first, last = ([unit["figures"] for unit in units if (unit["id"][0], unit["type"]) ==
                            (row["side_name"][0], row["name"])] for units in (start * 3, left))
            self.assertAlmostEqual(row["lost"], 1 - len(last) / len(first), 6)
            self.assertAlmostEqual(row["harm_taken"], (sum(first) - sum(last)) / len(first), 6)

    def test_idle_rules_are_those_that_usage_does_not_count(self):
        arguments = (self.write("own.yaml", OWN), "--games", 300)
        idle = {(row["kind"], row["name"]): row["times"] for row in self.json("playtest", *arguments)["neglected"]}
        self.assertEqual(idle.pop(("card", "=Plague")), 0)
        self.assertTrue(idle)
        usage = self.json("sim", *arguments, "--usage")["usage"]
        self.assertEqual(idle, {(kind, name): usage[f"{kind}s"].get(name, 0) for kind, name in idle})
        self.assertLess(max(idle.values()), 3)

    def test_each_example_is_the_game_that_it_says(self):
        arguments = ("playtest", self.write("own.yaml", OWN), "--games", 100)
        report = self.json(*arguments)
        examples = {example["name"]: example for example in report["examples"]}
        self.assertEqual([examples[name]["length"] for name in ("shortest", "longest")],
                         [report["length"]["least"], report["length"]["most"]])
        self.assertEqual([examples[side]["winner"] for side in ("english", "french")], ["english", "french"])
        for name, example in examples.items():
            game = self.json(*arguments, "--watch", name)
            self.assertEqual(game["result"], {"winner": example["winner"], "reason": example["reason"]})
        played = self.answers("play", arguments[1], "--seed", example["seed"], "--player", "drill", "--battles", "quick")
        self.assertEqual(played[-1]["position"], game["position"])


class Command(Case):
    def test_the_report_in_words(self):
        self.assertSays(self.call("playtest", "agincourt", "--games", 300).stdout, "It heavily favours French",
                        "never Staying put for a day", "Where the fighting is", "--watch")
        level = self.call("playtest", "outpost", "--games", 10).stdout
        self.assertSays(level, "Every game lasts 8 turns.")
        self.assertNotIn("shortest", level)

    def test_csv_has_the_same_figures(self):
        arguments = ("playtest", "the-town", "--games", 10)
        rows = list(csv.DictReader(io.StringIO(self.call(*arguments, "--csv").stdout)))
        lost = [float(row["value"]) for row in rows if (row["table"], row["figure"]) == ("unit", "lost")]
        self.assertEqual([round(share, 6) for share in lost],
                         [round(unit["lost"], 6) for unit in self.json(*arguments)["units"]["types"]])

    def test_the_heat_map_is_drawn(self):
        self.write("odd.yaml", f"extends: open-sea\ntitle: {json.dumps(AWKWARD_TITLE)}")
        self.call("playtest", "odd.yaml", "--games", 10, "-o", "heat.svg")
        washes = ElementTree.parse(self.folder / "heat.svg").findall(".//*[@data-heat]")
        self.assertEqual([bool(wash.get("d")) for wash in washes], [True] * 5)
        self.assertSays(self.call("playtest", "pig", "-o", "pig.svg", status=2).stderr, "has no board")

    def test_a_game_is_saved_only_if_it_is_kept(self):
        arguments = ("playtest", "agincourt", "--watch", 1)
        shown = self.call(*arguments, typed="\nback\n5\nwhat\nend\n").stdout
        steps = [(int(step), int(last)) for step, last in re.findall(r"Step (\d+) of (\d+)", shown)]
        self.assertEqual([step for step, _ in steps], [1, 2, 1, 5, steps[0][1]])
        self.assertFalse(self.home.exists())
        self.call(*arguments, typed="keep\nkeep\n")
        self.assertEqual([game["revision"] for game in self.json("games")["games"]], [steps[0][1]])
        self.assertSays(self.call("playtest", "pig", "--watch", "best", status=2).stderr, "typical, shortest, longest")

    def test_ctrl_c_reports_on_the_first_games(self):
        process = self.start("playtest", "pig", "--games", 10**9, "--threads", 2, "--json")
        # The second thread starts after Ctrl-C is caught, and games are under way once time has been spent.
        while int(pathlib.Path(f"/proc/{process.pid}/stat").read_text().split()[13]) < 3 or \
                len(list(pathlib.Path(f"/proc/{process.pid}/task").iterdir())) < 2:
            self.assertIsNone(process.poll())
        process.send_signal(signal.SIGINT)
        printed, errors = process.communicate(timeout=300)
        self.assertIn(b"Stopped early", errors)
        report = json.loads(printed)
        self.assertEqual(report, self.json("playtest", "pig", "--games", report["games"]))


class Jobs(Served):
    def finish(self, job, method="GET"):
        self.until(lambda: self.api(job, method=method)["state"] != "running")
        return self.api(job)

    def test_a_job_gives_the_commands_report_with_a_map(self):
        job = self.api("lab/jobs", {"kind": "playtest", "scenario": "agincourt"}, 201)
        report = self.finish(f"lab/jobs/{job['job']}")["result"]
        drawn = report.pop("map")
        self.assertEqual(rounded(report), rounded(self.json("playtest", "agincourt")))
        self.assertEqual(len(ElementTree.fromstring(f"<g>{drawn['svg']}</g>").findall(".//*[@data-heat]")), len(drawn["key"]))

    def test_a_job_that_is_stopped_keeps_its_games(self):
        job = "lab/jobs/" + self.api("lab/jobs", {"kind": "playtest", "scenario": "pig", "games": 10**7}, 201)["job"]
        self.until(lambda: self.api(job)["done"])
        stopped = self.finish(job, "DELETE")
        self.assertEqual((stopped["result"]["games"], stopped["result"]["map"]), (stopped["done"], None))

    def test_a_game_is_replayed_in_stretches_and_kept(self):
        asked = {"scenario": "agincourt", "seed": "3", "number": 4}
        watched = self.json("playtest", "agincourt", "--seed", 3, "--watch", 4)
        last = watched["revision"]
        end = self.api("lab/replay", {**asked, "from": last - 1})
        self.assertEqual([event for step in end["events"] for event in step], watched["events"])
        self.assertEqual(["ground" in scene for scene in end["scenes"]], [True, False])
        self.assertEqual(self.api("games")["games"], [])
        kept = self.api("games/" + self.api("lab/replay/keep", asked, 201)["game"])
        self.assertEqual((kept["position"], kept["scene"]["layer"]), (watched["position"], end["scenes"][1]["layer"]))
        self.assertIn(f"from 1 to {last}", self.api("lab/replay", {**asked, "from": last + 1}, 422)["error"])
        self.assertIn('"number"', self.api("lab/replay", {"scenario": "pig"}, 422)["error"])


if __name__ == "__main__":
    unittest.main()
