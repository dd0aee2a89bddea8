// Who is playing, and what they have done.

import { askOnceAsDevice } from "../lib/application.js";
import { today } from "../lib/days.js";
import { choosePlayer, chosenPlayer } from "../lib/device.js";
import { el, messageOf } from "../lib/dom.js";
/** @import {Unsent} from "./outbox.js" */
/** @import {Attempt, Profile} from "../wire.js" */
import { currentPlayer } from "../players/chip.js";
import { sendOrKeep, sendWaiting, waiting } from "./outbox.js";
import { TIERS } from "./words.js";

/** `problem` is why progress cannot be read or saved, if it cannot.
 * `unread` is whether the server could not be asked.
 * @typedef {Profile & {problem: string, unread: boolean}} OpenProfile */

// A long queue of results goes on being sent behind the screen.
const SENDING_MS = 3000;

/** What the server has, and what is still waiting to go there. It never fails.
 * @param {string} [day] whose daily set is wanted @param {number | null} [player]
 * @param {boolean} [newcomer] whether no player means someone new, not the device's first
 * @returns {Promise<OpenProfile>} */
export async function openProfile(day = today(), player = chosenPlayer(), newcomer = false) {
  /** @type {string} */
  const problem = await Promise.race([
    sendWaiting(),
    new Promise((done) => setTimeout(done, SENDING_MS, "")),
  ]);
  const unsent = waiting();
  /** @type {OpenProfile} */
  const profile = {
    players: [],
    player,
    history: [],
    daily: [],
    daily_hints: [],
    known_ideas: [],
    streak: { days: 0, best: 0 },
    unfinished_daily: null,
    gone: false,
    problem,
    unread: false,
  };
  try {
    Object.assign(
      profile,
      await askOnceAsDevice("/page/progress/profile", { player, day, newcomer }),
    );
    if (player === chosenPlayer()) choosePlayer(profile.player);
  } catch (error) {
    profile.problem = messageOf(error);
    profile.unread = true;
  }
  addUnsent(profile, day, unsent);
  return profile;
}

/** The same player's, as it now is. @param {OpenProfile} profile @param {string} day */
export const reopenProfile = (profile, day) => openProfile(day, profile.player, true);

/** @param {OpenProfile} profile @param {string} day @param {Unsent[]} unsent */
function addUnsent(profile, day, unsent) {
  const { history, daily, streak } = profile;
  const isWhole = () =>
    new Set(daily.map(({ cards }) => `${cards}`)).size === Object.keys(TIERS).length;
  const counted = isWhole();
  for (const { route, player, body } of unsent) {
    const theirs = player === null ? wasNewcomer(profile) : player === profile.player;
    if (route !== "attempt" || !theirs) continue;
    if (body.attempt.mode !== "sprint") history.push(body.attempt);
    if (body.attempt.mode === "daily" && body.day === day) daily.push(body.attempt);
  }
  if (counted || !isWhole()) return;
  streak.days += 1;
  streak.best = Math.max(streak.best, streak.days);
}

/** Whether results from before this device had any player belong to this player.
 * @param {OpenProfile} profile */
function wasNewcomer({ players, player }) {
  if (player === null || !players.length) return true;
  return player === players.find((each) => !each.has_card)?.number;
}

/** Where something of this player's is kept: write to the first, and read from any.
 * @param {string} name @param {OpenProfile} profile */
export const keysFor = (name, profile) => [
  `${name}.${profile.player}`,
  ...(wasNewcomer(profile) ? [`${name}.null`] : []),
];

/** @param {OpenProfile} profile @param {Attempt} attempt @param {string} [day]
 * @returns {Promise<string>} why it is not saved; empty once it is */
export const saveAttempt = (profile, attempt, day = today()) =>
  sendOrKeep("attempt", profile, { day, attempt });

/** The player's name, if there is anyone to tell them from. @param {OpenProfile} profile */
export const nameIfShared = (profile) =>
  profile.players.length > 1 && currentPlayer(profile)?.label;

/** A line that stays empty unless saving fails. @param {Promise<string> | string} saving */
export function drawUnsaved(saving) {
  const line = el("p", { class: "problem unsaved", role: "status" });
  Promise.resolve(saving).then((why) => why && line.append(why));
  return line;
}
