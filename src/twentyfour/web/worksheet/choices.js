// A teacher's choices, as a form and as the query string of the sheet's link.

import { el } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { t } from "../lib/text.js";
import { TIER_WORDS } from "../practice/words.js";
import { newSeed } from "./address.js";
import { HANDS_A_PAGE } from "./pages.js";

// `whole` comes last, so that a link which is cut short is refused, not read as another sheet.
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
  const tiers = Object.entries(TIER_WORDS).map(([value, word]) =>
    el(
      "label",
      {},
      el("input", { type: "checkbox", name: "tiers", value, checked: chosen.includes(value) }),
      el("b", {}, word),
    ),
  );
  const count = el("input", {
    name: "hands",
    value: query.get("hands") ?? "",
    inputmode: "numeric",
    maxlength: 9,
    autocomplete: "off",
  });
  const perPage = el("small", {}, t("{hands} fit on a page.", { hands: HANDS_A_PAGE }));
  return [
    el("fieldset", {}, el("legend", {}, t("Tiers: one or more")), el("div", "segments", ...tiers)),
    el("label", "row", el("span", {}, t("Number of hands"), perPage), count),
    toggle(
      "whole",
      t("Whole numbers only"),
      t("No hand needs a fraction."),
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
  if (!tiers) return t("Pick at least one tier.");
  if (!Number.isInteger(hands) || hands < 1) return t("Type how many hands you want, such as 12.");
  const whole = data.has("whole") ? "yes" : "no";
  return new URLSearchParams({ seed, hands: `${hands}`, tiers, whole });
}
