"""House-rule cards: in a file, in mid-game, on a player's own dice and in a simulation."""

import json
import re
import unittest

from harness import ROOT, TO_BATTLE, Case, events_of, standing

DESERTION = """\
extends: agincourt
cards:
  Desertion:
    text: After a defeat, men slip away.
    when: after a defeat
    side: french
    tally: Deserters
    table:
      - {on: 1-2, text: A division deserts., piece: in the battle, field: divisions, subtract: 1}
      - {on: 1 or 2, add: 1}
      - {on: 6, text: They swear revenge.}
"""
WINTER = "extends: agincourt\ncards: {Hurry: {text: Winter., when: each turn, table: [{setting: days, subtract: 3}]}}"
BATTLE_CARDS = """\
cards:
  Rain:
    text: Bowstrings are wet.
    when: each turn
    tally: Showers
    table: [{setting: types.archers.range, subtract: 1}, {add: 1}]
"""
RAINY_TOWN = (ROOT / "bench" / "town-with-cards.yaml").read_text()
STRONGER = ["edit english.hex=Amiens; french.1.hex=1209; french.1.divisions=3", "march 1209"]
BOTH_SIDES = ("--player", "norvians=you", "--player", "sudlanders=you")


def played(answers):
    return [event["text"] for event in events_of(answers) if event["rule"] == "house_rule"]


def divisions(answer):
    return sum(force["divisions"] for force in answer["position"]["french"])


