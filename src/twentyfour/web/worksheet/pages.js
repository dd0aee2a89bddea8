// The printed pages. Each is laid out whole, so the screen shows what the printer will make.

import { drawHand, withSuits } from "../cards/card.js";
import { el } from "../lib/dom.js";
/** @import {Question} from "../wire.js" */
import { dotted, listOfValues, sentences } from "../lib/format.js";
import { t } from "../lib/text.js";
import { TIER_WORDS } from "../practice/words.js";

/** A hand as the pupils get it. @typedef {Pick<Question, "cards" | "tier">} Printed */

export const HANDS_A_PAGE = 12;
const ANSWERS_A_PAGE = 24;

/** @param {HTMLElement[]} parts */
export function stackPages(...parts) {
  // The pages' height follows from their width, so the width is read off a line with no height.
  const ruler = el("div");
  const pages = el("div", "worksheet-pages", ruler, ...parts);
  const measure = () => pages.style.setProperty("--w", `${ruler.clientWidth / 100}px`);
  new ResizeObserver(measure).observe(ruler);
  return pages;
}

/** @param {Printed[]} questions @param {string} seed the sheet's number, if it is known
 * @param {boolean} whole */
export function drawHandPages(questions, seed, whole) {
  const fractions = whole ? t("No fractions are needed.") : t("You may use fractions on the way.");
  const rule = sentences(
    t("Use each of the four cards once, with + − × ÷ and brackets."),
    fractions,
  );
  return paginate(questions, HANDS_A_PAGE, seed && t("Sheet {seed}", { seed }), (some) => [
    el(
      "header",
      {},
      el("h2", {}, t("Make 24")),
      el("span", "worksheet-name", t("Name")),
      el("span", "worksheet-date", t("Date")),
    ),
    el("p", {}, rule),
    el("ol", "worksheet-hands", ...some.map(drawQuestion)),
  ]);
}

/** @param {Question[]} questions @param {string} seed */
export function drawKeyPages(questions, seed) {
  const heads = [t("No."), t("Cards"), t("Answer"), t("Steps")];
  return paginate(questions, ANSWERS_A_PAGE, t("Key to sheet {seed}", { seed }), (some) => [
    el("header", {}, el("h2", {}, t("Answer key"))),
    el(
      "p",
      {},
      t("This is the easiest way for each hand. Any other way that makes 24 is right too."),
    ),
    el(
      "table",
      "worksheet-key",
      el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
      el("tbody", {}, ...some.map(drawAnswer)),
    ),
  ]);
}

/** @template T @param {T[]} questions @param {number} perPage @param {string} title
 * @param {(some: (T & {number: number})[]) => Node[]} draw */
function paginate(questions, perPage, title, draw) {
  const numbered = questions.map((question, at) => ({ ...question, number: at + 1 }));
  const count = Math.ceil(numbered.length / perPage);
  return Array.from({ length: count }, (_, at) => {
    const some = numbered.slice(at * perPage, (at + 1) * perPage);
    const place = t("Page {number} of {all}", { number: at + 1, all: count });
    const footer = el("footer", {}, dotted(t("Twenty-Four"), title, place));
    return el("article", "worksheet-page", ...draw(some), footer);
  });
}

/** @param {Printed & {number: number}} question */
function drawQuestion({ number, cards, tier }) {
  return el(
    "li",
    {},
    el("p", {}, el("b", {}, `${number}`), el("span", {}, TIER_WORDS[tier])),
    drawHand(withSuits(cards)),
    // One line for each step, the last ending in 24. They are borders: printers omit backgrounds.
    el("div", "worksheet-line"),
    el("div", "worksheet-line"),
    el("div", "worksheet-line", "= 24"),
  );
}

/** @param {Question & {number: number}} question */
function drawAnswer({ number, cards, answer }) {
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, `${number}`),
    el("td", {}, listOfValues(cards)),
    el("td", {}, el("b", {}, answer.text)),
    el("td", {}, el("div", {}, ...answer.steps.map((step) => el("span", {}, `${step} `)))),
  );
}
