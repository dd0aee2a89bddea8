// How messages travel: by HTTP and WebSocket, to the server that the page came from.
// The static site has engine/transport.js in its place. Only application.js imports either.

import { fetchFile } from "./files.js";
import { locale } from "./text.js";

/** GET, or POST if there is a body. @param {string} path @param {unknown} [body] @param {number} [ms] */
export function request(path, body, ms) {
  const headers = { "Content-Type": "application/json", "Accept-Language": locale() };
  const method = body ? "POST" : "GET";
  return fetchFile(path, { method, headers, body: JSON.stringify(body) }, ms);
}

export const isReachable = () =>
  fetchFile("/healthz").then(
    (reply) => reply.ok,
    () => false,
  );

/** @param {string} path
 * @param {{onOpen: () => void, onMessage: (message: any) => void, onClose: () => void}} listeners */
export function openSocket(path, { onOpen, onMessage, onClose }) {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  socket.onopen = onOpen;
  socket.onclose = onClose;
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  return {
    /** @param {object} message @returns {boolean} whether it was sent */
    send(message) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(message));
      return true;
    },
    /** No listener is called after this. */
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
