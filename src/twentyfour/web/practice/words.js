// How tiers, outcomes, times and days are written.

import { el } from "../lib/dom.js";
/** @import {Attempt, Deal} from "../wire.js" */
import { inSeconds } from "../lib/format.js";
import { language, locale, t } from "../lib/text.js";

/** @type {Record<Deal["tier"], string>} */
export const TIERS = {
  easy: t("Easy"),
  medium: t("Medium"),
  tricky: t("Tricky"),
  hard: t("Hard"),
  expert: t("Expert"),
};

/** The same, as they stand within a sentence. @type {Record<string, string>} */
export const TIER_WORDS = {
  easy: t("easy"),
  medium: t("medium"),
  tricky: t("tricky"),
  hard: t("hard"),
  expert: t("expert"),
};

/** Each has a shape of its own, so that colour is never the only cue.
 * @type {Record<Attempt["outcome"], {sign: string, emoji: string, label: string}>} */
export const OUTCOMES = {
  solved: { sign: "✓", emoji: "✅", label: t("Solved") },
  hinted: { sign: "?", emoji: "💡", label: t("With a hint") },
  missed: { sign: "–", emoji: "➖", label: t("Not this time") },
};

/** @param {Attempt["outcome"] | undefined} outcome none for a hand still to play */
export function drawOutcome(outcome) {
  const { sign, label } = outcome ? OUTCOMES[outcome] : { sign: "", label: t("To play") };
  const look = { class: "outcome-dot", "data-outcome": outcome };
  return el("span", { ...look, role: "img", "aria-label": label }, sign);
}

/** "3 of 5". @param {number} some @param {number} all */
export const outOf = (some, all) => t("{some} of {all}", { some, all });

/** As on a clock: 1:05. @param {number} ms */
export function clockTime(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** As in a sentence: 65 s. @param {number} ms */
export const timeTaken = (ms) => inSeconds(Math.max(1000, ms));

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export function dayName(day, parts) {
  // Plain "en" would put the month first.
  const form = language() === "en" ? "en-GB" : locale();
  return new Date(`${day}T12:00`).toLocaleDateString(form, parts);
}

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");
