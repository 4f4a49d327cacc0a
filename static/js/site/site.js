// Where the server is, and the part of the browser's storage that is its own.

/** The server's root, under whatever address and path this script was reached at. */
export const ROOT = new URL(import.meta.url.slice(0, import.meta.url.lastIndexOf("static/")));

/** Two servers may share an origin under different paths. */
const PREFIX = `boardroom ${ROOT.pathname} `;

/**
 * Storage may be blocked or full. The page then works without it.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} name
 * @param {unknown} [value] What to write, if anything. `null` removes it.
 */
export function stored(area, name, value) {
  const key = PREFIX + name;
  try {
    if (value === null) window[area].removeItem(key);
    else if (value !== undefined) window[area].setItem(key, JSON.stringify(value));
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} area */
export function storedNames(area) {
  try {
    return Object.keys(window[area]).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/**
 * Whether an address means "this machine", and so would mean another one to a friend.
 * @param {URL} url
 */
export const isLocal = ({ hostname }) => /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
