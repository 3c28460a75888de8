"""Plays maze-game in tmux."""
import maze_support
import tmux_harness

STATUS = r"\A \d+ moves?, \d+ gold"


class TestCase(tmux_harness.TestCase, maze_support.TestCase):
    def launch(self, *args, **options):
        self.run_in_shell("maze-game", "--seed", 1, *args, **options)

    def start(self, *args, **options):
        """Launches a game, and gives its first screen."""
        self.launch(*args, **options)
        return self.see(r"(?s)" + STATUS + r".*win\.")
