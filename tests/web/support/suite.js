// One server and one browser for a file of tests.

import { after, before } from "node:test";
import { enter, launch, visitor } from "./browser.js";
import { startServer } from "./server.js";

export function suite() {
  const world = {
    visitor: (t, options) => visitor(world.browser, t, options),
    /** Makes a room, and lets each of these people in from a browser of their own. */
    async room(t, request, names, options) {
      const code = await world.server.create(request);
      const pages = [];
      for (const name of names) {
        pages.push(await world.visitor(t, options));
        await enter(pages.at(-1), `${world.server.url}/r/${code}`, name);
      }
      return { code, pages, moves: async () => (await world.server.get(`/api/rooms/${code}/save`)).moves };
    },
  };
  before(async () => ([world.server, world.browser] = await Promise.all([startServer(), launch()])));
  after(() => Promise.all([world.server.stop(), world.browser.close()]));
  return world;
}
