"""clue-check grade, on validators that behave and misbehave."""
import os
import pty
import re
import resource
import signal
import subprocess
import sys
import time
import unittest

import harness
from test_clue_check import LOUNGE, START, TOO_FAR, VALID, run

CHECKER = harness.program("clue-check")
PATIENT = ("--timeout", harness.TIMEOUT / 2)
ONE = f"{VALID} valid ; a rule\n"
THREE = f"{VALID} valid ; near\n{TOO_FAR} invalid ; far\n{START} 0 6 {LOUNGE} invalid # far\n"
LINUX = sys.platform == "linux"


class Grading(harness.TestCase):
    def arguments(self, command, cases=ONE, options=PATIENT):
        """A command is a list of words, or a shell script."""
        words = ["sh", "-c", command] if isinstance(command, str) else command
        path = self.save("some.cases", cases)
        return ["grade", "--cases", path, *map(str, options), "--", *words]

    def grade(self, command, cases=ONE, options=PATIENT, **more):
        return run(*self.arguments(command, cases, options), cwd=self.folder, **more)

    def assert_passes(self, done, count=1):
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, rf"\AScore: {count} of {count}\n(Mark: 100% .*\n)?\Z")

    def assert_fails(self, done, *parts):
        self.assertEqual(done.returncode, 1, done.stderr)
        for part in parts:
            self.assertIn(part, done.stdout)


class Answers(Grading):
    def test_a_right_validator_gets_a_full_score(self):
        self.assert_passes(self.grade([CHECKER], THREE), 3)

    def test_the_suite_is_the_default(self):
        board = ("--board", "classic", "--one-die")
        suite = run("generate", *board).stdout
        count = sum(line.startswith("(") for line in suite.splitlines())
        valid = suite.count(") valid")
        done = run("grade", *board, *PATIENT, "--", "echo", "valid")
        self.assert_fails(done, f"Score: {valid} of {count}\n")

    def test_failures_are_grouped_by_rule(self):
        done = self.grade(["echo", "yes"], THREE)
        self.assertEqual((done.returncode, done.stdout.splitlines()), (1, [
            "Score: 1 of 3",
            "Mark: 0% (accepted 1 of 1 valid moves, refused 0 of 2 invalid ones)",
            "",
            "far (2 of 2 failed)",
            f"  case:     {TOO_FAR}",
            "  expected: invalid too-far: Scarlet needs 8 steps to reach the Lounge but rolled 7",
            '  got:      "yes"',
            "",
            "Failed: 2 of 3 cases, under 1 of 2 rules"]))

    def test_without_comments_they_are_grouped_by_verdict(self):
        cases = f"{VALID}\n{TOO_FAR}\n{VALID} valid\n{TOO_FAR} invalid\n"
        self.assert_fails(self.grade(["true"], cases), "Moves that are valid (2 of 2",
                          "Moves that are invalid: too-far (1 of 1", "that are invalid (1 of 1")
        self.assert_passes(self.grade([CHECKER], cases), 4)

    def test_the_file_has_the_last_word(self):
        self.assert_fails(self.grade([CHECKER], f"{TOO_FAR} valid"),
                          "expected: valid, says the file; clue-check finds it invalid too-far")

    def test_a_case_is_sent_as_one_plain_line(self):
        cases = f"{START.replace(' ', ',')}\nScarlet 8\n{LOUNGE.lower()} valid ; a rule"
        self.assert_passes(self.grade("cat > sent; echo ok", cases))
        self.assertEqual((self.folder / "sent").read_text(), f"{VALID}\n")

    def test_words_that_are_answers(self):
        for case, words in ((VALID, ["valid", "True", "YES!", "#t", "\n \tOk.\r\n", "\ufeffok"]),
                            (TOO_FAR, ["Invalid: far", "false,", "no\nyes", "#F...", "no\tway"])):
            for word in words:
                with self.subTest(word):
                    self.assert_passes(self.grade(["printf", "%s", word], case))

    def test_capitals_are_answers_in_a_turkish_locale(self):
        turkish = self.turkish_environment()
        for case, word in ((VALID, "VALID"), (TOO_FAR, "INVALID")):
            self.assert_passes(self.grade(["echo", word], case, env=turkish))

    def test_words_that_are_not(self):
        for word in ("validity", "vali", "valid1", "t", "...", "move valid", "valid\\0", "\\0ok"):
            with self.subTest(word):
                self.assert_fails(self.grade(["printf", word]), "neither valid nor invalid")

    def test_the_exit_status_is_ignored(self):
        self.assert_passes(self.grade("echo valid; echo noise >&2; exit 139"))

    def test_an_answer_may_come_slowly(self):
        self.assert_passes(self.grade("printf va; sleep 0.2; echo lid"))
        self.assert_passes(self.grade("(sleep 0.2; echo valid) &"))
        self.assert_passes(self.grade("(sleep 0.2; printf va; sleep 0.2; echo lid) &"))

    def test_arguments_stay_text(self):
        self.assert_fails(self.grade(["echo", "$HOME;", "--help"]), '"$HOME; --help"')

    def test_cases_from_standard_input(self):
        self.assert_passes(run("grade", "--cases", "-", *PATIENT, "--", CHECKER, stdin=THREE), 3)


