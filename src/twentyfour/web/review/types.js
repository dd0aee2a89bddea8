// What the server sends for a review, as types. No page loads this file.

/** @import {Card, Opponent} from "../types.js" */

/**
 * @typedef {{text: string, steps: string[], needs_fractions: boolean}} Way
 * @typedef {{cards: Card[], easiest: Way | null, tier: string | null, in_play: boolean}} Shown
 * @typedef {{seat: number, reaction_ms: number, margin_ms: number | null}} Slap
 * @typedef {{outcome: string, winner: number, text: string, message: string}} Answer
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {Shown[]} swapped
 * @property {Shown | null} hand
 * @property {Slap | null} slap
 * @property {Answer | null} answer
 * @property {number[]} held
 */

/**
 * @typedef {object} Review
 * @property {Opponent} opponent
 * @property {(string | null)[]} names
 * @property {number} cards_each
 * @property {(number | null)[]} winners
 * @property {number} game
 * @property {boolean} resigned
 * @property {Round[]} rounds
 */

export {};
