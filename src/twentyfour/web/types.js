// What the server sends, as types. Only the type checker reads this file; no page loads it.

/**
 * @typedef {"computer" | "same-screen" | "friend"} Opponent
 * @typedef {"quick" | "standard" | "relaxed" | "none"} Pace
 * @typedef {"spades" | "hearts" | "diamonds" | "clubs"} Suit
 * @typedef {{value: number, suit: Suit, seat?: number}} Card
 * @typedef {{remaining_ms: number, total_ms: number}} Clock
 * @typedef {"countdown" | "head_start" | "swap" | "answer" | "idle"} ClockName
 * @typedef {{type: "refused", code: string, message: string}} Refused
 */

/**
 * @typedef {object} Player
 * @property {string | null} name
 * @property {boolean} connected
 * @property {boolean} ready
 * @property {number} cards
 * @property {number | null} stuck
 * @property {Pace} pace
 * @property {number} head_start
 * @property {number} games_won
 */

/**
 * @typedef {object} Result
 * @property {"correct" | "wrong" | "out_of_time" | "stopped_writing" | "gave_up" | "swapped"} outcome
 * @property {Card[]} cards
 * @property {string | null} solution
 * @property {string[]} solution_steps
 * @property {number | null} winner
 * @property {string} text
 * @property {string} message
 * @property {string[]} steps
 * @property {number[]} taken_back
 * @property {boolean} reshuffled
 */

/**
 * @typedef {object} View
 * @property {"view"} type
 * @property {"waiting" | "thinking" | "answering" | "result" | "paused" | "over"} phase
 * @property {number} game
 * @property {number} round
 * @property {number} deal
 * @property {number} seat
 * @property {Card[]} table
 * @property {number[]} piles
 * @property {Player[]} players
 * @property {number} elapsed_ms
 * @property {number | null} answering
 * @property {{seat: number, reaction_ms: number, margin_ms: number | null} | null} slap
 * @property {string} working
 * @property {Result | null} result
 * @property {{seat: number, away: boolean} | null} paused
 * @property {number | null} winner
 * @property {boolean} resigned
 * @property {Partial<Record<ClockName, Clock>>} clocks
 * @property {{opponent: Opponent, cards_each: number, level: string, keep_close: boolean}} options
 */

/**
 * What a screen's `show` is given. `id` is the part of the address after the screen's name, and
 * `signal` aborts when the player leaves the screen.
 * @typedef {{main: HTMLElement, id: string, signal: AbortSignal}} Visit
 */

export {};
