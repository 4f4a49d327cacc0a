// A real nginx, with the configuration from the hosting page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { generate } from "selfsigned";
import { click, enter, launch, press, shows, visitor } from "./support/browser.js";
import { startServer } from "./support/server.js";

/** The page's limit is a minute. This is just over the time between heartbeats, so that the test can outlast it. */
const IDLE_LIMIT = 20;

async function startNginx(t, upstream) {
  const folder = mkdtempSync(join(tmpdir(), "boardroom-nginx-"));
  const probe = createServer().listen(0, "127.0.0.1");
  const { private: key, cert } = await generate([{ name: "commonName", value: "localhost" }], { keyType: "ec" });
  const { port } = probe.listening ? probe.address() : await once(probe, "listening").then(() => probe.address());
  await once(probe.close(), "close");
  const site = /```nginx\n(.*?)```/s
    .exec(readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8"))[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:7878", `127.0.0.1:${upstream}`)
    .replaceAll("/etc/ssl/example.org", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  const http = `http { access_log off; proxy_read_timeout ${IDLE_LIMIT}s; ${scratch.join(" ")}\n${site} }`;
  const files = {
    "key.pem": key,
    "chain.pem": cert,
    conf: `daemon off; master_process off; pid pid; events {} ${http}`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const flags = ["-p", folder, "-c", "conf", "-e", "stderr"];
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  execFileSync("nginx", [...flags, "-t", "-q"], { env });
  const nginx = spawn("nginx", flags, { env, stdio: "ignore" });
  t.after(() => once(nginx.kill() && nginx, "exit").then(() => rmSync(folder, { recursive: true })));
  const isUp = (socket) =>
    once(socket, "connect").then(
      () => socket.destroy(),
      () => false,
    );
  while (!(await isUp(connect(port, "127.0.0.1")))) await setTimeout(20);
  return `https://localhost:${port}/games`;
}

test("a game is played through nginx with TLS on a sub-path, and a silent watcher stays connected", async (t) => {
  const [server, browser] = await Promise.all([startServer(["--trusted-proxies", "127.0.0.1"]), launch()]);
  const url = await startNginx(t, server.port);
  const ann = await visitor(browser, t);
  const bob = await visitor(browser, t);
  t.after(() => Promise.all([server.stop(), browser.close()]));
  await ann.goto(url);
  await ann.getByRole("button", { name: "Play a friend" }).first().click();
  await press(ann, "Start");
  await click(ann, "a1");
  const link = await ann.locator("#link").inputValue();
  assert.match(ann.url(), new RegExp(`^${url}/r/\\w{8}$`));
  await enter(bob, `${url}/r/${link.slice(-8)}`, "Bob");
  for (const [index, move] of ["a2", "b2", "b1", "a1"].entries()) await click([bob, ann][index % 2], move);
  await shows(bob, "#status", "closed a polygon");

  // The page's own connection pings by itself, so this one is opened bare.
  const idle = ([address, seconds]) =>
    new Promise((resolve) => {
      const socket = new WebSocket(address);
      socket.onopen = () => socket.send(JSON.stringify({ type: "join" }));
      socket.onclose = () => resolve("closed");
      window.setTimeout(() => resolve("open"), 1000 * seconds);
    });
  assert.equal(
    await bob.evaluate(idle, [ann.url().replace("https", "wss").replace("/r/", "/ws/"), IDLE_LIMIT + 3]),
    "open",
  );
});
