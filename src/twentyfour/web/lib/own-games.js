// This browser's way into games. The server knows whose each seat is, and lists them.

import { askAsDevice } from "./application.js";
import { today } from "./days.js";
import { choosePlayer, chosenPlayer } from "./device.js";

/** This device's players, and the games and stars of the one who is playing. */
export async function askHome() {
  const home = await askAsDevice("/page/home", { player: chosenPlayer(), day: today() });
  choosePlayer(home.player);
  return home;
}

/** What their teacher has set, if the player is a pupil. The screen opens even if this fails.
 * @param {{players: import("../wire.js").Player[], player: number | null}} who */
export const workFor = ({ players, player }) =>
  player && players.some((each) => each.number === player && each.class_name)
    ? import("../homework/banner.js").then((it) => it.workBanner(player)).catch(() => null)
    : null;

/** Tokens on their way to the next screen, by match. @type {Map<string, string>} */
export const newSeats = new Map();

/**
 * This browser's token for the match at the present address, if it is at hand. It is put in the
 * history entry, which outlives a reload even where storage is blocked.
 * @param {string} id @returns {string | undefined}
 */
export function seatToken(id) {
  const token = newSeats.get(id) ?? history.state?.token;
  newSeats.delete(id);
  if (token) history.replaceState({ token }, "");
  return token;
}

/** Ask whether one of this device's players has a seat. If so, `seatToken` gives it next.
 * @param {string} id */
export async function findSeat(id) {
  const { token } = await askAsDevice(`/page/matches/${id}/seat`, { player: chosenPlayer() });
  if (token) newSeats.set(id, token);
  return token;
}
