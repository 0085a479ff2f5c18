// Online play: the WebSocket to this site's rooms, and the room's name in the address.

const longestMessage = 262_144; // As in net/transport.hpp. A longer one would not fit the stack.

/** @type {WebSocket | undefined} */
let socket;

/** @param {Game} game */
export function connect(game) {
  disconnect();
  const address = new URL("rooms", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => game.send("socket_open", true);
  socket.onclose = () => game.send("socket_open", false);
  socket.onmessage = ({ data }) => {
    if (typeof data === "string" && new TextEncoder().encode(data).length <= longestMessage)
      game.send("socket_message", data);
    else socket?.close();
  };
}

/** @param {string} message */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}

export function disconnect() {
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = undefined;
}

/** Only a server of rooms answers "yes". @param {Game} game */
export async function askForRooms(game) {
  const answer = await fetch("rooms.txt").then(
    (response) => response.text(),
    () => "",
  );
  if (answer.trim() === "yes") game.send("allow_hosting");
}
