"""maze-tool solve and generate, and the warnings that need the solver."""
from harness import DATA, main, run
from maze_support import BUNDLED, TestCase, fields, maze_text

FIGURES = ("shortest", "win chance", "expected moves")
RISKY = maze_text("SWX E", "XXXXX", "XXX X")


def solve(text, *options):
    done = run("maze-tool", "solve", *options, "-", stdin=text)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return done.stdout


def figures(output):
    return [fields(output, label)[0] for label in FIGURES]


def generate(*options):
    return run("maze-tool", "generate", *options)


class Solve(TestCase):
    def test_stored_mazes_have_their_figures(self):
        rows = (DATA / "solve" / "expected.tsv").read_text().splitlines()[1:]
        self.assertGreater(len(rows), 40)
        for name, *wanted in (row.split("\t") for row in rows):
            with self.subTest(name):
                self.assertEqual(figures(solve((DATA / "solve" / name).read_text())), wanted)

    def test_every_line(self):
        self.assertEqual(solve(RISKY), "shortest: none\nwin chance: 0.500000\n"
                         "expected moves: none\ngold out of reach: 0\nexits out of reach: 0\n"
                         "stranding cells: 1 at row:column 3:4\ndead ends: 3\njunctions: 0\n")

    def test_a_long_list_of_cells_is_cut_short(self):
        self.assertRegex(solve(maze_text("SEX" + "g" * 9)),
                         r"gold out of reach: 9 at row:column 1:4(, 1:\d+){7}, \.\.\.\n")

    def test_the_route_is_drawn_and_wins_the_game(self):
        rows = ("S g ", "XXX ", "E   ")
        self.assertIn("\n\nS.g.\nXXX.\nE...\n\nroute: eeesswww\n",
                      solve(maze_text(*rows), "--show"))
        self.assertIn("\nS*g*\n", solve(maze_text(*rows, head="TRAIL = ' '\nWARP1 = '.'\n"),
                                        "--show"))
        route = fields(solve(BUNDLED[-1].read_bytes(), "--show"), "route")[0]
        self.assertEqual(fields(self.game(route + "\n", BUNDLED[-1]), "Moves"), [str(len(route))])

    def test_bounds_say_so(self):
        self.assertRegex("|".join(figures(solve(maze_text("S" + "w" * 15 + " E")))),
                         r"^none\|1\.000000\|at most \d+\.\d{6}$")
        self.assertRegex("|".join(figures(solve(maze_text("Sw EX" + "w" * 14)))),
                         r"^none\|at least 0\.\d{6}\|at least 1\.000000$")

    def test_a_chance_is_not_rounded_to_certain(self):
        rows = ["R" + " " * 1498 + "E", *[" " * 1500] * 1497, "X" * 1500, " " + "X" * 1499]
        self.assertEqual(figures(solve(maze_text(*rows), "--large")), ["none", "0.999999", "none"])

    def test_a_maze_with_errors_is_not_solved(self):
        done = run("maze-tool", "solve", self.maze("S X"))
        self.assertEqual((done.returncode, done.stdout), (1, ""))


class Warnings(TestCase):
    def test_check_and_the_game_warn_but_format_does_not(self):
        for text, code in (RISKY, "[may-strand]"), (maze_text("SXE"), "[no-way-out]"):
            path = self.save("warned.maze", text)
            done = run("maze-tool", "check", "--strict", path)
            self.assertEqual(done.returncode, 1)
            self.assertIn(code, done.stderr)
            self.assertIn(code, run("maze-game", path).stderr)
            self.assertEqual(run("maze-tool", "format", path).stderr, "")


class Generate(TestCase):
    def test_every_option_has_its_effect(self):
        text = generate("--rows", 9, "--cols", 30, "--gold", 2, "--warps", 3, "--once-warps", 4,
                        "--exits", 5, "--random-start", "--braid", 100, "--seed", 1).stdout
        head, grid = text.split("CharMaze =\n")
        self.assertEqual(head, "ROWS = 9\nCOLS = 30\n")
        self.assertEqual([grid.count(glyph) for glyph in "SRgWwE"], [0, 1, 2, 3, 4, 5])
        output = solve(text)
        self.assertEqual(fields(output, "dead ends") + fields(output, "win chance"),
                         ["0", "1.000000"])

    def test_a_seed_and_an_algorithm_name_a_maze(self):
        names = ("backtracker", "wilson", "kruskal", "prim", "division")
        mazes = [generate("--algorithm", name, "--seed", 7).stdout for name in names]
        self.assertEqual(len(set(mazes)), 5)
        self.assertEqual(generate("--seed", 7).stdout, mazes[0])
        self.assertNotEqual(generate().stdout, generate().stdout)
        self.assertTrue(mazes[0].startswith("ROWS = 17\nCOLS = 70\n"))

    def test_refusals_give_the_reason(self):
        for options, reason in [
            ("--rows 18", "--large raises the limit"),
            ("--rows 4", "from 5 to 8192"),
            ("--rows 5 --cols 5 --gold 30", "room for 6 cells of gold"),
            ("--exits 0", "--exits must be"),
            ("--algorithm eller", "backtracker, wilson"),
            ("--show", "generate does not take --show"),
            ("out.maze", "one file too many"),
        ]:
            with self.subTest(options):
                done = generate(*options.split())
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(reason, done.stderr)


if __name__ == "__main__":
    main()
