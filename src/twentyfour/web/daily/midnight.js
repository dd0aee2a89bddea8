// Noticing that the player's day is over.

import { today } from "../lib/days.js";
import { actAndRepeat } from "../practice/stopwatch.js";

const MINUTE_MS = 60_000;

/** Timers stand still while a device sleeps, so this looks as each minute begins.
 * @param {string} day @param {AbortSignal} signal @param {() => void} act */
export function whenDayEnds(day, signal, act) {
  const look = () => today() !== day && act();
  actAndRepeat(signal, look, () => MINUTE_MS - (Date.now() % MINUTE_MS));
}
