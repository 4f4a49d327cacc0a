// Picks the page's language before anything is drawn. That is why this is a plain script, and not a module.

{
  /** Each but the first has a catalogue in static/languages. */
  const LANGUAGES = ["en", "de", "es"];

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL(script.src.slice(0, script.src.lastIndexOf("static/")));
  const page = document.documentElement;

  /** The choice that `language-menu.js` keeps, if storage is not blocked. */
  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem(`boardroom ${root.pathname} language`) ?? "null");
    } catch {
      return null;
    }
  };

  const wanted = [chosen(), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  page.lang = wanted.find((language) => LANGUAGES.includes(language)) ?? "en";
  page.dataset.languages = LANGUAGES.join(" ");

  if (page.lang !== "en") {
    // The page and its title are kept out of sight until `translate.js` has been through them.
    page.dataset.untranslated = document.title;
    document.title = "Boardroom";
    const href = new URL(`../../languages/${page.lang}.json?page=${script.dataset.page}`, script.src).href;
    const link = { id: "catalogue", rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
}
