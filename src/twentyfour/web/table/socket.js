// The socket to the server. It reconnects by itself until `signal` aborts.

/** @import {Refused, TableWords, WordedView} from "../wire.js" */
import { language } from "../lib/text.js";

// A socket that has been quiet this long is asked for a sign of life, and has as long to give one.
const QUIET_MS = 4000;

export class MatchSocket {
  /** @type {(view: WordedView) => void} */
  onView = () => {};
  /** @type {(refused: Refused) => void} */
  onRefused = () => {};
  /** @type {(up: boolean) => void} */
  onStatus = () => {};
  up = false;

  /** @type {WebSocket | undefined} */
  #socket;
  /** The server sends words only when they change. @type {TableWords | undefined} */
  #words;
  #timer = 0;
  #failures = 0;
  #address;
  #token;

  /** @param {string} id @param {string} token @param {AbortSignal} signal */
  constructor(id, token, signal) {
    this.#address = `${location.origin.replace("http", "ws")}/api/v1/matches/${id}/socket?words`;
    this.#token = token;
    // After a sleep or a change of network, find out at once whether the socket still works.
    const check = () => document.hidden || (this.#socket ? this.#probe() : this.#connect());
    addEventListener("online", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    signal.addEventListener("abort", () => this.#hangUp());
    this.#connect();
  }

  /** @param {{type: string} & Record<string, unknown>} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    this.#after(2 * QUIET_MS, () => this.#lose());
    socket.onopen = () => this.send({ type: "hello", token: this.#token, language: language() });
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#after(QUIET_MS, () => this.#probe());
      const message = JSON.parse(data);
      if (message.type === "refused") this.onRefused(message);
      if (message.type !== "view") return;
      if (!this.up) this.onStatus(true);
      this.up = true;
      this.#failures = 0;
      this.#words = message.words ??= this.#words;
      this.onView(message);
    };
  }

  #probe() {
    this.send({ type: "ping" });
    this.#after(QUIET_MS, () => this.#lose());
  }

  #lose() {
    this.#hangUp();
    this.onStatus(false);
    // The spread keeps a whole class from coming back in the same instant.
    const wait = Math.min(2000, 200 * 2 ** this.#failures++) * (0.5 + Math.random());
    this.#after(wait, () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.up = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** @param {number} ms @param {() => void} act */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
