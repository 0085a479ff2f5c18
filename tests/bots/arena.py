"""Runs the real program in a folder of its own, with bots that the tests write."""

import json
import os
import subprocess
import sys
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

PROGRAM = os.environ["SERPIENTE_PROGRAM"]
ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = f"{sys.executable} '{ROOT}/examples/bot.py'"
PATIENCE = 60

# `act` runs for each state that asks for a move, and `watch` for every line.
BOT = """\
import json, os, subprocess, sys, time
print(os.getpid(), file=open("pids", "a"), flush=True)
for line in sys.stdin:
    state = json.loads(line)
    step = state["step"]
{watch}
    if state["status"] == "running" and state["snakes"][state["you"]]["alive"]:
{act}
"""


def is_running(pid):
    """A process that has ended counts as gone, even if nobody has collected its status."""
    assert Path("/proc/self/stat").exists()
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class ArenaTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {
            "HOME": str(self.home),
            "PATH": os.environ["PATH"],
            "PYTHONUNBUFFERED": "1",
        }

    def run_program(self, *words, status=0, keys=""):
        result = subprocess.run(
            [PROGRAM, *map(str, words)],
            cwd=self.home,
            env=self.environment,
            input=keys,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def lines(self, *words, keys=""):
        return [
            json.loads(line) for line in self.run_program(*words, keys=keys).stdout.splitlines()
        ]

    def arena(self, *words, games=1, jobs=1, timeout=60_000):
        """Only a test of lateness gives a timeout that a busy machine could miss."""
        options = ["--seed", 1, "--games", games, "--jobs", jobs, "--timeout", timeout, "--json"]
        (report,) = self.lines("arena", *words, *options)
        return report

    def start_arena(self, *words):
        """Returns the running process, for a test to signal."""
        arena = subprocess.Popen(
            ["env", "--default-signal", PROGRAM, "arena", "--jobs", "1", *map(str, words)],
            cwd=self.home,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.addCleanup(arena.kill)
        return arena

    def bot(self, act, watch="pass"):
        """Writes a bot, and returns its command."""
        path = self.home / f"bot{len(list(self.home.glob('*.py')))}.py"
        act, watch = textwrap.indent(act, 8 * " "), textwrap.indent(watch, 4 * " ")
        path.write_text(BOT.format(act=act, watch=watch))
        return f"{sys.executable} -S {path.name}"

    def pids(self):
        path = self.home / "pids"
        return path.read_text().split() if path.exists() else []

    def wait_for(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(0.01)

    def assert_no_bot_is_left(self):
        self.assertTrue(self.pids())
        self.wait_for("the bots to end", lambda: not any(map(is_running, self.pids())))

    def faults(self, bot):
        return {fault["kind"]: fault for fault in bot["faults"]}
