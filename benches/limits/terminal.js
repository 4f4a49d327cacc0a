// What the two programs read from their flags, their files and standard input, and the client from a server.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { Refusal } from "./server.js";
import { excusing, MIB, refused, size } from "./trials.js";

const client = (server, args, input) => server.run("boardroom", args, input);

/** Checks a server's flags without starting one: if they pass, its address is in use or its certificate is blank. */
async function serveWith(server, ...flags) {
  const args = ["--data=other", `--listen=127.0.0.1:${server.port}`, ...flags];
  await excusing(/in use|is empty/, server.run("boardroom-server", args));
}

function* endlessly(chunk) {
  for (;;) yield chunk;
}

/** Starts a server whose every answer, and whose first message in a room, goes on for ever. */
async function startTalker() {
  const spaces = Buffer.alloc(65_535, " ");
  const talker = createServer((_, response) => Readable.from(endlessly(spaces)).pipe(response));
  talker.on("upgrade", ({ headers }, socket) => {
    const key = `${headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
    const accept = createHash("sha1").update(key).digest("base64");
    socket.on("error", () => {});
    socket.write(
      `HTTP/1.1 101 OK\r\nConnection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
    );
    const [opening, fragment] = [Buffer.from([1, 0]), Buffer.concat([Buffer.from([0, 126, 255, 255]), spaces])];
    socket.write(opening);
    Readable.from(endlessly(fragment)).pipe(socket);
  });
  await once(talker.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${talker.address().port}`;
}

/** `args` makes the client's arguments from the address of such a server. */
const endless = (name, cause, args) => ({
  name,
  flags: [],
  run: (server) => refused(cause, async () => client(server, args(await startTalker()))),
});

export const TERMINAL = [
  endless("An answer from a server that never ends", /128 MiB/, (url) => ["new", "wild", "--server", url]),
  endless("A message from a server that never ends", /too long.*67108864/, (url) => ["join", `${url}/r/A640ZDKW`]),
  {
    name: "A line of 600 MB on standard input",
    flags: [],
    async run(server) {
      const input = Buffer.concat([Buffer.alloc(600e6, "x"), Buffer.from("\na1=X\nb1=X\nc1=X\n")]);
      const output = await client(server, ["play", "wild", "--seats", "human,human"], input);
      if (!/wins/.test(output)) throw new Error("the lines after it were not played");
      return "The lines after it were played";
    },
  },
  size("--time", 3600, /3600/, (server, seconds) =>
    client(server, ["arena", "wild", "--seats=random,random", "--games=1", `--time=${seconds}`]),
  ),
  size("The depth of perft", 1000, /1000/, (server, depth) => client(server, ["perft", "saw", `${depth}`, "size=2"])),
  size("A save in a terminal, in bytes", 16 * MIB, /16 MiB/, (server, bytes) => {
    server.write("game.json", '{"game":"wild","moves":[]}'.padEnd(bytes));
    return client(server, ["check", "game.json"]);
  }),
  size("A file of names, in bytes", MIB, /1 MiB/, async (server, bytes) => {
    await client(server, ["tournament", "new", "chess", "--server", server.url]);
    await client(server, ["tournament", "add", "--server", server.url], "Ann".padEnd(bytes, "\n"));
  }),
  size("A password's line on standard input, in bytes", 4096, /4096 bytes/, (server, bytes) => {
    const signIn = client(server, ["sign-in", "Ann", "--server", server.url], "\n".padStart(bytes, "x"));
    return excusing(/no player with that name/, signIn);
  }),
  size("A typed move, in bytes", 4000, /too long to be a move/, async (server, bytes) => {
    const askedAt = performance.now();
    const output = await client(server, ["play", "wild", "--seats", "human,human"], `${"x".repeat(bytes)}\n`);
    const [refusal] = /That is too long.*/.exec(output) ?? [];
    if (refusal) throw new Refusal(refusal, askedAt);
  }),
  size("An engine's name", 23, /23 letters/, (server, length) =>
    client(server, ["games", `--engine=${"x".repeat(length)}=uci:true`]),
  ),
  size("A certificate's file, in bytes", MIB, /1 MiB/, (server, bytes) => {
    server.write("blank.pem", " ".repeat(bytes));
    return serveWith(server, "--tls-cert=blank.pem", "--tls-key=blank.pem");
  }),
  size("An invitation code", 64, /6 to 64/, (server, length) =>
    serveWith(server, `--invitation=${"x".repeat(length)}`),
  ),
  size("--max-memory", 1_000_000, /1000000/, (server, mib) => serveWith(server, `--max-memory=${mib}`)),
  size("--retain, in years", 50, /50years/, (server, years) => serveWith(server, `--retain=${years}years`)),
];
