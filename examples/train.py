#!/usr/bin/env python3
"""Trains a snake with Stable-Baselines3's PPO, and writes its curve and one of its games.

    examples/train.py [--steps N] [--out FOLDER]

docs/python.md says what to install, and shows the result.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import Any

import gymnasium
import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from serpiente import Content, GameOptions, SerpienteEnv, SerpienteVectorEnv

GAME: GameOptions = {"rules": "pure", "size": (10, 10)}
ENVS = 64
STEPS_PER_UPDATE = ENVS * 64
STEPS_PER_TEST = STEPS_PER_UPDATE * 20
TEST_GAMES = 200
TEST_SEED = 1_000_000

# It takes views and action masks, and gives an action for each.
Policy = Callable[[NDArray[np.uint8], NDArray[np.int8]], NDArray[Any]]


def features(views: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Contents are names and not amounts, so a network gets a plane of 0 and 1 for each."""
    planes = [(views == Content.WALL) | (views == Content.BODY)]
    planes += [views == Content.TAIL, views == Content.FOOD]
    return np.asarray(np.concatenate(planes, axis=-3), np.float32)


def make_env() -> gymnasium.Env[Any, Any]:
    space = gymnasium.spaces.Box(0, 1, (3, 11, 11))
    return gymnasium.wrappers.TransformObservation(SerpienteEnv(**GAME), features, space)


def play_test_games(policy: Policy, best_game: Path | None = None) -> float:
    """The mean score of the same seeds, which are played at once in the native batch."""
    envs = SerpienteVectorEnv(TEST_GAMES, **GAME)
    views, info = envs.reset(seed=TEST_SEED)
    scores: dict[int, int] = {}
    while len(scores) < TEST_GAMES:
        views, _, terminated, truncated, info = envs.step(policy(views, info["action_mask"]))
        for game in map(int, np.flatnonzero(terminated | truncated)):
            if game in scores:
                continue  # Only the first episode of each counts.
            score = int(info["score"][game])
            if best_game is not None and score > max(scores.values(), default=-1):
                envs.save_recording(best_game, game)
            scores[game] = score
    return sum(scores.values()) / TEST_GAMES


def draw_curve(curve: dict[int, float], baselines: dict[str, float], path: Path) -> None:
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.plot([steps / 1e6 for steps in curve], list(curve.values()), label="PPO")
    for (name, score), style in zip(baselines.items(), ("--", ":")):
        axes.axhline(score, color="gray", linestyle=style, label=name)
    axes.set(xlabel="Millions of steps", ylabel=f"Mean foods in {TEST_GAMES} games")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a snake with PPO.")
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--out", type=Path, default=Path("training"))
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)

    random = np.random.default_rng(0)
    baselines = {
        "Random, within the mask": play_test_games(
            lambda _, masks: (random.random(masks.shape) * masks).argmax(axis=1)
        ),
        "Random": play_test_games(lambda views, _: random.integers(4, size=len(views))),
    }
    for name, score in baselines.items():
        print(f"{name}: {score:.1f} foods")

    model = PPO(
        "MlpPolicy",
        make_vec_env(make_env, ENVS, seed=0),
        learning_rate=1e-3,
        n_steps=STEPS_PER_UPDATE // ENVS,
        batch_size=512,
        n_epochs=3,
        gamma=0.95,
        ent_coef=0.01,
        seed=0,
        device="cpu",
    )

    def trained(views: NDArray[np.uint8], _: NDArray[np.int8]) -> NDArray[Any]:
        return np.asarray(model.predict(features(views), deterministic=True)[0])

    start = monotonic()
    curve = {0: play_test_games(trained)}
    while model.num_timesteps < arguments.steps:
        model.learn(STEPS_PER_TEST, reset_num_timesteps=False)
        score = play_test_games(trained, arguments.out / "best.replay")
        curve[model.num_timesteps] = score
        print(f"{monotonic() - start:3.0f} s, {model.num_timesteps:,} steps: {score:.1f} foods")

    model.save(arguments.out / "model.zip")
    draw_curve(curve, baselines, arguments.out / "curve.svg")


if __name__ == "__main__":
    main()
