"""A game as a value, for tree search."""

from __future__ import annotations

import json
import os
import secrets
from datetime import datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from serpiente import _native
from serpiente._checks import SEEDS, check_action, check_number, check_seed
from serpiente._codes import Action
from serpiente._options import GameOptions, Observation, Plan, plan_game
from serpiente._picture import draw_board

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Snake(NamedTuple):
    """How a snake stands. A place is (x, y), from the top left of the grid."""

    alive: bool
    score: int
    length: int
    growth: int
    """The cells that it has still to gain."""
    health: int | None
    """None unless the rules have health."""
    head: tuple[int, int]
    heading: Action


class Game:
    """A game in which the caller steers every snake. A copy goes on by itself."""

    __slots__ = ("_game", "_plan", "_seeds")
    _game: _native.Game
    _plan: Plan
    _seeds: tuple[tuple[int, int], ...]  # Each seed that it has had, after the step it came on.

    def __init__(
        self, *, seed: int | None = None, players: int = 1, **options: Unpack[GameOptions]
    ) -> None:
        seed = secrets.randbelow(SEEDS) if seed is None else check_seed(seed)
        self._plan = plan_game(options, players)
        self._game = _native.Game(self._plan.header, seed)
        self._seeds = ((0, seed),)

    def step(self, *actions: SupportsIndex | None) -> None:
        """Moves all the snakes at once, with an action for each. None is straight on.

        A dead snake's action counts for nothing, and so does a step after the game has ended.
        """
        if len(actions) != self.players:
            raise ValueError(
                f"a step takes {self.players} action(s), not {len(actions)}: "
                "in a Game you steer every snake, even one that was a rival"
            )
        self._game.step([None if action is None else check_action(action) for action in actions])

    def copy(self, *, seed: int | None = None) -> Game:
        """The same position. With another `seed`, all that is still to be drawn falls elsewhere."""
        game = wrap_game(self._plan, self._game.copy(), self._seeds)
        if seed is not None:
            game._game.reseed(check_seed(seed))
            game._seeds += ((game.steps, game.seed),)
        return game

    @property
    def players(self) -> int:
        """How many snakes take an action. A mirror image does not."""
        return self._game.players()

    @property
    def seed(self) -> int:
        return self._game.seed()

    @property
    def steps(self) -> int:
        return self._game.steps()

    @property
    def status(self) -> Literal["running", "lost", "won", "over"]:
        """A lone snake's game is lost or won. One of several snakes, or out of steps, is over."""
        return self._game.status()

    @property
    def running(self) -> bool:
        return self.status == "running"

    @property
    def winner(self) -> int | None:
        """The snake that won a game that is over, unless it was drawn."""
        return self._game.winner()

    @property
    def snakes(self) -> list[Snake]:
        """The players' snakes, and then any mirror image."""
        rows = map(self._game.snake, range(self._game.snake_count()))
        return [Snake(*row[:-1], Action(row[-1])) for row in rows]

    @property
    def food(self) -> list[tuple[int, int]]:
        """The top left cell of each food, oldest first."""
        return self._game.food()

    def body(self, snake: int = 0) -> list[tuple[int, int]]:
        """A snake's cells from head to tail. A dead one keeps its last body."""
        return self._game.body(check_number("snake", snake, 0, self._game.snake_count() - 1))

    def action_mask(self, snake: int = 0) -> NDArray[np.int8]:
        """1 for each action that is not a crash if no other snake moves. It is never all 0."""
        return np.array(self._game.action_mask(self._check_player(snake)), np.int8)

    def observe(
        self, snake: int = 0, *, observation: Observation = "view", details: bool | None = None
    ) -> NDArray[np.uint8]:
        """What the environment would show to the player of a snake."""
        observer = self._plan.observer(observation, details)
        planes = np.empty(observer.shape, np.uint8)
        observer.observe(self._game, self._check_player(snake), planes)
        return planes

    def state(self) -> dict[str, Any]:
        """All that `serpiente sim` prints for this step."""
        state: dict[str, Any] = json.loads(self._game.state_json())
        return state

    def render(self) -> NDArray[np.uint8]:
        """A picture of the board, as rows of RGB pixels."""
        snakes = [(self.body(i), one.heading, one.alive) for i, one in enumerate(self.snakes)]
        return draw_board(self.observe(observation="grid", details=True), snakes)

    def save_recording(self, path: str | os.PathLike[str]) -> None:
        """Writes the game so far as a file that `serpiente replay` shows."""
        if len(self._seeds) > 1:
            raise ValueError("a recording has one seed, and this game was copied with another")
        date = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
        Path(path).write_bytes(self._game.recording(self._plan.header, date).encode())

    def __repr__(self) -> str:
        return f"<Game seed={self.seed} steps={self.steps} {self.status}>"

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self._plan, self._seeds, self._game.history()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        """Plays the game again."""
        self._plan, self._seeds, history = state
        seeds = dict(self._seeds)
        self._game = _native.Game(self._plan.header, self._seeds[0][1])
        self._game.reseed(seeds[0])
        for start in range(0, len(history), self.players):
            self._game.step(history[start : start + self.players])
            self._game.reseed(seeds.get(self.steps, self.seed))

    def _check_player(self, snake: object) -> int:
        return check_number("snake", snake, 0, self.players - 1)


def wrap_game(plan: Plan, native: _native.Game, seeds: tuple[tuple[int, int], ...]) -> Game:
    game = Game.__new__(Game)
    game._plan, game._game, game._seeds = plan, native, seeds
    return game
