"""The three opponents, and advice."""

import json
import os
import unittest

from harness import TO_BATTLE, Case, events_of
from largest import LARGEST_BATTLE
from serving import Serving

FEW = ("--playouts", 12)


def choices(records):
    return [event for event in events_of(records) if event["rule"] == "choice"]


class Opponents(Case):
    def seats(self, game=1):
        return [side["player"] for side in self.records(game)[-2]["sides"].values()]

    def test_they_are_chosen_in_plain_words_at_the_start_or_later(self):
        self.answers("play", "pig", "--opponent", "easy")
        self.assertEqual(self.seats(), ["you", "novice"])
        _, _, refused, shown = self.answers("resume", *FEW, lines=["opponent Strong", "opponent hard", "opponent"])
        self.assertEqual(self.seats(), ["you", "search"])
        self.assertSays(refused["error"], "easy", "strong")
        self.assertSays(shown["text"], "played by the Strong opponent", "opponent easy")
        self.answers("resume", "--player", "second=you")
        self.assertEqual(self.seats(), ["search", "you"])

    def test_playouts_stay_with_the_game_until_they_are_set_to_nothing(self):
        self.answers("play", "pig", *FEW, lines=["roll", "undo"])
        self.answers("resume", lines=["note Rain"])
        self.assertEqual(self.records()[-2]["playouts"], 12)
        self.answers("resume", "--playouts", 0)
        self.assertNotIn("playouts", self.records()[-2])

    def test_search_repeats_itself_and_gives_a_reason_for_each_order(self):
        flags = ("play", "the-town", "--player", "search", "--set", "turns=2", "--seed", 3, *FEW)
        first, second = choices(self.answers(*flags)), choices(self.answers(*flags))
        self.assertEqual(first, second)
        self.assertTrue(first and all(choice["reason"] for choice in first))

    def test_a_choice_has_its_order_as_a_player_would_type_it(self):
        flags = ("play", "crossroads", "--set", "turns=3")
        theirs = self.answers(*flags, "--player", "drill")
        ours = self.answers(*flags, "--player", "you", lines=[choice["order"] for choice in choices(theirs)])
        self.assertEqual(ours[-1]["position"], theirs[-1]["position"])

    def test_a_battle_on_the_screen_has_the_campaigns_opponent(self):
        table = self.table("play", "agincourt", "--opponent", "easy", "--battles", "screen", "--seed", 1)
        for line in TO_BATTLE:
            table.send(line)
        self.assertIn("child", table.last)
        self.assertSays(table.send("player")["text"], "French: played by the Easy opponent")
        self.assertSays(table.send("advise")["advice"]["assumes"], "this battle")
        table.send("quick")
        self.assertEqual(self.seats(), ["you", "novice"])

    def test_novice_lies_between_random_and_drill(self):
        for scenario, side, games in (("the-town", "english", 160), ("crossroads", "french", 60)):
            for strong, weak in (("drill", "novice"), ("novice", "random")):
                with self.subTest(scenario, strong=strong):
                    one, other = (
                        self.json("sim", scenario, "--games", games, "--player", b, "--player", f"{side}={a}")
                        for a, b in ((strong, weak), (weak, strong))
                    )
                    self.assertEqual(one["unfinished"] + other["unfinished"], 0)
                    self.assertGreater(one["wins"][side]["low"], other["wins"][side]["high"])

    def with_other_dice(self, state):
        """Imports game 1 with different dice to come, and returns its number."""
        records = self.records()
        records[-2]["random"] = str(state)
        return self.json("import", self.write("other.jsonl", "".join(json.dumps(r) + "\n" for r in records)))["game"]

    def test_neither_search_nor_advice_depends_on_the_dice_to_come(self):
        self.answers("play", "agincourt", "--seed", 1, *FEW, lines=["march 0311", "march 0410"])
        advice, orders, ends = [], [], set()
        for state in range(4):
            game = self.with_other_dice(state)
            advice.append({**self.json("advise", game), "game": None})
            steps = len(self.records(game))
            self.answers("resume", game, "--player", "english=search", "--battles", "quick")
            later = self.records(game)[steps - 1 : -1]
            first = next(step for step in later if choices([step]))
            orders.append((first["order"], first["sides"]["english"]["random"]))
            ends.add(json.dumps(later[-1]["position"]))
        self.assertEqual(advice, advice[:1] * 4)
        self.assertEqual(orders, orders[:1] * 4)
        self.assertGreater(len(ends), 1)


