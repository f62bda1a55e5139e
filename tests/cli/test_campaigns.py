"""The hand-over: a campaign's battles settled quickly, on the screen or on the player's table."""

import json
import random
import time
import unittest

from harness import TO_BATTLE, Case, events_of, standing

SMALL = ("--set", "english_units=[3]", "--set", "french_units=[3]", "--set", "battle.turns=8")
AGINCOURT = ("play", "agincourt", "--seed", 4, *SMALL)


def ground(answer):
    return [event["text"] for event in answer["events"] if event["rule"] == "terrain"]


class Fighting(Case):
    def at_the_battle(self, *flags):
        table = self.table(*AGINCOURT, *flags)
        for line in TO_BATTLE:
            table.send(line)
        return table

    def fight(self, table):
        """Plays the battle on the screen to its end, and returns the lines typed."""
        lines, dice = [], random.Random(1)
        while "child" in table.last:
            lines.append(dice.choice(table.last["waiting"].get("orders", [""])))
            self.assertNotIn("error", table.send(lines[-1]))
        return lines

    def settled(self, game=1):
        return [step["settled"] for step in self.records(game) if "settled" in step]


class Screen(Fighting):
    def test_the_answer_describes_the_battle_while_it_lasts(self):
        table = self.at_the_battle()
        pending = table.last
        self.assertEqual([way["way"] for way in pending["waiting"]["battle"]["ways"]], ["quick", "screen", "table"])
        child = table.send("screen")
        self.assertEqual((child["game"], child["child"], child["result"]), ("1", "1.1", None))
        self.assertEqual(child["battle"]["position"], pending["position"])
        self.assertEqual((len(child["position"]["units"]), child["waiting"]["side"]), (6, "english"))
        self.assertEqual({event["battle"] for event in child["events"]}, {1})
        self.assertSays(self.json("games")["games"][0]["status"], "Day 1", "in battle at 1209")
        self.assertSays(" ".join(self.answers("resume")[0]["recap"]), "Day 1", "On the screen: Battle at 1209")

    def test_the_rules_of_a_battle_leave_out_its_scenarios_own_set_up(self):
        table = self.table("play", "border-war", "--seed", 1, "--battles", "screen")
        while "child" not in table.last:
            table.send(table.last["waiting"]["orders"][0])
        rules = table.send("rules")["text"]
        self.assertIn("major victory", rules)
        self.assertNotIn("objective", rules)

    def test_a_fought_result_leaves_the_campaign_as_the_same_one_typed(self):
        for seed in (1, 2, 3):
            fought = self.at_the_battle("--seed", seed, "--battles", "screen")
            self.fight(fought)
            [battle] = self.settled(fought.last["game"])
            typed = self.at_the_battle("--seed", seed)
            self.assertEqual(standing(typed.send(battle["order"])), standing(fought.last))
            ends = [self.records(table.last["game"])[-2] for table in (fought, typed)]
            self.assertEqual(*[(end["random"], end["war"]["random"]) for end in ends])

    def test_undo_goes_back_into_the_battle_and_out_of_it(self):
        table = self.at_the_battle()
        pending = table.last
        table.send("screen")
        lines = self.fight(table)
        before, after = table.answers[-2:]
        self.assertEqual(standing(table.send("undo")), standing(before))
        self.assertSays(table.send("battles")["text"], "No battle has been fought yet")
        self.assertEqual(standing(table.send(lines[-1])), standing(after))
        self.assertEqual(table.send("battles")["text"].count("1209  screen"), 1)
        for _ in lines:
            table.send("undo")
        self.assertFalse(table.last["battle"]["joined"])
        self.assertEqual(standing(table.send("undo")), standing(pending))
        self.assertNotIn("child", table.last)

    def test_the_umpires_hand_works_in_the_battle(self):
        table = self.at_the_battle("--battles", "screen")
        for line in ("note Rain", "edit E1.figures=2", "set full_dice=10; days=30", "player french=you", "rename Autumn"):
            self.assertNotIn("error", table.send(line), line)
            self.assertIn("child", table.last)
        self.assertEqual(table.last["position"]["units"][0]["figures"], 2)
        self.assertSays(table.send("set battle.defender=english")["error"], "during a battle")
        self.assertSays(table.send("set")["text"], "now 10 (was 12) [battle.settings.full_dice]", "now 30 (was 42) [days]")
        self.assertSays(table.send("history")["text"], "Battle 1, at 1209")
        self.assertIn("foot men-at-arms", self.call("draw", 1).stdout)
        done = table.send("quick")
        self.assertEqual((done["title"], done["position"]["battles"]), ("Autumn", 1))
        self.assertSays(done["status"], "of 30")
        self.assertEqual([side["player"] for side in self.records()[-2]["sides"].values()], ["you", "drill"])

    def test_own_dice_are_asked_for_but_not_for_the_terrain(self):
        auto, own = self.at_the_battle("--battles", "screen"), self.at_the_battle("--battles", "screen", "--dice", "own")
        self.assertEqual(len(ground(own.last)), 4)
        self.assertEqual(ground(own.last), ground(auto.last))
        while own.last["waiting"]["for"] != "throw":
            own.send(own.last["waiting"]["orders"][0])
        self.assertEqual(standing(self.answers("resume", 2)[0]), standing(own.last))
        self.fight(own)
        self.assertEqual(len(self.settled(2)), 1)

    def test_an_export_or_a_branch_from_any_step_gives_the_result_once(self):
        table = self.at_the_battle("--battles", "screen")
        lines = self.fight(table)
        records, [battle] = self.records(), self.settled()
        self.assertEqual(battle["last"], battle["field"] + 1)
        for game, (steps, left) in enumerate(((table.answers[-3]["revision"], lines[-2:]), (battle["field"], [])), 2):
            cut = [*records[: steps + 1], {"end": True, "steps": steps}]
            self.call("import", self.write("cut.jsonl", "\n".join(map(json.dumps, cut))))
            self.assertEqual(standing(self.answers("resume", game, lines=left)[-1]), standing(table.last))
            self.assertEqual(standing(self.answers("resume", game)[0]), standing(table.last))
            self.assertEqual(self.settled(game), [battle])
        table.send(f"branch {battle['field']}")
        self.assertEqual(standing(self.answers("resume", 4)[0]), standing(table.last))

    def test_a_kill_at_the_last_blow_never_loses_or_repeats_the_result(self):
        table = self.at_the_battle("--battles", "screen")
        last = self.fight(table)[-1]
        before, after = table.answers[-2:]
        for game, delay in enumerate((0, 0.001, 0.002, 0.004, 0.008, 0.016, 0.05), 2):
            table.send(f"branch {before['revision']}")
            victim = self.table("resume", game).process
            victim.stdin.write(last.encode() + b"\n")
            victim.stdin.flush()
            time.sleep(delay)
            victim.kill()
            victim.wait()
            found = self.table("resume", game)
            self.assertEqual(standing(found.send(last) if "child" in found.last else found.last), standing(after))
            self.assertEqual(len(self.settled(game)), 1)

    def test_an_import_whose_battle_is_unsound_is_refused(self):
        self.at_the_battle("--battles", "screen")
        for spoil, words in (
            (lambda step: step["battle"]["screen"]["position"].update(turn=50), "turn 50"),
            (lambda step: step["position"].update(attacker="none", french=[]), "does not fit"),
            (lambda step: step["war"].update(last_battle=999), "does not add up"),
            (lambda step: step["battle"]["armies"].update(english={"archers": 99}), "from 1 to 40"),
        ):
            records = self.records()
            spoil(records[-2])
            path = self.write("bad.jsonl", "\n".join(map(json.dumps, records)))
            self.assertSays(self.call("import", path, status=2).stderr, words)