class Playing(Case):
    def at_the_card(self):
        table = self.table("play", self.write("d.yaml", DESERTION), "--dice", "own")
        for line in (*STRONGER, "result 1"):
            table.send(line)
        return table

    def test_the_game_asks_for_the_throw_applies_it_and_waits(self):
        table = self.at_the_card()
        before, waiting = divisions(table.last), table.last["waiting"]
        self.assertEqual((waiting["for"], waiting["side"], waiting["faces"]), ("throw", "french", 6))
        self.assertSays(waiting["prompt"], "Desertion", "men slip away")
        shown = table.send("2")
        self.assertEqual((shown["waiting"]["for"], shown["waiting"]["orders"]), ("house_rule", ["ok"]))
        self.assertSays(" ".join(shown["waiting"]["card"]["outcome"]), "Threw 2", "divisions now 1 (was 2)")
        self.assertEqual((divisions(shown), shown["tallies"]), (before - 1, {"Deserters": 1}))
        self.assertEqual(shown["events"][0]["throws"][0]["faces"], [2])
        self.assertIn("error", table.send("hold"))
        self.assertEqual(standing(self.answers("resume")[0]), standing(shown))
        self.assertEqual(table.send("ok")["waiting"]["label"], "action")

    def test_other_throws_change_nothing_and_a_throw_can_be_taken_back(self):
        table = self.at_the_card()
        asked = table.last
        for face, words in (("1", "A division deserts"), ("3", "Nothing happens"), ("6", "They swear revenge")):
            shown = table.send(face)
            self.assertSays(" ".join(shown["waiting"]["card"]["outcome"]), words)
            self.assertEqual(shown["position"] == asked["position"], face != "1")
            back = table.send("undo throw")
            self.assertEqual((standing(back), back["tallies"]), (standing(asked), {"Deserters": 0}))

    def test_a_card_is_written_in_the_middle_of_an_orders_throws(self):
        card = "card Rain: text=Mud.; when=each turn"
        _, asked, written, *rest = self.answers("play", "agincourt", "--dice", "english=own", lines=["march 0212", card, "6"])
        self.assertEqual((written.get("error"), standing(written)), (None, standing(asked)))
        self.assertEqual((rest[0]["position"]["english"]["hex"], played(rest)), ("0212", ["House rule, Rain: Mud."]))

    def test_a_card_that_is_being_thrown_for_may_be_left_changed_or_torn_up(self):
        table = self.at_the_card()
        asked = table.last
        for line in "card Rain: text=Mud.; when=each turn", "tally deserters=5":
            self.assertEqual((table.send(line).get("error"), standing(table.last)), (None, standing(asked)))
        self.assertEqual(table.send("2")["tallies"], {"Deserters": 6})
        table.send("undo throw")
        self.assertEqual(table.send("card Desertion: dice=d10")["waiting"]["faces"], 10)
        torn_up = table.send("card Desertion: remove")
        self.assertEqual((torn_up["waiting"]["label"], played([torn_up]), divisions(torn_up)), ("action", [], divisions(asked)))

    def test_each_trigger_fires_when_it_should(self):
        whens = ("before a battle", "after a battle", "after a victory", "after a defeat")
        cards = [f"card {when}: text=x; when={when}; side=english" for when in whens]
        cards.append("card second: text=x; when=after a battle; every=2")
        table = self.table("play", "agincourt", "--dice", "own")
        for line in cards:
            table.send(line)

        def names(*lines):
            found = []
            for line in lines:
                self.assertNotIn("error", table.send(line))
                while table.last["waiting"]["for"] == "house_rule":
                    found.append(table.last["waiting"]["card"]["name"])
                    table.send("ok")
            return found

        self.assertEqual(names(*STRONGER), ["before a battle"])
        for result, fired in ((1, ["after a victory"]), (0, []), (-1, ["after a defeat"])):
            self.assertEqual(names(f"result {result}"), ["after a battle", *fired])
            table.send("undo")
        names("result 0")
        while table.last["waiting"]["for"] == "throw":
            table.send("1")
        self.assertEqual(names("edit english.hex=Amiens; french=[{hex: 1209}]", "march 1209"), ["before a battle"])
        self.assertEqual(names("result 0"), ["after a battle", "second"])

    def test_a_card_added_in_mid_game_changes_a_setting_from_then_on(self):
        card = "card Grace: text=More time; when=each turn; every=2; table=[{setting: days, add: 5}]"
        answers = self.answers("play", "agincourt", "--seed", 1, lines=["hold", "hold", card, "hold", "ok", "hold"])
        self.assertSays(answers[3]["events"][0]["text"], "New card, Grace", "every 2nd turn")
        self.assertEqual(played(answers), ["House rule, Grace: More time Days now 47 (was 42)."])
        self.assertSays(answers[-1]["status"], "Day 5 of 47")
        self.call("export", 1, "-o", "g.jsonl")
        self.call("import", "g.jsonl")
        later = self.answers("resume", 2, lines=["set week_penalty=0", "hold", "undo", "card Grace: remove", "hold"])
        self.assertSays(later[2]["status"], "Day 6 of 52")
        self.assertSays(later[-1]["status"], "Day 6 of 47")

    def test_a_piece_is_diced_for_on_own_dice(self):
        card = "card Flux: text=Sickness; when=each turn; table=[{piece: any, side: french, set: remove}]"
        table = self.table("play", "agincourt", "--set", "french=[1702, 1704, 1706]", "--dice", "english=own")
        table.send(card)
        asked = table.send("hold")
        self.assertSays(asked["waiting"]["prompt"], "Which piece? 1 is F1, 2 is F1, 3 is F1")
        forces = asked["position"]["french"]
        self.assertEqual(table.send("2")["position"]["french"], [forces[0], forces[2]])

    def test_a_change_that_the_rules_refuse_is_left_unmade(self):
        card = "card Far: text=x; when=each turn; table=[{setting: goal, add: 1}]"
        sea = "card Far: text=x; when=each turn; table=[{field: english.hex, set: '0101'}]"
        answers = self.answers("play", "agincourt", lines=[card, sea, "hold"])
        self.assertSays(answers[1]["error"], "not a number")
        self.assertSays(played(answers)[0], "cannot be made", "sea")
        self.assertEqual(answers[-1]["position"]["english"], answers[0]["position"]["english"])

    def test_a_setting_that_overshoots_stops_at_its_limit(self):
        for change, days in (("add: 999", 365), ("subtract: 50", 4), ("set: 2", 4)):
            card = f"card Far: text=x; when=each turn; table=[{{setting: days, {change}}}]"
            answers = self.answers("play", "agincourt", lines=["hold", "hold", card, "hold"])
            self.assertSays(answers[-1]["status"], f"Day 4 of {days}")
            self.assertSays(played(answers)[0], f"now {days} (was 42), which is as far as it can go")

    def test_a_piece_that_overshoots_stops_at_its_limit(self):
        def next_turn(entry):
            lines = ["edit N1.hits=2", f"card Luck: text=x; when=each turn; table=[{{piece: N1, field: hits, {entry}}}]", "end", "end"]
            answers = self.answers("play", "meeting-columns", *BOTH_SIDES, lines=lines)
            return [unit["hits"] for unit in answers[-1]["position"]["units"] if unit["id"] == "N1"]

        self.assertEqual((next_turn("subtract: 3"), next_turn("add: 500")), ([0], []))

    def test_all_means_every_piece_of_a_side_or_of_both(self):
        for side, hit in (("english", "E"), ("either", "EF")):
            card = f"card.Flux={{text: x, when: each turn, side: {side}, table: [{{piece: all, field: figures, subtract: 1}}]}}"
            plain, ill = (self.answers("play", "the-town", *more)[0]["position"]["units"] for more in ((), ("--set", card)))
            self.assertEqual(ill, [{**unit, "figures": unit["figures"] - (unit["id"][0] in hit)} for unit in plain])

    def test_a_name_that_both_sides_use_means_the_cards_own(self):
        armies = "{English: {units: [{type: archers, square: 0108}]}, French: {units: [{type: archers, square: 0101}]}}"
        card = "{Flux: {text: x, when: each turn, side: french, table: [{piece: archers, field: figures, set: 1}]}}"
        path = self.write("d.yaml", f"extends: the-town\nsettings: {{armies: {armies}}}\ncards: {card}")
        for seed in range(1, 5):
            self.assertRegex(played(self.answers("play", path, "--seed", seed))[0], r"\(F1\), figures now 1 \(was \d+\)")

    def test_either_side_can_be_made_to_miss_a_turn(self):
        for scenario, field in (("meeting-columns", "acted"), ("the-town", "activated"), ("outpost", "activated"), ("open-sea", "sailed")):
            for side in self.json("sim", scenario, "--games", 1)["wins"]:
                with self.subTest(scenario=scenario, side=side):
                    card = f"card.Halt={{text: x, when: each turn, side: {side}, table: [{{piece: all, field: {field}, set: yes}}]}}"
                    (over,) = self.answers("play", scenario, "--player", "drill", "--set", "turns=3", "--set", card)
                    halted = set(re.findall(r"\((\w+)\)", played([over])[0]))
                    orders = [event for event in over["events"] if event["rule"] == "choice"]
                    self.assertGreater(len(halted), 2)
                    self.assertGreater(len(orders), 2)
                    given = [re.findall(r"[A-Z]\d+", event["text"].split(" (")[0]) for event in orders if event["side"] == side]
                    self.assertEqual([order for order in given if order and order[0] in halted], [])

    def test_a_tally_is_shown_changed_by_hand_and_added_to_the_throw(self):
        card = "card Dread: text=x; when=each turn; tally=Dread; add_tally=yes; table=[{on: 11+, set: 0}]"
        answers = self.answers("play", "agincourt", lines=[card, "tally dread=10", "map", "hold", "tally nerve=1"])
        self.assertSays(answers[3]["text"], "Tallies | Dread: 10")
        self.assertEqual(answers[4]["tallies"], {"Dread": 0})
        self.assertIn("error", answers[5])

    def test_every_scenario_plays_a_card_each_turn(self):
        card = "card.Clock={text: Tick, when: each turn, tally: Turns}"
        for listed in self.json("list")["scenarios"]:
            with self.subTest(listed["name"]):
                plain, carded = (self.json("sim", listed["name"], "--games", 3, *more) for more in ((), ("--set", card)))
                figures = carded.pop("cards")
                self.assertGreaterEqual(figures["plays"]["Clock"]["mean"], 1)
                self.assertEqual(figures["plays"]["Clock"], figures["tallies"]["Turns"])
                self.assertEqual({**carded, "changes": []}, plain)


