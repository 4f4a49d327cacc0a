// What a page's websockets carry. It is noted in the page, since Firefox does not report it to Playwright.

function noteTraffic() {
  const traffic = (window.traffic = { opened: 0, sent: [], received: [] });
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      traffic.opened++;
      this.addEventListener("message", ({ data }) => traffic.received.push(data));
    }

    send(message) {
      traffic.sent.push(message);
      super.send(message);
    }
  };
}

/** Call this before the page is opened. Each load starts afresh. */
export const watchSockets = (page) => page.addInitScript(noteTraffic);

/** How many websockets have been `opened`, and the messages `sent` and `received` on them. */
export const traffic = (page) => page.evaluate(() => window.traffic);

/** Waits until the page has been sent a message with this in it. */
export const told = (page, text) =>
  page.waitForFunction((text) => window.traffic.received.some((message) => message.includes(text)), text);
