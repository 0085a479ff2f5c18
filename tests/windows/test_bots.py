"""The arena, with commands of Windows' and servers."""

import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from battlesnake_server import serve
from desktop import PROGRAM, wait_for
from wine import FOREIGN, WINE, WineTest


class Bots(WineTest):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        source = Path(__file__).with_name("bot.cpp")
        build = ["x86_64-w64-mingw32-g++-posix", "-static", source, "-o", cls.unpacked / "bot.exe"]
        subprocess.run(build, check=True)

    def setUp(self) -> None:
        super().setUp()
        shutil.copy(self.unpacked / "bot.exe", self.home / f"{FOREIGN}.exe")

    def arena(self, *words: object) -> list[dict]:
        result = self.windows("serpiente.exe", "arena", *words, "--seed", 1, "--json")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.said = result.stderr
        return json.loads(result.stdout)["bots"]

    def test_a_command_plays_with_its_arguments_as_they_were_given(self) -> None:
        command = rf"""'.\{FOREIGN}.exe' 'a "b\" c\'"""
        (bot,) = self.arena(command, "--games", 4, "--timeout", 60_000, "--record-dir", FOREIGN)
        self.assertEqual((bot["faults"], bot["deaths"]), ([], {"wall": 4}))
        self.assertIn(b"goodbye", self.said)
        recording = self.home / FOREIGN / "game-4-seed-4.replay"
        self.assertIn('\nnote 0 a "b\\" c\\\n', recording.read_text())
        self.assertIn(b": ok, lost", self.call(PROGRAM, "verify", recording))

    def test_one_that_hangs_or_dies_is_reported(self) -> None:
        for word, timeout, details in [("hang", 20, "within 20 ms"), ("die", 60_000, "status 3")]:
            (bot,) = self.arena(f"'{FOREIGN}' {word}", "--games", 2, "--timeout", timeout)
            self.assertIn(details, bot["faults"][0]["details"])
        result = self.windows("serpiente.exe", "arena", "absent")
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"cannot run 'absent'", result.stderr)

    def test_killing_the_arena_kills_its_bots(self) -> None:
        def bot_is_running() -> bool:
            for process in Path("/proc").glob("[0-9]*"):
                with suppress(OSError):  # It has just ended.
                    is_bot = (process / "cmdline").read_bytes().startswith(b"stuck.exe")
                    if is_bot and (process / "cwd").samefile(self.home):
                        return True
            return False

        shutil.copy(self.unpacked / "bot.exe", self.home / "stuck.exe")
        words = ["cmd /c stuck.exe hang", "--games", "1", "--timeout", "600000"]
        arena = self.spawn(str(WINE), "serpiente.exe", "arena", *words)
        wait_for("the bot", bot_is_running)
        arena.kill()
        wait_for("the bot to end", lambda: not bot_is_running())

    def test_built_in_players_play_as_on_linux_and_a_server_plays_too(self) -> None:
        game = ["hard", "normal", "easy", "--rules", "battlesnake-royale", "--games", 3]
        ours = json.loads(self.call(PROGRAM, "arena", *game, "--seed", 1, "--json"))["bots"]
        games = [bot["lost_games"] for bot in self.arena(*game)]
        self.assertEqual(games, [bot["lost_games"] for bot in ours])

        with serve() as server:
            bot, _ = self.arena(server.address, "easy", "--games", 1, "--timeout", 60_000)
        self.assertEqual(bot["faults"], [])
        self.assertEqual(server.requests[-1][0], "/end")
        result = self.windows("serpiente.exe", "arena", "https://localhost:1")
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"cannot use https://", result.stderr)
