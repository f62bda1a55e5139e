"""New rules from questions, swapping a part in the workshop and in a game, and a draft's odds."""

import json
import unittest

from harness import ROOT
from serving import Served
from wording import aloud

CROSSROADS = (ROOT / "scenarios" / "crossroads.yaml").read_text()


class Parts(Served):
    def new(self, **answers):
        return self.api("workshop/rulebook", {"title": "Mine", "answers": answers})["text"]

    def swapped(self, text, part, answer):
        return self.api("workshop/swap", {"text": text, "part": part, "answer": answer})["text"]

    def parts(self, text):
        return {part["name"]: part for part in self.api("workshop/parts", {"text": text})["parts"]}


class InTheWorkshop(Parts):
    def test_every_answer_reads_as_sentences(self):
        for part in self.api("workshop/parts")["parts"]:
            for answer in part["answers"]:
                with self.subTest(answer["name"]):
                    worded = self.api("workshop/sentences", {"text": self.new(**{part["name"]: answer["name"]})})
                    self.assertNotIn("mistake", worded["sentences"])
                    self.assertNotIn("Not understood", json.dumps(worded["sentences"]))
                    self.assertNotRegex(aloud(worded), r".*([_{}<>=]|[a-z]\.[a-z]).*")

    def test_a_swap_keeps_the_players_own_work_and_leaves_nothing_of_the_old_part(self):
        def edited(text):
            text = text.replace("  move:\n", "  # Ours.\n  pray: {steps: [{regain: 1}]}\n  move:\n")
            return text.replace("range: type.range", "range: type.range + 1  # longer")

        text = edited(self.new(beaten="morale", victory="points", activation="pool"))
        for part, answer in (("beaten", "choice"), ("victory", "objectives"), ("activation", "bag"), ("board", "hexes")):
            text = self.swapped(text, part, answer)
        wanted = edited(self.new(beaten="choice", victory="objectives", activation="bag", board="hexes"))
        self.assertEqual(text, wanted)

    def test_a_part_that_has_been_changed_is_still_known_and_what_is_still_used_stays(self):
        text = self.new(beaten="morale").replace("retreat: 2", "retreat: 3  # was 2\n                  ")
        text = text.replace("moves: type.move\n", "moves: type.move\n    needs: [unit is not shaken]\n", 1)
        beaten = self.parts(text)["beaten"]
        self.assertEqual((beaten["present"], beaten["altered"]), ("morale", True))
        text = self.swapped(text, "beaten", "falls back")
        self.assertSays(text, "shaken: {lasts", "# was 2")
        self.assertNotIn("morale_need", text)

    def test_a_swap_goes_over_whatever_a_draft_starts_from(self):
        self.write("home/scenarios/mine.yaml", self.new(victory="trophies"))
        for text in ("rulebook: Theirs\nextends: mine\n", "extends: mine\n", "{extends: mine, rulebook: {about: Ours}}"):
            for part, answer in (("victory", "break"), ("fighting", "symbols"), ("beaten", "morale")):
                text = self.swapped(text, part, answer)
                found = self.parts(text)[part]
                self.assertEqual((found["present"], found.get("altered")), (answer, None), text)

    def test_what_cannot_be_swapped_says_why(self):
        parts = self.parts("extends: crossroads\n")
        self.assertEqual(parts["activation"]["present"], "every unit")
        self.assertSays(parts["board"]["answers"][1]["refusal"], "armies are set out on the present grid")
        self.assertSays(parts["fighting"]["answers"][0]["refusal"], "their own way of fighting")
        self.assertNotIn("refusal", self.parts(CROSSROADS)["board"]["answers"][1])
        bare = self.new().replace("  sheltered:", "  safe:").replace("is: sheltered", "is: safe").replace("is sheltered", "is safe")
        self.assertRegex(self.parts(bare)["fighting"]["answers"][1]["refusal"], r'^It would not fit[^:]* "sheltered"')
        for text, why in (("extends: pig\n", "not a rulebook"), ("extends: nothing\n", "Mend")):
            self.assertSays(self.api("workshop/parts", {"text": text})["refusal"], why)
        for answers in ({"board": "triangles"}, {"weather": "wet"}, {"board": 1}, ["hexes"]):
            self.api("workshop/rulebook", {"title": "Mine", "answers": answers}, 422)

    def test_odds_follow_the_draft_and_say_what_they_were(self):
        def odds(text, **picks):
            return self.api("workshop/odds", {"name": "mine", "text": text, "picks": picks})

        text = self.new()
        self.write("home/scenarios/mine.yaml", text)
        self.assertNotIn("were", odds(text))
        answer = odds(text.replace("to_hit: {is: 4+", "to_hit: {is: 3+"), **{"target.troops": "spearmen"})
        for key, chance in (("were", 3 / 6), ("odds", 4 / 6)):
            self.assertEqual(answer[key]["outcomes"][1]["text"], "The target loses 1 point of strength")
            self.assertAlmostEqual(answer[key]["outcomes"][1]["probability"], chance)
        far = odds(text, distance="5", **{"unit.troops": "archers"})
        self.assertEqual(far["odds"], {"refusal": "The target is 5 squares away, and the attacker reaches 4."})
        self.assertSays(odds(text + "oops")["refusal"], "mistakes")

    def test_every_order_at_a_target_in_every_rulebook_has_odds(self):
        for path in (ROOT / "rulebooks").glob("*.yaml"):
            draft = {"text": path.read_text()}
            for order in self.api("workshop/odds", draft)["circumstances"][0]["options"]:
                odds = self.api("workshop/odds", {**draft, "picks": {"order": order}})["odds"]
                self.assertAlmostEqual(sum(one["probability"] for one in odds.get("outcomes", [])), 1, 6, (path, order, odds))


