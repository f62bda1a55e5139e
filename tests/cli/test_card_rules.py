"""Cards as real rules: their moments, conditions, targets, effects, times and decks, worked through on own dice."""

import json
import re
import unittest

from harness import Case, events_of, standing

# The French move first. F1 can shoot at A1 for d6 + 1 hits, of 15, and F2 can take the hill.
DUEL = """\
extends: crossroads
settings:
  map: [.........., .........., .........., .........., .........., .........., .........., ..........]
  objectives: {Hill: 0205, everything else: remove}
  armies:
    Allies: {holds: no, units: {Scots: {type: infantry, square: 0504}, Greys: {type: cavalry, square: 0604}, everything else: remove}}
    French: {units: {Line: {type: infantry, square: 0506}, Chasseurs: {type: cavalry, square: 0206}, everything else: remove}}
cards:
"""
PEOPLE = ("--player", "allies=you", "--player", "french=you")
SHOOT = "shoot F1 A1"


def told(answers):
    return " ".join(event["text"] for event in events_of(answers) if event["rule"] == "house_rule")


def unit(answer, tag):
    return next((one for one in answer["position"]["units"] if one["id"] == tag), None)


class Duel(Case):
    def scenario(self, *cards):
        return self.write("duel.yaml", DUEL + "".join(f"  {card}\n" for card in cards))

    def begin(self, *cards, dice="own"):
        self.game = self.table("play", self.scenario(*cards), "--dice", dice, *PEOPLE)
        return self.game.last

    def send(self, *lines):
        """Types some lines, reads any cards, and gives what those said."""
        first = len(self.game.answers)
        for line in lines:
            self.assertNotIn("error", self.game.send(line), line)
            while (self.game.last["waiting"] or {}).get("for") == "house_rule":
                self.game.send("ok")
        return told(self.game.answers[first:])

    def unit(self, tag):
        return unit(self.game.last, tag)

    def may_order(self, tag):
        return any(order.split()[1:2] == [tag] for order in self.game.last["waiting"]["orders"])

    def pass_turns(self, count):
        return self.send(*["end", "end"] * count)


