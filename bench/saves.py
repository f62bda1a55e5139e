"""Whether a large folder of saved games is as quick as a small one. Start it with bench/run saves."""

import base64
import json
import os
import pathlib
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

from home import call, least_ms, ms, serving, start
from largest import LARGEST_BATTLE
from pictures import png
from program import Json
from report import Report

GAMES, STEPS, PHOTOS, MEMORY_MB, SCENARIOS = 1000, 20_000, 110, 512, 500
# Sandtable plays both sides, and stops for each card and battle. The cards bring it past 20,000 steps.
CAMPAIGN = """extends: trench-line
settings: {turns: 200, attrition_units: 0, battle: {settings: {turns: 24}}}
cards:
  Dawn: {text: Stand to., when: each turn}
  Rations: {text: The rations come up., when: each turn}
  Post: {text: The post arrives., when: each turn}
  Patrols: {text: Patrols go out., when: each turn}
"""


def way_on(answer: Json) -> bytes:
    return b"ok\n" if answer["waiting"]["for"] == "house_rule" else b"screen\n"


def export_campaign(scratch: pathlib.Path, lengths: list[int]) -> Iterator[tuple[int, pathlib.Path]]:
    """One campaign, at the first pause after each number of steps."""
    scenario, home = scratch / "long.yaml", scratch / "source"
    scenario.write_text(CAMPAIGN)
    with start(home, "play", scenario, "--player", "drill", "--battles", "ask", "--seed", 1, "--json") as game:
        assert game.stdin and game.stdout
        for length in lengths:
            while (answer := json.loads(game.stdout.readline()))["revision"] < length:
                if answer["result"] or answer.get("error"):
                    raise SystemExit(f"The campaign stopped after only {answer['revision']} steps.")
                os.write(game.stdin.fileno(), way_on(answer))
            if answer["revision"] > 1.1 * length:
                raise SystemExit(f"The campaign did not stop near step {length}.")
            call(home, "export", 1, "-o", path := scratch / f"{length}.jsonl")
            yield answer["revision"], path
            os.write(game.stdin.fileno(), way_on(answer))
        game.communicate()


def time_backup(report: Report, scratch: pathlib.Path) -> None:
    """Of the folders that the other measurements have left."""
    report.heading("Backing up: MB in the file; seconds to make it, to restore it, and to restore it again; peak MB")
    for name, folder in (f"{GAMES // 10} games", "small"), (f"the campaign with {PHOTOS} photos", "album"):
        file = scratch / f"{folder}-backup.jsonl"
        times = [ms(lambda: call(scratch / folder, "backup", "-o", file))]
        with serving(scratch / f"{folder}-restored") as (pid, ask):
            for _ in range(2):
                with file.open("rb") as body:
                    times.append(ms(lambda: ask("restore", body, file.stat().st_size)))
            peak = peak_mb(pid)
        report.judged(name, f"{file.stat().st_size >> 20}", *(f"{time / 1000:.1f}" for time in times), f"{peak}",
                      target=f"under {MEMORY_MB} MB", met=peak < MEMORY_MB)
    report.heading(f"Milliseconds to count what is not in a backup, with {GAMES // 10} games; with {GAMES:,}")
    counts = []
    for folder in "small", "large":
        with serving(scratch / folder) as (_, ask):
            counts.append(least_ms(lambda: ask("backup")))
    report.judged("home page's reminder", *(f"{count:.1f}" for count in counts), target="under 50", met=counts[1] < 50)


def peak_mb(pid: int) -> int:
    return int(pathlib.Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) >> 10


def time_home(home: pathlib.Path, games: int, campaign: pathlib.Path) -> dict[str, float]:
    with serving(home) as (_, ask):
        for number in range(1, games):
            players = {"english": "drill" if number % 4 else "you"}
            ask("games", json.dumps({"scenario": "agincourt", "players": players, "battles": "quick"}))
        game = json.loads(call(home, "import", campaign, "--json"))["game"]
        return {
            "home page's lists": least_ms(lambda: [ask(f"games?finished={way}&latest=13") for way in ("false", "true")]),
            "its picture of the campaign": least_ms(lambda: ask(f"games/{game}/picture.svg")),
            "resuming in the browser": least_ms(lambda: ask(f"games/{game}?latest=300")),
            "resuming in the terminal": least_ms(lambda: call(home, "resume", "--json")),
        }


