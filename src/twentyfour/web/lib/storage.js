// What this browser remembers. Where storage is blocked, it lasts as long as the page.

import { isSite, siteFolder } from "./address.js";

const PREFIX = isSite ? `twentyfour ${siteFolder()} ` : "twentyfour.";
/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {() => T} use @returns {T | undefined} */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key @returns {any} undefined if there is none */
export function recall(key) {
  return attempt(() => JSON.parse(unsaved.get(key) ?? localStorage[PREFIX + key]));
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  const text = JSON.stringify(value);
  unsaved.set(key, text);
  attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** What this tab alone keeps through a reload. Where storage is blocked, it keeps nothing.
 * @param {string} key @returns {any} undefined if there is none */
export const recallInTab = (key) => attempt(() => JSON.parse(sessionStorage[PREFIX + key]));

/** @param {string} key @param {unknown} [value] none to forget it */
export function keepInTab(key, value) {
  if (value === undefined) attempt(() => sessionStorage.removeItem(PREFIX + key));
  else attempt(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value)));
}

/** @param {string} start @returns {any[]} the values of all keys that start so */
export function recallAll(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const keys = [...new Set([...stored, ...unsaved.keys()])];
  return keys.flatMap((key) => (key.startsWith(start) && recall(key)) || []);
}