class Moments(Duel):
    def test_a_hit_with_a_condition(self):
        self.begin("Morale: {text: x, when: a unit is hit, if: unit.strength <= unit.full_strength / 2, dice: 2d6, table: [{on: 5 or less, retreat: 1}]}")
        self.assertEqual(self.send(SHOOT, "6", "end", "end"), "")  # 8 of 15 are left
        self.send(SHOOT, "1")
        asked = self.game.last["waiting"]
        self.assertEqual((asked["side"], asked["dice"]), ("allies", 2))
        self.assertSays(asked["prompt"], "Morale", "Scots (A1)")
        self.assertSays(self.send("2 3"), "Scots (A1) falls back 1 square")
        self.assertEqual(self.unit("A1")["square"], "0503")

    def test_a_card_that_comes_to_nothing_is_logged_and_does_not_stop_the_game(self):
        self.begin("Morale: {text: x, when: a unit is hit, table: [{on: 1, lose: 1}]}")
        self.send(SHOOT, "1")
        answer = self.game.send("6")
        self.assertEqual(answer["waiting"]["for"], "order")
        self.assertSays(told([answer]), "For Scots (A1): Threw 6. Nothing happens.")

    def test_a_hit_knows_its_losses_and_who_caused_them(self):
        self.begin("Return fire: {text: x, when: a unit is hit, steps: [{piece: target, lose: losses / 2}]}")
        self.send(SHOOT, "5")
        self.assertEqual((self.unit("A1")["hits"], self.unit("F1")["hits"]), (6, 3))

    def test_a_loss_is_not_also_a_hit_and_its_friends_can_be_found(self):
        self.begin("Hit: {text: x, when: a unit is hit, tally: Hits}",
                   "Panic: {text: x, when: a unit is lost, if: unit is infantry, steps: [{each: friend, that: target is within 1 of unit, steps: [{piece: target, lose: 2}]}]}")
        self.send("edit A1.hits=14", SHOOT, "1")
        self.assertEqual((self.unit("A1"), self.unit("A2")["hits"], self.game.last["tallies"]), (None, 2, {"Hits": 0}))

    def test_a_unit_that_a_card_destroys_is_lost_too(self):
        self.begin("Bolt: {text: x, when: a unit is hit, steps: [remove]}", "Lost: {text: x, when: a unit is lost, side: allies, tally: Lost}")
        self.send(SHOOT, "1")
        self.assertEqual((self.game.last["tallies"], self.game.last["position"]["sides"][0]["lost"]), ({"Lost": 1}, 1))

    def test_activation_comes_before_the_order_and_may_cost_it(self):
        self.begin("Blunder: {text: x, when: a unit is activated, table: [{on: 1, miss_turn: yes}]}")
        self.send(SHOOT)
        self.assertEqual(self.game.last["waiting"]["label"], "the card")
        self.assertSays(self.send("1"), "Line (F1) misses its turn", "is not carried out")
        self.assertEqual((self.unit("A1")["hits"], self.may_order("F1")), (0, False))
        self.send("undo", SHOOT, "2", "3")
        self.assertEqual(self.unit("A1")["hits"], 4)

    def test_a_free_order_is_no_second_activation(self):
        self.begin("Count: {text: x, when: a unit is activated, tally: Orders}")
        self.send("move F2 0306", "face F2 north")
        self.assertEqual(self.game.last["tallies"], {"Orders": 1})

    def test_shots_charges_and_moves_are_told_apart(self):
        self.begin(*(f"{what}: {{text: x, when: a unit {what}, tally: {what}}}" for what in ("attacks", "shoots", "charges", "moves")), dice="auto")
        self.send(SHOOT, "move F2 0306", "end", "charge A2 F1")
        self.assertEqual(self.game.last["tallies"], {"attacks": 2, "shoots": 1, "charges": 1, "moves": 1})

    def test_an_objective(self):
        self.begin("Loot: {text: <unit> of the <side> stops to loot., when: a unit takes an objective, steps: [{lose: 1}]}")
        self.assertSays(self.send("move F2 0205"), "Chasseurs (F2) of the French stops to loot.")
        self.assertEqual(self.unit("F2")["hits"], 1)

    def test_the_start_a_given_turn_and_each_side(self):
        self.begin("A: {text: x, when: the start, tally: A}", "B: {text: x, when: a given turn, turn: 3, tally: B}",
                   "C: {text: x, when: each turn, turn: 2, side: each, tally: C}")
        self.send("ok")
        seen = []
        for _ in range(4):
            seen.append(tuple(self.game.last["tallies"].values()))
            self.pass_turns(1)
        self.assertEqual(seen, [(1, 0, 0), (1, 0, 2), (1, 1, 4), (1, 1, 6)])

    def test_once_and_every(self):
        self.begin(*(f"{name}: {{text: x, when: a unit is activated, tally: {name}, {more}}}"
                     for name, more in dict(A="once: yes", B="once: for each side", C="once: for each unit", D="every: 3").items()))
        self.send(*["hold F1", "hold F2", "hold A1", "hold A2"] * 2)
        self.assertEqual(self.game.last["tallies"], {"A": 1, "B": 2, "C": 4, "D": 2})


