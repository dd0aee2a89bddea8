// The classes whose keys this browser holds.

import { randomHex } from "../../lib/device.js";
import { ask } from "../../lib/server.js";
import { forget, recall, recallAll, remember } from "../../lib/storage.js";

/** `replacing` is the `once` of a request for a new card whose reply has not come.
 * @typedef {{id: string, key: string, name?: string, cardSeen?: boolean, replacing?: string}} HeldClass */

/** @param {string} id @returns {HeldClass | undefined} */
export const heldClass = (id) => recall(`class.${id}`);

/** @returns {HeldClass[]} */
export const heldClasses = () => recallAll("class.");

/** @param {string} id @param {Partial<HeldClass>} changes */
export const holdClass = (id, changes) =>
  remember(`class.${id}`, { ...heldClass(id), ...changes, id });

/** @param {string} id */
export const forgetClass = (id) => forget(`class.${id}`);

/** Have the key replaced. The request is kept until it is answered: the old key may be dead by
 * then, and sending the same again is the only way to learn the new one.
 * @param {string} id @param {string} token the old key */
export async function replaceKey(id, token) {
  const once = heldClass(id)?.replacing ?? randomHex(16);
  holdClass(id, { replacing: once });
  const { key } = await ask(`/page/classes/${id}/new-card`, { token, once });
  holdClass(id, { key, replacing: undefined });
}