class Files(Case):
    def test_cards_print_on_the_rules_sheet_and_survive_show(self):
        path = self.write("d.yaml", DESERTION)
        sheet = self.answers("play", path, lines=["rules"])[-1]["text"]
        self.assertSays(sheet, "House rule: Desertion", "After every defeat of the French, throw d6", "yours to apply")
        shown = self.write("shown.yaml", self.call("show", path).stdout)
        self.assertEqual(self.json("show", shown)["cards"], self.json("show", path)["cards"])
        self.assertNotIn("cards", self.json("show", self.write("e.yaml", "extends: d\ncards: {Desertion: remove}")))

    def test_mistakes_are_refused_with_their_line(self):
        for old, new, line, words in (
            ("after a defeat", "after a defet", 5, "after a defeat"),
            ("side: french", "side: scots", 6, "English, French"),
            ("on: 6", "on: 7", 11, "d6 cannot come to 7"),
            ("on: 6", "on: six", 11, "not a run of throws"),
            ("field: divisions", "field: divisons", 9, "divisions"),
            ("subtract: 1", "subtract: 1, add: 1", 9, "just one of"),
            ("add: 1", "setting: dais, add: 1", 10, "dais"),
            ("add: 1", "setting: days, set: 0", 10, "1 to 365"),
            ("add: 1", "setting: goal, set: Arras", 10, "cannot change once"),
            ("    tally: Deserters\n", "\n", 10, "give the card a tally"),
            ("agincourt", "pig", 6, "french"),
            ("piece: in the battle", "piece: F44", 9, 'The nearest is "F4"'),
            ("piece: in the battle, field: divisions", "field: english.hexx", 9, 'Did you mean "hex"'),
            ("field: divisions", "field: day", 9, 'A piece has no "day"'),
            ("add: 1", "setting: french, add: 1", 10, "not a number"),
        ):
            with self.subTest(new):
                path = self.write("d.yaml", DESERTION.replace(old, new))
                self.assertSays(self.call("check", path, status=2).stderr, f"d.yaml:{line}:", words)

    def test_a_card_must_name_a_piece_that_the_game_can_have(self):
        def check(scenario, piece, status):
            card = f"{{Flux: {{text: x, when: each turn, table: [{{piece: {piece}, set: remove}}]}}}}"
            return self.call("check", self.write("d.yaml", f"extends: {scenario}\ncards: {card}"), status=status).stderr

        self.assertSays(check("the-town", "E44", 2), "d.yaml:2:", 'no piece called "E44"', '"E4"')
        self.assertSays(check("the-town", "E12", 2), "no piece")
        self.assertSays(check("pig", "any", 2), "no pieces")
        for scenario, piece in (("the-town", "e4"), ("meeting-columns", "S7"), ("agincourt", "F2")):
            check(scenario, piece, 0)
        diced = "card.Flux={text: x, when: each turn, table: [{piece: N12, set: remove}]}"
        self.call("show", "meeting-columns", "--variant", "diced", "--set", diced)

    def test_in_mid_game_that_may_be_one_that_was_added_by_hand(self):
        card = "card Flux: text=x; when=each turn; table=[{piece: E20, set: remove}]"
        add = "edit units.99={id: E20, type: archers, square: 0105}"
        count = len(self.answers("play", "the-town")[0]["position"]["units"])
        answers = self.answers("resume", lines=[card, add.replace("99", str(count + 1)), card])
        self.assertEqual(["error" in answer for answer in answers[1:]], [True, False, False])

    def test_a_game_that_was_saved_with_such_a_card_still_opens(self):
        self.answers("play", "the-town")
        header, *rest = self.records()
        header["scenario"]["cards"] = {"Flux": {"text": "x", "when": "each turn", "dice": "d66", "table": [{"on": "1-5", "piece": "E44", "set": "remove"}]}}
        self.call("import", "-", typed="".join(json.dumps(record) + "\n" for record in (header, *rest)))
        self.assertNotIn("error", self.answers("resume", 2, lines=["end"])[-1])

    def test_an_import_with_a_card_that_is_not_there_is_refused(self):
        self.answers("play", self.write("d.yaml", DESERTION), lines=TO_BATTLE)
        records = self.records()
        records[-2]["cards"]["due"] = ["Mutiny"]
        self.write("bad.jsonl", "\n".join(map(json.dumps, records)))
        self.assertSays(self.call("import", "bad.jsonl", status=2).stderr, "A card is due")


