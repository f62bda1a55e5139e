"""Playing through `play --json`: its keys, own dice, table battles, undo, edits and bad input."""

import random
import unittest

from harness import TO_BATTLE, Case, events_of, standing, throws_of

AGINCOURT = ("play", "agincourt", "--seed", 1)
OWN_PIG = ("play", "pig", "--seed", 1, "--dice", "own")


class Contract(Case):
    def test_the_opening_object(self):
        (answer,) = self.answers(*AGINCOURT)
        self.assertEqual((answer["game"], answer["revision"]), ("1", 1))
        self.assertEqual((answer["events"], answer["result"]), ([], None))
        self.assertEqual(answer["title"], "The Road to Agincourt")
        self.assertTrue(answer["status"])
        self.assertNotIn("error", answer)
        position, waiting = answer["position"], answer["waiting"]
        self.assertEqual((position["day"], position["english"]["hex"]), (1, "0211"))
        self.assertIn(("1006", 1), [(force["hex"], force["divisions"]) for force in position["french"]])
        self.assertEqual((waiting["for"], waiting["side"]), ("order", "english"))
        self.assertTrue(waiting["prompt"])
        self.assertEqual(waiting["orders"], ["hold", "march 0210", "march 0212", "march 0311", "march 0312"])
        self.assertEqual([offer["order"] for offer in waiting["offers"]], waiting["orders"])
        over_the_seine = waiting["offers"][2]
        self.assertAlmostEqual(over_the_seine["probability"], 4 / 6)
        self.assertEqual((over_the_seine["exact"], over_the_seine["shortcut"]), (True, "s"))

    def test_an_event_has_its_text_and_throws(self):
        _, answer = self.answers(*AGINCOURT, lines=["march 0212"])
        self.assertGreater(answer["revision"], 1)
        for event in answer["events"]:
            self.assertIsInstance(event["text"], str)
            self.assertIsInstance(event["rule"], str)
        throw = throws_of([answer])[0]
        self.assertEqual((throw["label"], throw["side"], throw["typed"]), ("river", "english", False))
        (face,) = throw["faces"]
        self.assertEqual(answer["position"]["english"]["hex"], "0212" if face >= 3 else "0211")

    def test_one_object_for_each_line_read(self):
        lines = ["hold", "", "nonsense", "help", "rules", "map", "log", "edit", "save", "undo", "quit"]
        answers = self.answers(*AGINCOURT, lines=[*lines, "hold"])
        self.assertEqual(len(answers), 1 + len(lines))
        self.assertEqual([i for i, answer in enumerate(answers) if "error" in answer], [2, 3])
        self.assertEqual([i for i, answer in enumerate(answers) if answer.get("text")], [4, 5, 6, 7, 8, 9])

    def test_a_refused_line_is_the_same_object_with_no_events_and_an_error(self):
        lines = ["march Calais", "march 0111", "march", "quick", "hold on", "undo 3", "edit day=0"]
        _, before, *refusals = self.answers(*AGINCOURT, lines=["hold", *lines])
        self.assertEqual(len(refusals), len(lines))
        for refusal in refusals:
            self.assertTrue(refusal.pop("error"))
            self.assertEqual(refusal, {**before, "events": []})

    def test_waiting_for_a_throw(self):
        *_, english, french = self.answers(*AGINCOURT, "--dice", "own", lines=[*TO_BATTLE, "quick", "3 5"])
        keys = ("for", "side", "label", "dice", "faces")
        self.assertEqual([english["waiting"][key] for key in keys], ["throw", "english", "english", 2, 6])
        self.assertEqual([french["waiting"][key] for key in keys], ["throw", "french", "french", 1, 6])
        self.assertIn("2d6", english["waiting"]["prompt"])

    def test_a_throw_says_what_is_asked_of_it_and_lists_unusual_faces(self):
        waiting = self.answers(*AGINCOURT, "--dice", "own", lines=["march 0212"])[-1]["waiting"]
        self.assertEqual((waiting["asks"], waiting["need"]), ("at_least", 3))
        waiting = self.answers(*OWN_PIG, "--set", "die=d{1,3,3,4,4,5}", lines=["roll"])[-1]["waiting"]
        self.assertEqual(waiting["marks"], [1, 3, 3, 4, 4, 5])

    def test_the_end_of_a_game(self):
        *_, end, after = self.answers(*AGINCOURT, lines=["edit english.hex=1103", "march Calais", "hold"])
        self.assertEqual((end["waiting"], end["result"]), (None, {"winner": "english", "reason": "arrived"}))
        self.assertIn("over", after["error"])

    def test_the_same_seed_gives_the_same_game(self):
        first, again, other = (
            self.answers("play", "agincourt", "--player", "english=drill", "--seed", seed)[0] for seed in (5, 5, 6)
        )
        self.assertIsNotNone(first["result"])
        self.assertEqual({**first, "game": "2"}, again)
        self.assertNotEqual(first["events"], other["events"])

    def test_pig_is_played_to_the_end_against_the_program(self):
        table = self.table("play", "pig", "--seed", 1)
        table.play_out(random.Random(1))
        self.assertEqual(table.last["result"]["reason"], "goal")
        self.assertIn("second", [event["side"] for event in events_of(table.answers) if event["rule"] == "choice"])
        self.assertEqual(table.close(), 0)


