// The page's one way to the application: requests, downloads and sockets.
// Each request has a time limit, and may be sent more than once.

/** @import {Ask, AskAsDevice, BodyIfAny, Path} from "../types.js" */
import { isSite } from "./address.js";
import { deviceKey } from "./device.js";
import { wantsRetry } from "./retry.js";
import { request } from "./transport.js";

export { fetchFile } from "./files.js";
export { isReachable, openSocket } from "./transport.js";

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

/** Only `never` fits every route's reply. @param {Parameters<typeof send>} asked */
const tryOnce = async (...asked) => /** @type {never} */ (await (await send(...asked)).json());

// Only so many, since a request that a ready server fails again and again has some other trouble.
const UNASKED_TRIES = 3;

/** Whether a server was there, but unready or silent. With no link at all, `fetch` throws TypeError.
 * @param {unknown} error */
const isOutage = (error) =>
  !isSite && (error instanceof Refusal ? error.status === 503 : !(error instanceof TypeError));

/** @type {typeof tryOnce} */
async function keepTrying(...asked) {
  let unasked = 0;
  while (true) {
    try {
      return await tryOnce(...asked);
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) throw error;
      const answer = await wantsRetry(error, unasked < UNASKED_TRIES && isOutage(error));
      if (!answer) throw error;
      if (answer === "unasked") unasked++;
    }
  }
}

/** Offers to try again after a failure. Throws Refusal when the application says no, or the
 * failure if the player gives up. @type {Ask} */
export const ask = keepTrying;

/** One try with no dialog, for requests in the background. Throws on any failure. @type {Ask} */
export const askOnce = tryOnce;

/** `ask`, about this browser's players or classes. @type {AskAsDevice} */
export const askAsDevice = (path, body) => keepTrying(path, { token: deviceKey(), ...body });

/** @type {AskAsDevice} */
export const askOnceAsDevice = (path, body) => tryOnce(path, { token: deviceKey(), ...body });

/** One try for a picture or a download.
 * @template {Path} P @param {P} path @param {BodyIfAny<P>} rest */
export const askForFile = async (path, ...[body, ms]) => (await send(path, body, ms)).blob();
