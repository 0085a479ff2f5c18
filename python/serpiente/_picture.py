"""A flat picture of a board."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from serpiente._codes import Action, Content, Floor, Plane

Color = tuple[int, int, int]
Place = tuple[int, int]

_GRASS = np.array([(30, 41, 38), (34, 47, 43)], np.uint8)
_HAZARD = np.array((46, 0, 22), np.uint8)  # It is added to the grass.
_PAINT = (104, 128, 118)
_SHIELD = (222, 232, 240)
_EYE = (16, 22, 20)
_DEAD = (128, 134, 132)
_SNAKES = (
    (112, 208, 104),
    (92, 164, 244),
    (246, 176, 72),
    (200, 132, 240),
    (84, 214, 204),
    (244, 132, 172),
)
_PORTAL = (150, 124, 250)
_ITEMS: dict[int, tuple[str, Color]] = {
    Content.WALL: ("square", (82, 94, 106)),
    Content.PORTAL: ("ring", _PORTAL),
    Content.FOOD: ("disc", (238, 84, 78)),
    Content.EXTRA: ("diamond", (252, 212, 76)),
    Content.KEY: ("ring", (252, 212, 76)),
    Content.TOADSTOOL: ("disc", (182, 104, 214)),
    Content.CRATE: ("block", (186, 134, 80)),
    Content.STONE: ("block", (140, 148, 156)),
    Content.STATUE: ("block", (190, 194, 188)),
    Content.LOCK: ("block", (204, 164, 48)),
    Content.MINE: ("ring", (250, 130, 50)),
    Content.ROTTEN: ("block", (112, 104, 52)),
    Content.POWER_HALVE: ("diamond", (96, 220, 232)),
    Content.POWER_SLOW: ("diamond", (110, 150, 250)),
    Content.POWER_DOUBLE: ("diamond", (140, 236, 140)),
    Content.POWER_REVERSE: ("diamond", (244, 132, 200)),
}
_OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # For each Action.


@cache
def _shape(name: str, side: int, way: int) -> NDArray[np.bool_]:
    """The pixels of a cell that a shape covers. Each is described as it looks facing up."""
    y, x = (np.indices((side, side)) + 0.5) / side - 0.5
    radius, across = np.hypot(x, y), abs(x)
    shapes = {
        "square": across < 1,
        "block": np.maximum(across, abs(y)) < 0.43,
        "disc": radius < 0.39,
        "ring": (radius < 0.45) & (radius > 0.24),
        "diamond": across + abs(y) < 0.51,
        "cross": (abs(across - abs(y)) < 0.07) & (across < 0.3),
        "arrow": (2 * across < y + 0.3) & (y < 0.25),
        "edge": y < -0.37,
        "link": (across < 0.39) & (y < 0),
        "eyes": np.hypot(across - 0.19, y + 0.06) < 0.1,
    }
    return np.rot90(shapes[name], -way)


class _Canvas:
    def __init__(self, grass: NDArray[np.uint8]) -> None:
        # The side is even, since video encoders need a picture's sides to be.
        self._side = min(max(512 // max(grass.shape[:2]), 1), 12) * 2
        self.pixels = grass.repeat(self._side, axis=0).repeat(self._side, axis=1)

    def paint(self, place: Place, shape: str, color: Color, way: int = Action.UP) -> None:
        left, top = place[0] * self._side, place[1] * self._side
        cell = self.pixels[top : top + self._side, left : left + self._side]
        cell[_shape(shape, self._side, way)] = color


def draw_board(
    grid: NDArray[np.uint8], snakes: Sequence[tuple[Sequence[Place], Action, bool]]
) -> NDArray[np.uint8]:
    """Takes an observation of the whole grid with details, and each snake's body, heading and life."""
    content, ways, floor = grid[Plane.CONTENT], grid[Plane.WAYS], grid[Plane.FLOOR]
    grass = _GRASS[np.indices(content.shape).sum(axis=0) % 2]
    grass[floor & int(Floor.HAZARD) != 0] += _HAZARD
    canvas = _Canvas(grass)

    for place in _places(floor & int(Floor.EXIT) != 0):
        canvas.paint(place, "cross", _PORTAL)
    for place in _places(floor & int(Floor.MARK) != 0):
        canvas.paint(place, "cross", _PAINT)
    for way in Action:
        for place in _places((floor & (1 << way)) != 0):
            canvas.paint(place, "arrow", _PAINT, way)

    # The dead are off the board, so all else lies over them.
    for body, heading, alive in snakes:
        if not alive:
            _draw_snake(canvas, body, heading, _DEAD)
    for code, (shape, color) in _ITEMS.items():
        for place in _places(content == code):
            canvas.paint(place, shape, color)
    for way in Action:  # An apple's shields, or the sides towards which it flies.
        for place in _places((content == Content.FOOD) & ((ways & (1 << way)) != 0)):
            canvas.paint(place, "edge", _SHIELD, way)
    for (body, heading, alive), color in zip(snakes, _SNAKES):
        if alive:
            _draw_snake(canvas, body, heading, color)
    return canvas.pixels


def _places(chosen: NDArray[np.bool_]) -> list[Place]:
    return [(int(x), int(y)) for y, x in np.argwhere(chosen)]


def _draw_snake(canvas: _Canvas, body: Sequence[Place], heading: Action, color: Color) -> None:
    for place in body:
        canvas.paint(place, "disc", color)
    for here, there in pairwise(body):
        offset = (there[0] - here[0], there[1] - here[1])
        if offset in _OFFSETS:  # Otherwise it went over an edge, or through a portal.
            way = _OFFSETS.index(offset)
            canvas.paint(here, "link", color, way)
            canvas.paint(there, "link", color, (way + 2) % 4)
    canvas.paint(body[0], "eyes", _EYE, heading)