class InAGame(Parts):
    def test_a_swap_is_a_step_that_undo_takes_back(self):
        game = self.begin("crossroads", players={"allies": "you", "french": "drill"})
        swapped = self.change(game, "swap", part="activation", answer="deck")
        self.assertSays(json.dumps(swapped["steps"]), "activation is now", "A deck of cards", "The card is")
        self.assertSays(self.change(swapped, "swap", 422, part="activation", answer="deck")["error"], "already")
        self.assertSays(self.change(swapped, "swap", 422, part="board", answer="hexes")["error"], "between games")
        self.assertEqual(self.change(swapped, "undo")["position"], game["position"])

    def test_a_game_that_has_had_swaps_is_like_any_other(self):
        self.write("home/scenarios/mine.yaml", self.new(beaten="morale"))
        lines = ["end", "end", "swap activation hand", "swap fighting symbols", "swap beaten = It falls back"]
        lines += ["swap victory points", "set points_to_win=9", "set", "swap", "recap", "log", "player reds=drill"]
        played = self.call("play", "mine", typed="\n".join(lines) + "\n")
        self.assertSays(played.stdout, "points to win now 9", "Now: Dice with symbols", "Victory to the")
        self.assertSays(self.call("report", 1).stdout, "Dice with symbols")
        for route in ("fields", "lab", "share", "beginning", "rules", "recap", "dice", "steps/2"):
            self.api(f"games/1/{route}")
        self.call("import", self.write("game.jsonl", self.call("export", 1).stdout))
        self.assertEqual(self.api("games/2")["position"], self.api("games/1")["position"])

    def test_a_setting_that_a_card_changes_outlasts_the_part_that_it_came_with(self):
        card = "{text: More., when: each turn, dice: d6, table: [{on: 1-6, setting: plunder, add: 1}]}"
        for cards, kept in ((f"cards: {{Greed: {card}}}\n", True), ("", False)):
            self.write("home/scenarios/mine.yaml", "extends: cattle-raid\n" + cards)
            game = self.begin("mine")
            game = self.change(self.change(game, "answer", line="ok") if cards else game, "swap", part="victory", answer="break")
            self.assertEqual("plunder" in self.api(f"games/{game['game']}/fields")["settings"], kept)

    def test_only_a_rulebook_between_orders_has_parts_to_swap(self):
        self.assertSays(self.api(f"games/{self.begin('pig')['game']}/parts")["refusal"], "not a rulebook")
        self.assertSays(self.change(self.begin("border-war"), "swap", 422, part="victory", answer="break")["error"], "campaign")
        self.write("home/scenarios/mine.yaml", self.new())
        throwing = self.begin("mine", dice={"reds": "own"})
        self.assertSays(self.change(throwing, "swap", 422, part="victory", answer="points")["error"], "Finish its throws")


if __name__ == "__main__":
    unittest.main()
