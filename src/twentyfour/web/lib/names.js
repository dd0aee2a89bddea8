// What the two players of a match are called on this screen.

/** @import {Options} from "../wire.js" */
import { t } from "./text.js";

/** `seat` is this browser's. `called` has the names to show, by seat.
 * @typedef {{occupants: Options["occupants"], seat: number, called: string[]}} Seating */

/** @param {Seating} seating */
const sharesScreen = ({ occupants }) => occupants.every((each) => each === "here");

/** Whether this seat is the one person at this screen. They get sentences of their own, since
 * other languages cannot put "You" in a name's place.
 * @param {Seating} seating @param {number} seat */
export const isYou = (seating, seat) => !sharesScreen(seating) && seat === seating.seat;

/** @param {Seating} seating @param {number} seat */
export const playerName = ({ called }, seat) => isolated(called[seat]);

/** @param {Seating} seating @returns {string[]} by seat */
export const namesOf = (seating) => seating.called.map((_, seat) => playerName(seating, seat));

/** @param {Seating} seating @param {number} seat */
export const whoWon = (seating, seat) =>
  isYou(seating, seat) ? t("You won") : t("{name} won", { name: playerName(seating, seat) });

/** So that a right-to-left name cannot reorder the sentence around it. @param {string} name */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