class OwnTable(Fighting):
    def test_the_briefing_is_always_the_same_and_is_the_screens_table(self):
        table = self.at_the_battle()
        briefing = table.send("briefing")["text"]
        self.assertSays(briefing, 'Lay out 60" by 48"', "E3 archers", "Deployment", "battle point")
        self.assertEqual(table.send("table")["waiting"]["battle"]["way"], "table")
        self.assertEqual(self.answers("resume", lines=["table"])[-1]["text"], briefing)
        self.assertEqual(*(self.call("draw", "--briefing").stdout for _ in range(2)))
        rows = table.send("screen")["position"]["map"]
        woods = [f"{x:02}{y:02}" for y, row in enumerate(rows, 1) for x, symbol in enumerate(row, 1) if symbol == "w"]
        listed = [line.split("down")[1].replace(",", "").split() for line in briefing.split("\n") if line.startswith("  woods")]
        self.assertCountEqual(sum(listed, []), woods)

    def test_both_armies_can_be_changed_until_the_battle_is_joined(self):
        table = self.at_the_battle()
        armies = table.send("army French Archers=2; crossbows=0")["waiting"]["battle"]["armies"]
        self.assertEqual((armies["french"]["archers"], armies["french"]["crossbows"]), (2, 0))
        for line in ("army scots archers=1", "army french pikes=1", "army french archers", "army french archers=39"):
            self.assertIn("error", table.send(line), line)
        self.assertSays(table.send("army english archers=0; foot men-at-arms=0")["error"], "not 0")
        self.assertSays(table.send("briefing")["text"], "F4 archers")
        staged = table.send("screen")
        self.assertEqual(len(staged["position"]["units"]), 7)
        restaged = table.send("army english archers=5")
        self.assertEqual((len(restaged["position"]["units"]), ground(restaged)), (10, ground(staged)))
        table.send("auto")
        self.assertSays(table.send("army english archers=1")["error"], "has begun")

    def test_past_battles_say_how_each_was_settled(self):
        table = self.at_the_battle()
        self.assertEqual(table.last["waiting"]["battle"]["result"]["arguments"][0]["choices"], list(map(str, range(-3, 4))))
        table.send("result 3")
        table.send("edit english.hex=Amiens; french=[{hex: 1209}]")
        first = table.send("march 1209")["revision"]
        table.send("quick")
        battles = self.settled()
        self.assertEqual([(one["number"], one["how"]) for one in battles], [(1, "table"), (2, "quick")])
        self.assertEqual((battles[0]["winner"], battles[1]["first"], battles[1]["last"]), ("english", first, first + 1))
        self.assertSays(self.call("resume", 1).stdout, "2 battles so far", "In the last, at 1209")
        self.assertSays(self.call("draw", 1, "--briefing", "--revision", 1, status=2).stderr, "no battle")