class Misbehaviour(Grading):
    def test_silence_comes_with_the_last_line_of_standard_error(self):
        self.assert_fails(self.grade(r"printf 'first\n  the last\n \n' >&2; exit 3"),
                          "no answer; it exited with status 3\n  stderr:   the last\n")

    def test_a_crash_fails_even_after_the_answer(self):
        crash = "ulimit -c 0; kill -SEGV $$"
        self.assert_fails(self.grade(crash, THREE), "Score: 0 of 3", "crashed with signal 11")
        self.assert_fails(self.grade(f"echo valid; {crash}"), '"valid"; it crashed')

    def test_a_hang_fails_and_is_mentioned_once(self):
        for script in ("sleep 600", "echo valid; sleep 600", "exec >&- 2>&-; sleep 600",
                       "kill -STOP $$", "yes >&2"):
            with self.subTest(script):
                done = self.grade(script, THREE, ("--timeout", ".05"))
                self.assert_fails(done, "Score: 0 of 3", "timed out, still running after 0.05 s")
                self.assertRegex(done.stderr, r"\Aclue-check: case 1 timed out.* 0.1 s.*\n\Z")

    def test_endless_output_takes_bounded_memory(self):
        def limit():
            if not harness.SANITIZED:
                resource.setrlimit(resource.RLIMIT_DATA, (8 << 20, 8 << 20))
        for command in (["yes", "valid"], ["yes", ""], ["cat", "/dev/zero"]):
            with self.subTest(command):
                done = self.grade(command, preexec_fn=limit)
                self.assert_fails(done, "stopped after 16 MiB")
                self.assertLess(len(done.stdout), 2000)

    def test_much_output_is_no_fault(self):
        self.assert_passes(self.grade("yes | head -n 200000 >&2; yes ok | head -n 200000"))

    def test_input_need_not_be_read(self):
        self.assert_passes(self.grade("exec <&-; echo valid"))

    def test_output_is_escaped(self):
        done = self.grade(r"printf '\033[2J\0\377'; printf 'a\033b' >&2", f"{VALID} ; \033c")
        self.assert_fails(done, r'"\x1B[2J\x00\xFF"', r"a\x1Bb")
        self.assertNotIn("\033", done.stdout)

    def test_signals_are_as_by_default(self):
        def disturb():
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM, signal.SIGCHLD])
        for number in (signal.SIGPIPE, signal.SIGINT, signal.SIGTERM):
            done = self.grade(f"kill -{number:d} $$; echo valid", preexec_fn=disturb)
            self.assert_fails(done, f"signal {number:d} ")

    def test_other_descriptors_are_handed_down(self):
        with self.save("answer", "valid").open() as answer:
            self.assert_passes(self.grade(["cat", f"/dev/fd/{answer.fileno()}"],
                                          pass_fds=[answer.fileno()]))

    def test_standard_input_may_be_closed(self):
        self.assert_passes(self.grade([CHECKER], preexec_fn=lambda: os.close(0)))


