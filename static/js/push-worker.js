// The service worker, which shows what the server pushes while no page is open. It handles no requests.

/**
 * The types that the checker knows are a page's, so these are the parts of a worker's that are used.
 * @typedef {{ waitUntil(work: Promise<unknown>): void }} Lasting
 * @typedef {{ url: string, focus(): Promise<unknown> }} OpenPage
 * @typedef {object} WorkerScope
 * @property {ServiceWorkerRegistration} registration
 * @property {{ matchAll(options: object): Promise<OpenPage[]>, openWindow(url: string): Promise<unknown> }} clients
 * @property {(type: string, listener: Function) => void} addEventListener
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const root = new URL("../../", location.href);

/** @param {Lasting & { data: { json(): { code: string, title: string, body: string } } }} event */
function show(event) {
  const { code, title, body } = event.data.json();
  const link = new URL(`r/${encodeURIComponent(code)}`, root).href;
  // With the tag it takes the place of an earlier one about the same game.
  const options = {
    body,
    lang: "en",
    tag: code,
    renotify: true,
    data: link,
    icon: new URL("static/icon.svg", root).href,
  };
  event.waitUntil(worker.registration.showNotification(title, options));
}

/** @param {Lasting & { notification: Notification }} event */
function follow(event) {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
}

/** @param {string} link */
async function goTo(link) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find((page) => page.url === link)?.focus() ?? worker.clients.openWindow(link));
}

worker.addEventListener("push", show);
worker.addEventListener("notificationclick", follow);
