// A teacher's choices, as a form and as the query string of the sheet's link.

/** @import {IdeaOffer} from "../wire.js" */
/** @import {Choice} from "../lib/fields.js" */
import { el, setText } from "../lib/dom.js";
import { select, toggle, valueIn } from "../lib/fields.js";
import { t } from "../lib/text.js";
import { TIER_WORDS } from "../practice/words.js";
import { newSeed } from "./address.js";
import { handsOnFirstPage } from "./pages.js";

// `whole` or `example` comes last, so that a link which is cut short is refused, not read as
// another sheet.
/** @param {string | null} idea */
export const firstChoices = (idea) =>
  new URLSearchParams({
    seed: newSeed(),
    hands: `${handsOnFirstPage(idea !== null)}`,
    ...(idea === null ? { tiers: "easy-medium", whole: "yes" } : { idea, example: "yes" }),
  });

/** @param {URLSearchParams} query @param {IdeaOffer[]} ideas */
export function drawChoices(query, ideas) {
  const chosen = query.get("tiers")?.split("-") ?? ["easy", "medium"];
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
  const perPage = el("small");
  /** @type {Choice[]} */
  const named = ideas.map(({ idea, name }) => [idea, name]);
  const idea = select("idea", t("Idea"), [["", t("All ideas")], ...named], ideaIn(query));
  const byTier = el(
    "fieldset",
    {},
    el("legend", {}, t("Tiers: one or more")),
    el("div", "segments", ...tiers),
  );
  const [whole, example] = [
    ["whole", t("Whole numbers only"), t("No hand needs a fraction.")],
    ["example", t("Worked example"), t("At the top of the first page.")],
  ].map(([name, label, detail]) => toggle(name, label, detail, query.get(name) !== "no"));
  const howMany = el("label", "row", el("span", {}, t("Number of hands"), perPage), count);
  const form = el("form", {}, idea, byTier, howMany, whole, example);
  let fit = 0;
  const follow = () => {
    const data = new FormData(form);
    byTier.hidden = whole.hidden = Boolean(data.get("idea"));
    example.hidden = !byTier.hidden;
    const fitsNow = handsOnFirstPage(!example.hidden && data.has("example"));
    // A sheet of one full page stays so.
    if (count.value === `${fit}` && fit) count.value = `${fitsNow}`;
    fit = fitsNow;
    setText(perPage, t("{hands} fit on a page.", { hands: fit }));
  };
  form.addEventListener("input", follow);
  follow();
  return form;
}

/** The idea of the sheet that a link gives. @param {URLSearchParams} query */
export const ideaIn = (query) =>
  query.has("tiers") || query.has("cards") ? null : query.get("idea");

/** @param {HTMLFormElement} form @param {string} seed
 * @returns {URLSearchParams | string} the query, or what to mend */
export function readChoices(form, seed) {
  const data = new FormData(form);
  const tiers = data.getAll("tiers").join("-");
  const hands = Number(String(data.get("hands")).normalize("NFKC"));
  const idea = valueIn(data, "idea");
  if (!idea && !tiers) return t("Pick at least one tier.");
  if (!Number.isInteger(hands) || hands < 1) return t("Type how many hands you want, such as 12.");
  const [whole, example] = ["whole", "example"].map((name) => (data.has(name) ? "yes" : "no"));
  return new URLSearchParams({
    seed,
    hands: `${hands}`,
    ...(idea ? { idea, example } : { tiers, whole }),
  });
}
