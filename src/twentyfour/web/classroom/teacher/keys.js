// The classes whose keys this browser holds.

import { forget, recall, recallAll, remember } from "../../lib/storage.js";

/** @typedef {{id: string, key: string, name?: string, cardSeen?: boolean}} HeldClass */

/** @param {string} id @returns {HeldClass | undefined} */
export const heldClass = (id) => recall(`class.${id}`);

/** @returns {HeldClass[]} */
export const heldClasses = () => recallAll("class.");

/** @param {string} id @param {Partial<HeldClass>} changes */
export const holdClass = (id, changes) =>
  remember(`class.${id}`, { ...heldClass(id), ...changes, id });

/** @param {string} id */
export const forgetClass = (id) => forget(`class.${id}`);
