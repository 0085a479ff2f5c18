"""`serve` and `join --bot`, over real sockets on loopback."""

import signal
from http.client import HTTPConnection
from urllib.parse import urlsplit

from arena import EXAMPLE, ArenaTest
from rooms import PROGRAM, SAFE_GAME, Rooms


class Commands(Rooms, ArenaTest):
    def get(self, address, path):
        connection = HTTPConnection(urlsplit(address).netloc)
        self.addCleanup(connection.close)
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read()

    def test_bots_near_and_far_end_with_the_same_recording(self):
        near = self.serve()
        game = [*SAFE_GAME, "--step-limit", 30, "--players", 2, "--rivals", 1]
        first = self.seat_bot(f"{near}/#duel", *game, "--record", "a.replay", bot=EXAMPLE)
        link = f"{self.far_from(near)}/#duel"
        second = self.launch(PROGRAM, "join", link, "--bot", "hard", "--record", "b.replay")
        self.assertRegex(self.output_of(first), r"^over step=30 .*seat=0 winner=\w+\n$")
        self.assertIn(" seat=1 ", self.output_of(second))
        self.expect_same_recording("a.replay", "b.replay")
        for seat in range(3):
            self.assertGreater(len(self.turns_of("a.replay", seat)), 1)

    def test_a_race_gives_everybody_each_board(self):
        link = f"{self.serve()}/#race"
        game = ["--race", "--goal", 1, "--players", 2, *SAFE_GAME, "--step-limit", 30]
        first = self.seat_bot(link, *game, "--record", "a.replay")
        self.run_program("join", link, "--bot", "easy", "--record", "b.replay")
        self.output_of(first)
        self.expect_same_recording("a.replay", "b.replay")
        self.expect_same_recording("a-2.replay", "b-2.replay")

    def test_a_server_that_stops_says_so_and_one_that_has_gone_is_an_error(self):
        link = f"{self.serve()}/#room"
        bot = self.seat_bot(link, "--players", 2)
        self.server.send_signal(signal.SIGTERM)
        self.assertIn("The host has closed the room", self.output_of(bot, status=1))
        errors = self.run_program("join", link, "--bot", "easy", status=1).stderr
        self.assertIn("cannot be reached", errors)

    def test_a_port_that_is_taken_is_an_error(self):
        taken = urlsplit(self.serve()).netloc
        self.assertIn(taken, self.run_program("serve", "--listen", taken, status=1).stderr)

    def test_only_the_sites_own_files_are_served(self):
        (self.home / "site").mkdir()
        for name in ["site/index.html", "site/serpiente.wasm", "site/.hidden.txt", "secret.txt"]:
            (self.home / name).write_text(name)
        (self.home / "site/link.txt").symlink_to("../secret.txt")
        address = self.serve("--site", "site")
        self.assertEqual(self.get(address, "/"), (200, b"site/index.html"))
        self.assertEqual(self.get(address, "/rooms.txt"), (200, b"yes\n"))
        for path in ["/../secret.txt", "/%2e%2e/secret.txt", "/link.txt", "/.hidden.txt"]:
            self.assertEqual(self.get(address, path), (404, b""), path)

    def test_a_program_with_no_site_says_how_to_build_it(self):
        (self.home / "a/b").mkdir(parents=True)
        self.output_of(self.launch("cp", PROGRAM, "a/b/serpiente"))
        server = self.launch("a/b/serpiente", "serve", "--listen", "127.0.0.1:0")
        self.assertIn(b"packaging/build web", self.get(server.stdout.readline().strip(), "/")[1])
        self.assertIn("packaging/build web", server.stderr.readline())

    def test_mistakes_are_named_before_anything_connects(self):
        for words, status, cause in [
            (["join", "127.0.0.1:9/#two words"], 1, "is not a room's link"),
            (["join", "127.0.0.1:9/#a", "--size", "200x200"], 1, "at most 6400 cells"),
            (["join", "127.0.0.1:9/#a", "--players", "6", "--rivals", "1"], 2, "7 snakes"),
            (["serve", "--listen", "7373:x"], 2, "--listen"),
            (["serve", "--listen", "127.0.0.1:0", "--site", "."], 1, "index.html"),
        ]:
            self.assertIn(cause, self.run_program(*words, status=status).stderr)
