// This browser's key, by which the server knows which players and classes it holds.

import { recall, remember } from "./storage.js";

/** If storage was erased this makes a new key, and the server's cookie then restores its players. */
export function deviceKey() {
  if (!/^[0-9a-f]{48}$/.test(recall("progress.token"))) remember("progress.token", randomHex(24));
  return recall("progress.token");
}

/** Unlike `randomUUID`, this works on plain http. @param {number} bytes */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** For a form that may be edited and sent again after a lost reply: the server then changes what
 * it made the first time. Call the result at each sending. */
export function drafts() {
  const once = randomHex(16);
  let draft = 0;
  return () => ({ once, draft: ++draft });
}

/** The number of the player who is playing here, if one has been chosen. @returns {number | null} */
export const chosenPlayer = () => recall("progress.player") ?? null;

/** @param {number | null} number */
export const choosePlayer = (number) => remember("progress.player", number);