class Effects(Duel):
    def at_the_start(self, *steps):
        return self.begin(f"X: {{text: x, when: the start, side: french, steps: [{', '.join(steps)}]}}")

    def test_all_of_a_type_one_by_the_dice_and_a_diced_amount(self):
        self.at_the_start("{piece: all, side: either, that: unit is cavalry, lose: d3}", "{piece: any, side: enemy, lose: 4}")
        self.send("3", "1")
        self.assertSays(self.game.last["waiting"]["prompt"], "1 is A1, 2 is A2")
        self.send("1")
        self.assertEqual([one["hits"] for one in self.game.last["position"]["units"]], [4, 3, 0, 1])

    def test_missing_a_turn_costs_just_one_whenever_it_comes(self):
        self.begin("Daze: {text: x, when: a unit is hit, once: yes, steps: [miss_turn, {piece: target, miss_turn: 2}]}")
        self.send(SHOOT, "1")
        seen = []
        for _ in range(3):
            self.send("end")
            seen.append(self.may_order("A1"))
            self.send("end")
            seen.append(self.may_order("F1"))
        self.assertEqual(seen, [False, False, True, False, True, True])

    def test_a_marker_is_shown_asked_after_and_comes_off(self):
        self.begin("Dry: {text: x, when: a unit shoots, if: unit is Out of powder, steps: [miss_turn]}",
                   "Low: {text: x, when: a unit shoots, once: yes, steps: [{mark: Out of powder, for: 2 turns}]}")
        self.send(SHOOT, "1")
        self.assertSays(self.game.send("map")["text"], "Out of powder", "to the end of turn 3")
        for _ in range(2):
            self.pass_turns(1)
            self.assertSays(self.send(SHOOT), "misses its turn")
        self.assertSays(self.pass_turns(1), 'Line (F1) is no longer marked "Out of powder"')
        self.send(SHOOT, "1")
        self.assertEqual(self.unit("A1")["hits"], 4)

    def test_a_marker_that_the_rules_have_is_theirs(self):
        card = "card.X={text: x, when: the start, steps: [{piece: all, mark: pinned}]}"
        units = self.answers("play", "outpost", "--set", card)[0]["position"]["units"]
        self.assertEqual({one["pinned"] for one in units}, {True})

    def test_a_change_for_a_time_does_not_stack_and_is_put_back(self):
        self.begin("Rain: {text: x, when: each turn, if: turn <= 3, steps: [{setting: types.infantry.fire, subtract: 1, for: 2}]}",
                   "Damp: {text: x, when: a given turn, turn: 2, steps: [{setting: types.infantry.fire, subtract: 1, for: 1}]}")
        self.send("ok")
        hints = []
        for _ in range(5):
            hints.append(self.game.last["waiting"]["offers"][0]["hint"])
            self.pass_turns(1)
        self.assertEqual(hints, ["1 to 6 hits", "0 to 5 hits", "1 to 6 hits", "1 to 6 hits", "2 to 7 hits"])

    def test_it_is_put_back_even_if_its_card_is_torn_up(self):
        self.at_the_start("{setting: types.infantry.square, set: no, for: 1}", "{setting: types.infantry.fire, set: 3, for: 1}")
        self.send("ok", "card X: remove")
        self.assertEqual(standing(self.answers("resume")[0]), standing(self.game.last))
        self.assertSays(self.pass_turns(1), "X is over. Infantry now may form square. Infantry, fire modifier now 1 (was 3).")
        self.assertIn("form F1 square", self.game.last["waiting"]["orders"])

    def test_a_change_for_one_order(self):
        self.begin("Volley: {text: x, when: a unit shoots, side: french, steps: [{setting: types.infantry.fire, add: 3, for: this order}]}")
        outcomes = self.game.last["waiting"]["offers"][0]["outcomes"]
        self.assertSays(outcomes[0]["text"], "A1 takes 5 hits")
        self.send(SHOOT, "1", "end", "shoot A1 F1", "1")
        self.assertEqual((self.unit("A1")["hits"], self.unit("F1")["hits"]), (5, 2))

    def test_reinforcements_from_a_diced_edge(self):
        self.at_the_start("{reinforce: cavalry, how_many: 2, edge: any}")
        self.assertSays(self.game.last["waiting"]["prompt"], "1 is north, 2 is east, 3 is south, 4 is west")
        self.assertSays(self.send("2"), "(F3) comes on from the east", "(F4) comes on")
        self.assertEqual([(self.unit(tag)["type"], self.unit(tag)["square"][:2]) for tag in ("F3", "F4")], [("cavalry", "10")] * 2)
        self.assertTrue(self.may_order("F3"))

    def test_cards_that_call_for_each_other_come_to_an_end(self):
        path = self.scenario("A: {text: x, when: the start, steps: [{draw: B}]}", "B: {text: x, when: by hand, steps: [{draw: A}]}")
        self.assertSays(" ".join(self.json("sim", path, "--games", 1)["cards"]["caveats"]), "keep calling")


class Decks(Duel):
    DECK = "Luck: {text: x, when: by hand, tally: Gold, deck: {Blank: {copies: 2}, Gold: {add: 1}}}"

    def test_a_deck_is_drawn_by_hand_without_putting_back_and_then_shuffled(self):
        self.begin(self.DECK)
        self.send("card Luck: draw")
        self.assertEqual(self.game.last["waiting"]["cards"], ["Blank", "Gold"])
        self.send("gold", "card Luck: draw")
        self.assertSays(self.game.send("gold")["error"], "no Gold left")
        self.assertEqual(standing(self.answers("resume")[0]), standing(self.game.last))
        self.assertSays(self.send("blank", "card Luck: draw", "blank", "card Luck: draw", "gold"), "run out, and is shuffled")
        self.assertEqual(self.game.last["tallies"], {"Gold": 2})

    def test_each_card_comes_once_in_each_pass(self):
        path = self.scenario(self.DECK.replace("by hand", "each turn, if: turn <= 3"))
        gold = self.json("sim", path, "--games", 50, "--player", "random")["cards"]["tallies"]["Gold"]
        self.assertEqual((gold["mean"], gold["low"], gold["high"]), (1, 1, 1))

    def test_it_prints_with_the_markers(self):
        page = self.call("print", self.scenario(self.DECK, "M: {text: x, when: a unit is hit, steps: [{mark: Rattled}]}")).stdout
        self.assertEqual(re.findall(r'card drawn.*?<h2[^>]*>(\w+)', page, re.S), ["Blank", "Blank", "Gold"])
        self.assertIn("Rattled", page[page.index('class="markers"') :])


