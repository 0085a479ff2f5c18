"""Games are paused, finished, played again and continued."""

import signal
import time

from desktop import DesktopTest, route, wait_for

# Going up ends a game at once, and going down after a step. Going right can go on and on.
ROAD = f"""
    {"#" * 100}
    ..>{"." * 97}
    {"." * 100}
    {"#" * 100}
"""


class Playing(DesktopTest):
    def set_off(self) -> None:
        self.play("--maze", self.write_maze(ROAD))
        self.press("Right")
        self.wait_for_record("turns")

    def expect_to_go_on_from(self, step: int) -> None:
        """Had the game not waited, or had a menu key steered, the route would be another."""
        self.press("Down", "Up", "Return", "Down")
        self.assertEqual(route(self.wait_for_end()), "R" * step + "D")

    def test_losing_the_focus_pauses(self) -> None:
        self.set_off()
        self.open_another_window()
        step = self.wait_for_pause()
        self.xdotool("windowactivate", "--sync", self.window)
        wait_for("the focus", lambda: self.focused_window("Serpiente"))
        self.expect_to_go_on_from(step)

    def test_a_stall_pauses_with_no_burst_of_steps(self) -> None:
        self.play("--maze", self.write_maze(ROAD))
        started = time.monotonic()
        self.press("Right")
        self.wait_for_record("turns")
        self.freeze()
        steps_before = 1 + (time.monotonic() - started) / 0.25  # At most, however slow the test.
        time.sleep(1)  # This is the stall.
        self.thaw()
        step = self.wait_for_pause()
        self.assertLessEqual(step, steps_before)
        self.expect_to_go_on_from(step)

    def test_one_key_plays_again_and_each_game_has_its_file(self) -> None:
        self.play("--maze", self.write_maze(ROAD))
        self.press("Up")
        self.assertEqual(route(self.wait_for_end()), "")

        for name in ["game-2.replay", "game-3.replay"]:
            time.sleep(0.45)  # By design, the result ignores keys for its first 0.4 seconds.
            self.press("Return", "Down")
            self.assertEqual(route(self.wait_for_end(name)), "D")
        self.assertEqual(route(self.states()), "")

    def expect_to_continue(self) -> None:
        (saved,) = self.saved_games()
        before = route(self.states(saved))
        self.assertRegex(before, "^R+$")
        self.start()
        self.press("Down", "Return")  # Continue is under Play.
        self.press("Down")
        wait_for("the game to be put away", lambda: not saved.exists())
        (finished,) = self.saved_games()
        self.assertEqual(route(self.wait_for_end(finished)), before + "D")

    def test_a_killed_game_can_be_continued(self) -> None:
        self.set_off()
        self.wait_for_record("turns", wait_for("a saved game", self.saved_games)[0])
        self.game.kill()
        self.expect_exit(-signal.SIGKILL)
        self.expect_to_continue()

    def test_closing_the_window_saves_the_game(self) -> None:
        self.set_off()
        self.close()
        self.wait_for_pause()
        self.expect_to_continue()

    def test_being_told_to_end_saves_the_game(self) -> None:
        self.set_off()
        self.game.terminate()
        self.expect_exit()
        self.wait_for_pause()

    def test_it_plays_with_no_sound_device(self) -> None:
        self.environment["AUDIODEV"] = "absent"
        for driver in ["none", "alsa"]:
            self.environment["SDL_AUDIODRIVER"] = driver
            (self.home / "game.replay").unlink(missing_ok=True)
            self.play("--maze", self.write_maze(ROAD))
            self.press_within_a_step("Right", "Down")
            self.assertEqual(route(self.wait_for_end()), "RD")
            self.close()
            self.assertEqual(self.errors(), "")
