// Who is playing, and what they have done.

import { el, messageOf } from "../lib/dom.js";
import { select } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
/** @import {Attempt, Profile} from "../wire.js" */
import { t } from "../lib/text.js";
import { askAsOwner, sendOrKeep, sendWaiting, waiting } from "./outbox.js";
import { playerName, today } from "./words.js";

/** `problem` is why progress cannot be read or saved, if it cannot.
 * @typedef {Profile & {problem: string}} OpenProfile */

/** @param {number | null} number */
export const choosePlayer = (number) => remember("progress.player", number);

/** What the server has, and what is still waiting to go there. It never fails.
 * @param {string} [day] whose daily set is wanted @returns {Promise<OpenProfile>} */
export async function openProfile(day = today()) {
  const problem = await sendWaiting();
  const player = recall("progress.player") ?? null;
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
  };
  try {
    Object.assign(profile, await askAsOwner("profile", { player, day }));
    choosePlayer(profile.player);
  } catch (error) {
    profile.problem = messageOf(error);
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
 * @returns {Promise<string>} why it is not saved yet; empty once it is */
export const saveAttempt = (profile, attempt, day = today()) =>
  sendOrKeep("attempt", profile.player, { day, attempt });

/** @param {OpenProfile} profile */
export const currentPlayer = ({ players, player }) =>
  players.find((each) => each.number === player);

/** The player's name, if there is anyone to tell them from. @param {OpenProfile} profile */
export const nameIfShared = (profile) =>
  profile.players.length > 1 && playerName(currentPlayer(profile));

/** A choice of player, if there is more than one.
 * @param {OpenProfile} profile @param {() => void} onChosen */
export function playerField({ players, player }, onChosen) {
  if (players.length < 2) return null;
  const field = select(
    "player",
    t("Player"),
    players.map((each) => [each.number, playerName(each)]),
    player,
  );
  field.addEventListener("change", ({ target }) => {
    choosePlayer(Number(/** @type {HTMLSelectElement} */ (target).value));
    onChosen();
  });
  return field;
}

let justSwitched = false;

/** The same, for a screen that opens again for the new player. @param {OpenProfile} profile */
export function playerSwitch(profile) {
  const field = playerField(profile, () => {
    justSwitched = true;
    go(location.pathname, { replace: true });
  });
  // Each arrow key is a choice, so the focus has to stay for the next.
  field?.querySelector("select")?.toggleAttribute("autofocus", justSwitched);
  justSwitched = false;
  return field;
}

/** A line that stays empty unless saving fails. @param {Promise<string> | string} saving */
export function drawUnsaved(saving) {
  const line = el("p", { class: "problem unsaved", role: "status" });
  Promise.resolve(saving).then((why) => why && line.append(t("Not saved yet. {why}", { why })));
  return line;
}
