"""Hosting and joining from a terminal."""

import signal

from rooms import SAFE_GAME, Rooms
from tmux import TerminalTest


class Terminal(Rooms, TerminalTest):
    def test_host_opens_a_room_and_leaving_closes_it(self):
        self.start("--listen", "127.0.0.1:0")
        self.choose("Versus")
        self.choose("Host")
        self.see("Open to this machine only")
        link = self.see(r"http://127\.0\.0\.1:\d+/")[0] + self.see(r"#\w{4}-\w{4}-\w{4}")[0]
        first = self.seat_bot(self.far_from(link) + link[link.index("/#") :], bot="Robo=hard")
        self.see(r"Robo +Ready")
        self.choose("I am ready")
        self.see("Rounds won")
        self.assertIn(" seat=1 ", self.output_of(first))

        self.press("C-c")
        self.wait_for("the program to end", lambda: self.state() == "")
        late = self.launch(*first.args[:2], link, "--bot", "easy")
        self.assertIn("cannot be reached", self.output_of(late, status=1))

    def test_a_program_that_was_killed_gets_its_seat_back(self):
        link = f"{self.far_from(self.serve())}/#duel"
        game = [*SAFE_GAME, "--step-limit", 80, "--players", 2]
        bot = self.seat_bot(link, *game, "--record", "bot.replay")
        self.start("join", link)
        self.see("You")
        self.see("0:0[1-9]")
        self.send(signal.SIGKILL)
        self.wait_for("the program to end", lambda: self.state() == "")
        self.press("-l", "stty sane\n")
        self.enter("echo all well")
        self.see(r"(?m)all well.*\n.*all well")
        self.start("join", link, "--record", "game.replay")
        self.output_of(bot)
        self.see("Rematch")
        self.see("You")
        self.wait_for_record("end")
        self.expect_same_recording("game.replay", "bot.replay")
