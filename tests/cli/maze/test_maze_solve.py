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
        maze = next(maze for maze in BUNDLED if "labyrinth" in maze.name)
        route = fields(solve(maze.read_bytes(), "--show"), "route")[0]
        self.assertEqual(fields(self.game(route + "\n", maze), "Moves"), [str(len(route))])

    def test_stranding_cells_are_marked_and_explained(self):
        for rows, head, picture, where in [
            (("SWX E", "XXXXX", "Xg  X"), "", "SWX E\nXXXXX\nX!!!X", "!"),
            (("SW E", "!!!!", "! ?!"), "WALL = '!'\nGOLD = '?'\n", "SW E\n!!!!\n!%%!", "%"),
            (("SW EX ",), "TRAIL = '!'\n", "SW EX?", "?"),
            (("S XE",), "", "S!XE", "! or from the start"),
            (("SXE",), "", "SXE", "the start"),
        ]:
            with self.subTest(picture):
                self.assertEqual(solve(maze_text(*rows, head=head), "--show").split("\n\n")[1:],
                                 [picture, f"stranded: a player has no way out from {where}\n"])
        self.assertNotIn("stranded", solve(maze_text("S EX "), "--show"))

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


class Walks(TestCase):
    MAZE = maze_text("E  S W E", "XX XX XX", "g     X ")

    def test_a_walk_has_its_length_and_steps(self):
        for options, wanted in [
            ("--from 0,1 --to 2,0", "5\nroute: essww"),
            ("--to 1,5", "7\nroute: wsseeen"),  # round the warp
            ("--to 0,5", "2\nroute: ee"),
            ("--from 2,0", "6\nroute: eennww"),
            ("--from 0,5", "2\nroute: ee"),  # the nearer exit
            ("--from 0,0", "0"),
            ("--from 2,2 --to 2,2", "0"),
            ("--to 0,7", "none"),
            ("--from 2,7", "none"),
        ]:
            with self.subTest(options):
                self.assertEqual(solve(self.MAZE, *options.split()), f"shortest: {wanted}\n")

    def test_a_walk_is_drawn_with_both_its_ends(self):
        self.assertEqual(solve(self.MAZE, "--from=0,1", "--to=2,1", "--show"),
                         "shortest: 4\n\nE..S W E\nXX.XX XX\ng..   X \n\nroute: essw\n")

    def test_a_random_start_is_taken_where_it_is_written(self):
        self.assertEqual(solve(maze_text(" R E"), "--to=0,3"), "shortest: 2\nroute: ee\n")

    def test_a_wrong_cell_is_named(self):
        for option, complaint in [
            ("--from=3,0", "--from 3,0 is outside the grid, which runs from 0,0 to 2,7"),
            (f"--to=0,{2 ** 64}", f"--to 0,{2 ** 64} is outside the grid"),
            (f"--to={2 ** 32},0", "is outside the grid"),
            ("--to=1,0", "--to 1,0 is a wall"),
            *((f"--from={text}", f'--from must be ROW,COL, counted from 0,0, not "{text}"')
              for text in ("", "1", "1,", ",1", "1:1", "-1,0", "0, 1", "0,1,2")),
        ]:
            with self.subTest(option):
                done = run("maze-tool", "solve", option, "-", stdin=self.MAZE)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(complaint, done.stderr)

    def test_f_is_still_short_for_format(self):
        for arguments in ("export", "--f", "svg", "-"), ("--f=svg", "export", "-"):
            self.assertIn("</svg>", run("maze-tool", *arguments, stdin=self.MAZE).stdout)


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

    def test_a_seed_that_was_not_given_is_said(self):
        first = generate()
        self.assertRegex(first.stderr, r"^maze-tool: seed \d+\n$")
        again = generate("--seed", first.stderr.split()[-1])
        self.assertEqual((again.stdout, again.stderr), (first.stdout, ""))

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
