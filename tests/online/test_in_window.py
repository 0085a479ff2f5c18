"""Real keys in a window that is far from its host."""

import time

from desktop import DesktopTest, wait_for
from rooms import SAFE_GAME, Rooms


class Window(Rooms, DesktopTest):
    def test_two_quick_turns_both_reach_a_far_host(self):
        near = self.serve()
        game = [*SAFE_GAME, "--step-limit", 70, "--players", 2]
        bot = self.seat_bot(f"{near}/#duel", *game, "--record", "bot.replay")
        self.start("join", f"{self.far_from(near)}/#duel", "--record", "game.replay")

        def steer_until_the_end():
            for keys in [("Up", "Left"), ("Down", "Right")]:
                self.press_within_a_step(*keys)
                time.sleep(0.4)  # As offline, only so many turns can wait.
            return bot.poll() is not None

        wait_for("the end of the round", steer_until_the_end)
        self.wait_for_end()
        self.expect_same_recording("game.replay", "bot.replay")
        self.assertIn("ULDR", self.turns_of("game.replay", 1))
        stored = wait_for("the stored game", self.saved_games)[0]
        self.expect_same_recording("game.replay", stored)
