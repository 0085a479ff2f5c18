"""The numbers of actions and observations. src/learn/cell_codes.hpp writes them."""

from enum import IntEnum, IntFlag


class Action(IntEnum):
    """Where to steer. Up is towards row 0."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


class Plane(IntEnum):
    """The first index of an observation. Without `details`, there is only the first."""

    CONTENT = 0
    """What is in the cell, as a `Content`."""
    WAYS = 1
    """`1 << action` for the way that a snake goes on, or for an apple's shields or flight."""
    COUNT = 2
    """An item's life, a tail's growth, or a head's health or steps without steering."""
    PAIR = 3
    """The same number in cells that belong together, such as the two ends of a portal."""
    FLOOR = 4
    """What lies under the content, as `Floor` bits."""


class Content(IntEnum):
    """What is in a cell."""

    EMPTY = 0
    WALL = 1
    PORTAL = 2
    HEAD = 3
    BODY = 4
    TAIL = 5
    OTHER_HEAD = 6
    OTHER_BODY = 7
    OTHER_TAIL = 8
    FOOD = 9
    EXTRA = 10
    KEY = 11
    TOADSTOOL = 12
    CRATE = 13
    STONE = 14
    STATUE = 15
    LOCK = 16
    MINE = 17
    ROTTEN = 18
    POWER_HALVE = 19
    POWER_SLOW = 20
    POWER_DOUBLE = 21
    POWER_REVERSE = 22


class Floor(IntFlag):
    """What lies under a cell's content."""

    ARROW_UP = 1
    ARROW_RIGHT = 2
    ARROW_DOWN = 4
    ARROW_LEFT = 8
    MARK = 16
    EXIT = 32
    HAZARD = 64
    TURNS_TO_STONE = 128
