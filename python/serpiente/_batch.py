"""The native batch and its arrays. The single environment is a batch of one."""

import threading
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from numpy.typing import NDArray

from serpiente import _native
from serpiente._checks import SEEDS, check_number, check_optional_number
from serpiente._codes import Content, Plane
from serpiente._game import Game, wrap_game
from serpiente._options import Observation, Plan


class State(NamedTuple):
    observations: NDArray[np.uint8]
    action_masks: NDArray[np.int8]
    scores: NDArray[np.int64]
    lengths: NDArray[np.int64]


class Feedback(NamedTuple):
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    """Episodes that step together. Threads take turns with it, since a step lets go of the GIL."""

    def __init__(
        self,
        plan: Plan,
        size: int,
        observation: Observation,
        details: bool | None,
        max_episode_steps: int | None,
        max_steps_without_food: int | None,
    ) -> None:
        self._arguments = (
            plan,
            size,
            observation,
            details,
            max_episode_steps,
            max_steps_without_food,
        )
        self._plan = plan
        self._size = size
        observer = plan.observer(observation, details)
        self._shape = observer.shape
        self._lock = threading.Lock()
        self._has_started = False
        if max_steps_without_food is None:
            max_steps_without_food = 2 * plan.header.cells
        self._batch = _native.Batch(
            plan.header,
            size,
            observer,
            check_optional_number("max_episode_steps", max_episode_steps, 1) or 0,
            check_number("max_steps_without_food", max_steps_without_food, 0),
        )

    @property
    def frames_per_second(self) -> int:
        return round(1000 / self._plan.header.step_ms)

    def observation_space(self) -> Box:
        """That of one episode."""
        high = np.full(self._shape, 255, np.uint8)
        high[Plane.CONTENT] = max(Content)
        return Box(np.zeros_like(high), high, dtype=np.uint8)

    def new_state(self) -> State:
        return State(
            np.empty((self._size, *self._shape), np.uint8),
            np.empty((self._size, 4), np.int8),
            np.empty(self._size, np.int64),
            np.empty(self._size, np.int64),
        )

    def new_feedback(self) -> Feedback:
        size = self._size
        return Feedback(np.empty(size, np.float32), np.empty(size, bool), np.empty(size, bool))

    def reset(self, seeds: Mapping[int, int | None], random: np.random.Generator) -> None:
        """Restarts the episodes of these indexes. A seed of None follows from the episode's last
        one, or comes from `random` if it has had none."""
        with self._lock:
            if len(seeds) < self._size:
                self._check_started()
            for index, seed in seeds.items():
                if seed is not None:
                    self._batch.replay(index, seed, [])
                elif self._has_started:
                    self._batch.start_next(index)
                else:
                    self._batch.replay(index, int(random.integers(SEEDS, dtype=np.uint64)), [])
            self._has_started = True

    def step(
        self, actions: NDArray[np.int64], state: State, feedback: Feedback, *, autoreset: bool
    ) -> None:
        with self._lock:
            self._check_started()
            if not autoreset and self._batch.any_has_ended():
                raise ResetNeeded("an episode has ended; call reset() before another step")
            self._batch.step(actions, state, feedback)

    def observe(self, state: State) -> State:
        with self._lock:
            self._check_started()
            self._batch.observe(state)
        return state

    def action_masks(self) -> NDArray[np.bool_]:
        return self.observe(self.new_state()).action_masks.astype(np.bool_)

    def game(self, index: int) -> Game:
        with self._lock:
            self._check_started()
            game = self._batch.game(check_number("index", index, 0, self._size - 1))
        return wrap_game(self._plan, game, ((0, game.seed()),))

    def __getstate__(self) -> tuple[Any, ...]:
        """Each episode is kept as its seed and the learner's actions. Those decide the rivals'."""
        with self._lock:
            games = map(self._batch.game, range(self._size))
            episodes = [(game.seed(), game.history()[:: game.players()]) for game in games]
            return self._arguments, self._has_started, episodes

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        arguments, has_started, episodes = state
        Batch.__init__(self, *arguments)
        self._has_started = has_started
        for index, (seed, actions) in enumerate(episodes):
            self._batch.replay(index, seed, actions)

    def _check_started(self) -> None:
        if not self._has_started:
            raise ResetNeeded("there is no episode yet; call reset() first")
