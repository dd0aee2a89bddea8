// Moving between screens with no page load, which would lose sound and any unsaved token.

let showScreen = () => {};

/** @param {() => void} show */
export function followLinks(show) {
  showScreen = show;
  addEventListener("popstate", show);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='/']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.getAttribute("href") ?? "/");
  });
}

/** @param {string} path @param {{replace?: boolean}} [how] */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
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
