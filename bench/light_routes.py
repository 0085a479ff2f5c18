"""The other routes by which a player's frames may reach the screen.

Each sets its desktop up inside Xvfb, and gives the variables that send a program along it. They
name the route that the game would choose there, so that the bare window takes the same.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from light_desktop import HEIGHT, WIDTH, Desktop, now

Variables = dict[str, str]

SHARED_MEMORY = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
OPENGL = {"SDL_FRAMEBUFFER_ACCELERATION": "opengl", "SDL_RENDER_VSYNC": "1"}

# An empty desktop is of one colour, and a window appears at once.
WESTON_SETTINGS = """
[core]
idle-time=0
[shell]
background-color=0xff000000
panel-position=none
startup-animation=none
close-animation=none
"""


@contextmanager
def weston(desktop: Desktop) -> Iterator[str]:
    """A Wayland compositor that fills the screen. Gives the name of its Xwayland display."""
    settings, log = desktop.home / "weston.ini", desktop.home / "weston.log"
    settings.write_text(WESTON_SETTINGS)
    log.write_text("")
    options = "--backend=x11-backend.so --use-pixman --xwayland --socket=wayland --fullscreen"
    options += f" --width={WIDTH} --height={HEIGHT}"
    with desktop.run("weston", *options.split(), f"--config={settings}", f"--log={log}"):
        start = now()
        while not (found := re.search(r"listening on display (:\d+)", log.read_text())):
            if now() - start > 30:
                raise SystemExit(f"Weston did not start:\n{log.read_text()}")
            desktop.watch(0.1)
        desktop.watch(1)
        yield found[1]


@contextmanager
def x11_with_compositor(desktop: Desktop) -> Iterator[Variables]:
    with desktop.run("xcompmgr", "-n"):
        desktop.watch(0.5)
        yield SHARED_MEMORY


@contextmanager
def x11_through_opengl(_: Desktop) -> Iterator[Variables]:
    yield OPENGL


@contextmanager
def xwayland(desktop: Desktop) -> Iterator[Variables]:
    with weston(desktop) as display:
        yield {**SHARED_MEMORY, "DISPLAY": display}


@contextmanager
def wayland(desktop: Desktop) -> Iterator[Variables]:
    with weston(desktop):
        yield {**OPENGL, "SDL_VIDEODRIVER": "wayland", "WAYLAND_DISPLAY": "wayland"}


ROUTES = {
    "X11 with a compositor, through shared memory": x11_with_compositor,
    "Xwayland, through shared memory": xwayland,
    "X11 with no compositor, through OpenGL": x11_through_opengl,
    "Wayland, through OpenGL": wayland,
}
