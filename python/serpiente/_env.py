"""The environment that `gymnasium.make` gives."""

from __future__ import annotations

import os
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from serpiente._batch import Batch, State
from serpiente._checks import check_action, check_seed, check_word
from serpiente._codes import Action
from serpiente._game import Game
from serpiente._options import GameOptions, Observation, Strength, plan_game

if TYPE_CHECKING:
    from typing_extensions import Unpack


class SerpienteEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """One game, in which the agent steers the first snake and `rivals` steer the others.

    Args:
        observation: "view" for the 11x11 cells round the head, or "grid" for the whole board.
        details: Whether to observe all five planes, or only the contents. None gives all five if
            the game has portals, twists or Battlesnake's rules.
        max_steps_without_food: Truncates an episode after so many. None is twice the cells of the
            grid, and 0 is never.
        options: Those of the game.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        *,
        observation: Observation = "view",
        details: bool | None = None,
        rivals: int = 0,
        strength: Strength = "normal",
        max_steps_without_food: int | None = None,
        render_mode: Literal["rgb_array"] | None = None,
        **options: Unpack[GameOptions],
    ) -> None:
        if render_mode is not None:
            self.render_mode = check_word("render_mode", render_mode, self.metadata["render_modes"])
        plan = plan_game(options, rivals=rivals, strength=strength)
        self._batch = Batch(plan, 1, observation, details, None, max_steps_without_food)
        self.metadata = {**self.metadata, "render_fps": self._batch.frames_per_second}
        self.observation_space = self._batch.observation_space()
        self.action_space = Discrete(len(Action))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts the game of `serpiente sim --seed SEED`, or one that follows from the last."""
        if options:
            raise ValueError(f"reset() has no options; give {options!r} to gymnasium.make")
        seed = None if seed is None else check_seed(seed)
        super().reset(seed=seed)
        self._batch.reset({0: seed}, self.np_random)
        state = self._batch.observe(self._batch.new_state())
        return state.observations[0], _info_of(state)

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        actions = np.array([check_action(action)], np.int64)
        state, feedback = self._batch.new_state(), self._batch.new_feedback()
        self._batch.step(actions, state, feedback, autoreset=False)
        reward, terminated, truncated = (array.item() for array in feedback)
        return state.observations[0], reward, bool(terminated), bool(truncated), _info_of(state)

    def render(self) -> Any:
        return None if self.render_mode is None else self.copy_game().render()

    def action_masks(self) -> NDArray[np.bool_]:
        """The `action_mask` of the last info, in the form that sb3-contrib asks for."""
        mask: NDArray[np.bool_] = self._batch.action_masks()[0]
        return mask

    def copy_game(self) -> Game:
        """The game as it stands. In the copy, the caller steers the rivals' snakes too."""
        return self._batch.game(0)

    def save_recording(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode since the last reset as a file that `serpiente replay` shows."""
        self.copy_game().save_recording(path)

    def __copy__(self) -> SerpienteEnv:
        return deepcopy(self)


def _info_of(state: State) -> dict[str, Any]:
    return {
        "action_mask": state.action_masks[0],
        "score": state.scores.item(),
        "length": state.lengths.item(),
    }
