"""In a build without libyaml, every program says so."""
import harness


class Refusal(harness.TestCase):
    def test_yaml_is_not_built_in(self):
        for command in ("maze-tool export -", "clue-check", "clue-check show", "clue-notebook",
                        "clue-game replay -", "clue-check grade true"):
            with self.subTest(command):
                done = harness.run(*command.split(), "--format=yaml")
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn("YAML export is not built in", done.stderr)


if __name__ == "__main__":
    harness.main()
