// Choosing four cards, by tapping or typing. The field's text is the one record of them.

import { AS_TYPED, button, el } from "../lib/dom.js";
import { t, tn } from "../lib/text.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/** @type {Record<string, string>} */
const RANK_NAMES = { A: t("A, Ace"), J: t("J, Jack"), Q: t("Q, Queen"), K: t("K, King") };

/** 0 for a word that is no card. @param {string} word */
const cardValue = (word) => RANKS.indexOf(word) + 1 || (/^1[123]?$/.test(word) ? Number(word) : 0);

/** The cards typed so far, and what is wrong with the rest. @param {string} text */
function readCards(text) {
  // Chinese and Japanese keyboards type full-width letters and digits.
  const plain = text.normalize("NFKC").toUpperCase();
  // A dash separates cards, except at the start of a word: -3 is not a card.
  const parted = plain.replace(/(\w)[-–—−]|[-–—−](?!\S)/g, "$1 ");
  /** @type {string[]} */
  let words = parted.match(/[^\s,、;()[\]]+/g) ?? [];
  // 3388 is four cards, but the 14 of "3 8 14" is a slip.
  if (words.length === 1 && /^(10|[1-9AJQK])+$/.test(words[0]) && !cardValue(words[0]))
    words = words[0].match(/10|./g) ?? [];
  const stray = words.find((word) => !cardValue(word));
  const values = words.map(cardValue).filter(Boolean);
  let problem =
    values.length > 4
      ? tn(
          "That is {count} card. A hand has four.",
          "That is {count} cards. A hand has four.",
          values.length,
        )
      : "";
  if (stray) problem = t("“{word}” is not a card. Use 1 to 13, or A, J, Q or K.", { word: stray });
  return { values: values.slice(0, 4), problem };
}

export class Picker {
  onChange = () => {};

  input = el("input", { ...AS_TYPED, placeholder: "3 3 8 8", maxlength: 40 });
  field = el("label", "row", el("span", {}, t("Or type them")), this.input);
  keys = el(
    "div",
    { class: "solver-keys", role: "group", "aria-label": t("Add a card") },
    ...RANKS.map((rank, at) => this.#key(rank, at + 1)),
    button("button", () => this.takeBack(-1), t("↶ Undo")),
  );

  constructor() {
    this.input.addEventListener("input", () => this.onChange());
  }

  get chosen() {
    return readCards(this.input.value);
  }

  /** @param {number} place counted from the end if negative */
  takeBack(place) {
    const { values } = this.chosen;
    values.splice(place, 1);
    this.choose(values);
  }

  /** @param {number[]} values */
  choose(values) {
    // The space at the end lets typing go on from a tap.
    this.input.value = values.map((value) => `${RANKS[value - 1]} `).join("");
    this.onChange();
  }

  /** @param {string} rank @param {number} value */
  #key(rank, value) {
    const key = button("button", () => this.choose([...this.chosen.values, value]), rank);
    key.toggleAttribute("data-repeats");
    if (rank in RANK_NAMES) key.setAttribute("aria-label", RANK_NAMES[rank]);
    return key;
  }
}
