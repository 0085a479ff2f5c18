"""What the tests of the installed package share. packaging/python/check runs them."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from gymnasium.utils.env_checker import data_equivalence

from serpiente import Action, Content

PROGRAM = os.environ["SERPIENTE_PROGRAM"]
TWISTS = (
    *("zen", "walls", "warp", "poison", "mirror", "keys", "magnet", "statues", "wings", "mines"),
    *("crates", "flip", "shields", "dark", "arrows", "powers", "rot", "faster"),
)
OFFSETS = {Action.UP: (0, -1), Action.RIGHT: (1, 0), Action.DOWN: (0, 1), Action.LEFT: (-1, 0)}

# Games with no portals or twists, for which the batch has a quicker way to observe.
PLAIN_GAMES = [
    {},
    {"rules": "pure", "size": "4x4"},
    {"rules": "conclase", "size": "5x4", "wrap": True},
    {"size": "14x12", "wrap": True, "foods": 3, "growth": 2},
    {"rules": "xsnake", "size": "16x12"},
    {"size": "12x9", "foods": 1000, "growth": 9, "rivals": 3, "strength": "easy"},
    {"rules": "pure", "size": "9x9", "rivals": 2, "goal": 6},
    {"maze": "courtyard", "speed": 9},
]
OTHER_GAMES = [
    {"maze": "twin-gates"},
    {"maze": "undertow"},
    {"rules": "battlesnake", "rivals": 1, "strength": "hard"},
    {"rules": "battlesnake", "wrap": True, "size": "7x7"},
    {"rules": "battlesnake-royale"},
    {"rules": "battlesnake-constrictor", "rivals": 1},
    {"size": "20x20", "twists": "rot", "foods": 6},
    *({"size": "10x10", "twists": twist} for twist in TWISTS),
]
GAMES = PLAIN_GAMES + OTHER_GAMES


def run_program(*arguments, text=""):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def seek_food(env, random):
    """An allowed action, which mostly heads for an item, so that games get somewhere."""
    game = env.copy_game()
    grid = game.observe(observation="grid")[0]
    wanted = (grid >= Content.FOOD) & (grid <= Content.CRATE) | (grid >= Content.POWER_HALVE)
    places = list(zip(*wanted.nonzero()[::-1]))
    x, y = game.snakes[0].head

    def distance(action):
        dx, dy = OFFSETS[action]
        nearest = min((abs(x + dx - a) + abs(y + dy - b) for a, b in places), default=0)
        return nearest + 2.5 * random.random()

    return min((action for action in Action if game.action_mask()[action]), key=distance)


class TestCase(unittest.TestCase):
    def folder(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def assert_same(self, first, second):
        """Holds nested arrays to the same types, shapes and values."""
        if not data_equivalence(first, second, exact=True):
            self.fail(f"these differ:\n{first}\n{second}")
