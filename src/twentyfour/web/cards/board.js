// The four places on the table. They never move; only what lies on them changes.

/** @import {Face} from "./card.js" */
import { el, fill } from "../lib/dom.js";
import { onPress } from "../lib/press.js";
import { t } from "../lib/text.js";
import { measure } from "../lib/viewport.js";
import { drawCard, nameOf } from "./card.js";

/** @typedef {{face: Face, pressable?: boolean, selected?: boolean, tag?: string}} Place */

export class Board {
  /** @type {(place: number) => void} */
  onPress = () => {};
  buttons = [0, 1, 2, 3].map((place) =>
    onPress(el("button", { type: "button", class: "place" }), () => {
      if (this.#places[place]?.pressable) this.onPress(place);
    }),
  );
  element = el(
    "div",
    { class: "board", role: "group", "aria-label": t("Cards") },
    el("div", "places", ...this.buttons),
  );
  /** @type {Place[]} */
  #places = [];

  constructor() {
    measure(this.element, (w, h) => ({ wide: w >= 1.5 * h }));
  }

  /** @param {Place[]} places */
  show(places) {
    places.forEach(({ face, pressable, selected, tag }, at) => {
      const button = this.buttons[at];
      const name = nameOf(face);
      const before = this.#places[at];
      if (!before || JSON.stringify(before.face) !== JSON.stringify(face) || before.tag !== tag) {
        fill(button, drawCard(face), tag && el("span", "tag", tag));
        button.classList.toggle("tagged", Boolean(tag));
      }
      button.setAttribute("aria-label", tag ? t("{card}: {tag}", { card: name, tag }) : name);
      button.setAttribute("aria-pressed", String(Boolean(selected)));
      // Not `disabled`, which would drop the focus and hide the card from some screen readers.
      button.setAttribute("aria-disabled", String(!pressable));
      button.tabIndex = pressable ? 0 : -1;
    });
    this.#places = places;
  }
}
