// What the two players of a match are called on this screen.

/** @import {Opponent} from "../types.js" */
import { t } from "./text.js";

/** `seat` is this browser's. `names` are as typed, by seat.
 * @typedef {{opponent?: Opponent, level?: string, seat: number, names: (string | null)[]}} Seating */

/** Whether this seat is the one person at this screen.
 * @param {Seating} seating @param {number} seat */
export const isYou = (seating, seat) => seating.opponent !== "same-screen" && seat === seating.seat;

/** @param {Seating} seating @param {number} seat */
export function playerName(seating, seat) {
  if (isYou(seating, seat)) return t("You");
  const name = seating.names[seat];
  // These would read as the reader. The table quotes them too, in game/wording.py.
  if (name)
    return /^(you|me|i|t[uú]|yo|你|我)$/i.test(name) ? t("“{name}”", { name }) : isolated(name);
  if (seating.opponent === "same-screen") return seat ? t("Blue") : t("Gold");
  if (seating.opponent !== "computer") return t("Friend");
  /** @type {Record<string, string>} */
  const animals = {
    beginner: t("Frog"),
    learner: t("Rabbit"),
    regular: t("Bear"),
    sharp: t("Fox"),
    champion: t("Owl"),
  };
  // Games saved in format 1 do not say which level they were against.
  return animals[seating.level ?? ""] ?? t("Computer");
}

/** So that a right-to-left name cannot reorder the sentence around it. @param {string} name */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
