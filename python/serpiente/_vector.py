"""The environment that `gymnasium.make_vec` gives."""

from __future__ import annotations

import os
from collections.abc import Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from serpiente._batch import Batch, Feedback, State
from serpiente._checks import SEEDS, check_flag, check_number, check_seed, check_word
from serpiente._codes import Action
from serpiente._game import Game
from serpiente._options import GameOptions, Observation, Strength, plan_game

if TYPE_CHECKING:
    from typing_extensions import Unpack


class SerpienteVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """Many games that step in one native call, without the GIL.

    For the same seeds and actions, it gives what a SyncVectorEnv of SerpienteEnv would.

    Args:
        max_episode_steps: Truncates an episode after so many.
        autoreset_mode: When an episode that has ended starts again.
        copy: If False, every step writes over the arrays that the last one returned.

    The rest are those of SerpienteEnv.
    """

    metadata = {  # noqa: RUF012
        "render_modes": ["rgb_array"],
        "render_fps": 8,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        *,
        observation: Observation = "view",
        details: bool | None = None,
        rivals: int = 0,
        strength: Strength = "normal",
        max_steps_without_food: int | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        render_mode: Literal["rgb_array"] | None = None,
        **options: Unpack[GameOptions],
    ) -> None:
        if render_mode is not None:
            self.render_mode = check_word("render_mode", render_mode, self.metadata["render_modes"])
        self.num_envs = check_number("num_envs", num_envs, 1)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.copy = check_flag("copy", copy)
        plan = plan_game(options, rivals=rivals, strength=strength)
        self._batch = Batch(
            plan, self.num_envs, observation, details, max_episode_steps, max_steps_without_food
        )
        self._reused = None if copy else (self._batch.new_state(), self._batch.new_feedback())
        self._all = np.ones(self.num_envs, np.bool_)

        self.metadata = {
            **self.metadata,
            "render_fps": self._batch.frames_per_second,
            "autoreset_mode": self.autoreset_mode,
        }
        self.single_observation_space = self._batch.observation_space()
        self.single_action_space = Discrete(len(Action))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts every game, or those of `options["reset_mask"]`. Game i gets `seed + i`."""
        seeds = self._check_seeds(seed)
        chosen = self._check_reset_mask(options or {})
        super().reset(seed=seeds[0])
        self._batch.reset({i: seeds[i] for i in map(int, np.flatnonzero(chosen))}, self.np_random)
        state = self._batch.observe(self._arrays()[0])
        return state.observations, _info_of(state, chosen.copy())

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
    ]:
        state, feedback = self._arrays()
        autoreset = self.autoreset_mode is not AutoresetMode.DISABLED
        self._batch.step(self._check_actions(actions), state, feedback, autoreset=autoreset)
        info = _info_of(state, self._all)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            info |= self._restart_ended(state, feedback.terminated | feedback.truncated)
        return state.observations, *feedback, info

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self.copy_game(index).render() for index in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """The `action_mask` of the last info, as booleans."""
        return self._batch.action_masks()

    def copy_game(self, index: int) -> Game:
        """One game as it stands. In the copy, the caller steers the rivals' snakes too."""
        return self._batch.game(index)

    def save_recording(self, path: str | os.PathLike[str], index: int) -> None:
        """Writes one game's episode so far as a file that `serpiente replay` shows."""
        self.copy_game(index).save_recording(path)

    def __copy__(self) -> SerpienteVectorEnv:
        return deepcopy(self)

    def _arrays(self) -> tuple[State, Feedback]:
        return self._reused or (self._batch.new_state(), self._batch.new_feedback())

    def _restart_ended(self, state: State, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """Writes over `state`, and returns the info that tells how those episodes ended."""
        indexes = [int(index) for index in np.flatnonzero(ended)]
        if not indexes:
            return {}
        final_obs = np.full(self.num_envs, None, object)
        for index in indexes:
            final_obs[index] = state.observations[index].copy()
        final_info = {key: value.copy() for key, value in _info_of(state, ended).items()}
        self._batch.reset(dict.fromkeys(indexes), self.np_random)
        self._batch.observe(state)
        return {
            "final_obs": final_obs,
            "_final_obs": ended,
            "final_info": final_info,
            "_final_info": ended.copy(),
        }

    def _check_actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        array = np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise ValueError(
                f"the actions are {array.dtype} of shape {array.shape}; "
                f"they must be integers of shape ({self.num_envs},)"
            )
        return np.ascontiguousarray(array, np.int64)

    def _check_seeds(self, seed: object) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray) or np.ndim(seed) == 0:
            first = check_seed(seed)
            return [(first + index) % SEEDS for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} games")
        return [None if one is None else check_seed(one) for one in seed]

    def _check_reset_mask(self, options: dict[str, Any]) -> NDArray[np.bool_]:
        if options.keys() - {"reset_mask"}:
            raise ValueError(f"reset_mask is the only option of reset(), which got {options!r}")
        mask = np.asarray(options.get("reset_mask", self._all))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be booleans of shape ({self.num_envs},)")
        return mask


def _info_of(state: State, present: NDArray[np.bool_]) -> dict[str, Any]:
    """Gymnasium pairs each key with a mask of the games that have a value for it."""
    return {
        "action_mask": state.action_masks,
        "_action_mask": present.copy(),
        "score": state.scores,
        "_score": present.copy(),
        "length": state.lengths,
        "_length": present.copy(),
    }
