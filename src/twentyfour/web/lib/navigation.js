// Moving between screens with no page load, which would lose sound and any unsaved token.

import { hrefOf } from "./address.js";

const TO_SCREEN = `a[href^='${hrefOf("/")}']`;

let showScreen = () => {};

/** The window gets an `arrive` event before each change of screen. @param {() => void} show */
export function followLinks(show) {
  showScreen = () => {
    dispatchEvent(new Event("arrive"));
    show();
  };
  addEventListener("popstate", showScreen);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(TO_SCREEN);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.getAttribute("href") ?? "/");
  });
}

/** @param {string} path @param {{replace?: boolean}} [how] */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", hrefOf(path));
  showScreen();
}

/** A controller that can be aborted by itself, and also aborts when `signal` does.
 * @param {AbortSignal} signal */
export function within(signal) {
  const part = new AbortController();
  if (signal.aborted) part.abort();
  signal.addEventListener("abort", () => part.abort(), { signal: part.signal });
  return part;
}
