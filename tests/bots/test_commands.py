"""A command that misbehaves loses its own moves, is reported, and is never left running."""

import signal

from arena import PATIENCE, ArenaTest

START_A_CHILD = "if step == 0: print(subprocess.Popen(['sleep', '600']).pid, file=open('pids', 'a'), flush=True)"


class Commands(ArenaTest):
    def against_greedy(self, command, **options):
        """Returns the command's line of the table, over three games."""
        report = self.arena(f"bad={command}", "greedy", "--size", "12x12", games=3, **options)
        bad, greedy = report["bots"]
        self.assertEqual((report["games"], greedy["late"], greedy["errors"]), (3, 0, 0))
        return bad

    def test_one_that_dies_is_started_again_for_each_game(self):
        bad = self.against_greedy(self.bot("print('.')\nif step == 1: sys.exit(3)"))
        fault = self.faults(bad)["ended"]
        self.assertEqual(
            (fault["game"], fault["step"], fault["details"]), (1, 2, "ended with status 3")
        )
        self.assertEqual(len(self.pids()), 3)

    def test_one_that_ends_after_each_game_has_done_no_wrong(self):
        watch = "if state['status'] != 'running': time.sleep(0.1); sys.exit()"
        self.assertEqual(self.against_greedy(self.bot("print('.')", watch))["faults"], [])

    def test_one_that_crashes_between_games_is_reported_and_loses_no_move(self):
        for watch in [
            "if state['status'] != 'running': sys.exit(9)",
            "if step == 0 and 'seen' in globals(): sys.exit(9)\nseen = True",
        ]:
            (bot,) = self.arena(self.bot("print('U')", watch), games=2)["bots"]
            self.assertEqual(
                self.faults(bot)["ended"]["details"], "ended with status 9 between games"
            )
            self.assertEqual(len({loss["step"] for loss in bot["lost_games"]}), 1)

    def test_a_loss_and_its_recording_tell_of_its_faults(self):
        game = [self.bot("print('?' if step in (1, 2) else '.', 'fine')"), "--record-dir", "."]
        (bot,) = self.arena(*game)["bots"]
        self.assertEqual(bot["lost_games"][0]["faults"], 2)
        notes = (self.home / "game-1-seed-1.replay").read_text().split("\nnote 0 ")[1:5]
        self.assertEqual([note[:4] for note in notes], ["fine", "Faul", "Faul", "fine"])
        self.assertIn("Fault: it answered '? fine'", notes[1])
        text = self.run_program("arena", *game, "--games", 1, "--timeout", 60_000).stdout
        self.assertIn(", with 2 faults\n", text)

    def test_nonsense_costs_one_move_and_is_quoted_safely(self):
        command = self.bot(r"print('\x1b[2Jup' if step == 1 else '.')")
        bad = self.against_greedy(command)
        self.assertEqual((bad["errors"], bad["late"]), (3, 0))
        result = self.run_program("arena", f"bad={command}", "--games", 1, "--timeout", 60_000)
        self.assertIn("game 1, step 1: bad answered '?[2Jup'", result.stderr)
        self.assertIn("first in game 1 at step 1: it answered '?[2Jup'", result.stdout)

    def test_a_late_answer_is_not_taken_for_the_next_move(self):
        act = "if step == 1: time.sleep(1.5)\nprint('U' if step == 1 else '.', step)"
        (bot,) = self.arena(self.bot(act), "--record-dir", ".", timeout=1000)["bots"]
        self.assertEqual(self.faults(bot)["late"]["step"], 1)
        states = self.lines("replay", "game-1-seed-1.replay", "--json")
        self.assertEqual(len({state["snakes"][0]["body"][0][1] for state in states}), 1)

    def test_one_that_hangs_is_ended_with_its_children(self):
        command = self.bot("if step == 2: time.sleep(600)\nprint('.')", START_A_CHILD)
        self.assertGreater(self.against_greedy(command, timeout=20)["late"], 3)
        self.assert_no_bot_is_left()

    def test_one_that_is_always_late_is_not_waited_for_until_the_step_limit(self):
        (bot,) = self.arena(self.bot("time.sleep(0.3); print('.')"), "--wrap", timeout=200)["bots"]
        self.assertEqual(self.faults(bot)["hung"]["step"], 25)
        self.assertEqual(bot["late"], 9999)

    def test_one_that_never_answers_is_told_to_flush(self):
        (bot,) = self.arena(self.bot("pass"), timeout=20)["bots"]
        self.assertIn("flush", self.faults(bot)["hung"]["details"])
        self.assert_no_bot_is_left()

    def test_work_between_games_is_not_charged_to_the_next(self):
        command = self.bot("print('.')", "if state['status'] != 'running': time.sleep(1.3)")
        (bot,) = self.arena(command, "--step-limit", 1, games=2, timeout=1000)["bots"]
        self.assertEqual((bot["faults"], len(self.pids())), ([], 1))

    def test_a_recording_that_cannot_be_written_does_not_lose_the_table(self):
        (self.home / "game-3-seed-3.replay").mkdir()
        words = ["arena", "greedy", "--seed", 1, "--jobs", 1, "--record-dir", "."]
        result = self.run_program(*words, status=1)
        self.assertIn("game-3-seed-3.replay", result.stderr)
        self.assertTrue(result.stdout.startswith("2 games"))

    def test_floods_are_reported(self):
        for command, words in [
            ("yes U", "more lines"),
            ("cat /dev/zero", "64 KiB"),
            (self.bot("print('.\\n.')"), "more lines"),
        ]:
            self.assertIn(words, self.faults(self.against_greedy(command))["flood"]["details"])

    def test_its_standard_error_passes_through_and_it_may_tidy_up(self):
        command = self.bot("print('.')", "if step == 0: print('thinking', file=sys.stderr)")
        with (self.home / command.split()[-1]).open("a") as script:
            script.write("open('saved', 'w')\n")
        self.assertIn("thinking\n", self.run_program("arena", command, "--games", 1).stderr)
        self.assertTrue((self.home / "saved").exists())

    def test_no_signal_to_the_arena_leaves_a_bot_running(self):
        command = self.bot("print('.')", START_A_CHILD)
        for number in [signal.SIGINT, signal.SIGHUP, signal.SIGKILL]:
            started = len(self.pids())
            arena = self.start_arena(command, "--games", 1_000_000)
            self.wait_for("a second game", lambda at=started: len(self.pids()) > at + 2)
            arena.send_signal(number)
            report = arena.communicate(timeout=PATIENCE)[0]
            self.assertEqual(arena.returncode, -number)
            self.assertEqual("Mean score" in report, number == signal.SIGINT)
            self.assert_no_bot_is_left()

    def test_ctrl_c_does_not_wait_for_one_that_hangs(self):
        command = self.bot("print('.')", "if state['status'] != 'running': sys.exit()")
        script = self.home / command.split()[-1]
        hang_in_second_run = "if len(open('pids').readlines()) > 1: time.sleep(600)\nfor line"
        script.write_text(script.read_text().replace("for line", hang_in_second_run))
        arena = self.start_arena(command, "--timeout", 600_000)
        self.wait_for("a second game", lambda: len(self.pids()) == 2)
        arena.send_signal(signal.SIGINT)
        self.assertTrue(arena.communicate(timeout=PATIENCE)[0].startswith("1 game under"))
        self.assert_no_bot_is_left()