class HundredYearsWar(Fighting):
    """Both sides are automatic, so that the game stops only for battles and cards."""

    def begin(self, *flags):
        flags = ("--seed", 2, "--player", "drill", "--battles", "ask", "--set", "turns=60", *flags)
        return self.table("play", "escape-to-the-ships", *flags)

    def test_the_three_ways_leave_the_same_campaign(self):
        quick, screen, table = (self.begin() for _ in range(3))
        self.assertEqual(quick.last["waiting"]["orders"][0], "quick")
        for _ in range(2):
            quick.send("quick")
            screen.send("screen")
            table.send("table")
            table.send(self.settled(1)[-1]["order"])
            self.assertEqual(standing(screen.last), standing(quick.last))
            self.assertEqual(standing(table.last), standing(quick.last))
        self.assertEqual([self.settled(game)[1]["how"] for game in (1, 2, 3)], ["quick", "screen", "table"])

    def test_any_choices_from_the_form_make_a_result(self):
        table = self.begin()
        form = table.last["waiting"]["battle"]["result"]
        self.assertEqual([len(argument["choices"]) for argument in form["arguments"]], [5, 3, 3])
        commander = table.last["waiting"]["battle"]["forces"]["english"]["commander"]
        self.assertSays(table.send("briefing")["text"], f"under {commander}")
        after = table.send(" ".join([form["verb"], *(argument["choices"][-1] for argument in form["arguments"])]))
        self.assertEqual(len(after["position"]["slain"]), 2)

    def test_attrition_every_two_games_holds_from_then_on_and_shows_in_the_log(self):
        table = self.begin()
        seen = [table.send("result draw")["position"]["attrition"] for _ in range(3)]
        table.send("set attrition_every=2")
        seen += [table.send("result draw")["position"]["attrition"] for _ in range(4)]
        self.assertEqual(seen, [0, 0, 1, 1, 2, 2, 3])
        self.assertSays(self.answers("resume", lines=["log"])[-1]["text"], "Rules changed: battles between attrition now 2 (was 3).")
        self.assertEqual([event["rule"] for event in events_of(table.answers)].count("attrition"), 3)

    def test_a_new_card_has_a_unit_desert_after_a_defeat_on_a_one_or_two(self):
        table = self.begin()
        table.send("result draw")
        table.send(
            "card Desertion: text=After a defeat, on a 1 or 2, a unit deserts.; when=after a defeat; "
            "table=[{on: 1-2, piece: in the battle, field: units_lost, add: 1}]"
        )
        table.send("dice own")
        table.send("result English minor")
        for face, lost in (("3", 0), ("2", 1)):
            table.send(face)
            while table.last["waiting"]["for"] == "throw":
                table.send("1")
            losses = [element["units_lost"] for element in table.last["position"]["elements"]]
            self.assertEqual((table.last["waiting"]["for"], sum(losses[:3]), sum(losses[3:])), ("house_rule", 0, lost))
            if not lost:
                table.send("undo throw")
        self.assertSays(table.send("log")["text"], "New card, Desertion", "a unit deserts. Threw 2.", "units lost now 1 (was 0)")

    def test_a_whole_campaign_plays_itself_out_on_the_screen(self):
        flags = ("--seed", 2, "--player", "drill", "--set", "turns=16", "--set", "battle.turns=6")
        ends = [self.answers("play", "escape-to-the-ships", *flags, "--battles", how)[0] for how in ("screen", "quick")]
        self.assertEqual(standing(ends[0]), standing(ends[1]))
        self.assertEqual(len(self.settled()), ends[0]["position"]["battles"])
        self.assertGreater(len(self.settled()), 1)


