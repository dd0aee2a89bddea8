// Tells the server while the menu is open or the tab is out of sight. It then stops play as soon as
// the rules allow, even if this page has been frozen by then.

/** @import {MatchSocket} from "./socket.js" */

export class Away {
  /** What the present socket was last told. */
  told = false;

  /** @param {MatchSocket} socket @param {HTMLDialogElement} menu @param {AbortSignal} signal */
  constructor(socket, menu, signal) {
    this.check = () => {
      const away = menu.open || document.hidden;
      if (away !== this.told && socket.send({ type: "away", away })) this.told = away;
    };
    document.addEventListener("visibilitychange", this.check, { signal });
    menu.addEventListener("close", this.check);
  }
}
