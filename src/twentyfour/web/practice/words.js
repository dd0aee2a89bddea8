// How tiers, outcomes, times and days are written.

/** @import {Outcome, Player, Tier} from "./types.js" */
import { el } from "../lib/dom.js";

/** @type {Record<Tier, string>} */
export const TIERS = {
  easy: "Easy",
  medium: "Medium",
  tricky: "Tricky",
  hard: "Hard",
  expert: "Expert",
};

/** Each has a shape of its own, so that colour is never the only cue.
 * @type {Record<Outcome, {sign: string, emoji: string, label: string}>} */
export const OUTCOMES = {
  solved: { sign: "✓", emoji: "✅", label: "Solved" },
  hinted: { sign: "?", emoji: "💡", label: "With a hint" },
  missed: { sign: "–", emoji: "➖", label: "Not this time" },
};

/** @param {Outcome | undefined} outcome none for a hand still to play */
export function drawOutcome(outcome) {
  const { sign, label } = outcome ? OUTCOMES[outcome] : { sign: "", label: "To play" };
  const look = { class: "outcome-dot", "data-outcome": outcome };
  return el("span", { ...look, role: "img", "aria-label": label }, sign);
}

/** @param {Player | undefined} player */
export const playerName = (player) => player?.name || "Player 1";

/** As on a clock: 1:05. @param {number} ms */
export function clockTime(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** As in a sentence: 65 s. @param {number} ms */
export const inSeconds = (ms) => `${Math.max(1, Math.round(ms / 1000))}\u00a0s`;

/** The date where the player is, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayName = (day, parts) => new Date(`${day}T12:00`).toLocaleDateString("en-GB", parts);

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");
