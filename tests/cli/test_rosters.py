"""Regiments keep their losses, however the battle was fought, and have stories to tell."""

import random
import signal
import unittest

from harness import Case, events_of, standing
from pictures import png
from serving import Served

WARS = (("the-kings-war",), ("rim-worlds",), ("escape-to-the-ships", "--variant", "regiments"), ("border-war", "--variant", "regiments"))
ENDINGS = {"and was mauled.": "mauled", "and was broken.": "destroyed"}


def notes_in(answer):
    """The orders that would type the losses that an answer tells of."""
    lines = [line for event in answer["events"] for line in event.get("story", [])]
    return [f"{verb} {who}" for who, text in lines for ending, verb in ENDINGS.items() if text.endswith(ending)]


class Rosters(Case):
    def at_a_battle(self, war, seed=1):
        table = self.table("play", *war, "--seed", seed, "--player", "drill", "--battles", "ask")
        self.assertEqual(table.last["waiting"]["for"], "battle")
        return table

    def settled(self, game):
        return [step["settled"] for step in self.records(game) if "settled" in step]

    def roster(self, game):
        """With every story: the name of each has a vowel in it."""
        return [answer["text"] for answer in self.answers("resume", game, lines=[f"roster {vowel}" for vowel in "aeo"])[1:]]

    def test_the_same_losses_typed_or_fought_leave_the_same_rosters_exactly_once(self):
        for war in WARS:
            with self.subTest(war[0]):
                fought = self.at_a_battle(war)
                after, game = fought.send("screen"), fought.last["game"]
                fought.close()
                notes, result, roster = notes_in(after), self.settled(game)[0]["order"], self.roster(game)
                self.assertTrue(notes)

                typed = self.at_a_battle(war)
                game = typed.last["game"]
                for line in ("table", *notes, "result draw", "undo", notes[0]):
                    self.assertNotIn("error", typed.send(line), line)
                typed.process.send_signal(signal.SIGKILL)
                typed.close()
                self.call("import", self.write("saved.jsonl", self.call("export", game).stdout))
                for copy in (int(game), int(game) + 1):
                    self.assertEqual(standing(self.answers("resume", copy, lines=[result])[-1]), standing(after))
                    self.assertEqual(self.roster(copy), roster)
                    self.assertEqual(standing(self.answers("resume", copy, lines=["undo", result])[-1]), standing(after))
                    self.assertEqual(self.roster(copy), roster)

    def test_what_is_destroyed_on_the_screen_is_what_the_roster_is_told(self):
        table = self.at_a_battle(WARS[2])
        for side in ("english", "french"):
            table.send(f"player {side}=you")
        fielded, dice = sum(force["units"] for force in table.last["waiting"]["battle"]["forces"].values()), random.Random(1)
        table.send("screen")
        while "child" in table.last:
            table.send(dice.choice(table.last["waiting"].get("orders", [""])))
        [battle] = self.settled(1)
        last = self.records(1)[battle["field"]]["battle"]["screen"]["position"]
        gone = fielded - len(last["units"])
        self.assertGreater(gone, 0)
        self.assertEqual(sum(note.startswith("destroyed") for note in notes_in(table.last)), gone)

    def test_a_story_can_be_asked_for_and_is_in_the_report(self):
        end = self.answers("play", "the-kings-war", "--seed", 1, "--player", "drill", "--battles", "quick")[0]
        who, line = next(line for event in events_of([end]) for line in event.get("story", []) if "battle honour" in line[1])
        told = self.answers("resume", 1, lines=[f"roster {who.lower()}", "roster", "roster nobody at all"])
        self.assertSays(told[1]["text"], who, line, "battle honours for")
        self.assertSays(told[2]["text"], "Prince Casimir", "Psalm Singers")
        self.assertSays(told[3]["error"], "Nobody is called")
        [roll] = [block["text"] for block in self.json("report", 1)["blocks"] if "roll" in block["id"] and f"{who}. " in block["text"]]
        self.assertIn(line.split(": ")[1].rstrip("."), roll)

    def test_a_missions_briefing_says_what_each_regiment_is_and_where_it_stands(self):
        briefing = self.at_a_battle(WARS[0]).send("briefing")["text"]
        self.assertRegex(briefing, r"\(pike and shot\) +\d+ ")
        self.assertSays(briefing, "Where", "facing")

    def test_a_real_tables_counters_stay_put_when_one_is_found_out(self):
        """C7 has changed places with its patrol, and is then scouted."""
        told = self.call("play", "the-kings-war", "--seed", 3, typed="table real\nmove c1 newbold\nwait\n").stdout
        chores = told.split("On your table:")[-1].split("\n\n")[0]
        self.assertSays(chores, "C7 Make Unknown force into The King's Army. At Aldminster.")
        self.assertNotIn("C1", chores)


class Pictures(Served):
    def test_a_maps_picture_is_kept_in_the_folder_and_nothing_else_there_is_served(self):
        name = self.api("workshop/pictures", png(40, 30), method="PUT")["picture"]
        self.assertEqual(self.server.ask(f"/api/workshop/pictures/{name}").body[:2], b"\xff\xd8")
        self.api("workshop/files", {"name": "mine", "text": f"extends: the-kings-war\nsettings: {{picture: {name}}}"}, 201)
        self.assertEqual(self.begin("mine")["scene"]["backdrop"]["picture"], name)
        self.assertEqual(self.json("backup", "-o", self.write("all.jsonl", ""))["holds"]["files"], 1)
        for other in ("mine.yaml", "..%2Fserver.json", "absent.jpg"):
            self.api(f"workshop/pictures/{other}", status=404)
        self.api("workshop/pictures", b"no picture", 422, method="PUT")


if __name__ == "__main__":
    unittest.main()
