"""Observations are held to a second account of them, which is made from the state's JSON."""

from itertools import pairwise
from random import Random

import numpy as np
from support import GAMES, OFFSETS, PLAIN_GAMES, TestCase, seek_food

from serpiente import Action, Content, Floor, Game, Plane, SerpienteEnv


def bits(letters):
    return sum(1 << "URDL".index(letter) for letter in letters)


def expected_grid(state, first):
    """Every plane but the pairs of items, and the ways of bodies."""
    tiles = np.array([list(row) for row in first["maze"]])
    grid = np.zeros((len(Plane), *tiles.shape), np.uint8)
    content, ways, count, pair, floor = (plane.T for plane in grid)  # These take (x, y).
    content[tiles.T == "#"] = Content.WALL
    for number, letter in enumerate("ABCDEFGHIJ", 1):
        content[tiles.T == letter] = Content.PORTAL
        floor[tiles.T == letter.lower()] = Floor.EXIT
        pair[np.char.upper(tiles.T) == letter] = number
    if "safe_area" in state:
        (x, y), (width, height) = state["safe_area"]["at"], state["safe_area"]["size"]
        floor[content == Content.EMPTY] = Floor.HAZARD
        floor[x : x + width, y : y + height] = 0

    side = first["rules"]["food_size"]
    for x, y in state["food"]:
        content[x : x + side, y : y + side] = Content.FOOD
    for item in state["items"] + ([state["extra"] | {"kind": "extra"}] if state["extra"] else []):
        at, kind = tuple(item["at"]), item["kind"]
        if kind in ("arrow", "mark"):
            floor[at] |= bits(item["way"]) if kind == "arrow" else int(Floor.MARK)
            continue
        content[at] = Content[(f"power_{item['power']}" if kind == "power" else kind).upper()]
        count[at] = item.get("life", 0)
        ways[at] = bits(item.get("shields", ""))
        if "flight" in item:
            ways[at] = bits("LR"[item["flight"][0] > 0] + "UD"[item["flight"][1] > 0])

    for number, snake in enumerate(state["snakes"]):
        if not snake["alive"]:
            continue
        body, prefix = [tuple(cell) for cell in snake["body"]], "OTHER_" if number else ""
        for cell in body:
            content[cell] = Content[prefix + "BODY"]
        for cell in body[::-1][: snake.get("petrified", 0)]:
            floor[cell] |= int(Floor.TURNS_TO_STONE)
        content[body[-1]], count[body[-1]] = Content[prefix + "TAIL"], min(snake["growth"], 255)
        content[body[0]], ways[body[0]] = Content[prefix + "HEAD"], snake["sections"][0] % 16
        count[body[0]] = snake.get("health", max(snake.get("standing", 0), snake.get("reeling", 0)))
    return grid


def view_of(grid, head):
    content = grid[Plane.CONTENT]
    edges = (content[0], content[-1], content[:, 0], content[:, -1])
    is_walled = all((edge == Content.WALL).all() for edge in edges)
    padded = np.pad(grid, ((0, 0), (5, 5), (5, 5)), "edge" if is_walled else "wrap")
    return padded[:, head[1] : head[1] + 11, head[0] : head[0] + 11]


def play(steps, **options):
    """Yields the environment, observation and info of each step, over several episodes."""
    env, random = SerpienteEnv(**options), Random(1)
    observation, info = env.reset(seed=1)
    ended = False
    for _ in range(steps):
        yield env, observation, info
        if ended:
            (observation, info), ended = env.reset(), False
        else:
            observation, _, terminated, truncated, info = env.step(seek_food(env, random))
            ended = terminated or truncated


