"""Nothing that was shown is lost: not to kill -9, a full disk, a read-only folder or a second process."""

import contextlib
import json
import os
import random
import resource
import shutil
import sqlite3
import subprocess
import time
import unittest

from harness import PROGRAM, TO_BATTLE, Case, events_of, standing

OWN_DICE = ("play", "agincourt", "--seed", 1, "--dice", "own")


class Durability(Case):
    def assertSaved(self, answers):
        """The database is sound, and game 1 has just what these answers showed."""
        (resumed,) = self.answers("resume", 1)
        self.assertEqual((resumed["revision"], standing(resumed)), (answers[-1]["revision"], standing(answers[-1])))
        self.assertEqual(events_of(self.records()), events_of(answers))
        with contextlib.closing(sqlite3.connect(self.home / "games.db")) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])


class Killed(Durability):
    def test_a_campaign_killed_again_and_again_keeps_every_step_shown(self):
        self.env["SANDTABLE_HOME"] = str(self.folder / "unbroken")
        unbroken = self.table(*OWN_DICE)
        lines = unbroken.play_out(random.Random(2))
        self.assertEqual(unbroken.close(), 0)
        revisions = [answer["revision"] for answer in unbroken.answers]
        self.env["SANDTABLE_HOME"] = str(self.home)
        self.answers(*OWN_DICE)

        # Each process is given a few lines and killed somewhere among them. Whenever the blow lands, the game must be
        # at a pause of the unbroken one, and no earlier than the last that was shown.
        chance, shown, kills = random.Random(1), 0, 0
        while True:
            table = self.table("resume", 1)
            self.assertGreaterEqual(table.last["revision"], shown)
            done = revisions.index(table.last["revision"])
            self.assertEqual(standing(table.last), standing(unbroken.answers[done]))
            if done == len(lines):
                break
            table.process.stdin.write("".join(line + "\n" for line in lines[done : done + 6]).encode())
            table.process.stdin.flush()
            table.read()
            time.sleep(chance.random() * 0.01)
            table.process.kill()
            table.process.wait()
            whole_lines = table.process.stdout.read().split(b"\n")[:-1]
            shown = (json.loads(whole_lines[-1]) if whole_lines else table.last)["revision"]
            kills += 1
        self.assertGreater(kills, 20)
        self.assertSaved(unbroken.answers)

    def test_killed_halfway_through_typed_dice(self):
        table = self.table(*OWN_DICE)
        for line in (*TO_BATTLE, "quick", "6 5"):
            table.send(line)
        table.process.kill()
        table.process.wait()
        self.assertSaved(table.answers)
        battle = next(event for event in self.answers("resume", lines=["2"])[-1]["events"] if event["throws"])
        self.assertEqual([throw["faces"] for throw in battle["throws"]], [[6, 5], [2]])

    def test_play_goes_on_during_an_import_and_one_that_is_killed_leaves_nothing(self):
        answers = self.answers("play", "agincourt", "--seed", 1, lines=["hold"])
        header, step, *_ = self.records()
        process = self.start("import", "-")
        process.stdin.write(json.dumps(header).encode() + b"\n")
        # More than a pipe holds, so the import is well under way; and more than SQLite's cache, so it has written.
        for revision in range(1, 60):
            process.stdin.write(json.dumps({**step, "revision": revision, "status": "x" * 60_000}).encode() + b"\n")
        process.stdin.flush()
        answers += self.answers("resume", 1, lines=["hold"])[1:]
        self.assertNotIn("error", answers[-1])
        before = (self.home / "games.db").read_bytes()
        process.kill()
        process.wait()
        self.assertEqual([(path.name, path.read_bytes()) for path in self.home.iterdir()], [("games.db", before)])
        self.assertSaved(answers)


def file_size_limit(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))}


