// The socket to one match.

/** @import {Refused, TableWords, WordedView} from "../wire.js" */
import { LiveSocket } from "../lib/live-socket.js";

export class MatchSocket extends LiveSocket {
  /** @type {(view: WordedView) => void} */
  onView = () => {};
  /** @type {(refused: Refused) => void} */
  onRefused = () => {};

  /** @param {string} id @param {string} token @param {AbortSignal} signal */
  constructor(id, token, signal) {
    super(`/api/v1/matches/${id}/socket?words`, { token }, signal);
    /** The server sends words only when they change. @type {TableWords | undefined} */
    let words;
    this.onMessage = (/** @type {any} */ message) => {
      if (message.type === "refused") this.onRefused(message);
      if (message.type !== "view") return;
      words = message.words ??= words;
      this.onView(message);
    };
  }
}
