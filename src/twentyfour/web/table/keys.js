// The table's keys, and telling a real slap from a held or mashed one.

/** By seat. The slap keys are in no answer, and far apart on QWERTY, QWERTZ and AZERTY alike. */
export const SHARED_KEYS = [
  { slap: "W", stuck: "S" },
  { slap: "P", stuck: "L" },
];
export const OWN_KEYS = { slap: "Space", stuck: "S" };

const MASH_MS = 400;

/** The key's name as we print it, whatever Caps Lock, Shift or the layout make of it.
 * @param {KeyboardEvent} event */
export function keyName({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // Other alphabets, and AZERTY's digits, go by where the key is.
  return /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1] ?? (key === " " ? "Space" : key);
}

/** A run of quick presses counts once, at its start, so one that began too soon never counts. */
export class Mashing {
  #pressedAt = Number.NEGATIVE_INFINITY;

  /** Take a press in the next moment to be left over from what went before. */
  expect() {
    this.#pressedAt = performance.now();
  }

  /** @param {Event} event @returns {boolean} whether this press only carries on a run */
  continues(event) {
    const quick = event.timeStamp - this.#pressedAt < MASH_MS;
    this.#pressedAt = event.timeStamp;
    return quick || (event instanceof KeyboardEvent && event.repeat);
  }
}