class FullDisk(Durability):
    def play_until_full(self, table, cause="disk is full"):
        """Returns the line that could not be saved."""
        for line in ["hold", "undo"] * 100:
            before = table.last
            if "error" in table.send(line):
                self.assertSays(table.last["error"], cause, str(self.home), "Earlier steps are safe")
                self.assertEqual(table.last, {**before, "events": [], "error": table.last["error"]})
                self.assertGreater(before["revision"], 1)
                return line
        self.fail("The disk never filled.")

    def test_a_limit_on_file_size(self):
        table = self.table("play", "agincourt", "--seed", 1, **file_size_limit(100_000))
        self.play_until_full(table, "limit on its size")
        self.assertEqual(table.close(), 1)
        self.assertSaved(table.answers)

    def test_a_small_disk_and_playing_on_once_there_is_room(self):
        self.home.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=400k", "tmpfs", self.home]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True, check=False).returncode:
            self.skipTest("Mounting is not allowed here.")
        self.addCleanup(subprocess.run, ["umount", self.home], check=True)
        ballast = self.write("home/ballast", bytes(250_000))
        table = self.table("play", "agincourt", "--seed", 1)
        line = self.play_until_full(table)
        self.assertSaved(table.answers)
        ballast.unlink()
        self.assertNotIn("error", table.send(line))
        self.assertEqual(table.close(), 0)
        self.assertSaved(table.answers)

    def test_a_script_stops_at_the_first_line_that_cannot_be_saved(self):
        answers = self.answers("play", "pig", "--seed", 1, lines=["roll"])
        done = self.call("resume", typed="hold\nroll\n", status=1, **file_size_limit(0))
        self.assertSays(done.stderr, "limit on its size")
        self.assertNotIn("> roll", done.stdout)
        self.assertSaved(answers)

    def test_a_new_game_an_import_and_an_export_each_fail_cleanly(self):
        answers = self.answers("play", "agincourt", "--seed", 1, lines=["hold"])
        export = self.write("out/game.jsonl", self.call("export", 1).stdout)
        before = export.read_bytes()
        for command in (["play", "pig"], ["import", export], ["delete", 1]):
            done = self.call(*command, status=1, **file_size_limit(1000))
            self.assertSays(done.stderr, "limit on its size")
            self.assertEqual(done.stdout, "")
        self.assertSays(self.call("export", 1, "-o", export, status=1, **file_size_limit(1000)).stderr, "Cannot write")
        self.assertEqual((list(export.parent.iterdir()), export.read_bytes()), ([export], before))
        self.assertEqual(len(self.json("games")["games"]), 1)
        self.assertSaved(answers)

    def test_a_failed_export_through_links_keeps_the_earlier_backup(self):
        self.answers("play", "agincourt", "--seed", 1)
        backup = self.write("stick/backup.jsonl", "the earlier backup")
        (self.folder / "stick/latest").symlink_to("backup.jsonl")
        (self.folder / "link").symlink_to("stick/latest")
        self.call("export", 1, "-o", "link", status=1, **file_size_limit(1000))
        self.assertEqual(backup.read_text(), "the earlier backup")
        self.call("export", 1, "-o", "link")
        self.assertEqual(backup.read_text(), self.call("export", 1).stdout)
        left = {path.name: path.is_symlink() for path in [self.folder / "link", *backup.parent.iterdir()]}
        self.assertEqual(left, {"link": True, "latest": True, "backup.jsonl": False})


