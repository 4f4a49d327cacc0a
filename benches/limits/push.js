// Notifications, which are pushed to a service on loopback.

import { createECDH } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { list, NO_RATES } from "./trials.js";

const MOST_WAITING = 10_000;
const SENT = 10_500;

/**
 * Signs Bob up, with a device whose notifications go to this address.
 * @param {import("./server.js").Server} server
 * @param {string} endpoint
 */
export async function subscriber(server, endpoint) {
  const { token } = await server.signUp("Bob");
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
  await server.call("/api/me/push", { endpoint, keys }, { token, method: "PUT" });
  return token;
}

/**
 * Starts a slow game, and makes it the turn of an account that has left it.
 * @param {import("./server.js").Server} server
 * @param {string} token
 */
export async function keepWaiting(server, token) {
  const { code, player } = await server.sitDown({ game: "wild", clock: "1day" });
  const { socket } = await server.join(code, { token });
  socket.close();
  while ((await server.call(`/api/rooms/${code}`)).present.length > 1) await setTimeout(10);
  await player.ask({ type: "move", move: "a1=X" }, "update");
  player.socket.close();
}

const service = createServer().listen(0, "127.0.0.1").unref();
await once(service, "listening");
const origin = `http://127.0.0.1:${service.address().port}`;

/** The service answers nothing until all the notifications are due, and then counts those that still come. */
async function pileUp(server) {
  const token = await subscriber(server, `${origin}/`);
  let left = SENT;
  await Promise.all(
    list(20, async () => {
      while (left-- > 0) await keepWaiting(server, token);
    }),
  );
  let count = 0;
  service.on("request", (_, response) => response.writeHead(201).end(() => count++));
  service.closeAllConnections();
  for (let before; count !== before; await setTimeout(3000)) before = count;
  const result = `${count} of ${SENT} were still sent`;
  // Those that were on their way are lost with their connections.
  if (count > MOST_WAITING || count < MOST_WAITING - 50) throw new Error(result);
  return result;
}

export const PUSH = [
  {
    name: `Notifications that are waiting: ${MOST_WAITING}`,
    flags: [...NO_RATES, `--push-services=${origin}`],
    run: pileUp,
  },
];
