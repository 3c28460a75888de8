"""Wins every bundled maze, and compares what the game prints with a recording.

A recording has a seed, keys (each word is a line of input), and after "---" the transcript. After
a change of wording, run the test with RECORD=1 to rewrite the transcripts, and read the difference.
"""
import os
import re

from harness import DATA, main, run
from maze_support import BUNDLED, TestCase

DIVIDER = "---\n"


class Playthroughs(TestCase):
    def replay(self, maze):
        recording = DATA / "playthroughs" / f"{maze.stem}.txt"
        head, expected = recording.read_text(encoding="utf-8").split(DIVIDER, 1)
        seed, keys = re.fullmatch(r"seed: (\d+)\nkeys: (.*)\n", head).groups()
        out = self.game("\n".join([*keys.split(), "n\n"]), maze, "--seed", seed)
        out = re.sub(r"^(Average time to \w+): \d+\.\d\d [num]?s$", r"\1: TIME", out, flags=re.M)
        self.assertIn("You win", out)
        if os.environ.get("RECORD") == "1":
            recording.write_text(head + DIVIDER + out, encoding="utf-8")
        else:
            self.assertEqual(out, expected)

    def test_every_bundled_maze_is_won_as_recorded(self):
        self.assertEqual([maze.stem for maze in BUNDLED],
                         sorted(path.stem for path in (DATA / "playthroughs").glob("*.txt")))
        for maze in BUNDLED:
            with self.subTest(maze.name):
                self.replay(maze)

    def test_no_bundled_maze_has_a_warning(self):
        done = run("maze-tool", "check", "--strict", *BUNDLED)
        self.assertEqual((done.returncode, done.stderr), (0, ""))


if __name__ == "__main__":
    main()
