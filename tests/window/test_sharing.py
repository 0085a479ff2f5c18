"""A link goes out to the desktop's clipboard, and comes back from it."""

from pathlib import Path

from desktop import DesktopTest, wait_for

LINKS = Path(__file__).parents[1] / "golden/samples/links"


class Sharing(DesktopTest):
    def test_a_maze_is_shared_from_the_editor_then_pasted_and_kept(self) -> None:
        self.start("edit", (LINKS / "maze.link").read_text().strip())
        # Share is the fifth item from the foot of the menu, and Keep it the second of its own.
        self.press("Escape", *["Up"] * 5, "Return", "ctrl+v", "Down", "Return")
        (kept,) = wait_for("the kept maze", lambda: list(self.home.rglob("mazes/*.maze")))
        self.assertIn("name = Dos salas ñ\n", kept.read_text())
