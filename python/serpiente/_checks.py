"""Checks of what users give. Each returns the value, or raises a ValueError that names it."""

from collections.abc import Sequence

import numpy as np

MAX_INT = 2**31 - 1
SEEDS = 2**64
_INTEGERS = (int, np.integer)


def check_number(name: str, value: object, least: int, most: int = MAX_INT) -> int:
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, _INTEGERS) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise ValueError(f"{name} is {value!r}; it must be a whole number from {least} to {most}")


def check_optional_number(name: str, value: object, least: int, most: int = MAX_INT) -> int | None:
    return None if value is None else check_number(name, value, least, most)


def check_seed(value: object) -> int:
    return check_number("seed", value, 0, SEEDS - 1)


def check_action(value: object) -> int:
    return check_number("the action", value, 0, 3)


def check_flag(name: str, value: object) -> bool:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    raise ValueError(f"{name} is {value!r}; it must be True or False")


def check_word(name: str, value: object, words: Sequence[str]) -> str:
    if isinstance(value, str) and value in words:
        return value
    raise ValueError(f"{name} is {value!r}; it must be one of {', '.join(map(repr, words))}")
