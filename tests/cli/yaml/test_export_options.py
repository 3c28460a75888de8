"""What the options of export do, in a build with or without libyaml."""
from xml.etree import ElementTree

import harness


class Options(harness.TestCase):
    def test_what_cannot_be_honoured_is_refused(self):
        for command, words in (
                ("maze-tool export -", "needs --format"),
                ("maze-tool export --format=png -", "must be yaml or svg"),
                ("maze-tool export --format=yaml --solution -", "needs --format svg"),
                ("maze-tool solve --solution -", "does not take --solution"),
                ("clue-check --format=png", "must be text, svg or yaml"),
                ("clue-check --format=svg", "holds no case"),
                ("clue-check grade --format=svg true", "must be text, tsv or yaml"),
                ("clue-check show --format=board --player=0 --roll=2", "takes no STATE"),
                ("clue-check --format=yaml --explain", "needs --format text or svg"),
                ("clue-check show --format=yaml --player=0 --roll=2", "need --format text or svg"),
                ("clue-check generate --format=yaml", "does not take --format"),
                ("clue-notebook --format=yaml --interactive", "does not go with")):
            with self.subTest(command):
                done = harness.run(*command.split())
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(words, done.stderr)

    def picture(self, command, maze=""):
        done = harness.run(*command.split(), "--format=svg", stdin=maze)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(ElementTree.fromstring(done.stdout).tag, "{http://www.w3.org/2000/svg}svg")
        return done

    def test_solution_draws_a_route_or_warns(self):
        for maze, solvable in (("1 3\nS E", True), ("1 3\nSXE", False)):
            plain = self.picture("maze-tool export -", maze)
            solved = self.picture("maze-tool export --solution -", maze)
            self.assertEqual(plain.stdout != solved.stdout, solvable)
            self.assertEqual("no route" not in solved.stderr, solvable)

    def test_a_roll_marks_the_board(self):
        self.assertNotEqual(self.picture("clue-check show").stdout,
                            self.picture("clue-check show --player=0 --roll=8").stdout)


if __name__ == "__main__":
    harness.main()
