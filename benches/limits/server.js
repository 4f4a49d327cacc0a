// The two programs under a cap on memory, and ways to ask things of them that throw when they are refused.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target"));
const CAP_MB = 512;
export const PATIENCE_MS = 60_000;

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */

/** A program's own word that it will not take something. A crash or a silence is some other error. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} askedAt
   */
  constructor(message, askedAt) {
    super(message.trim().replaceAll(/\s+/g, " "));
    this.ms = Math.round(performance.now() - askedAt);
  }
}

/**
 * Makes a request, and returns its answer, parsed if it is JSON.
 * @param {string} url
 * @param {string | object} [body]
 * @param {import("node:http").RequestOptions & {token?: string, from?: string}} [options] `from` is a loopback address.
 */
async function call(url, body, { method = body ? "POST" : "GET", token, from, headers, agent = false } = {}) {
  const bytes = typeof body === "object" ? JSON.stringify(body) : body;
  const bearer = token && { authorization: `Bearer ${token}` };
  const askedAt = performance.now();
  const options = { method, localAddress: from, headers: { ...headers, ...bearer }, agent };
  const sent = request(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }).end(bytes);
  const [response] = await once(sent, "response");
  // The server may answer and hang up before it has read all of a long body.
  sent.on("error", () => {});
  const answer = await text(response);
  if (response.statusCode === 429 && !response.headers["retry-after"]) throw new Error("429 without Retry-After");
  if (response.statusCode >= 400) throw new Refusal(`${response.statusCode} ${answer}`, askedAt);
  return response.headers["content-type"]?.includes("json") ? JSON.parse(answer) : answer;
}

/** @param {string} url */
async function connect(url) {
  const socket = new WebSocket(url);
  const [opening] = await Promise.race([once(socket, "open"), once(socket, "error")]);
  if (opening.type === "error") throw new Error("the websocket did not open");
  return {
    socket,
    /**
     * Sends a command, and returns the next message of a type.
     * @param {string | object} command
     * @param {string} type
     */
    ask: (command, type) =>
      new Promise((resolve, reject) => {
        const askedAt = performance.now();
        setTimeout(() => reject(new Error(`no ${type} came`)), PATIENCE_MS).unref();
        socket.onclose = ({ code }) => reject(new Refusal(`closed with ${code}`, askedAt));
        socket.onmessage = ({ data }) => {
          const message = JSON.parse(data);
          if (message.type === "error") reject(new Refusal(`${message.code}: ${message.message}`, askedAt));
          if (message.type === type) resolve(message);
        };
        socket.send(typeof command === "string" ? command : JSON.stringify(command));
      }),
  };
}

/**
 * Runs a program to its end in a folder, and returns what it printed.
 * @param {string} folder
 * @param {string} program
 * @param {string[]} args
 * @param {string | Buffer} [input]
 */
async function runIn(folder, program, args, input) {
  const askedAt = performance.now();
  const child = startIn(folder, program, args, { timeout: PATIENCE_MS });
  // It may end before it has read everything.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  if (child.exitCode === 0) return stdout + stderr;
  if (child.exitCode === 1 || child.exitCode === 2) throw new Refusal(stderr, askedAt);
  throw new Error(`${program} ended with ${child.signalCode ?? child.exitCode}`);
}

/**
 * @param {string} folder
 * @param {string} program
 * @param {string[]} args
 * @param {{timeout?: number, capMB?: number}} [options]
 */
function startIn(folder, program, args, { timeout, capMB = CAP_MB } = {}) {
  const command = [`--data=${capMB * 1e6}`, join(TARGET, "release", program), ...args];
  return spawn("prlimit", command, { cwd: folder, env: { BOARDROOM_STATE: folder }, timeout });
}

/**
 * One of the figures that Linux gives about a process.
 * @param {number | undefined} pid
 * @param {string} name
 */
function statusOf(pid, name) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]);
}

/**
 * @param {string[]} flags
 * @param {number} [capMB]
 */
export async function startServer(flags, capMB) {
  const folder = mkdtempSync(join(tmpdir(), "boardroom-"));
  mkdirSync(join(folder, "games"));
  const args = ["--listen=127.0.0.1:0", "--data=data", "--games=games", ...flags];
  const child = startIn(folder, "boardroom-server", args, { capMB });
  child.stderr.resume();
  const ended = once(child, "exit");
  const [announcement] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const port = Number(/127\.0\.0\.1:(\d+)/.exec(announcement)?.[1]);
  if (!port) throw new Error("the server does not start; run cargo build --release");
  const url = `http://127.0.0.1:${port}`;

  const server = {
    url,
    port,
    call: (path, body, options) => call(url + path, body, options),
    connect: (code) => connect(`ws://127.0.0.1:${port}/ws/${code}`),
    folder,
    run: (program, args, input) => runIn(folder, program, args, input),
    start: (program, args) => startIn(folder, program, args),
    /** The server never sees half of the file. */
    write(file, contents) {
      writeFileSync(join(folder, "draft"), contents);
      renameSync(join(folder, "draft"), join(folder, file));
    },
    async join(code, fields) {
      const player = await server.connect(code);
      await player.ask({ type: "join", ...fields }, "welcome");
      return player;
    },
    /** Makes a room, and takes its first seat. */
    async sitDown(room) {
      const { code } = await server.call("/api/rooms", room);
      return { code, player: await server.join(code) };
    },
    signUp: (name, password = "correct horse") => server.call("/api/players", { name, password }),
    peakMiB: () => Math.round(statusOf(child.pid, "VmHWM") / 1024),
    threads: () => statusOf(child.pid, "Threads"),
    async stop() {
      child.kill("SIGKILL");
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
  return server;
}
