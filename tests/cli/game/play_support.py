"""A deal that the tests of `play` resume at several points."""
import os
from unittest import mock

import harness

DEAL = """clue-game 1
board default
dice 2
rounds 100
rooms B I C D H K L U S
seed 7
seat 0 Scarlet 6 you
seat 1 Mustard 6 logician
seat 2 White 6 novice
hand 0 Mustard Green Pipe B K U
hand 1 Scarlet Peacock Revolver Wrench I L
hand 2 White Candlestick Knife C D S
envelope Plum Rope H
"""
ROLLED = DEAL + "roll 0 8\n"
IN_LOUNGE = ROLLED + "move 0 U\n"
PASSED = IN_LOUNGE + "pass 0\n"
ASKED = PASSED + "end 0\nroll 1 8\nmove 1 U\nsuggest 1 Green Rope U\n"


class TestCase(harness.TestCase):
    """Games are saved in the scratch folder."""

    def setUp(self):
        super().setUp()
        setting = mock.patch.dict(os.environ, XDG_STATE_HOME=str(self.folder / "state"))
        setting.start()
        self.addCleanup(setting.stop)
        self.file = self.folder / "my.game"

    def saved_games(self):
        return sorted((self.folder / "state" / "mazeclue").glob("*"))

    def play(self, *args, stdin="", status=0, **options):
        done = harness.run("clue-game", *args, stdin=stdin, cwd=self.folder, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def resume(self, record, *lines, args=(), **options):
        """Types the lines into the game of a record, and gives what was printed."""
        self.file.write_text(record)
        stdin = "".join(line + "\n" for line in lines)
        return self.play("--resume", self.file.name, *args, stdin=stdin, **options).stdout

    def events_after(self, record):
        text = self.file.read_text()
        self.assertEqual(text[:len(record)], record)
        return text[len(record):].splitlines()
