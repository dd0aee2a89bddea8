// A teacher's choices, as a form and as the query string of the sheet's link.

import { el } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { TIERS } from "../practice/words.js";
import { HANDS_A_PAGE } from "./pages.js";

export const newSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

// `whole` comes last: cut short, it cannot be read, where a shorter seed or count could.
export const firstChoices = () =>
  new URLSearchParams({
    seed: newSeed(),
    hands: `${HANDS_A_PAGE}`,
    tiers: "easy-medium",
    whole: "yes",
  });

/** @param {URLSearchParams} query */
export function drawChoices(query) {
  const chosen = query.get("tiers")?.split("-") ?? [];
  const tiers = Object.keys(TIERS).map((value) =>
    el(
      "label",
      {},
      el("input", { type: "checkbox", name: "tiers", value, checked: chosen.includes(value) }),
      el("b", {}, value),
    ),
  );
  const count = el("input", {
    name: "hands",
    value: query.get("hands") ?? "",
    inputmode: "numeric",
    maxlength: 9,
    autocomplete: "off",
  });
  const perPage = el("small", {}, `${HANDS_A_PAGE} fit on a page.`);
  return [
    el("fieldset", {}, el("legend", {}, "Tiers: one or more"), el("div", "segments", ...tiers)),
    el("label", "row", el("span", {}, "Number of hands", perPage), count),
    toggle(
      "whole",
      "Whole numbers only",
      "No hand needs a fraction.",
      query.get("whole") === "yes",
    ),
  ];
}

/** @param {HTMLFormElement} form @param {string} seed
 * @returns {URLSearchParams | string} the query, or what to mend */
export function readChoices(form, seed) {
  const data = new FormData(form);
  const tiers = data.getAll("tiers").join("-");
  const hands = Number(String(data.get("hands")).normalize("NFKC"));
  if (!tiers) return "Pick at least one tier.";
  if (!Number.isInteger(hands) || hands < 1) return "Type how many hands you want, such as 12.";
  const whole = data.has("whole") ? "yes" : "no";
  return new URLSearchParams({ seed, hands: `${hands}`, tiers, whole });
}
