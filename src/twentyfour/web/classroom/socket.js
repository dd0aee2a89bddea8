// The socket to a lesson. The token decides whose screens it is sent.

/** @import {Refused, TopTable} from "../wire.js" */
import { el } from "../lib/dom.js";
import { within } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { MatchSocket } from "../table/socket.js";

const FINAL = ["lesson_over", "bad_token", "replaced"];

/** @template Screen */
export class LessonSocket extends MatchSocket {
  /** @type {(screen: Screen) => void} */
  onScreen = () => {};
  /** The server has sent this screen away, and the socket will not reconnect.
   * @type {(why: Refused) => void} */
  onEnd = () => {};
  /** In a cup, the table that everyone watches. @type {TopTable | undefined} */
  topTable;
  onTopTable = () => {};
  /** Says when the link is down. */
  banner = el("p", { class: "link-down", role: "status" });

  /** @param {string} lesson @param {string} token @param {AbortSignal} signal
   * @param {number} [watched] the pupil whose screen the teacher wants to see */
  constructor(lesson, token, signal, watched) {
    const open = within(signal);
    const path = `/page/lessons/${lesson}/socket${watched ? `?watch=${watched}` : ""}`;
    super(lesson, token, open.signal, path);
    const forTheTable = this.onMessage;
    this.onMessage = (/** @type {any} */ message) => {
      if (message.type === "refused" && FINAL.includes(message.code)) {
        open.abort();
        this.onEnd(message);
      } else if (message.type === "top_table") {
        this.topTable = message;
        this.onTopTable();
      } else if ("class_name" in message) this.onScreen(message);
      else forTheTable(message);
    };
    this.onStatus = () => this.showLink();
  }

  showLink() {
    this.banner.textContent = this.up ? "" : this.trouble || t("Connection lost. Trying again…");
  }
}
