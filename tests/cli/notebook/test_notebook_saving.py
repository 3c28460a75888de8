"""How clue-notebook --interactive replaces its log: locks, permissions, attributes and links."""
import fcntl
import os
import shutil
import subprocess
import time

import harness
from notebook_game import FIRST, SECOND, START, Game

ACL = "system.posix_acl_access"


class Saving(Game):
    def setUp(self):
        super().setUp()
        self.save("game.log", START)

    def start_with_failing(self, calls, error, *options):
        """Starts the program so that these system calls fail."""
        strace = ["strace", "-o", os.devnull, "-e", f"inject={calls}:error={error}", *options]
        if harness.SANITIZED or not shutil.which("strace") or subprocess.call([*strace, "true"]):
            self.skipTest("cannot make system calls fail")
        return self.start(wrapper=strace)

    def mode(self):
        return self.path.stat().st_mode & 0o777


class Locks(Saving):
    def lock(self):
        holder = self.path.open("r+")
        self.addCleanup(holder.close)
        fcntl.lockf(holder, fcntl.LOCK_EX)
        return holder

    def overtake(self, line):
        """Enters a line, and saves FIRST as another copy would while that line's save waits."""
        game = self.start()
        with self.lock():
            game.send(line)
            while not list(self.folder.glob(".mazeclue-*")):
                self.assertIsNone(game.poll())
                time.sleep(0.001)
            self.save("other", f"{START}{FIRST}\n").rename(self.path)
        return game.finish()

    def test_a_fact_is_added_to_what_the_holder_of_the_lock_saved(self):
        self.assertIn(f"Noted as fact 3: {SECOND}", self.overtake(SECOND))
        self.assertEqual(self.path.read_text(), f"{START}{FIRST}\n{SECOND}\n")
        self.assert_only_the_log_is_left()

    def test_an_undo_is_not_repeated_on_other_facts(self):
        self.assertIn("nothing was taken back", self.overtake("undo"))
        self.assertEqual(self.path.read_text(), f"{START}{FIRST}\n")

    def test_copies_that_race_lose_nothing(self):
        games = [self.start() for _ in range(3)]
        self.path.unlink()  # They race to make the file, too.
        facts = [[f"{FIRST} # {copy}.{n}" for n in range(25)] for copy in range(len(games))]
        for game, lines in zip(games, facts):
            game.send(*lines)
        for game in games:
            self.assertNotIn("no longer has", game.finish())
        self.assertCountEqual(self.saved()[3:], sum(facts, []))
        self.assert_only_the_log_is_left()

    def test_a_lock_that_is_never_released_is_a_failed_save(self):
        game = self.start()
        with self.lock():
            self.assertIn("keeps it locked", game.enter(FIRST, "NOT SAVED"))
        game.finish()
        self.assertEqual(self.saved()[-1], FIRST)
        self.assert_only_the_log_is_left()

    def test_a_file_system_without_locks_will_do(self):
        game = self.start_with_failing("fcntl", "ENOLCK", "-P", self.path)
        game.send(FIRST)
        game.finish()
        self.assertEqual(self.saved()[-1], FIRST)

    def test_so_will_one_without_hard_links(self):
        game = self.start_with_failing("?link,linkat", "EPERM")
        self.path.unlink()
        game.finish()
        self.assertEqual(self.path.read_text(), START)


class Access(Saving):
    def setfacl(self, *arguments):
        if not shutil.which("setfacl") or subprocess.call(["setfacl", *arguments]):
            self.skipTest("cannot set an ACL")

    def share_with_one_user(self):
        self.path.chmod(0o600)
        self.setfacl("-m", "u:65534:rw", self.path)

    def test_an_acl_and_other_attributes_are_kept(self):
        self.share_with_one_user()
        acl = os.getxattr(self.path, ACL)
        os.setxattr(self.path, "user.note", b"Friday\0")
        self.assertEqual(self.play(FIRST).stderr, "")
        self.assertEqual(os.getxattr(self.path, ACL), acl)
        self.assertEqual(os.getxattr(self.path, "user.note"), b"Friday\0")

    def test_the_default_acl_of_the_folder_is_only_for_a_new_log(self):
        self.path.chmod(0o640)
        self.setfacl("-d", "-m", "u:65534:rw,o::-", self.folder)
        self.play(FIRST)
        self.assertNotIn(ACL, os.listxattr(self.path))
        self.assertEqual(self.mode(), 0o640)
        self.path.unlink()
        self.play("Ann, Bo")
        self.assertEqual(os.getxattr(self.path, ACL), os.getxattr(self.save("model", ""), ACL))

    def test_an_acl_that_cannot_be_kept_leaves_the_log_to_its_owner(self):
        self.share_with_one_user()
        game = self.start_with_failing("fsetxattr", "ENOSPC")
        game.enter(FIRST, "only its owner")
        game.finish()
        self.assertEqual(self.mode(), 0o600)

    def test_a_group_that_cannot_be_kept_opens_the_log_to_nobody(self):
        game = self.start_with_failing("fchown", "EPERM")
        for before, after in ((0o664, 0o644), (0o604, 0o600)):
            self.path.chmod(before)
            game.enter(FIRST, "fewer people")
            self.assertEqual(self.mode(), after)
        game.finish()

    def test_parting_from_a_hard_link_is_said_once(self):
        os.link(self.path, self.folder / "backup")
        self.assertEqual(self.play(FIRST, SECOND).stderr.count("hard links"), 1)
        self.assertEqual((self.folder / "backup").read_text(), START)


if __name__ == "__main__":
    harness.main()