class Simulating(Case):
    def test_sim_applies_changes_and_says_what_it_ignores(self):
        path = self.write("d.yaml", DESERTION)
        figures = self.json("sim", path, "--games", 3000)["cards"]
        self.assertAlmostEqual(figures["tallies"]["Deserters"]["mean"] / figures["plays"]["Desertion"]["mean"], 1 / 3, delta=0.04)
        self.assertEqual(figures["ignored"], ["Desertion, on 6: They swear revenge."])
        self.assertSays(self.call("sim", path, "--games", 5).stdout, "Ignored, since it is words alone. Desertion, on 6")

    def test_every_study_says_what_was_left_out_refused_or_cut_short(self):
        cards = """extends: agincourt
cards:
  Plague: {text: The English lose., when: each turn}
  Drift: {text: x, when: each turn, table: [{field: english.hex, set: "0101"}]}
  Winter: {text: x, when: each turn, table: [{setting: days, subtract: 50}]}
"""
        path, said = self.write("d.yaml", cards), ("words alone. Plague", '"Drift" was refused', "sea", '"Winter" stopped short')
        for command in ("sim", "playtest", "compare --with days=9", "sweep days=9,10", "balance days=9,10"):
            with self.subTest(command):
                name, *more = command.split()
                self.assertSays(self.call(name, path, *more, "--games", 4).stdout, *said)
                self.assertSays(self.call(name, path, *more, "--games", 4, "--json").stdout.replace("\\", ""), *said)
                if name != "playtest":
                    self.assertSays(self.call(name, path, *more, "--games", 4, "--csv").stderr, *said)
        figures = self.json("sim", path, "--games", 4)
        self.assertEqual((figures["measures"]["days"]["mean"], figures["cards"]["refused"]["Drift"]), (1, 4))

    def test_a_setting_that_a_card_changes_holds_for_the_rest_of_that_game_alone(self):
        card = "card.Short={text: x, when: each turn, table: [{on: 1-3, setting: days, subtract: 1}]}"
        sim = ("sim", "agincourt", "--games", 100, "--set", "french=[]", "--set", "days=6", "--set", card)
        runs = [self.json(*sim, "--threads", threads) for threads in (1, 2)]
        self.assertEqual(runs[0], runs[1])
        self.assertAlmostEqual(runs[0]["measures"]["days"]["mean"], 4.4, delta=0.4)

    def test_a_game_that_is_simulated_is_the_game_that_is_played(self):
        path = self.write("t.yaml", RAINY_TOWN)
        for game in self.json("playtest", path, "--games", 3)["examples"][:2]:
            last = self.answers("play", path, "--seed", game["seed"], "--player", "drill")[-1]
            self.assertEqual((last["result"]["winner"], last["position"]["turn"]), (game["winner"], game["length"]))

    def test_cards_may_lead_to_more_versions_of_the_settings_than_are_kept(self):
        """Each day here makes two, of half a megabyte each, and only 64 MB are kept."""
        table = "[{setting: men_per_counter, add: 1}, {setting: days, add: 1}]"
        late = "card.Late={text: x, when: each turn, every: 90, table: [{setting: days, set: 90}]}"
        changes = ("french=[]", "days=2", f"card.Drift={{text: x, when: each turn, table: {table}}}", late)
        figures = self.json("sim", "agincourt", "--games", 1, "--player", "random", *(f"--set={one}" for one in changes))
        self.assertEqual(figures["measures"]["days"]["mean"], 90)