class OwnDice(Case):
    def test_a_whole_campaign_with_no_throw_made_by_the_program(self):
        table = self.table(*AGINCOURT, "--dice", "own")
        lines = table.play_out(random.Random(2))
        self.assertEqual(table.close(), 0)
        typed = [
            [int(face) for face in line.split()]
            for line, asked in zip(lines, table.answers)
            if asked["waiting"]["for"] == "throw"
        ]
        throws = throws_of(table.answers)
        self.assertEqual([throw["faces"] for throw in throws], typed)
        self.assertEqual({(throw["side"], throw["typed"]) for throw in throws}, {("english", True), ("french", True)})
        steps = self.records()[1:-1]
        self.assertEqual({step["random"] for step in steps}, {steps[0]["random"]})
        self.assertEqual(events_of(steps), events_of(table.answers))

    def test_an_empty_line_has_the_program_make_that_one_throw(self):
        answers = self.answers(*AGINCOURT, "--dice", "own", lines=[*TO_BATTLE, "quick", "", "4"])
        english, french = throws_of(answers)
        self.assertEqual((english["typed"], len(english["faces"])), (False, 2))
        self.assertEqual((french["typed"], french["faces"]), (True, [4]))

    def test_what_a_d6_cannot_show_is_refused(self):
        _, asked, *refusals, taken = self.answers(*OWN_PIG, lines=["roll", "7", "0", "3 4", "-1", "hold", "6"])
        self.assertIn("no 7", refusals[0]["error"])
        for refusal in refusals:
            self.assertTrue(refusal.pop("error"))
            self.assertEqual(refusal, {**asked, "events": []})
        self.assertEqual([throw["faces"] for throw in throws_of([taken])], [[6]])

    def test_one_side_alone_may_have_its_own_dice(self):
        answers = self.answers(*AGINCOURT, "--dice", "english=own", lines=[*TO_BATTLE, "quick", "6 6"])
        self.assertEqual(
            {(throw["side"], throw["typed"]) for throw in throws_of(answers)}, {("english", True), ("french", False)}
        )

    def test_changing_to_automatic_dice_keeps_what_was_typed(self):
        self.answers(*AGINCOURT, "--dice", "own", lines=[*TO_BATTLE, "quick", "6 5"])
        english, french, *_ = throws_of(self.answers("resume", "--dice", "auto"))
        self.assertEqual((english["faces"], english["typed"], french["typed"]), ([6, 5], True, False))


