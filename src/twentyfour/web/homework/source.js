// Where a pupil's work comes from: a player on this device, or a sign-in to a lesson.

/** @import {MoveReply, OpenWork, WaitingWork, WorkMove} from "../wire.js" */
import { ask, askOnce } from "../lib/application.js";
import { today } from "../lib/days.js";
import { deviceKey } from "../lib/device.js";

/**
 * @typedef {object} Source
 * @property {string} who tells this pupil from the next at the same screen
 * @property {(asking?: typeof ask) => Promise<WaitingWork[]>} waiting
 * @property {(work: string) => Promise<OpenWork>} open
 * @property {(work: string, move: WorkMove) => Promise<MoveReply>} send
 */

/** Only an answer is worth stopping the pupil for. @param {WorkMove} move */
const wayToSend = (move) => (move.is_answer ? ask : askOnce);

/** @param {number} player @returns {Source} */
export function atHome(player) {
  const pupil = { token: deviceKey(), player };
  return {
    who: `${player}`,
    waiting: (asking = ask) => asking("/page/work/waiting", pupil),
    open: (work) => ask("/page/work/open", { ...pupil, work }),
    send: (work, move) =>
      wayToSend(move)("/page/work/move", { ...pupil, work, move, day: today() }),
  };
}

/** @param {string} lesson @param {string} token of the sign-in @returns {Source} */
export function inLesson(lesson, token) {
  const path = /** @type {const} */ (`/page/lessons/${lesson}/work`);
  return {
    // Too little of it to sign anyone in.
    who: token.slice(0, 8),
    waiting: (asking = ask) => asking(`${path}/waiting`, { token }),
    open: (work) => ask(`${path}/open`, { token, work }),
    send: (work, move) => wayToSend(move)(`${path}/move`, { token, work, move, day: today() }),
  };
}
