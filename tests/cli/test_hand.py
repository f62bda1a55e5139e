"""The umpire's hand, summaries of own dice, the real table and the tally, as they are typed."""

import collections
import json
import unittest

from harness import TO_BATTLE, Case, events_of, standing, throws_of

AGINCOURT = ("play", "agincourt", "--seed", 1)
TO_THROW = [*TO_BATTLE, "quick"]


def texts(answer):
    return " ".join(event["text"] for event in answer["events"])


class Hand(Case):
    def copy(self, game=1, records=None, status=0):
        typed = "".join(json.dumps(record) + "\n" for record in records or self.records(game))
        return self.call("import", "-", typed=typed, status=status)

    def titles(self):
        return [game["title"] for game in self.json("games")["games"]]


class Settings(Hand):
    def test_a_change_is_logged_kept_once_and_holds_after_import(self):
        _, changed, _ = self.answers(*AGINCOURT, lines=["set week_penalty=0; days=30", "hold"])
        self.assertEqual(texts(changed), "Rules changed: days now 30 (was 42); penalty for each week of hunger now 0 (was 1).")
        steps = self.records()[1:-1]
        self.assertEqual([step["revision"] for step in steps if "scenario" in step], [changed["revision"]])
        self.copy()
        resumed, shown, _, undone = self.answers("resume", 2, lines=["set", "undo", "undo"])
        self.assertSays(resumed["status"], "Day 2 of 30")
        self.assertSays(shown["text"], "Days now 30 (was 42) [days]", "now 0 (was 1) [week_penalty]")
        self.assertSays(undone["status"], "Day 1 of 42")

    def test_undo_goes_back_to_the_change_before_and_old_steps_keep_their_own(self):
        self.answers(*AGINCOURT, lines=["set days=30", "set days=20", "undo"])
        self.copy()
        self.assertSays(self.answers("resume", 2)[0]["status"], "of 30")
        for revision, days in enumerate((42, 30, 20, 30), 1):
            self.assertIn(f"of {days}", self.call("draw", 2, "--revision", revision).stdout)

    def test_a_change_that_is_reversed_is_no_longer_a_house_rule(self):
        *_, shown = self.answers(*AGINCOURT, "--set", "days=40", lines=["set days=30", "set days=40", "set"])
        self.assertSays(shown["text"], "No setting has changed")
        self.assertEqual(self.records()[-2]["scenario"]["changes"], ["days=40"])

    def test_what_is_refused_or_changes_nothing_makes_no_step(self):
        table = self.table(*AGINCOURT, "--dice", "own")
        revision = table.last["revision"]
        refusals = {"days=30; goal=Eu": "goal: This cannot change", "dayz=3": '"days"', "days=0": "days", "days": "= sign"}
        for change, reason in refusals.items():
            self.assertSays(table.send(f"set {change}")["error"], reason)
        self.assertSays(table.send("set days=42")["text"], "already")
        self.assertEqual(table.last["revision"], revision)
        table.send("hold")
        self.assertSays(table.send("set days=30")["error"], "Finish this throw")

    def test_the_position_must_fit_the_new_settings(self):
        _, refused = self.answers("play", "abbey-puy", lines=["set troops.lobsters.stands=[lobster]"])
        self.assertSays(refused["error"], "would not fit")

    def test_an_import_whose_settings_are_missing_or_foreign_is_refused(self):
        self.answers(*AGINCOURT, lines=["set days=30", "note x"])
        for index, key, value, reason in (
            (2, "scenario", self.json("show", "pig"), "another rule set"),
            (2, "scenario", 7, ":3: "),
            (2, "settings_from", 3, "not an earlier one"),
            (3, "settings_from", 1, "Step 1 should hold the settings"),
        ):
            records = self.records()
            records[index][key] = value
            self.assertSays(self.copy(records=records, status=2).stderr, reason)
        self.assertEqual(len(self.titles()), 1)


