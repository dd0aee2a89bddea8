// The socket to one match.

/** @import {View} from "../types.js" */
/** @import {Refused, ToServer} from "../wire.js" */
import { LiveSocket } from "../lib/live-socket.js";

// Other commands are sent again after a lost connection. These are not.
const SENT_ONCE = ["slap", "stuck", "give_up", "pause", "resign"];
/** The game after which a rematch was asked for. Visiting the review makes the server forget. */
let wantsRematch = "";

export class MatchSocket extends LiveSocket {
  /** @type {(view: View) => void} */
  onView = () => {};
  /** @type {(refused: Refused) => void} */
  onRefused = () => {};
  lastMove = "";
  /** Whether nothing has been heard since that move. */
  inDoubt = false;
  #game = "";

  /** @param {string} id @param {string} token @param {AbortSignal} signal */
  constructor(id, token, signal, path = `/api/v1/matches/${id}/socket`) {
    super(path, token, signal);
    /** The parts of a view that the server sends, all together, only when one has changed. */
    let kept = {};
    this.onMessage = (/** @type {any} */ message) => {
      this.inDoubt = false;
      if (message.type === "refused") this.onRefused(message);
      if (message.type !== "view") return;
      const { words, may, faces, hint } = message;
      if (words) kept = { words, may, faces, hint };
      Object.assign(message, kept);
      this.#game = `${id} ${message.game}`;
      if (wantsRematch === this.#game && !message.players[message.seat].ready)
        this.send({ type: "rematch" });
      this.onView(message);
    };
  }

  /** @param {ToServer} message */
  send(message) {
    if (message.type === "rematch") wantsRematch = this.#game;
    if (SENT_ONCE.includes(message.type)) [this.lastMove, this.inDoubt] = [message.type, true];
    return super.send(message);
  }
}
