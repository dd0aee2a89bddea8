// Something to watch while the other player has a head start.

import { face } from "../faces/face.js";
import { el } from "../lib/dom.js";

// For a seat that has no face.
const STAND_IN = "white-penguin";

export class Lane {
  #runner = el("span");
  element = el("span", "lane", this.#runner);

  /** @param {string | undefined} id the waiting player's face
   * @param {number} left @param {number} total in seconds */
  draw(id, left, total) {
    if (!this.#runner.firstChild) this.#runner.append(face(id || STAND_IN));
    // It glides for a second, so it is sent to where it will be by then.
    this.#runner.style.left = `${(100 * (total - left + 1)) / total}%`;
    return this.element;
  }
}
