// What the two players of a match are called on this screen.

/** @import {Options} from "../wire.js" */
import { t } from "./text.js";

/** `seat` is this browser's. `names` are as typed, by seat.
 * @typedef {{occupants: Options["occupants"], seat: number, names: (string | null)[]}} Seating */

/** @param {Seating} seating */
const sharesScreen = ({ occupants }) => occupants.every((each) => each === "here");

/** Whether this seat is the one person at this screen.
 * @param {Seating} seating @param {number} seat */
export const isYou = (seating, seat) => !sharesScreen(seating) && seat === seating.seat;

/** @param {Seating} seating @param {number} seat */
export function playerName(seating, seat) {
  if (isYou(seating, seat)) return t("You");
  const name = seating.names[seat];
  // These would read as the reader. The table quotes them too, in game/wording.py.
  if (name)
    return /^(you|me|i|t[uú]|yo|你|我)$/i.test(name) ? t("“{name}”", { name }) : isolated(name);
  if (sharesScreen(seating)) return seat ? t("Blue") : t("Gold");
  /** @type {Record<string, string>} */
  const animals = {
    beginner: t("Frog"),
    learner: t("Rabbit"),
    regular: t("Bear"),
    sharp: t("Fox"),
    champion: t("Owl"),
  };
  return animals[seating.occupants[seat]] ?? t("Friend");
}

/** So that a right-to-left name cannot reorder the sentence around it. @param {string} name */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
