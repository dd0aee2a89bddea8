// The page's one way to the application: requests, downloads and sockets.
// Each request has a time limit, and may be sent more than once.

/** @import {Path, Reply} from "../types.js" */
import { deviceKey } from "./device.js";
import { wantsRetry } from "./retry.js";
import { request } from "./transport.js";

export { fetchFile, isReachable, openSocket } from "./transport.js";

export class Refusal extends Error {
  name = "Refusal";

  /** @param {string} code @param {string} message */
  constructor(code, message, status = 400) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** @param {string} path @param {unknown} [body] @param {number} [ms] */
async function send(path, body, ms) {
  const response = await request(path, body, ms);
  if (response.ok) return response;
  const { code, message } = await response.json();
  throw new Refusal(code, message, response.status);
}

/** @param {() => Promise<any>} attempt */
async function withRetries(attempt) {
  while (true) {
    try {
      return await attempt();
    } catch (error) {
      if ((error instanceof Refusal && error.status < 500) || !(await wantsRetry(error)))
        throw error;
    }
  }
}

/**
 * One try, for what play need not wait for. Throws on any failure.
 * @template {Path} P @param {P} path @param {object} [body] @param {number} [ms]
 * @returns {Promise<Reply<P>>}
 */
export const askOnce = async (path, body, ms) => (await send(path, body, ms)).json();

/**
 * Offers to try again after a failure. Throws Refusal when the application says no, or the
 * failure if the player gives up.
 * @template {Path} P @param {P} path @param {object} [body] @param {number} [ms]
 * @returns {Promise<Reply<P>>}
 */
export const ask = (path, body, ms) => withRetries(() => askOnce(path, body, ms));

/** A request about this browser's players or classes.
 * @template {Path} P @param {P} path @param {object} [body] */
export const askAsDevice = (path, body) => ask(path, { token: deviceKey(), ...body });

/** @param {string} path @param {object} body */
export const askForFile = async (path, body) => (await send(path, body)).blob();