@unittest.skipUnless(LINUX, "only Linux hands over the orphans of another session")
class Processes(Grading):
    # A background child, and a grandchild in a session of its own. All keep the pipes open.
    DESCENDANTS = """sleep 600 & echo $$ $! > pids
                     setsid sh -c 'sleep 600 & echo $$ $! >> pids; : > ready; wait' &
                     until [ -e ready ]; do sleep 0.01; done; """

    def survivors(self):
        pids = (self.folder / "pids").read_text().split()
        self.assertEqual(len(pids), 4)
        return [pid for pid in pids if os.path.exists(f"/proc/{pid}")]

    def wait_until(self, condition):
        deadline = time.monotonic() + harness.TIMEOUT
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def stop_in_second_case(self, number):
        (self.folder / "ready").unlink(missing_ok=True)
        script = f"grep -q ' 0 8 ' && exec echo no; {self.DESCENDANTS} wait"
        with subprocess.Popen([CHECKER, *self.arguments(script, THREE)], cwd=self.folder,
                              stdout=subprocess.PIPE, text=True, start_new_session=True,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
                              ) as grader:
            self.wait_until((self.folder / "ready").exists)
            os.killpg(grader.pid, number)
            self.assertEqual(grader.wait(harness.TIMEOUT), -number)
            return self.survivors(), grader.stdout.read()

    def test_none_outlives_its_case(self):
        self.assert_passes(self.grade(self.DESCENDANTS + "echo valid"))
        self.assertEqual(self.survivors(), [])

    def test_none_outlives_a_validator_that_is_stopped(self):
        self.assert_fails(self.grade(self.DESCENDANTS + "yes"))
        self.assertEqual(self.survivors(), [])

    def test_an_interruption_cleans_up_and_reports(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            survivors, report = self.stop_in_second_case(number)
            self.assertEqual(survivors, [])
            self.assertIn("Score: 0 of 1 (interrupted, with 2 more to go)\n\nnear", report)

    def test_none_outlives_a_grader_that_is_killed(self):
        self.stop_in_second_case(signal.SIGKILL)
        self.wait_until(lambda: not self.survivors())

    def test_a_child_that_the_grader_was_handed_is_spared(self):
        script = 'mkfifo pipe; cat pipe & exec "$@" > pipe'
        done = subprocess.run(["sh", "-c", script, "sh", CHECKER,
                               *self.arguments(self.DESCENDANTS + "echo valid")],
                              cwd=self.folder, capture_output=True, text=True)
        self.assert_passes(done)


class Usage(Grading):
    def assert_refused(self, done, message):
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn(message, done.stderr)

    def test_a_command_that_cannot_start(self):
        self.save("mine.py", "#!/no/such/interpreter\n").chmod(0o755)
        for command, message in (([], "needs a command"), (["./absent"], "cannot run ./absent: No"),
                                 (["./some.cases"], "Permission denied"), (["mine.py"], "put ./"),
                                 (["./mine.py"], "#! line"), (["echo valid"], "no shell")):
            self.assert_refused(self.grade(command), message)

    def test_bad_cases_are_refused_before_anything_runs(self):
        for cases, message in ((f"{ONE}junk\n", "some.cases:2:1: error"),
                               (ONE + START, "unfinished"),
                               ("", "holds no case"), ("; note\n", "holds no case")):
            self.assert_refused(self.grade(": > ran", cases), message)
        self.assertFalse((self.folder / "ran").exists())
        for path in (self.folder, self.folder / "absent"):
            self.assert_refused(run("grade", "--cases", path, "--", "true"), "cannot read")

    def test_a_bad_timeout(self):
        for text in ("", "0", "0.0", "-1", ".", "1.2.3", "2s", "nan", "inf", " 1", "9" * 400):
            self.assert_refused(self.grade(["true"], options=("--timeout", text)), "--timeout must")

    def test_progress_on_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        subprocess.run([CHECKER, *self.arguments(["echo", "ok"], THREE)], stderr=terminal,
                       stdout=subprocess.DEVNULL, timeout=harness.TIMEOUT)
        os.write(terminal, b"$")
        shown = ""
        while not shown.endswith("$"):
            shown += os.read(screen, 4096).decode()
        self.assertEqual(re.findall(r"Case (\d) of 3, (\d) failed\r +\r", shown),
                         [("1", "0"), ("2", "0"), ("3", "1")])


if __name__ == "__main__":
    harness.main()
