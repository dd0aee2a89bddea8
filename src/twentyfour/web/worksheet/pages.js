// The printed pages. Each is laid out whole, so the screen shows what the printer will make.

import { drawHand, withSuits } from "../cards/card.js";
import { el } from "../lib/dom.js";
/** @import {Child} from "../lib/dom.js" */
/** @import {IdeaOffer, Question} from "../wire.js" */
import { dotted, listOfValues, sentences } from "../lib/format.js";
import { t } from "../lib/text.js";
import { TIER_WORDS } from "../practice/words.js";

/** A hand as the pupils get it. @typedef {Pick<Question, "cards" | "tier">} Printed */
/** What stands above the hands. @typedef {{whole: boolean, example?: IdeaOffer,
 *   homework?: {title: string, name: string, due: string}}} Heading */

const HANDS_A_PAGE = 12;
const HANDS_A_ROW = 3;
const ANSWERS_A_PAGE = 24;

/** A worked example takes one row. @param {boolean} withExample */
export const handsOnFirstPage = (withExample) => HANDS_A_PAGE - (withExample ? HANDS_A_ROW : 0);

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
 * @param {Heading} heading */
export function drawHandPages(questions, seed, { whole, example, homework }) {
  const fractions = whole ? t("No fractions are needed.") : t("You may use fractions on the way.");
  const rule = sentences(
    t("Use each of the four cards once, with + − × ÷ and brackets."),
    fractions,
  );
  const sizes = { first: handsOnFirstPage(Boolean(example)), later: HANDS_A_PAGE };
  return paginate(questions, sizes, seed && t("Sheet {seed}", { seed }), (some) => [
    el("header", {}, ...(homework ? drawWhose(homework) : drawBlanks())),
    el("p", {}, rule),
    some[0].number === 1 && example && drawExample(example),
    el("ol", "worksheet-hands", ...some.map(drawQuestion)),
  ]);
}

const drawBlanks = () => [
  el("h2", {}, t("Make 24")),
  el("span", "worksheet-name", t("Name")),
  el("span", "worksheet-date", t("Date")),
];

/** @param {NonNullable<Heading["homework"]>} homework */
const drawWhose = ({ title, name, due }) => [
  el("h2", "worksheet-pupil", el("bdi", {}, name)),
  el("span", {}, dotted(title, due)),
];

/** @param {Question[]} questions @param {string} seed @param {IdeaOffer} [idea] */
export function drawKeyPages(questions, seed, idea) {
  const heads = [t("No."), t("Cards"), t("Answer"), t("Steps")];
  const sizes = { first: ANSWERS_A_PAGE, later: ANSWERS_A_PAGE };
  const which = idea
    ? t("Each answer uses “{idea}”. Any other way that makes 24 is right too.", { idea: idea.name })
    : t("This is the easiest way for each hand. Any other way that makes 24 is right too.");
  return paginate(questions, sizes, t("Key to sheet {seed}", { seed }), (some) => [
    el("header", {}, el("h2", {}, t("Answer key"))),
    el("p", {}, which),
    el(
      "table",
      "worksheet-key",
      el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
      el("tbody", {}, ...some.map(drawAnswer)),
    ),
  ]);
}

/** @template T @param {T[]} questions @param {{first: number, later: number}} sizes of the pages
 * @param {string} title @param {(some: (T & {number: number})[]) => Child[]} draw */
function paginate(questions, { first, later }, title, draw) {
  const numbered = questions.map((question, at) => ({ ...question, number: at + 1 }));
  const count = Math.ceil((numbered.length + later - first) / later);
  return Array.from({ length: count }, (_, at) => {
    const some = numbered.slice(at && first + (at - 1) * later, first + at * later);
    const place = t("Page {number} of {all}", { number: at + 1, all: count });
    const footer = el("footer", {}, dotted(t("Twenty-Four"), title, place));
    return el("article", "worksheet-page", ...draw(some), footer);
  });
}

/** @param {IdeaOffer} idea */
function drawExample({ name, thought, example: { cards, answer } }) {
  const steps = answer.steps.map((step) => el("div", "worksheet-line", step));
  return el(
    "section",
    "worksheet-hands worksheet-example",
    el(
      "div",
      {},
      el("small", {}, t("Worked example")),
      el("h3", {}, name),
      el("div", {}, thought),
      el("b", {}, `${answer.text} = 24`),
    ),
    el("div", {}, drawHand(withSuits(cards)), ...steps),
  );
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
