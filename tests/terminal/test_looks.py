"""The picture suits the terminal's size, colours and characters."""

import re

from tmux import PROGRAM, TerminalTest

COLOUR = r"\033\[(\d+;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]"


class Looks(TerminalTest):
    def test_a_cell_is_two_columns(self) -> None:
        self.play(variables="LANG=C NO_COLOR=1")
        self.see("Steer to start")
        self.assertEqual(len(self.see("#+")[0]), 2 * 26)
        self.see(r"\[\]\[\]:>")
        self.assertEqual(len(re.findall(r"(?m)^ *##.*##$", self.screen())), 18)

    def test_80_by_40_plays_in_half_blocks(self) -> None:
        self.play("--rules", "xsnake")
        self.see("Steer to start")
        # Each of these rows is half wall and half floor.
        edges = [n for n, row in enumerate(self.screen().splitlines()) if row.count("▄") > 70]
        self.assertEqual(edges[1] - edges[0] + 1, 40 // 2)
        self.steer_until("Game over", "Up")
        self.assertRegex(self.route(), "^U+$")

    def test_there_is_colour_unless_no_color_is_set(self) -> None:
        cases = {"NO_COLOR=": True, "TERM=screen": True, "NO_COLOR=1": False, "TERM=vt100": False}
        for variables, coloured in cases.items():
            with self.subTest(variables):
                self.play(variables=variables)
                self.see("Steer to start")
                self.assertEqual(bool(re.search(COLOUR, self.screen("-e"))), coloured)
                self.press("C-c")
                self.wait_for("the program to end", lambda: not self.state())
                self.enter("clear")
                self.see(r"\A\$\s*\Z")

    def test_outside_utf_8_all_is_ascii(self) -> None:
        self.start("--lang", "es", variables="LANG=C")
        self.see("Campana")
        self.assertTrue(self.screen().isascii())
        self.assertNotIn("?", self.screen())

    def test_a_utf_8_locale_that_is_not_installed_is_still_utf_8(self) -> None:
        self.start(variables="LANG=es_XX.UTF-8")
        self.see("Campaña")

    def test_a_resize_redraws(self) -> None:
        self.play(variables="NO_COLOR=1")
        self.see(r"\n {14}▒{52}\n")
        self.resize(100, 30)
        self.see(r"\n {24}▒{52}\n")

    def test_too_small_a_terminal_pauses_and_says_what_it_needs(self) -> None:
        self.set_off()
        self.resize(40, 10)
        self.see("needs 50 × 16, and it is 40 × 10")
        step = self.wait_for_pause()
        self.resize(80, 24)
        self.expect_to_go_on_from(step)

    def test_a_name_cannot_command_the_terminal(self) -> None:
        self.play("--maze", "road.maze", variables="USER='\033]2;owned\a\033[2J'")
        self.see("Steer to start")
        self.press("Up")
        self.wait_for_record("end")
        self.call(PROGRAM, "verify", "game.replay")
        self.see("Game over")
        self.press_anew("Right", "Enter")
        self.see(r"\?\]2;owned\?\?\[2J")
        self.assertNotIn("owned", self.tmux("display-message", "-p", "#{pane_title}"))
