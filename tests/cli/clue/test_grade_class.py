"""What a class needs of clue-check: a mark, tables, one process, rulings and handouts."""
import csv
import io
import os
import pty
import re
import signal
import subprocess
import sys

import harness
import test_grade
from harness import ROOT
from test_clue_check import START, TOO_FAR, VALID, run
from test_grade import CHECKER, PATIENT, THREE

BOXED = START.replace("24 17", "17 23")
STAYS = f"{BOXED} 0 5 {BOXED}"
KEEP = ("--keep-running", *PATIENT)
HASTY = ("--keep-running", "--timeout", 0.5)
JUDGE = 'case $line in *" 0 8 "*) echo valid;; *) echo invalid;; esac'


def rows_of(done):
    return list(csv.DictReader(io.StringIO(done.stdout), delimiter="\t"))


class Marks(test_grade.Grading):
    def test_a_constant_answer_or_none_earns_nothing(self):
        for word in "valid", "invalid":
            done = run("grade", *KEEP, "--", "sh", "-c", f"while read line; do echo {word}; done")
            self.assertRegex(done.stdout, r"\AScore: [1-9]\d+ of 387\nMark: 0% ")
        self.assert_fails(self.grade(["true"], THREE), "\nMark: 0% ")

    def test_the_mark_is_rounded_down(self):
        cases = f"{VALID}\n{TOO_FAR}\n{TOO_FAR}\n{START} 0 2 {START}\n"
        self.assert_fails(self.grade("grep -q ' 0 7 ' && echo no || echo yes", cases),
                          "Mark: 66% (accepted 1 of 1 valid moves, refused 2 of 3 invalid ones)")

    def test_one_kind_of_case_gives_no_mark(self):
        self.assertEqual(self.grade(["echo", "valid"]).stdout, "Score: 1 of 1\n")


class Tables(test_grade.Grading):
    def test_every_case_has_a_row(self):
        done = self.grade(["echo", "Yes!"], f"{THREE}{STAYS}\n", ("--format=tsv", *PATIENT))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"\AScore: 2 of 4\nMark: 0% .*\n\Z")
        rows = rows_of(done)
        self.assertEqual([(row["passed"], row["rulings"]) for row in rows],
                         [("1", ""), ("0", ""), ("0", ""), ("1", "boxed-in")])
        self.assertEqual(rows[1], {
            "case": TOO_FAR, "rule": "far", "rulings": "", "expected": "invalid", "answer": "valid",
            "passed": "0", "fault": "", "stdout": "Yes!", "stderr": "", "explanation":
            "invalid too-far: Scarlet needs 8 steps to reach the Lounge but rolled 7"})

    def test_output_and_comments_stay_text(self):
        script = r"""printf '=1+1\t\0\n'; printf '"a\033' >&2; kill -TERM $$"""
        row, = rows_of(self.grade(script, f"{VALID} ; @SUM(1)", ("--format=tsv", *PATIENT)))
        self.assertEqual([row[key] for key in ("rule", "answer", "fault", "stdout", "stderr")],
                         ["'@SUM(1)", "", "crash", r"'=1+1\x09\x00", r'"a\x1B'])


class OneProcess(test_grade.Grading):
    def starts(self):
        return len((self.folder / "starts").read_text())

    def loop(self, body, options=KEEP):
        (self.folder / "starts").unlink(missing_ok=True)
        return self.grade(f"echo >> starts; while read line; do {body}; done", THREE, options)

    def assert_warns(self, done, warning):
        self.assertEqual((done.returncode, done.stderr.count(warning)), (0, 1), done.stderr)

    def test_it_is_started_once(self):
        self.assert_passes(self.loop(f"echo; {JUDGE}; echo ' '"), 3)
        self.assertEqual(self.starts(), 1)

    def test_the_validators_of_the_manual_agree(self):
        manual = (ROOT / "docs" / "testing-a-validator.md").read_text()
        once, looping = re.findall(r"```python\n(.*?)```", manual, re.S)
        cases = f"{THREE}{START} 0 2 {BOXED}\n"
        done = self.grade([sys.executable, "-c", looping], cases, KEEP)
        self.assertEqual((done.stdout, done.stderr),
                         (self.grade([sys.executable, "-c", once], cases).stdout, ""))
        self.assert_fails(done, "Score: 2 of 4")

    def test_a_crash_an_exception_or_a_hang_costs_one_case(self):
        for fault, options, report in (("kill -TERM $$", KEEP, "crashed with signal 15"),
                                       ("echo oops >&2; exit 3", KEEP, "3\n  stderr:   oops"),
                                       ("echo what", KEEP, "neither valid nor invalid"),
                                       ("cat /dev/zero", KEEP, "stopped after 16 MiB"),
                                       ("sleep 600", HASTY, "timed out")):
            with self.subTest(fault):
                done = self.loop(f'case $line in *" 0 7 "*) {fault};; *) {JUDGE};; esac', options)
                self.assert_fails(done, "Score: 2 of 3", report)
                self.assertNotIn("buffer", done.stderr)

    def test_buffered_output_is_named_and_costs_no_case(self):
        script = f"echo >> starts; while read line; do {JUDGE}; done | tail -n 9"
        self.assert_warns(self.grade(script, THREE, HASTY), "seems to buffer its output")
        self.assertEqual(self.starts(), 1 + 3)

    def test_one_that_exits_or_talks_is_named_and_costs_no_case(self):
        self.assert_warns(self.loop(f"{JUDGE}; exit"), "exits before its input ends")
        self.assert_warns(self.loop(f"{JUDGE}; echo because"), "prints more than its answer")
        self.assert_warns(self.loop(f"({JUDGE}; echo valid) | tail -n 2"), "prints more")

    def test_an_answer_that_comes_after_the_exit_counts(self):
        self.assert_warns(self.loop(f"(sleep 0.2; {JUDGE}) & exit"), "exits before its input ends")

    def test_standard_error_belongs_to_its_case(self):
        done = self.loop(f'case $line in *" 0 7 "*) echo hm >&2;; esac; {JUDGE}',
                         ("--format=tsv", *KEEP))
        self.assertEqual([row["stderr"] for row in rows_of(done)], ["", "hm", ""])

    def test_a_command_that_cannot_start(self):
        done = self.grade(["./absent"], options=KEEP)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("cannot run ./absent", done.stderr)

    def test_an_interruption_reports(self):
        os.mkfifo(self.folder / "asked")
        script = "read line; echo valid; read line; echo > asked; sleep 600"
        with subprocess.Popen([CHECKER, *self.arguments(script, THREE, KEEP)], cwd=self.folder,
                              stdout=subprocess.PIPE, text=True) as grader:
            (self.folder / "asked").read_text()
            grader.terminate()
            self.assertEqual(grader.wait(harness.TIMEOUT), -signal.SIGTERM)
            self.assertEqual(grader.stdout.read(),
                             "Score: 1 of 1 (interrupted, with 2 more to go)\n")


