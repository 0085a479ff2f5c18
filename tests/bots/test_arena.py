"""What the arena reports, and what `sim` and `replay` tell a bot."""

import json
import sys

from arena import EXAMPLE, ROOT, ArenaTest


class Reports(ArenaTest):
    def test_the_table_is_the_same_for_any_number_of_jobs(self):
        game = [f"mine={EXAMPLE}", "easy", "greedy", "--size", "9x9", "--step-limit", 60]
        one, three = (self.arena(*game, games=9, jobs=jobs) for jobs in [1, 3])
        for report in one, three:
            self.assertGreater(report["bots"][0].pop("answer_ms")["slowest"], 0)
        self.assertEqual(one, three)
        self.assertEqual([bot["name"] for bot in one["bots"]], ["mine", "easy", "greedy"])
        for bot in one["bots"]:
            self.assertEqual(bot["wins"] + bot["draws"] + bot["losses"], 9)
            self.assertEqual((bot["late"], bot["errors"]), (0, 0))

    def test_the_recordings_of_losses_are_named_and_show_the_cause(self):
        game = ["greedy", "easy", "--rules", "battlesnake", "--record-dir", "a/b"]
        report = self.arena(*game, games=4)
        self.assertEqual(len(list(self.home.glob("a/b/*.replay"))), 4)
        text = self.run_program("arena", *game, "--seed", 1, "--games", 4).stdout
        for number, bot in enumerate(report["bots"]):
            for loss in bot["lost_games"][:3]:
                self.assertIn(f"{loss['file']}: {loss['cause']} at step {loss['step']}", text)
                (state,) = self.lines("replay", loss["file"], "--json", "--step", loss["step"])
                seat = (number + loss["game"] - 1) % 2
                self.assertEqual(state["snakes"][seat]["cause"], loss["cause"])
        self.assertGreater(sum(bot["losses"] for bot in report["bots"]), 0)

    def test_duels_rate_the_bots_and_say_which_differences_are_real(self):
        straight = self.bot("print('.')")
        game = ["greedy", straight, "greedy", "--duels", "--rules", "battlesnake"]
        report = self.arena(*game, games=12)
        self.assertEqual(report["games"], 36)
        first, worst, second = (bot["rating"] for bot in report["bots"])
        self.assertLess(worst + 200, min(first, second))
        real = {(one["better"], one["worse"]) for one in report["differences"] if one["real"]}
        self.assertEqual(real, {(0, 1), (2, 1)})

    def test_one_bot_plays_alone_and_a_loop_ends_at_the_limit(self):
        (won,) = self.arena("autopilot", "--rules", "pure", "--size", "4x4", games=2)["bots"]
        self.assertEqual((won["wins"], won["mean_score"], won["rating"]), (2, 13, None))
        report = self.arena(self.bot("print('RDLU'[step % 4])"), "--rules", "pure", "--compact")
        self.assertEqual((report["steps"], report["games_at_limit"]), (10_000, 1))
        self.assertEqual(report["bots"][0]["draws"], 1)

    def test_games_that_reach_the_limit_are_named(self):
        game = ["greedy", "--step-limit", 1, "--record-dir", "a"]
        expected = [{"game": 1, "seed": "1", "file": "a/game-1-seed-1.replay"}]
        self.assertEqual(self.arena(*game)["limit_games"], expected)
        text = self.run_program("arena", *game, "--seed", 1, "--games", 5).stdout
        self.assertIn("At the step limit\n  a/game-1-seed-1.replay\n", text)
        self.assertIn("and 2 more", text)

    def test_a_bot_plays_a_level(self):
        (bot,) = self.arena("autopilot", "--level", 1)["bots"]
        self.assertEqual(bot["wins"], 1)
        self.run_program("arena", "greedy", "--level", 1, "--games", 2, "--record-dir", ".")
        own_seed, next_seed = (path.read_text() for path in sorted(self.home.glob("*.replay")))
        self.assertIn("\nlevel = ", own_seed)
        self.assertNotIn("\nlevel = ", next_seed)
        self.assertIn(
            "no level '999'", self.run_program("arena", "easy", "--level", 999, status=1).stderr
        )

    def test_mistakes_are_named_before_any_game(self):
        (self.home / "mine.py").touch()
        for words, status, message in [
            (["hardd"], 1, "cannot run 'hardd': No such file"),
            ([ROOT / "README.md"], 1, "Name its interpreter"),
            (["mine.py"], 1, "Try ./mine.py"),
            (["python3", "mine.py"], 2, "whole command in quotes"),
            (["a 'b"], 2, "does not close it"),
            (["easy", "--duels"], 2, "at least two bots"),
            (7 * ["easy"], 2, "arena --duels"),
            (["easy", "hard", "--daily"], 2, "one player or one bot"),
            (["http://localhost:x"], 2, "port"),
            (["easy", "--record-dir", "/dev/null/x"], 1, "/dev/null/x"),
        ]:
            result = self.run_program("arena", *words, status=status)
            self.assertIn(message, result.stderr)
            self.assertEqual(result.stdout, "")

    def test_the_first_bot_of_the_manual_eats(self):
        path = ROOT / "examples/first_bot.py"
        self.assertIn(path.read_text().split('"""\n\n')[1], (ROOT / "docs/bots.md").read_text())
        (bot,) = self.arena(f"{sys.executable} '{path}'", games=3)["bots"]
        self.assertGreater(bot["mean_score"], 0)
        self.assertEqual(bot["errors"], 0)

    def test_the_example_bot_takes_portals(self):
        rows = ["#########", "#..>.#..#", "#...A#A.#", "#....#..#", "#....#..#", "#########"]
        (self.home / "split.maze").write_text("\n".join(rows) + "\n")
        self.arena(EXAMPLE, "--maze", "split.maze", "--rules", "pure", "--record-dir", ".", games=3)
        heads = [
            state["snakes"][0]["body"][0]
            for path in self.home.glob("*.replay")
            for state in self.lines("replay", path, "--json")
        ]
        self.assertTrue(any(x > 5 for x, _ in heads))


