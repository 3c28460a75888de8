"""clue-notebook --interactive loses nothing in silence when others change its log."""
import re
import signal

import harness
from notebook_game import FIRST, HAND, SECOND, START, Game

THIRD = "has Ann: Ballroom"
PLAYED = f"{START}{FIRST}\n{SECOND}\n"


def lost(text):
    return re.findall(r"game\.log no longer has: (.*)", text)


class AfterTwoFacts(Game):
    def setUp(self):
        super().setUp()
        self.save("game.log", START)
        self.game = self.start()
        self.game.enter(FIRST, "Noted")
        self.game.enter(SECOND, "Noted")

    def lost_by(self, log):
        self.save("game.log", log)
        return lost(self.game.finish())

    def test_facts_that_an_older_copy_lacks_are_named_and_restored(self):
        self.save("game.log", START)
        self.assertEqual(lost(self.game.enter(THIRD, '"restore"')), [FIRST, SECOND])
        self.game.enter("restore", "Restored 2 of 2")
        self.game.enter("restore", "Restored 0 of 0")
        self.assertEqual(lost(self.game.finish()), [])
        self.assertEqual(self.path.read_text(), f"{START}{THIRD}\n{FIRST}\n{SECOND}\n")

    def test_an_edit_just_before_leaving_stands_but_is_named(self):
        self.assertEqual(self.lost_by(START), [FIRST, SECOND])
        self.assertEqual(self.path.read_text(), START)

    def test_so_is_one_before_a_signal(self):
        self.save("game.log", START)
        self.game.terminate()
        self.assertEqual(lost(self.game.finish(-signal.SIGTERM)), [FIRST, SECOND])

    def test_losses_add_up_until_they_are_typed_again(self):
        self.save("game.log", f"{START}{FIRST}\n")
        self.game.enter(THIRD, '"restore"')
        self.save("game.log", START)
        self.game.enter("a pl kn lo c", '"restore"')
        self.assertEqual(lost(self.game.finish()), [SECOND, THIRD])

    def test_rewording_and_reordering_lose_nothing(self):
        self.assertEqual(
            self.lost_by(f"{START}{SECOND} # new\r\nSUGGEST a: lounge, plum, dagger; c shows"), [])

    def test_comments_are_restored_too(self):
        self.game.send("# tea")
        self.game.enter(f"{THIRD} # dropped", "Noted")
        self.save("game.log", PLAYED.replace("# clockwise", ""))
        self.game.enter("restore", "Restored 3 of 3")
        self.assertEqual(self.saved()[-3:], ["# clockwise", "# tea", f"{THIRD}  # dropped"])

    def test_one_of_two_equal_facts_counts(self):
        self.game.enter(FIRST, "Noted")
        self.assertEqual(self.lost_by(PLAYED), [FIRST])

    def test_a_line_of_the_set_up_is_named(self):
        sized = PLAYED.replace("Ann, Bo, Cy, Di", "Ann=5, Bo=5, Cy=4, Di=4")
        self.assertEqual(self.lost_by(sized), ["players: Ann, Bo, Cy, Di"])

    def test_a_fact_that_was_taken_back_does_not_return_unseen(self):
        self.game.enter("undo", "Took back")
        self.save("game.log", PLAYED)
        self.assertIn(f"now has: {SECOND}", self.game.finish())

    def test_the_undo_of_another_copy_is_named(self):
        self.play("undo")
        self.assertEqual(lost(self.game.finish()), [SECOND])

    def test_a_fact_that_no_longer_fits_stays_lost(self):
        self.save("game.log", f"{START}has Ann: Knife\n")
        self.game.enter("restore", "Restored 1 of 2")
        self.assertEqual(lost(self.game.enter("quit", '"restore"')), [SECOND])

    def test_a_deleted_log_is_saved_again_for_its_owner_alone(self):
        self.path.unlink()
        self.game.send("quit")
        self.assertIn("saved again", self.game.finish())
        self.assertEqual(self.path.read_text(), PLAYED)
        self.assertEqual(self.path.stat().st_mode & 0o077, 0)

    def test_an_emptied_log_is_saved_again_on_a_signal(self):
        self.save("game.log", "\n")
        self.game.terminate()
        self.game.finish(-signal.SIGTERM)
        self.assertEqual(self.path.read_text(), PLAYED)

    def test_a_broken_log_is_left_alone_and_the_game_printed(self):
        self.save("game.log", "# Friday\n")
        self.assertTrue(self.game.finish(2).endswith(PLAYED))
        self.assertEqual(self.saved(), ["# Friday"])
        self.assert_only_the_log_is_left()

    def test_so_is_one_that_cannot_be_read(self):
        self.path.unlink()
        self.path.mkdir()
        self.assertTrue(self.game.finish(2).endswith(PLAYED))

    def assert_rescued_on_hangup(self, log, status):
        self.save("game.log", log)
        self.game.send_signal(signal.SIGHUP)
        self.game.finish(status)
        self.assertEqual([path.read_text() for path in self.folder.glob("game.log.rescued-*")],
                         [PLAYED])

    def test_without_a_terminal_a_broken_log_is_rescued_to_a_file(self):
        self.assert_rescued_on_hangup("oops", 2)

    def test_so_are_lost_facts(self):
        self.assert_rescued_on_hangup(START, -signal.SIGHUP)


class DuringTheInterview(Game):
    def setUp(self):
        super().setUp()
        self.game = self.start("rooms: Attic")

    def test_new_comments_are_kept_with_typed_ones(self):
        self.game.send("# typed")
        self.game.enter("help", "rooms: Attic")
        self.save("game.log", "# edited")
        self.game.send("Ann, Bo")
        self.game.finish()
        self.assertEqual(self.saved(), ["# edited", "# typed", "players: Ann, Bo"])

    def test_a_game_that_appears_goes_on_and_the_answers_are_named(self):
        self.game.send("open: Rope")
        self.game.enter("help", "rooms: Attic")
        self.save("game.log", START)
        self.game.send("Xe, Yo", FIRST)
        self.assertEqual(re.findall("not noted: (.*)", self.game.finish()),
                         ["open: Rope", "Xe, Yo"])
        self.assertEqual(self.path.read_text(), f"{START}{FIRST}\n")

    def test_the_hand_joins_an_edited_log(self):
        self.game.enter("Ann Bo Cy Di", "To mend")
        self.save("game.log", f"players: Ann, Bo, Cy, Di\n{FIRST}\n")
        self.game.enter(HAND[len("hand "):], "Noted as fact 2")
        self.assertEqual(self.saved()[1:], [FIRST, HAND])

    def test_a_deleted_log_is_saved_again(self):
        self.game.enter("Ann Bo", "To mend")
        self.path.unlink()
        self.game.finish()
        self.assertEqual(self.saved(), ["players: Ann, Bo"])


if __name__ == "__main__":
    harness.main()
