"""A battle under the player's own book, alone and in a campaign: saving it, counting it, and its secrets."""

import unittest

from harness import TO_BATTLE, Case

BOOK = """extends: own-book
settings:
  book: Pike & Push
  measure: centimetres
  kinds: {foot: {move: 15}, missiles: {move: 15, range: 45}, horse: {move: 30}}
"""


def orders_in(answer):
    return [event for event in answer["events"] if event["rule"].startswith("order_")]


class OwnBook(Case):
    def setUp(self):
        super().setUp()
        self.write("home/scenarios/pike.yaml", BOOK)

    def plays(self):
        return {group["title"]: group["plays"] for group in self.json("collection", "--tally")["tally"] if group["plays"]}

    def at_a_battle(self, campaign):
        table = self.table("play", campaign, "--seed", len(campaign), *(() if campaign == "agincourt" else ("--player", "drill", "--battles", "ask")))
        for line in TO_BATTLE if campaign == "agincourt" else []:
            table.send(line)
        if campaign != "agincourt":
            table.send(f"player {next(iter(table.last['waiting']['battle']['forces']))}=you")
        self.assertEqual(table.last["waiting"]["for"], "battle")
        return table

    def set_out(self, table):
        while not table.last["status"].endswith("Setting out"):
            orders = table.last["waiting"]["orders"]
            table.send("auto" if "auto" in orders else orders[0])
        table.send("done")

    def test_a_game_counts_under_the_name_of_its_book(self):
        answers = self.answers("play", "pike", lines=["done", "done", "result draw"])
        self.assertEqual(len(orders_in(answers[2])), 9)
        self.assertIn(" cm ", " ".join(order["text"] for order in orders_in(answers[2])))
        self.assertEqual(list(self.plays()), ["Pike & Push"])

    def test_the_briefing_and_the_report_go_by_the_book(self):
        self.assertSays(self.call("print", "pike", "--part", "briefing").stdout, "The rules: Pike &#38; Push.", "183 cm by 122 cm")
        self.answers("play", "pike", lines=["done", "done", "hit G2", "gone G2", "result romans"])
        report = self.call("report", 1).stdout
        self.assertSays(report, "The rules: Pike", "Boar Clan")
        self.assertNotIn("Hits in all", report)

    def test_a_marker_in_the_players_words_is_saved(self):
        self.answers("play", "pike", lines=["done", "marker Blöd: halts", "mark G2 blod"])
        answers = self.answers("resume", 1, lines=["marker blod", "done"])
        self.assertSays(answers[1]["error"], 'the marker "Blöd" already')
        self.assertIn("Boar Clan (G2): stand, and try to rally: it is Blöd.", [one["text"] for one in orders_in(answers[2])])

    def test_blinds_have_orders_that_say_nothing_of_what_is_under_them(self):
        answers = self.answers("play", "own-book", "--fog", lines=["done", "done"])
        texts = [order["text"] for order in orders_in(answers[2])]
        self.assertGreater(len(texts), 9)
        for text in texts:
            self.assertRegex(text, r"^Blind.*: (advance [36] inches|stand fast|hold )")
        self.assertIn("R1", [unit["id"] for unit in answers[2]["position"]["units"]])

    def test_every_campaigns_battle_is_on_the_briefings_table_and_its_result_goes_back(self):
        for number, campaign in enumerate(("agincourt", "escape-to-the-ships", "border-war", "trench-line"), 1):
            with self.subTest(campaign):
                table = self.at_a_battle(campaign)
                ground = table.send("screen")["position"]["map"]
                table.send("undo")
                self.assertEqual(table.send("book pike")["position"]["map"], ground)
                self.set_out(table)
                table.send("marker blown")
                lost = table.last["position"]["units"][-1]
                table.send(f"mark {lost['id']} blown")
                table.send(f"gone {lost['id']}")
                table.close()

                self.call("import", self.write("saved.jsonl", self.call("export", 2 * number - 1).stdout))
                self.answers("resume", 2 * number, lines=["result draw", "undo", "result draw"])
                settled = [step["settled"] for step in self.records(2 * number) if "settled" in step][0]
                self.assertEqual((settled["how"], settled["book"]), ("table", "Pike & Push"))
                self.assertIn(f"1 unit of {lost['type']}", settled["casualties"].values())
                self.assertEqual(len(self.plays()["Pike & Push"]), number)
                self.assertSays(self.call("report", 2 * number).stdout, settled["place"])

    def test_a_book_must_be_one(self):
        table = self.at_a_battle("escape-to-the-ships")
        self.assertSays(table.send("book the-town")["error"], "Name a book of your own")
        self.assertSays(table.send("marker blown")["error"], "Only a battle under your own book")


if __name__ == "__main__":
    unittest.main()
