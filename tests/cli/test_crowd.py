"""Nothing that was shown is lost to many players at once, or to a server that is killed again and again."""

import contextlib
import http.client
import json
import random
import sqlite3
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import SANITIZED, events_of, next_line
from serving import Serving

SCENARIOS = ["agincourt", "little-pucksey", "outpost", "the-town", "escape-to-the-ships", "crossroads", "open-sea", "pig"]


class Player:
    """Plays through a server, and keeps every step that it was shown."""

    def __init__(self, scenario, seed):
        self.start = {"scenario": scenario, "seed": str(seed), "battles": "screen"}
        self.chance, self.game, self.shown = random.Random(seed), None, {}

    def ask(self, server, path, body=None):
        reply = server.ask(f"/api/{path}", "POST" if body else "GET", body and json.dumps(body))
        assert reply.status < 300, reply.body[:300]
        return json.loads(reply.body)

    def see(self, game):
        self.game = game
        for step in game["steps"]:
            assert self.shown.setdefault((game["game"], step["revision"]), step["events"]) == step["events"]

    def rejoin(self, server):
        over = not self.game or self.game["result"]
        number = self.ask(server, "games", self.start)["game"] if over else self.game["game"]
        game = self.ask(server, f"games/{number}?latest=20")
        assert over or game["revision"] >= self.game["revision"]
        self.see(game)

    def move(self, server):
        if self.game["result"]:
            return self.rejoin(server)
        waiting = self.game["waiting"]
        line = self.chance.choice(waiting["orders"]) if waiting["for"] == "order" else next_line(self.game, self.chance)
        self.see(self.ask(server, f"games/{self.game['game']}/answer", {"revision": self.game["revision"], "line": line}))


class Crowd(Serving):
    def assertKept(self, shown):
        with contextlib.closing(sqlite3.connect(self.home / "games.db")) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
            rows = database.execute("SELECT game, revision, record FROM steps")
            saved = {(str(game), revision): json.loads(record)["events"] for game, revision, record in rows}
        self.assertEqual([step for step in shown if saved.get(step) != shown[step]], [])

    def test_eight_clients_and_the_command_line_at_once(self):
        server, moves = self.serve(), 10 if SANITIZED else 50

        def in_browser(player):
            player.rejoin(server)
            for _ in range(moves):
                player.move(server)

        players = [Player(scenario, seed) for seed, scenario in enumerate(SCENARIOS)]
        with ThreadPoolExecutor(len(players)) as pool:
            playing = [pool.submit(in_browser, player) for player in players]
            typed = []
            while not typed or not all(each.done() for each in playing):
                answers = self.answers("play", "pig", "--set", "goal=1000", lines=["roll"] * 10)
                self.assertEqual([answer["error"] for answer in answers if "error" in answer], [])
                typed.append(answers)
                self.call("import", "-", typed=self.call("export", answers[0]["game"]).stdout)
                self.call("games")
            for each in playing:
                each.result()
        for player in players:
            self.assertGreater(len(player.shown), moves)
            self.assertKept(player.shown)
        for answers in typed:
            self.assertEqual(events_of(self.records(answers[0]["game"])), events_of(answers))

    def test_the_server_is_killed_during_play_round_after_round(self):
        chance, players = random.Random(1), [Player(scenario, 1) for scenario in SCENARIOS]
        for round in range(8 if SANITIZED else 200):
            server, player = self.serve(), players[round % len(players)]
            player.rejoin(server)
            player.move(server)
            killer = threading.Timer(chance.random() * 0.03, server.process.kill)
            killer.start()
            with self.assertRaises((OSError, http.client.HTTPException)):
                while True:
                    player.move(server)
            killer.join()
            server.process.communicate()
        server = self.serve()
        for player in players:
            player.rejoin(server)
            self.assertKept(player.shown)


if __name__ == "__main__":
    unittest.main()
