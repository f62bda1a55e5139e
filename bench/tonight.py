"""Game tonight: how even the diced games are on dice that the lab did not see, and how long one takes to make."""

import argparse
import json
import resource
import subprocess
import tempfile
from pathlib import Path

RULES = {
    "ancients": "river-line",
    "warbands": "cattle-raid",
    "medieval": "the-town",
    "gunpowder": "meeting-columns",
    "banners": "sunken-road",
    "frontier": "mountain-pass",
    "platoon": "orchard-lane",
    "scifi": "outpost",
}
CHECKING_SEED = "987654321"


def timed(program: str, home: str, *arguments: str) -> tuple[str, float]:
    """What it printed, and the processor time that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    done = subprocess.run([program, *arguments], env={"SANDTABLE_HOME": home}, check=True, capture_output=True, text=True)
    return done.stdout, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def measure(program: str, rules: str, seeds: range, games: int, verbose: bool) -> tuple[int, float]:
    """How many gave each side 35 to 65% of decided games, and the time to make one beside that of a comparison."""
    fair, making = 0, 0.0
    with tempfile.TemporaryDirectory() as home:
        file = str(Path(home) / "tonight.yaml")
        for seed in seeds:
            text, seconds = timed(program, home, "tonight", "--rules", rules, "--seed", str(seed), "-o", file, "--json")
            made = json.loads(text)
            making += seconds
            played = timed(program, home, "sim", file, "--games", str(games), "--seed", CHECKING_SEED, "--json")[0]
            first, second = (side["count"] for side in json.loads(played)["wins"].values())
            share = first / max(first + second, 1)
            fair += 0.35 <= share <= 0.65
            if verbose:
                units = [side["units"] for side in made["sides"]]
                print(f"  {seed} {made['mission']}: {share:.0%} of {first + second}; {units} units, {made['turns']} turns,",
                      f"{made['evenness']['trials']} trials", flush=True)
        comparing = timed(program, home, "compare", RULES[rules], "--with", "turns=20")[1]
    return fair, making / len(seeds) / comparing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--rules", action="append", choices=list(RULES))
    parser.add_argument("--seeds", type=int, default=30, help="how many for each set of rules")
    parser.add_argument("--first", type=int, default=1000, help="the first of them")
    parser.add_argument("--games", type=int, default=400, help="to check each by")
    parser.add_argument("--verbose", action="store_true")
    given = parser.parse_args()
    print("| Rules | Within 35 to 65% | Time, to that of a comparison |\n|---|--:|--:|")
    for number, rules in enumerate(RULES):
        if not given.rules or rules in given.rules:
            first = given.first + number * given.seeds
            fair, ratio = measure(given.program, rules, range(first, first + given.seeds), given.games, given.verbose)
            print(f"| `{rules}` | {fair} of {given.seeds} | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main()