class BattleRules(Case):
    def battle(self, *arguments):
        return self.json("show", *arguments)["settings"]["battle"]

    def test_the_nested_scenario_merges_like_any_setting(self):
        self.write("long.yaml", "extends: the-town\nsettings: {turns: 40}")
        self.write("a.yaml", "extends: agincourt\nsettings:\n  battle: {extends: long, settings: {full_dice: 10}}")
        path = self.write("b.yaml", "extends: a\nsettings: {battle: {weak_dice: 5}}\nvariants: {v: {settings: {battle: two-bridges}}}")
        battle = self.battle(path, "--set", "battle.settings.slain_on=5", "--set", "battle.types.archers.range=4")
        settings = battle["settings"]
        self.assertEqual([settings[key] for key in ("turns", "full_dice", "weak_dice", "slain_on")], [40, 10, 5, 5])
        self.assertEqual((battle["rules"], settings["types"]["archers"]["range"]), ("medieval", 4))
        self.assertEqual(self.battle(path, "--variant", "v")["settings"], self.json("show", "two-bridges")["settings"])
        self.assertEqual(self.battle(self.write("shown.yaml", self.call("show", path).stdout)), self.battle(path))

    def test_a_saved_game_no_longer_needs_the_file(self):
        path = self.write("long.yaml", "extends: the-town\nsettings: {turns: 40}")
        self.answers("play", self.write("a.yaml", "extends: agincourt\nsettings: {battle: long}"), lines=TO_BATTLE)
        path.unlink()
        self.assertSays(self.answers("resume", lines=["briefing"])[-1]["text"], "after turn 40")

    def test_mistakes_are_refused_where_they_were_made(self):
        for battle, words in (
            ("pig", "a.yaml:3:11: battle: The pig rules cannot fight"),
            ("a", "round in a circle"),
            ("the-twon", "the-town"),
            ("[the-town]", "one scenario"),
            ("{turns: 0}", "a.yaml:3:19: battle.settings.turns"),
            ("{types: {archers: remove}}", "archers"),
        ):
            path = self.write("a.yaml", f"extends: agincourt\nsettings:\n  battle: {battle}\n")
            self.assertSays(self.call("check", path, status=2).stderr, words)


if __name__ == "__main__":
    unittest.main()
