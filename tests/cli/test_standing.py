"""Setting out, the recap and told distances. Each is read as a player would, and held against the position."""

import random
import re
import unittest

from harness import TO_BATTLE
from serving import Served

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
PLACE = r'([\d.]+)" from the (west|east) edge and ([\d.]+)" from the (north|south)'


def cell(number):
    return int(number[:2]), int(number[2:])


def cells_in(text):
    """The cells of a list such as "0903, 1003 to 1005"."""
    runs = [(cell(first), cell(last or first)) for first, last in re.findall(r"(\d{4})(?: to (\d{4}))?", text)]
    return [(x, y) for (x, top), (_, foot) in runs for y in range(top, foot + 1)]


def rows_of(parts):
    return [row for part in parts for row in part.get("table", [])[1:]]


def paragraphs_of(parts):
    return [part["paragraph"] for part in parts if "paragraph" in part]


def ground_laid_from(parts, kinds):
    laid = {at: row[0] for row in rows_of(parts) if row[0] in kinds for at in cells_in(row[-1])}
    for course in paragraphs_of(parts):
        kind = course.split(":")[0].lower()
        if kind not in kinds:
            continue
        at = cell(re.search(r"\d{4}", course)[0])
        laid.setdefault(at, kind)
        for way, end in re.findall(r"(north|east|south|west) to (\d{4})", course):
            for _ in range(abs(at[0] - cell(end)[0]) + abs(at[1] - cell(end)[1])):
                at = at[0] + STEPS[way][0], at[1] + STEPS[way][1]
                laid.setdefault(at, kind)
    return laid


class Standing(Served):
    def parts(self, game, query=""):
        return self.api(f"games/{game['game']}/setting-out{query}")["parts"]

    def settings(self, scenario):
        return self.api(f"scenarios/{scenario}")["settings"]

    def play(self, game, orders):
        for _ in range(orders):
            if game["waiting"]:
                game = self.change(game, "answer", line=game["waiting"]["orders"][-1])
        return game