class Rulings(test_grade.Grading):
    # This is right, except that it has no legal move for a token that is boxed in a corridor.
    DIFFERENT = f"""import re, subprocess, sys
ours = subprocess.Popen([{CHECKER!r}, "--lines"], stdin=-1, stdout=-1, text=True, bufsize=1)
for line in sys.stdin:
    ours.stdin.write(line)
    valid = ours.stdout.readline() == "valid\\n"
    before, player, after = re.fullmatch(r"(.*?\\)\\)) (\\S+) \\S+ (.*)\\n", line).groups()
    if valid and before == after:
        valid = before.split(") (")[int(player)].rstrip(")")[-1] in "VS"
    print(valid, flush=True)
"""

    def test_a_validator_that_differs_on_a_ruling_fails_only_such_cases(self):
        command = [sys.executable, "-c", self.DIFFERENT]
        cases = run("generate", "--count", 1000, "--seed", 1).stdout
        done = self.grade(command, cases, KEEP)
        failed = re.search(r"Failed: (\d+) of 1000 cases, under 1 of", done.stdout)[1]
        self.assert_fails(done, "\nMoves that rest on our ruling boxed-in (",
                          "\n  ruling:   boxed-in: a token with no", f"settle {failed} of the")
        done = self.grade(command, cases, ("--no-rulings", *KEEP))
        kept, left_out = re.search(r"of (\d+)\nMark: 100%.*\nLeft out: (\d+)", done.stdout).groups()
        self.assertEqual((done.returncode, int(kept) + int(left_out)), (0, 1000))
        cases = run("generate", "--count", 1000, "--seed", 1, "--no-rulings").stdout
        self.assert_passes(self.grade(command, cases, KEEP), 1000)

    def test_marks_change_only_comments(self):
        for count in [], ["--count", 200]:
            plain, marked, without = (run("generate", *count, *option).stdout
                                      for option in ([], ["--mark-rulings"],
                                                     ["--mark-rulings", "--no-rulings"]))
            self.assertIn(" [ruling: pass-door]\n", marked)
            self.assertNotIn("[ruling", without)
            self.assertEqual(re.sub(r"( ;)?( \[ruling: [a-z-]+\])+", "", marked), plain)
            always = "while read line; do echo no; done"
            self.assertEqual(self.grade(always, marked, KEEP).stdout,
                             self.grade(always, plain, KEEP).stdout)

    def test_the_suite_can_do_without(self):
        for options, has_rulings in ([], True), (["--no-rulings"], False):
            done = run("grade", *KEEP, *options, "--format=tsv", CHECKER)
            self.assertEqual((done.returncode, any(row["rulings"] for row in rows_of(done))),
                             (0, has_rulings))

    def test_the_example_of_a_rule_rests_on_none_if_it_can(self):
        done = self.grade(["echo", "no"], f"{STAYS} ; a rule\n{VALID} ; a rule\n")
        self.assert_fails(done, f"(2 of 2 failed)\n  case:     {VALID}\n", "settle 1 of the")

    def test_nothing_may_be_left(self):
        done = self.grade(["true"], STAYS, ("--no-rulings",))
        self.assertEqual(done.returncode, 2)
        self.assertIn("no case that rests on no ruling", done.stderr)


class BoardFiles(harness.TestCase):
    def test_a_built_in_board_is_printed_as_its_file(self):
        for name in "default", "classic":
            self.assertEqual(run("show", "--format=board", "--board", name).stdout,
                             (ROOT / "lib/clue/board/builtin" / f"{name}.txt").read_text())

    def test_only_a_terminal_gets_escapes_in_place_of_controls(self):
        text = "SIZE = 1 6\r\n012345\r\n\r\na note\033[2J"
        command = ["show", "--format=board", "--board", self.save("odd.board", text)]
        self.assertEqual(run(*command).stdout, text)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        run(*command, stdout=terminal)
        os.write(terminal, b"$")
        shown = ""
        while not shown.endswith("$"):
            shown += os.read(screen, 4096).decode()
        self.assertEqual(shown, text.replace("\033", r"\x1B") + "\r\n$")


if __name__ == "__main__":
    harness.main()
