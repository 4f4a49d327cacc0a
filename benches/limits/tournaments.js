// The sizes of a tournament.

import { count, cut, DAY, KIB, letters, list, size } from "./trials.js";

/** Makes a tournament, and returns a function that makes requests about it, by default as its organiser. */
export async function organise(server, terms) {
  const usual = { name: "Club night", game: "connect-four", system: "swiss" };
  const { code, token } = await server.call("/api/tournaments", { ...usual, ...terms });
  return (path, body, options) => server.call(`/api/tournaments/${code}${path}`, body, { token, ...options });
}

/** Enters so many guests, the last in a list of their own, and starts the first round. */
async function begin(server, system, entrants) {
  const ask = await organise(server, { system });
  await ask("/slips", { names: list(entrants - 1, (index) => `Guest ${index}`) });
  await ask("/slips", { names: ["The last guest"] });
  await ask("/rounds", { round: 1 });
}

/** Enters a guest, and returns a function with which they change their entry. */
async function enter(server) {
  const ask = await organise(server, { rounds: 400 });
  const { token, entrant } = await ask("/entries", { name: "Ann" }, { token: undefined });
  return (change) => ask(`/entries/${entrant}`, change, { method: "PATCH", token });
}

export const TOURNAMENTS = [
  size("A tournament's name", 80, /80 characters/, (server, length) => organise(server, { name: letters(length) })),
  size("A tournament's rounds", 400, /400 rounds/, (server, rounds) => organise(server, { rounds })),
  ...["interval", "no_show", "starts_in"].map((field) =>
    size(`A tournament's ${field}, in seconds`, 60 * DAY, /60 days/, (server, seconds) =>
      organise(server, { [field]: seconds }),
    ),
  ),
  size("Entrants of a Swiss", 1000, /1000 entrants/, (server, entrants) => begin(server, "swiss", entrants)),
  size("Entrants of a round robin", 200, /200 entrants/, (server, entrants) => begin(server, "round-robin", entrants)),
  count("The server's bots in a tournament", 32, /32 of the server's bots/, async (server) => {
    const ask = await organise(server);
    return () => ask("/bots", { bot: "random" });
  }),
  count("Entries, with those that were removed", 5000, /5000 entries/, async (server) => {
    const ask = await organise(server);
    return async (index) => {
      const { slips } = await ask("/slips", { names: [`Guest ${index}`] });
      await ask(`/entries/${slips[0].entrant}`, { withdrawn: true }, { method: "PATCH" });
    };
  }),
  size("Names in one list", 1000, /1000 names/, async (server, length) => {
    const ask = await organise(server);
    await ask("/slips", { names: list(length, (index) => `Guest ${index}`) });
  }),
  size("A list of names, in bytes", 64 * KIB, /^413.*64 KiB/, async (server, bytes) => {
    const ask = await organise(server);
    await ask("/slips", '{"names":["Ann"]}'.padEnd(bytes));
  }),
  cut("The notices that a tournament shows", 100, async (server, changes) => {
    const ask = await organise(server);
    const { slips } = await ask("/slips", { names: list(2 * changes, (index) => `Guest ${index}`) });
    await ask("/rounds", { round: 1 });
    const withdraw = ({ entrant }) => ask(`/entries/${entrant}`, { withdrawn: true }, { method: "PATCH" });
    for (const slip of slips.slice(0, changes)) await withdraw(slip);
    const { notices } = await ask("");
    return notices.length;
  }),
  size("How many rounds ahead a bye is", 50, /next 50 rounds/, async (server, round) => {
    const change = await enter(server);
    await change({ byes: [round] });
  }),
  count("An entrant's changes to their entry", 100, /changed too often/, async (server) => {
    const change = await enter(server);
    return (index) => change({ byes: [2 + (index % 2)] });
  }),
];
