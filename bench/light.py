"""Measures how light Serpiente is, beside a bare window and two other games. bench/light runs this."""

import argparse
import json
import math
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import cycle
from statistics import median

from light_desktop import Desktop, Process, now
from light_routes import ROUTES, SHARED_MEMORY

STARTS = 21
ROUTE_STARTS = 7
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
    variables: Mapping[str, str] = field(default_factory=dict)


NIBBLES = Contender(
    "Nibbles", ["gnome-nibbles", "--start", "--mute"], ["Down", "Right", "Up", "Right"], lead_in=4
)
SNAKE4 = Contender("snake4", ["snake4"], ["a", "n", "z", "m"], first_key="3")


@dataclass(frozen=True)
class Cost:
    cpu: float  # In percent of one core.
    memory: float
    frame_rate: float


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


class Bench:
    def __init__(self, desktop: Desktop, program: str, bare_window: str) -> None:
        self.desktop = desktop
        self.program = os.path.abspath(program)
        self.bare_window = os.path.abspath(bare_window)
        self.rows: list[str] = []
        self.missed = False

    def ours(self, theme: str, *options: str) -> Contender:
        """The usual game, but with no wall to hit and enough food for some to be eaten blind."""
        command = [self.program, "play", "--theme", theme, "--wrap", "--seed", "1"]
        command += ["--record", "game.replay", *(options or ["--foods", "10"])]
        return Contender(theme, command, ["Down", "Right"], first_key="Up")

    def garden_without_music(self) -> Contender:
        settings = self.desktop.home / "no-music/serpiente/settings.toml"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("version = 1\nmusic_volume = 0\n")
        variables = {"XDG_CONFIG_HOME": str(settings.parents[1])}
        return replace(self.ours("garden"), name="no music", variables=variables)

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
        with self.desktop.setting(game.variables), self.opened(*game.command) as (process, _):
            self.desktop.watch(0.5)
            self.desktop.press(game.first_key)
            self.desktop.watch(game.lead_in)
            yield process

    def first_pictures(self, commands: Sequence[str], starts: int) -> list[float]:
        """The median time of each, in milliseconds."""
        times: dict[str, list[float]] = {command: [] for command in commands}
        for _ in range(starts):
            for command, taken in times.items():
                with self.opened(command) as (_, seconds):
                    taken.append(1000 * seconds)
        # A busy machine shows in medians that are far from these.
        fastest = (f"{os.path.basename(name)} {min(taken):.0f} ms" for name, taken in times.items())
        print("Fastest starts:", ", ".join(fastest))
        return [median(taken) for taken in times.values()]

    def bare_memory(self) -> float:
        with self.opened(self.bare_window) as (process, _):
            self.desktop.watch(0.5)
            return process.peak_mebibytes()

    def floor(self) -> None:
        ours, bare = self.first_pictures([self.program, self.bare_window], STARTS)
        self.compare("Start to first picture, against a bare window", ours, bare, "ms", 1.25)
        ours, bare = self.cost_of(self.ours("garden")).memory, self.bare_memory()
        self.compare("Peak memory, against a bare window", ours, bare, "MiB", 1.5)

    def start_up(self) -> None:
        commands = [self.program, "gnome-nibbles", "snake4"]
        ours, nibbles, snake4 = self.first_pictures(commands, STARTS)
        print(f"First picture: ours {ours:.0f} ms, Nibbles {nibbles:.0f}, snake4 {snake4:.0f}")
        self.compare("Start to first picture, against Nibbles", ours, nibbles, "ms", 0.25)

    def cost_of(self, game: Contender) -> Cost:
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
            cost = Cost(cpu, process.peak_mebibytes(), frames / seconds)
            sound = "on" if process.has_sound_open() else "off"
        print(
            f"Playing {game.name:8} {cpu:5.2f} % CPU (and {server:.2f} % in Xvfb), "
            f"{cost.memory:5.1f} MiB, {cost.frame_rate:4.1f} frames a second, sound {sound}"
        )
        if game.command[0] == self.program:
            self.check_recording()
        return cost

    def check_recording(self) -> None:
        command = [self.program, "replay", "--json", str(self.desktop.home / "game.replay")]
        last = json.loads(subprocess.check_output(command).splitlines()[-1])
        if last["status"] != "running":
            raise SystemExit("The snake died while it was being measured. Try again.")
        print(f"{'':17}{last['step']} steps, and a score of {last['snakes'][0]['score']}")

    def cost(self) -> None:
        games = [self.ours("garden"), NIBBLES, self.ours("pixel"), SNAKE4]
        garden, nibbles, pixel, snake4 = map(self.cost_of, games)
        no_music = self.cost_of(self.garden_without_music())
        self.compare("Peak memory, against Nibbles", garden.memory, nibbles.memory, "MiB", 0.25)
        self.compare("CPU in garden, against Nibbles", garden.cpu, nibbles.cpu, "%", 1)
        self.compare(
            "CPU in garden with no music, against snake4", no_music.cpu, snake4.cpu, "%", 1
        )
        rate = min(garden.frame_rate, no_music.frame_rate)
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

    def wake_ups_a_second(self, process: Process, key: str, wait: float) -> float:
        self.desktop.press(key)
        self.desktop.watch(wait)
        before = process.wake_ups()
        self.desktop.watch(4)
        return sum(n - before.get(thread, 0) for thread, n in process.wake_ups().items()) / 4

    def wake_ups_paused(self) -> float:
        with self.playing(self.ours("garden")) as process:
            return self.wake_ups_a_second(process, "p", 3)

    def rest(self) -> None:
        self.judge("Wake-ups a second, paused", self.wake_ups_paused(), 0)
        with self.opened(self.program) as (process, _):
            self.desktop.watch(0.2)
            rate = self.wake_ups_a_second(process, "Down", 15 + 3)  # Its tune ends.
            self.judge("Wake-ups a second, in the menu", rate, 0)

    def routes(self) -> None:
        """These have no limits, since a GPU's driver would give other figures than Mesa's own."""
        for name, route in ROUTES.items():
            print(f"{name}:")
            with route(self.desktop) as variables, self.desktop.setting(variables):
                ours, bare = self.first_pictures([self.program, self.bare_window], ROUTE_STARTS)
                cost = self.cost_of(self.garden_without_music())
                print(
                    f"{'':17}first picture {ours:.0f} ms (bare {bare:.0f}), "
                    f"{cost.memory:.1f} MiB (bare {self.bare_memory():.1f}), "
                    f"{self.wake_ups_paused():.2f} wake-ups a second paused"
                )


def main() -> int:
    parts = ["floor", "start_up", "cost", "keys", "steps", "rest", "routes"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("bare_window")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()

    print(f"Load average at the start: {os.getloadavg()[0]:.2f}")
    with Desktop() as desktop:
        desktop.open()
        desktop.environment |= SHARED_MEMORY
        bench = Bench(desktop, arguments.program, arguments.bare_window)
        for name in arguments.only:
            getattr(bench, name)()
    print(f"\n{'MEASURED':>8} {'LIMIT':>6}", *bench.rows, sep="\n")
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
