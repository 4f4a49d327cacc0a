// The account page's switch for hearing of a turn while no page is open.

import { request } from "../site/api.js";
import { ROOT } from "../site/site.js";
import { t } from "../text/translate.js";
import { attempt } from "../ui/attempt.js";
import { byId } from "../ui/dom.js";

const ROUTE = "api/me/push";
const WORKER = new URL("static/js/push-worker.js", ROOT);

const readState = () => /** @type {Promise<{ key: string, subscribed: boolean }>} */ (request(ROUTE));

async function ownSubscription() {
  const registration = await navigator.serviceWorker.getRegistration(WORKER);
  return registration?.pushManager.getSubscription();
}

/** A worker can subscribe only once it is active. */
async function startWorker() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant")
    await new Promise((resolve) => starting.addEventListener("statechange", resolve, { once: true }));
  return registration;
}

/** @param {boolean} isOn */
function draw(isOn) {
  byId("notifications-state").textContent = isOn
    ? t("This device tells you when a game is waiting for you, even with the page closed.")
    : t("This device can tell you when a game is waiting for you, even with the page closed.");
  byId("notify").hidden = isOn;
  byId("stop-notifying").hidden = !isOn;
}

/** @param {string} key */
async function turnOn(key) {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(
      t("notifications are not allowed for this site; allow them in the browser's settings, and try again"),
    );
  const { pushManager } = await startWorker();
  // An earlier one may be for another key, or known to another account.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw new Error(t("this browser could not reach its push service"));
  });
  await request(ROUTE, { method: "PUT", body: JSON.stringify(subscription) });
  draw(true);
  byId("stop-notifying").focus();
}

async function turnOff() {
  await request(ROUTE, { method: "DELETE" });
  await (await ownSubscription())?.unsubscribe();
  draw(false);
  byId("notify").focus();
}

export async function showNotifications() {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    byId("notifications-state").textContent = isSecureContext
      ? t("This browser cannot show notifications from a closed page.")
      : t("Browsers show notifications only from a server that uses HTTPS, which this one does not.");
    return;
  }
  const problem = byId("notifications-problem");
  const { key, subscribed } = await readState();
  byId("notify").onclick = () => attempt(byId("notify"), t("Turning on…"), problem, () => turnOn(key));
  byId("stop-notifying").onclick = () => attempt(byId("stop-notifying"), t("Turning off…"), problem, turnOff);
  draw(subscribed && Boolean(await ownSubscription()));
}
