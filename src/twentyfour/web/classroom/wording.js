// What more than one of a lesson's screens says.

/** @import {TogetherView} from "../wire.js" */
import { t, tn } from "../lib/text.js";

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {number} count */
export const foundBy = (count) => tn("found by {count} pupil", "found by {count} pupils", count);

/** @param {number} count */
export const pupilsIn = (count) => tn("{count} pupil is in", "{count} pupils are in", count);

/** Nothing, when the projector is used alone. @param {TogetherView} together */
export const howManyHaveOne = ({ pupils, pupils_with_one: some }) =>
  pupils > 0 && t("Found a way: {some} of {pupils}", { some, pupils });

/** @param {TogetherView} together */
export const stillHidden = ({ hidden }) =>
  hidden
    ? tn("{count} way is still hidden", "{count} ways are still hidden", hidden)
    : t("That is every way!");
