"""The search player's strength: against drill in each battle rule set, and as Henry V."""

import argparse
import math
import sys
import time
from collections import Counter

from program import NOT_BATTLES, scenarios, sim
from report import Report

Z95 = 1.959963984540054
# For each decision. Play gives at least 800, and fewer are used wherever they are enough, to keep the matches short.
PLAYOUTS = {"ecw": 800, "galleons": 800, "agincourt": 400, "ancients": 100, "banners": 100, "frontier": 100,
            "gunpowder": 100, "platoon": 100}
FEW_PLAYOUTS = 200
# A rulebook's games are slower, so it plays fewer than the usual 200.
GAMES = {"ancients": 60, "banners": 60, "frontier": 60, "gunpowder": 80, "platoon": 60, "warbands": 80}
TARGETS = {"ancients": 65, "banners": 65, "frontier": 65, "platoon": 65, "warbands": 65}  # the usual is 70


def share(count: int, games: int) -> str:
    """With Wilson's 95% interval."""
    if games == 0:
        return "none decided"
    rate, pull = count / games, Z95 * Z95 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = Z95 * math.sqrt((rate * (1 - rate) + pull / 4) / games) / (1 + pull)
    return f"{100 * rate:.1f}% ({100 * max(middle - reach, 0):.1f} to {100 * (middle + reach):.1f})"


def play_pairs(scenario: str, pairs: int, seed: int, flags: list[object]) -> Counter[str]:
    """Each game's dice are used twice, with search on either side."""
    score: Counter[str] = Counter()
    for side in sim(scenario, 1).json()["wins"]:
        result = sim(scenario, pairs, "--seed", seed, "--player", f"{side}=search", *flags).json()
        for winner, wins in result["wins"].items():
            score["won" if winner == side else "lost"] += wins["count"]
        score["drawn"] += result["draws"] + result["unfinished"]
    return score


def score_figures(score: Counter[str]) -> tuple[str, str]:
    return f"{score['won']}-{score['lost']}-{score['drawn']}", share(score["won"], score["won"] + score["lost"])


def battle(report: Report, rules: str, games: int, seed: int, flags: list[object]) -> None:
    names = [name for name, its_rules in scenarios().items() if its_rules == rules]
    total: Counter[str] = Counter()
    for place, name in enumerate(names):
        if pairs := len(range(place, games // 2, len(names))):
            score = play_pairs(name, pairs, seed + place, flags)
            report.figure(f"  {name}", *score_figures(score))
            total.update(score)
    target = TARGETS.get(rules, 70)
    met = total["won"] > 0 and 100 * total["won"] >= target * (total["won"] + total["lost"])
    report.judged(rules, *score_figures(total), target=f"at least {target}%", met=met)


def henry(report: Report, games: int, seed: int, flags: list[object]) -> None:
    arrived = sim("agincourt", games, "--seed", seed, "--player", "english=search", *flags).json()["reasons"]["arrived"]
    met = 100 * arrived >= 22 * games
    report.judged("agincourt", f"{arrived:,} of {games:,}", share(arrived, games), target="at least 22%", met=met)


def main() -> int:
    battles = sorted(set(scenarios().values()) - NOT_BATTLES)
    parser = argparse.ArgumentParser(prog="bench/run matches", description=__doc__)
    parser.add_argument("--rules", action="append", choices=[*battles, "agincourt"], help="only this; may be repeated")
    parser.add_argument("--playouts", type=int, help="for each decision (100 to 800, by rule set)")
    parser.add_argument("--games", type=int, help="for each rule set (60 to 200, and 2,000 as Henry V)")
    parser.add_argument("--seed", type=int, default=1, help="of a rule set's first scenario (1)")
    parser.add_argument("--threads", type=int, help="every core, unless this is given")
    asked = parser.parse_args()
    if asked.games is not None and (asked.games < 2 or asked.games % 2):
        parser.error("games are played in pairs, so --games takes an even number from 2")
    chosen = asked.rules or [*battles, "agincourt"]

    def playouts(rules: str) -> int:
        return asked.playouts or PLAYOUTS.get(rules, FEW_PLAYOUTS)

    def flags(rules: str) -> list[object]:
        return ["--playouts", playouts(rules), *(["--threads", asked.threads] if asked.threads else [])]

    report, started = Report(), time.monotonic()
    print(f"From seed {asked.seed}. Intervals are 95%.")
    print(f"Playouts a decision: {', '.join(f'{rules} {playouts(rules)}' for rules in chosen)}.")
    if set(chosen) & set(battles):
        report.heading("Against drill: won-lost-drawn, and the share of decided games")
    for rules in battles:
        if rules in chosen:
            battle(report, rules, asked.games or GAMES.get(rules, 200), asked.seed, flags(rules))
    if "agincourt" in chosen:
        report.heading("As Henry V: marches that reach Calais")
        henry(report, asked.games or 2000, asked.seed, flags("agincourt"))
    print(f"\nThat took {(time.monotonic() - started) / 60:.1f} minutes.")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