class Battles(Case):
    def test_a_table_battle_is_described(self):
        waiting = self.answers(*AGINCOURT, "--battles", "table", lines=TO_BATTLE)[-1]["waiting"]
        self.assertEqual(waiting["for"], "battle")
        self.assertEqual(waiting["orders"], ["quick", *(f"result {n}" for n in range(-3, 4))])
        battle = waiting["battle"]
        self.assertEqual((battle["hex"], battle["defender"]), ("1209", "french"))
        self.assertTrue(battle["place"] and battle["terrain"])
        for side in ("english", "french"):
            self.assertEqual(battle["forces"][side]["men"], 5000)
            self.assertGreater(battle["forces"][side]["units"], 0)

    def test_results_run_from_minus_three_to_plus_three(self):
        table = self.table(*AGINCOURT, "--battles", "table", "--dice", "own")
        battle = [table.send(line) for line in TO_BATTLE][-1]
        for line in ("result 4", "result -4", "4", "result", "result 1.5", "hold"):
            self.assertIn("error", table.send(line))
        for result in range(-3, 4):
            fought = table.send(f"result {result}")
            self.assertEqual(fought["position"]["battles"], 1)
            self.assertEqual(fought["position"]["french_lost"] > 0, result > 0)
            self.assertEqual(fought["result"] is not None, result == -3)
            self.assertEqual(standing(table.send("undo")), standing(battle))
            self.assertEqual(standing(table.send(f"{result:+}".replace("-", "−"))), standing(fought))
            table.send("undo")
        self.assertEqual(table.close(), 0)

    def test_quick_battles_are_never_asked_about(self):
        answer = self.answers(*AGINCOURT, "--battles", "quick", lines=TO_BATTLE)[-1]
        self.assertGreater(answer["position"]["battles"], 0)

    def test_ask_offers_the_ways_and_table_gives_the_briefing(self):
        asked, briefed = (
            self.call(*AGINCOURT, "--battles", battles, typed="\n".join(TO_BATTLE)).stdout for battles in ("ask", "table")
        )
        self.assertSays(asked, "English, attacking: 5,000 men", "quick throw 2d6 against d6", "table get a briefing")
        self.assertSays(briefed, "Battle 1, at 1209", "Attacking, with", "result -3", "result 3")
        self.assertNotIn("quick", briefed)


class GoingBack(Case):
    def test_undo_before_any_throw_is_free(self):
        start, _, undone, refused = self.answers(*OWN_PIG, lines=["roll", "undo", "undo"])
        self.assertEqual(standing(undone), standing(start))
        self.assertEqual([event["rule"] for event in undone["events"]], ["undo"])
        self.assertIn("nothing to undo", refused["error"])

    def test_undo_past_a_throw_is_a_take_back_and_the_same_order_meets_the_same_dice(self):
        lines = ["march 0212", "undo", "hold", "undo", "rules", "march 0212", "log"]
        start, first, undone, *_, again, log = self.answers(*AGINCOURT, lines=lines)
        self.assertEqual(standing(undone), standing(start))
        self.assertGreater(undone["revision"], first["revision"])
        self.assertEqual((again["events"], standing(again)), (first["events"], standing(first)))
        self.assertEqual(log["text"].count("Take-back"), 2)
        self.assertEqual([event["rule"] for event in events_of(self.records())].count("take_back"), 2)

    def test_undo_goes_all_the_way_back_after_resuming(self):
        played = self.answers(*AGINCOURT, lines=["ne", "edit day=9", "hold"])
        undone = self.answers("resume", lines=["undo"] * 3)
        self.assertEqual([standing(answer) for answer in undone], [standing(answer) for answer in reversed(played)])

    def test_undo_reopens_a_finished_game(self):
        *_, battle, lost = self.answers(*AGINCOURT, lines=[*TO_BATTLE, "result -3"])
        self.assertIsNotNone(lost["result"])
        self.assertEqual(standing(self.answers("resume", lines=["undo"])[-1]), standing(battle))

    def test_undo_throw_asks_for_each_throw_again(self):
        lines = [*TO_BATTLE, "quick", "1 1", "6", "undo throw", "undo throw", "6 6", "1"]
        *_, english, french, _, french_again, english_again, _, won = self.answers(
            *AGINCOURT, "--dice", "own", lines=lines
        )
        self.assertEqual(standing(french_again), standing(french))
        self.assertEqual(standing(english_again), standing(english))
        self.assertEqual(english_again["events"][0]["rule"], "take_back")
        self.assertEqual(won["position"]["french_lost"], 1)

    def test_a_throw_made_for_the_player_comes_up_the_same_again(self):
        answers = self.answers(*OWN_PIG, "--set", "die=d100", lines=["roll", "", "undo throw", ""])
        first, again = throws_of(answers)
        self.assertEqual(first, again)