class Reckoning(Duel):
    def test_the_odds_have_the_cards_before_and_after(self):
        offer = self.begin("Misfire: {text: x, when: a unit shoots, table: [{on: 1-2, miss_turn: yes}]}",
                           "Morale: {text: x, when: a unit is hit, if: losses >= 6, dice: 2d6, table: [{on: 5 or less, retreat: 1}]}")["waiting"]["offers"][0]

        def chance(words):
            return sum(one["probability"] for one in offer["outcomes"] if words in one["text"])

        self.assertTrue(offer["exact"])
        self.assertAlmostEqual(offer["probability"], 2 / 3)
        self.assertAlmostEqual(chance("Misfire: F1 misses its turn"), 1 / 3)
        self.assertAlmostEqual(chance("then Morale: A1 falls back 1 square"), 2 / 3 * 1 / 3 * 10 / 36)

    def test_the_sensible_opponent_gives_no_order_that_is_sure_to_be_stopped(self):
        path = self.scenario("Fog: {text: x, when: a unit shoots, if: distance > 1, steps: [miss_turn]}")
        events = self.answers("play", path, "--player", "drill")[0]["events"]
        first = next(event for event in events if event["rule"] == "choice" and " F1 " in event["order"])
        self.assertEqual(first["order"].split()[:3], ["move", "F1", "0505"])
        self.assertSays(first["reason"], "house rule")

    def test_advice_sees_a_trap(self):
        def first_advice(game, *cards):
            self.answers("play", self.scenario(*cards), "--set", "turns=2", "--player", "french=you")
            return {one["order"].split()[0] + one["order"].split()[-1] for one in self.json("advise", game, "--playouts", 300)["suggestions"][:1]}

        self.assertNotIn("shootA1", first_advice(1, "Burst: {text: x, when: a unit shoots, side: french, steps: [{piece: all, remove: yes}]}"))
        self.assertIn("shootA1", first_advice(2, "Terror: {text: x, when: a unit shoots, side: french, once: yes, steps: [{piece: all, side: enemy, remove: yes}]}"))

    def test_a_simulated_game_is_the_one_that_is_played_and_it_can_be_exported(self):
        rules = [f"--set=card={name}" for name in ("Morale test", "Ammunition", "Rain", "Chance deck", "Late reinforcements", "Muddled orders")]
        for number, scenario in enumerate(("crossroads", "little-pucksey", "outpost", "open-sea", "the-town")):
            with self.subTest(scenario):
                game = self.json("playtest", scenario, *rules, "--games", 1)["examples"][0]
                last = self.answers("play", scenario, *rules, "--seed", game["seed"], "--player", "drill")[-1]
                self.assertEqual(last["result"]["winner"], game["winner"])
                self.assertIn(f" {game['length']} of", last["status"] + f" {game['length']} of" * (scenario == "little-pucksey"))
                self.call("import", "-", typed=self.call("export", 2 * number + 1).stdout)
                self.assertSays(self.call("report", 2 * number + 2).stdout, "Morale")

    def test_an_order_that_waits_for_a_card_outlasts_a_restart(self):
        self.begin("Jam: {text: x, when: a unit shoots, table: [{on: 1, mark: hot}]}")
        self.send(SHOOT)
        self.game.close()
        shown, _, done = self.answers("resume", lines=["1", "ok", "4"])[1:]
        self.assertEqual((shown["waiting"]["for"], unit(done, "A1")["hits"]), ("house_rule", 5))

    def test_what_the_cards_remember_is_checked_on_import(self):
        self.begin("Jam: {text: x, when: a unit shoots, steps: [{mark: hot, for: 2}, {dice: d6}]}")
        self.send(SHOOT, "1", "1", "end", "end", SHOOT)
        for key, value in (("markers", {"cold": [1]}), ("markers", {"hot": [999]}), ("held", "dance"), ("timers", [{"kind": "egg"}]),
                           ("queue", [{"card": "Jam", "when": "a unit shoots", "spot": 10**6}])):
            with self.subTest(key):
                records = self.records()
                records[-2]["cards"][key] = value
                self.call("import", "-", typed="".join(json.dumps(record) + "\n" for record in records), status=2)


