// An ordinary Firefox, driven over WebDriver BiDi. There Playwright cannot tap or set a page's media, misses some
// downloads, and scrolls before every click. This file mends that, and is the only one that reaches inside Playwright.

import { firefox } from "playwright-core";

/** Firefox talks to this machine alone. Playwright and WebDriver turn off more of its services than these. */
const OFFLINE = {
  // No name is looked up. lan.test is this machine under a name that is not trusted as localhost is.
  "network.dns.disabled": true,
  "network.dns.localDomains": "lan.test",
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.unified": false,
};

/** A visitor keeps one process from page to page, and none is started in advance. */
const THRIFTY = {
  "fission.webContentIsolationStrategy": 0,
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtab.preload": false,
  // A page that is kept for Back takes its browsing context along, and with it what `equip` has set.
  "fission.bfcacheInParent": false,
  "browser.sessionhistory.max_total_viewers": 0,
};

/** What a machine without a screen or a sound card lacks. */
const DEVICES = {
  // A fine pointer (2) that can hover (4).
  "ui.primaryPointerCapabilities": 2 | 4,
  "ui.allPointerCapabilities": 2 | 4,
  "ui.useOverlayScrollbars": 1,
  "media.cubeb.force_mock_context": true,
};

/** Playwright's own object behind one that it hands out. */
const inside = (object) => object._connection.toImpl(object);

export async function launchFirefox(executablePath) {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    args: ["--remote-allow-system-access"],
    // A released Firefox heeds `services.settings.server` only with this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    firefoxUserPrefs: { ...OFFLINE, ...THRIFTY, ...DEVICES },
  });
  // Playwright sends this for every new profile, and Firefox 153 does not know it.
  const session = inside(browser)._browserSession;
  const send = session.send.bind(session);
  session.send = async (method, params) => method === "emulation.setMediaFeaturesOverride" || send(method, params);
  return browser;
}

/** Sets fields of a page's browsing context, as Firefox's developer tools do to imitate a device. */
async function override(session, fields) {
  const assign = (id, fields) => {
    const module = globalThis.ChromeUtils.importESModule("chrome://remote/content/shared/NavigableManager.sys.mjs");
    Object.assign(module.NavigableManager.getBrowsingContextById(id), JSON.parse(fields));
  };
  const { contexts } = await session.send("browsingContext.getTree", { "moz:scope": "chrome", maxDepth: 0 });
  const { exceptionDetails } = await session.send("script.callFunction", {
    functionDeclaration: String(assign),
    arguments: [session.sessionId, JSON.stringify(fields)].map((value) => ({ type: "string", value })),
    target: { context: contexts[0].context },
    awaitPromise: false,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.text);
}

function tap(session, x, y) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
  return session.send("input.performActions", { context: session.sessionId, actions: [finger] });
}

/** As in Chromium, an element that is wholly out of the window is brought to its middle. */
async function scrollIfNeeded(handle) {
  const scroll = ([, element]) => {
    const { top, bottom } = element.getBoundingClientRect();
    const isOutside = bottom <= 0 || top >= innerHeight;
    element.scrollIntoView({ block: isOutside ? "center" : "nearest", inline: "nearest" });
  };
  await handle.evaluateInUtility(scroll, null);
  return "done";
}

/** Firefox 153 can crash when axe reads `ariaLabelledByElements` and its like. Without them axe reads the attributes. */
function removeElementLists() {
  const names = Object.keys(Element.prototype).filter((name) => /^aria\w+Elements$/.test(name));
  for (const name of names) delete Element.prototype[name];
}

/** Makes a new page act as one in Chromium does, with these options of its profile. */
export async function equip(page, { hasTouch, colorScheme = "light", reducedMotion = "none" }) {
  const { delegate } = inside(page);
  const session = delegate._session;
  delegate.scrollRectIntoViewIfNeeded = scrollIfNeeded;
  delegate.rawTouchscreen.tap = (_progress, x, y) => tap(session, x, y);
  // Playwright knows a download by its navigation, and a file that a script has made has none.
  for (const name of ["browsingContext.downloadWillBegin", "browsingContext.downloadEnd"]) {
    session.prependListener(name, (event) => (event.download ??= event.navigation ?? event.url));
  }
  page.emulateMedia = ({ colorScheme }) => override(session, { prefersColorSchemeOverride: colorScheme });
  await page.addInitScript(removeElementLists);
  await override(session, {
    touchEventsOverride: hasTouch ? "enabled" : "none",
    prefersColorSchemeOverride: colorScheme,
    prefersReducedMotionOverride: reducedMotion,
  });
}
