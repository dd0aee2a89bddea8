// This browser's seats. The games themselves are on the server; these are the keys and a label.

/** @import {Opponent} from "../types.js" */
/** @import {Seating} from "./names.js" */
import { listOfNames } from "./format.js";
import { playerName } from "./names.js";
import { otherSeat } from "./seats.js";
import { forget, recall, recallAll, remember } from "./storage.js";

/**
 * A stored format: add fields, but never rename or remove one.
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} token
 * @property {number} at when it was last played
 * @property {Opponent} [opponent]
 * @property {number} [seat] this browser's
 * @property {(string | null)[]} [players] their names as typed, by seat
 * @property {string[]} [names] from format 1, in place of those two: as shown, this browser's first
 * @property {number[]} [cards] held, this browser's player first
 * @property {number} [round]
 * @property {number} [game] which game of the match this is, from 1
 * @property {boolean} [over]
 * @property {boolean} [won] by this browser's player
 */

/**
 * This browser's token for the match at the present address. It is also put in the history entry,
 * which outlives a reload even where storage is blocked.
 * @param {string} id @returns {string | undefined}
 */
export function seatToken(id) {
  const token = recall(`game.${id}`)?.token ?? history.state?.token;
  if (token) history.replaceState({ token }, "");
  return token;
}

/** @returns {SavedGame[]} latest first */
export const savedGames = () => recallAll("game.").sort((a, b) => b.at - a.at);

/** @param {Omit<SavedGame, "at">} game */
export const saveGame = (game) => remember(`game.${game.id}`, { ...game, at: Date.now() });

/** @param {string} id */
export const forgetGame = (id) => forget(`game.${id}`);

/** @param {SavedGame} game @returns {Seating} */
export const seatingOf = ({ opponent, seat = 0, players, names = [] }) => ({
  opponent,
  seat,
  names: players ?? names,
});

/** Who is playing, this browser's player first. Empty until the table has been seen.
 * @param {SavedGame} game */
export function whoPlays(game) {
  const seating = seatingOf(game);
  const seats = seating.names.length ? [seating.seat, otherSeat(seating.seat)] : [];
  return listOfNames(seats.map((seat) => playerName(seating, seat)));
}