class ObservationTest(TestCase):
    def test_the_planes_agree_with_the_state(self):
        seen = set()
        for options in (game for game in GAMES if game.get("twists") != "dark"):
            with self.subTest(**options):
                for env, view, _ in play(150, details=True, **options):
                    game = env.copy_game()
                    if game.steps == 0:
                        first = game.state()
                    grid = game.observe(observation="grid", details=True)
                    self.assertIn(view, env.observation_space)
                    self.assert_same(view, view_of(grid, game.snakes[0].head))
                    seen.update(np.unique(grid[Plane.CONTENT]))
                    self.take_out_ways_of_bodies(grid, game)
                    self.take_out_pairs_of_items(grid, game.state())
                    self.assert_same(grid, expected_grid(game.state(), first))
        self.assertGreaterEqual(seen, set(range(Content.POWER_HALVE)) - {Content.EXTRA})

    def take_out_ways_of_bodies(self, grid, game):
        ways = grid[Plane.WAYS].T
        for number, snake in enumerate(game.snakes):
            for ahead, cell in pairwise(game.body(number) if snake.alive else []):
                way = Action(int(ways[cell]).bit_length() - 1)
                offset = (ahead[0] - cell[0], ahead[1] - cell[1])
                if offset in OFFSETS.values():
                    self.assertEqual(OFFSETS[way], offset)
                ways[cell] = 0

    def take_out_pairs_of_items(self, grid, state):
        content, pair = grid[Plane.CONTENT].T, grid[Plane.PAIR].T
        for item in state["items"]:
            partner = item.get("twin") or item.get("lock") or item.get("mark")
            if partner and content[tuple(partner)] != Content.CRATE:
                self.assertGreater(pair[tuple(item["at"])], 10)
                self.assertEqual(pair[tuple(item["at"])], pair[tuple(partner)])
        pair[pair > 10] = 0

    def test_the_quick_way_gives_the_same_contents_and_masks(self):
        seen = set()
        for options in PLAIN_GAMES:
            for sight in ("view", "grid"):
                with self.subTest(sight, **options):
                    for env, observation, info in play(300, observation=sight, **options):
                        game = env.copy_game()
                        expected = game.observe(observation=sight, details=True)[:1]
                        self.assert_same(observation, expected)
                        self.assert_same(info["action_mask"], game.action_mask())
                        seen.update(np.unique(observation))
        self.assertEqual(seen, set(range(Content.KEY)) - {Content.PORTAL})

    def test_details_come_with_the_games_that_need_them(self):
        for options in GAMES:
            shape = SerpienteEnv(**options).observation_space.shape
            self.assertEqual(shape, (1 if options in PLAIN_GAMES else 5, 11, 11), options)
        space = SerpienteEnv(twists="zen", observation="grid", details=False).observation_space
        self.assertEqual(space.shape, (1, 18, 26))

    def test_the_dark_hides_items_that_have_never_been_lit_or_glowing(self):
        game = Game(seed=1, size="40x40", twists="dark,keys")
        self.assertIn(Content.KEY, game.observe(observation="grid")[Plane.CONTENT])

        hidden = 0
        for env, grid, _ in play(200, size="30x30", twists="dark,walls", observation="grid"):
            for item in env.copy_game().state()["items"]:
                x, y = item["at"]
                self.assertIn(grid[Plane.CONTENT, y, x], (Content.STONE, Content.EMPTY))
                hidden += grid[Plane.CONTENT, y, x] == Content.EMPTY
        self.assertGreater(hidden, 0)

    def test_each_player_sees_itself_as_the_head(self):
        game = Game(seed=1, players=2, size="8x8")
        for snake in (0, 1):
            x, y = game.snakes[1 - snake].head
            self.assertEqual(game.observe(snake)[0, 5, 5], Content.HEAD)
            self.assertEqual(game.observe(snake, observation="grid")[0, y, x], Content.OTHER_HEAD)


class ActionMaskTest(TestCase):
    def test_a_lone_snake_survives_just_the_allowed_actions(self):
        for options in GAMES:
            if "rivals" in options or options.get("twists") == "zen":
                continue
            with self.subTest(**options):
                for env, _, info in play(100, **options):
                    if (game := env.copy_game()).running:
                        self.check_mask(game, info["action_mask"])

    def check_mask(self, game, mask):
        after = [game.copy() for _ in Action]
        for action in Action:
            after[action].step(action)
        lives = [other.snakes[0].alive for other in after]
        if any(lives):
            self.assertTrue(all(lives[action] for action in Action if mask[action]))
        else:
            self.assertEqual(list(mask), [1, 1, 1, 1])

        # What is left out and does not kill is a reversal, which goes straight on.
        heading = game.snakes[0].heading
        for action in (action for action in Action if lives[action] and not mask[action]):
            self.assertEqual(action, (heading + 2) % 4)
            self.assertEqual(after[action].state(), after[heading].state())

    def test_a_battlesnake_may_set_off_any_way_but_not_turn_back(self):
        game = Game(seed=1, rules="battlesnake", maze="courtyard")
        self.assertEqual(list(game.action_mask()), [1, 1, 1, 1])
        game.step(Action.UP)
        self.assertEqual(game.action_mask()[Action.DOWN], 0)
        game.step(Action.DOWN)
        self.assertEqual(game.status, "lost")
