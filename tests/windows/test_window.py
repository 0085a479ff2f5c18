"""Real keys go to the real window. The Linux build verifies what it records."""

import os
import signal

from desktop import PROGRAM, route, wait_for
from test_playing import ROAD
from wine import WINE, WineTest


class Window(WineTest):
    def set_off(self) -> None:
        self.play("--maze", self.write_maze(ROAD))
        self.press("Right")
        self.wait_for_record("turns")

    def scores(self) -> bytes:
        return self.windows("cmd", "/c", "run.bat", "scores").stdout

    def test_a_game_is_played_and_kept_under_appdata(self) -> None:
        self.play("--maze", self.write_maze(ROAD), "--foods", "999")  # It needs a point to rank.
        self.press("s")
        self.assertEqual(route(self.wait_for_end()), "D")
        self.close()
        (saved,) = self.saved_games()
        self.assertEqual(saved.parent, self.home / "data/Serpiente/games")
        self.assertEqual(route(self.wait_for_end(saved)), "D")
        self.assertIn(b"test", self.scores())
        self.assertEqual(self.errors(), "")

    def test_a_maze_dropped_on_the_icon_is_played(self) -> None:
        self.start(self.write_maze(ROAD))
        self.press("Down")
        finished = wait_for("the game", lambda: list(self.home.glob("data/*/games/*.replay")))
        self.assertEqual(route(self.wait_for_end(finished[0])), "D")

    def test_with_no_prompt_an_error_gets_a_box(self) -> None:
        def shows_a_box() -> bool:
            self.window = self.focused_window("Serpiente")
            picture = self.window and self.picture()
            return bool(picture) and picture.height < 200

        self.spawn(str(WINE), "start", "/wait", "serpiente.exe", "none.replay")
        wait_for("a box, and not the game", shows_a_box)
        self.press("Return")
        wait_for("the box to go", lambda: not self.focused_window("Serpiente"))

    def test_a_setting_is_saved(self) -> None:
        self.start()
        self.press("m")
        wait_for("the setting", lambda: "mute = true" in self.settings.read_text())
        self.assertIn('theme = "pixel"', self.settings.read_text())

    def test_losing_the_focus_pauses(self) -> None:
        self.set_off()
        self.open_another_window()
        self.wait_for_pause()

    def expect_to_continue(self) -> None:
        (saved,) = self.saved_games()
        before = route(self.states(saved))
        self.assertRegex(before, "^R+$")
        self.start()
        self.press("Down", "Return", "Down")  # Continue is under Play.
        wait_for("the game to be put away", lambda: not saved.exists())
        (finished,) = self.saved_games()
        self.assertEqual(route(self.wait_for_end(finished)), before + "D")

    def test_a_killed_game_can_be_continued(self) -> None:
        self.set_off()
        self.wait_for_record("turns", wait_for("a saved game", self.saved_games)[0])
        os.kill(int(self.call("xdotool", "getwindowpid", self.window)), signal.SIGKILL)
        self.game.wait()
        wait_for("the window to go", lambda: not self.focused_window("Serpiente"))
        self.expect_to_continue()

    def test_a_game_goes_on_after_notepad_has_saved_it(self) -> None:
        self.set_off()
        self.close()
        (saved,) = self.saved_games()
        saved.write_text(saved.read_text(), encoding="utf-16", newline="\r\n")
        self.expect_to_continue()

    def test_a_second_copy_does_not_offer_the_game_of_the_first(self) -> None:
        without_continue = self.start_in_menu()
        self.close()

        self.set_off()
        self.press("p")
        self.wait_for_pause()
        first, first_window = self.game, self.window
        self.xdotool("windowminimize", "--sync", first_window)
        self.start()
        self.expect_picture(without_continue)
        self.close()
        self.game, self.window = first, first_window
        self.call(PROGRAM, "verify", *self.saved_games())