class Opponents(Case):
    def test_advice_agrees_with_play(self):
        winter = self.write("w.yaml", WINTER)
        self.assertEqual(self.json("sim", winter, "--games", 300)["wins"]["english"]["count"], 0)
        for game, scenario in enumerate(("agincourt", winter), 1):
            self.answers("play", scenario, lines=["ok"])
            advice = self.json("advise", game, "--playouts", 60)
            self.assertEqual(max(one["win"]["rate"] for one in advice["suggestions"]) > 0, scenario != winter)

    def test_the_odds_of_a_battle_have_the_cards_that_follow_from_it(self):
        plain, carded = (self.answers("play", path, lines=STRONGER)[-1]["waiting"]["offers"][0] for path in ("agincourt", self.write("d.yaml", DESERTION)))
        self.assertAlmostEqual(carded["probability"], plain["probability"])
        deserts = sum(one["probability"] for one in carded["outcomes"] if "then Desertion: A division deserts." in one["text"])
        self.assertAlmostEqual(deserts, plain["probability"] / 3)

    def test_the_strong_opponent_reckons_with_a_card(self):
        """Whatever the second player has banked is taken away as each turn begins, so only throwing on can win."""
        rob = "card.Rob={text: x, when: each turn, table: [{field: second, set: 0}]}"
        pig = ("sim", "pig", "--set", "goal=30", "--set", "hold_at=24", "--set", rob, "--games", 60, "--playouts", 128)
        self.assertGreater(self.json(*pig, "--player", "second=search")["wins"]["second"]["count"], 16)  # 7, if it does not


