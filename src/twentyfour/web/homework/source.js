// Where a pupil's work comes from: a player on this device, or a sign-in to a lesson.

/** @import {MoveReply, OpenWork, WaitingWork, WorkMove} from "../wire.js" */
import { ask } from "../lib/application.js";
import { today } from "../lib/days.js";
import { deviceKey } from "../lib/device.js";

/**
 * @typedef {object} Source
 * @property {string} who tells this pupil from the next at the same screen
 * @property {(asking?: typeof ask) => Promise<WaitingWork[]>} waiting
 * @property {(work: string) => Promise<OpenWork>} open
 * @property {(work: string, move: WorkMove, asking?: typeof ask) => Promise<MoveReply>} send
 */

/** @param {number} player @returns {Source} */
export function atHome(player) {
  const pupil = { token: deviceKey(), player };
  return {
    who: `${player}`,
    waiting: (asking = ask) => asking("/page/work/waiting", pupil),
    open: (work) => ask("/page/work/open", { ...pupil, work }),
    send: (work, move, asking = ask) =>
      asking("/page/work/move", { ...pupil, work, move, day: today() }),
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
    send: (work, move, asking = ask) => asking(`${path}/move`, { token, work, move, day: today() }),
  };
}
