"""The maze programs on terminals, on endless input, and with nowhere to write."""
import contextlib
import fcntl
import os
import re
import subprocess
import termios

from harness import TIMEOUT, main, program, run
from maze_support import HALL, TestCase, fields, maze_text

MIB = 2 ** 20


@contextlib.contextmanager
def endless(line):
    with subprocess.Popen(["yes", line], stdout=subprocess.PIPE) as source:
        yield source.stdout
        source.kill()


@contextlib.contextmanager
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as stream:
        yield stream


class FailedWrites(TestCase):
    def commands(self):
        path = self.maze(HALL)
        return [("maze-tool", "format", path), ("maze-tool", "--help"), ("maze-game", "--version"),
                ("maze-game",), ("maze-game", path)]

    def test_a_full_disk(self):
        for command in self.commands():
            with self.subTest(command), open("/dev/full", "wb") as full, endless("w") as lines:
                done = run(*command, stdin=lines, stdout=full)
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stderr, r"^maze-\w+: cannot write .*No space left.*\n$")

    def test_a_closed_pipe(self):
        for command in self.commands():
            with self.subTest(command), closed_pipe() as pipe, endless("w") as lines:
                done = run(*command, stdin=lines, stdout=pipe)
                self.assertEqual((done.returncode, done.stderr), (2, ""))

    def test_a_reader_that_leaves_in_the_middle_of_a_game(self):
        with endless("w") as lines, subprocess.Popen([program("maze-game"), self.maze(HALL)],
                                                     stdin=lines, stdout=subprocess.PIPE) as game:
            self.assertIn(b"Bump", game.stdout.read(10000))
            game.stdout.close()
            self.assertEqual(game.wait(TIMEOUT), 2)


class Input(TestCase):
    def test_a_piped_maze_takes_its_moves_from_the_terminal(self):
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"eeee\nn\n")
        output = self.game(maze_text(HALL), "-", start_new_session=True,
                           preexec_fn=lambda: fcntl.ioctl(terminal, termios.TIOCSCTTY, 0))
        self.assertEqual(fields(output, "Moves"), ["4"])

    def test_a_piped_maze_without_a_terminal(self):
        for text, status, cause in (maze_text(HALL), 2, "no terminal"), ("", 1, "is empty"):
            done = run("maze-game", "-", stdin=text, start_new_session=True)
            self.assertEqual((done.returncode, done.stdout), (status, ""))
            self.assertIn(cause, done.stderr)

    def test_an_endless_maze(self):
        with endless("XXXX") as lines:
            for command in ("maze-tool", "check", "-"), ("maze-game", "/dev/zero"):
                done = run(*command, stdin=lines)
                self.assertEqual(done.returncode, 1)
                self.assertIn("[input-too-large]", done.stderr)

    def test_an_endless_line_ends_the_game(self):
        with open("/dev/zero", "rb") as zeros:
            done = run("maze-game", self.maze(HALL), stdin=zeros)
        self.assertEqual((done.returncode, fields(done.stdout, "Moves")), (2, ["0"]))
        self.assertIn("gave up on a line", done.stderr)

    def test_a_line_over_the_limit_is_ignored_whole(self):
        longest = "e" + " " * (16 * MIB - 1)
        out = self.play(HALL, f"{longest}\n{longest}e\ne\n")
        self.assertEqual((out.count("too long"), fields(out, "Moves")), (1, ["2"]))

    def test_crlf_and_no_last_line_end(self):
        out = self.game(f"y\r\n{self.maze(HALL)}\r\neast\r\n\r\nee\r\ne")
        self.assertIn("You win", out)

    def test_a_failed_read(self):
        with open(self.folder / "write-only", "wb") as stream:
            done = run("maze-game", stdin=stream)
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot read standard input", done.stderr)


class Terminal(TestCase):
    def on_terminal(self, path, **variables):
        screen, terminal = os.openpty()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        self.game("e\n", path, "--plain", stdout=terminal, env=environment)
        os.close(terminal)
        shown = b""
        with open(screen, "rb", buffering=0) as stream, contextlib.suppress(OSError):
            while chunk := stream.read(MIB):
                shown += chunk
        return shown.decode().replace("\r\n", "\n")

    def test_wide_glyphs_widen_every_cell_on_a_terminal_only(self):
        path = self.maze("XS 金EX", head="GOLD = '金'\n")
        self.assertIn("\nXX. P 金E XX\n", self.on_terminal(path, NO_COLOR="1"))
        self.assertIn("\nX.P金EX\n", self.game("e\n", path))

    def test_a_hidden_glyph_widens_nothing(self):
        path = self.maze("XS 渦 EX", head="WARP2 = '渦'\n")
        self.assertIn("\nX.P  EX\n", self.on_terminal(path, NO_COLOR="1"))

    def test_colour_unless_refused(self):
        path = self.maze(HALL)
        shown = self.on_terminal(path)
        self.assertRegex(shown, r"\x1b\[[\d;]+mP.*X\x1b\[0;0m\n")
        self.assertIn("\nX.Pg EX\n", re.sub(r"\x1b\[[\d;]+m", "", shown))
        for refusal in {"NO_COLOR": "1"}, {"TERM": "dumb"}:
            self.assertNotIn("\x1b", self.on_terminal(path, **refusal))


if __name__ == "__main__":
    main()
