// A relay to a server on this machine that delays everything both ways, and can hold the server's answers back.
// By hand: node tests/web/support/relay.js SERVER_PORT [MILLISECONDS_EACH_WAY]

import { once } from "node:events";
import { connect, createServer } from "node:net";

const USUAL_DELAY_MS = 200;

/** One direction of a connection. What is held or delayed stays in order. */
function lane(from, to, delay) {
  const pass = (action) => (delay ? setTimeout(action, delay) : action());
  from.on("data", (bytes) => pass(() => to.write(bytes)));
  from.on("close", () => pass(() => to.end()));
  from.on("error", () => {});
}

export async function startRelay(port, delay = USUAL_DELAY_MS) {
  const links = new Set();
  let downloaded = 0;
  const relay = createServer({ noDelay: true }, (browser) => {
    const link = { browser, server: connect({ port, host: "127.0.0.1", noDelay: true }), isWebsocket: false };
    links.add(link);
    browser.on("data", (bytes) => (link.isWebsocket ||= /^upgrade: websocket/im.test(bytes.toString("latin1"))));
    link.server.on("data", (bytes) => (downloaded += bytes.length));
    browser.on("close", () => links.delete(link));
    lane(browser, link.server, delay);
    lane(link.server, browser, delay);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const websockets = () => [...links].filter(({ isWebsocket }) => isWebsocket);
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    /** How many bytes the server has sent, with its headers and on its websockets. */
    downloaded: () => downloaded,
    /** Nothing more reaches the browser on the open websockets until `release`. */
    hold: () => websockets().forEach(({ server }) => server.pause()),
    release: () => websockets().forEach(({ server }) => server.resume()),
    stop() {
      for (const { browser, server } of links) for (const socket of [browser, server]) socket.destroy();
      relay.close();
    },
  };
}

if (process.argv[1] === import.meta.filename) {
  const [port, delay = USUAL_DELAY_MS] = process.argv.slice(2).map(Number);
  if (Number.isInteger(port) && port > 0 && port < 65536 && delay >= 0) {
    const { url } = await startRelay(port, delay);
    console.log(`Open ${url} to play on port ${port} with ${delay} ms more each way.`);
  } else {
    console.error("Usage: node tests/web/support/relay.js SERVER_PORT [MILLISECONDS_EACH_WAY]");
    process.exitCode = 2;
  }
}
