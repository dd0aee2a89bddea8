// Replies that need no engine, so that home is drawn while Python is still starting.
//
// The build wrote down what a new device is told. A device that has played keeps its own last
// reply, and home is drawn again if the engine then says something else.

import { here } from "../lib/address.js";
import { today } from "../lib/days.js";
import { chosenPlayer, deviceKey } from "../lib/device.js";
import { fetchFile } from "../lib/files.js";
import { go } from "../lib/navigation.js";
import { forget, recall, remember } from "../lib/storage.js";
import { language } from "../lib/text.js";
import { isAwaited } from "./engine.js";

const HOME = "/page/home";
const KEPT = "engine.home";
const QUIET_MS = 1000;

/** @typedef {(path: string, body: object) => Promise<Response>} AskEngine */

/** @type {Promise<Record<string, unknown>> | undefined} */
let built;
/** What home was drawn from, if it did not come from the engine. @type {unknown} */
let drawn;
let timer = 0;

/** A kept reply is of use only to the same version of the page, in the same language. */
const reader = () => `${import.meta.url} ${language()}`;

export const hasBeenHere = () => Boolean(recall(KEPT));

/** @param {string} path @returns {Promise<unknown>} undefined if only the engine can say */
export async function earlyReply(path) {
  built ??= fetchFile(new URL(`parts/replies-${language()}.json`, import.meta.url))
    .then((reply) => reply.json())
    .catch(() => ({}));
  if (path !== HOME) return (await built)[path];
  if (here().pathname !== "/") return undefined;
  const kept = recall(KEPT);
  if (kept?.reader === reader() && kept.reply.player === chosenPlayer()) drawn = kept.reply;
  else if (chosenPlayer() === null) drawn = (await built)[HOME];
  return drawn;
}

/** @param {AskEngine} ask */
async function keepHome(ask) {
  const response = await ask(HOME, { token: deviceKey(), player: chosenPlayer(), day: today() });
  if (!response.ok) return forget(KEPT);
  const reply = await response.json();
  // Who is at a table just now will not be true at the next visit.
  remember(KEPT, { reader: reader(), reply: { ...reply, moving: [] } });
  return reply;
}

/** Call it after anything that may have changed home. @param {AskEngine} ask */
export function keepHomeSoon(ask) {
  clearTimeout(timer);
  timer = setTimeout(() => keepHome(ask), QUIET_MS);
}

/** Call it as the engine becomes ready. @param {AskEngine} ask */
export async function checkHome(ask) {
  if (!drawn || isAwaited()) return keepHomeSoon(ask);
  const reply = await keepHome(ask);
  const shown = (/** @type {any} */ home) => JSON.stringify({ ...home, site: "" });
  if (shown(reply) !== shown(drawn)) redrawHome();
}

/** Not from under an open dialog, which would go with the screen. */
function redrawHome() {
  const dialog = document.querySelector("main dialog[open]");
  if (dialog) dialog.addEventListener("close", redrawHome);
  else if (here().pathname === "/") go("/", { replace: true });
}
