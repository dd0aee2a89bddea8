// Keeps the static site's files in the browser, and lets a newer version in between games.
// The other half is `tools/site/service-worker.js`.

import { hasFailed, isReady } from "../engine/engine.js";
import { here } from "../lib/address.js";

const QUIET_MS = 500;
let timer = 0;

// Without a network, or with storage blocked, these fail. They are tried again at the next chance.
const wait = () => undefined;
const registration = () => navigator.serviceWorker.getRegistration().catch(wait);

// Browsers offer service workers only over HTTPS and on localhost.
if ("serviceWorker" in navigator) {
  // By then the large files are in the browser's own cache, so none is downloaded twice.
  addEventListener("engine-ready", keepFiles, { once: true });
  addEventListener("online", keepFiles);
  // An installed game can stay open for weeks with no page load.
  document.addEventListener("visibilitychange", () => document.hidden || lookForNewer());
  addEventListener("engine-ready", takeNewerWhenQuiet);
  // A screen has been drawn, or the engine's failure has been told.
  new MutationObserver(takeNewerWhenQuiet).observe(document.body, { childList: true });
  new PerformanceObserver(takeNewerWhenQuiet).observe({ type: "resource" });
}

async function keepFiles() {
  await navigator.serviceWorker.register("service-worker.js").catch(wait);
}

async function lookForNewer() {
  await (await registration())?.update().catch(wait);
}

/** If a file is asked for just as versions change, Chromium puts the change off for up to five
 * minutes, by when a game may have begun. */
function takeNewerWhenQuiet() {
  clearTimeout(timer);
  timer = setTimeout(takeNewer, QUIET_MS);
}

const isAtHome = () => here().pathname === "/" && document.querySelector("main.home");

/** Nobody is in the middle of anything. An engine may have failed for want of the newer version. */
const isBetweenGames = () =>
  hasFailed() || (isReady() && isAtHome() && !document.querySelector("dialog[open]"));

async function takeNewer() {
  const newer = (await registration())?.waiting;
  if (!newer || !isBetweenGames()) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  newer.postMessage("take over");
}