class NotesAndNames(Hand):
    def test_a_note_leaves_a_throw_waiting_and_undo_passes_over_it(self):
        lines = [*TO_THROW, "3 5", "note <b>Crécy</b>;  again", "undo"]
        *_, battle, _, waiting, noted, undone = self.answers(*AGINCOURT, "--dice", "own", lines=lines)
        self.assertEqual(texts(noted), "Note: <b>Crécy</b>; again")
        self.assertEqual(standing(noted), standing(waiting))
        self.assertEqual(standing(undone), standing(battle))

    def test_a_finished_game_takes_notes(self):
        self.answers("play", "pig", "--player", "drill")
        said = self.call("resume", typed="note Close.\nnote\nlog\n").stdout
        self.assertEqual(said.count("Note: Close."), 2)
        self.assertSays(said, "needs some words")

    def test_a_name_shows_everywhere_until_it_is_emptied(self):
        lines = ["hold", "rename My war", "undo", "rename " + "é" * 101]
        first, *_, undone, long = self.answers(*AGINCOURT, lines=lines)
        self.assertEqual(undone["title"], "My war")
        self.assertSays(long["error"], "200")
        self.assertIn("My war", self.call("draw", 1).stdout)
        self.copy()
        self.answers("resume", 1, lines=["rename"])
        self.assertEqual(self.titles(), [first["title"], "My war"])


class History(Hand):
    def test_a_branch_meets_the_same_dice_and_outlives_its_parent(self):
        _, changed, held, listed, *_ = self.answers(*AGINCOURT, lines=["set days=30", "hold", "history", "branch 2"])
        self.assertSays(listed["text"], "1 The start. 2 Rules changed", "3 hold")
        self.assertEqual(self.answers("resume", 1)[0]["revision"], held["revision"])
        self.call("delete", 1)
        opened, again, _ = self.answers("resume", 2, lines=["hold", "branch"])
        self.assertEqual(standing(opened), standing(changed))
        self.assertEqual(again["events"], held["events"])
        forks = ["game 1, step 2", f"game 2, step {again['revision']}"]
        self.assertEqual(self.titles(), [f"The Road to Agincourt (from {fork})" for fork in forks])
        self.copy(3)

    def test_a_branch_in_the_enemys_turn_plays_on_and_a_missing_step_is_refused(self):
        _, held, _, *refused = self.answers(*AGINCOURT, lines=["hold", "branch 3", "branch 0", "branch 99", "branch x"])
        self.assertEqual(standing(self.answers("resume", 2)[0]), standing(held))
        self.assertTrue(all("error" in answer for answer in refused))
        self.assertEqual(len(self.titles()), 2)

    def test_looking_writes_nothing(self):
        self.answers(*AGINCOURT, "--dice", "own", lines=["set days=30", *TO_THROW, "total 8"])
        before = (self.home / "games.db").read_bytes()
        self.answers("resume", lines=["history", "dice", "set", "player"])
        self.call("draw", 1, "--revision", 2)
        self.assertEqual((self.home / "games.db").read_bytes(), before)


class OwnDice(Hand):
    def test_a_total_is_kept_as_said_through_export_and_import(self):
        *_, asked, refused, _ = self.answers(*AGINCOURT, "--dice", "own", lines=[*TO_THROW, "total 13", "total 8"])
        self.assertEqual(asked["waiting"]["summary"], {"word": "total", "least": 2, "most": 12})
        self.assertSays(refused["error"], "from 2 to 12")
        self.copy()
        resumed, _, fought = self.answers("resume", 2, lines=["note x", "2"])
        self.assertNotIn("summary", resumed["waiting"])
        english, french = throws_of([fought])
        self.assertEqual([english[key] for key in ("kind", "faces", "die", "dice")], ["total", [8], 6, 2])
        self.assertEqual((french["die"], "kind" in french), (6, False))
        self.assertSays(texts(fought), "throw 8 on 2 dice, the French 2")

    def test_switching_to_automatic_dice_makes_the_awaited_throw(self):
        *_, switched = self.answers(*AGINCOURT, lines=["dice english=own", *TO_THROW, "dice auto"])
        self.assertEqual([throw["typed"] for throw in throws_of([switched])[:2]], [False, False])
        self.assertEqual(switched["waiting"]["for"], "order")

    def test_players_change_in_mid_game_as_with_the_flag(self):
        lines = ["player french=you", "player nobody=you", "battles quick", "player english=drill"]
        _, french, nobody, _, handed = self.answers(*AGINCOURT, lines=lines)
        self.assertSays(french["error"], "own tables")
        self.assertSays(nobody["error"], "a side in this game")
        self.assertIsNotNone(handed["result"])


