"""What is in the window, and how the window behaves on the desktop."""

from itertools import product

from desktop import CYAN, MAGENTA, PROGRAM, SCREEN, SPRITE, WALL, DesktopTest, end, route, wait_for
from pictures import Picture

FOOD = (16, 0)


class Sprites(DesktopTest):
    def test_the_picture_is_the_recorded_game(self) -> None:
        self.call(PROGRAM, "theme", "export", "theme")
        sheet = Picture.from_png(self.home / "theme/sheet.png")
        # The snake is walled in at the top left, clear of the result's card, with food all round.
        rows = ["#" * 16, "#....###########", "#..>.###########", "#....###########"]
        maze = self.write_maze("\n".join(rows + ["#" * 16] * 10))
        self.play("--maze", maze, "--foods", "9")
        self.press_within_a_step("Down", "Right", "Up")
        states = self.wait_for_end()
        self.assertEqual(route(states), "DRUU")

        # The last step moved nothing, but it changed the head, and put a star on the wall.
        snake = states[-2]["snakes"][0]
        self.assertEqual(snake["score"], 4)
        cells = [(cell, (code, 0)) for cell, code in zip(snake["body"], snake["sections"])][1:]
        cells += [(cell, FOOD) for cell in states[-1]["food"]]

        opaque = {
            (x * SPRITE + i, y * SPRITE + j): pixel
            for (x, y), (column, row) in cells
            for i, j in product(range(SPRITE), repeat=2)
            if (pixel := sheet.run(column * SPRITE + i, row * SPRITE + j))[3] == 255
        }
        self.assertGreater(len(opaque), 40 * len(cells))

        def shows(picture: Picture, scale: int) -> bool:
            top_of_wall = (sheet.run(WALL[0] * SPRITE + x, 0) * scale for x in range(SPRITE))
            origin = picture.first(b"".join(top_of_wall))
            return origin is not None and all(
                picture.run(origin[0] + x * scale, origin[1] + y * scale) == pixel
                for (x, y), pixel in opaque.items()
            )

        self.wait_for_picture("the sprites", lambda p: any(shows(p, scale) for scale in (1, 2, 3)))

    def test_a_bad_image_gives_a_message_and_the_usual_theme(self) -> None:
        garden = self.play("--theme", "garden")
        self.close()
        self.call(PROGRAM, "theme", "export", "theme")
        (self.home / "theme/sheet.png").write_text("This is no picture.")
        shown = self.play("--theme", "./theme")
        self.assertIn("sheet.png", self.errors())

        # Only the notice tells the two apart.
        width, height = garden.size
        differing = sum(shown.run(0, y, width) != garden.run(0, y, width) for y in range(height))
        self.assertIn(differing, range(1, height // 4))

    def test_the_language_follows_the_system(self) -> None:
        def title(*options: str, locale: str) -> Picture:
            self.environment["LANG"] = locale
            picture = self.start_in_menu(*options)
            self.close()
            return picture

        spanish = title("--lang", "es", locale="en_GB.UTF-8")
        self.assertEqual(title(locale="es_MX.UTF-8"), spanish)
        self.assertNotEqual(title(locale="en_GB.UTF-8"), spanish)


class Window(DesktopTest):
    def expect_whole_board(self, size: tuple[int, int]) -> None:
        """Waits for a window of this size to show all of 80×40 square cells, as large as may be."""

        def fits(picture: Picture) -> bool:
            first, last = picture.first(MAGENTA), picture.last(MAGENTA)
            if picture.size != size or not first or not last:
                return False
            width, height = last[0] - first[0] + 1, last[1] - first[1] + 1
            return width % 80 == 0 and width == 2 * height and width > picture.width * 3 // 4

        self.wait_for_picture(f"the whole board in {size}", fits)

    def test_it_opens_centred_with_an_icon(self) -> None:
        width, height = self.start().size
        x, y = self.corner()
        self.assertAlmostEqual(x + width / 2, SCREEN[0] / 2, delta=4)
        self.assertAlmostEqual(y + height / 2, SCREEN[1] / 2, delta=24)  # The title bar's height.
        self.assertIn("= 96, 96", self.xprop("-len", "16", "32c", "_NET_WM_ICON"))

    def test_it_repaints_after_being_covered_or_minimised(self) -> None:
        before = self.play()
        end(self.open_another_window())
        self.expect_picture(before)

        self.xdotool("windowminimize", self.window)
        wait_for("the window to hide", lambda: self.picture() is None)
        self.xdotool("windowactivate", self.window)
        self.expect_picture(before)

    def test_the_large_board_fits_at_any_size(self) -> None:
        before = self.play("--size", "78x38", "--theme", self.write_marked_theme())
        self.expect_whole_board(before.size)
        for size in [(611, 457), (850, 640)]:
            self.resize(size)
            self.expect_whole_board(size)
        self.resize(before.size)
        self.expect_picture(before)

    def test_f11_fills_the_screen_and_goes_back(self) -> None:
        before = self.play("--size", "78x38", "--theme", self.write_marked_theme())
        self.press("F11")
        self.expect_whole_board(SCREEN)
        self.press("F11")
        self.expect_picture(before)

    def test_alt_enter_fills_the_screen_and_goes_back(self) -> None:
        before = self.play("--size", "78x38", "--theme", self.write_marked_theme())
        self.press("alt+Return")
        self.expect_whole_board(SCREEN)
        self.press("alt+Return")
        self.expect_picture(before)

    def test_a_window_that_starts_full_screen_can_leave_it(self) -> None:
        windowed = self.play()
        self.close()
        self.play("--fullscreen")
        self.wait_for_picture("a full screen", lambda picture: picture.size == SCREEN)
        self.press("F11")
        self.expect_picture(windowed)

    def test_a_fixed_size_is_kept_even_after_full_screen(self) -> None:
        self.configure("fixed_size = true")
        before = self.play()
        limits = [f"{m} size: {before.width} by {before.height}" for m in ("minimum", "maximum")]

        def is_fixed() -> bool:
            return all(limit in self.xprop("WM_NORMAL_HINTS") for limit in limits)

        wait_for("a fixed size", is_fixed)
        self.press("F11")
        self.wait_for_picture("a full screen", lambda picture: picture.size == SCREEN)
        self.press("F11")
        self.expect_picture(before)
        wait_for("a fixed size", is_fixed)

    def test_the_mouse_works_the_menu(self) -> None:
        def point_at_selection(picture: Picture) -> None:
            edge = picture.first(CYAN * 100)
            assert edge, "no button is selected"
            x, y = self.corner()
            self.xdotool("mousemove", x + edge[0] + 40, y + edge[1] + 20)
            self.xdotool("mousemove_relative", 10, 0)

        on_play = self.start_in_menu("--theme", self.write_marked_theme())
        self.press("End")
        on_quit = self.wait_for_picture("Quit to be selected", lambda picture: picture != on_play)

        point_at_selection(on_play)
        self.expect_picture(on_play)
        self.xdotool("click", 1)
        self.press("Up")
        wait_for("a game to begin", self.saved_games)
        self.close()

        self.saved_games()[0].unlink()  # Or Continue would move the other buttons.
        self.start("--theme", "./marked")
        point_at_selection(on_quit)
        self.xdotool("click", 1)
        self.expect_exit()
