"""The two tutorials' games in a real window."""

from desktop import SCREEN, DesktopTest, route, wait_for

# On this desktop XSnake has blocks of 12 pixels, and Con Clase has sprites of twice their size.
XSNAKE = (80 * 12, 40 * 12 + 40)
CON_CLASE = (26 * 32, 18 * 32 + 48)


class Originals(DesktopTest):
    def is_fixed_at(self, size: tuple[int, int]) -> bool:
        hints = self.xprop("WM_NORMAL_HINTS")
        return all(
            f"{limit} size: {size[0]} by {size[1]}" in hints for limit in ("minimum", "maximum")
        )

    def is_centred_at(self, size: tuple[int, int]) -> bool:
        x, y = self.corner()
        across, down = x + size[0] / 2 - SCREEN[0] / 2, y + size[1] / 2 - SCREEN[1] / 2
        return abs(across) <= 4 and abs(down) <= 24  # The title bar's height.

    def expect_fixed_and_centred(self, size: tuple[int, int]) -> None:
        self.wait_for_picture(f"a window of {size}", lambda picture: picture.size == size)
        wait_for("a fixed size", lambda: self.is_fixed_at(size))
        wait_for("a centred window", lambda: self.is_centred_at(size))

    def test_xsnake_starts_on_any_key_and_escape_ends_the_program(self) -> None:
        settings = self.settings.read_text()
        self.start("play", "--original", "xsnake", "--record", "game.replay")
        self.expect_fixed_and_centred(XSNAKE)
        self.press_within_a_step("q", "Escape")
        self.expect_exit()
        self.assertRegex(route(self.states()), "^R+$")
        self.assertEqual(self.settings.read_text(), settings)

    def test_con_clase_takes_its_maze_from_the_difficulty(self) -> None:
        self.start("play", "--original", "conclase", "--difficulty", "1", "--record", "game.replay")
        self.expect_fixed_and_centred(CON_CLASE)
        self.press("space")
        self.wait_for_record("turns|check|end")
        recording = (self.home / "game.replay").read_text()
        for line in ["mode = original", "rules = conclase", "step-ms = 200", "maze = Courtyard"]:
            self.assertIn(f"\n{line}\n", recording)

    def test_from_the_menu_the_window_comes_back_as_it_was(self) -> None:
        title = self.start_in_menu()
        self.press("End", "Left", "Return")  # More.
        self.press("End", "Up", "Return", "Return")
        self.expect_fixed_and_centred(CON_CLASE)
        self.press("Escape", "Escape", "Escape", "Home")
        self.expect_picture(title)
        self.resize((700, 500))
        self.wait_for_picture("a new size", lambda picture: picture.size == (700, 500))
