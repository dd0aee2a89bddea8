// What the server sends for practice, the daily set and progress. No page loads this file.

/**
 * @typedef {"easy" | "medium" | "tricky" | "hard" | "expert"} Tier
 * @typedef {"adaptive" | "chosen" | "again" | "daily" | "sprint"} Mode
 * @typedef {"solved" | "hinted" | "missed"} Outcome
 * @typedef {{cards: number[], tier: Tier, mode: Mode}} Deal
 * @typedef {{cards: number[], mode: Mode, outcome: Outcome, ms: number}} Attempt
 * @typedef {{text: string, steps: string[]}} Way
 * @typedef {{number: number, name: string, best_sprint: number}} Player
 * @typedef {{start: string, played: number, solved: number, average_ms: number | null}} Score
 * @typedef {{tier: Tier, total: Score, period: "day" | "week" | "month", points: Score[]}} Trend
 */

/**
 * @typedef {object} Profile
 * @property {Player[]} players
 * @property {number | null} player null until there is something to keep
 * @property {Attempt[]} history oldest first
 * @property {Attempt[]} daily at the day's set
 * @property {{days: number, best: number}} streak
 * @property {string} problem why progress cannot be read or saved, if it cannot
 */

export {};
