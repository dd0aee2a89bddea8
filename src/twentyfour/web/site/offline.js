// Keeps the static site's files in the browser, and lets a newer version in between games.
// The other half is `tools/site/service-worker.js`.

import { here } from "../lib/address.js";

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
  addEventListener("arrive", takeNewer);
  takeNewer();
}

async function keepFiles() {
  await navigator.serviceWorker.register("service-worker.js").catch(wait);
}

async function lookForNewer() {
  await (await registration())?.update().catch(wait);
}

/** Only on the first screen, where nobody is in the middle of anything. */
async function takeNewer() {
  const newer = (await registration())?.waiting;
  if (!newer || here().pathname !== "/") return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  newer.postMessage("take over");
}
