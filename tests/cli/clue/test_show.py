"""The pictures of clue-check show and validate --explain.

After a deliberate change, UPDATE_PICTURES=1 rewrites the stored ones.
"""
import os
import pty
import random
import re
import subprocess
import unicodedata

import harness
from harness import DATA

START = "((17 24) (24 17) (15 0) (10 0) (0 6) (0 19))"
MIDGAME = "((17 20) (C S) (C V) (7 20) (H V) (0 19))"
COTTAGE = DATA / "clue" / "cottage.board"
ASCII, UNICODE = {"LC_ALL": "C"}, {"LC_ALL": "C.UTF-8"}
STYLE = re.compile("\033\\[[0-9;]*m")


def state(*pairs):
    """The first tokens at `pairs`, and the rest at their start."""
    rest = re.findall(r"\((\d+ \d+)\)", START)[len(pairs):]
    return "(" + " ".join(f"({pair})" for pair in [*pairs, *rest]) + ")"


def case(before, roll, after):
    return f"{state(*before)} 0 {roll} {state(*after)}\n"


CASES = {
    "valid": case(["17 24"], 9, ["U V"]),
    "passage": case(["U S"], 0, ["C V"]),
    "too-far": case(["17 24"], 5, ["D V"]),
    "blocked": case(["17 20", "18 18"], 5, ["U V", "18 18"]),
    "no-exact-path": case(["8 19"], 4, ["8 16"]),
    "must-move": case(["H V"], 3, ["H V"]),
    "no-passage": case(["K S"], 0, ["H V"]),
    "impossible": case(["3 3", "99 -1", "Z V", "8 8", "8 8", "K X"], 4, ["12 12"]),
}


def run(*args, locale=ASCII, **options):
    return harness.run("clue-check", *args, env={**os.environ, **locale}, **options)


def run_on_terminal(*args, **variables):
    env = {**os.environ, **UNICODE, "TERM": "xterm-256color", "NO_COLOR": "", **variables}
    ours, theirs = pty.openpty()
    with subprocess.Popen([harness.program("clue-check"), *args], stdout=theirs, env=env):
        os.close(theirs)
        output = b""
        try:
            while chunk := os.read(ours, 4096):
                output += chunk
        except OSError:  # how Linux says that the other end has closed
            pass
    os.close(ours)
    return output.decode().replace("\r\n", "\n")


def cells(picture):
    """The three characters of each cell, by (row, column)."""
    rows = re.findall(r"^([ \d]\d)(?: (.*))?$", picture, re.MULTILINE)
    return {(int(row), x // 3): text[x:x + 3].ljust(3)
            for row, text in rows for x in range(0, len(text), 3)}


def width(text):
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) == "W")
               for c in text)


class Stored(harness.TestCase):
    def check(self, name, done):
        path = DATA / "pictures" / f"{name}.txt"
        if os.environ.get("UPDATE_PICTURES"):
            path.write_text(done.stdout, encoding="utf-8")
        self.assertEqual((done.stdout, done.stderr), (path.read_text(encoding="utf-8"), ""))

    def test_show(self):
        self.check("start", run("show"))
        self.check("classic", run("show", "--board=classic", "--format=text", locale=UNICODE))
        self.check("reach", run("show", MIDGAME, "--player=scarlet", "--roll=6", locale=UNICODE))
        self.check("cottage", run("show", "--board", COTTAGE, "--player=0", "--roll=6",
                                  "((K S) (K V) (K V) (2 3) (G V) (5 5))", locale=UNICODE))

    def test_explain(self):
        for name, text in CASES.items():
            with self.subTest(name):
                self.check(name, run("--explain", stdin=text, locale=UNICODE))


