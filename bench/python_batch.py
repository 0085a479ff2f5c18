#!/usr/bin/env python3
"""Prints how fast the installed package steps a batch from Python, on one core."""

import time
from typing import Any

import gymnasium
import numpy as np

GAMES = 1024
CHOICES: list[dict[str, Any]] = [
    {},
    {"observation": "grid"},
    {"details": True},
    {"rules": "battlesnake"},
    {"rivals": 1},
]


def steps_a_second(options: dict[str, Any]) -> float:
    """Over two seconds of CPU time, with NumPy drawing random actions."""
    envs = gymnasium.make_vec("serpiente:Serpiente-v0", num_envs=GAMES, **options)
    envs.reset(seed=0)
    random = np.random.default_rng(0)
    start, steps = time.process_time(), 0
    while (elapsed := time.process_time() - start) < 2:
        envs.step(random.integers(4, size=GAMES))
        steps += GAMES
    return steps / elapsed


for choice in CHOICES:
    print(f"{steps_a_second(choice) / 1e6:6.2f} million steps a second: {choice or 'the defaults'}")
