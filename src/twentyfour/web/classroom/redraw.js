// A lesson's screens are sent whole, many times a minute. These redraw only what has changed, so
// that a button stays the same button under a finger, and keeps the focus.

/** @import {Child} from "../lib/dom.js" */
import { fill } from "../lib/dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Fill the element anew, unless it was last drawn from equal data.
 * @template {Element} E @param {E} element @param {unknown} data @param {() => Child[]} draw */
export function redraw(element, data, draw) {
  const key = JSON.stringify([data]);
  if (drawn.get(element) !== key) {
    drawn.set(element, key);
    refill(element, ...draw());
  }
  return element;
}

/** Like `fill`, but what had the focus keeps it if it is only moved.
 * @param {Element} element @param {Child[]} children */
export function refill(element, ...children) {
  const focused = document.activeElement;
  fill(element, ...children);
  if (focused instanceof HTMLElement && focused !== document.activeElement)
    focused.focus({ preventScroll: true });
}

/** A function that makes its result once for each list of arguments.
 * @template {(string | number)[]} Key @template Made @param {(...key: Key) => Made} make
 * @returns {(...key: Key) => Made} */
export function madeOnce(make) {
  const made = new Map();
  return (...key) => {
    const name = JSON.stringify(key);
    if (!made.has(name)) made.set(name, make(...key));
    return made.get(name);
  };
}
