// Who is playing, and what they have done.

import { choosePlayer, chosenPlayer } from "../lib/device.js";
import { el, messageOf } from "../lib/dom.js";
/** @import {Attempt, Profile} from "../wire.js" */
import { currentPlayer } from "../players/chip.js";
import { askAsOwner, sendOrKeep, sendWaiting, waiting } from "./outbox.js";
import { today } from "./words.js";

/** `problem` is why progress cannot be read or saved, if it cannot.
 * `unread` is whether the server could not be asked.
 * @typedef {Profile & {problem: string, unread: boolean}} OpenProfile */

/** What the server has, and what is still waiting to go there. It never fails.
 * @param {string} [day] whose daily set is wanted @param {number | null} [player]
 * @returns {Promise<OpenProfile>} */
export async function openProfile(day = today(), player = chosenPlayer()) {
  const problem = await sendWaiting();
  /** @type {OpenProfile} */
  const profile = {
    players: [],
    player,
    history: [],
    daily: [],
    streak: { days: 0, best: 0 },
    unfinished_daily: null,
    gone: false,
    problem,
    unread: false,
  };
  try {
    Object.assign(profile, await askAsOwner("profile", { player, day }));
    if (player === chosenPlayer()) choosePlayer(profile.player);
  } catch (error) {
    profile.problem = messageOf(error);
    profile.unread = true;
  }
  const first = profile.players[0]?.number ?? profile.player;
  for (const { route, player, body } of waiting()) {
    if (route !== "attempt" || (player ?? first) !== profile.player) continue;
    if (body.attempt.mode !== "sprint") profile.history.push(body.attempt);
    if (body.attempt.mode === "daily" && body.day === day) profile.daily.push(body.attempt);
  }
  return profile;
}

/** @param {OpenProfile} profile @param {Attempt} attempt @param {string} [day]
 * @returns {Promise<string>} why it is not saved; empty once it is */
export const saveAttempt = (profile, attempt, day = today()) =>
  sendOrKeep("attempt", profile.player, { day, attempt });

/** The player's name, if there is anyone to tell them from. @param {OpenProfile} profile */
export const nameIfShared = (profile) =>
  profile.players.length > 1 && currentPlayer(profile)?.label;

/** A line that stays empty unless saving fails. @param {Promise<string> | string} saving */
export function drawUnsaved(saving) {
  const line = el("p", { class: "problem unsaved", role: "status" });
  Promise.resolve(saving).then((why) => why && line.append(why));
  return line;
}
