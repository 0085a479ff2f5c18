"""A terminal of our own with a shell in it, and a player who types there."""

import json
import os
import re
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

PROGRAM = os.environ["SERPIENTE_PROGRAM"]
PATIENCE = 30  # Seconds. Only a failing test waits this long.

# Going up ends a game at once, and going down after a step. Going right can go on and on.
ROAD = ["#" * 38, "..>" + "." * 35, "." * 38, "#" * 38]

T = TypeVar("T")


class TerminalTest(unittest.TestCase):
    """Each test has a tmux server, on a socket of its own, and a new user's home."""

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="señor ")))
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "USER": "ana",
            "PS1": "$ ",
        }
        (self.home / "road.maze").write_text("\n".join(ROAD))
        (self.home / "tmux.conf").write_text(
            "set -g status off\nset -g default-terminal screen-256color\n"
        )
        # bash would mend the terminal's modes itself, and so hide a fault.
        self.tmux("-f", "tmux.conf", "new-session", "-d", "-x", 80, "-y", 24, "dash", "-i")
        self.addCleanup(self.close)
        self.see(r"\A\$")

    def close(self) -> None:
        """Closes the terminal, and waits until the game has stopped writing in the home."""
        self.call("tmux", "-S", "socket", "kill-server", check=False)
        if (self.home / "pid").exists():
            self.wait_for("the program to end", lambda: self.state() in "Z")

    def call(self, *command: object, check: bool = True) -> str:
        result = subprocess.run(
            [str(word) for word in command],
            cwd=self.home,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        if check and result.returncode != 0:
            self.fail(f"{command} failed: {result.stderr}")
        return result.stdout

    def tmux(self, *words: object) -> str:
        return self.call("tmux", "-S", "socket", *words)

    def wait_for(self, what: str, look: Callable[[], T | None]) -> T:
        """Returns the first true value that `look` gives."""
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            if time.monotonic() > deadline:
                self.fail(f"gave up waiting for {what}, with this to see:\n{self.screen()}")
            time.sleep(0.02)
        return found

    def screen(self, *options: str) -> str:
        return self.call("tmux", "-S", "socket", "capture-pane", "-p", *options, check=False)

    def see(self, pattern: str) -> re.Match[str]:
        return self.wait_for(pattern, lambda: re.search(pattern, self.screen()))

    def press(self, *keys: str) -> None:
        self.tmux("send-keys", *keys)

    def press_anew(self, *keys: str) -> None:
        """By design, a key that comes again at once is a held one, and a result ignores keys
        for its first 0.4 seconds."""
        time.sleep(0.45)
        self.press(*keys)

    def enter(self, line: str) -> None:
        self.press("-l", line + "\r")

    def choose(self, label: str) -> None:
        """Walks to an item of a menu, along its row or else down, and selects it."""
        self.see(label)
        while not (selected := self.see(r"(?m)^(.*)▸ *(\S+(?: \S+)*)(.*)"))[2].startswith(label):
            self.press("Right" if label in selected[1] + selected[3] else "Down")
            self.see(rf"▸ *(?! |{re.escape(selected[2])}(  |$|\n))")
        self.press_anew("Enter")

    def resize(self, columns: int, rows: int) -> None:
        self.tmux("resize-window", "-x", columns, "-y", rows)

    # The program.

    def start(self, *arguments: str, variables: str = "") -> None:
        """Runs it as a job of the shell. There is no display, so it takes the terminal."""
        words = ["sh", "-c", 'echo $$ >pid && exec "$@"', "sh", PROGRAM, *arguments]
        (self.home / "run").write_text(f"{variables} {shlex.join(words)}\n")
        self.enter('clear; stty -g >modes; eval "$(cat run)"')

    def play(self, *options: str, variables: str = "") -> None:
        """Starts a slow game, recorded in game.replay."""
        usual = ["--speed", "1", "--seed", "1", "--record", "game.replay"]
        self.start("play", *usual, *options, variables=variables)

    def set_off(self) -> None:
        self.play("--maze", "road.maze", "--rules", "pure")
        self.see("Steer to start")
        self.press("Right")
        self.wait_for_record("turns")

    def steer_until(self, pattern: str, *keys: str) -> None:
        """On a busy machine the game may pause itself on the way, as it should."""
        self.press(*keys)
        while self.see(f"{pattern}|Paused")[0] == "Paused":
            self.press_anew("Enter", *keys)
            self.wait_for("the game to go on", lambda: "Paused" not in self.screen())

    def pid(self) -> int:
        return int((self.home / "pid").read_text())

    def state(self) -> str:
        """The system's letter for what the program is doing; none once it has gone."""
        try:
            return Path(f"/proc/{self.pid()}/stat").read_text().rpartition(")")[2].split()[0]
        except OSError:
            return ""

    def send(self, number: signal.Signals) -> None:
        os.kill(self.pid(), number)

    # Recordings.

    def wait_for_record(self, pattern: str, path: Path | None = None) -> re.Match[str]:
        """Waits until the last line of a recording begins like this."""
        file = path or self.home / "game.replay"
        line = re.compile(f"^{pattern}.*\n?\\Z", re.MULTILINE)
        return self.wait_for(pattern, lambda: file.exists() and line.search(file.read_text()))

    def wait_for_pause(self) -> int:
        """A game is saved, with a checksum, when it pauses. Returns its step."""
        return int(self.wait_for_record("check ([1-9][0-9]*)")[1])

    def route(self, path: Path | None = None) -> str:
        """Once a game is over and verified, the way that it went on each step, such as 'RRD'."""
        file = path or self.home / "game.replay"
        self.wait_for_record("end", file)
        self.call(PROGRAM, "verify", file)
        lines = self.call(PROGRAM, "replay", "--json", file).splitlines()
        snakes = [json.loads(line)["snakes"][0] for line in lines]
        heads = [snake["body"][0] for snake in snakes if snake["alive"]]
        letters = {(0, -1): "U", (0, 1): "D", (-1, 0): "L"}
        return "".join(letters.get((x - a, y - b), "R") for (a, b), (x, y) in pairwise(heads))

    def expect_to_go_on_from(self, step: int) -> None:
        """Had the game not waited, or had a menu key steered, the route would be another."""
        self.see("Paused")
        self.press("Down", "Up", "Enter", "Down")
        self.assertEqual(self.route(), "R" * step + "D")
