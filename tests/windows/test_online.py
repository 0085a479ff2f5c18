"""Online play between the two builds."""

from urllib.request import urlopen

from desktop import wait_for
from rooms import SAFE_GAME, Rooms
from wine import WINE, WineTest


class Online(Rooms, WineTest):
    def test_its_server_has_the_site_and_its_window_plays_a_linux_bot(self) -> None:
        server = self.launch(
            WINE, self.unpacked / "serpiente.exe", "serve", "--listen", "127.0.0.1:0"
        )
        near = server.stdout.readline().strip()
        with urlopen(f"{near}/serpiente.wasm") as response:
            self.assertEqual(response.read(), (self.unpacked / "site/serpiente.wasm").read_bytes())

        game = [*SAFE_GAME, "--step-limit", 50, "--players", 2]
        bot = self.seat_bot(f"{near}/#duel", *game, "--record", "bot.replay")
        self.start("join", f"{self.far_from(near)}/#duel", "--record", "game.replay")

        def steer_until_the_end() -> bool:
            self.press("Up", "Left", "Down", "Right")
            return bot.poll() is not None

        wait_for("the end of the round", steer_until_the_end)
        self.wait_for_end()
        self.expect_same_recording("game.replay", "bot.replay")
        self.assertGreater(len(self.turns_of("game.replay", 1)), 4)