class Protocol(ArenaTest):
    def test_a_command_reads_the_lines_of_sim_with_you_and_without_the_seed(self):
        spy = self.bot("print('.')", watch="open('seen', 'a').write(line)")
        self.arena(spy, "greedy", "normal", "--step-limit", 40, "--record-dir", ".", games=2)
        expected = []
        for game, seat in [(1, 0), (2, 2)]:
            states = self.lines("replay", f"game-{game}-seed-{game}.replay", "--json")
            self.assertEqual(states[0].pop("seed"), str(game))
            expected += [state | {"you": seat} for state in states]
        seen = (self.home / "seen").read_text().splitlines()
        self.assertEqual(list(map(json.loads, seen)), expected)
        self.assertEqual(len(self.pids()), 1)

    def test_notes_are_kept_as_plain_text(self):
        act = r"sys.stdout.buffer.write(b'u  \x1b[2J\xff step %d%s\r\n' % (step, 300 * b'!'))"
        (bot,) = self.arena(self.bot(act), "--record-dir", ".")["bots"]
        self.assertEqual(bot["errors"], 0)
        text = (self.home / "game-1-seed-1.replay").read_text()
        self.assertIn("\nnote 0 " + "?[2J\ufffd step 3".ljust(256, "!") + "\n", text)
        self.assertIn(": ok, lost", self.run_program("verify", "game-1-seed-1.replay").stdout)
        link = self.run_program("replay", "game-1-seed-1.replay", "--link", "").stdout.strip()
        self.assertIn("ok, lost", self.run_program("verify", link).stdout)

    def test_a_game_with_no_notes_keeps_the_first_format(self):
        self.arena("greedy", "easy", "--record-dir", ".")
        text = (self.home / "game-1-seed-1.replay").read_text()
        self.assertTrue(text.startswith("serpiente replay 1\n"))

    def test_sim_plays_seed_after_seed_and_records_each(self):
        game = ["sim", "--seed", 7, "--games", 3, "--step-limit", 2, "--record", "a.replay"]
        states = self.lines(*game, keys=9 * "\n")
        self.assertEqual([state["step"] for state in states], 3 * [0, 1, 2])
        self.assertEqual([state["seed"] for state in states[::3]], ["7", "8", "9"])
        self.assertEqual(self.lines("replay", "a-3.replay", "--json"), states[6:])
        self.assertEqual(self.lines("replay", "a.replay", "--json", "--step", 1), [states[1]])
        self.assertIn("input:4:", self.run_program(*game, keys="\n\n\nx\n", status=1).stderr)

    def test_sim_plays_a_level_by_name_or_number_and_the_daily_challenge(self):
        (first,) = self.lines("sim", "--level", 1, "--record", "a.replay")
        name = (self.home / "a.replay").read_text().partition("\nmaze = ")[2].partition("\n")[0]
        self.assertEqual(self.lines("sim", "--level", name.upper()), [first])
        self.assertGreater(first["rules"]["goal"], 0)
        self.lines("sim", "--daily", "--record", "a.replay")
        self.assertIn("\nmode = daily\n", (self.home / "a.replay").read_text())

    def test_portals_lead_where_the_first_line_says(self):
        rows = ["#########", "#..>A...#", "#.......#", "#.A.....#", "#########"]
        (self.home / "a.maze").write_text("\n".join(rows) + "\n")
        first, second = self.lines("sim", "--maze", "a.maze", keys="\n")
        head = second["snakes"][0]["body"][0]
        self.assertIn({"from": [3, 1], "way": "R", "to": head}, first["portals"])
        self.assertEqual(len(first["portals"]), 6)

    def test_every_body_can_be_followed_from_compact_lines(self):
        for game in [
            ["--rivals", 2, "--rules", "battlesnake"],
            ["--rivals", 1, "--twists", "flip,powers"],
            ["--twists", "warp,zen", "--maze", "twin-gates"],
        ]:
            words = ["sim", "--seed", 1, "--autopilot", *game]
            full = self.lines(*words, keys=150 * "\n")
            bodies = {}
            for whole, compact in zip(
                full, self.lines(*words, "--compact", keys=150 * "\n"), strict=True
            ):
                for number, snake in enumerate(compact["snakes"]):
                    body = snake.get("body") or bodies[number]
                    if body[0] != snake["head"]:
                        body = [snake["head"], *body]
                    bodies[number] = body[: snake["length"]]
                    self.assertEqual(bodies[number], whole["snakes"][number]["body"])
        self.assertNotIn("body", compact["snakes"][0])
