// The real programs, as `cargo build` left them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const TARGET = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../../target");

/** Below the ports that the system hands out, so that no connection takes one while its server is down. */
let nextPort = 10_000 + (process.pid % 200) * 100;

function run(profile, program, args, folder) {
  const env = { BOARDROOM_STATE: folder };
  const child = spawn(join(TARGET, profile, program), args, { env, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    /** Reads on to a line with this text, and returns it. Returns nothing if the program ends first. */
    async expect(text) {
      for (let line = await lines.next(); !line.done; line = await lines.next())
        if (line.value.includes(text)) return line.value;
    },
    pid: child.pid,
    enter: (line) => child.stdin.write(`${line}\n`),
    async kill() {
      if (child.exitCode === null && child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

export async function startServer(flags = [], profile = "debug") {
  const folder = mkdtempSync(join(tmpdir(), "boardroom-"));
  const start = (port) =>
    run(profile, "boardroom-server", ["--listen", `127.0.0.1:${port}`, "--data", folder, ...flags], folder);
  let port, process;
  for (let tries = 0; !process || !(await process.expect("listening")); tries++) {
    if (tries === 20) throw new Error("the server does not start");
    process = start((port = nextPort++));
  }
  const url = `http://127.0.0.1:${port}`;
  const terminals = [];
  return {
    url,
    port,
    pid: () => process.pid,
    kill: () => process.kill(),
    restart: () => (process = start(port)).expect("listening"),
    get: async (path) => (await fetch(`${url}${path}`)).json(),
    async create(request) {
      const response = await fetch(`${url}/api/rooms`, { method: "POST", body: JSON.stringify(request) });
      return (await response.json()).code;
    },
    terminal: (...args) => terminals[terminals.push(run(profile, "boardroom", args, folder)) - 1],
    async stop() {
      await Promise.all([process, ...terminals].map((each) => each.kill()));
      rmSync(folder, { recursive: true });
    },
  };
}

/** A walk of so many moves that snakes along the rows. */
export function snake(size, length) {
  const letters = (column) =>
    (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(97 + (column % 26));
  return Array.from({ length }, (_, index) => {
    const row = Math.floor(index / size);
    const along = index % size;
    return letters(row % 2 ? size - 1 - along : along) + (row + 1);
  });
}
