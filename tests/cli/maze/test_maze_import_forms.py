"""maze-tool import, on habits of real maze files that could lead a guess astray."""
import json

from harness import main, run
from maze_support import TestCase


class Forms(TestCase):
    def run_import(self, lines, options):
        return run("maze-tool", "import", *options, "-", stdin="\n".join(lines) + "\n")

    def grid(self, lines, *options):
        """The rows of a maze that must be read with no warning."""
        done = self.run_import(lines, options)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("warning", done.stderr)
        return done.stdout.partition("CharMaze =\n")[2].splitlines()

    def refusal(self, lines, *options):
        done = self.run_import(lines, options)
        self.assertEqual((done.returncode, done.stdout), (1, ""), done.stderr)
        return done.stderr

    def test_a_ghost_is_no_goal(self):
        layout = ["%%%%%%%", "%P . G%", "% %%% %", "%.   .%", "%%%%%%%"]
        self.assertIn("--exit [no-exit]", self.refusal(layout))
        self.assertIn("--exit [no-exit]", self.refusal(layout, "--start", "P"))
        self.assertIn('exit "G"', self.run_import(layout, ["--exit", "G"]).stderr)

    def test_floor_all_round_is_no_closed_border(self):
        field = ["2000000", "0001100", "0100100", "0110000", "0000003"]
        self.assertIn('either "0" or "1" could be the wall', self.refusal(field))
        self.assertEqual(self.grid(field, "--wall", "1"),
                         ["S      ", "   ##  ", " #  #  ", " ##    ", "      E"])

    def test_a_start_that_is_walled_in_among_blanks_is_kept(self):
        sealed = ["######", "#S#  #", "### E#", "######"]
        self.assertEqual(self.grid(sealed), sealed)

    def test_a_frame_of_its_own_glyph_is_wall_too(self):
        plain = ["#######", "#S #  #", "# ### #", "#  #  #", "#    E#", "#######"]
        digits = ["9999999", "9210119", "9100019", "9110119", "9111139", "9999999"]
        self.assertIn('either "1" or "0" could be the wall', self.refusal(digits))
        self.assertEqual(self.grid(digits, "--wall", "0"), plain)
        self.assertEqual(self.grid([row.translate(str.maketrans("90123", "@X SE"))
                                    for row in digits]), plain)

    def test_blanks_of_the_full_width_are_a_row(self):
        self.assertEqual(self.grid(["########"] * 2 + [" " * 8] + ["########"] * 2)[2], "S      E")

    def test_each_row_can_be_in_an_object(self):
        rows = ["#S###", "#   #", "# # #", "###E#"]
        for indent in None, 2:
            text = json.dumps({"maze": [{"cells": list(row)} for row in rows]}, indent=indent)
            self.assertEqual(self.grid([text]), rows)

    def test_pairs_in_a_program_are_no_rival_to_its_maze(self):
        rows = ["#S###", "#   #", "###E#"]
        path = [(1, col) for col in range(6)]
        self.assertEqual(self.grid([f"maze = {rows}", f"path = {path}"]), rows)

    def test_a_stray_list_in_a_program_is_no_grid(self):
        program = ["def draw_line(canvas,", "    x1,", "    y1,", "    line_colour):"]
        self.assertIn("[no-maze]", self.refusal(program))

    def test_an_unusual_wall_is_named(self):
        cells = ["S,T,,,", ",T,,T,", ",,,T,", "T,T,,T,E"]
        self.assertIn('if "T" is the wall, say so with --wall', self.refusal(cells))
        checked = run("maze-tool", "check", "-", stdin="\n".join(cells))
        self.assertIn("maze-tool import", checked.stderr.splitlines()[0])
        self.assertEqual(self.grid(cells, "--wall", "T"), ["S#   ", " # # ", "   # ", "## #E"])

    def test_unusual_marks_are_named(self):
        self.assertIn('--start "k" --exit "z"', self.refusal(["#####", "#k z#", "#####"]))
        self.assertIn("--start ROW,COL --exit ROW,COL", self.refusal(["#####", "#   #", "#####"]))

    def test_cells_that_are_words_are_refused_for_that_alone(self):
        row = "    {ROCK, LANE, LANE, ROCK, LANE, ROCK},"
        said = self.refusal(["int level[6][6] = {", *[row] * 6, "};", "void draw_level(void);"])
        self.assertIn("character", said)
        self.assertNotIn("warning", said)


if __name__ == "__main__":
    main()