class Advice(Serving):
    def test_where_games_are_too_long_for_its_time_it_plays_fewer_and_gives_only_ranges(self):
        """Twenty of each would keep one core busy for many times the two seconds that it has."""
        one_core = {"preexec_fn": lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])}
        answer = self.answers("play", self.write("largest.yaml", LARGEST_BATTLE), lines=["advise"], **one_core)[-1]
        self.assertLess(answer["advice"]["games"], 20)
        self.assertEqual((answer["advice"]["rough"], len(answer["advice"]["suggestions"])), (True, 3))
        self.assertSays(answer["text"], "wins anything from")

    def test_every_rule_set_gets_different_orders_that_can_be_given(self):
        for scenario in {listed["rules"]: listed["name"] for listed in self.json("list")["scenarios"]}.values():
            with self.subTest(scenario):
                table = self.table("play", scenario, "--seed", 1, "--playouts", 3)
                answer = table.send("advise")
                suggestions = answer["advice"]["suggestions"]
                self.assertEqual(len({one["order"] for one in suggestions}), len(suggestions))
                self.assertSays(answer["text"], f"1. {suggestions[0]['order']}: wins", "3 trial games")
                for one in suggestions:
                    self.assertTrue(one["reason"])
                    self.assertTrue(one["win"]["low"] <= one["win"]["rate"] <= one["win"]["high"])
                    self.assertNotIn("error", table.send(one["order"]))
                    table.send("undo")

    def test_asking_changes_nothing(self):
        flags = ("play", "pig", "--seed", 4, "--opponent", "strong", *FEW)
        plain = self.answers(*flags, lines=["roll", "roll", "hold", "roll"])
        asked = self.answers(*flags, lines=["advise", "roll", "advise", "roll", "hold", "advise", "roll"])
        self.assertEqual(events_of(plain), events_of(asked))
        before = self.records(2)
        self.assertSays(self.call("advise", 2).stdout, "wins", "12 trial games")
        self.assertEqual(self.records(2), before)

    def test_where_there_is_no_choice_it_says_why(self):
        for flags, lines, phrase in (
            (("pig", "--dice", "own"), ["roll"], "dice"),
            (("pig", "--player", "drill"), [], "game is over"),
            (("agincourt",), TO_BATTLE, "battle is waiting"),
        ):
            with self.subTest(phrase):
                advice = self.answers("play", *flags, lines=[*lines, "advise"])[-1]["advice"]
                self.assertSays(advice["summary"], phrase)
                self.assertEqual(advice["suggestions"], [])

    def test_an_earlier_step_can_be_asked_about(self):
        self.answers("play", "agincourt", "--player", "english=drill")
        self.assertEqual(self.json("advise", 1, "--revision", 1, *FEW)["revision"], 1)
        self.assertSays(self.call("advise", 1, "--revision", 99999, status=2).stderr, "--revision takes")

    def test_the_route_gives_the_same(self):
        self.answers("play", "agincourt")
        server = self.serve()
        routed = json.loads(server.ask("/api/games/1/advice?playouts=12").body)
        typed = self.json("advise", 1, *FEW)
        self.assertEqual(*[[(s["order"], s["reason"]) for s in each["suggestions"]] for each in (routed, typed)])
        self.assertRefused(server.ask("/api/games/1/advice?playouts=lots"), 422, "playouts")

    def test_other_games_are_played_while_an_opponent_thinks(self):
        self.answers("play", "pig")
        server = self.serve()
        body = json.dumps({"scenario": "the-town", "players": {"english": "search"}, "playouts": 10_000_000}).encode()
        with server.begin("/api/games", f"Content-Length: {len(body)}") as thinker:
            thinker.sendall(body)
            for revision in range(1, 6):
                note = json.dumps({"revision": revision, "text": "Still here"})
                self.assertEqual(server.ask("/api/games/1/note", "POST", note).status, 200)
            thinker.setblocking(False)
            self.assertRaises(BlockingIOError, thinker.recv, 1)
        server.process.kill()
        server.process.wait()


if __name__ == "__main__":
    unittest.main()
