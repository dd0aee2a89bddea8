// Plain requests to our own server. Each has a time limit, and may be sent more than once.

/** @import {Path, Reply} from "../types.js" */
import { button, el, LOAD_MS, messageOf } from "./dom.js";
import { locale, t } from "./text.js";

const REPLY_MS = 8000;

export class Refusal extends Error {
  name = "Refusal";

  /** @param {string} code @param {string} message */
  constructor(code, message, status = 400) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** @param {string | URL} url @param {RequestInit} [request] */
export function fetchWithin(url, request, ms = REPLY_MS) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms);
  return fetch(url, { ...request, signal: limit.signal });
}

/**
 * GET, or POST if there is a body, for what play need not wait for. Throws on any failure.
 * @template {Path} P @param {P} path @param {object} [body] @param {number} [ms]
 * @returns {Promise<Reply<P>>}
 */
export async function askOnce(path, body, ms) {
  const headers = { "Content-Type": "application/json", "Accept-Language": locale() };
  const method = body ? "POST" : "GET";
  const response = await fetchWithin(path, { method, headers, body: JSON.stringify(body) }, ms);
  const reply = await response.json();
  if (!response.ok) throw new Refusal(reply.code, reply.message, response.status);
  return reply;
}

/**
 * The same, but offers to try again. Throws Refusal when the server says no, or the failure if
 * the player gives up.
 * @template {Path} P @param {P} path @param {object} [body] @param {number} [ms]
 * @returns {Promise<Reply<P>>}
 */
export async function ask(path, body, ms) {
  while (true) {
    try {
      return /** @type {any} */ (await askOnce(path, body, ms));
    } catch (error) {
      if ((error instanceof Refusal && error.status < 500) || !(await wantsRetry(error)))
        throw error;
    }
  }
}

/** Wrap every `import()` in this. A browser remembers one that failed, so only a reload mends it.
 * @template T @param {Promise<T>} loading @returns {Promise<T>} */
export async function loaded(loading) {
  try {
    return await new Promise((done, fail) => {
      loading.then(done, fail);
      setTimeout(fail, LOAD_MS);
    });
  } catch (error) {
    if (!(await reloadIfUpgraded())) {
      do if (!(await wantsRetry(error))) throw error;
      while ((await ownStatus()) >= 500);
      location.reload();
    }
    return new Promise(() => {});
  }
}

/** A server that was upgraded no longer has this version's files, this one included. */
export async function reloadIfUpgraded() {
  const gone = (await ownStatus()) === 404;
  if (gone) location.reload();
  return gone;
}

const ownStatus = () =>
  fetchWithin(import.meta.url, { method: "HEAD", cache: "no-store" }).then(
    (reply) => reply.status,
    () => 503,
  );

/** One question serves all that fail together. @type {Promise<boolean> | undefined} */
let asking;

/** @param {unknown} error */
function wantsRetry(error) {
  asking ??= new Promise((done) => {
    const again = button("button primary", () => dialog.close("again"), t("Try again"));
    const cancel = button("button", () => dialog.close(), t("Cancel"));
    const says = el("p", { id: "failure" }, messageOf(error));
    const dialog = el(
      "dialog",
      { "aria-labelledby": says.id },
      el("div", "stack", says, again, cancel),
    );
    addEventListener("popstate", () => dialog.close(), { once: true });
    dialog.onclose = () => {
      asking = undefined;
      dialog.remove();
      done(dialog.returnValue === "again");
    };
    document.body.append(dialog);
    dialog.showModal();
  });
  return asking;
}
