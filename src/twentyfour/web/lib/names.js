// What the two players of a match are called on this screen.

/** @import {Options} from "../wire.js" */

/** `seat` is this browser's. `called` has the names to show, by seat.
 * @typedef {{occupants: Options["occupants"], seat: number, called: string[]}} Seating */

/** @param {Seating} seating */
const sharesScreen = ({ occupants }) => occupants.every((each) => each === "here");

/** Whether this seat is the one person at this screen.
 * @param {Seating} seating @param {number} seat */
export const isYou = (seating, seat) => !sharesScreen(seating) && seat === seating.seat;

/** @param {Seating} seating @param {number} seat */
export const playerName = ({ called }, seat) => isolated(called[seat]);

/** So that a right-to-left name cannot reorder the sentence around it. @param {string} name */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