class SettingOut(Standing):
    def test_a_measured_table_can_be_laid_from_the_words_alone(self):
        for scenario, pieces in (("abbey-puy", "units"), ("the-reef", "ships")):
            settings, game = self.settings(scenario), self.play(self.begin(scenario), 12)
            parts = self.parts(game)
            width, depth = map(float, re.findall(r'([\d.]+)"', paragraphs_of(parts)[0]))
            self.assertEqual((width, depth), (settings["table_width"], settings["table_depth"]))

            def place(text, width=width, depth=depth):
                x, across, y, down = re.search(PLACE, text).groups()
                x, y = float(x) if across == "west" else width - float(x), float(y) if down == "north" else depth - float(y)
                return f"{round(x, 1):g},{round(y, 1):g}"

            rows = dict(rows_of(parts))
            for name, feature in settings["terrain"].items():
                self.assertEqual(place(rows[name]), feature["at"])
                self.assertSays(rows[name].lower(), feature["ground"], f'{feature["width"]}" from west to east by {feature["depth"]}"')
            by_tag = {name.split()[0]: text for name, text in rows.items()}
            for piece in (one for one in game["position"][pieces] if re.search(r"\d", one["at"])):
                text = by_tag[piece["id"]]
                self.assertEqual(place(text), piece["at"])
                if piece["type"] != "general":
                    wind, degrees = re.search(r"(?:facing|heading) ([a-z-]+)(?: \((\d+)°)?", text).groups()
                    told = degrees or "".join(word[0] for word in wind.split("-"))
                    self.assertEqual(told, str(piece.get("facing", piece.get("heading"))))
                if piece["type"] != "general" and "stands" in piece:
                    self.assertEqual(sum(map(int, re.findall(r"(\d) [a-z]+ (?:and|stand)", text))), piece["stands"])
        self.assertIn(f"The wind blows from the {game['status'].split()[-1]}.", paragraphs_of(parts))

    def test_any_tangle_of_rivers_and_roads_can_be_laid_from_the_words_alone(self):
        settings = self.settings("crossroads")
        names = {kind["symbol"]: name for name, kind in settings["terrain"].items()}
        settings["terrain"]["river"]["impassable"] = False
        game, dice = self.begin("crossroads", settings=settings), random.Random(1)
        for symbols in ("r.", "~.", "rrr~~~bf..", "~~~~f", "r~bfht....", "rrrrb") * 3:
            drawn = ["".join(dice.choices(symbols, k=10)) for _ in range(8)]
            game = self.change(game, "position", changes=[{"path": ["map"], "value": drawn}])
            ground = {(x, y): names[one] for y, row in enumerate(drawn, 1) for x, one in enumerate(row, 1) if one != "."}
            self.assertEqual(ground_laid_from(self.parts(game), names.values()), ground, drawn)

    def test_a_river_between_cells_has_each_of_its_sides_between_the_banks(self):
        for scenario in ("agincourt", "border-war", "escape-to-the-ships"):
            told = paragraphs_of(self.parts(self.begin(scenario)))
            for name, river in self.settings(scenario)["rivers"].items():
                text = next(one for one in told if one.startswith(f"{name}, a river"))
                banks = [[re.findall(r"\d{4}", bank) for bank in pair] for pair in re.findall(r"has (.*?) bank, and (.*?) on", text)]
                sides = [side.split("-") for side in (river["sides"] if "sides" in river else river)]
                for a, b in sides:
                    self.assertTrue(any((a in left and b in right) or (b in left and a in right) for left, right in banks), text)
                self.assertEqual(set(re.findall(r"\d{4}", text)), set(sum(sides, [])))
            if scenario == "agincourt":
                self.assertSays(" ".join(told), "0709 and 0809 on its north bank, and 0609, 0710 and 0810 on its south")
            if scenario == "border-war":
                self.assertSays(" ".join(told), "1004 on its north bank", "A ford joins 0204 to 0205")

    def test_units_on_squares_have_their_facing_and_reserves_their_arrival(self):
        rows = dict(row for row in rows_of(self.parts(self.begin("crossroads"), "?revision=1")) if len(row) == 2)
        self.assertEqual(rows["A1 Highlanders"], "Infantry: in line, with no hits. In 0503 (Crossroads), facing south.")
        self.assertSays(rows["A6 Heavy Dragoons"], "In reserve, to come on at the west edge with a throw of 4+, from turn 7")
        self.api("games/1/setting-out?revision=999", status=422)

    def test_a_table_is_set_out_once_the_dice_have_done(self):
        for scenario, step in (("abbey-puy", 1), ("little-pucksey", 10), ("two-bridges", 4), ("swarm", 1), ("pig", None)):
            game = self.api(f"games/{self.begin(scenario)['game']}")
            first = self.api(f"games/{game['game']}/chores?since=0")
            self.assertEqual(first["revision"] if first["hold"] == "setting_out" else None, step, scenario)

    def test_the_terminal_sets_out_a_real_table_as_it_was_before_the_enemy_moved(self):
        said = self.call("play", "crossroads", "--real-table", typed="layout\n").stdout
        first, asked = said.split("> layout")
        self.assertSays(first, "Set out your table", "F5 Lancers Cavalry: no hits. In 0308")
        self.assertSays(asked, "F5 Lancers Cavalry: no hits. In 0508")
        self.assertNotIn("Set out", self.call("play", "crossroads").stdout)
        said = self.call("play", "agincourt", "--real-table", typed="\n".join([*TO_BATTLE, "screen\n"])).stdout
        self.assertSays(said.split("> screen")[1], "Set out your table", 'Lay out 60" by 48"', "woods")


