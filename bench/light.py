"""Measures how light Serpiente is, beside two other games. bench/light runs this."""

import argparse
import json
import math
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from statistics import median

from light_desktop import Desktop, Process, now

STARTS = 21
PLAY_SECONDS = 8
KEY_INTERVAL = 0.5
TIMED_KEYS = 20
TIMED_STEPS = 500
FASTEST_STEP = 0.040
FRAME_MS = 1000 / 60


@dataclass(frozen=True)
class Contender:
    name: str
    command: Sequence[str]
    turns: Sequence[str]  # Keys that keep it alive when pressed in rotation.
    first_key: str = "Shift_L"
    lead_in: float = 1  # Seconds from that key until it is surely under way.


NIBBLES = Contender(
    "Nibbles", ["gnome-nibbles", "--start", "--mute"], ["Down", "Right", "Up", "Right"], lead_in=4
)
SNAKE4 = Contender("snake4", ["snake4"], ["a", "n", "z", "m"], first_key="3")


@dataclass(frozen=True)
class Cost:
    cpu: float  # In percent of one core.
    memory: float


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


class Bench:
    def __init__(self, desktop: Desktop, program: str) -> None:
        self.desktop = desktop
        self.program = program
        self.rows: list[str] = []
        self.missed = False

    def ours(self, theme: str, *options: str) -> Contender:
        """The usual game, but with no wall to hit and enough food for some to be eaten blind."""
        command = [self.program, "play", "--theme", theme, "--wrap", "--seed", "1"]
        command += ["--record", "game.replay", *(options or ["--foods", "10"])]
        return Contender(theme, command, ["Down", "Right"], first_key="Up")

    def judge(self, what: str, value: float, limit: float, detail: str = "") -> None:
        self.missed |= value > limit
        verdict = "MISSED" if value > limit else "met"
        self.rows.append(f"{value:8.2f} {limit:6.2f}  {verdict:7} {what}{detail}")

    def compare(self, what: str, ours: float, theirs: float, unit: str, limit: float) -> None:
        self.judge(what, ours / theirs, limit, f" ({ours:.1f} and {theirs:.1f} {unit})")

    @contextmanager
    def opened(self, *command: str) -> Iterator[tuple[Process, float]]:
        """Gives the process, and how long its first picture took."""
        self.desktop.wait_for_picture(shown=False)
        self.desktop.watch(0.1)
        start = now()
        with self.desktop.run(*command) as process:
            yield process, self.desktop.wait_for_picture() - start

    @contextmanager
    def playing(self, game: Contender) -> Iterator[Process]:
        with self.opened(*game.command) as (process, _):
            self.desktop.watch(0.5)
            self.desktop.press(game.first_key)
            self.desktop.watch(game.lead_in)
            yield process

    def start_up(self) -> None:
        times: dict[str, list[float]] = {self.program: [], "gnome-nibbles": [], "snake4": []}
        for _ in range(STARTS):
            for command, taken in times.items():
                with self.opened(command) as (_, seconds):
                    taken.append(1000 * seconds)
        ours, nibbles, snake4 = (median(taken) for taken in times.values())
        print(f"First picture: ours {ours:.0f} ms, Nibbles {nibbles:.0f}, snake4 {snake4:.0f}")
        self.compare("Start to first picture, against Nibbles", ours, nibbles, "ms", 0.25)

    def cost_of(self, game: Contender) -> tuple[Cost, float]:
        """Also returns its frames a second."""
        with self.playing(game) as process:
            watched = (process, self.desktop.server)
            start, before, frames = now(), [p.cpu_seconds() for p in watched], 0
            for key, _ in zip(cycle(game.turns), range(int(PLAY_SECONDS / KEY_INTERVAL))):
                self.desktop.press(key)
                drawn = len(self.desktop.watch(KEY_INTERVAL))
                if drawn < 2:
                    raise SystemExit(f"{game.name} was not playing all the time. Try again.")
                frames += drawn
            seconds = now() - start
            cpu, server = (100 * (p.cpu_seconds() - b) / seconds for p, b in zip(watched, before))
            cost = Cost(cpu, process.peak_mebibytes())
            sound = "on" if process.has_sound_open() else "off"
        print(
            f"Playing {game.name:8} {cpu:5.2f} % CPU (and {server:.2f} % in Xvfb), "
            f"{cost.memory:5.1f} MiB, {frames / seconds:4.1f} frames a second, sound {sound}"
        )
        if game.command[0] == self.program:
            self.check_recording()
        return cost, frames / seconds

    def check_recording(self) -> None:
        command = [self.program, "replay", "--json", str(self.desktop.home / "game.replay")]
        last = json.loads(subprocess.check_output(command).splitlines()[-1])
        if last["status"] != "running":
            raise SystemExit("The snake died while it was being measured. Try again.")
        print(f"{'':17}{last['step']} steps, and a score of {last['snakes'][0]['score']}")

    def cost(self) -> None:
        games = [self.ours("garden"), NIBBLES, self.ours("pixel"), SNAKE4]
        (garden, rate), (nibbles, _), (pixel, _), (snake4, _) = map(self.cost_of, games)
        self.compare("Peak memory, against Nibbles", garden.memory, nibbles.memory, "MiB", 0.25)
        self.compare("CPU in garden, against Nibbles", garden.cpu, nibbles.cpu, "%", 1)
        self.judge("Frames a second short of 60 in garden, meanwhile", max(60 - rate, 0), 2)
        self.compare("CPU in pixel, against snake4", pixel.cpu, snake4.cpu, "%", 1)

    def time_key(self, key: str) -> float:
        start = now()
        self.desktop.press(key)
        return 1000 * (self.desktop.next_frame() - start)

    def keys(self) -> None:
        game = self.ours("garden", "--foods", "1")
        turning, setting_off = [], []
        with self.playing(game):
            for key, _ in zip(cycle(["Right", "Up"]), range(TIMED_KEYS)):
                # Just after a frame, none is under way that could be mistaken for the answer.
                self.desktop.watch(0.2)
                self.desktop.next_frame()
                turning.append(self.time_key(key))
            for _ in range(TIMED_KEYS):
                for _ in ("pause", "resume"):
                    self.desktop.press("p")
                    self.desktop.watch(0.1)
                setting_off.append(self.time_key("Up"))
        for what, times in [("A turn", turning), ("The key that sets off", setting_off)]:
            detail = f", 95th percentile in ms (median {median(times):.1f})"
            self.judge(f"{what} to its picture", percentile(times, 95), FRAME_MS, detail)

    def steps(self) -> None:
        """`pixel` draws once a step, so its frames should fall on an even beat."""
        with self.playing(self.ours("pixel", "--speed", "9", "--size", "40x40")):
            frames = self.desktop.watch(TIMED_STEPS * FASTEST_STEP)[1:]
        self.check_recording()
        offsets: dict[int, float] = {}
        for frame in frames:
            beat = round((frame - frames[0]) / FASTEST_STEP)
            offsets.setdefault(beat, frame - beat * FASTEST_STEP)
        earliest = min(offsets.values())
        late = [1000 * (offset - earliest) for offset in offsets.values()]
        late += [math.inf] * (TIMED_STEPS - 2 - len(late))  # Steps that never showed.

        # No program can keep better time than one that does nothing but sleep.
        overslept = []
        for _ in range(TIMED_STEPS):
            start = now()
            time.sleep(0.005)
            overslept.append(1000 * (now() - start - 0.005))
        detail = f" (median {median(late):.2f}; a bare sleep, {percentile(overslept, 99):.2f})"
        self.judge("A step's lateness, 99th percentile in ms", percentile(late, 99), 2, detail)

    def count_wake_ups(self, where: str, process: Process, key: str, wait: float) -> None:
        self.desktop.press(key)
        self.desktop.watch(wait)
        before = process.wake_ups()
        self.desktop.watch(4)
        count = sum(n - before.get(thread, 0) for thread, n in process.wake_ups().items())
        self.judge(f"Wake-ups a second, {where}", count / 4, 2)

    def rest(self) -> None:
        with self.playing(self.ours("garden")) as process:
            self.count_wake_ups("paused", process, "p", 3)
        with self.opened(self.program) as (process, _):
            self.desktop.watch(0.2)
            self.count_wake_ups("in the menu", process, "Down", 15 + 3)  # Its tune ends.


def main() -> int:
    parts = {
        part.__name__: part
        for part in (Bench.start_up, Bench.cost, Bench.keys, Bench.steps, Bench.rest)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()

    print(f"Load average at the start: {os.getloadavg()[0]:.2f}")
    with Desktop() as desktop:
        desktop.open()
        bench = Bench(desktop, os.path.abspath(arguments.program))
        for name in arguments.only:
            parts[name](bench)
    print(f"\n{'MEASURED':>8} {'LIMIT':>6}", *bench.rows, sep="\n")
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
