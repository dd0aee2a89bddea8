// Where a player has got to, so that a reload goes on from there.

import { keepInTab, recallInTab } from "../lib/storage.js";
/** @import {OpenProfile} from "./profile.js" */
import { keysFor } from "./profile.js";

/** @template Place */
export class Bookmark {
  #keys;

  /** @param {string} name @param {OpenProfile} profile */
  constructor(name, profile) {
    // Asked each time, since a newcomer gets a number with their first result.
    this.#keys = () => keysFor(name, profile);
  }

  /** @returns {Place | undefined} */
  read() {
    return this.#keys().map(recallInTab).find(Boolean);
  }

  /** @param {Place} place */
  move(place) {
    this.remove();
    keepInTab(this.#keys()[0], place);
  }

  remove() {
    for (const key of this.#keys()) keepInTab(key);
  }
}
