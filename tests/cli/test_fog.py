"""Fog of war and secret hands, as a player meets them. conformance/secrets.c looks for leaks."""

import unittest

from serving import Served


def blinds(position):
    return [unit for unit in position["units"] if unit["id"][1] == "B"]


class Fog(Served):
    def test_the_flag_is_for_land_battles_and_the_battles_of_campaigns(self):
        self.assertTrue(blinds(self.answers("play", "outpost", "--fog")[0]["position"]))
        self.assertSays(self.call("play", "open-sea", "--fog", status=2).stderr, "has no land battle")
        self.answers("play", "border-war", "--fog", "--player", "drill", "--battles", "screen", "--set", "turns=8")
        rules = {event["rule"] for step in self.records(2)[1:-1] for event in step["events"]}
        self.assertLessEqual({"spotting", "unmasked", "dummy_blind"}, rules)

    def test_an_army_too_large_for_fog_is_refused_and_not_cut_short(self):
        for game in (("border-war", "--set", "most_units=25"), ("agincourt", "--set", "french_units.1=25"),
                     ("meeting-columns", "--variant", "diced", "--set", "armies.norvians.size=d30")):
            self.answers("play", *game)
            self.assertSays(self.call("play", *game, "--fog", status=2).stderr, "at most 24 units")

    def test_the_opponents_secrets_use_none_of_the_games_dice(self):
        def first_step(*players):
            game = self.answers("play", "ambush-in-the-hills", "--dice", "own", "--seed", 2, *players)[0]
            self.assertEqual(game["waiting"]["label"], "initiative")
            return self.records(game["game"])[1]

        alone, with_a_friend = first_step(), first_step("--player", "you")
        self.assertEqual(alone["random"], with_a_friend["random"])
        self.assertEqual(alone["position"], with_a_friend["position"])
        self.assertNotEqual(alone["secrets"]["fog"]["hidden"], with_a_friend["secrets"]["fog"]["hidden"])

    def test_what_an_attack_on_a_blind_came_to_is_told(self):
        for seed in range(1, 30):
            self.answers("play", "ambush-in-the-hills", "--player", "drill", "--seed", seed)
            for step in self.records(seed)[1:-1]:
                self.assertNotIn("Blind", step.get("upshot", ""))
                rules = [event["rule"] for event in step["events"]]
                if "unmasked" in rules and "loss" in rules:
                    self.assertSays(step["upshot"], "loses")
                    return
        self.fail("No blind was hit.")

    def test_a_peek_at_the_plan_names_no_hidden_unit(self):
        *_, before, peek = self.answers("play", "ambush-in-the-hills", "--seed", 3, lines=["end", "peek"])
        self.assertSays(peek["text"], "TB2")
        hidden = [one["id"] for one in before["position"]["reserves"] if one["id"].startswith("T")]
        self.assertGreater(len(hidden), 1)
        for tag in hidden:
            self.assertNotRegex(peek["text"], rf"\b{tag}\b")

    def test_a_hidden_unit_is_not_said_to_be_off_the_table(self):
        game = self.begin("ambush-in-the-hills")
        pieces = [one for one in self.api(f"games/{game['game']}")["scene"]["pieces"] if one["side"] == 0]
        self.assertEqual([one["label"] for one in pieces if "at" not in one and "hidden" not in one], ["B9"])
        self.assertRegex(" ".join(self.api(f"games/{game['game']}/recap")["recap"]), r"British: [^.]*; 1 off the table")
        self.assertRegex(self.call("draw", game["game"]).stdout, r"(?s)>Hidden<.*>B2<.*>Off the board<.*>B9<")
        listed = self.call("resume", game["game"], typed="map\n").stdout
        self.assertRegex(listed, "B9 +Rearguard, off the table")
        self.assertRegex(listed, "B2 +Borderers, strength")

    def test_the_kit_has_numbered_blinds_and_says_nothing_of_what_they_hide(self):
        kit = self.call("print", "ambush-in-the-hills", "--part", "counters,sheet", "-o", "-").stdout
        self.assertSays(kit, ">BB1<", ">TB26<", "Fog of war", "in secret")
        self.assertNotIn(">dummy<", kit)


class Hands(Served):
    def begin_with_cards_on_both_sides(self, **more):
        game = self.begin("two-farms", **more)
        for _ in range(2):
            game = self.change(game, "answer", line=game["waiting"]["orders"][0])
            game = self.change(game, "answer", line="end") if "end" in game["waiting"]["orders"] else game
        return game

    def hands(self, position):
        return [side["hand"] for side in position["sides"]]

    def test_the_enemys_hand_is_a_count_and_its_draws_are_not_in_the_log(self):
        game = self.begin_with_cards_on_both_sides(dice={"federals": "own", "confederates": "own"})
        self.assertEqual(game["waiting"]["for"], "order")
        self.assertEqual(self.hands(game["position"])[1], ["hidden"] * 3)
        self.assertNotIn("hidden", self.hands(self.records()[-2]["position"])[1])
        drawn = {event["side"] for step in self.api("games/1?since=0")["steps"] for event in step["events"] if event["rule"] == "draw"}
        self.assertEqual(drawn, {game["sides"][0]["id"]})

    def test_an_edit_of_the_whole_position_loses_no_card(self):
        game = self.begin_with_cards_on_both_sides()
        truth = self.records()[-2]["position"]
        position = game["position"]
        position["sides"][0]["hand"].pop()
        position["sides"][1]["lost"] = 1
        game = self.change(game, "position", position=position)
        edited = self.records()[-2]["position"]
        self.assertEqual(self.hands(edited), [self.hands(truth)[0][:-1], self.hands(truth)[1]])
        self.assertEqual((edited["deck"], edited["sides"][1]["lost"]), (truth["deck"], 1))
        refusal = self.change(game, "position", 422, changes=[{"path": ["sides", "2", "hand"], "value": []}])
        self.assertSays(refusal["error"], "hidden from you")

    def test_two_people_see_both_hands(self):
        sides = self.api("scenarios/two-farms")["sides"]
        game = self.begin_with_cards_on_both_sides(players={side["id"]: "you" for side in sides})
        self.assertEqual(game["position"], self.records()[-2]["position"])


if __name__ == "__main__":
    unittest.main()
