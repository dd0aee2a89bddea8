// How messages travel on the static site: to the application in a Web Worker.
// The build puts this in the place of lib/transport.js, and it offers the same.

import { locale } from "../lib/text.js";
import { checkHome, earlyReply, hasBeenHere, keepHomeSoon } from "./early.js";
import { isReady, listeners, send, start } from "./engine.js";

let lastId = 0;
let hasAskedToPersist = false;

/** @param {string} path @param {unknown} [body] @returns {Promise<Response>} */
function askEngine(path, body) {
  const id = ++lastId;
  return new Promise((done) => {
    listeners.set(id, ({ status, content_type, data }) => {
      listeners.delete(id);
      done(new Response(data, { status, headers: { "Content-Type": content_type } }));
    });
    const [method, text] = body ? ["POST", JSON.stringify(body)] : ["GET", ""];
    send({ type: "request", id, method, path, body: text, language: locale() });
  });
}

/** Nothing here can be lost on the way, so there is no time limit.
 * @type {typeof import("../lib/transport.js").request} */
export async function request(path, body) {
  const early = !isReady() && (await earlyReply(path));
  if (early) return new Response(JSON.stringify(early));
  const response = await askEngine(path, body);
  if (body) keepHomeSoon(askEngine);
  if (response.status === 201 || path === "/page/progress/attempt") askToPersist();
  return response;
}

/** Firefox puts the question to the player, so it waits until there is something to keep. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToPersist = true;
}

export const isReachable = async () => true;

/** @type {typeof import("../lib/transport.js").openSocket} */
export function openSocket(path, { onOpen, onMessage, onClose }) {
  const id = ++lastId;
  listeners.set(id, ({ type, data }) => {
    if (type === "close") {
      listeners.delete(id);
      return onClose();
    }
    const message = JSON.parse(new TextDecoder().decode(data));
    if (message.phase === "result" || message.phase === "over") keepHomeSoon(askEngine);
    onMessage(message);
  });
  send({ type: "open", id, path });
  queueMicrotask(() => listeners.has(id) && onOpen());
  return {
    send(message) {
      if (listeners.has(id)) send({ type: "send", id, text: JSON.stringify(message) });
      return listeners.has(id);
    },
    close() {
      if (listeners.delete(id)) send({ type: "close", id });
    },
  };
}

addEventListener("engine-ready", () => checkHome(askEngine));
// On a first visit the first screen has the line to itself, and the download starts behind it.
if (hasBeenHere()) start();
else
  new MutationObserver((_, watcher) => {
    watcher.disconnect();
    start();
  }).observe(document.body, { childList: true });
