"""Full-screen maze-game and its terminal: when it takes it over, and how it gives it back."""
import os
import re
import select
import subprocess

from harness import TIMEOUT, program
from maze_support import HALL
from tmux_harness import JOINED, environment, main
from tmux_support import STATUS, TestCase


class GivingBack(TestCase):
    def test_ctrl_c(self):
        self.start(self.maze(HALL))
        self.assertEqual(self.state("alternate_on"), "1")
        self.press("C-c")
        self.assert_back_in_shell(130)

    def test_ctrl_z(self):
        self.start(self.maze(HALL))
        for moves in 1, 2:
            self.press("C-z")
            self.assert_back_in_shell(148)
            self.resize(60 - 20 * moves, 12)
            self.enter("printf '\\033[H\\033[J'; fg")
            self.see(STATUS)
            self.press("Right")
            self.see(rf"(?s)\A {moves} move.*^ {{{26 - 10 * moves}}}X\.+P")
            self.resize(80, 24)

    def test_ctrl_z_at_a_question(self):
        self.start(self.maze(HALL))
        self.press("q")
        self.see("Play again")
        self.press("C-z")
        self.assert_back_in_shell(148)
        self.enter("fg")
        self.see(r"fg\n.*maze-game", JOINED)
        self.enter("y")
        self.see("Which maze")
        self.assertEqual(self.state("alternate_on"), "0")

    def test_ctrl_d_ends_the_input(self):
        self.start(self.maze(HALL))
        self.press("e", "C-d")
        self.assertNotIn("Play again", self.see(r"(?s)input ended.*Moves: 1.*ready>"))
        self.assert_back_in_shell(0)

    def test_a_hang_up_that_sends_no_signal(self):
        screen, terminal = os.openpty()
        with subprocess.Popen([program("maze-game"), self.maze(HALL)], stdin=terminal,
                              stdout=terminal, stderr=subprocess.PIPE,
                              env=environment(TERM="xterm")) as game:
            try:
                os.close(terminal)
                shown = b""
                while b"Arrows move" not in shown:
                    self.assertTrue(select.select([screen], [], [], TIMEOUT)[0], shown)
                    shown += os.read(screen, 4096)
                os.close(screen)
                self.assertEqual(game.wait(TIMEOUT), 2)
                self.assertIn(b"cannot write", game.stderr.read())
            finally:
                game.kill()


class LineMode(TestCase):
    def assert_line_mode(self, *args, env=""):
        self.launch(self.maze(HALL), *args, env=env)
        self.see("^0 moves, 0 gold >")
        self.enter("east")
        self.see(r"^X\.Pg EX")

    def test_on_request(self):
        self.assert_line_mode("--plain")

    def test_an_n_too_many_neither_leaves_nor_reaches_the_shell(self):
        self.launch(self.maze("E", "S"), "--plain")
        self.see("^0 moves")
        self.enter("n\nn\nn")
        self.see(r"(?s)(type no in full.*){2}Play again\? \(yes/no\)\s*\Z")
        self.enter("no")
        self.assert_back_in_shell(0)

    def test_the_list_has_marks_and_a_warp_has_pointers(self):
        self.launch("--plain")
        self.see("Would you like")
        self.enter("y\n1\neeeesssseeeennwwnneeeeeesswwsseeeeeennwwnneeeesssse\ny")
        self.see(r"First steps +7 x 21   won, par$")
        self.enter(f"{self.maze('XSW   EX')}\ne")
        row, below = re.search(r"^(X.*X) <- you\n( *\^)$", self.see("Whoosh"), re.M).groups()
        self.assertEqual(row.index("P"), below.index("^"))

    def test_on_a_dumb_terminal(self):
        self.assert_line_mode(env="TERM=dumb")

    def test_on_an_unknown_terminal(self):
        self.assert_line_mode(env="TERM=no-such-terminal")

    def test_without_term(self):
        self.assert_line_mode(env="env -u TERM")

    def test_with_input_from_a_pipe(self):
        self.assert_line_mode(env="cat |")


if __name__ == "__main__":
    main()
