// Once the client is on a home screen it has no reload button, so it gets a page for when the server is out of reach.

import { ROOT } from "../site/site.js";
import { t } from "../text/translate.js";

function startWorker() {
  // The worker has no catalogue and keeps nothing, so its address carries its words.
  const words = new URLSearchParams({
    language: document.documentElement.lang,
    title: t("Boardroom cannot be reached"),
    text: t("Your games are safe on the server. This page tries again every few seconds."),
    retry: t("Try again"),
  });
  // Without it, the browser has an error page of its own.
  navigator.serviceWorker?.register(new URL(`offline-worker.js?${words}`, ROOT)).catch(() => {});
}

if (matchMedia("(display-mode: standalone)").matches) startWorker();
addEventListener("appinstalled", startWorker);
