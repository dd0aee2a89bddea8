// Keeping the address that a screen shows true, when Wi-Fi joins late or changes.

import { askOnce } from "./application.js";
import { repeatUntil } from "./repeat.js";

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * Call `redraw` once the address is known, and whenever it changes. If that fails it is called
 * again. `offline` is true while others would be let in, but this computer is on no network.
 * @param {AbortSignal} signal @param {(offline: boolean) => Promise<unknown>} redraw
 * @param {() => boolean} wanted
 */
export function followNetwork(signal, redraw, wanted = () => true) {
  // Any other page shows the address that it was itself reached by.
  if (!THIS_COMPUTER.test(location.hostname)) return;
  let shown = "";
  repeatUntil(signal, async () => {
    if (!wanted()) return true;
    const { address, offline } = await askOnce("/page/network");
    const now = `${address} ${offline}`;
    if (now !== shown) await redraw(offline);
    shown = now;
    return false;
  });
}