class ReadOnly(Durability):
    def setUp(self):
        """Root may write anywhere, so it becomes `nobody`, with a copy of the program that nobody can reach."""
        super().setUp()
        self.folder.chmod(0o777)
        self.user = {"program": shutil.copy(PROGRAM, self.folder), "user": "nobody"} if os.getuid() == 0 else {}

    def lock(self, path, mode):
        self.addCleanup(path.chmod, 0o755)
        path.chmod(mode)

    def assertOnlyReadable(self, path):
        answers = self.answers(*OWN_DICE, lines=["hold", "3"], **self.user)
        self.lock(path, 0o555)
        _, refused = self.answers("resume", lines=["3"], status=1, **self.user)
        self.assertSays(refused["error"], "read-only", str(self.home), "Earlier steps are safe")
        self.assertEqual(standing(refused), standing(answers[-1]))
        for command in (["play", "pig"], ["delete", 1]):
            self.assertSays(self.call(*command, status=1, **self.user).stderr, "read-only")
        self.assertIn("Agincourt", self.call("games", **self.user).stdout)
        self.assertIn("Agincourt", self.call("export", 1, **self.user).stdout)
        self.assertSaved(answers)

    def test_a_read_only_folder(self):
        self.assertOnlyReadable(self.home)

    def test_a_read_only_database(self):
        self.assertOnlyReadable(self.home / "games.db")

    def test_a_read_only_file_is_not_exported_over(self):
        self.answers("play", "pig", **self.user)
        kept = self.write("kept.jsonl", "precious")
        self.lock(kept, 0o444)
        self.assertSays(self.call("export", 1, "-o", kept, status=1, **self.user).stderr, "Permission denied")
        self.assertEqual(kept.read_text(), "precious")

    def test_a_folder_that_cannot_be_made(self):
        self.lock(self.folder, 0o555)
        done = self.call("play", "pig", status=1, **self.user)
        self.assertSays(done.stderr, str(self.home), "Permission denied", "SANDTABLE_HOME")

    def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(self):
        self.answers("play", "pig", **self.user)
        self.lock(self.home, 0)
        self.assertSays(self.call("games", status=1, **self.user).stderr, "Cannot read", "permission")


class TwoProcesses(Durability):
    def test_the_slower_one_is_refused_and_catches_up(self):
        first = self.table("play", "agincourt", "--seed", 1)
        second = self.table("resume", 1)
        first.send("march 0311")
        self.assertSays(second.send("march 0210")["error"], "another window")
        self.assertEqual(standing(second.last), standing(first.last))
        self.assertNotIn("error", second.send("hold"))
        self.assertSays(first.send("undo")["error"], "another window")
        self.assertEqual((first.close(), second.close()), (1, 0))
        self.assertSaved(first.answers + second.answers)

    def test_in_a_race_each_step_that_was_shown_is_kept_once(self):
        self.answers("play", "pig", "--seed", 1, "--set", "goal=1000")
        tables = [self.table("resume", 1) for _ in range(3)]
        for table in tables:
            table.process.stdin.write(b"roll\n" * 15)
            table.process.stdin.flush()
        answers = [table.read() for table in tables for _ in range(15)]
        for answer in answers:
            self.assertSays(answer.get("error", "another window"), "another window")
        played = sorted((answer for answer in answers if "error" not in answer), key=lambda answer: answer["revision"])
        self.assertEqual(len({answer["revision"] for answer in played}), len(played))
        self.assertSaved(played)

    def test_games_started_together_in_a_new_folder_each_get_a_number(self):
        processes = [self.start("play", "pig", "--json") for _ in range(4)]
        games = [json.loads(process.communicate()[0])["game"] for process in processes]
        self.assertEqual(sorted(games), ["1", "2", "3", "4"])

    def test_a_database_that_was_replaced_is_not_blamed_on_permissions(self):
        table = self.table("play", "pig")
        os.replace(shutil.copy(self.home / "games.db", self.folder), self.home / "games.db")
        refusal = table.send("roll")["error"]
        self.assertSays(refusal, "replaced", "not saved", "resume")
        self.assertNotIn("permission", refusal)

    def test_a_deleted_game_is_not_brought_back(self):
        table = self.table("play", "pig")
        self.call("delete", 1)
        self.assertSays(table.send("roll")["error"], "deleted")
        self.assertEqual(self.json("games"), {"games": []})


if __name__ == "__main__":
    unittest.main()
