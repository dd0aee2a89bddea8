// Numbers, dates and lists, as the reader's language writes them.

import { language, locale, t } from "./text.js";

// In English the server writes a decimal point in every region, so the page does too.
export const numberLocale = () => (language() === "en" ? "en" : locale());

/** @param {number} share from 0 to 1 */
export const inPercent = (share) => share.toLocaleString(numberLocale(), { style: "percent" });

/** @param {number} ms @param {number} [places] after the decimal point */
export function inSeconds(ms, places = 0) {
  const digits = { minimumFractionDigits: places, useGrouping: false };
  const seconds = Number((ms / 1000).toFixed(places)).toLocaleString(numberLocale(), digits);
  return t("{seconds}\u00a0s", { seconds });
}

/** @param {number} at @param {Intl.DateTimeFormatOptions} parts */
export const dateOf = (at, parts) => new Date(at).toLocaleString(locale(), parts);

/** "Ann and Bo". @param {string[]} names */
export const listOfNames = (names) => new Intl.ListFormat(language()).format(names);

/** "3, 3, 8, 8". Not of type "unit", which Chinese runs together as 3388.
 * @param {(number | string)[]} values */
export const listOfValues = (values) =>
  new Intl.ListFormat(language(), { style: "narrow" }).format(values.map(String));

/** Facts that each stand alone, on one line. @param {(string | false | undefined)[]} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** Whole sentences, one after another. A full-width stop holds its own space.
 * @param {(string | false | undefined)[]} all */
export const sentences = (...all) =>
  all
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/** A sentence that wraps before or after each sum in it, never inside one. @param {string} text */
export const withWholeSums = (text) =>
  text.replace(/([\d)]) ([+−×÷=]) (?=[\d(−])/g, "$1\u00a0$2\u00a0");