class Show(harness.TestCase):
    def test_the_marked_places_are_those_of_moves(self):
        rng = random.Random(1)
        free = [f"{r} {c}" for (r, c), text in cells(run("show").stdout).items() if text == " . "]
        rooms = [f"{room} {flag}" for room in "BCHKU" for flag in "VS"]
        for _ in range(30):
            pairs = rng.sample(free + rooms * 8, 6)
            player, roll = rng.randrange(6), rng.choice([0, *range(2, 13)])
            grid = cells(run("show", state(*pairs), "--player", player, "--roll", roll).stdout)
            marked = {f"({r} {c})" for (r, c), text in grid.items()
                      if text == " * " and (f"{r} {c}" in free or self.is_door(r, c))}
            marked |= {f"({text[1]} V)" for text in grid.values() if re.match(r".[A-Z]\*", text)}
            listed = run("moves", state(*pairs), player, roll).stdout.splitlines()
            self.assertEqual(marked, set(listed))

    @staticmethod
    def is_door(row, col):
        board = harness.ROOT / "lib" / "clue" / "board" / "builtin" / "default.txt"
        return board.read_text().splitlines()[row][col].islower()

    def test_a_boxed_in_token_is_marked_where_it_stands(self):
        grid = cells(run("show", state("17 24", "17 23"), "--player=0", "--roll=4").stdout)
        self.assertEqual([text for text in grid.values() if "*" in text], ["Sc*"])

    def test_every_built_in_room_holds_its_name_and_all_six_tokens(self):
        for board in ("default", "classic"):
            for room in "BCDHIKLSU":
                picture = run("show", "--board", board, state(*[f"{room} S"] * 6)).stdout
                self.assertEqual(len(re.findall(r"\w\w:S", picture)), 6, picture)
                self.assertNotRegex(picture, r"\n   [A-Z] (?!to )")
                self.assertLessEqual(max(map(len, picture.splitlines())), 80)

    def test_the_legend_has_only_what_is_drawn(self):
        picture = run("show").stdout
        for absent in ("start square", "voluntarily", "can end", "walk", "in the way"):
            self.assertNotIn(absent, picture)

    def test_wide_and_long_names_keep_the_grid_straight(self):
        long_name = "Hall of " + "very " * 60 + "%s long names"
        grid = "AAAAa012345bBBBB\n" + "AAAA--------BBBB\n" * 2
        for name in ("台所と居間", "Cafe\u0301", "台所" * 4):
            board = self.save("wide", f"SIZE = 3 16\n{grid}ROOM A = {name}\nROOM B = {long_name}\n"
                                      "PASSAGE = none\n")
            done = run("show", "--board", board)
            picture = done.stdout
            self.assertEqual(done.stderr, "")
            self.assertEqual({width(line) for line in picture.splitlines()[1:4]}, {3 + 16 * 3})
            self.assertEqual((picture.count(name), picture.count(long_name)), (1, 1))

    def test_refusals(self):
        for args, message in [
            (["--format=png"], "--format must be text, svg, yaml or board"),
            (["--player=0"], "go together"),
            (["--roll=2"], "go together"),
            (["--player=Bob", "--roll=2"], "--player must be"),
            (["--player=0", "--roll=x"], "--roll must be"),
            (["--player=6", "--roll=2"], "no player 6"),
            (["--player=0", "--roll=7", "--one-die"], "cannot roll 7: one die"),
            ([START, START], "one STATE"),
            (["((1 2)"], "STATE:1:"),
            ([state("99 0")], "outside the grid"),
            ([state("Z V")], "clue-check: Scarlet is at (Z V), but the board has no room Z\n"),
            ([state("Z V"), "--player=1", "--roll=2"], "clue-check: Scarlet is at (Z V)"),
        ]:
            with self.subTest(args):
                done = run("show", *args)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(message, done.stderr)


class Explain(harness.TestCase):
    def test_the_answers_stay_as_they_are(self):
        text = "".join(CASES.values()) + f"(oops\n\n{START} 9 99 {MIDGAME}\n"
        text += case(["2147483647 2147483647"], 2, ["-9999999999 1431655766"])
        plain, explained = run(stdin=text), run("--explain", stdin=text)
        answers = [line for line in explained.stdout.splitlines() if re.match(r"\s*[a-z]{5}", line)]
        self.assertEqual(answers, plain.stdout.splitlines())
        self.assertEqual((explained.returncode, explained.stderr), (plain.returncode, plain.stderr))
        self.assertTrue(explained.stdout.startswith("valid\n"))
        for line in set(explained.stdout.splitlines()) - set(answers):
            self.assertRegex(line, r"^($|[ \d].{0,79}$)")

    def test_the_blockers_are_those_of_the_sentence(self):
        others = ["12 17", "13 17", "9 22", "9 20", "14 17"]
        picture = run("--explain", stdin=case(["H V", *others], 2, ["8 20", *others])).stdout
        self.assertIn("but Peacock at (9 20) is in the way", picture)
        self.assertEqual({cell: text for cell, text in cells(picture).items() if "!" in text},
                         {(9, 20): "Pe!"})

    def test_a_suggestion_is_drawn(self):
        done = run("--explain", "--allow-suggestion", stdin=case(["17 24"], 8, ["U V", "U S"]))
        self.assertIn("Mu:S'", done.stdout)

    def test_a_long_walk_on_the_largest_board(self):
        turns = ["#" * 63 + "-", "-" + "#" * 63]
        rows = [turns[row // 2 % 2] if row % 2 else "-" * 64 for row in range(63)]
        rows[0], rows[62] = "0" + rows[0][1:], "Aa" + rows[62][2:]
        board = self.save("snake", "\n".join(["SIZE = 64 64", *rows, "##12345", "PASSAGE = none"]))
        rest = "(63 2) (63 3) (63 4) (63 5) (63 6))"
        done = run("--explain", "--board", board, stdin=f"((0 0) {rest} 0 12 ((A V) {rest}")
        grid = cells(done.stdout)
        self.assertEqual((grid[0, 12], grid[0, 13], grid[62, 1]), ("12 ", "+1 ", " + "))
        self.assertIn("needs 2078 steps", done.stdout)
        self.assertIn("walk: 2078 steps", done.stdout)


class Colour(harness.TestCase):
    ARGS = ("show", MIDGAME, "--player=0", "--roll=6")

    def test_colour_changes_no_character(self):
        coloured = run_on_terminal(*self.ARGS)
        self.assertEqual([line.rstrip() for line in STYLE.sub("", coloured).splitlines()],
                         run(*self.ARGS, locale=UNICODE).stdout.splitlines())
        tokens = re.findall("(\033[^m]*m)(?:Sc|Mu|Wh|Gr|Pe|Pl)", coloured)
        self.assertEqual(len(set(tokens)), 6)
        for line in filter(None, coloured.splitlines()):
            self.assertEqual(STYLE.findall(line)[-1], "\033[0m")

    def test_colour_can_be_refused(self):
        for refusal in ({"NO_COLOR": "1"}, {"TERM": "dumb"}):
            self.assertEqual(run_on_terminal(*self.ARGS, **refusal),
                             run(*self.ARGS, locale=UNICODE).stdout)


if __name__ == "__main__":
    harness.main()
