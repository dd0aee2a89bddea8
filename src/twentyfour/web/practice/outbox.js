// Results on their way to the server. One that cannot be saved waits here, so play never has to.

import { askOnceAsDevice, Refusal } from "../lib/application.js";
/** @import {DeviceBody} from "../types.js" */
import { choosePlayer, chosenPlayer, randomHex } from "../lib/device.js";
import { messageOf } from "../lib/dom.js";
import { forget, recall, recallAll, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";

/** @typedef {"attempt" | "hint" | "sprint" | "unit"} Route */
/** A stored format: add fields, but never rename or remove one.
 * @typedef {{key: string, at: number, route: Route, player: number | null, body: any}} Unsent */

let sending = Promise.resolve("");
/** Players whose last result was refused, since this device does not hold them.
 * @type {Set<number | null>} */
const gone = new Set();
/** The screens whose player has no number until a result is saved, by that result's key.
 * @type {Map<string, {player: number | null}>} */
const newcomers = new Map();

addEventListener("online", sendWaiting);

/** @returns {Unsent[]} oldest first */
export const waiting = () => recallAll("unsent.").sort((a, b) => a.at - b.at);

/** @param {number} player */
export function dropWaiting(player) {
  for (const unsent of waiting()) if (unsent.player === player) forget(`unsent.${unsent.key}`);
}

/** @template {Route} R @param {R} route @param {{player: number | null}} profile
 * @param {Omit<DeviceBody<`/page/progress/${R}`>, "key">} fields
 * @returns {Promise<string>} why it is not saved; empty once it is */
export async function sendOrKeep(route, profile, fields) {
  const key = randomHex(8);
  const { player } = profile;
  const body = player === null ? { ...fields, newcomer: true } : fields;
  if (player === null) newcomers.set(key, profile);
  remember(`unsent.${key}`, { key, at: Date.now(), route, player, body });
  const problem = await sendWaiting();
  if (problem || !gone.has(player)) return problem;
  return t("Not saved: that player is not on this device. Tap the face to pick another.");
}

/** @returns {Promise<string>} why some still wait; empty if none does */
export function sendWaiting() {
  sending = sending.then(sendAll);
  return sending;
}

async function sendAll() {
  for (const { key, route, player, body } of waiting()) {
    // Another tab may have sent it meanwhile.
    if (!recall(`unsent.${key}`)) continue;
    try {
      const reply = await askOnceAsDevice(`/page/progress/${route}`, { key, player, ...body });
      gone.delete(player);
      nameNewcomer(key, reply.player);
    } catch (error) {
      const code = error instanceof Refusal && error.code;
      if (code === "not_found") gone.add(player);
      else if (code !== "bad_message") return t("Not saved yet. {why}", { why: messageOf(error) });
    }
    forget(`unsent.${key}`);
  }
  return "";
}

/** @param {string} key of a result that was saved @param {number | null} player whose it is */
function nameNewcomer(key, player) {
  const profile = newcomers.get(key);
  if (!profile) return;
  newcomers.delete(key);
  profile.player ??= player;
  if (chosenPlayer() === null) choosePlayer(player);
}
