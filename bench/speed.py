"""Speed and memory, as ratios measured in one run. Start it with bench/run.

docs/programmers/performance.md has the method.
"""

import os
import pathlib
import sys
import tempfile

import large_map
import signature
from program import BENCH, NOT_BATTLES, SANDTABLE, run, scenarios, sim, sim_command
from report import Report

TOOLS = pathlib.Path(SANDTABLE).parent / "bench"
TRIES = 3  # of each timing; the best counts, since other work on the machine can only slow one
ONE_THREAD = ("--threads", 1)
RANDOM = ("--player", "random")
STEP_RULES = ("day", "action", "sally", "battle")  # each step of Agincourt reports just one of these


def games_for(seconds: float, scenario: object, *flags: object) -> int:
    """About how many games one thread plays in that time."""
    start = sim(scenario, 1, *ONE_THREAD, *flags).cpu_seconds
    games = 32
    while (taken := sim(scenario, games, *ONE_THREAD, *flags).cpu_seconds - start) < 0.03:
        games *= 4
    return round(games * seconds / taken)


def least_cpu(scenario: object, games: int, *flags: object) -> float:
    return min(sim(scenario, games, *ONE_THREAD, *flags).cpu_seconds for _ in range(TRIES))


def games_a_second(seconds: float, scenario: str, *flags: object) -> float:
    games = games_for(seconds, scenario, *flags)
    return games / least_cpu(scenario, games, *flags)


def show_rate(report: Report, name: str, rate: float, bare: float, least: float | None = None) -> None:
    figures = f"{rate:,.0f}", f"{rate / bare:#.3g}" if rate / bare >= 1e-4 else f"{rate / bare:.6f}"
    if least is None:
        report.figure(name, *figures)
    else:
        report.judged(name, *figures, target=f"at least {least}", met=rate / bare >= least)


def pig(report: Report) -> float:
    """Returns the bare loop's games a second."""
    report.heading("Pig with random players: games a second on one core, and the ratio to the bare loop")
    bare = max(float(run(TOOLS / "bare-pig").output.split()[0]) for _ in range(TRIES))
    show_rate(report, "bare loop", bare, bare)
    ours = games_a_second(1.5, "pig", *RANDOM)
    show_rate(report, "sandtable sim", ours, bare, 0.5)
    played = run("env", "NODE_ENV=production", f"NODE_PATH={BENCH / 'node_modules'}", "node", TOOLS / "pig.js").json()
    theirs = played["games"] / played["seconds"]
    show_rate(report, "boardgame.io", theirs, bare)
    report.figure("sandtable to boardgame.io", "", f"{ours / theirs:,.0f}")
    return bare


def drill(report: Report, bare: float) -> None:
    report.heading("Drill on both sides: games a second on one core, and the ratio to the bare loop")
    for name, rules in scenarios().items():
        least = 0.2 if rules == "agincourt" else None if rules in NOT_BATTLES else 0.0005
        show_rate(report, name, games_a_second(1.5 if rules == "agincourt" else 0.4, name), bare, least)


def cards(report: Report) -> None:
    report.heading("The Town with three house-rule cards: microseconds a game, and the ratio to none")
    games = games_for(0.7, "the-town")
    both = ("the-town", BENCH / "town-with-cards.yaml")
    tries = [[sim(scenario, games, *ONE_THREAD).cpu_seconds for scenario in both] for _ in range(2 * TRIES)]
    plain, carded = (1e6 * min(seconds) / games for seconds in zip(*tries))
    report.figure("no cards", f"{plain:.0f}")
    report.judged("three cards", f"{carded:.0f}", f"{carded / plain:.2f}", target="under 2", met=carded / plain < 2)


def ready_rules(report: Report) -> None:
    report.heading("Each battle's rules with three from the shelf: microseconds a game, and the ratio to none")
    cards = [f"--set=card={name}" for name in ("Morale test", "Muddled orders", "Chance deck")]
    first_of = {rules: name for name, rules in reversed(scenarios().items()) if rules not in NOT_BATTLES}
    for name in sorted(first_of.values()):
        games = games_for(0.3, name)
        tries = [[sim(name, games, *ONE_THREAD, *more).cpu_seconds for more in ([], cards)] for _ in range(TRIES)]
        plain, carded = (1e6 * min(seconds) / games for seconds in zip(*tries))
        report.judged(name, f"{carded:.0f}", f"{carded / plain:.2f}", target="under 2", met=carded / plain < 2)


