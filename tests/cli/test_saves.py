"""Listing, resuming, deleting, exporting and importing games."""

import contextlib
import json
import shutil
import sqlite3
import unittest

from harness import AWKWARD_TITLE, ROOT, TO_BATTLE, Case, events_of, standing
from pictures import png

FIRST_DATABASE = ROOT / "tests" / "data" / "format-1" / "games.db"


class Saves(Case):
    def game_awaiting_dice(self):
        lines = ["ne", "undo", *TO_BATTLE, "quick"]
        return self.answers("play", "agincourt", "--seed", 1, "--dice", "english=own", lines=lines)[-1]

    def numbers(self):
        return [game["game"] for game in self.json("games")["games"]]

    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.home / "games.db")) as database, database:
            database.execute(statement)


class Games(Saves):
    def test_looking_for_games_makes_no_files(self):
        self.assertEqual(self.json("games"), {"games": []})
        self.assertSays(self.call("resume", status=2).stderr, "no saved games")
        self.assertFalse(self.home.exists())

    def test_games_says_how_each_stands(self):
        going = self.game_awaiting_dice()
        (over,) = self.answers("play", "pig", "--player", "drill")
        games = self.json("games")["games"]
        for game, answer, scenario in zip(games, (going, over), ("agincourt", "pig"), strict=True):
            for key in ("game", "title", "revision", "status", "result"):
                self.assertEqual(game[key], answer[key])
            self.assertEqual(game["scenario"], scenario)
            for key in ("started", "played"):
                self.assertRegex(game[key], r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$")
        self.assertSays(self.call("games").stdout, going["status"], over["result"]["winner"].capitalize() + " player wins.")

    def test_resume_takes_the_unfinished_game_played_last(self):
        self.answers("play", "pig")
        self.answers("play", "pig")
        self.answers("play", "pig", "--player", "drill")
        self.assertEqual(self.answers("resume")[0]["game"], "2")
        self.answers("resume", 1, lines=["roll"])
        self.assertEqual(self.answers("resume")[0]["game"], "1")

    def test_resume_shows_recent_events_and_adds_no_step(self):
        played = self.answers("play", "pig", "--dice", "own", lines=["roll", "4"])
        (resumed,) = self.answers("resume")
        self.assertSays(" ".join(resumed.pop("recap")), "Playing to 100", "What happened last: First player rolls 4")
        self.assertEqual(resumed, {**played[-1], "events": [], "recent": events_of(played)})

    def test_a_game_keeps_its_rules_when_their_file_has_gone(self):
        path = self.write("short.yaml", "extends: pig\nsettings: {goal: 12}\n")
        self.answers("play", path, "--dice", "own")
        path.unlink()
        end = self.answers("resume", lines=["roll", "6", "roll", "6", "hold"])[-1]
        self.assertEqual(end["result"], {"winner": "first", "reason": "goal"})

    def test_delete_takes_one_game_and_its_number_is_not_used_again(self):
        self.answers("play", "pig")
        self.answers("play", "pig")
        self.assertSays(self.call("delete", 2).stdout, "deleted")
        self.answers("play", "pig")
        self.assertEqual(self.numbers(), ["1", "3"])
        for command in ("resume", "export", "delete"):
            self.assertSays(self.call(command, 2, status=2).stderr, "no game 2")

    def assertDeletingFreesSpace(self):
        self.answers("play", "pig")
        header, step, *_ = self.records(self.numbers()[-1])
        steps = [{**step, "revision": revision, "status": "x" * 100_000} for revision in range(1, 51)]
        lines = "".join(json.dumps(record) + "\n" for record in (header, *steps, {"end": True, "steps": 50}))
        before, database = self.numbers(), self.home / "games.db"
        size = database.stat().st_size
        large = json.loads(self.call("import", "-", "--json", typed=lines).stdout)["game"]
        self.assertGreater(database.stat().st_size, 5_000_000)
        self.call("delete", large)
        self.assertLess(database.stat().st_size, size + 20_000)
        self.assertEqual(self.numbers(), before)

    def test_deleting_a_game_frees_its_space(self):
        self.assertDeletingFreesSpace()

    def test_and_so_it_does_in_a_database_from_the_first_release(self):
        self.write("home/games.db", FIRST_DATABASE.read_bytes())
        self.assertDeletingFreesSpace()

    def test_games_live_in_the_data_folder_unless_told_otherwise(self):
        del self.env["SANDTABLE_HOME"]
        self.env.update(HOME=str(self.folder), XDG_DATA_HOME="")
        self.answers("play", "pig")
        self.assertTrue((self.folder / ".local/share/sandtable/games.db").exists())
        self.env["XDG_DATA_HOME"] = str(self.folder / "données")
        self.answers("play", "pig")
        self.assertTrue((self.folder / "données/sandtable/games.db").exists())

    def test_an_awkward_title_survives_everywhere(self):
        path = self.write("crecy.yaml", f"extends: agincourt\ntitle: {AWKWARD_TITLE}\n")
        self.assertIn(AWKWARD_TITLE, self.call("play", path).stdout)
        self.call("export", 1, "-o", "Łódź.jsonl")
        self.call("import", "Łódź.jsonl")
        self.assertEqual(self.answers("play", path)[0]["title"], AWKWARD_TITLE)
        self.assertEqual(self.call("games").stdout.count(AWKWARD_TITLE), 3)
        self.assertEqual([game["title"] for game in self.json("games")["games"]], [AWKWARD_TITLE] * 3)
        self.assertIn(AWKWARD_TITLE, self.call("resume", 2).stdout)
        self.assertEqual(self.answers("resume", 2)[0]["title"], AWKWARD_TITLE)
        self.assertEqual(self.records(2)[0]["scenario"]["title"], AWKWARD_TITLE)


def modes(*paths):
    return [path.stat().st_mode & 0o777 for path in paths]


class Privacy(Saves):
    def test_the_games_are_the_players_alone(self):
        self.answers("play", "pig", umask=0o022)
        self.assertEqual(modes(self.home, self.home / "games.db"), [0o700, 0o600])

    def test_those_from_the_first_release_become_so_but_a_folder_with_other_things_in_it_is_let_be(self):
        for other, folder_mode in (("scenarios/mine.yaml", 0o700), ("letter.txt", 0o755)):
            self.write("home/games.db", FIRST_DATABASE.read_bytes()).chmod(0o644)
            self.write(f"home/{other}", "")
            self.home.chmod(0o755)
            self.call("games")
            self.assertEqual(modes(self.home, self.home / "games.db"), [folder_mode, 0o600])
            shutil.rmtree(self.home)

    def test_a_file_that_is_written_over_is_no_more_public_than_it_was(self):
        self.answers("play", "pig")
        for command in (["export", 1, "-o", "x.jsonl"], ["report", 1, "-o", "x.html"], ["collection", "--csv", "-o", "x.csv"]):
            path = self.folder / command[-1]
            self.call(*command, umask=0o027)
            self.assertEqual(modes(path), [0o640])
            path.chmod(0o600)
            self.call(*command, umask=0o022)
            self.assertEqual(modes(path), [0o600])


class Transfer(Saves):
    def setUp(self):
        super().setUp()
        self.game_awaiting_dice()
        self.export = self.call("export", 1).stdout
        self.lines = self.export.splitlines(keepends=True)

    def assertRefused(self, content, *phrases):
        self.write("game.jsonl", content)
        done = self.call("import", "game.jsonl", status=2)
        self.assertSays(done.stderr, "game.jsonl:", *phrases)
        self.assertEqual(done.stdout, "")
        with contextlib.closing(sqlite3.connect(self.home / "games.db")) as database:
            self.assertEqual(database.execute("SELECT id FROM games UNION SELECT game FROM steps").fetchall(), [(1,)])

    def changed(self, line, path, value):
        """The export, with one value of one line replaced."""
        lines = list(self.lines)
        record = inner = json.loads(lines[line])
        for key in path[:-1]:
            inner = inner[key]
        inner[path[-1]] = value
        lines[line] = json.dumps(record) + "\n"
        return "".join(lines)

    def test_export_then_import_gives_the_same_game(self):
        self.call("export", 1, "-o", "game.jsonl")
        self.assertEqual((self.folder / "game.jsonl").read_text(), self.export)
        self.assertEqual(self.json("import", "game.jsonl"), {"game": "2"})
        self.assertEqual(self.call("export", 2).stdout, self.export)
        lines = ["6 5", "log", "undo", "undo", "hold"]
        original, copy = (self.answers("resume", game, lines=lines) for game in (1, 2))
        self.assertEqual([{**answer, "game": "2"} for answer in original], copy)

    def test_what_an_editor_adds_is_forgiven(self):
        self.call("import", "-", typed="\ufeff" + self.export.replace("\n", "\r\n\r\n").rstrip())
        self.assertEqual(self.call("export", 2).stdout, self.export)

    def test_a_file_cut_anywhere_is_refused(self):
        for count in (1, 2, len(self.lines) - 1):
            self.assertRefused("".join(self.lines[:count]), "cut short")
        whole = self.export.encode()
        for size in (1, len(whole) // 3, len(whole) // 2, len(whole) - 2):
            self.assertRefused(whole[:size], "cut short")

    def test_missing_repeated_and_extra_lines_are_refused(self):
        self.assertRefused("".join(self.lines[:2] + self.lines[3:]), ":3:", "Step 2 is missing")
        self.assertRefused("".join(self.lines[:3] + self.lines[2:]), "Step 3 is missing")
        self.assertRefused("".join(self.lines[:-2] + self.lines[-1:]), "steps are missing")
        self.assertRefused(self.export * 2, "one game")

    def test_other_kinds_of_file_are_refused(self):
        database = (self.home / "games.db").read_bytes()
        for content in ("", "extends: pig\n", "[1, 2]\n", '{"a": 1}\n', "[" * 100_000, database):
            self.assertRefused(content, "not a saved game")
        self.assertSays(self.call("import", "absent.jsonl", status=2).stderr, "absent.jsonl", "No such file")
        self.assertSays(self.call("import", self.folder, status=2).stderr, "directory")

    def test_damaged_bytes_are_refused(self):
        for damage in (b"\x00\x00\x00", b"\xff\xfe"):
            self.assertRefused(self.export.encode().replace(b"take_back", damage), "damaged")

    def test_unsound_edits_by_hand_are_refused(self):
        for line, path, value, cause in (
            (0, ["scenario", "rules"], "chess", "chess"),
            (0, ["scenario", "title"], "\x1b[2J", "control characters"),
            (1, ["position", "english", "hex"], "0101", "sea"),
            (1, ["position", "day"], -5, "day"),
            (1, ["position", "dragons"], 1, "dragons"),
            (1, ["random"], "soon", "soon"),
            (1, ["result"], "won", "result"),
            (1, ["sides", "english", "player"], "me", '"me"'),
            (1, ["undo", "before_order"], 99, "earlier"),
            (2, ["events", 0, "text"], "\x1b[2J", "control characters"),
            (2, ["events"], 3, "events"),
            (-2, ["unfinished", "order"], "hold", "battle"),
            (-2, ["unfinished", "throws"], [{"label": "english", "faces": [1] * 201}], "200"),
        ):
            with self.subTest(path):
                self.assertRefused(self.changed(line, path, value), f":{line % len(self.lines) + 1}:", cause)

    def test_a_saved_throw_that_does_not_fit_is_set_aside_and_asked_for_again(self):
        self.call("import", "-", typed=self.changed(-2, ["unfinished", "throws"], [{"label": "x", "faces": [9]}]))
        (answer,) = self.answers("resume", 2)
        self.assertSays(answer["recent"][-1]["text"], "set aside")
        self.assertEqual(answer["waiting"]["label"], "english")

    def test_a_newer_format_is_refused(self):
        self.assertRefused(self.changed(0, ["format"], 3), "format 3", "Update Sandtable")

    def test_an_oversized_line_is_refused(self):
        self.assertRefused(self.lines[0] + "x" * (16 * 2**20 + 1), ":2:", "16 MB")

    def test_export_does_not_write_over_the_database(self):
        self.assertSays(self.call("export", 1, "-o", self.home / "games.db", status=2).stderr, "another file")
        self.assertEqual(self.call("export", 1).stdout, self.export)


class Salvage(Saves):
    def setUp(self):
        super().setUp()
        self.write("table.png", png(8, 8))
        lines = ["note First", "set days=50", "hold", "photo table.png", "photo table.png", "note Last", "hold"]
        self.end = self.answers("play", "agincourt", lines=lines)[-1]
        self.sound = self.records()
        self.last = self.sound[-1]["steps"]
        self.database = (self.home / "games.db").read_bytes()

    def salvaged(self, damage, named):
        """The records of the game that is salvaged after some damage, as they come out again after an import."""
        self.write("home/games.db", self.database)
        self.sql(damage)
        backup = self.write("backup.jsonl", "the earlier backup")
        self.assertSays(self.call("export", 1, "-o", backup, status=1).stderr, f"{named} is damaged", "--salvage")
        self.assertEqual(backup.read_text(), "the earlier backup")
        self.assertSays(self.call("export", 1, "--salvage", "-o", backup).stderr, f"1 damaged {named.split()[0]}")
        self.assertEqual(self.json("import", backup), {"game": "2"})
        self.assertGreater(len(self.json("report", 2)["blocks"]), 1)
        return self.records(2)

    def test_each_kind_of_damage_to_each_step_loses_that_step_alone(self):
        changes = ["UPDATE steps SET record = 'oops'", "UPDATE steps SET record = json_remove(record, '$.position')"]
        for revision in (1, 2, 3, self.last - 1, self.last):
            for change in changes + ["DELETE FROM steps"] * (revision < self.last):
                with self.subTest(revision=revision, change=change):
                    records = self.salvaged(f"{change} WHERE revision = {revision}", f"step {revision}")
                    stand_in = records[revision]
                    self.assertEqual(records, [*self.sound[:revision], stand_in, *self.sound[revision + 1 :]])
                    self.assertSays(stand_in["events"][-1]["text"], "was damaged")
                    if "position" in change:
                        self.assertEqual(stand_in["events"][:-1], self.sound[revision]["events"])
                        self.assertEqual(stand_in["scenario"]["settings"]["days"], 50 if revision >= 3 else 42)
                    resumed = self.answers("resume", 2, lines=["hold"])
                    self.assertNotIn("error", resumed[1])
                    if revision < self.last:
                        self.assertEqual(resumed[0]["position"], self.end["position"])

    def test_a_damaged_photo_is_left_out(self):
        records = self.salvaged("UPDATE pictures SET jpeg = x'FFD8FF00' WHERE id = 1", "photo 1")
        self.assertEqual(records, [*self.sound[:-2], {**self.sound[-1], "photos": 1}])


class Damage(Saves):
    def assertLeftAlone(self, *phrases):
        path = self.home / "games.db"
        before = path.read_bytes()
        for command in (["games"], ["resume"], ["play", "pig"], ["export", 1], ["delete", 1]):
            self.assertSays(self.call(*command, status=1).stderr, str(path), *phrases)
        self.assertEqual(path.read_bytes(), before)

    def test_a_file_that_is_no_database(self):
        self.write("home/games.db", "Dear diary, " * 500)
        self.assertLeftAlone("damaged", "left as it is")

    def test_a_database_that_was_cut_short(self):
        self.game_awaiting_dice()
        self.write("home/games.db", (self.home / "games.db").read_bytes()[:6000])
        self.assertLeftAlone("damaged", "left as it is")

    def test_another_programs_database(self):
        self.home.mkdir()
        self.sql("CREATE TABLE recipes (name)")
        self.assertLeftAlone("not a file of saved games")

    def test_a_database_from_a_later_release(self):
        self.game_awaiting_dice()
        self.sql("PRAGMA user_version = 3")
        self.assertLeftAlone("Update Sandtable")

    def test_a_damaged_game_leaves_the_others_in_play(self):
        for _ in range(5):
            self.answers("play", "pig")
        self.sql("UPDATE steps SET record = 'oops' WHERE game = 1")
        self.sql("UPDATE steps SET record = json_remove(record, '$.position') WHERE game = 2")
        self.sql("UPDATE games SET header = '{' WHERE id = 3")
        self.sql("UPDATE games SET header = json_set(header, '$.format', 3) WHERE id = 4")
        for game in (1, 2, 3):
            self.assertSays(self.call("resume", game, status=1).stderr, f"Game {game} is damaged")
        self.assertSays(self.call("resume", 4, status=1).stderr, "game 4", "Update Sandtable")
        self.assertSays(self.call("games").stdout, "damaged")
        self.assertEqual(self.answers("resume")[0]["game"], "5")
        self.call("delete", 1)
        self.assertEqual(self.numbers(), ["2", "3", "4", "5"])

    def test_a_home_that_is_a_file(self):
        self.write("home", "")
        for command in (["games"], ["play", "pig"]):
            self.assertSays(self.call(*command, status=1).stderr, "not a folder", "SANDTABLE_HOME")


if __name__ == "__main__":
    unittest.main()
