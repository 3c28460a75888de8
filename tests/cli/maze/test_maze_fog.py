"""maze-game in fog, in line mode."""
import re

from harness import main, run
from maze_support import BUNDLED, TestCase

BEND = ("XXXXXXXXXX",
        "XS    X  X",
        "XXXXX X  X",
        "XXXXX X  X",
        "XXXXX XXXX",
        "XXXXX    E",
        "XXXXXXXXXX")


def pictures(text):
    return [found.splitlines() for found in re.findall(r"(?:^[XEPg.,: ]{10}\n){7}", text, re.M)]


class Fog(TestCase):
    def test_what_is_in_sight_remembered_and_unseen(self):
        path = self.maze("XXXXXXXXXX", "XS      gX", "XXXXX XXXX", *BEND[3:])
        first, later = pictures(self.game("eeeessss\n", path, "--fog"))
        self.assertEqual((first[1], first[5]), ("XP      gX", "::::::::::"))
        self.assertEqual((later[1][7:], later[5][5:]), (",gX", "P   E"))

    def test_nothing_unseen_changes_what_is_printed_before_the_summary(self):
        def printed(room):
            path = self.maze(*BEND[:2], "XXXXX X" + room, *BEND[3:])
            return self.game("g\n?\nf\ne\ng\nq\n", path, "--fog", "--show-warps").split("Gold:")[0]
        self.assertEqual(printed("  X"), printed("gWX"))

    def test_the_legend_gains_what_has_been_seen(self):
        path = self.maze(*BEND[:5], "XXXXX   gE", BEND[6])
        out = self.game("g\neeeessss\nnnnn\ng\n", path, "--fog")
        self.assertEqual("".join(re.findall(r"^  '(.)'", out, re.M)), "PEX .,:" + "PEX .g,:")

    def test_a_run_sees_all_that_a_walk_would(self):
        walked, ran = (pictures(self.game(keys, self.maze(*BEND), "--fog"))[-1]
                       for keys in ("eeeesssseee\n", "f\ne\n"))
        self.assertEqual(ran, walked)

    def test_a_win_lifts_it_and_a_restart_brings_it_back(self):
        first, _, again, won = pictures(
            self.game("eeeessss\nr\neeeesssseeee\n", self.maze(*BEND), "--fog"))
        self.assertEqual(again, first)
        self.assertEqual(won[2], "XXXXX.X  X")

    def test_its_glyphs_are_none_of_the_maze(self):
        path = self.maze(":S,:E", ":,,,,", head="WALL = ':'\nFLOOR = ','\n")
        self.assertRegex(self.game("g\n", path, "--fog"), r"(?s):P,:\?\n.*'`'  remem.*'\?'  fog")

    def test_sight_is_limited_in_a_large_maze(self):
        out = self.play("E" + " " * 199 + "S", "w" * 80 + "\n", "--large", "--fog")
        self.assertIn("\n" + ":" * 130 + " " * 70 + "P\n", out)
        self.assertIn("\n" + ":" * 50 + " " * 70 + "P" + "." * 80 + "\n", out)


class WhenThereIsFog(TestCase):
    def test_by_option_by_name_and_by_answer(self):
        plain, foggy = self.maze(*BEND), self.maze(*BEND, name="bend.fog.maze")
        for expected, stdin, *args in [
            (False, "", plain), (True, "", foggy), (False, "", foggy, "--no-fog"),
            (True, f"y\n{foggy}\n"), (False, "y\n1\n"), (True, "y\n1 fog\n"),
            (True, "y\n1\n", "--fog"), (True, "y\n10\n"), (True, "y\n16\n"),
            (False, "y\n14\n"), (True, "y\n1 fog\nq\nc\n"), (False, "y\n1 fog\nq\ny\n1\n"),
        ]:
            with self.subTest(stdin=stdin, args=args):
                self.assertEqual("::" in self.game(stdin, *args).split("Play again")[-1], expected)

    def test_all_the_gold_in_the_mazes_made_for_it_can_be_had(self):
        mazes = [maze for maze in BUNDLED if maze.name.endswith(".fog.maze")]
        self.assertEqual(len(mazes), 4)
        for maze in mazes:
            self.assertIn("gold out of reach: 0\n", run("maze-tool", "solve", maze).stdout)


if __name__ == "__main__":
    main()
