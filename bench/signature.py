"""A hash of how every scenario's games come out on a fixed seed. Tuning must leave it as it is.

After a deliberate change to a rule, a scenario or a drill, run this file to rewrite signature.txt.
"""

import hashlib
import json

from program import BENCH, scenarios, sim

KEPT = BENCH / "signature.txt"
GAMES = {"pig": 2000, "agincourt": 2000, "campaign": 4}
USUAL_GAMES = 20


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def sign(scenario: str, games: int, player: str) -> str:
    result = sim(scenario, games, "--seed", 1415, "--player", player, "--threads", 1).json()
    wins = {side: won["count"] for side, won in result["wins"].items()}
    means = {name: measure["mean"] for name, measure in result["measures"].items()}
    return digest(json.dumps([wins, result["reasons"], means], sort_keys=True))


def signature() -> str:
    """A line for each scenario and player."""
    return "".join(
        f"{sign(scenario, GAMES.get(rules, USUAL_GAMES), player)} {scenario} {player}\n"
        for scenario, rules in sorted(scenarios().items())
        for player in ("drill", "random")
    )


if __name__ == "__main__":
    KEPT.write_text(signature(), encoding="utf-8")