class Tally(Hand):
    def rows(self, *lines, flags=()):
        """What was thrown in answer to each line, and then the count and mean in each row of the tally."""
        *answers, shown = self.answers(*AGINCOURT, *flags, lines=[*lines, "dice"])
        rows = [line.replace(", yours", "!").split() for line in shown["text"].splitlines()[1:]]
        return answers, {(row[0], row[1]): (int(row[2]), row[3]) for row in rows if row[2].isdigit()}

    def test_it_counts_each_die_once_though_it_is_met_again(self):
        answers, once = self.rows("hold", "hold")
        faces = collections.defaultdict(list)
        for throw in throws_of(answers):
            faces[throw["side"].title(), f"d{throw['die']}"] += throw["faces"]
        self.assertEqual(once, {key: (len(each), f"{sum(each) / len(each):.2f}") for key, each in faces.items()})
        self.assertEqual(self.rows("hold", "hold", "undo", "undo", "hold", "hold", "undo")[1], once)

    def test_a_typed_throw_replaces_its_slip_and_a_total_has_no_faces(self):
        own = ("--dice", "own")
        _, rows = self.rows(*TO_THROW, "total 8", "1", "undo throw", "2", flags=own)
        self.assertEqual(rows, {("French", "d6!"): (1, "2.00")})

    def test_loaded_dice_are_remarked_on(self):
        *_, shown = self.answers("play", "pig", "--dice", "own", lines=["roll", "6"] * 12 + ["dice"])
        self.assertSays(shown["text"], "12 6.00 3.50 very high")


class RealTable(Hand):
    START = ("play", "abbey-puy", "--seed", 3, "--dice", "own")

    def test_no_move_is_too_long_until_it_is_switched_off(self):
        far = "move P1 60,20"
        self.answers(*self.START, "--real-table", lines=["p4"])
        self.copy()
        _, moved = self.answers("resume", 2, lines=[far])
        self.assertNotIn("error", moved)
        self.assertSays(self.records(2)[-2]["order"], "roughly move P1")
        self.assertIn("error", self.answers("resume", 1, "--no-real-table", lines=[far])[1])
        self.assertNotIn("error", self.answers("resume", 1, lines=["table real", far])[2])

    def test_orders_on_a_grid_are_as_they_were(self):
        self.answers(*AGINCOURT, "--real-table", lines=["ne"])
        self.assertEqual(self.records()[2]["order"], "march 0311")

    def test_an_automatic_players_doubtful_range_is_put_to_the_tape_measure(self):
        table = self.table("play", "little-pucksey", "--seed", 1, "--player", "drill", "--real-table")
        asked = table.last
        self.assertEqual(asked["waiting"]["for"], "measure")
        self.assertEqual(standing(table.send("table screen")), standing(asked))
        overruled = not asked["waiting"]["screen"]
        table.send("yes" if overruled else "no")
        while table.last["waiting"]:
            table.send("")
        measured = next(throw for throw in throws_of(table.answers) if throw.get("kind") == "measure")
        self.assertEqual((measured["faces"], "die" in measured), ([int(overruled)], False))
        self.assertTrue(any("By your measure" in event.get("row", "") for event in events_of(table.answers)))


if __name__ == "__main__":
    unittest.main()
