// The usual ways to try a limit.

import { Refusal } from "./server.js";

/** @typedef {import("./server.js").Server} Server */
/** @typedef {{name: string, flags: string[], capMB?: number, run: (server: Server) => Promise<string>}} Trial */

export const KIB = 1024;
export const MIB = 1024 * KIB;
export const DAY = 24 * 3600;
export const NO_RATES = ["--no-rate-limits"];
const QUICK_MS = 2000;

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} entry
 */
export const list = (length, entry) => Array.from({ length }, (_, index) => entry(index));

/**
 * Text of so many characters, which is twice as many bytes.
 * @param {number} length
 */
export const letters = (length) => "é".repeat(length);

/**
 * Checks that an attempt is refused quickly and for the right cause, and returns the refusal in words.
 * @param {RegExp} cause
 * @param {() => unknown} attempt
 * @param {[number, number]} [times] The least and the most milliseconds that it may take.
 */
export async function refused(cause, attempt, [least, most] = [0, QUICK_MS]) {
  try {
    await attempt();
  } catch (error) {
    if (!(error instanceof Refusal && cause.test(error.message))) throw error;
    if (error.ms < least || error.ms > most) throw new Error(`the refusal took ${error.ms} ms`);
    return `Refused in ${error.ms} ms: ${error.message.slice(0, 160)}`;
  }
  throw new Error("it was accepted past the limit");
}

/**
 * A limit on the size of one thing.
 * @param {string} name
 * @param {number} most
 * @param {RegExp} cause
 * @param {(server: Server, size: number) => unknown} attempt
 * @returns {Trial}
 */
export function size(name, most, cause, attempt) {
  async function run(server) {
    await accepted(() => attempt(server, most));
    return refused(cause, () => attempt(server, most + 1));
  }
  return { name: `${name}: ${most}`, flags: NO_RATES, run };
}

/**
 * A limit on how many there may be of something. `prepare` returns a function that adds one.
 * @param {string} name
 * @param {number} most
 * @param {RegExp} cause
 * @param {(server: Server) => Promise<(index: number) => unknown>} prepare
 * @returns {Trial}
 */
export function count(name, most, cause, prepare, flags = NO_RATES) {
  async function run(server) {
    const add = await prepare(server);
    for (let index = 0; index < most; index++) await accepted(() => add(index));
    return refused(cause, () => add(most));
  }
  return { name: `${name}: ${most}`, flags, run };
}

/**
 * A limit past which the rest is dropped. `attempt` returns how much was kept.
 * @param {string} name
 * @param {number} most
 * @param {(server: Server, size: number) => Promise<number>} attempt
 * @returns {Trial}
 */
export function cut(name, most, attempt) {
  async function run(server) {
    const kept = await attempt(server, most + 1);
    if (kept !== most) throw new Error(`${kept} were kept`);
    return `Kept ${kept} of ${most + 1}`;
  }
  return { name: `${name}: ${most}`, flags: NO_RATES, run };
}

/**
 * Makes many requests at once. At least `least` must be served, and all the rest refused for one cause.
 * @param {number} total
 * @param {number} least
 * @param {RegExp} cause
 * @param {(index: number) => Promise<unknown>} request
 */
export async function atOnce(total, least, cause, request) {
  const answers = await Promise.allSettled(list(total, request));
  const refusals = answers.filter(({ status }) => status === "rejected").map(({ reason }) => reason);
  const other = refusals.find(({ message }) => !cause.test(message));
  if (other) throw other;
  const result = `Served ${total - refusals.length} of ${total} that came at once`;
  if (refusals.length === 0 || total - refusals.length < least) throw new Error(result);
  return result;
}

/** @param {() => unknown} attempt */
export async function accepted(attempt) {
  try {
    await attempt();
  } catch (error) {
    throw new Error(`within the limit: ${error.message}`);
  }
}

/**
 * Waits for a request that may be refused for a cause other than the one under trial.
 * @param {RegExp} cause
 * @param {Promise<unknown>} request
 */
export async function excusing(cause, request) {
  try {
    await request;
  } catch (error) {
    if (!cause.test(error.message)) throw error;
  }
}
