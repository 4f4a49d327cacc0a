// The service worker of an installed client. It keeps no copy of anything, so it cannot serve old code. All that it
// does is to answer for a page that could not be fetched.

{
  const RETRY_SECONDS = 5;
  const STYLE = `
    body { display: grid; place-content: center; min-height: 90vh; margin: 0 2rem; text-align: center;
      font: 1rem/1.45 system-ui, sans-serif; background: light-dark(#f5f1e8, #151918); }
    h1 { margin: 0; font: 700 1.5rem Georgia, serif; }
    a { display: inline-block; padding: 0.7rem 1.2rem; border-radius: 10px; background: #1f5c4a; color: #fff;
      font-weight: 600; text-decoration: none; }`;

  /** @param {string} name One of the texts that `install.js` put in this worker's address. */
  const word = (name) => {
    const text = new URLSearchParams(location.search).get(name) ?? "";
    return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  };

  const unreachable = () => {
    const page = `<!doctype html><html lang="${word("language")}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <link rel="icon" href="data:,">
      <title>${word("title")}</title><style>${STYLE}</style>
      <main><h1>${word("title")}</h1><p>${word("text")}</p><a href="">${word("retry")}</a></main>`;
    const headers = {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
      Refresh: String(RETRY_SECONDS),
    };
    return new Response(page, { status: 503, headers });
  };

  addEventListener("fetch", (event) => {
    const fetching = /** @type {Event & { request: Request, respondWith(answer: Promise<Response>): void }} */ (event);
    const { request } = fetching;
    const isPage = request.mode === "navigate" && !new URL(request.url).pathname.includes("/api/");
    if (isPage) fetching.respondWith(fetch(request).catch(unreachable));
  });
}
