// What one tab keeps through a reload. Where storage is blocked, it keeps nothing.

const PREFIX = "twentyfour.";

/** @param {string} key @returns {any} undefined if there is none */
export function recallInTab(key) {
  try {
    return JSON.parse(sessionStorage[PREFIX + key]);
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} [value] none to forget it */
export function keepInTab(key, value) {
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Play goes on, and a reload starts it afresh.
  }
}
