"""The zip for Windows, unpacked and ready to run under Wine."""

import os
import signal
import subprocess
import tempfile
import zipfile
from pathlib import Path

from desktop import PATIENCE, PROGRAM, DesktopTest

ROOT = Path(__file__).resolve().parents[2]
WINE = ROOT / "packaging/windows/wine"
SAMPLES = ROOT / "tests/golden/samples"

# No single code page of Windows' has all of these letters.
FOREIGN = "señor Ж蛇"


class WineTest(DesktopTest):
    """Each test has a folder whose name is not ASCII, with %APPDATA% in it."""

    unpacked: Path
    wine_environment: dict[str, str]

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix=FOREIGN)))
        (package,) = ROOT.glob("dist/serpiente-*-windows.zip")
        with zipfile.ZipFile(package) as archive:
            archive.extractall(folder)
        cls.unpacked = folder / "Serpiente"

        prefix = str(ROOT / "build/windows/wine")
        cls.wine_environment = {"DISPLAY": cls.display, "WINEPREFIX": prefix}
        environment = {"PATH": os.environ["PATH"], **cls.wine_environment}

        # Wine starts its services with the first program and ends them after the last.
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"], env=environment, check=False)
        keeper = subprocess.Popen(
            [WINE, "cmd"],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        cls.enterClassContext(keeper)
        cls.addClassCleanup(os.write, keeper.stdin.fileno(), b"exit\r\n")
        keeper.stdout.readline()

    def setUp(self) -> None:
        super().setUp()
        self.home /= FOREIGN
        self.settings = self.home / "data/Serpiente/settings.toml"
        self.settings.parent.mkdir(parents=True)
        self.configure()
        for name in ["serpiente.exe", "serpiente.com"]:
            (self.home / name).symlink_to(self.unpacked / name)
        self.environment |= self.wine_environment
        # Wine takes no %APPDATA% from outside.
        (self.home / "run.bat").write_bytes(
            b"@set APPDATA=%CD%\\data\r\n@serpiente.exe %*\r\n@exit %ERRORLEVEL%\r\n"
        )

    def spawn(self, *command: str) -> subprocess.Popen[bytes]:
        """The window's tests start the Linux program. Here they get the other."""
        if command[0] == PROGRAM:
            command = (str(WINE), "cmd", "/c", "run.bat", *command[1:])
        return super().spawn(*command)

    def close(self) -> None:
        """Ending run.bat would leave a game that does not close running, to spoil later tests."""
        if self.game.returncode is not None:
            return
        game = self.call("xdotool", "getwindowpid", self.window)
        try:
            super().close()
        except Exception:
            os.kill(int(game), signal.SIGKILL)
            raise
        # Another thread may crash as the program ends, and leave its status at 0.
        self.assertNotIn("wine: Unhandled", self.errors())

    def windows(self, *command: object, keys: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        """Runs a Windows program with pipes for all its streams."""
        return subprocess.run(
            [WINE, *map(str, command)],
            cwd=self.home,
            env=self.environment,
            input=keys,
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )
