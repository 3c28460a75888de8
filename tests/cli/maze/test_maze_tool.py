"""maze-tool, and the arguments of both maze programs."""
from harness import main, run
from maze_support import HALL, TestCase, maze_text

UNKNOWN_OPTION = "SHAPE = 'o'\n"


class Check(TestCase):
    def test_a_clean_maze_prints_nothing(self):
        done = run("maze-tool", "check", "--strict", self.maze(HALL))
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    def test_an_error_has_its_place_code_line_and_caret(self):
        done = run("maze-tool", "check", "-", stdin=maze_text("XS ?EX"))
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertRegex(done.stderr,
                         r"^<stdin>:4:4: error: .+ \[invalid-char\]\n    XS \?EX\n {7}\^\n$")

    def test_warnings_fail_only_when_strict(self):
        path = self.maze(HALL, head=UNKNOWN_OPTION)
        for options, status in ([], 0), (["--strict"], 1):
            done = run("maze-tool", "check", *options, path)
            self.assertEqual(done.returncode, status)
            self.assertIn(f"{path}:1:1: warning: ", done.stderr)

    def test_every_file_is_checked_and_the_worst_status_stands(self):
        good, bad = self.maze(HALL), self.maze("XS X", name="bad.maze")
        self.assertEqual(run("maze-tool", "check", bad, good).returncode, 1)
        done = run("maze-tool", "check", self.folder / "none", self.folder, bad, good)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, r"none: No such file.*\n.*Is a directory\n.*\[no-exit\]")

    def test_a_file_name_cannot_control_the_terminal(self):
        done = run("maze-tool", "check", self.maze("XS X", name="\x1b[2J"), "\x1b[H")
        self.assertNotIn("\x1b", done.stderr)
        self.assertRegex(done.stderr, r"(?s)\\x1B\[2J.*\\x1B\[H")


class Format(TestCase):
    def test_an_untidy_file_comes_out_clean(self):
        untidy = f"cols=7\r\n\r\n rows = 1 \r\ncharmaze\r\n{HALL}".encode("utf-16")
        for text in untidy, f"1x7\n{HALL}\n":
            done = run("maze-tool", "format", "-", stdin=text)
            self.assertEqual((done.returncode, done.stdout, done.stderr), (0, maze_text(HALL), ""))

    def test_what_drew_a_warning_is_left_out(self):
        done = run("maze-tool", "format", self.maze(HALL, head=UNKNOWN_OPTION + "PLAYER = 'X'\n"))
        self.assertEqual((done.returncode, done.stdout), (0, maze_text(HALL)))
        self.assertIn("[hidden-player]", done.stderr)

    def test_a_maze_with_errors_prints_nothing(self):
        done = run("maze-tool", "format", self.maze("XS X"))
        self.assertEqual((done.returncode, done.stdout), (1, ""))


class Limits(TestCase):
    COMMANDS = ("maze-tool", "check"), ("maze-tool", "format"), ("maze-game",)

    def test_large_is_suggested_and_helps(self):
        wide = self.maze("S" + " " * 70 + "E")
        long = self.save("long.maze", maze_text(HALL) + "\n" * 2 ** 20)
        for command in self.COMMANDS:
            for path, code in (wide, "too-large"), (long, "input-too-large"):
                with self.subTest(command=command, code=code):
                    done = run(*command, path)
                    self.assertEqual(done.returncode, 1)
                    self.assertRegex(done.stderr, rf"--large.*\[{code}\]")
                    self.assertEqual(run(*command, path, "--large").returncode, 0)

    def test_large_is_not_suggested_when_it_is_on(self):
        for command in self.COMMANDS:
            done = run(*command, "--large", self.maze("S" + " " * 8192 + "E"))
            self.assertIn("[too-large]", done.stderr)
            self.assertNotIn("--large", done.stderr)


class Arguments(TestCase):
    def test_help_and_version(self):
        for name in "maze-tool", "maze-game":
            self.assertRegex(run(name, "--help").stdout, rf"(?s)^Usage: {name} .*Examples:")
            self.assertRegex(run(name, "--version").stdout, rf"^{name} .* \d+\.\d+\.\d+\n$")

    def test_wrong_usage_is_named(self):
        for command, complaint in [
            ("maze-tool", "a command is needed"),
            ("maze-tool polish a", 'unknown command "polish"'),
            ("maze-tool check", "needs a file"),
            ("maze-tool format a b", '"b" is one file too many'),
            ("maze-tool format --strict a", "format does not take --strict"),
            ("maze-tool check --loud a", "--loud"),
            ("maze-game a b", '"b" is one file too many'),
            ("maze-game --seed", "needs a value"),
            ("maze-game --seed -1", "whole number"),
            (f"maze-game --seed {2 ** 64}", "whole number"),
            ("maze-game --plain=yes", "takes no value"),
        ]:
            with self.subTest(command):
                done = run(*command.split())
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(complaint, done.stderr)


if __name__ == "__main__":
    main()
