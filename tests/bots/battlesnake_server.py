"""A Battlesnake server on loopback, which notes what it is sent."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

STEPS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}


def careful_move(state):
    """Towards the first food, by any step that hits no wall or body."""
    board, head = state["board"], state["you"]["head"]
    taken = [part for snake in board["snakes"] for part in snake["body"]]
    goal = (board["food"] or [head])[0]

    def badness(move):
        x, y = head["x"] + STEPS[move][0], head["y"] + STEPS[move][1]
        safe = (
            0 <= x < board["width"] and 0 <= y < board["height"] and {"x": x, "y": y} not in taken
        )
        return not safe, abs(goal["x"] - x) + abs(goal["y"] - y)

    return {"move": min(STEPS, key=badness), "shout": f"turn {state['turn']}"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.requests.append((self.path, None))
        self.reply(b'{"apiversion": "1", "color": "#123456"}')

    def do_POST(self):
        state = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, state))
        if "/move" not in self.path:
            self.reply(b"ok")
        elif (answer := self.server.move(state, self)) is not None:
            self.reply(json.dumps(answer).encode())

    def reply(self, body, status=200):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def write_and_close(self, data):
        self.wfile.write(data)
        self.close_connection = True

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        """The game hangs up on a server that is late."""


@contextmanager
def serve(move=lambda state, _: careful_move(state), tls=None):
    """`move` returns the answer's JSON, or None if it has replied through the handler itself."""
    with Server(("127.0.0.1", 0), Handler) as server:
        server.move, server.requests = move, []
        server.address = f"http://127.0.0.1:{server.server_port}"
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
            server.address = f"https://localhost:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