class Recap(Standing):
    def test_every_rule_set_gives_its_score_and_where_the_armies_are(self):
        for scenario, *phrases in (
            ("agincourt", "14 hexes to go to Calais", "English: Henry V at Harfleur.", "1 division at Corbie"),
            ("border-war", "Points: Norvians 9, Sudlanders 9.", "Western Corps north-east of Ottersby"),
            ("little-pucksey", "Royalists 30, Parliament 30. Nobody holds Little Pucksey.", "3 units in the south;"),
            ("the-reef", "Points: English 0, Spanish 0.", "Merlin and Gallant in the west"),
            ("crossroads", "Held by Allies: Crossroads and The Farm.", "Nassauers at The Farm", "3 off the table"),
            ("the-town", "Battle points: English 0, French 0.", "French: 4 units in the north"),
            ("swarm", "Hits taken: Troopers 0, Swarm 0.", "Gun Team east of Beacon"),
            ("pig", "Points: First player 0, Second player 0."),
        ):
            self.assertSays(" ".join(self.api(f"games/{self.begin(scenario)['game']}/recap")["recap"]), *phrases)

    def test_it_follows_the_game_and_passes_over_what_was_taken_back(self):
        lines = [*TO_BATTLE, "result 3", "recap", "undo", "recap", "screen", "recap"]
        won, undone, fighting = (one["text"] for one in self.answers("play", "agincourt", lines=lines) if "text" in one)
        self.assertSays(won, "have 5 divisions, and have lost 1", "the English have won 1")
        self.assertSays(undone, "have lost none", "waiting to be fought", "Henry V attacks 1 division")
        self.assertSays(fighting, "hexes to go to Calais", "On the screen: Battle at 1209", "Battle points")


class PendingBattle(Standing):
    def test_each_result_says_who_won_and_what_it_costs(self):
        said = self.call("play", "agincourt", typed="\n".join([*TO_BATTLE, "table\n"])).stdout
        self.assertSays(
            said,
            "result -3 Major victory for the French: the English are destroyed, and lose the campaign",
            "result -2 Clear victory for the French: the English retreat 2 hexes (for a winner who lost no more than 1 unit)",
            "result 0 Draw: the English retreat 1 hex; the French retreat 1 hex",
            "result 3 Major victory for the English: the French lose 1 division, all that they have here",
        )

    def test_changed_armies_are_in_every_panel(self):
        settings = {**self.settings("escape-to-the-ships"), "major_defeat_costs": 2}
        game = self.begin("escape-to-the-ships", settings=settings, players={"english": "drill"}, battles="ask")
        self.assertSays(game["scene"]["orders"][0]["hint"], "the French lose 2 units for good")
        army = dict.fromkeys(game["waiting"]["battle"]["armies"]["english"], 0) | {"archers": 37}
        changed = self.change(game, "armies", armies={"english": army})
        english = next(panel["rows"] for panel in changed["scene"]["panels"] if panel["title"] == "English")
        for text in (dict(english)["Fielded"], changed["waiting"]["battle"]["forces"]["english"]["troops"]):
            self.assertRegex(text, r"^37 [a-z ]*archers$")
        self.assertSays(changed["waiting"]["prompt"], ": 37 ")
        self.assertGreater(changed["waiting"]["offers"][0]["probability"], game["waiting"]["offers"][0]["probability"])
        for route in ("briefing", "briefing.svg"):
            self.assertRegex(self.server.ask(f"/api/games/1/{route}").body.decode(), r"\b37 (units|archers)")
        self.assertEqual(changed["position"], game["position"])

    def test_a_throw_that_ignores_the_armies_says_so(self):
        waiting = self.answers("play", "agincourt", lines=[*TO_BATTLE, "army french archers=9"])[-1]["waiting"]
        self.assertSays(waiting["battle"]["ways"][0]["hint"], "takes no account of the changed armies")


class Distances(Standing):
    def test_nobody_is_told_to_go_further_than_their_move(self):
        settings, charges = self.settings("abbey-puy"), 0
        units = {name: unit["type"] for army in settings["armies"].values() for name, unit in army["units"].items()}
        for seed in range(1, 9):
            flags = ("--seed", seed, "--player", "drill" if seed % 2 else "random")
            for event in self.answers("play", "abbey-puy", *flags)[0]["events"]:
                if told := re.match(r'(.+?) \(\w+\) (moves|charges) ([\d.]+)"', event["text"]):
                    bonus = settings["column_bonus"] if "in column" in event["text"] else 0
                    self.assertLessEqual(float(told[3]), settings["troops"][units[told[1]]]["move"] + bonus, event["text"])
                    charges += told[2] == "charges"
        self.assertGreater(charges, 20)


if __name__ == "__main__":
    unittest.main()
