import copy
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from support import TestCase, run_program

from serpiente import SerpienteVectorEnv


def random_actions(steps, size):
    return np.random.default_rng(1).integers(4, size=(steps, size))


class VectorTest(TestCase):
    def test_it_gives_what_a_sync_vector_env_does(self):
        for mode in AutoresetMode:
            for size, options in (
                (20, {"size": "6x6", "max_episode_steps": 9}),
                (3, {"size": "8x8", "rivals": 2, "twists": "walls", "observation": "grid"}),
            ):
                with self.subTest(mode, **options):
                    native = gymnasium.make_vec(
                        "Serpiente-v0", size, autoreset_mode=mode, **options
                    )
                    sync = gymnasium.make_vec(
                        "Serpiente-v0", size, "sync", {"autoreset_mode": mode}, **options
                    )
                    self.assertIsInstance(native, SerpienteVectorEnv)
                    self.assertEqual(native.metadata["autoreset_mode"], mode)
                    self.assertEqual(native.observation_space, sync.observation_space)
                    self.assertEqual(native.action_space, sync.action_space)
                    self.compare_play(native, sync, mode)

    def compare_play(self, native, sync, mode):
        self.assert_same(native.reset(seed=7), sync.reset(seed=7))
        endings = 0
        for actions in random_actions(60, native.num_envs):
            ours, theirs = native.step(actions), sync.step(actions)
            ended = ours[2] | ours[3]
            endings += ended.sum()
            if "final_info" in ours[4]:  # The entries of the other games mean nothing.
                for info in (ours[4], theirs[4]):
                    info["final_obs"] = list(info["final_obs"])
                    info["final_info"] = {k: v[ended] for k, v in info["final_info"].items()}
            self.assert_same(ours, (theirs[0], theirs[1].astype(np.float32), *theirs[2:]))
            if mode is AutoresetMode.DISABLED and ended.any():
                self.assertRaises(ResetNeeded, native.step, actions)
                ours, theirs = (one.reset(options={"reset_mask": ended}) for one in (native, sync))
                self.assert_same(ours[0], theirs[0])
        self.assertGreater(endings, native.num_envs)

    def test_a_wrapper_counts_its_episodes(self):
        envs = RecordEpisodeStatistics(gymnasium.make_vec("Serpiente-v0", 2, step_limit=3))
        envs.reset(seed=[5, None])
        for _ in range(7):
            *_, info = envs.step([1, 1])
        self.assertEqual(list(info["episode"]["l"]), [3, 3])

    def test_arrays_are_reused_only_if_asked(self):
        for copies in (True, False):
            envs = SerpienteVectorEnv(2, copy=copies)
            envs.reset(seed=1)
            first, second = envs.step([0, 0]), envs.step([1, 1])
            arrays = [(*result[:4], result[4]["action_mask"]) for result in (first, second)]
            self.assertEqual(list(map(np.shares_memory, *arrays)), [not copies] * 5)
            self.assert_same(envs.action_masks(), second[4]["action_mask"] == 1)

    def test_copies_go_on_alike(self):
        for options in ({"rivals": 1}, {"copy": False}):
            envs = SerpienteVectorEnv(20, size="6x6", **options)
            envs.reset(seed=1)
            actions = random_actions(30, 20)
            for row in actions:
                envs.step(row)
            copies = [copy.copy(envs), copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
            for row in actions:
                expected = envs.step(row)
                for other in copies:
                    self.assert_same(other.step(row), expected)

    def test_an_episode_that_has_just_ended_can_be_saved_and_drawn(self):
        envs = SerpienteVectorEnv(2, render_mode="rgb_array")
        envs.reset(seed=1)
        while not envs.step([1, 0])[2][1]:
            pass
        path = self.folder() / "second.replay"
        envs.save_recording(path, 1)
        self.assertIn("ok, lost step=9", run_program("verify", path))
        self.assertEqual([picture.ndim for picture in envs.render()], [3, 3])

    def test_bad_arguments_change_nothing(self):
        self.assertRaisesRegex(ValueError, "num_envs", SerpienteVectorEnv, 0)
        self.assertRaisesRegex(ValueError, "AutoresetMode", SerpienteVectorEnv, autoreset_mode="x")
        envs = SerpienteVectorEnv(2)
        self.assertRaises(ResetNeeded, envs.step, [0, 0])
        self.assertRaises(ResetNeeded, envs.reset, options={"reset_mask": [True, False]})
        envs.reset(seed=1)
        for actions in ([0, 4], [0, -1], [0], [[0, 0]], [0.0, 1.0], 0, None, [0, 2**70]):
            self.assertRaisesRegex(ValueError, "action", envs.step, actions)
        self.assertRaisesRegex(ValueError, "3 seeds for 2", envs.reset, seed=[1, 2, 3])
        self.assertRaisesRegex(ValueError, "reset_mask", envs.reset, options={"reset_mask": [1, 0]})
        self.assertRaisesRegex(ValueError, "index", envs.copy_game, 2)

        # Any array of integers will do, even one that is not contiguous, or cannot be written.
        for actions in (np.ones(4, np.uint8)[::2], np.frombuffer(bytes(16), np.int64)):
            envs.step(actions)
        self.assertEqual(repr(envs.copy_game(0)), "<Game seed=1 steps=2 running>")


class ThreadTest(TestCase):
    def test_threads_that_share_a_batch_take_turns(self):
        shared, alone = (SerpienteVectorEnv(256, size="6x6") for _ in range(2))
        actions = random_actions(1, 256)[0]
        shared.reset(seed=1)
        alone.reset(seed=1)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(shared.step, [actions] * 400))
        for _ in range(400):
            alone.step(actions)
        self.assert_same(shared.step(actions), alone.step(actions))

    def test_another_thread_runs_during_a_step(self):
        """With so long an interval, this thread keeps the GIL until it lets go by itself."""
        envs = SerpienteVectorEnv(64, rivals=2, copy=False)
        envs.reset(seed=1)
        actions = random_actions(1, 64)[0]
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)

        may_run, has_run = threading.Event(), threading.Event()
        thread = threading.Thread(target=lambda: may_run.wait() and has_run.set())
        thread.start()
        self.addCleanup(thread.join)
        may_run.set()
        self.assertFalse(has_run.is_set())
        self.assertTrue(any(envs.step(actions) and has_run.is_set() for _ in range(5000)))
