"""clue-notebook on decks whose deals are too many to count."""
import os
import unittest

import harness

LOGS = harness.DATA / "notebook"
TEN_PLAYERS = LOGS / "master-10-players.log"
WITH_YAML = os.environ["WITH_YAML"] == "true"


class LargeDecks(harness.TestCase):
    def advised(self, log, form):
        done = harness.run("clue-notebook", log, "--advise", "--room=gazebo", "--format", form,
                           env={**os.environ, "LC_ALL": "C"})
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_the_table_marks_estimates_and_not_certain_cards(self):
        text = self.advised(TEN_PLAYERS, "table")
        self.assertRegex(text, r"\nSergeant Gray +\. +yes( +\.){9}\n")
        self.assertRegex(text, r"\nPoison +~1\d% +\.( +~\d+%){9}\n")
        self.assertRegex(text, r"percentages are estimates.*\n(  ~0\.\d%  .*\n){5}")
        self.assertRegex(text, r"estimated bits.*\n(  ~0\.\d\d  .*, Gazebo\n){5}$")
        self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_so_does_tsv(self):
        lines = [line.split("\t") for line in self.advised(TEN_PLAYERS, "tsv").splitlines()]
        rows = {line[0]: line[1:] for line in lines[:32]}
        self.assertEqual(lines[0], ["deals", "estimated"])
        self.assertEqual(rows["Sergeant Gray"], ["0.000000", "1.000000"] + 9 * ["0.000000"])
        self.assertAlmostEqual(float(rows["Poison"][-1]), 1 / 8, delta=0.02)
        self.assertEqual(lines[33], ["suspect", "weapon", "room", "estimated bits"])

    @unittest.skipUnless(WITH_YAML, "needs the option yaml")
    def test_so_do_both_yaml_documents(self):
        documents = self.advised(TEN_PLAYERS, "yaml").split("\n---")
        self.assertEqual(["\nestimated: true\n" in text for text in documents], [True, True])

    def test_a_few_deals_of_a_large_deck_get_exact_advice(self):
        text = self.advised(LOGS / "master-advise-5-deals.log", "tsv")
        self.assertRegex(text, r"(?s)^deals\t5\n.*\troom\tbits\n([^\n]*\tGazebo\t[.\d]+\n){5}$")

    def test_a_late_contradiction_has_its_line(self):
        done = harness.run("clue-notebook", LOGS / "late-owner10.log")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"late-owner10.log:65:1: error: .*\[contradiction\]")


if __name__ == "__main__":
    harness.main()
