// A socket to the server that watches its link and reconnects by itself, until `signal` aborts.
// The server must answer `hello` with some message, and `ping` with another.

/** @import {ToServer} from "../wire.js" */
import { isReachable, openSocket } from "./application.js";
import { reloadIfUpgraded } from "./loading.js";
import { locale } from "./text.js";

// A quiet link is pinged. With no answer it is first reported as down, and later replaced.
const QUIET_MS = 3500;
const ANSWER_MS = 2000;
const SLOW_MS = 1000;
const GIVE_UP_MS = 10_000;

export class LiveSocket {
  /** @type {(message: any) => void} */
  onMessage = () => {};
  /** @type {(up: boolean) => void} */
  onStatus = () => {};
  /** Called when the socket is given up: the last messages sent may not have arrived. */
  onLost = () => {};
  up = false;
  /** Why the server hung up, if the link was not to blame. */
  trouble = "";

  /** @type {ReturnType<typeof openSocket> | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #askedAt = 0;
  /** The last two round trips. A link that is always slow is given longer. */
  #trips = [0, 0];
  #path;
  #token;
  #signal;

  /** @param {string} path @param {string} token @param {AbortSignal} signal */
  constructor(path, token, signal) {
    this.#path = path;
    this.#token = token;
    this.#signal = signal;
    // After a sleep or a change of network, find out at once whether the socket still works.
    const check = () => document.hidden || (this.#socket ? this.#probe() : this.#reconnect());
    addEventListener("online", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    signal.addEventListener("abort", () => this.#hangUp());
    this.#connect();
  }

  /** @param {ToServer} message @returns {boolean} whether it was sent */
  send(message) {
    return this.#socket?.send(message) ?? false;
  }

  #connect() {
    this.#after(GIVE_UP_MS, () => this.#lose());
    this.#socket = openSocket(this.#path, {
      onOpen: () => this.send({ type: "hello", token: this.#token, language: locale() }),
      onMessage: (message) => this.#hear(message),
      onClose: () => this.#lose(),
    });
  }

  /** @param {{type: string, code?: string, message?: string}} message */
  #hear(message) {
    this.#after(QUIET_MS, () => this.#probe());
    this.trouble = (message.code === "storage" && message.message) || "";
    if (message.type === "pong" && this.#askedAt) this.#noteTrip();
    if (!this.up && message.type !== "refused") {
      this.#failures = 0;
      this.#tell(true);
    }
    this.onMessage(message);
  }

  // Firefox waits longer after each failed handshake, so none is tried until the server answers.
  async #reconnect() {
    const reachable = await isReachable();
    if (this.#socket || this.#signal.aborted) return;
    if (!reachable) {
      this.trouble = "";
      return this.#lose();
    }
    this.#connect();
    // A server that was upgraded meanwhile may send what this page cannot draw.
    await reloadIfUpgraded();
  }

  #probe() {
    this.send({ type: "ping" });
    this.#askedAt = performance.now();
    this.#after(Math.max(ANSWER_MS, Math.min(...this.#trips) + SLOW_MS), () => {
      this.#tell(false);
      this.#after(GIVE_UP_MS, () => this.#lose());
    });
  }

  #noteTrip() {
    const [before, trip] = [this.#trips[1], Math.min(QUIET_MS, performance.now() - this.#askedAt)];
    this.#trips = [before, trip];
    this.#askedAt = 0;
    // Ping again at once, or two separate stalls would be taken for a link that is always slow.
    if (before <= SLOW_MS && trip > SLOW_MS) this.#probe();
  }

  #lose() {
    this.#hangUp();
    this.#tell(false);
    this.onLost();
    // The spread keeps a whole class from coming back in the same instant.
    const wait = Math.min(2000, 200 * 2 ** this.#failures++) * (0.5 + Math.random());
    this.#after(wait, () => this.#reconnect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** @param {boolean} up */
  #tell(up) {
    this.up = up;
    this.onStatus(up);
  }

  /** @param {number} ms @param {() => void} act */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
