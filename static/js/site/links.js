// Reading links and codes as people paste them, and the private link of a seat.

const CODE = /^[0-9a-z]{4}[\s-]*[0-9a-z]{4}(?![0-9a-z])/i;

/**
 * The room and the seat's secret in a code, or in a link that may have words around it. What is no code stays as it was
 * typed, for the server to say what is wrong with it.
 * @param {string} text
 */
export function readInvitation(text) {
  const spaced = text.replaceAll("%20", " ").trim();
  const afterPath = /\/r\/([^/?#]*)/.exec(spaced)?.[1];
  const typed = (afterPath ?? spaced.split("#")[0]).replace(/[\s.,!)>]+$/, "");
  const code = CODE.exec(typed)?.[0];
  const isWhole = code !== undefined && (afterPath !== undefined || code === typed);
  const secret = /#(seat=[\w%+.*-]*[\w%+*-])/.exec(text)?.[1];
  return { code: isWhole ? canonical(code) : typed, token: new URLSearchParams(secret).get("seat") };
}

/** @param {string} code */
function canonical(code) {
  return code.toUpperCase().replace(/[\s-]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
}

/**
 * The link that gives whoever opens it a person's seats. The secret is in its fragment, which no request carries.
 * @param {URL} roomLink
 * @param {string} token
 */
export const seatLink = (roomLink, token) => `${roomLink.href}#${new URLSearchParams({ seat: token })}`;
