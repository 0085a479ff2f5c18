"""The package plays the games of the program, and the program plays its recordings."""

import json
from random import Random

from support import GAMES, TestCase, run_program, seek_food

from serpiente import Game, SerpienteEnv


def command_line(options):
    for name, value in options.items():
        yield f"--{name.replace('_', '-')}"
        if value is not True:
            yield value


class SameGameTest(TestCase):
    def test_an_episode_is_the_game_of_sim_and_its_recording_verifies(self):
        folder = self.folder()
        for seed, options in enumerate([*GAMES, {"step_limit": 7, "goal": "all"}], 2**64 - 100):
            with self.subTest(**options):
                env, random = SerpienteEnv(**options), Random(seed)
                env.reset(seed=1)
                env.step(0)  # A reset leaves nothing of the last game.
                env.reset(seed=seed)
                states, letters, ended = [env.copy_game().state()], "", False
                while not ended and len(states) < 80:
                    action = seek_food(env, random)
                    ended = any(env.step(action)[2:4])
                    letters += "URDL"[action] + "\n"
                    states.append(env.copy_game().state())

                lines = run_program("sim", "--seed", seed, *command_line(options), text=letters)
                self.assertEqual(states, [json.loads(line) for line in lines.splitlines()])
                env.save_recording(folder / "game.replay")
                self.assertIn(": ok", run_program("verify", folder / "game.replay"))
                self.assertEqual(run_program("replay", folder / "game.replay", "--json"), lines)

    def test_a_game_of_several_players_is_recorded_to_its_end(self):
        game = Game(seed=3, players=2)
        game.step(None, 0)
        while game.running:
            game.step(None, None)
        path = self.folder() / "duel.replay"
        game.save_recording(path)
        self.assertIn(f"ok, over step={game.steps}", run_program("verify", path))

    def test_a_maze_is_found_by_name_title_or_path(self):
        path = self.folder() / "mine.maze"
        path.write_text(run_program("maze", "show", "five-rooms"), encoding="utf-16")
        expected = json.loads(run_program("sim", "--maze", "five-rooms", "--seed", 1))
        for maze in ("five-rooms", "Five Rooms", path, str(path)):
            self.assertEqual(Game(seed=1, maze=maze).state(), expected)
