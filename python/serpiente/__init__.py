"""Snake for reinforcement learning and tree search, on the engine of the game Serpiente.

Importing this package registers `Serpiente-v0` with Gymnasium.
"""

from importlib.metadata import version

import gymnasium

from serpiente._codes import Action, Content, Floor, Plane
from serpiente._env import SerpienteEnv
from serpiente._game import Game, Snake
from serpiente._options import GameOptions
from serpiente._vector import SerpienteVectorEnv

__all__ = [
    "Action",
    "Content",
    "Floor",
    "Game",
    "GameOptions",
    "Plane",
    "SerpienteEnv",
    "SerpienteVectorEnv",
    "Snake",
]
__version__ = version("serpiente")

gymnasium.register(
    "Serpiente-v0",
    entry_point="serpiente:SerpienteEnv",
    vector_entry_point="serpiente:SerpienteVectorEnv",
)
