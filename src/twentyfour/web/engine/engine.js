// The page's end of the worker. Messages wait here, in order, until Python has started.

/** @import {Failure} from "./worker.js" */
import { siteFolder } from "../lib/address.js";
import { locale } from "../lib/text.js";
import { endWaiting, showFailure, showProgress, showWaiting } from "./notices.js";

const STORE = `twentyfour ${siteFolder()}`;
const NEEDED = ["Worker", "WebAssembly", "DecompressionStream", "BroadcastChannel"];

/** Who hears the replies to each request and socket. @type {Map<number, (message: any) => void>} */
export const listeners = new Map();
/** @type {string[]} */
const waiting = [];
/** @type {Worker | undefined} */
let worker;
/** @type {"idle" | "starting" | "ready" | "failed"} */
let state = "idle";
let saves = true;
/** A download that broke off with nobody waiting is tried again when somebody is. */
let isWanted = false;

export const isReady = () => state === "ready";
export const hasFailed = () => state === "failed";
export const isAwaited = () => waiting.length > 0;

/** @param {object} message one of those in standalone/messages.py */
export function send(message) {
  const text = JSON.stringify(message);
  if (isReady()) return worker?.postMessage(text);
  waiting.push(text);
  isWanted = true;
  start();
  if (state === "starting") showWaiting();
}

export function start() {
  if (state !== "idle") return;
  state = "starting";
  if (!NEEDED.every((name) => name in globalThis)) return fail("old");
  showProgress(0);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  // With no message, it is the worker's own files that did not come.
  worker.onerror = ({ message }) => isReady() || fail(message ? "old" : "download");
  worker.postMessage({ name: saves ? STORE : null, language: locale() });
}

/** @param {any} message */
function hear(message) {
  if (message.type === "progress") showProgress(message.share);
  else if (message.type === "failed") fail(message.why, message.message);
  else if (message.type === "ready") begin();
  else listeners.get(message.id)?.(message);
}

function begin() {
  state = "ready";
  endWaiting();
  dispatchEvent(new Event("engine-ready"));
  for (const text of waiting.splice(0)) worker?.postMessage(text);
}

/** @param {Failure} why @param {string} [message] */
async function fail(why, message) {
  const hadBegun = isReady();
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  endWaiting();
  state = why === "download" && !isWanted ? "idle" : "failed";
  if (state === "idle") return;
  const choice = await showFailure(why, message);
  // Only a page that has been told nothing yet can carry on with another worker.
  if (hadBegun || why === "refused") return location.reload();
  if (choice === "unsaved") saves = false;
  state = "idle";
  start();
  if (isAwaited()) showWaiting();
}
