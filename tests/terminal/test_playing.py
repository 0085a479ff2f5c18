"""Games are played, continued and watched, and menus worked, with real keys."""

import json
import time
from pathlib import Path

from tmux import PROGRAM, TerminalTest


class Playing(TerminalTest):
    def settings(self) -> str:
        path = self.home / ".config/serpiente/settings.toml"
        return path.read_text() if path.exists() else ""

    def test_a_game_from_the_menu_is_scored_and_watched(self) -> None:
        # Only a game with points is listed, so there is food on every cell.
        settings = self.home / ".config/serpiente/settings.toml"
        settings.parent.mkdir(parents=True)
        settings.write_text('game_rules = "pure"\ngame_size = "9x9"\ngame_foods = 81\n')
        self.start()
        self.choose("Play")
        self.see("Steer to start")
        self.steer_until("You ran into a wall", "w")
        self.press_anew("Escape")
        self.choose("Records")
        self.choose("Pure")
        self.see(r"▸ 1 ana ")
        self.press_anew("Enter")
        self.choose("Watch")
        self.see("Speed 1×")
        self.press("Home", "Right", "Right")
        self.see(r" 2 ━+●─+ \d+")
        (game,) = self.home.glob(".local/share/serpiente/games/*.replay")
        self.assertRegex(self.route(game), "^U+$")

    def test_two_quick_keys_both_count(self) -> None:
        self.play("--maze", "road.maze", "--rules", "pure")
        self.see("Steer to start")
        self.press("Down", "A", "s")
        self.assertEqual(self.route(), "DL")

    def test_an_unknown_key_is_not_escape_and_some_letters(self) -> None:
        self.play("--maze", "road.maze", "--rules", "pure")
        self.see("Steer to start")
        self.press("-l", "\033[1;99W\033ws")  # Nothing known, Alt+W, and S.
        self.assertEqual(self.route(), "D")

    def test_continue_takes_up_a_game_that_ctrl_c_ended(self) -> None:
        self.set_off()
        self.press("C-c")
        self.wait_for("the program to end", lambda: not self.state())
        step = self.wait_for_pause()
        self.start()
        self.choose("Continue")
        self.see("Steer to go on")
        self.press("Down")
        games = self.home / ".local/share/serpiente/games"
        game = self.wait_for("the game", lambda: next(games.glob("*.replay"), None))
        self.assertEqual(self.route(game), "R" * step + "D")

    def test_losing_the_focus_pauses(self) -> None:
        self.set_off()
        self.press("-l", "\033[O")
        self.expect_to_go_on_from(self.wait_for_pause())

    def test_a_paused_game_does_not_wake(self) -> None:
        def switches() -> list[str]:
            files = sorted(Path(f"/proc/{self.pid()}/task").glob("*/status"))
            return [line for f in files for line in f.read_text().splitlines() if "ctxt" in line]

        def sleeps_for_two_seconds() -> bool:
            before = switches()
            time.sleep(2)
            return bool(before) and switches() == before and self.state() == "S"

        self.set_off()
        self.press("p")
        self.see("Paused")
        self.wait_for("the program to fall asleep", sleeps_for_two_seconds)

    def test_a_name_is_typed_and_a_key_is_bound(self) -> None:
        self.start()
        self.choose("Settings")
        self.choose("Name")
        self.see("Type your name")
        self.press("BSpace", "BSpace", "BSpace")
        self.enter("Iñaki w 蛇")
        self.wait_for("the name", lambda: 'name = "Iñaki w 蛇"' in self.settings())
        self.see("Iñaki w 蛇")

        self.choose("Keys")
        self.choose("Pause")
        self.see("Press a key")
        self.press("/")
        self.wait_for("the key", lambda: 'key_pause = "Slash"' in self.settings())

    def test_the_editor_asks_for_a_window_and_can_be_left(self) -> None:
        self.start("edit")
        self.see("The editor needs a window")
        self.press("Enter", "Escape")
        self.see("Custom game")

    def test_two_players_share_the_keyboard(self) -> None:
        self.play("--players", "2", "--maze", "courtyard")
        self.see(r"WASD +Player 2")
        self.steer_until("Next round", "Right", "a")
        self.wait_for_record("end")
        self.call(PROGRAM, "verify", "game.replay")
        step = json.loads(self.call(PROGRAM, "replay", "--json", "game.replay").splitlines()[1])
        bodies = [snake["body"] for snake in step["snakes"]]
        # Of the four starts, these two are the fairest.
        self.assertEqual([body[:2] for body in bodies], [[[23, 5], [22, 5]], [[2, 12], [3, 12]]])