class Edits(Case):
    def test_an_edit_changes_the_position_and_is_logged(self):
        _, edited = self.answers(*AGINCOURT, lines=["EDIT \t english.hex=fecamp; french.1=remove; day=8 "])
        position = edited["position"]
        self.assertEqual((position["english"]["hex"], len(position["french"]), position["day"]), ("0310", 5, 8))
        self.assertEqual([event["rule"] for event in edited["events"]], ["edit"])

    def test_one_bad_change_refuses_them_all(self):
        start, *refusals = self.answers(*AGINCOURT, lines=["edit day=8; english.hex=0101", "edit day=8; dya=3"])
        self.assertIn("sea", refusals[0]["error"])
        self.assertIn("dya", refusals[1]["error"])
        self.assertEqual(standing(refusals[1]), standing(start))

    def test_all_that_the_help_lists_can_be_typed_back(self):
        table = self.table(*AGINCOURT)
        before = table.send("ne")
        listed = [word for word in table.send("edit")["text"].split() if "=" in word and "NAME" not in word]
        self.assertIn("english.hex=0311", listed)
        self.assertEqual(table.send("edit " + "; ".join(listed)).get("error"), None)
        self.assertEqual(standing(table.last), standing(before))


class Typing(Case):
    def test_orders_forgive_case_spacing_and_accents(self):
        spellings = ["  MARCH\t Fécamp ", "march fecamp\r", "Fe\u0301camp", "310", "march0310", "N", "march n"]
        lines = [line for spelling in spellings for line in (spelling, "undo")]
        answers = self.answers(*AGINCOURT, "--dice", "own", lines=["\ufeffedit english.hex=0311", *lines])
        self.assertEqual([answer["position"]["english"]["hex"] for answer in answers[2::2]], ["0310"] * len(spellings))

    def test_an_unknown_word_gets_the_likely_fix(self):
        _, *refusals = self.answers(*AGINCOURT, lines=["mrach 0311", "undp", "nw"])
        for refusal, fix in zip(refusals, ['"march"', '"undo"', "march 0311 (ne)"], strict=True):
            self.assertIn(fix, refusal["error"])

    def test_unreadable_lines_name_the_cause_and_lose_nothing(self):
        causes = {
            b"march F\xe9camp": "UTF-8",
            b"\xff\xfe": "UTF-8",
            b"edit day=\xc3": "UTF-8",
            b"\x1b[A": "control characters",
            b"\x1b[31m3": "control characters",
            b"3\x00": "control characters",
            b"3\r4": "control characters",
            b"3" * 5000: "too long",
            "é".encode() * 1_000_000: "too long",
        }
        for lead in (["hold"], ["hold", ""], TO_BATTLE):
            answers = self.answers(*AGINCOURT, "--dice", "own", lines=[*lead, *causes])
            before = answers[len(lead)]
            for refusal, cause in zip(answers[len(lead) + 1 :], causes.values(), strict=True):
                self.assertIn(cause, refusal.pop("error"))
                self.assertEqual(refusal, {**before, "events": []})
            self.assertEqual(standing(self.answers("resume")[0]), standing(before))

    def test_escape_codes_are_not_echoed(self):
        shown = self.call("play", "pig", typed=b"\x1b[2Jroll\n\xff\n").stdout
        self.assertSays(shown, "control characters", "UTF-8")
        self.assertNotIn("\x1b", shown)


if __name__ == "__main__":
    unittest.main()
