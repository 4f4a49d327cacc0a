// What the two programs read from their flags, their files and standard input.

import { Refusal } from "./server.js";
import { excusing, MIB, size } from "./trials.js";

const client = (server, args, input) => server.run("boardroom", args, input);

/** Checks a server's flags without starting one: if they pass, its address is in use or its certificate is blank. */
async function serveWith(server, ...flags) {
  const args = ["--data=other", `--listen=127.0.0.1:${server.port}`, ...flags];
  await excusing(/in use|is empty/, (async () => server.run("boardroom-server", args))());
}

export const TERMINAL = [
  size("A save in a terminal, in bytes", 16 * MIB, /16 MiB/, (server, bytes) => {
    server.write("game.json", '{"game":"wild","moves":[]}'.padEnd(bytes));
    client(server, ["check", "game.json"]);
  }),
  size("A file of names, in bytes", MIB, /1 MiB/, (server, bytes) => {
    client(server, ["tournament", "new", "chess", "--server", server.url]);
    client(server, ["tournament", "add", "--server", server.url], "Ann".padEnd(bytes, "\n"));
  }),
  size("A password's line on standard input, in bytes", 4096, /4096 bytes/, (server, bytes) => {
    const signIn = async () => client(server, ["sign-in", "Ann", "--server", server.url], "\n".padStart(bytes, "x"));
    return excusing(/no player with that name/, signIn());
  }),
  size("A typed move, in bytes", 4000, /too long to be a move/, (server, bytes) => {
    const askedAt = performance.now();
    const output = client(server, ["play", "wild", "--seats", "human,human"], `${"x".repeat(bytes)}\n`);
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
