"""What a desktop may do to the window: any size, few colours, a screensaver, a new keyboard."""

import ctypes
import time
from pathlib import Path

from desktop import CYAN, DesktopTest, wait_for
from pictures import Picture


class AnySize(DesktopTest):
    cyan = CYAN

    def resize_and_wait(self, size: tuple[int, int]) -> None:
        def is_painted(picture: Picture) -> bool:
            far_corner = picture.run(picture.width - 1, picture.height - 1)
            return picture.size == size and far_corner[:3] != bytes(3)

        self.resize(size)
        self.wait_for_picture(f"a painted window of {size}", is_painted)

    def test_the_picture_comes_back_after_sizes_below_the_minimum(self) -> None:
        title = self.start_in_menu("--theme", self.write_marked_theme())
        self.press_within_a_step("Down", "Return")
        # A busy machine first shows a loading screen, which has no selected button.
        before = self.wait_for_picture("the campaign", lambda p: p != title and p.first(self.cyan))
        self.xprop("-remove", "WM_NORMAL_HINTS")  # A tiling window manager would ignore them.
        for size in [(700, 500), (10, 10), (1, 1), (900, 3), (3, 600), (1000, 700)]:
            self.resize_and_wait(size)
        self.resize(before.size)
        self.expect_picture(before)


class AnySizeIn16Bits(AnySize):
    depth = 16
    cyan = b"\xff\x07\x00\x00"


class AnySizeWithNoSharedMemory(AnySize):
    server_options = ("-extension", "MIT-SHM")


class Screensaver:
    """That of an X server, set to start after a second with no input."""

    def __init__(self, display: str) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(display.encode()))
        self.xlib.XSetScreenSaver(self.display, 1, 0, 1, 1)
        self.xlib.XSync(self.display, 0)

    def close(self) -> None:
        self.xlib.XSetScreenSaver(self.display, 0, 0, 1, 1)
        self.xlib.XCloseDisplay(self.display)

    def is_on(self) -> bool:
        root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.display))
        info = ScreensaverInfo()
        ctypes.CDLL("libXss.so.1").XScreenSaverQueryInfo(self.display, root, ctypes.byref(info))
        return bool(info.state == 1)


class ScreensaverInfo(ctypes.Structure):
    _fields_ = (
        ("window", ctypes.c_ulong),
        ("state", ctypes.c_int),
        ("kind", ctypes.c_int),
        ("times_and_events", ctypes.c_ulong * 3),
    )


class Idle(DesktopTest):
    def test_the_screensaver_waits_only_while_a_game_is_moving(self) -> None:
        self.play("--autopilot")  # It moves with no input, and a stall does not pause it.
        self.wait_for_record("turns")
        screensaver = Screensaver(self.display)
        self.addCleanup(screensaver.close)
        time.sleep(2.5)  # The player touches nothing that the X server sees.
        self.assertFalse(screensaver.is_on())
        self.press("p")
        wait_for("the screensaver", screensaver.is_on)


class Resting(DesktopTest):
    def test_a_paused_game_does_not_wake(self) -> None:
        self.play("--autopilot", "--mute")
        self.wait_for_record("turns")
        self.press("p")

        def switches() -> list[str]:
            files = sorted(Path(f"/proc/{self.game.pid}/task").glob("*/status"))
            return [line for f in files for line in f.read_text().splitlines() if "ctxt" in line]

        def sleeps_on() -> bool:
            before = switches()
            time.sleep(1.5)
            return switches() == before

        wait_for("every thread to stay asleep", sleeps_on)


class Compositor(DesktopTest):
    def pose_as_compositor(self) -> None:
        """A compositor makes itself known by owning this selection."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.display.encode()))
        self.addCleanup(xlib.XCloseDisplay, display)
        role = ctypes.c_ulong(xlib.XInternAtom(display, b"_NET_WM_CM_S0", 0))
        root = ctypes.c_ulong(xlib.XDefaultRootWindow(display))
        xlib.XSetSelectionOwner(display, role, root, ctypes.c_ulong(0))
        xlib.XSync(display, 0)

    def test_it_is_asked_to_stay_and_no_graphics_library_is_loaded(self) -> None:
        self.start()
        self.assertNotIn("=", self.xprop("_NET_WM_BYPASS_COMPOSITOR"))
        self.close()
        self.pose_as_compositor()
        self.start()
        self.assertIn("= 2", self.xprop("_NET_WM_BYPASS_COMPOSITOR"))
        self.assertNotRegex(Path(f"/proc/{self.game.pid}/maps").read_text(), "lib(GL|EGL)")


class Layouts(DesktopTest):
    def test_a_dead_key_types_an_accent(self) -> None:
        self.environment["LANG"] = "C.UTF-8"
        self.configure('name = "Jos"')
        self.start()
        self.press("End", "Left", "Left", "Return")  # Settings.
        self.press("Down", "Down", "Down", "Down", "Return")  # Name.
        self.call("setxkbmap", "es")
        self.addCleanup(self.call, "setxkbmap", "us")
        self.press("Right", 48, 26, "Return")  # The acute accent, and E.
        wait_for("the name to change", lambda: '"Jos"' not in self.settings.read_text())
        self.assertIn('name = "José"', self.settings.read_text())

    def test_a_new_layout_leaves_the_name_being_typed_alone(self) -> None:
        self.configure('name = "Ana"')
        self.start()
        self.press("End", "Left", "Left", "Return")  # Settings.
        self.press("Down", "Down", "Down", "Down", "Return")  # Name.
        self.call("setxkbmap", "fr")
        self.press("Right", 24, "Return")  # The key that is Q in the US.
        wait_for("the name to change", lambda: '"Ana"' not in self.settings.read_text())
        self.assertIn('name = "Anaa"', self.settings.read_text())
