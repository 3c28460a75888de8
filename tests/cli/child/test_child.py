"""Conversations with child processes that behave and misbehave, held through driver.c."""
import errno
import os
import resource
import select
import signal
import subprocess
import sys
import time
import unittest

import harness

FOR_EVER = 10 * harness.TIMEOUT  # A call that waits this long when it need not fails its test.
MOMENT = 0.05
LINE_LIMIT, QUEUE_LIMIT = 64 << 10, 4 << 20


class Driven(harness.TestCase):
    def setUp(self):
        super().setUp()
        with open(self.folder / "stderr", "w") as stderr:
            self.driver = subprocess.Popen([harness.program("child-driver")], cwd=self.folder,
                                           stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                           stderr=stderr, text=True)
        self.addCleanup(self.driver.communicate, timeout=harness.TIMEOUT)
        self.addCleanup(self.driver.kill)

    def call(self, verb, argument="", slot=0):
        print(verb, slot, argument, file=self.driver.stdin, flush=True)
        self.assertTrue(select.select([self.driver.stdout], [], [], harness.TIMEOUT)[0], "it hangs")
        reply = self.driver.stdout.readline()
        self.assertTrue(reply, "the driver died")
        return reply[:-1]

    def read(self, seconds=FOR_EVER, slot=0, verb="line"):
        status, code, text = self.call(verb, seconds, slot).split(" ")
        return status, int(code), bytes.fromhex(text).decode()

    def check(self):
        return self.read(verb="check")

    def assert_says(self, *lines, slot=0):
        for line in lines:
            self.assertEqual(self.read(slot=slot), ("text", 0, line))

    def wait_until(self, condition):
        deadline = time.monotonic() + harness.TIMEOUT
        while not (value := condition()):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)
        return value

    def wait_for_file(self, name):
        self.wait_until((self.folder / name).exists)


class Conversation(Driven):
    def test_one_process_answers_many_questions(self):
        self.call("start", 'n=0; while read -r word; do n=$((n + 1)); echo "$n $word"; done')
        for n in range(1, 200):
            self.assertEqual(self.call("send", f"w{n}"), "sent")
            self.assert_says(f"{n} w{n}")
        self.call("close")
        self.assertEqual(self.call("send", "more"), "refused")
        self.assertEqual(self.read(), ("exited", 0, ""))

    def test_all_lines_come_before_the_exit(self):
        self.call("start", r"printf 'a\r\n\nb\0c\nd'; sleep 0.1; printf 'e\nlast'; exit 3")
        self.assert_says("a", "", "b\0c", "de", "last")
        for _ in range(2):
            self.assertEqual(self.read(), ("exited", 3, ""))

    def test_a_late_line_is_not_lost(self):
        self.call("start", "printf be; : > begun; read -r word; echo $word")
        self.wait_for_file("begun")
        self.assertEqual(self.read(MOMENT), ("timed-out", 0, "be"))
        self.call("send", "fore")
        self.assert_says("before")

    def test_more_than_the_pipes_hold_is_delivered_in_order(self):
        self.call("start", "cat")
        lines = [f"{n:04}" * 1000 for n in range(200)]
        for line in lines:
            self.assertEqual(self.call("send", line), "sent")
        self.call("close")
        self.assert_says(*lines)
        self.assertEqual(self.read(), ("exited", 0, ""))

    def test_unasked_text_and_an_exit_are_seen_without_waiting(self):
        self.call("start", "read -r _; printf psst; : > said; read -r _; exit 4")
        self.assertEqual(self.check(), ("timed-out", 0, ""))
        self.call("send")
        self.wait_for_file("said")
        self.assertEqual(self.check(), ("text", 0, "psst"))
        self.call("send")
        self.wait_until(lambda: self.check() == ("exited", 4, ""))

    def test_standard_error_is_shared_or_captured(self):
        self.call("start", "echo shared >&2; echo done")
        self.assert_says("done")
        self.call("capture", "cat; printf captured >&2", slot=1)
        self.assertEqual(self.call("stop", FOR_EVER, slot=1), "captured")
        self.assertEqual((self.folder / "stderr").read_text(), "shared\n")


class NoAnswer(Driven):
    def test_a_crash(self):
        self.call("start", "ulimit -c 0; kill -SEGV $$")
        self.assertEqual(self.read(), ("crashed", signal.SIGSEGV, ""))
        self.assertEqual(self.call("send"), "refused")

    def test_an_exit_while_another_process_holds_the_output(self):
        self.call("start", "sleep 600 & exit 5")
        self.assertEqual(self.read(), ("exited", 5, ""))
        self.assertEqual(self.read(MOMENT), ("exited", 5, ""))

    def test_a_command_that_is_not_there(self):
        self.call("exec", "./absent")
        self.assertEqual(self.read(), ("not-started", errno.ENOENT, ""))
        self.call("stop", FOR_EVER)

    @unittest.skipUnless(hasattr(resource, "prlimit"), "needs prlimit()")
    def test_descriptors_are_given_back_and_may_run_out(self):
        self.call("start", "cat")
        resource.prlimit(self.driver.pid, resource.RLIMIT_NOFILE, (20, 20))
        for _ in range(20):
            self.call("stop", 0)
            self.call("start", "echo fine")
            self.assert_says("fine")
        for slot in range(1, 10):
            self.call("start", "cat", slot)
        self.assertEqual(self.read(slot=9), ("not-started", errno.EMFILE, ""))
        self.call("stop", FOR_EVER, 9)

    def test_a_line_that_is_too_long(self):
        self.call("start", f"printf '%{LINE_LIMIT - 1}s\\n' ''; cat /dev/zero")
        self.assert_says(" " * (LINE_LIMIT - 1))
        self.assertEqual(self.read(), ("flooded", 0, "\0" * LINE_LIMIT))

    def test_input_that_is_never_read(self):
        self.call("start", "sleep 600")
        self.assertEqual(self.call("send", "x" * QUEUE_LIMIT), "sent")
        self.assertEqual(self.call("send", "x" * QUEUE_LIMIT), "refused")
        self.assertEqual(self.read(MOMENT), ("not-reading", 0, ""))

    def test_input_that_is_closed(self):
        self.call("start", "exec <&-; echo closed; sleep 600")
        self.assert_says("closed")
        self.wait_until(lambda: self.call("send") == "refused")
        self.assertEqual(self.read(MOMENT), ("not-reading", 0, ""))

    def test_an_interruption(self):
        self.call("start", f"sleep 0.1; kill -TERM {self.driver.pid}; cat; : > finished")
        self.assertEqual(self.read(), ("interrupted", 0, ""))
        self.call("stop", FOR_EVER)
        self.assertTrue((self.folder / "finished").exists())


class Stopping(Driven):
    def start_pid(self, script):
        """The script prints a process number once it is ready."""
        self.call("start", script)
        return int(self.read()[2])

    def is_alive(self, pid):
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return False
        return True

    def test_a_child_may_finish_its_input_and_output(self):
        self.call("start", "tee copy && : > finished")
        self.call("send", "x" * 500000)
        self.call("stop", FOR_EVER)
        self.assertEqual((self.folder / "copy").stat().st_size, 500001)
        self.assertTrue((self.folder / "finished").exists())

    def test_the_whole_group_gets_time_after_sigterm(self):
        self.save("slow", "trap 'sleep 0.2; : > saved; exit' TERM; echo $$\n"
                          "while :; do sleep 0.01; done")
        self.start_pid("sh slow & cat")
        self.call("stop", FOR_EVER)
        self.assertTrue((self.folder / "saved").exists())

    def test_sigkill_comes_last(self):
        for script in ("trap '' TERM; echo $$; exec sleep 600", "trap '' TERM; echo $$; exec yes",
                       "echo $$; kill -STOP $$", "kill -STOP $PPID; echo $$; exec sleep 600"):
            with self.subTest(script):
                pid = self.start_pid(script)
                self.call("stop", MOMENT)
                self.assertFalse(self.is_alive(pid))

    def test_without_grace_there_is_no_warning(self):
        self.start_pid("trap ': > warned' TERM; echo $$; cat; : > warned")
        self.call("stop", 0)
        self.assertFalse((self.folder / "warned").exists())

    @unittest.skipUnless(sys.platform == "linux", "only Linux lets a process adopt orphans")
    def test_no_process_is_left_in_another_session(self):
        script = "setsid sh -c 'echo $$; exec sleep 600' & cat"
        pid = self.start_pid(script)
        self.call("stop", FOR_EVER)
        self.assertFalse(self.is_alive(pid))
        pid = self.start_pid(script)
        self.call("start", "sleep 600", slot=1)
        self.driver.kill()
        self.wait_until(lambda: not self.is_alive(pid))

    @unittest.skipUnless(sys.platform == "linux", "only Linux lets a process adopt orphans")
    def test_orphans_do_not_pile_up_as_zombies(self):
        pid = self.start_pid("(sleep 0.1 & echo $!); cat")
        self.wait_until(lambda: not self.is_alive(pid))

    @unittest.skipUnless(sys.platform == "linux", "only Linux signals the death of a parent")
    def test_a_child_dies_with_its_watchdog(self):
        os.kill(self.start_pid("echo $PPID; exec sleep 600"), signal.SIGKILL)
        for _ in range(2):  # The second read waits until no process holds the output.
            self.assertEqual(self.read(), ("crashed", signal.SIGKILL, ""))
        self.call("stop", FOR_EVER)


class Several(Driven):
    def test_each_child_ends_by_itself(self):
        for slot in range(3):
            self.call("start", "cat", slot)
        for slot in range(3):
            self.call("send", slot, slot)
            self.assert_says(str(slot), slot=slot)
            self.call("close", slot=slot)
            self.assertEqual(self.read(slot=slot), ("exited", 0, ""))
            self.call("stop", 0, slot)

    def test_in_threads(self):
        self.assertEqual(self.call("threads"), "")

    def test_in_forked_workers(self):
        self.assertEqual(self.call("workers"), "0000")
        self.call("start", "sleep 0.1; echo undisturbed")
        self.assert_says("undisturbed")


if __name__ == "__main__":
    harness.main()
