// The classes that this device holds. The server lists them, as it does players; the browser keeps
// only their cards' keys, so that a card can be shown again.

/** @import {HeldClass} from "../../wire.js" */
import { askAsDevice, randomHex } from "../../lib/device.js";
import { Refusal } from "../../lib/server.js";
import { forget, recall, recallAll, remember } from "../../lib/storage.js";

const MOST_KEPT_AT_ONCE = 50;

/** A stored format. `replacing` is the `once` of a request for a new card whose reply has not come.
 * @typedef {{id: string, key?: string, cardSeen?: boolean, replacing?: string}} KeptCard */

/** @param {string} id @returns {KeptCard | undefined} */
export const keptCard = (id) => recall(`class.${id}`);

/** @param {string} id @param {Partial<KeptCard>} changes */
export function keepCard(id, changes) {
  const { key, cardSeen, replacing } = { ...keptCard(id), ...changes };
  remember(`class.${id}`, { id, key, cardSeen, replacing });
}

/** @param {string} id */
export const dropKeptCard = (id) => forget(`class.${id}`);

export async function heldClasses() {
  const waiting = recallAll("class.").map(({ key, replacing }) => ({ key, replacing }));
  /** @type {HeldClass[]} */
  let held = [];
  do {
    const kept = waiting.splice(0, MOST_KEPT_AT_ONCE);
    const earlier = new Map(held.map(({ id, key }) => [id, key]));
    held = await askAsDevice("/page/classes/held", { kept });
    for (const each of held) each.key ??= earlier.get(each.id) ?? null;
  } while (waiting.length);
  for (const { id, key } of held) {
    const kept = keptCard(id);
    // A different key is that of the card whose reply was lost, so that request is done with.
    if (key && kept) keepCard(id, key === kept.key ? {} : { key, replacing: undefined });
  }
  return held;
}

/** @param {string} id */
export async function forgetClass(id) {
  await askAsDevice(`/page/classes/${id}/forget`);
  dropKeptCard(id);
}

/** The request is kept until it is answered, since the new key can be worked out from it.
 * @param {string} id */
export async function replaceCard(id) {
  const once = keptCard(id)?.replacing ?? randomHex(16);
  keepCard(id, { replacing: once });
  try {
    const { key } = await askAsDevice(`/page/classes/${id}/new-card`, { once });
    keepCard(id, { key, replacing: undefined });
  } catch (error) {
    if (error instanceof Refusal && error.status < 500) keepCard(id, { replacing: undefined });
    throw error;
  }
}