def search(report: Report) -> None:
    report.heading("Search at its usual effort, on one core: playouts a second, and milliseconds a decision")
    first_of = {rules: name for name, rules in reversed(scenarios().items())}
    for rules, name in sorted(first_of.items()):
        count = run(TOOLS / "bench-search", name, 1.5).json()
        report.figure(
            rules if rules == name else f"{rules}: {name}",
            f"{count['playouts'] / count['seconds']:,.0f}",
            f"{1000 * count['seconds'] / count['searches']:.1f}",
        )


def threads(report: Report) -> None:
    report.heading("Threads: games a second by the clock on two, and the ratio to one")
    if len(os.sched_getaffinity(0)) < 2:
        report.figure("There is only one core.")
        return
    for name in ("agincourt", "little-pucksey"):
        games = games_for(0.7, name)
        tries = [[sim(name, games, "--threads", count).seconds for count in (1, 2)] for _ in range(3 * TRIES)]
        one, two = map(min, zip(*tries))
        report.judged(name, f"{games / two:,.0f}", f"{one / two:.2f}", target="at least 1.8", met=one / two >= 1.8)


def peak_megabytes(scratch: pathlib.Path, scenario: str, games: int) -> float:
    """Through GNU time, since a child of this process would be charged with Python's memory."""
    run("time", "--format=%M", f"--output={scratch / 'peak'}", *sim_command(scenario, games))
    return int((scratch / "peak").read_text()) * 1024 / 1e6


def memory(report: Report, scratch: pathlib.Path) -> None:
    report.heading("Peak memory of sim on every core, in MB: for 100 games, and for many")
    for name, games in (("pig", 5_000_000), ("agincourt", 1_000_000), ("outpost", 10_000), ("border-war", 3_000)):
        few, many = (peak_megabytes(scratch, name, count) for count in (100, games))
        report.judged(f"{name}, {games:,}", f"{few:.1f}", f"{many:.1f}", target="under 50", met=max(few, many) < 50)


def nanoseconds_a_step(scenario: object) -> float:
    """Without the time that it takes to load the map."""
    games = games_for(1, scenario)
    events = sim(scenario, games, "--usage").json()["usage"]["rules"]
    return 1e9 * (least_cpu(scenario, games) - least_cpu(scenario, 1)) / sum(events[rule] for rule in STEP_RULES)


def large(report: Report, scratch: pathlib.Path) -> None:
    report.heading("Agincourt on a large map: nanoseconds a step, and the ratio to the usual map")
    path = scratch / "large.yaml"
    path.write_text(large_map.scenario(), encoding="utf-8")
    usual, wide = nanoseconds_a_step("agincourt"), nanoseconds_a_step(path)
    report.figure("204 hexes", f"{usual:.0f}")
    name = f"{large_map.COLUMNS * large_map.ROWS:,} hexes"
    report.judged(name, f"{wide:.0f}", f"{wide / usual:.2f}", target="under 2", met=wide / usual < 2)


def behaviour(report: Report) -> None:
    report.heading("Signature of every scenario's results")
    now, kept = signature.signature(), signature.KEPT.read_text(encoding="utf-8")
    report.judged("signature", "", signature.digest(now), target="as in bench/signature.txt", met=now == kept)


def main() -> int:
    report = Report()
    print(f"{len(os.sched_getaffinity(0))} cores, with a load of {os.getloadavg()[0]:.1f} at the start.")
    drill(report, pig(report))
    cards(report)
    ready_rules(report)
    search(report)
    threads(report)
    with tempfile.TemporaryDirectory() as scratch:
        memory(report, pathlib.Path(scratch))
        large(report, pathlib.Path(scratch))
    behaviour(report)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
