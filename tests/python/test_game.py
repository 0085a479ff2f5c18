import copy
import pickle

from support import TestCase

from serpiente import Action, Game, Snake


def go_to_food(game):
    """Steers to the first food of a wrapping field, and eats it."""
    (x, y), score = game.food[0], game.snakes[0].score
    while game.snakes[0].score == score:
        head = game.snakes[0].head
        game.step(Action.RIGHT if head[0] != x and head[1] == y else Action.DOWN)


class GameTest(TestCase):
    def test_it_describes_its_snakes(self):
        game = Game(seed=1, players=2, size=(12, 8))
        game.step(Action.UP, None)
        self.assertEqual(game.snakes[0], Snake(True, 0, 3, 0, None, (4, 2), Action.UP))
        self.assertEqual(game.body(1), [(8, 7), (9, 7), (10, 7)])
        while game.running:
            game.step(None, None)
        game.step(None, None)
        self.assertEqual((game.status, game.winner, game.steps), ("over", 1, 3))
        self.assertEqual(Game(rules="battlesnake").snakes[0].health, 100)

    def test_a_copy_goes_on_by_itself(self):
        game = Game(seed=1, players=2, rules="battlesnake")
        game.step(None, Action.UP)
        before = game.state()
        for copier in (
            Game.copy,
            copy.copy,
            copy.deepcopy,
            lambda g: pickle.loads(pickle.dumps(g)),
        ):
            other = copier(game)
            self.assertEqual(other.state(), before)
            other.step(None, None)
            self.assertEqual((other.steps, game.state()), (2, before))

    def test_another_seed_keeps_the_position_and_changes_later_food(self):
        game = Game(seed=1, rules="pure", wrap=True)
        go_to_food(game)
        same, other = game.copy(), game.copy(seed=2)
        self.assertEqual(other.state(), game.state())
        for one in (game, same, other):
            go_to_food(one)
        self.assertEqual(same.food, game.food)
        self.assertNotEqual(other.food, game.food)
        self.assertEqual(other.snakes, game.snakes)

        self.assertEqual(pickle.loads(pickle.dumps(other)).state(), other.state())
        with self.assertRaisesRegex(ValueError, "one seed"):
            other.save_recording(self.folder() / "other.replay")

    def test_a_seed_that_was_changed_before_the_first_step_is_pickled(self):
        game = Game(seed=1, rules="pure", wrap=True).copy(seed=2)
        go_to_food(game)
        self.assertEqual(pickle.loads(pickle.dumps(game)).state(), game.state())

    def test_mistakes_are_named(self):
        game = Game(seed=1, twists="mirror")
        self.assertRaisesRegex(ValueError, "takes 1 action", game.step, 0, 0)
        self.assertRaisesRegex(ValueError, "from 0 to 3", game.step, 4)
        self.assertRaisesRegex(ValueError, "snake is 1", game.observe, 1)
        self.assertRaisesRegex(ValueError, "snake is 2", game.body, 2)
        self.assertRaisesRegex(ValueError, "players is 7", Game, players=7)
        self.assertRaisesRegex(ValueError, "not an option", Game, rivals=1)
        self.assertEqual(game.steps, 0)
