// A player's speed by their own days, which only their browser knows.

/** @import {SpeedSpell} from "../wire.js" */
import { dayOf } from "../lib/days.js";

/** @typedef {{day: string, ms: number, rounds: number}} SpeedDay */

const MOST_DAYS = 30;
// With fewer rounds in a day, its figure is mostly luck.
const ENOUGH_ROUNDS = 5;

/** The speed as each day left it. @param {SpeedSpell[]} spells oldest first */
export function speedDays(spells) {
  /** @type {Map<string, SpeedDay>} */
  const days = new Map();
  for (const { at, ms, rounds } of spells) {
    const day = dayOf(new Date(at * 1000));
    days.set(day, { day, ms, rounds: rounds + (days.get(day)?.rounds ?? 0) });
  }
  return [...days.values()].slice(-MOST_DAYS).filter(({ rounds }) => rounds >= ENOUGH_ROUNDS);
}
