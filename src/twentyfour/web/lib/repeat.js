// Asking the server again and again, for what the player should not have to ask for.

import { Refusal } from "./application.js";

const EVERY_MS = 2000;

/**
 * Run `step` until it gives true, the server says no, or the screen is left. Any other failure is
 * tried again, and a tab that is out of sight asks nothing.
 * @param {AbortSignal} signal @param {() => Promise<boolean>} step
 */
export async function repeatUntil(signal, step) {
  while (!signal.aborted) {
    if (!document.hidden && (await step().catch(isFinal))) return;
    await new Promise((done) => setTimeout(done, EVERY_MS));
  }
}

/** @param {unknown} error */
const isFinal = (error) => error instanceof Refusal && error.status < 500 && error.status !== 429;
