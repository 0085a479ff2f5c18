"""However the program ends or stops, the game is saved and the terminal is as it was."""

import signal

from tmux import PROGRAM, TerminalTest

FLAGS = "#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}"


class Leaving(TerminalTest):
    def expect_restored(self, status: int) -> None:
        self.wait_for("the shell", lambda: self.state() in "T")
        self.enter('echo "status $?"; stty -g | cmp - modes && echo "same" modes')
        self.see(f"status {status}\nsame modes")
        self.assertEqual(self.tmux("display-message", "-p", FLAGS).strip(), "0 1 0")

    def expect_to_end_by(self, number: signal.Signals) -> None:
        self.set_off()
        self.assertEqual(self.tmux("display-message", "-p", FLAGS).strip(), "1 0 1")
        self.send(number)
        self.expect_restored(128 + number)

    def test_quit(self) -> None:
        self.start()
        self.choose("Quit")
        self.expect_restored(0)

    def test_ctrl_c(self) -> None:
        self.set_off()
        self.press("C-c")
        self.expect_restored(128 + signal.SIGINT)
        self.wait_for_pause()

    def test_sigterm(self) -> None:
        self.expect_to_end_by(signal.SIGTERM)
        self.wait_for_pause()

    def test_sigterm_does_not_wait_for_minutes_of_verifying(self) -> None:
        self.call("sh", "-c", f"'{PROGRAM}' sim --rules pure --wrap --record a.replay </dev/null")
        header = (self.home / "a.replay").read_text().partition("begin")[0]
        games = self.home / ".local/share/serpiente/games"
        games.mkdir(parents=True)
        for number in range(1000):
            (games / f"{number}.replay").write_text(header + "begin\nturns 9999999.\n")
        self.start()
        self.choose("Records")
        self.see("Reading your games")
        self.send(signal.SIGTERM)
        self.expect_restored(128 + signal.SIGTERM)

    def test_a_file_to_record_in_is_left_alone_until_the_first_step(self) -> None:
        (self.home / "game.replay").write_text("my best")
        self.play()
        self.see("Steer to start")
        self.press("C-c")
        self.expect_restored(128 + signal.SIGINT)
        self.assertEqual((self.home / "game.replay").read_text(), "my best")

    def test_a_game_is_not_recorded_over_its_own_maze_or_ghost(self) -> None:
        for use in ("maze", "ghost"):
            self.start("play", f"--{use}", "road.maze", "--record", "./road.maze")
            self.see(f"this is the {use}, and --record would replace it")

    def test_sighup(self) -> None:
        self.expect_to_end_by(signal.SIGHUP)
        self.wait_for_pause()

    def test_a_crash(self) -> None:
        self.enter("ulimit -c 0")
        self.expect_to_end_by(signal.SIGABRT)

    def test_closing_the_terminal(self) -> None:
        self.set_off()
        self.close()
        self.wait_for_pause()

    def test_ctrl_z_and_fg(self) -> None:
        self.set_off()
        self.press("C-z")
        self.expect_restored(128 + signal.SIGTSTP)
        step = self.wait_for_pause()
        self.resize(90, 26)
        self.enter("fg")
        self.expect_to_go_on_from(step)
        self.press("C-c")
        self.expect_restored(128 + signal.SIGINT)

    def test_a_suspended_game_stays_out_of_the_way_and_can_be_killed(self) -> None:
        self.set_off()
        self.press("C-z")
        self.expect_restored(128 + signal.SIGTSTP)
        self.enter("bg; wait; echo stopped again")
        self.see("(?m)^stopped again")
        self.wait_for("it to stop", lambda: self.state() == "T")
        self.assertEqual(self.tmux("display-message", "-p", FLAGS).strip(), "0 1 0")
        self.send(signal.SIGTERM)
        self.send(signal.SIGCONT)
        self.wait_for("the program to end", lambda: self.state() in "Z")

    def test_an_error(self) -> None:
        self.start("play", "--record", "road.maze/game.replay")
        self.see("serpiente: .*road.maze")
        self.expect_restored(1)

    def test_a_terminal_that_cannot_move_its_cursor(self) -> None:
        self.start(variables="TERM=dumb")
        self.see("'dumb' cannot show the game")
        self.expect_restored(1)

    def test_details_of_a_notice_wait_for_the_shell(self) -> None:
        settings = self.home / ".config/serpiente/settings.toml"
        settings.parent.mkdir(parents=True)
        settings.write_text("version = 1\nvolume = 900\n")
        self.start()
        self.see("Line 2 of settings.toml")
        self.assertNotIn("serpiente:", self.screen())
        self.press("C-c")
        self.see("serpiente: .*")

    def test_a_display_that_is_not_there_gives_way_to_the_terminal(self) -> None:
        self.start(variables="SDL_VIDEODRIVER=absent")
        self.see("Custom game")

    def test_with_no_terminal_the_option_is_refused(self) -> None:
        self.enter(f"'{PROGRAM}' --terminal </dev/null; echo status $?")
        self.see("to be a terminal\nstatus 1")
