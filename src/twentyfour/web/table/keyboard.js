// Playing by keyboard, and telling a real slap from a held or mashed one.

/** @import {Table} from "./table.js" */
import { t } from "../lib/text.js";

/** By seat. The slap keys are in no answer, and far apart on QWERTY, QWERTZ and AZERTY alike. */
export const SHARED_KEYS = [
  { slap: "W", stuck: "S" },
  { slap: "P", stuck: "L" },
];
export const OWN_KEYS = { slap: "Space", stuck: "S" };

const MASH_MS = 400;

/** @param {string} key */
export const pressHint = (key) => (key === "Space" ? t("press Space") : t("press {key}", { key }));

/** The key's name as we print it, whatever Caps Lock, Shift or the layout make of it.
 * @param {KeyboardEvent} event */
function keyName({ key, code }) {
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

/** @param {Table} table @param {AbortSignal} signal */
export function listenForKeys(table, signal) {
  // Capturing, so that a slap key is stopped before the entry can take it for typing.
  addEventListener("keydown", (event) => onKey(table, event), { signal, capture: true });
}

/** @param {Table} table @param {KeyboardEvent} event */
function onKey(table, event) {
  if (table.menuIsOpen || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
    return;
  const name = keyName(event);
  const { view, writer, picking } = table.moves;
  const slapDesk = table.own.find((desk) => desk.keys.slap === name);
  const stuckDesk = table.own.find((desk) => desk.keys.stuck === name);
  const focused = document.activeElement;
  if (slapDesk) {
    const onButton = focused?.matches("button");
    // Space keeps its usual work within an answer, and on the buttons after a game.
    const usual = table.entry.active
      ? table.entry.text || onButton
      : view.phase === "over" && onButton;
    if (name !== "Space" || event.repeat || !usual) event.preventDefault();
    slapDesk.pressMain(event);
  } else if (event.repeat && (name === "Enter" || writer === null)) {
    if (name === "Enter") event.preventDefault();
  } else if (name === "Escape") {
    event.preventDefault();
    if (picking.size) picking.clear();
    else table.openMenu();
    table.changed();
  } else if (stuckDesk && writer === null) {
    stuckDesk.pressStuck();
  } else if (/^[1-4]$/.test(name) && picking.size) {
    table.takeBack(Number(name) - 1);
  }
}
