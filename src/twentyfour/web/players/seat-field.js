// Who takes a seat: tap the face to pick a player, or type a name to be someone new.

import { faceOf } from "../faces/face.js";
/** @import {Player} from "../wire.js" */
import { AS_TYPED, button, el, fill } from "../lib/dom.js";
import { askHome } from "../lib/own-games.js";
import { t } from "../lib/text.js";
import { openPicker } from "./picker.js";

export class SeatField {
  onChange = () => {};
  /** @type {(player: Player) => void} */
  onPicked = () => {};
  #players;
  #input;
  #face = button("seat-face", () => this.#pick());
  /** @type {Player | undefined} */
  #picked;

  /** @param {string} name the field's @param {string} label @param {string} question the picker's
   * @param {Player[]} players this device's */
  constructor(name, label, question, players) {
    this.#players = players;
    this.question = question;
    this.#face.setAttribute("aria-label", question);
    this.#input = el("input", { ...AS_TYPED, name });
    this.#input.addEventListener("input", (event) => {
      // A name is not one of the choices that the form around it keeps.
      event.stopPropagation();
      this.#draw();
    });
    this.element = el("div", "name-row", this.#face, el("label", {}, label, this.#input));
  }

  /** @param {Player | undefined} player */
  seat(player) {
    this.#picked = player;
    this.#input.value = player?.name ?? "";
    this.#input.placeholder = player?.name || t("Optional");
    this.#draw();
  }

  get name() {
    return this.#input.value;
  }

  /** Whom the server will seat. A new name makes a new player, or names a nameless one. */
  get player() {
    const typed = this.name.trim().toLowerCase();
    // A key card may have brought a second player of the same name.
    const namesake = [this.#picked, ...this.#players].find(
      (player) => player?.label.toLowerCase() === typed,
    );
    return namesake ?? (typed && this.#picked?.name ? undefined : this.#picked);
  }

  #draw() {
    fill(this.#face, faceOf(this.player));
    this.onChange();
  }

  async #pick() {
    /** @param {number} number */
    const take = async (number) => {
      // The list is shared with the other seat, and may have just grown.
      this.#players.splice(0, Infinity, ...(await askHome()).players);
      const player = this.#players.find((each) => each.number === number);
      if (player) this.onPicked(player);
      this.seat(player);
    };
    await openPicker(this.player?.number ?? 0, take, this.question);
  }
}
