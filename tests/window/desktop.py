"""A desktop of our own, and a player who sits at it.

Nothing here sleeps and hopes: every step waits for something that can be seen.
"""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from itertools import pairwise, product
from pathlib import Path
from typing import Any, TypeVar

from pictures import Picture

HERE = Path(__file__).resolve().parent
PROGRAM = os.environ["SERPIENTE_PROGRAM"]
SCREEN = (1024, 768)
PATIENCE = 30  # Seconds. Only a failing test waits this long.

SPRITE = 16
WALL, WALL_FACE = (15, 0), (16, 3)
MAGENTA = b"\xff\x00\xff\xff"
CYAN = b"\x00\xff\xff\xff"

T = TypeVar("T")


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return found


def end(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    process.send_signal(signal.SIGCONT)
    try:
        process.wait(PATIENCE)
    finally:
        process.kill()


class DesktopTest(unittest.TestCase):
    """Each class has an X server and a window manager; each test, a new user's home."""

    display: str
    depth = 24  # Bits of colour.
    server_options: tuple[str, ...] = ()

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        server = cls.enterClassContext(
            subprocess.Popen(
                # With no backing store (-bs), what is covered is lost and must be painted again.
                ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-bs"]
                + ["-screen", "0", "{}x{}x{}".format(*SCREEN, cls.depth), *cls.server_options],
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        )
        cls.addClassCleanup(end, server)
        assert server.stdout
        cls.display = f":{int(server.stdout.readline())}"

        manager = subprocess.Popen(
            ["openbox", "--config-file", HERE / "openbox.xml", "--startup", "touch ready"],
            cwd=folder,
            env={"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": cls.display},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        cls.addClassCleanup(end, manager)
        wait_for("the window manager", (folder / "ready").exists)

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="señor ")))
        self.environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": self.display,
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_RUNTIME_DIR": str(self.home),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "SDL_AUDIODRIVER": "dummy",
        }
        self.settings = self.home / "config/serpiente/settings.toml"
        self.settings.parent.mkdir(parents=True)
        self.configure()
        self.xdotool("mousemove", 0, 0)

    def configure(self, *lines: str) -> None:
        """Writes the settings. Pictures can be compared only if nothing in them is moving."""
        usual = ["version = 1", 'theme = "pixel"', "reduced_motion = true"]
        self.settings.write_text("\n".join([*usual, *lines, ""]))

    def write_marked_theme(self) -> str:
        """A theme whose walls are all magenta, and whose selected button is cyan."""
        self.call(PROGRAM, "theme", "export", "marked")
        width, height = 32 * SPRITE, 6 * SPRITE
        pixels = b"".join(
            MAGENTA if (x // SPRITE, y // SPRITE) in (WALL, WALL_FACE) else bytes(4)
            for y, x in product(range(height), range(width))
        )
        (self.home / "marked/sheet.png").write_bytes(Picture(width, height, pixels).to_png())
        toml = self.home / "marked/theme.toml"
        toml.write_text(re.sub("accent = .*", 'accent = "#00ffff"', toml.read_text()))
        return "./marked"

    def call(self, *command: object, check: bool = True) -> bytes:
        result = subprocess.run(
            [str(word) for word in command],
            cwd=self.home,
            env=self.environment,
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )
        if check and result.returncode != 0:
            self.fail(f"{command} failed: {result.stderr.decode()}")
        return result.stdout

    def xdotool(self, *words: object) -> None:
        self.call("xdotool", *words)

    def spawn(self, *command: str) -> subprocess.Popen[bytes]:
        with (self.home / "errors").open("wb") as errors:
            process = subprocess.Popen(command, cwd=self.home, env=self.environment, stderr=errors)
        self.addCleanup(end, process)
        return process

    def focused_window(self, title: str) -> str | None:
        """The focus may move at any time, so it is asked for only once."""
        window = self.call("xdotool", "getwindowfocus", check=False).decode().strip()
        name = self.call("xdotool", "getwindowname", window, check=False).decode().strip()
        return window if name == title else None

    def open_another_window(self) -> subprocess.Popen[bytes]:
        """Covers the middle of the screen, and takes the focus."""
        other = self.spawn("xlogo", "-geometry", "600x400+200+200")
        wait_for("the other window", lambda: self.focused_window("xlogo"))
        return other

    # The game's window.

    def start(self, *arguments: str) -> Picture:
        """Runs the program, and returns its first picture."""
        self.game = self.spawn(PROGRAM, *arguments)
        self.addCleanup(self.close)  # Every test also shows that the program ends cleanly.

        def opened() -> str | None:
            self.assertIsNone(self.game.poll(), self.errors())
            return self.focused_window("Serpiente")

        self.window = wait_for("the window", opened)
        return self.wait_for_picture("the first picture", lambda picture: not picture.is_blank())

    def start_in_menu(self, *arguments: str) -> Picture:
        """Returns the title's picture once it has the stars, which come just after the first."""
        self.start(*arguments)

        def stays(picture: Picture) -> bool:
            time.sleep(1)
            return picture == self.picture()

        return self.wait_for_picture("the title to come to rest", stays)

    def close(self) -> None:
        """Has the window manager close the window, as its button would."""
        if self.game.returncode is None:
            self.xdotool("windowactivate", "--sync", self.window, "key", "alt+F4")
            self.expect_exit()

    def expect_exit(self, status: int = 0) -> None:
        self.assertEqual(self.game.wait(PATIENCE), status, self.errors())
        wait_for("the window to go", lambda: not self.focused_window("Serpiente"))

    def errors(self) -> str:
        return (self.home / "errors").read_text()

    def xprop(self, *words: str) -> str:
        return self.call("xprop", "-id", self.window, *words).decode()

    def corner(self) -> tuple[int, int]:
        report = self.call("xwininfo", "-id", self.window).decode()
        x, y = map(int, re.findall(r"Absolute upper-left .: +(-?\d+)", report))
        return x, y

    def resize(self, size: tuple[int, int]) -> None:
        self.xdotool("windowsize", self.window, *size)

    def picture(self) -> Picture | None:
        """There is none while the window is hidden, or if it changes size under the camera."""
        dump = self.call("xwd", "-silent", "-nobdrs", "-id", self.window, check=False)
        return Picture.from_xwd(dump) if dump else None

    def wait_for_picture(self, what: str, accept: Callable[[Picture], object]) -> Picture:
        """A frame may arrive in parts, so a picture counts only when it is seen twice."""

        def look() -> Picture | None:
            picture = self.picture()
            return picture if picture and accept(picture) and picture == self.picture() else None

        return wait_for(what, look)

    def expect_picture(self, expected: Picture) -> None:
        self.wait_for_picture("the same picture as before", lambda picture: picture == expected)

    def freeze(self) -> None:
        self.game.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.game.pid, os.WSTOPPED)

    def thaw(self) -> None:
        self.game.send_signal(signal.SIGCONT)

    def press(self, *keys: object) -> None:
        """Takes keys' names, or X's codes for their positions."""
        self.xdotool("key", *keys)

    def press_within_a_step(self, *keys: object) -> None:
        """However busy the machine, no time passes for the game between these keys."""
        self.freeze()
        self.press(*keys)
        self.thaw()

    # Recordings.

    def play(self, *options: str) -> Picture:
        """Starts a slow game, recorded in game.replay."""
        usual = ["--rules", "pure", "--speed", "1", "--seed", "1", "--record", "game.replay"]
        return self.start("play", *usual, *options)

    def write_maze(self, drawing: str) -> str:
        (self.home / "test.maze").write_text("\n".join(drawing.split()))
        return "test.maze"

    def wait_for_record(self, pattern: str, name: Path | str = "game.replay") -> re.Match[str]:
        """Waits until the last line of a recording begins like this."""
        path = self.home / name
        line = re.compile(f"^{pattern}.*\n?\\Z", re.MULTILINE)
        return wait_for(
            f"'{pattern}' in {name}",
            lambda: line.search(path.read_text()) if path.exists() else None,
        )

    def wait_for_pause(self) -> int:
        """A game is saved, with a checksum, when it pauses. Returns its step."""
        return int(self.wait_for_record("check ([1-9][0-9]*)")[1])

    def wait_for_end(self, name: Path | str = "game.replay") -> list[Any]:
        """Returns the state after each step, once the game is over and verified."""
        self.wait_for_record("end", name)
        self.call(PROGRAM, "verify", name)
        return self.states(name)

    def states(self, name: Path | str = "game.replay") -> list[Any]:
        lines = self.call(PROGRAM, "replay", "--json", name).splitlines()
        return [json.loads(line) for line in lines]

    def saved_games(self) -> list[Path]:
        return sorted((self.home / "data").rglob("*.replay"))


def route(states: list[Any]) -> str:
    """The way that the snake went on each step that it survived, such as 'UUL'."""
    letters = {(0, -1): "U", (1, 0): "R", (0, 1): "D", (-1, 0): "L"}
    heads = [state["snakes"][0]["body"][0] for state in states if state["snakes"][0]["alive"]]
    return "".join(letters[x - old_x, y - old_y] for (old_x, old_y), (x, y) in pairwise(heads))
