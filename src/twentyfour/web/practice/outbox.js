// Results on their way to the server. One that cannot be saved waits here, so play never has to.

/** @import {RouteUnder} from "../types.js" */
import { deviceKey, randomHex } from "../lib/device.js";
import { messageOf } from "../lib/dom.js";
import { askOnce, Refusal } from "../lib/server.js";
import { forget, recallAll, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";

/** @typedef {RouteUnder<"/page/progress/">} Route */
/** A stored format: add fields, but never rename or remove one.
 * @typedef {{key: string, at: number, route: Route, player: number | null, body: any}} Unsent */

const MOST_WAITING = 200;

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

/** @returns {Promise<string>} what was not saved, and why; empty if all were */
export function sendWaiting() {
  sending = sending.then(sendAll);
  return sending;
}

async function sendAll() {
  let lost = "";
  for (const { key, route, player, body } of waiting()) {
    try {
      await askAsOwner(route, { key, player, ...body });
    } catch (error) {
      const code = error instanceof Refusal && error.code;
      if (code === "not_found") {
        lost = t(
          "Not saved: that player is not on this device any more. Tap the face to pick another.",
        );
      } else if (code !== "bad_message")
        return t("Not saved yet. {why}", { why: messageOf(error) });
    }
    forget(`unsent.${key}`);
  }
  return lost;
}
