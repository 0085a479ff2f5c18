import copy
import pickle
import subprocess
import sys
from random import Random

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from support import TestCase, seek_food

from serpiente import Action, SerpienteEnv


def play_out(env, choose):
    """The rewards of an episode, whether it was terminated and truncated, and its last info."""
    rewards = []
    while True:
        _, reward, terminated, truncated, info = env.step(choose())
        rewards.append(reward)
        if terminated or truncated:
            return rewards, (terminated, truncated), info


class GymnasiumTest(TestCase):
    def test_check_env_passes(self):
        """The tests run with warnings as errors."""
        for options in (
            {},
            {"observation": "grid", "size": (8, 6), "render_mode": "rgb_array"},
            {"twists": ["walls", "keys"], "rivals": 2},
            {"rules": "battlesnake-royale"},
        ):
            with self.subTest(**options):
                check_env(gymnasium.make("Serpiente-v0", **options).unwrapped)

    def test_the_id_can_name_the_package(self):
        code = "import gymnasium; print(gymnasium.make('serpiente:Serpiente-v0').action_space)"
        self.assertEqual(subprocess.check_output([sys.executable, "-c", code]), b"Discrete(4)\n")

    def test_the_mask_suits_sampling_and_is_found_through_wrappers(self):
        env = gymnasium.make("Serpiente-v0")
        _, info = env.reset(seed=1)
        self.assertNotIn(3, [env.action_space.sample(info["action_mask"]) for _ in range(50)])
        self.assert_same(env.get_wrapper_attr("action_masks")(), np.array([1, 1, 1, 0], bool))

    def test_one_seed_decides_a_run_of_different_episodes(self):
        def seeds(first):
            env = SerpienteEnv()
            env.reset(seed=first)
            return [(env.reset(), env.copy_game().seed)[1] for _ in range(3)]

        self.assertEqual(seeds(5), seeds(np.int64(5)))
        self.assertEqual(len({*seeds(5), *seeds(6), *seeds(None), *seeds(None)}), 12)

    def test_what_a_step_returned_stays_as_it_was(self):
        env = SerpienteEnv()
        env.reset(seed=1)
        result = env.step(Action.UP)
        kept = copy.deepcopy(result)
        env.step(Action.LEFT)
        env.reset()
        self.assert_same(result, kept)

    def test_copies_go_on_alike_from_the_middle_of_an_episode(self):
        env = gymnasium.make("Serpiente-v0", rivals=2, strength="easy", twists="zen,walls")
        env.reset(seed=2)
        for step in range(60):
            env.step(step // 5 % 4)
        copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), copy.copy(env.unwrapped)]

        def go_on(one):
            return [one.step(step // 7 % 4) for step in range(60)], one.reset()

        expected = go_on(env)
        for other in copies:
            self.assert_same(go_on(other), expected)

    def test_a_pickle_holds_its_maze(self):
        path = self.folder() / "small.maze"
        path.write_text("......\n..>...\n......\n.....#\n")
        pickled = pickle.dumps(SerpienteEnv(maze=path, observation="grid"))
        path.unlink()
        self.assertEqual(pickle.loads(pickled).reset(seed=1)[0].shape, (1, 4, 6))


class EpisodeTest(TestCase):
    def start(self, **options):
        env = gymnasium.make("Serpiente-v0", **options)
        env.reset(seed=4)
        return env

    def test_a_food_is_worth_one_and_a_crash_minus_one(self):
        env, random = self.start(rules="xsnake", size="12x12"), Random(1)
        rewards, ending, info = play_out(env, lambda: seek_food(env.unwrapped, random))
        self.assertEqual((ending, rewards[-1]), ((True, False), -1))
        self.assertGreater(info["score"], 0)
        self.assertEqual(sum(rewards[:-1]), info["score"] / 10)

    def test_a_win_is_worth_one_more(self):
        env, random = self.start(goal=2), Random(1)
        rewards, ending, info = play_out(env, lambda: seek_food(env.unwrapped, random))
        self.assertEqual((ending, rewards[-1], info["length"]), ((True, False), 2, 5))

    def test_a_race_that_a_rival_wins_is_a_defeat(self):
        env = self.start(goal=1, rivals=1, twists="zen")
        rewards, ending, _ = play_out(env, lambda: Action.UP)
        self.assertEqual((ending, rewards[-1]), ((True, False), -1))
        self.assertEqual(env.unwrapped.copy_game().winner, 1)

    def test_a_game_that_is_decided_on_the_step_of_the_limit_is_not_truncated(self):
        race = {"goal": 1, "rivals": 1, "twists": "zen"}
        rewards, _, _ = play_out(self.start(**race), lambda: Action.UP)
        limited = play_out(self.start(**race, step_limit=len(rewards)), lambda: Action.UP)
        self.assertEqual(limited[:2], (rewards, (True, False)))

    def test_each_limit_truncates(self):
        for options, steps in (
            ({}, 2 * 24 * 16),
            ({"step_limit": 9}, 9),
            ({"max_episode_steps": 8}, 8),
            ({"max_steps_without_food": 7}, 7),
            ({"max_steps_without_food": 0, "step_limit": 1000}, 1000),
        ):
            with self.subTest(**options):
                env = self.start(rules="pure", size="24x16", wrap=True, **options)
                rewards, ending, _ = play_out(env, lambda: Action.RIGHT)
                self.assertEqual((rewards, ending), ([0] * steps, (False, True)))

    def test_a_step_needs_an_episode(self):
        env = SerpienteEnv()
        self.assertRaises(ResetNeeded, env.step, 0)
        env.reset(seed=1)
        play_out(env, lambda: Action.UP)
        self.assertRaises(ResetNeeded, env.step, 0)

    def test_a_picture_shows_the_food_and_the_snake_where_they_are(self):
        env = self.start(size="8x6", speed=5, render_mode="rgb_array")
        game, picture = env.unwrapped.copy_game(), env.render()
        self.assertEqual((picture.shape, env.metadata["render_fps"]), ((192, 240, 3), 10))
        middles = picture[12::24, 12::24].transpose(1, 0, 2)
        self.assertEqual(middles[game.food[0]].argmax(), 0)
        self.assertEqual([middles[cell].argmax() for cell in game.body()], [1, 1, 1])
        self.assertGreater(middles[game.body()[1]].max(), 200)
        self.assertIsNone(SerpienteEnv().render())


class MistakeTest(TestCase):
    def test_a_bad_option_is_named(self):
        no_maze = self.folder() / "bad.maze"
        no_maze.write_text("####\n#..#\n#..#\n####\n")
        for options, words in (
            ({"rules": "chess"}, "'classic'"),
            ({"maze": "nowhere"}, "five-rooms"),
            ({"maze": 3}, "a name or a path"),
            ({"maze": no_maze}, "bad.maze.*no start"),
            ({"maze": "courtyard", "size": "9x9"}, "cannot go with maze"),
            ({"size": (3, 9)}, "4x4"),
            ({"size": 9}, "width, height"),
            ({"size": (9.0, 9)}, "side of size"),
            ({"size": "4x4", "rivals": 5}, "too small"),
            ({"wrap": "no"}, "True or False"),
            ({"speed": 10}, "speed is 10"),
            ({"foods": 0}, "foods is 0"),
            ({"growth": 2**70}, "growth is"),
            ({"goal": "some"}, "'all'"),
            ({"twists": "walls,jam"}, "'jam' is not a twist"),
            ({"twists": ["magnet", "wings"]}, "magnet.*wings"),
            ({"twists": "mirror", "rivals": 1}, "mirror"),
            ({"step_limit": -1}, "step_limit"),
            ({"rivals": 6}, "rivals is 6"),
            ({"strength": "brutal"}, "'hard'"),
            ({"observation": "pixels"}, "'grid'"),
            ({"details": 5}, "details"),
            ({"max_steps_without_food": -1}, "max_steps_without_food"),
            ({"render_mode": "ansi"}, "'rgb_array'"),
            ({"food": 2}, "'food' is not an option"),
        ):
            with self.subTest(**options), self.assertRaisesRegex(ValueError, words):
                SerpienteEnv(**options)

    def test_a_bad_action_or_seed_changes_nothing(self):
        env = SerpienteEnv()
        env.reset(seed=1)
        for action in (-1, 4, 2**70, 1.0, "U", None, True, [1]):
            self.assertRaisesRegex(ValueError, "from 0 to 3", env.step, action)
        for seed in (-1, 2**64, 1.5):
            self.assertRaisesRegex(ValueError, "seed is", env.reset, seed=seed)
        self.assertRaisesRegex(ValueError, "no options", env.reset, options={"size": 9})
        for action in (np.uint8(1), np.array(1)):
            env.step(action)
        self.assertEqual(repr(env.copy_game()), "<Game seed=1 steps=2 running>")
