"""A server, a slow network and bots, for a test that has a `home` and an `environment`."""

import json
import os
import subprocess
import sys
from itertools import groupby, pairwise
from pathlib import Path

PROGRAM = os.environ["SERPIENTE_PROGRAM"]
PROXY = Path(__file__).with_name("delaying_proxy.py")
PATIENCE = 60

# Nobody can crash, so a round has all its steps however busy the machine is.
SAFE_GAME = ["--twists", "zen", "--wrap", "--size", "20x20", "--speed", "5", "--seed", "1"]


class Rooms:
    def launch(self, *command):
        process = subprocess.Popen(
            [str(word) for word in command],
            cwd=self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def serve(self, *options):
        """Returns the server's address."""
        self.server = self.launch(PROGRAM, "serve", "--listen", "127.0.0.1:0", *options)
        return self.server.stdout.readline().strip()

    def far_from(self, address):
        return self.launch(sys.executable, PROXY, address).stdout.readline().strip()

    def seat_bot(self, link, *options, bot="normal"):
        """Returns the bot's process once it is in the room, where it waits for others."""
        process = self.launch(PROGRAM, "join", link, "--bot", bot, *options)
        self.assertIn("waiting for the others", process.stderr.readline())
        return process

    def output_of(self, process, status=0):
        output, errors = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status, errors)
        return errors if status else output

    def expect_same_recording(self, *names):
        texts = {(self.home / name).read_text() for name in names}
        self.assertEqual(len(texts), 1, texts)
        self.assertIn(": ok, ", self.output_of(self.launch(PROGRAM, "verify", names[0])))

    def turns_of(self, name, seat):
        """The ways that a snake has gone, such as 'RUL', with each run of steps as one letter."""
        lines = self.output_of(self.launch(PROGRAM, "replay", "--json", name)).splitlines()
        heads = [json.loads(line)["snakes"][seat]["body"][0] for line in lines]
        letters = {(0, -1): "U", (1, 0): "R", (0, 1): "D", (-1, 0): "L"}
        route = "".join(letters.get((x - a, y - b), "") for (a, b), (x, y) in pairwise(heads))
        return "".join(letter for letter, _ in groupby(route))