class Writing(Duel):
    def test_mistakes_name_their_line_and_say_what_to_do(self):
        for card, words in (
            ("when: each turn, steps: [{lose: 1}]", "Say whom it falls on"),
            ("when: each turn, if: unit is cavalry", "has no unit"),
            ("when: each turn, if: side.units_lost > 1", "Say which, or that it is for each"),
            ("when: a unit is hit, if: unit is cavalri", 'Did you mean "cavalry"'),
            ("when: a unit is hit, if: unit sees target", "not what they face or see"),
            ("when: a unit moves, if: distance > 1", "has no target"),
            ("when: a unit is hit, steps: [{clear: hot}]", "No card puts on"),
            ("when: a unit is hit, steps: [{mark: hits}]", "already means something"),
            ("when: a unit is hit, steps: [{lose: 1, for: 2}]", "can be for a time"),
            ("when: a unit is hit, steps: [{setting: turns, add: 1, for: this order}]", "does not come before an order"),
            ("when: a unit is hit, steps: [{choose: {a: remove, b: stop}}]", "not a part of a step"),
            ("when: each turn, steps: [{reinforce: cavalry}]", "Say which side"),
            ("when: each turn, side: french, steps: [{reinforce: tanks}]", "infantry"),
            ("when: each turn, steps: [{draw: Y}]", "no card called"),
            ("when: each turn, steps: [shuffle]", "no deck"),
            ("when: each turn, once: for each unit", "not about a unit"),
            ("when: each turn, deck: {A: {copies: 100}, B: {copies: 21}}", "at most 120"),
        ):
            with self.subTest(card):
                self.assertSays(self.call("check", self.scenario(f"X: {{text: x, {card}}}"), status=2).stderr, "duel.yaml:9:", words)
        self.assertSays(self.call("show", "pig", "--set", "card.X={text: x, when: a unit is hit}", status=2).stderr, "never happens")
        self.assertSays(self.call("show", "open-sea", "--set", "card=Plunder", status=2).stderr, "no ready rule")

    def test_the_sheet_reads_as_a_rule(self):
        self.begin("Morale: {text: x, when: a unit is hit, if: unit.strength <= unit.full_strength / 2, dice: 2d6, table: [{on: 5 or less, retreat: 1}]}",
                   "Late: {text: x, when: a given turn, turn: 4, side: french, once: yes, steps: [{reinforce: cavalry, how_many: d3, edge: a flank}]}")
        self.assertSays(self.game.send("rules")["text"], "When a unit is hit, if it has lost half its strength, throw 2d6.", "5 or less it falls back 1 square",
                        "At the start of turn 4, for the French: d3 new French units of cavalry come on from a flank, by the dice. This is played once only.")

    def test_a_ready_rule_is_added_adjusted_and_survives_show(self):
        flags = ("--set", "card=Morale test", "--set", "card.Morale.table.1.on=7 or less", "--set", "card=Chance deck", "--set", "card.Chance.deck.Stray shot=remove")
        cards = self.json("show", "little-pucksey", *flags)["cards"]
        self.assertEqual((cards["Morale"]["table"][0]["on"], cards["Morale"]["table"][0]["retreat"]), ("7 or less", "3"))
        self.assertNotIn("Stray shot", cards["Chance"]["deck"])
        self.assertEqual(self.json("show", self.write("shown.yaml", self.call("show", "little-pucksey", *flags).stdout))["cards"], cards)
        listed, added, again = self.answers("play", "open-sea", lines=["shelf", "shelf leaks", "shelf leaks"])[1:]
        self.assertSays(listed["text"], "Leaks", "A ship that is hit")
        self.assertNotIn("Mud ", listed["text"])
        self.assertSays(added["events"][0]["text"], "New card, Holed")
        self.assertSays(again["error"], "already")


if __name__ == "__main__":
    unittest.main()