class InACampaignsBattles(Case):
    def campaign(self, cards=BATTLE_CARDS):
        self.write("field.yaml", "extends: the-town\n" + cards)
        return self.write("war.yaml", "extends: agincourt\nsettings: {battle: field}")

    def test_they_are_played_on_the_screen_and_last_for_that_battle_alone(self):
        table = self.table("play", self.campaign())
        for line in (*TO_BATTLE, "screen", "auto"):
            table.send(line)
        while table.last["waiting"]["for"] == "order":
            table.send("auto")
        shown = table.last
        self.assertSays(" ".join(shown["waiting"]["card"]["outcome"]), "Archers, range now 2 (was 3)", "Showers now 1 (was 0)")
        self.assertEqual(standing(self.answers("resume")[0]), standing(shown))
        self.assertEqual(table.send("ok")["tallies"], {"Showers": 1})
        self.assertNotIn("error", table.send("set turns=30"))
        self.assertEqual(table.send("tally Showers=5")["tallies"], {"Showers": 5})
        self.assertEqual(self.records()[-2]["battle"]["screen"]["changes"], ["types.archers.range=2"])
        self.assertNotIn("error", table.send("set types.archers.range=5"))
        self.assertNotIn("changes", self.records()[-2]["battle"]["screen"])
        table.send("undo")
        self.assertNotIn("tallies", table.send("quick"))
        self.assertNotIn("range", table.send("set")["text"])
        self.write("g.jsonl", self.call("export", 1).stdout)
        self.call("import", "g.jsonl")
        self.assertSays(self.call("report", 2).stdout, "Rain (in battles)")

    def test_they_are_played_unseen_and_count_in_the_odds(self):
        flight = "battle.cards.Flight={text: x, when: each turn, table: [{piece: all, side: %s, set: remove}]}"
        for side, chance in (("english", 0), ("french", 1)):
            play = ("play", "escape-to-the-ships", "--player", "drill", "--battles", "ask", "--set", flight % side)
            self.assertEqual(self.answers(*play, lines=["quick"])[0]["waiting"]["offers"][0]["probability"], chance)
            settled = next(step["settled"] for step in self.records(chance + 1) if "settled" in step)
            self.assertEqual(settled["winner"], ("french", "english")[chance])

    def test_the_lab_the_briefing_and_the_kit_tell_of_them(self):
        war = self.campaign()
        self.assertSays(self.answers("play", war, lines=[*TO_BATTLE, "briefing"])[-1]["text"], "Bowstrings are wet")
        self.assertSays(self.call("print", war).stdout, "Bowstrings are wet")
        escape = self.write("escape.yaml", "extends: escape-to-the-ships\nsettings: {battle: field}")
        shown = self.write("shown.yaml", self.call("show", escape).stdout)
        figures = [self.json("sim", path, "--games", 10)["cards"] for path in (escape, shown)]
        self.assertEqual(*figures)
        self.assertGreater(figures[0]["plays"]["Rain (in battles)"]["mean"], 1)

    def test_one_is_changed_or_removed_like_any_setting_and_a_mistake_has_its_line(self):
        self.assertNotIn("cards", self.json("sim", self.campaign(), "--games", 1, "--set", "battle.cards.Rain=remove"))
        answer = self.answers("play", self.campaign(), lines=["set battle.cards.Rain.every=2"])[-1]
        self.assertSays(answer["events"][0]["text"], "battles, Rain changed")
        self.assertSays(self.call("check", self.campaign(BATTLE_CARDS.replace("range", "rang")), status=2).stderr, "field.yaml:7", "rang")


if __name__ == "__main__":
    unittest.main()
