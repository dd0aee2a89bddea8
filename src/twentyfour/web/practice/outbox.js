// Results on their way to the server. One that cannot be saved waits here, so play never has to.

/** @import {RouteUnder} from "../types.js" */
import { deviceKey, randomHex } from "../lib/device.js";
import { messageOf } from "../lib/dom.js";
import { askOnce, Refusal } from "../lib/server.js";
import { forget, recallAll, remember } from "../lib/storage.js";

/** @typedef {RouteUnder<"/page/progress/">} Route */
/** A stored format: add fields, but never rename or remove one.
 * @typedef {{key: string, at: number, route: Route, player: number | null, body: any}} Unsent */

const MOST_WAITING = 200;
const NEVER_RETRIED = ["bad_message", "not_found"];

let sending = Promise.resolve("");

/** A request about this browser's players.
 * @template {Route} R @param {R} route @param {object} body */
export const askAsOwner = (route, body) =>
  askOnce(`/page/progress/${route}`, { token: deviceKey(), ...body });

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