def orders_in_another_game(ask: Callable[..., bytes]) -> Callable[[], float]:
    """Gives a function that plays the next order of an endless game of Pig, and says how many milliseconds it took."""
    game: Json = {"result": True}

    def order() -> float:
        if game["result"]:
            game.update(json.loads(ask("games", json.dumps({"scenario": "pig"}))))
            game.update(json.loads(ask(f"games/{game['game']}")))
        body = json.dumps({"revision": game["revision"], "line": game["waiting"]["orders"][0]})
        return ms(lambda: game.update(json.loads(ask(f"games/{game['game']}/answer", body))))

    return order


def import_with_photos(report: Report, scratch: pathlib.Path, steps: int, campaign: pathlib.Path) -> None:
    with serving(scratch / "source") as (_, ask):
        noise = random.Random(1).randbytes(3 * 1600 * 1200)  # which makes a larger JPEG than any photo does
        photo: Json = json.loads(ask("games/1/photos?at=1", png(1600, 1200, noise)))
        photo["jpeg"] = base64.b64encode(ask(f"games/1/photos/{photo['photo']}")).decode()
    album = scratch / "album.jsonl"
    with campaign.open() as lines, album.open("w") as out:
        out.writelines(line for line in lines if not line.startswith('{"end"'))
        out.writelines(json.dumps({**photo, "photo": number + 1}) + "\n" for number in range(PHOTOS))
        out.write(json.dumps({"end": True, "steps": steps, "photos": PHOTOS}) + "\n")
    size = album.stat().st_size
    report.heading(f"Importing {steps:,} steps and {PHOTOS} photos ({size >> 20} MB) through the server")
    with serving(scratch / "album") as (pid, ask), album.open("rb") as body, ThreadPoolExecutor() as pool:
        order = orders_in_another_game(ask)
        usual = max(order() for _ in range(200))
        importing, waits = pool.submit(ask, "import", body, size), [0.0]
        while not importing.done():
            waits.append(order())
        kept = len(json.loads(ask(f"games/{json.loads(importing.result())['game']}/photos"))["photos"])
        peak = peak_mb(pid)
    report.judged("peak memory", f"{peak} MB", target=f"under {MEMORY_MB} MB", met=kept == PHOTOS and peak < MEMORY_MB)
    report.heading(f"Milliseconds for the slowest order in another game: of 200 before it; of {len(waits):,} during it; the ratio")
    report.judged("order", f"{usual:.0f}", f"{max(waits):.0f}", f"{max(waits) / usual:.1f}", target="under a second",
                  met=max(waits) < 1000)


def time_collection(home: pathlib.Path, scenarios: int) -> float:
    (home / "scenarios").mkdir(parents=True)
    for number in range(scenarios):
        (home / "scenarios" / f"own-{number}.yaml").write_text(f"extends: the-town\ntitle: Battle {number}\n")
    with serving(home) as (_, ask):
        return least_ms(lambda: ask("collection", json.dumps({"army": "English", "type": "archers", "painted": 2})))


def time_advice(home: pathlib.Path, scenario: str) -> float:
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "battle.yaml").write_text(scenario)
    with serving(home) as (_, ask):
        ask("games", json.dumps({"scenario": "battle", "seed": "1"}))
        return ms(lambda: ask("games/1/advice"))


def time_growth(report: Report, scratch: pathlib.Path) -> None:
    report.heading(f"Milliseconds with {SCENARIOS // 10} scenarios of one's own; with {SCENARIOS}; the ratio")
    few, many = (time_collection(scratch / f"own-{count}", count) for count in (SCENARIOS // 10, SCENARIOS))
    report.judged("a tap in the collection", f"{few:.0f}", f"{many:.0f}", f"{many / few:.1f}", target="under 10",
                  met=many < 10 * few)
    report.heading("Milliseconds in The Town; in the largest battle; the ratio")
    usual, largest = time_advice(scratch / "town", "extends: the-town"), time_advice(scratch / "largest", LARGEST_BATTLE)
    report.judged("advice", f"{usual:.0f}", f"{largest:.0f}", f"{largest / usual:.1f}", target="under 2", met=largest < 2 * usual)


def main() -> int:
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        scratch = pathlib.Path(folder)
        (few, short), (many, long) = export_campaign(scratch, [STEPS // 10, STEPS])
        small, large = time_home(scratch / "small", GAMES // 10, short), time_home(scratch / "large", GAMES, long)
        report.heading(f"Milliseconds with {GAMES // 10} games and {few:,} steps; with {GAMES:,} and {many:,}; the ratio")
        for name in small:
            ratio = large[name] / small[name]
            report.judged(name, f"{small[name]:.1f}", f"{large[name]:.1f}", f"{ratio:.2f}", target="under 2", met=ratio < 2)
        import_with_photos(report, scratch, many, long)
        time_backup(report, scratch)
        time_growth(report, scratch)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
