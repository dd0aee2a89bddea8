// The classes that this device holds. The server lists them, as it does players; the browser keeps
// only their key cards' keys, so that a key card can be shown again.

/** @import {ClassOnDevice} from "../../wire.js" */
import { askAsDevice, Refusal } from "../../lib/application.js";
import { randomHex } from "../../lib/device.js";
import { forget, recall, recallAll, remember } from "../../lib/storage.js";

const MOST_KEPT_AT_ONCE = 50;

/** A stored format. `replacing` is the `once` of a request for a new card whose reply has not come.
 * @typedef {{id: string, key?: string, cardSeen?: boolean, replacing?: string}} KeptKeyCard */

/** @param {string} id @returns {KeptKeyCard | undefined} */
export const keptKeyCard = (id) => recall(`class.${id}`);

/** @param {string} id @param {Partial<KeptKeyCard>} changes */
export function keepKeyCard(id, changes) {
  remember(`class.${id}`, { ...keptKeyCard(id), ...changes, id });
}

/** @param {string} id */
export const dropKeyCard = (id) => forget(`class.${id}`);

export async function heldClasses() {
  const waiting = recallAll("class.").map(({ key, replacing }) => ({ key, replacing }));
  /** @type {ClassOnDevice[]} */
  let held = [];
  do {
    const kept = waiting.splice(0, MOST_KEPT_AT_ONCE);
    const earlier = new Map(held.map(({ id, key }) => [id, key]));
    held = await askAsDevice("/page/classes/held", { kept });
    for (const each of held) each.key ??= earlier.get(each.id) ?? null;
  } while (waiting.length);
  for (const { id, key } of held) {
    const kept = keptKeyCard(id);
    // A different key means that a request for a new key card succeeded, but its reply was lost.
    if (key && kept) keepKeyCard(id, key === kept.key ? {} : { key, replacing: undefined });
  }
  return held;
}

/** @param {string} id */
export async function forgetClass(id) {
  await askAsDevice(`/page/classes/${id}/forget`, {});
  dropKeyCard(id);
}

/** The request is kept until it is answered, since the new key can be worked out from it.
 * @param {string} id */
export async function replaceKeyCard(id) {
  const once = keptKeyCard(id)?.replacing ?? randomHex(16);
  keepKeyCard(id, { replacing: once });
  try {
    const { key } = await askAsDevice(`/page/classes/${id}/new-card`, { once });
    keepKeyCard(id, { key, replacing: undefined });
  } catch (error) {
    if (error instanceof Refusal && error.status < 500) keepKeyCard(id, { replacing: undefined });
    throw error;
  }
}
