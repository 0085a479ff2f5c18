"""Battlesnake servers, sound and broken, all on loopback."""

import signal
import socket
import ssl
import subprocess
import time
from itertools import pairwise
from pathlib import Path
from unittest import mock

from arena import PATIENCE, PROGRAM, ArenaTest
from battlesnake_server import STEPS, careful_move, serve

# It is written at once, so that some of the body arrives with the header.
LONG_REPLY = b"HTTP/1.1 200 OK\r\nContent-Length: 1000000\r\n\r\n" + 10**6 * b" "


def states_at(server, path):
    return [state for at, state in server.requests if at == path]


class Servers(ArenaTest):
    def test_a_server_hears_a_whole_game_in_the_form_of_the_api(self):
        server = self.enterContext(serve())
        report = self.arena(f"web={server.address}/v1/", "normal", "hard", "--record-dir", ".")
        self.assertEqual(report["rules"], "battlesnake")
        self.assertEqual(report["bots"][0]["faults"], [])
        moves = states_at(server, "/v1/move")
        paths = ["/v1/", "/v1/start", *len(moves) * ["/v1/move"], "/v1/end"]
        self.assertEqual([path for path, _ in server.requests], paths)
        self.assertEqual([state["turn"] for state in moves], list(range(len(moves))))
        self.assertEqual(states_at(server, "/v1/end")[0]["turn"], report["steps"])

        first = moves[0]
        squad = ["allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength"]
        settings = {
            "foodSpawnChance": 15,
            "minimumFood": 1,
            "hazardDamagePerTurn": 14,
            "hazardMap": "",
            "hazardMapAuthor": "",
            "royale": {"shrinkEveryNTurns": 25},
            "squad": dict.fromkeys(squad, False),
        }
        self.assertEqual(
            first["game"]["ruleset"],
            {"name": "standard", "version": "serpiente", "settings": settings},
        )
        self.assertEqual((first["game"]["map"], first["game"]["timeout"]), ("standard", 60_000))
        self.assertEqual(
            [first["board"][key] for key in ["width", "height", "hazards"]], [11, 11, []]
        )
        you = first["you"]
        self.assertEqual(
            you,
            {
                "id": you["id"],
                "name": "web",
                "health": 100,
                "body": 3 * [you["head"]],
                "head": you["head"],
                "length": 3,
                "latency": "0",
                "shout": "",
                "squad": "",
                "customizations": you["customizations"],
            },
        )
        self.assertEqual(moves[-1]["you"]["customizations"]["color"], "#123456")
        self.assertEqual(len({snake["id"] for snake in first["board"]["snakes"]}), 3)

        ours = self.lines("replay", "game-1-seed-1.replay", "--json")
        for before, after in pairwise(moves):
            dx, dy = STEPS[careful_move(before)["move"]]
            head = before["you"]["head"]
            self.assertEqual(
                after["you"]["body"][:2], [{"x": head["x"] + dx, "y": head["y"] + dy}, head]
            )
            self.assertEqual(after["you"]["shout"], f"turn {before['turn']}")
            self.assertIn(after["you"], after["board"]["snakes"])
            food = [{"x": x - 1, "y": 11 - y} for x, y in ours[after["turn"]]["food"]]
            self.assertEqual(after["board"]["food"], food)
        self.assertIn("\nnote 0 turn 3\n", (self.home / "game-1-seed-1.replay").read_text())

    def test_each_kind_of_game_has_its_name_and_each_game_its_id(self):
        server = self.enterContext(serve())
        for name, game in [
            ("solo", []),
            ("wrapped", ["easy", "--wrap"]),
            ("constrictor", ["easy", "--rules", "battlesnake-constrictor"]),
            ("royale", ["--rules", "battlesnake-royale"]),
        ]:
            self.arena(server.address, *game, "--step-limit", 25)
            last = server.requests[-1][1]
            self.assertEqual(last["game"]["ruleset"]["name"], name)
            self.assertEqual(last["board"]["width"], 11)
        self.assertEqual(len(last["board"]["hazards"]), 11)
        self.assertEqual(len({state["game"]["id"] for state in states_at(server, "/start")}), 4)

    def test_under_other_rules_walls_are_deadly_hazards(self):
        server = self.enterContext(serve())
        (self.home / "a.maze").write_text("#######\n#..>..#\n#.....#\n#.#...#\n#.....#\n#######\n")
        self.arena(server.address, "--rules", "pure", "--maze", "a.maze", "--step-limit", 1)
        (first,) = states_at(server, "/start")
        self.assertEqual(first["board"]["hazards"], [{"x": 1, "y": 1}])
        self.assertEqual(first["game"]["ruleset"]["settings"]["hazardDamagePerTurn"], 100)

    def test_a_bad_answer_is_up_on_the_first_turn_and_then_the_last_move(self):
        def fail_twice(failure):
            return lambda state, handler: (
                {"move": "left"} if state["turn"] == 1 else failure(handler)
            )

        for kind, words, failure in [
            ("nonsense", "'sideways'", lambda handler: handler.reply(b"sideways")),
            ("nonsense", "not JSON with a move", lambda _: {"move": ["right"]}),
            ("nonsense", "not JSON with a move", lambda handler: handler.reply(30_000 * b"[")),
            ("nonsense", "status 500", lambda handler: handler.reply(b'{"move":"right"}', 500)),
            (
                "nonsense",
                "no whole HTTP",
                lambda handler: handler.write_and_close(b"hello\r\n\r\n"),
            ),
            ("nonsense", "no whole HTTP", lambda handler: handler.write_and_close(b"")),
            ("flood", "64 KiB", lambda handler: handler.reply(10**6 * b" ")),
            ("flood", "64 KiB", lambda handler: handler.write_and_close(LONG_REPLY)),
            ("late", "within 1500 ms", lambda _: time.sleep(60)),
        ]:
            with self.subTest(words), serve(fail_twice(failure)) as server:
                game = [server.address, "--wrap", "--step-limit", 3, "--record-dir", "."]
                (bot,) = self.arena(*game, timeout=1500 if kind == "late" else 60_000)["bots"]
                self.assertIn(words, self.faults(bot)[kind]["details"])
                self.assertEqual(bot["late"] + bot["errors"], 2)
                states = self.lines("replay", "game-1-seed-1.replay", "--json", "--compact")
                self.assertEqual(
                    [state["snakes"][0]["heading"] for state in states[1:]], list("ULL")
                )

    def test_replies_in_chunks_or_with_no_length_are_read(self):
        for reply in [
            b'HTTP/1.0 200 OK\r\n\r\n{"move": "left"}',
            b'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n10\r\n{"move": "left"}\r\n0\r\n\r\n',
        ]:
            with serve(lambda _, handler, reply=reply: handler.write_and_close(reply)) as server:
                self.assertEqual(self.arena(server.address)["bots"][0]["faults"], [])

    def test_a_server_that_is_down_loses_and_is_reported(self):
        with socket.socket() as unlistened:
            unlistened.bind(("127.0.0.1", 0))
            down, hard = self.arena(f"http://127.0.0.1:{unlistened.getsockname()[1]}", "hard")[
                "bots"
            ]
        self.assertIn("refused", self.faults(down)["unreachable"]["details"])
        self.assertEqual(hard["wins"], 1)

    def test_a_server_that_is_always_late_is_left_alone_for_the_rest_of_the_game(self):
        server = self.enterContext(serve(lambda *_: time.sleep(1)))
        game = [server.address, "--rules", "pure", "--wrap", "--step-limit", 150]
        (bot,) = self.arena(*game, timeout=10)["bots"]
        counts = {kind: fault["count"] for kind, fault in self.faults(bot).items()}
        self.assertEqual((counts, bot["late"]), ({"late": 100, "hung": 50}, 150))

    def test_ctrl_c_does_not_wait_for_a_server_that_hangs_and_still_ends_its_game(self):
        server = self.enterContext(serve(lambda *_: time.sleep(600)))
        arena = self.start_arena(server.address, "--timeout", 600_000)
        self.wait_for("a request", lambda: states_at(server, "/move"))
        arena.send_signal(signal.SIGINT)
        arena.communicate(timeout=PATIENCE)
        self.wait_for("the end of the game", lambda: states_at(server, "/end"))

    def test_servers_are_asked_at_once(self):
        def wait_for_the_other(state, _):
            self.wait_for("both requests", lambda: len(states_at(server, "/move")) == 2)
            return careful_move(state)

        server = self.enterContext(serve(wait_for_the_other))
        report = self.arena(server.address, server.address, "--step-limit", 1)
        self.assertEqual([bot["faults"] for bot in report["bots"]], [[], []])

    def tls_for(self, *subject):
        """Returns a server's TLS context, and the file of its certificate, which nobody has signed."""
        key, certificate = self.home / "key.pem", self.home / "certificate.pem"
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
        files = ["-keyout", key, "-out", certificate]
        subprocess.run([*make.split(), *subject, *files], check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        return tls, certificate

    def test_only_https_needs_openssl(self):
        # This copy asks for a library that no system has. A program with a path of its own for
        # libraries would ignore LD_LIBRARY_PATH.
        copy = self.home / "serpiente"
        copy.write_bytes(Path(PROGRAM).read_bytes().replace(b"libssl.", b"libxxx."))
        copy.chmod(0o755)
        self.enterContext(mock.patch("arena.PROGRAM", str(copy)))
        server = self.enterContext(serve())
        self.assertEqual(self.arena(server.address, "--step-limit", 2)["bots"][0]["faults"], [])
        secure = server.address.replace("http:", "https:")
        self.assertIn("https:// needs OpenSSL", self.run_program("arena", secure, status=1).stderr)

    def test_https_takes_a_certificate_for_an_address_and_long_requests(self):
        tls, certificate = self.tls_for("-subj", "/CN=a", "-addext", "subjectAltName=IP:127.0.0.1")
        self.environment["SSL_CERT_FILE"] = str(certificate)
        server = self.enterContext(serve(tls=tls))
        address = server.address.replace("localhost", "127.0.0.1")
        board = ["--rules", "classic", "--size", "100x100", "--foods", 3000, "--step-limit", 3]
        self.assertEqual(self.arena(address, *board)["bots"][0]["faults"], [])
        self.assertEqual(len(states_at(server, "/move")[0]["board"]["food"]), 3000)

    def test_https_needs_a_trusted_certificate_for_the_name(self):
        tls, certificate = self.tls_for("-subj", "/CN=localhost")

        def drop_every_other_connection(state, handler):
            handler.close_connection = state["turn"] % 2 == 0
            return careful_move(state)

        server = self.enterContext(serve(drop_every_other_connection, tls))

        def faults(address):
            return self.faults(self.arena(address, "--step-limit", 6)["bots"][0])

        self.assertIn("certificate", faults(server.address)["unreachable"]["details"])
        self.environment["SSL_CERT_FILE"] = str(certificate)
        self.assertIn("unreachable", faults(server.address.replace("localhost", "127.0.0.1")))
        self.assertEqual(server.requests, [])
        self.assertEqual(faults(server.address), {})
        self.assertEqual(len(states_at(server, "/move")), 6)
