"""A person plays against bots, or watches them."""

import sys

from tmux import PROGRAM, TerminalTest

BOT = """\
import json, sys, time
for line in sys.stdin:
    state = json.loads(line)
    if state["status"] == "running" and state["snakes"][state["you"]]["alive"]:
        {}
"""


class Bots(TerminalTest):
    def bot(self, act: str) -> str:
        (self.home / "bot.py").write_text(BOT.format(act))
        return f"Robo={sys.executable} -u bot.py"

    def test_a_bot_that_hangs_is_named_and_the_keys_still_work(self) -> None:
        bot = self.bot("time.sleep(600) if state['step'] else print('.')")
        self.play("--rules", "battlesnake", "--wrap", "--bot", bot)
        self.see("Robo")
        self.press("Enter")
        self.see("The bot Robo answered too late")
        self.press("p")
        self.see("Paused")

    def test_a_watched_game_waits_for_a_slow_bot_and_is_played_again(self) -> None:
        bot = self.bot("time.sleep(0.3); print('U', 'going up')")
        self.play("--size", "6x6", "--players", "0", "--timeout", "60000", "--bot", bot)
        self.see("Watch another")
        self.press_anew("Enter")
        for name in ["game.replay", "game-2.replay"]:
            self.wait_for_record("end lost", self.home / name)
            self.assertRegex(self.route(self.home / name), "^U+$")
            self.assertIn("\nnote 0 going up\n", (self.home / name).read_text())

    def test_a_traceback_is_shown_after_the_game_and_not_over_it(self) -> None:
        self.play("--size", "6x6", "--players", "0", "--bot", self.bot("state['nothing']"))
        self.see("Watch another")
        self.see("Hit a wall · Fault")
        self.assertNotIn("KeyError", self.screen())
        self.press("C-c")
        self.see("KeyError: 'nothing'")

    def test_a_fault_at_the_end_of_a_game_is_told(self) -> None:
        bot = self.bot(r"print('U\nU')")
        self.play("--size", "6x6", "--players", "0", "--timeout", "60000", "--bot", bot)
        self.see("Watch another")
        self.press("C-c")
        self.see("Robo wrote more lines")

    def test_a_recording_cannot_start_a_command(self) -> None:
        self.call(PROGRAM, "arena", "easy", "--seed", 1, "--games", 1, "--record-dir", self.home)
        path = self.home / "game-1-seed-1.replay"
        before, bot, after = path.read_text().partition("bot = easy")
        self.assertTrue(bot)
        path.write_text(f"{before}bot = touch started{after}")
        self.start("play", "--ghost", path.name)
        self.steer_until("Play again", "Up")
        self.assertFalse((self.home / "started").exists())
