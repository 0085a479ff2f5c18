"""Real keys steer the snake."""

from desktop import DesktopTest, route

YARD = """
    #######
    #.....#
    #..>..#
    #.....#
    #.....#
    #######
"""

# X's codes for the keys that are W, A, S and D on an American keyboard.
W, A, S, D = 25, 38, 39, 40


class Steering(DesktopTest):
    def test_a_quick_u_turn_takes_two_steps(self) -> None:
        self.play("--maze", self.write_maze(YARD))
        self.press_within_a_step("Right", "Up", "Left")
        self.assertEqual(route(self.wait_for_end()), "RULLL")

    def test_quick_keys_never_reverse_the_snake(self) -> None:
        self.play("--maze", self.write_maze(YARD))
        self.press_within_a_step("Right", "Down", "Left", "Right")
        self.assertEqual(route(self.wait_for_end()), "RDLLL")

    def test_a_key_meant_for_the_desktop_does_not_steer(self) -> None:
        self.play("--maze", self.write_maze(YARD))
        self.press("alt+Down", "super+Down", "Up")
        self.assertEqual(route(self.wait_for_end()), "U")


class Layouts(DesktopTest):
    def use_layout(self, *layout: str) -> None:
        self.press("Shift_L")  # The server sets up xdotool's keyboard when it is first used.
        self.call("setxkbmap", *layout)
        self.addCleanup(self.call, "setxkbmap", "us", "-variant", "")

    def expect_wasd_to_steer(self) -> None:
        self.play("--maze", self.write_maze(YARD))
        self.press_within_a_step(D, S, A, W)
        self.assertEqual(route(self.wait_for_end()), "RDLUU")

    def test_azerty(self) -> None:
        self.use_layout("fr")
        self.expect_wasd_to_steer()

    def test_dvorak(self) -> None:
        self.use_layout("us", "-variant", "dvorak")
        self.expect_wasd_to_steer()

    def test_cyrillic(self) -> None:
        self.use_layout("ru")
        self.expect_wasd_to_steer()

    def test_caps_lock(self) -> None:
        self.press("Caps_Lock")
        self.addCleanup(self.press, "Caps_Lock")
        self.expect_wasd_to_steer()

    def test_labels_follow_a_change_of_layout(self) -> None:
        american = self.play()
        self.use_layout("fr")
        french = self.wait_for_picture("other labels", lambda picture: picture != american)
        self.close()
        self.assertEqual(self.play(), french)
