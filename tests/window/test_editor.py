"""A maze is drawn with a real mouse, saved and played."""

import os

from desktop import MAGENTA, DesktopTest, route, wait_for

LEFT, RIGHT = 1, 3

BEFORE = """
    ##########
    #........#
    #..>.....#
    #........#
    #........#
    #........#
    ##########
"""

AFTER = """
    ##########
    #........#
    #..>..#..#
    #.....#..#
    ###.###..#
    #........#
    ##########
"""


class Editor(DesktopTest):
    def open_editor(self, maze: str) -> None:
        """Finds where the grid is on the screen, by the colour of its outer wall."""
        self.start("edit", maze, "--theme", self.write_marked_theme())
        picture = self.wait_for_picture("the walls", lambda picture: picture.first(MAGENTA))
        (left, top), (right, _) = picture.first(MAGENTA), picture.last(MAGENTA)
        x, y = self.corner()
        self.origin = x + left, y + top
        self.side = (right - left + 1) / len(BEFORE.split()[0])

    def point_at(self, cell: tuple[float, float]) -> None:
        pixel = (round(start + (i + 0.5) * self.side) for start, i in zip(self.origin, cell))
        self.xdotool("mousemove", *pixel)

    def drag(self, button: int, *cells: tuple[float, float]) -> None:
        self.point_at(cells[0])
        self.xdotool("mousedown", button)
        for cell in cells[1:]:
            self.point_at(cell)
        self.xdotool("mouseup", button)

    def test_a_maze_is_drawn_saved_and_played(self) -> None:
        maze = self.home / self.write_maze(BEFORE)
        self.open_editor(maze.name)
        self.drag(LEFT, (-0.6, 4), (6, 4), (6, 2))  # It begins just off the grid.
        self.drag(RIGHT, (3, 4))
        self.drag(LEFT, (8, 5))
        self.press("ctrl+z", "ctrl+s")
        wait_for("the maze to be saved", lambda: maze.read_text().split() == AFTER.split())

        self.press("Tab", "Right")
        games = self.home / "data/serpiente/games"
        (game,) = wait_for("a finished game", lambda: list(games.glob("*.replay")))
        states = self.wait_for_end(game)
        self.assertEqual(states[0]["maze"], AFTER.split())
        self.assertEqual(route(states), "RR")

    def test_a_click_counts_while_the_game_is_still_looking_for_gamepads(self) -> None:
        # SDL reads this file after the first picture, and waits for as long as it has no writer.
        mappings = self.home / "mappings"
        os.mkfifo(mappings)
        self.environment["SDL_GAMECONTROLLERCONFIG_FILE"] = str(mappings)
        maze = self.home / self.write_maze(BEFORE)
        self.open_editor(maze.name)
        self.drag(LEFT, (1, 1), (8, 1))
        self.press("ctrl+s")
        self.call("cp", "/dev/null", mappings)
        wait_for("the line to be saved", lambda: maze.read_text().split()[1] == "#" * 10)
