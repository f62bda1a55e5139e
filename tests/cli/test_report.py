"""After-action reports: what they cover, what they say, and the player's changes to them."""

import html.parser
import json
import re
import statistics
import unittest
from urllib.parse import quote
from xml.etree import ElementTree

from harness import ROOT, TO_BATTLE
from pictures import png
from serving import Served

HOSTILE = "<script>alert(1)</script> *not bold* [a](b) & | # 1."
RAIN = """extends: agincourt
cards:
  Rain: {text: Look at the sky., when: each turn, dice: 2d6+1, table: [{on: 3, text: A storm breaks.}]}
"""


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.addresses, self.words = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.words += data


def words_of(report):
    return "\n".join(block["text"] for block in report["blocks"] if not block.get("left_out"))


def of_kind(report, kind):
    return [block for block in report["blocks"] if block["kind"] == kind]


class Reports(Served):
    def watch(self, scenario, *flags, seed=3):
        """The last answer of a game that Sandtable plays against itself."""
        return self.answers("play", scenario, "--player", "drill", "--seed", seed, *flags)[-1]

    def test_every_rule_set_is_told_to_its_result_in_one_file(self):
        for scenario in {each["rules"]: each for each in self.json("list")["scenarios"]}.values():
            with self.subTest(scenario["name"]):
                game = self.watch(scenario["name"], *(["--set", "turns=8"] if scenario["rules"] == "campaign" else []))
                report = self.json("report", game["game"])
                self.assertEqual((report["first"], report["last"]), (1, game["revision"]))
                headings = [block["text"] for block in of_kind(report, "heading")]
                self.assertEqual((headings[0], headings[-1]), (scenario["title"], "Who had the luck"))
                self.assertIn("The result", headings)
                self.assertNotRegex(words_of(report), r"[{}]|\(null\)| [,.]|  ")
                maps = of_kind(report, "map")
                self.assertEqual([block["number"] for block in maps], list(range(1, len(maps) + 1)))
                self.assertEqual(len(maps) > 1, scenario["rules"] != "pig")
                if maps:
                    ElementTree.fromstring(self.server.ask(f"/api/{maps[-1]['route']}").body)
                    page = Page(self.call("report", game["game"], "--turns", "1..3").stdout)
                    self.assertEqual([each for each in page.addresses if not each.startswith(("#", "data:"))], [])

    def test_the_story_is_short_and_every_turn_is_an_option(self):
        for game in range(1, 60):
            self.watch("meeting-columns", seed=game)
            story, last = self.json("report", game), self.records(game)[-2]
            won = last["result"] == {"winner": "sudlanders", "reason": "objectives"}
            if won and last["position"]["holders"] == ["Norvians", "Sudlanders", "Sudlanders"] and "The fight for" in words_of(story):
                break
        turns = self.json("report", game, "--turn-by-turn")
        self.assertEqual(self.api(f"games/{game}/report?turn_by_turn=true"), turns)
        self.assertEqual((story["turn_by_turn"], turns["turn_by_turn"]), (False, True))
        plans = sum(len(block["text"]) for block in story["blocks"] if block["id"].startswith("general-"))
        self.assertLess((len(words_of(story)) - plans) * 2, len(words_of(turns)) - plans)
        self.assertRegex(words_of(story), r"The fight for (Ottersby|Beacon Hill|Lindel) \(turns")
        self.assertSays(words_of(story), "Sudlanders held Beacon Hill and Lindel")
        self.assertSays(words_of(turns), "Turn 14", "To come: 3rd Line (N8)")
        self.assertIn("Turn 14", self.server.ask(f"/api/games/{game}/report.md?turn_by_turn=true").body.decode())
        self.assertNotRegex(words_of(story) + words_of(turns), r"Battery (charged|fell on)|charge by the \w* ?\w+ Battery")

    def test_a_campaign_names_the_bridges_that_it_was_fought_at(self):
        self.watch("escape-to-the-ships", seed=2)
        report = self.json("report", 1)
        self.assertSays(words_of(report), "crossed the Sélure bridge", "at the east end of the Sélure bridge")
        fields = [row[2] for row in of_kind(report, "table")[0]["rows"][1:]]
        hexes = [battle["hex"] for battle in self.api("games/1/battles")["battles"]]
        self.assertEqual({len(set(fields)), len(set(hexes))}, {len(set(zip(fields, hexes)))})

    def test_a_card_is_told_on_its_own_day_and_only_when_something_came_of_it(self):
        self.write("rain.yaml", RAIN)
        table = self.table("play", "rain.yaml", "--dice", "own", "--seed", 1)
        for throw in "3 3", "1 1", "2 5", "total 2":
            table.send(throw)
            table.send("ok")
            table.send("hold")
            while table.last["waiting"]["for"] == "throw" and "Rain" not in json.dumps(table.last["waiting"]):
                table.send("")
        words = words_of(self.json("report", 1, "--turn-by-turn"))
        self.assertEqual((words.count("Look at the sky"), words.count("A storm breaks"), words.count("came into play")), (1, 1, 2))
        self.assertRegex(words, r"On day 2 [^.]* A storm breaks.*On day 4 [^.]* again, as it had on day 2")

    def test_a_battle_on_the_screen_is_told_inside_its_campaign(self):
        self.watch("agincourt", "--battles", "screen")
        battle = self.api("games/1/battles")["battles"][0]
        report = self.json("report", 1, "--battle", 1)
        self.assertEqual((report["first"], report["last"]), (battle["first"] + 1, battle["last"]))
        self.assertSays(words_of(report), "Battle 1, at Eu", "The armies drawn up", "a volley", "The outcome")
        self.assertNotIn("Battle 2", words_of(report))

    def test_the_players_own_words_photos_and_house_rules_are_in_it_and_stay_text(self):
        self.write("field.png", png(40, 20))
        lines = ["set days=50", f"note {HOSTILE}", *TO_BATTLE, "table", f"photo field.png {HOSTILE}"]
        lines += [f"casualties french={HOSTILE}", "result 2", f"rename {HOSTILE}"]
        for answer in self.answers("play", "agincourt", "--seed", 1, lines=lines):
            self.assertNotIn("error", answer)
        report = self.json("report", 1)
        self.assertEqual([block["text"] for block in of_kind(report, "note") + of_kind(report, "photo")], [HOSTILE] * 2)
        self.assertRegex(words_of(report), r"days now 50 \(was 42\)")

        page = Page(self.call("report", 1).stdout)
        self.assertNotIn("script", page.tags)
        self.assertGreaterEqual(page.words.count(HOSTILE), 4)
        self.assertEqual(sum(each.startswith("data:image/jpeg") for each in page.addresses), 1)

        self.call("report", 1, "-o", "my war.md")
        markdown = (self.folder / "my war.md").read_text()
        self.assertNotRegex(markdown, r"<|(?<!\\)\*not|(?<!\\)\[a\]")
        pictures = re.findall(r"\]\((my%20war-pictures/.*)\)", markdown)
        files = sorted((self.folder / "my war-pictures").iterdir())
        self.assertEqual(pictures, [quote(f"my war-pictures/{file.name}") for file in files])
        self.assertEqual({(file.suffix, file.read_bytes()[:2]) for file in files}, {(".png", b"\x89P"), (".jpg", b"\xff\xd8")})

    def test_a_take_back_is_owned_up_to(self):
        self.answers("play", "pig", "--seed", 1, lines=["roll", "undo", "roll"])
        self.assertRegex(words_of(self.json("report", 1)), r"(?i)take-back|took back|taken back")

    def test_ranges_of_turns_meet_and_bad_ones_are_refused(self):
        last = self.watch("the-town")["revision"]
        early, late = (self.json("report", 1, "--turns", turns) for turns in ("..3", "4.."))
        self.assertEqual((early["first"], early["last"] + 1, late["last"]), (1, late["first"], last))
        self.assertNotIn("The result", words_of(early))
        for flags, cause in (
            (["--turns", "soon"], "not a range"),
            (["--turns", 99], "no turn 99"),
            (["--steps", "9..2"], "ends before"),
            (["--battle", 1], "no battle"),
            (["--turns", 1, "--since-last"], "one range"),
            (["-o", "story.pdf"], ".html or .md"),
        ):
            self.assertSays(self.call("report", 1, *flags, status=2).stderr, cause)

    def test_each_weeks_report_begins_where_the_last_ended(self):
        ends = [0]
        self.answers("play", "agincourt", "--seed", 1)
        for week in range(2):
            ends.append(self.answers("resume", 1, lines=[f"note Week {week}", "hold"])[-1]["revision"])
            for _ in range(2):
                self.call("report", 1, "--since-last", "-o", "week.html")
                report = self.json("report", 1, "--since-last")
                self.assertEqual((report["first"], report["last"]), (ends[-2] + 1, ends[-1]))
                self.assertEqual([block["text"] for block in of_kind(report, "note")], [f"Week {week}"])

    def test_saving_an_old_part_again_does_not_move_the_last_report(self):
        self.watch("agincourt")
        self.call("report", 1, "-o", "whole.html")
        before = self.json("report", 1, "--since-last")["first"]
        self.call("report", 1, "--turns", "2..3", "-o", "part.html")
        self.assertEqual(self.json("report", 1, "--since-last")["first"], before)

    def captions(self, game=1):
        return [block["text"] for block in of_kind(self.api(f"games/{game}/report"), "photo")]

    def test_a_caption_stays_with_its_photo_whatever_becomes_of_the_album(self):
        self.begin()
        for width in 40, 80, 120:
            self.api("games/1/photos", png(width, 20), 201)
        second = of_kind(self.api("games/1/report"), "photo")[1]
        self.api("games/1/report/edit", {"id": second["id"], "stamp": second["stamp"], "text": "Mine"})
        self.api("games/1/photos/2", {"caption": "The album's"})
        self.assertEqual(self.captions(), ["", "Mine", ""])
        self.api("games/1/photos/1", method="DELETE")
        self.api("import", self.server.ask("/api/games/1/export").body, 201)
        self.assertEqual((self.captions(), self.captions(2)), (["Mine", ""],) * 2)

    def test_so_does_one_that_was_written_in_format_1(self):
        header, *rest = (ROOT / "tests/data/format-1/02-ecw.jsonl").read_text().splitlines()
        header = json.loads(header)
        header["report"]["edits"]["photo-1-01faa5e0-17"] = {"lines": ["Mine"], "stamp": "01faa5e0", "left_out": False}
        for game in 1, 2:
            self.api("import", "\n".join([json.dumps(header), *rest, ""]).encode(), 201)
            self.assertEqual(self.captions(game), ["Mine"])
        self.api("games/1/photos/1", {"caption": "Another"})
        self.answers("resume", 2, lines=["photo 2 Another"])
        self.assertEqual(self.captions(1) + self.captions(2), ["Mine"] * 2)

    def test_changes_to_the_text_are_kept_and_travel_with_an_export(self):
        self.watch("the-town")
        before = self.api("games/1/report")
        paragraph, first_map = of_kind(before, "paragraph")[1], of_kind(before, "map")[0]
        self.api("games/1/report/edit", {"id": paragraph["id"], "stamp": paragraph["stamp"], "text": HOSTILE})
        self.api("games/1/report/edit", {"id": first_map["id"], "left_out": True})
        self.api("import", self.server.ask("/api/games/1/export").body, 201)
        after = self.api("games/2/report")
        self.assertEqual(of_kind(after, "paragraph")[1], {**paragraph, "text": HOSTILE, "original": paragraph["text"]})
        self.assertEqual([block.get("number") for block in of_kind(after, "map")[:2]], [None, 1])
        self.assertIn(HOSTILE, Page(self.server.ask("/api/games/2/report.html").body.decode()).words)

        self.api("games/1/report/edit", {"id": paragraph["id"], "text": None})
        self.assertEqual(of_kind(self.api("games/1/report"), "paragraph")[1], paragraph)
        self.assertIn("too long", self.api("games/1/report/edit", {"id": "x", "text": "x" * 20001}, 422)["error"])
        self.api("games/1/report/mark", {"last": 9999}, 422)
        self.api("games/9/report", status=404)

    def test_words_for_a_passage_that_is_no_longer_cut_so_are_kept_in_their_place(self):
        self.watch("the-town")
        phases = [block["id"] for block in self.api("games/1/report")["blocks"] if block["id"].startswith("passage")]
        step = int(phases[1].split("-")[1]) + 1
        for name in "passage", "map", "field":
            self.api("games/1/report/edit", {"id": f"{name}-{step}", "stamp": "0", "text": f"My {name}"})
        blocks = self.api("games/1/report")["blocks"]
        ids = [block["id"] for block in blocks]
        self.assertEqual(ids[ids.index(phases[1]) :][:3], [phases[1], f"passage-{step}", f"map-{step}"])
        self.assertTrue(blocks[ids.index(f"passage-{step}")]["outdated"])
        page = Page(self.call("report", 1).stdout).words
        self.assertEqual([f"My {name}" in page for name in ("passage", "map", "field")], [True, True, False])
        self.assertNotIn("My passage", words_of(self.json("report", 1, "--steps", f"{step + 1}..")))

    def test_loaded_dice_are_called_luck(self):
        table = self.table("play", "pig", "--dice", "own", "--seed", 1)
        while waiting := table.last["waiting"]:
            table.send("roll" if waiting["for"] == "order" and "roll" in waiting["orders"] else
                       waiting["orders"][0] if waiting["for"] == "order" else "2")
        report = self.json("report", 1)
        self.assertGreater(report["luck"]["lead"], 2)
        self.assertIn("The dice were firmly with", words_of(report))

    def test_fair_dice_lead_by_about_one_standard_deviation(self):
        leads = [self.json("report", self.watch("pig", seed=seed)["game"])["luck"]["lead"] for seed in range(40)]
        self.assertLess(abs(statistics.mean(leads)), 0.5)
        self.assertTrue(0.7 < statistics.stdev(leads) < 1.3, statistics.stdev(leads))


if __name__ == "__main__":
    unittest.main()
