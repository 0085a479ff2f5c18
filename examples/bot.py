#!/usr/bin/env python3
"""A bot that always takes a shortest way to food, through portals too.

With no arguments it is a bot for `arena` and `play --bot`. Given a command, it runs
that `sim` itself:

    serpiente arena examples/bot.py easy
    examples/bot.py serpiente sim --seed 1 --record bot.replay

It never looks past the next food, so it traps itself in the end, and it ignores other
heads and hazards. With twists, it avoids deadly items and shields and fetches keys, but
it does not push crates. docs/bots.md describes the lines that it reads and writes.
"""

import json
import subprocess
import sys
from collections import deque
from collections.abc import Iterable
from typing import IO, Any

Cell = tuple[int, int]
State = dict[str, Any]

MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
SIDE_ENTERED = {"U": "D", "R": "L", "D": "U", "L": "R"}
AVOIDED = {"stone", "statue", "lock", "mine", "rotten", "crate", "toadstool"}
PATIENCE = 5000  # Steps with no points after which the food must be out of reach.


def cell_of(place: list[int]) -> Cell:
    return place[0], place[1]


class Maze:
    """The walls and portals, which only a game's first state has."""

    def __init__(self, state: State) -> None:
        self.rows: list[str] = state["maze"]
        self.portals = {(cell_of(p["from"]), p["way"]): cell_of(p["to"]) for p in state["portals"]}

    def step(self, cell: Cell, letter: str) -> Cell | None:
        """Where a move ends, or None if that is a crash."""
        dx, dy = MOVES[letter]
        beside = ((cell[0] + dx) % len(self.rows[0]), (cell[1] + dy) % len(self.rows))
        x, y = self.portals.get((cell, letter), beside)
        return None if self.rows[y][x] in "#ABCDEFGHIJ" else (x, y)


def choose(maze: Maze, state: State, you: int) -> str:
    """Search outwards from the head; failing food, go towards the farthest cell."""
    items = [(item, cell_of(item["at"])) for item in state["items"]]
    shields = {at: item["shields"] for item, at in items if "shields" in item}
    food = {cell_of(at) for at in state["food"]}
    food |= {at for item, at in items if item["kind"] == "key"}
    seen = {cell_of(at) for s in state["snakes"] if s["alive"] for at in s["body"]}
    seen |= {at for item, at in items if item["kind"] in AVOIDED}
    head = cell_of(state["snakes"][you]["body"][0])
    queue = deque([(head, "", 0)])
    first_move = ""
    while queue:
        here, first_move, steps = queue.popleft()
        if here in food:
            return f"{first_move} food in {steps}"
        for letter in MOVES:
            cell = maze.step(here, letter)
            if cell is None or SIDE_ENTERED[letter] in shields.get(cell, ""):
                continue
            if cell not in seen:
                seen.add(cell)
                queue.append((cell, first_move or letter, steps + 1))
    return f"{first_move} no way to food" if first_move else ". trapped"


def answer(lines: Iterable[str]) -> None:
    """Play as a bot of the arena, game after game."""
    for line in lines:
        state = json.loads(line)
        if state["step"] == 0:
            maze = Maze(state)
        if state["status"] == "running" and state["snakes"][state["you"]]["alive"]:
            print(choose(maze, state, state["you"]), flush=True)


def steer_sim(lines: Iterable[str], sim: IO[str]) -> None:
    """Steer the first snake, and print each result. `sim` takes no notes."""
    for line in lines:
        state = json.loads(line)
        if state["step"] == 0:
            maze = Maze(state)
            scored_at = score = 0
        if state["snakes"][0]["score"] > score:
            scored_at, score = state["step"], state["snakes"][0]["score"]
        gives_up = state["step"] > scored_at + PATIENCE
        if state["status"] == "running" and not gives_up:
            print(choose(maze, state, 0)[0], file=sim, flush=True)
            continue
        print(f"{state['status']} step={state['step']} score={score}")
        if gives_up:
            return


def run_sim(command: list[str]) -> int:
    """Return the command's exit status."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as sim:
        assert sim.stdin and sim.stdout
        steer_sim(sim.stdout, sim.stdin)
        sim.communicate()
    return sim.returncode


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(run_sim(sys.argv[1:]))
    if sys.stdin.isatty():
        sys.exit(__doc__)
    answer(sys.stdin)
