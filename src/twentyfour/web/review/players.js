// The two players of a game, in words. A sentence about the reader is a sentence of its own, since
// other languages cannot put "You" in a name's place.

/** @import {Seating} from "../lib/names.js" */
import { isYou, playerName } from "../lib/names.js";
import { t } from "../lib/text.js";

/** @param {Seating} seating @returns {string[]} by seat */
export const namesOf = (seating) => seating.called.map((_, seat) => playerName(seating, seat));

/** @param {Seating} seating @param {number} seat */
export const whoWon = (seating, seat) =>
  isYou(seating, seat) ? t("You won") : t("{name} won", { name: playerName(seating, seat) });
