// Registered players, made and set to play through the server's own routes.

import assert from "node:assert/strict";

export const PASSWORD = "a long walk home";

export async function ask(server, method, route, { token, body } = {}) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${server.url}/api/${route}`, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert(response.ok, `${route}: ${text}`);
  return text && JSON.parse(text);
}

export const register = (server, name) => ask(server, "POST", "players", { body: { name, password: PASSWORD } });

/** A browser of its own at a page, in which the player has signed in. */
export async function signedIn(world, t, player, path, options) {
  const account = { name: "boardroom / account", value: JSON.stringify({ ...player, blocked: [] }) };
  const storageState = { cookies: [], origins: [{ origin: world.server.url, localStorage: [account] }] };
  const page = await world.visitor(t, { ...options, storageState });
  await page.goto(world.server.url + path);
  return page;
}

/** Plays a private rated game, which the loser resigns. Node has no websockets, so any page of the server lends its own. */
export async function playRated(server, page, winner, loser) {
  const { code } = await ask(server, "POST", "rooms", { token: winner.token, body: { game: "wild", rated: true } });
  const play = async ({ url, tokens }) => {
    const exchange = (socket, command, answer) =>
      new Promise((resolve, reject) => {
        socket.onmessage = ({ data }) => {
          const { type } = JSON.parse(data);
          if (type === answer) resolve();
          if (type === "error") reject(new Error(data));
        };
        socket.send(JSON.stringify(command));
      });
    const sockets = [];
    for (const token of tokens) {
      const socket = new WebSocket(url);
      await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }));
      await exchange(socket, { type: "join", name: "", token }, "welcome");
      sockets.push(socket);
    }
    await exchange(sockets[0], { type: "move", move: "a1=X", rev: 0 }, "update");
    // The other socket is sent that move too, and must have had it before it waits for its own.
    await exchange(sockets[1], { type: "ping" }, "pong");
    await exchange(sockets[1], { type: "move", move: "b3=O", rev: 1 }, "update");
    await exchange(sockets[1], { type: "resign" }, "rated");
    for (const socket of sockets) socket.close();
  };
  await page.evaluate(play, { url: `ws://127.0.0.1:${server.port}/ws/${code}`, tokens: [winner.token, loser.token] });
}
