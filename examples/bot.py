#!/usr/bin/env python3
"""A bot that plays through `serpiente sim`, always by a shortest way to food.

    examples/bot.py build/release/serpiente sim --seed 1 --record bot.replay

It keeps clear of portals and never looks past the next food, so it traps itself in
the end. With twists, it avoids deadly items and shields and fetches keys, but it does
not push crates. docs/commands.md describes the lines that it reads and writes.
"""

import json
import subprocess
import sys
from collections import deque
from typing import Any

Cell = tuple[int, int]

MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
SIDE_ENTERED = {"U": "D", "R": "L", "D": "U", "L": "R"}
AVOIDED = {"stone", "statue", "lock", "mine", "rotten", "crate", "toadstool"}
PATIENCE = 5000  # Steps with no points after which the food must be out of reach.


def choose(maze: list[str], state: dict[str, Any]) -> str:
    """Search outwards from the head; failing food, go towards the farthest cell."""
    items = [(item, (item["at"][0], item["at"][1])) for item in state["items"]]
    shields = {at: item["shields"] for item, at in items if "shields" in item}
    food = {(x, y) for x, y in state["food"]}
    food |= {at for item, at in items if item["kind"] == "key"}
    seen = {(x, y) for s in state["snakes"] if s["alive"] for x, y in s["body"]}
    seen |= {at for item, at in items if item["kind"] in AVOIDED}
    queue: deque[tuple[Cell, str]] = deque([(state["snakes"][0]["body"][0], "")])
    first_move = ""
    while queue:
        (x, y), first_move = queue.popleft()
        if (x, y) in food:
            break
        for letter, (dx, dy) in MOVES.items():
            cell = ((x + dx) % len(maze[0]), (y + dy) % len(maze))
            if SIDE_ENTERED[letter] in shields.get(cell, ""):
                continue
            if cell not in seen and maze[cell[1]][cell[0]] not in "#ABCDEFGHIJ":
                seen.add(cell)
                queue.append((cell, first_move or letter))
    return first_move or "."


def play(command: list[str]) -> int:
    """Steer the first snake, print the result, and return sim's exit status."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as sim:
        assert sim.stdin and sim.stdout
        maze: list[str] = []
        scored_at = score = 0
        for line in sim.stdout:
            state = json.loads(line)
            maze = state.get("maze", maze)
            if state["snakes"][0]["score"] > score:
                scored_at, score = state["step"], state["snakes"][0]["score"]
            if state["status"] != "running" or state["step"] > scored_at + PATIENCE:
                print(f"{state['status']} step={state['step']} score={score}")
                sim.communicate()
                break
            print(choose(maze, state), file=sim.stdin, flush=True)
    return sim.returncode


if __name__ == "__main__":
    sys.exit(play(sys.argv[1:]) if sys.argv[1:] else __doc__)
