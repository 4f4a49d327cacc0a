// Web Push, through a push service on loopback that checks and decrypts as the standards say.

import assert from "node:assert/strict";
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { IS_FIREFOX, click, enter, launch, press, shows, visitor } from "./support/browser.js";
import { register, signedIn } from "./support/players.js";
import { startServer } from "./support/server.js";

/** RFC 8292. Returns the claims, and the key that signed them. */
function checkSignature(header) {
  const [, signed, signature, key] = header.match(/^vapid t=(.+)\.(.+), k=(.+)$/);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const options = { key: publicKey, dsaEncoding: "ieee-p1363" };
  assert(verify("sha256", Buffer.from(signed), options, Buffer.from(signature, "base64url")));
  return { key, ...JSON.parse(Buffer.from(signed.split(".")[1], "base64url")) };
}

/** RFC 8291, for a message of one record. */
function decrypt(body, device, auth) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  const parties = Buffer.concat([Buffer.from("WebPush: info\0"), device.getPublicKey(), sender]);
  const secret = derive(device.computeSecret(sender), auth, parties, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const cipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** A browser's own push service is on the internet, so the page is given this subscription in place of a real one. */
function standIn(subscription) {
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.serverKey = applicationServerKey;
    return subscription;
  };
  Notification.requestPermission = async () => "granted";
}

test("a player who has left a game is sent their turn, signed and encrypted", async (t) => {
  const service = createServer().listen(0, "127.0.0.1");
  await once(service, "listening");
  const origin = `http://127.0.0.1:${service.address().port}`;
  const [server, browser] = await Promise.all([startServer(["--push-services", origin]), launch()]);
  const world = { server, visitor: (t, options) => visitor(browser, t, options) };
  const bob = await signedIn(world, t, await register(server, "Bob"), "/account");
  const ann = await world.visitor(t);
  t.after(() => Promise.all([server.stop(), browser.close(), service.close()]));

  const device = createECDH("prime256v1");
  const auth = Buffer.alloc(16, 7);
  const keys = { p256dh: device.generateKeys("base64url"), auth: auth.toString("base64url") };
  await bob.evaluate(standIn, { endpoint: `${origin}/bob`, keys });
  await press(bob, "Turn on notifications");
  await shows(bob, "#notifications-state", "This device tells you");
  const serverKey = await bob.evaluate(() => window.serverKey);

  const code = await server.create({ game: "saw", clock: "1day" });
  await enter(ann, `${server.url}/r/${code}`, "Ann");
  await bob.goto(`${server.url}/r/${code}`);
  await press(bob, "Join as Bob");
  await shows(ann, "#players", "Bob");
  await bob.goto(`${server.url}/account`);
  while ((await server.get(`/api/rooms/${code}`)).present.length > 1);
  const [[request, response]] = await Promise.all([once(service, "request"), click(ann, "c3")]);
  const message = decrypt(await buffer(request), device, auth);
  response.writeHead(201, { connection: "close" }).end();

  const { key, aud, exp } = checkSignature(request.headers.authorization);
  assert.deepEqual([key, aud, request.url], [serverKey, origin, "/bob"]);
  assert(exp > Date.now() / 1000 && exp < Date.now() / 1000 + 86_400);

  const skip = IS_FIREFOX && "Playwright cannot reach a service worker in Firefox";
  await t.test("the worker shows it", { skip }, async () => {
    const worker = bob.context().serviceWorkers()[0] ?? (await bob.context().waitForEvent("serviceworker"));
    const shown = await worker.evaluate((data) => {
      return new Promise((resolve) => {
        self.registration.showNotification = async (title, options) => resolve([title, options.body, options.data]);
        self.dispatchEvent(new self.PushEvent("push", { data }));
      });
    }, message);
    assert.deepEqual(shown, ["Your turn", "Self-avoiding walk, with Ann", `${server.url}/r/${code}`]);
  });
});
