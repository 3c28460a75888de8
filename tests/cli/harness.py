"""Runs the built programs from outside. Meson names each in the environment, as in MAZE_TOOL."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
SANITIZED = os.environ.get("SANITIZED") == "true"
TIMEOUT = 60  # only there to end a hang


def program(name):
    return os.environ[name.upper().replace("-", "_")]


def run(name, *args, stdin="", **options):
    """Gives the finished process, with its output as text. `stdin` is text, bytes or a file."""
    if isinstance(stdin, str):
        stdin = stdin.encode()
    options["input" if isinstance(stdin, bytes) else "stdin"] = stdin
    options.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run([program(name), *map(str, args)], stderr=subprocess.PIPE,
                          timeout=TIMEOUT, **options)
    done.stdout = (done.stdout or b"").decode()
    done.stderr = done.stderr.decode()
    assert done.returncode >= 0, f"{name} died of signal {-done.returncode}:\n{done.stderr}"
    return done


class TestCase(unittest.TestCase):
    """Each test has a scratch folder."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


def main():
    """As unittest.main(), but a run of no tests fails."""
    result = unittest.main(exit=False).result
    sys.exit(not (result.wasSuccessful() and result.testsRun > 0))
