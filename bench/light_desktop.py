"""An X server to run games on, and ways to watch them from outside."""

import ctypes
import mmap
import os
import re
import select
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
FRAME_GAP = 0.003  # Drawing that follows other drawing sooner than this is of the same frame.
REPORT_RAW_RECTANGLES = 0

now = time.perf_counter


class Process(subprocess.Popen[bytes]):
    """A process, and what the kernel knows of it. Each figure covers all of its threads."""

    def cpu_seconds(self) -> float:
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value)

    def peak_mebibytes(self) -> float:
        return _status(Path(f"/proc/{self.pid}"), "VmHWM") / 1024

    def wake_ups(self) -> dict[str, int]:
        """How often each thread has gone to sleep, and so has woken."""
        threads = Path(f"/proc/{self.pid}/task").iterdir()
        return {thread.name: _status(thread, "voluntary_ctxt_switches") for thread in threads}

    def has_sound_open(self) -> bool:
        names = Path(f"/proc/{self.pid}/task").glob("*/comm")
        return any(name.read_text().startswith("SDLAudio") for name in names)

    def read_line(self) -> str:
        assert self.stdout
        return self.stdout.readline().decode().strip()


def _status(folder: Path, name: str) -> int:
    found = re.search(rf"^{name}:\s+(\d+)", (folder / "status").read_text(), re.MULTILINE)
    assert found
    return int(found[1])


class Desktop(ExitStack):
    """Xvfb with Openbox and a session bus. XTEST presses its keys, and DAMAGE reports drawing."""

    def open(self) -> None:
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        # On a disk, the screen's file would stall the server whenever it was written back.
        memory = Path(self.enter_context(tempfile.TemporaryDirectory(dir="/dev/shm")))
        self.environment = {
            "PATH": os.environ["PATH"] + ":/usr/games",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            # These spare Nibbles from starting helper programs.
            "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local",
            "NO_AT_BRIDGE": "1",
        }
        self.server = self._serve(
            "Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -br -s 0 "
            f"-fbdir {memory} -screen 0 {WIDTH}x{HEIGHT}x24"
        )
        self.environment["DISPLAY"] = ":" + self.server.read_line()
        bus = self._serve("dbus-daemon --session --nofork --print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.read_line()
        self._serve("openbox --startup pwd").read_line()

        with (memory / "Xvfb_screen0").open("rb") as file:
            self._screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._x = ctypes.c_void_p(self._xlib.XOpenDisplay(self.environment["DISPLAY"].encode()))
        self.callback(self._xlib.XCloseDisplay, self._x)
        root = ctypes.c_ulong(self._xlib.XDefaultRootWindow(self._x))
        ctypes.CDLL("libXdamage.so.1").XDamageCreate(self._x, root, REPORT_RAW_RECTANGLES)
        self.press("Shift_L")  # The first key makes every client read the keyboard's layout.

    def _serve(self, command: str) -> Process:
        return self.enter_context(self.run(*command.split()))

    @contextmanager
    def setting(self, variables: Mapping[str, str]) -> Iterator[None]:
        """Gives these variables to the programs that are started meanwhile."""
        before = self.environment
        self.environment = {**before, **variables}
        try:
            yield
        finally:
            self.environment = before

    @contextmanager
    def run(self, *command: str) -> Iterator[Process]:
        with Process(
            command,
            cwd=self.home,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            try:
                yield process
            finally:
                process.terminate()

    def press(self, key: str) -> None:
        symbol = ctypes.c_ulong(self._xlib.XStringToKeysym(key.encode()))
        code = self._xlib.XKeysymToKeycode(self._x, symbol) & 0xFF
        for down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._x, code, down, ctypes.c_ulong(0))
        self._xlib.XFlush(self._x)

    def next_drawing(self, patience: float) -> float | None:
        """Waits for something to be drawn, and returns when that was."""
        connection = self._xlib.XConnectionNumber(self._x)
        if not self._xlib.XPending(self._x):
            select.select([connection], [], [], max(patience, 0))
        seen, drawn = now(), False
        event = (ctypes.c_long * 24)()
        while self._xlib.XPending(self._x):
            self._xlib.XNextEvent(self._x, event)
            drawn = True
        return seen if drawn else None

    def next_frame(self) -> float:
        """Waits for a frame, and returns when the last part of it was drawn."""
        last = self.next_drawing(5)
        if last is None:
            raise SystemExit("The game has stopped drawing.")
        while later := self.next_drawing(FRAME_GAP):
            last = later
        return last

    def watch(self, seconds: float) -> list[float]:
        """Returns the time at which each frame began to appear."""
        frames, last, end = [], 0.0, now() + seconds
        while now() < end:
            if seen := self.next_drawing(end - now()):
                if seen - last > FRAME_GAP:
                    frames.append(seen)
                last = seen
        return frames

    def shows_a_picture(self) -> bool:
        """Whether the middle of the screen has more colours than an empty window would give it."""
        pixels = memoryview(self._screen)[-4 * WIDTH * HEIGHT :].cast("I")
        middles = (y * WIDTH + WIDTH // 2 for y in range(HEIGHT // 2 - 150, HEIGHT // 2 + 150, 10))
        return len({colour for i in middles for colour in pixels[i - 200 : i + 200 : 2]}) > 2

    def wait_for_picture(self, shown: bool = True) -> float:
        seen = start = now()
        while self.shows_a_picture() != shown:
            seen = self.next_drawing(0.1) or now()
            if seen - start > 30:
                raise SystemExit("A window did not open, or did not close.")
        return seen
