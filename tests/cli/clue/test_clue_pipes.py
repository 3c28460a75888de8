"""clue-check between other programs: prompt answers, constant memory and failed writes."""
import os
import resource
import select
import subprocess
import unittest

import harness
from test_clue_check import LOUNGE, START, TOO_FAR, VALID, run, verdicts


class Pipes(harness.TestCase):
    def start(self, *command, **options):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def converse(self, args, exchanges, **options):
        """Waits for each answer before it says more."""
        checker = self.start(harness.program("clue-check"), *args, stdin=subprocess.PIPE, **options)
        for text, wanted in exchanges:
            checker.stdin.write(text.encode())
            self.assertTrue(select.select([checker.stdout], [], [], harness.TIMEOUT)[0], text)
            self.assertEqual(checker.stdout.readline().decode().strip().split(":")[0], wanted)
        self.assertEqual(checker.communicate(timeout=harness.TIMEOUT)[0], b"")

    def test_each_case_is_answered_before_the_next(self):
        self.converse([], [
            (f"{VALID}\n", "valid"),
            (f"{TOO_FAR}\r", "invalid too-far"),
            (f"\n{START}\n0 8\n{LOUNGE}\r\n", "valid"),
            (f"{VALID[1:]}\n", "error"),
            (f"{VALID[1:]}\n", "error"),
            (f"{START}\n\n", "error"),
            (f"{START}\n\n", "error"),
            (f"{VALID}\n", "valid")])

    def test_lines_never_leaves_a_driver_waiting(self):
        self.converse(["--lines"], [
            (f"{START}\n", "error"), ("\n", "error"), ("; note\n", "error"),
            ("x" * 70000 + "\n", "error"), (f"{VALID}\n", "valid")])

    def test_input_may_be_non_blocking(self):
        self.converse([], [(f"{VALID}\n", "valid")] * 20,
                      preexec_fn=lambda: os.set_blocking(0, False))

    @unittest.skipIf(harness.SANITIZED, "the sanitizers need more address space")
    def test_memory_is_constant(self):
        limit = 32 << 20
        text = b"x" * limit + b"\n" + b"; a note\n" * (limit // 9) + VALID.encode()
        done = run(stdin=text, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS,
                                                                     (limit, limit)))
        self.assertEqual(verdicts(done), ["error", "valid"])

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk_stops_endless_input(self):
        for args in [[], ["moves", START, 0, 2], ["--help"]]:
            with self.subTest(args), open("/dev/full", "w") as full:
                done = run(*args, stdin=self.start("yes", VALID).stdout, stdout=full)
                self.assertEqual(done.returncode, 2)
                self.assertIn("No space left", done.stderr)

    def test_a_closed_pipe_stops_endless_input(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        done = run(stdin=self.start("yes", VALID).stdout, stdout=writing)
        self.assertEqual((done.returncode, done.stderr), (2, ""))


if __name__ == "__main__":
    harness.main()
