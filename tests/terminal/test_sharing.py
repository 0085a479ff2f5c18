"""A terminal shares links and saves GIFs too."""

from pathlib import Path

from tmux import PROGRAM, TerminalTest

LINKS = Path(__file__).parents[1] / "golden/samples/links"


class Sharing(TerminalTest):
    def open_share_menu(self) -> None:
        self.start((LINKS / "stopped.link").read_text().strip())
        self.see("Speed 1×")
        self.press("r")

    def test_a_link_is_copied_and_also_printed_on_leaving(self) -> None:
        self.tmux("set-option", "-g", "set-clipboard", "on")
        self.open_share_menu()
        self.choose("Share a link")
        self.see("The link is copied")
        link = self.tmux("show-buffer")
        self.assertIn("link: ok", self.call(PROGRAM, "verify", link))
        self.press("C-c")
        self.wait_for("the printed link", lambda: link in self.screen("-J"))

    def test_a_gif_is_saved_in_the_home(self) -> None:
        self.open_share_menu()
        self.choose("Save a GIF")
        self.see("Saved as")
        (gif,) = self.home.glob("serpiente-*.gif")
        self.assertEqual(gif.read_bytes()[:6], b"GIF89a")
