// A TLS proxy on an odd port that serves Boardroom under /games/, and whose connections can be made to go dead.

import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { generate } from "selfsigned";

export async function startProxy(t, port) {
  const { private: key, cert } = await generate([{ name: "commonName", value: "localhost" }], { keyType: "ec" });
  const inner = (url) => (url.startsWith("/games/") ? url.slice("/games".length) : "/outside-the-path");
  const proxy = createServer({ key, cert }, (incoming, response) => {
    const options = {
      host: "127.0.0.1",
      port,
      path: inner(incoming.url),
      method: incoming.method,
      headers: incoming.headers,
    };
    const onward = request(options, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    incoming.pipe(onward).on("error", () => response.destroy());
  });
  const tunnels = [];
  proxy.on("upgrade", ({ url, headers }, outer) => {
    const onward = connect(port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    for (const socket of [outer, onward]) socket.on("error", () => {});
    outer.pipe(onward).pipe(outer);
    tunnels.push({ outer, onward });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    for (const { outer, onward } of tunnels) for (const socket of [outer, onward]) socket.destroy();
    proxy.close().closeAllConnections();
  });
  return {
    url: `https://localhost:${proxy.address().port}/games`,
    /** The open websockets stay open, but nothing more reaches the browser, nor the server unless `oneWay`. */
    deaden({ oneWay = false } = {}) {
      for (const { outer, onward } of tunnels) {
        onward.unpipe(outer);
        if (!oneWay) outer.unpipe(onward);
      }
    },
  };
}
