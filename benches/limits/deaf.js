// The other end of a connection, when it misbehaves.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const UPGRADE = [
  "Host: localhost",
  "Connection: upgrade",
  "Upgrade: websocket",
  "Sec-WebSocket-Version: 13",
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`,
];

/**
 * A client's websocket frame, for a command of under 126 bytes. Its mask is zero.
 * @param {object} command
 */
function frame(command) {
  const text = Buffer.from(JSON.stringify(command));
  return Buffer.concat([Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0]), text]);
}

/**
 * Makes a room for two. Its second player sends some commands, and reads nothing.
 * `dropped` resolves when the server has given up on that player.
 * @param {import("./server.js").Server} server
 * @param {object} room
 * @param {object[]} [commands]
 */
export async function withDeafPlayer(server, room, commands = []) {
  const { code, player } = await server.sitDown(room);
  const observer = await server.join(code, { watch: true });
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  socket.write(`GET /ws/${code} HTTP/1.1\r\n${UPGRADE.join("\r\n")}\r\n\r\n`);
  await once(socket, "readable");
  const arrival = observer.ask({ type: "ping" }, "presence");
  socket.write(Buffer.concat([{ type: "join" }, ...commands].map(frame)));
  await arrival;
  const dropped = observer.ask({ type: "ping" }, "presence").finally(() => socket.destroy());
  return { player, dropped };
}

/** A service that takes a connection and never answers. `called` resolves with that connection. */
export async function silentService() {
  const service = createServer((socket) => socket.on("error", () => {}).resume());
  await once(service.listen(0, "127.0.0.1").unref(), "listening");
  const called = once(service, "connection").then(([socket]) => socket);
  return { address: `127.0.0.1:${service.address().port}`, called };
}
