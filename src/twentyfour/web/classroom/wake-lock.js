// Nobody touches the projector or the desk for minutes on end, so their screens would go dark.

/** Browsers allow it only on https or localhost, and may refuse to save the battery.
 * @param {AbortSignal} signal */
export function keepScreenOn(signal) {
  const { wakeLock } = /** @type {Partial<Navigator>} */ (navigator);
  async function request() {
    if (document.hidden || signal.aborted) return;
    const lock = await wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  // The browser takes it back whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal });
  request();
}
