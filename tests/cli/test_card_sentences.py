"""House-rule cards as sentences: they show all, lose nothing, and offer only what can be played."""

import json
import unittest

from harness import ROOT
from serving import Served
from wording import all_with, aloud

ONE_OF_EACH = ("agincourt", "border-war", "the-town", "outpost", "little-pucksey", "the-reef", "crossroads", "pig")
BASE = """\
extends: the-town
cards:
  Rain:  # Crécy
    text: Wet strings.
    when: each turn
    table:
      - {on: 1, setting: types.archers.range, subtract: 1}  # harsh
  Sun: {text: Dry again., when: each turn, every: 3}
"""


class Worded(Served):
    def worded(self, text, *edits, status=200):
        return self.api("workshop/cards/sentences", {"text": text, **({"edits": edits} if edits else {})}, status)

    def offers(self, worded, words):
        opener = next(one for one in all_with("words", worded["sentences"]) if one["words"] == words and "id" in one)
        return self.api("workshop/cards/chooser", {"text": worded["text"], "id": opener["id"]})["offers"]

    def take(self, worded, words, offer):
        return self.worded(worded["text"], *next(one for one in self.offers(worded, words) if one["words"] == offer)["edits"])

    def assertSound(self, worded):
        self.assertNotIn("mistake", worded["sentences"], worded["text"])
        self.assertEqual(self.api("workshop/check", {"text": worded["text"]})["problems"], [], worded["text"])


class Offers(Worded):
    def test_every_ready_rule_is_added_by_its_edits_and_reads_as_english(self):
        for name in ONE_OF_EACH:
            text = f"extends: {name}\n"
            for rule in self.worded(text)["ready"]:
                with self.subTest(name, rule=rule["name"]):
                    worded = self.worded(text, *rule["edits"])
                    self.assertSound(worded)
                    self.assertTrue(next(one for one in worded["ready"] if one["name"] == rule["name"])["added"])
                    self.assertNotRegex(aloud(worded), r"[_{}<>=]|\w\.\w|Not understood")

    def test_every_moment_and_every_step_that_is_offered_can_be_played(self):
        for name in ONE_OF_EACH:
            blank = self.worded(f"extends: {name}\n")
            for moment in self.offers(blank, "Write a card"):
                card = self.worded(blank["text"], *moment["edits"])
                self.assertSound(card)
                if moment["words"].endswith(("is hit", "a defeat", "each turn opens")):
                    for step in self.offers(card, "Add a step"):
                        if not step.get("removes"):
                            with self.subTest(name, moment=moment["words"], step=step["words"]):
                                self.assertSound(self.worded(card["text"], *step["edits"]))

    def test_only_what_fits_the_game_is_offered(self):
        moments = {name: [one["words"] for one in self.offers(self.worded(f"extends: {name}\n"), "Write a card")]
                   for name in ("agincourt", "the-reef", "pig")}
        self.assertIn("After a defeat", moments["agincourt"])
        self.assertNotIn("After a defeat", moments["the-reef"])
        self.assertIn("When a ship is hit", moments["the-reef"])
        self.assertEqual([one for one in moments["pig"] if one.startswith("When a")], [])


class Writing(Worded):
    def test_a_card_reads_as_a_wargamer_would_say_it(self):
        text = ("extends: crossroads\ncards:\n  Morale: {when: a unit is hit, if: unit.strength <= unit.full_strength / 2,"
                " dice: 2d6, table: [{on: 5 or less, retreat: 1}]}\n")
        self.assertSays(aloud(self.worded(text)), "When a unit is hit, for either side, if it has lost half its strength, throw 2d6:",
                        "On 5 or less, it falls back 1 square.")

    def test_the_cards_of_the_first_release_are_shown_with_no_mistake(self):
        text = (ROOT / "bench" / "town-with-cards.yaml").read_text()
        worded = self.worded(text)
        self.assertSound(worded)
        self.assertEqual(worded["text"], text)

    def test_an_edit_changes_nothing_but_its_own_place(self):
        self.assertEqual(self.take(self.worded(BASE), "lowered by", "Raised by")["text"], BASE.replace("subtract", "add"))

    def test_a_scenario_says_only_how_it_changes_the_cards_that_it_inherits(self):
        self.api("workshop/files", {"name": "base", "text": BASE}, 201)
        child = "extends: base\n"
        every = lambda count: {"path": ["cards", "Sun", "every"], "value": count}
        changed = self.worded(child, every("2"))
        self.assertEqual(changed["text"], child + "cards:\n  Sun: {every: 2}\n")
        self.assertEqual(self.worded(changed["text"], every("3"))["text"], child)
        torn_up = self.worded(child, {"path": ["cards", "Rain"]})
        self.assertEqual((torn_up["text"], list(torn_up["cards"])), (child + "cards: {Rain: remove}\n", ["Sun"]))
        raised = self.take(self.worded(child), "lowered by", "Raised by")
        self.assertSound(raised)
        self.assertIn("is raised by 1", aloud(self.worded(raised["text"])))

    def test_a_mistake_elsewhere_is_to_be_mended_first(self):
        self.assertIn("mend its mistake first", self.worded("extends: pig\nsettings: {goal: lots}\n", status=422)["error"])

    def test_whatever_is_written_can_be_shown(self):
        for cards in ("[1, 2]", "words", "{A: 3}", "{A: [x]}", "{A: {when: [], table: x, deck: [1], steps: {a: b}}}",
                      "{A: {when: each turn, steps: [{setting: [], set: {}}, {field: {}, add: []}, {miss_turn: []}, 3]}}"):
            with self.subTest(cards):
                body = json.dumps({"text": f"extends: the-town\ncards: {cards}\n"})
                reply = self.server.ask("/api/workshop/cards/sentences", "POST", body)
                self.assertIn(reply.status, (200, 422))
                self.assertRegex(reply.body.decode(), '"mistake"|"error"')


class InAGame(Worded):
    def test_editing_changes_nothing_until_the_cards_are_sent(self):
        game = self.begin("little-pucksey")
        route = f"games/{game['game']}/cards"
        morale = next(rule for rule in self.api(f"{route}/sentences", {})["ready"] if rule["name"] == "Morale test")
        worded = self.api(f"{route}/sentences", {"edits": morale["edits"]})
        self.assertEqual(self.api(route)["cards"], {})
        self.change(game, "cards", cards=worded["cards"])
        self.assertEqual(aloud(self.api(f"{route}/sentences", {})), aloud(worded))
        self.assertEqual(self.api(route)["playable"], [])


if __name__ == "__main__":
    unittest.main()
