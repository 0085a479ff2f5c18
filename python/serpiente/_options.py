"""A game's options, which have the command line's names."""

import os
from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import Any, Literal, TypedDict

import numpy as np

from serpiente import _native
from serpiente._checks import check_flag, check_number, check_optional_number, check_word

Observation = Literal["view", "grid"]
Strength = Literal["easy", "normal", "hard"]


class GameOptions(TypedDict, total=False):
    """The keywords that choose a game. What is left out comes from the rule set."""

    rules: str
    maze: str | os.PathLike[str] | None
    size: tuple[int, int] | str | None
    wrap: bool
    speed: int | None
    foods: int | None
    growth: int | None
    goal: int | Literal["all"] | None
    twists: Iterable[str] | str | None
    step_limit: int | None


class Plan:
    """All that decides a game but its seed. It never changes, so copies of a game share it."""

    def __init__(self, arguments: dict[str, Any]) -> None:
        self._arguments = arguments
        self._observers: dict[tuple[bool, bool], _native.Observer] = {}
        self.header = _native.plan(**arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return Plan, (self._arguments,)

    def observer(self, observation: Observation, details: bool | None) -> _native.Observer:
        sight = (
            check_word("observation", observation, ("view", "grid")) == "grid",
            self.header.needs_details if details is None else check_flag("details", details),
        )
        if sight not in self._observers:
            self._observers[sight] = _native.Observer(self.header, *sight)
        return self._observers[sight]


def plan_game(
    options: Mapping[str, object], players: int = 1, rivals: int = 0, strength: str = "normal"
) -> Plan:
    """Raises ValueError if the options are wrong, or their game cannot be played."""
    for name in options:
        if name not in GameOptions.__annotations__:
            names = ", ".join(GameOptions.__annotations__)
            raise ValueError(f"{name!r} is not an option here; those of a game are {names}")

    maze, maze_bytes = _read_maze(options.get("maze"))
    return Plan(
        {
            "rules": check_word("rules", options.get("rules", "classic"), _native.RULE_SETS),
            "maze": maze,
            "maze_bytes": maze_bytes,
            "size": _size_text(options.get("size")),
            "wrap": check_flag("wrap", options.get("wrap", False)),
            "speed": check_optional_number("speed", options.get("speed"), 1, _native.MAX_SPEED),
            "foods": check_optional_number("foods", options.get("foods"), 1, _native.MAX_FOODS),
            "growth": check_optional_number("growth", options.get("growth"), 1, _native.MAX_GROWTH),
            "goal": _goal_number(options.get("goal")),
            "twists": _twists_text(options.get("twists")),
            "step_limit": check_optional_number(
                "step_limit", options.get("step_limit"), 1, _native.MAX_STEPS
            )
            or 0,
            "players": check_number("players", players, 1, _native.MAX_SNAKES),
            "rivals": check_number("rivals", rivals, 0, _native.MAX_SNAKES - 1),
            "strength": check_word("strength", strength, ("easy", "normal", "hard")),
        }
    )


def _goal_number(goal: object) -> int:
    if isinstance(goal, str):
        check_word("goal, as a word,", goal, ("all",))
        return _native.GOAL_OF_ALL
    return check_optional_number("goal", goal, 1) or 0


def _size_text(size: object) -> str | None:
    if size is None or isinstance(size, str):
        return size
    if isinstance(size, tuple | list | np.ndarray) and np.shape(size) == (2,):
        return "x".join(str(check_number("a side of size", side, 1)) for side in size)
    raise ValueError(f"size is {size!r}; it must be (width, height), or text such as '24x16'")


def _twists_text(twists: object) -> str:
    if twists is None or isinstance(twists, str):
        return twists or ""
    if isinstance(twists, Iterable):
        return ",".join(map(str, twists))
    raise ValueError(f"twists is {twists!r}; it must be a list of names, or text such as 'zen,rot'")


def _read_maze(maze: object) -> tuple[str, bytes | None]:
    """What to call a maze, and the bytes of its file. The empty field has none."""
    if maze is None:
        return "empty", None
    if not isinstance(maze, str | os.PathLike):
        raise ValueError(f"maze is {maze!r}; it must be a name or a path")  # noqa: TRY004

    built_in = {
        file.name.removesuffix(".maze"): file for file in (files("serpiente") / "mazes").iterdir()
    }
    if isinstance(maze, str):
        name = maze.lower().replace(" ", "-")  # A built-in maze's title gives its name.
        if name in ("empty", "empty-field"):
            return "empty", None
        if name in built_in:
            return name, built_in[name].read_bytes()

    path = os.fsencode(maze).decode(errors="replace")
    try:
        with open(maze, "rb") as file:
            data = file.read(_native.MAX_MAZE_BYTES + 1)
    except OSError as error:
        raise ValueError(
            f"maze is {path!r}, which is not a file that can be read ({error.strerror}), "
            f"nor one of {', '.join(sorted(built_in))}"
        ) from None
    if len(data) > _native.MAX_MAZE_BYTES:
        raise ValueError(f"{path} is too large to be a maze")
    return path, data
