// Results on their way to the server. One that cannot be saved waits here, so play never has to.

/** @import {RouteUnder} from "../types.js" */
import { messageOf } from "../lib/dom.js";
import { askOnce, Refusal } from "../lib/server.js";
import { forget, recall, recallAll, remember } from "../lib/storage.js";

/** @typedef {RouteUnder<"/page/progress/">} Route */
/** A stored format: add fields, but never rename or remove one.
 * @typedef {{key: string, at: number, route: Route, player: number | null, body: any}} Unsent */

const MOST_WAITING = 200;
const NEVER_RETRIED = ["bad_message", "not_found"];

let sending = Promise.resolve("");

/** A request about this browser's players.
 * @template {Route} R @param {R} route @param {object} body */
export function askAsOwner(route, body) {
  if (!/^[0-9a-f]{48}$/.test(recall("progress.token"))) remember("progress.token", randomHex(24));
  return askOnce(`/page/progress/${route}`, { token: recall("progress.token"), ...body });
}

/** @returns {Unsent[]} oldest first */
export const waiting = () => recallAll("unsent.").sort((a, b) => a.at - b.at);

/** @param {Route} route @param {number | null} player @param {object} body */
export function sendOrKeep(route, player, body) {
  const key = randomHex(8);
  for (const old of waiting().slice(0, 1 - MOST_WAITING)) forget(`unsent.${old.key}`);
  remember(`unsent.${key}`, { key, at: Date.now(), route, player, body });
  return sendWaiting();
}

/** @returns {Promise<string>} why some are still waiting; empty once all are saved */
export function sendWaiting() {
  sending = sending.then(sendAll);
  return sending;
}

async function sendAll() {
  for (const { key, route, player, body } of waiting()) {
    try {
      await askAsOwner(route, { key, player, ...body });
    } catch (error) {
      if (!(error instanceof Refusal && NEVER_RETRIED.includes(error.code)))
        return messageOf(error);
    }
    forget(`unsent.${key}`);
  }
  return "";
}

/** Unlike `randomUUID`, this works on plain http. @param {number} bytes */
function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
