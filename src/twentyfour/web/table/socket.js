// The socket to one match.

/** @import {Refused, TableWords, ToServer, WordedView} from "../wire.js" */
import { LiveSocket } from "../lib/live-socket.js";

// The rest are sent again by themselves.
const SENT_ONCE = ["slap", "stuck", "give_up", "pause", "resign"];
/** The match whose rematch was asked for. The server forgets that during a look at the review. */
let wantsRematch = "";

export class MatchSocket extends LiveSocket {
  /** @type {(view: WordedView) => void} */
  onView = () => {};
  /** @type {(refused: Refused) => void} */
  onRefused = () => {};
  lastMove = "";
  /** Whether nothing has been heard since that move. */
  inDoubt = false;
  #game = "";

  /** @param {string} id @param {string} token @param {AbortSignal} signal */
  constructor(id, token, signal, path = `/api/v1/matches/${id}/socket?words`) {
    super(path, token, signal);
    /** The server sends words only when they change. @type {TableWords | undefined} */
    let words;
    this.onMessage = (/** @type {any} */ message) => {
      this.inDoubt = false;
      if (message.type === "refused") this.onRefused(message);
      if (message.type !== "view") return;
      words = message.words ??= words;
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
