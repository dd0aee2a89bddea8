// Two checks side by side, for the class and each pupil. It prints on one page.

/** @import {Child} from "../../../lib/dom.js" */
/** @import {CheckScore, CheckSet, Compared, Growth} from "../../../wire.js" */
import { el } from "../../../lib/dom.js";
import { dateOf, dotted, inSeconds, numberLocale } from "../../../lib/format.js";
import { t, tn } from "../../../lib/text.js";
import { drawPupil } from "./figures.js";

const HANDS = 10;
const MARKS = { better: "▲ ", worse: "▼ ", too_small: "" };
// More pupils than this are printed in two columns.
const ROWS_A_COLUMN = 36;

/** @param {Growth} growth @param {CheckSet} check */
export function numberAndDay({ checks }, { id, due }) {
  const number = checks.findIndex((each) => each.id === id) + 1;
  const day = dateOf(Date.parse(due), {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  return [t("Check {number}", { number }), day];
}

/** @param {string[]} words */
const drawHead = ([number, day]) => el("span", {}, number, el("small", {}, day));

/** @param {string} name of the class @param {Growth} growth @returns {Child[]} */
export function drawGrowth(name, growth) {
  const { before, after, pupils, whole_class, counted } = growth;
  if (!before) return [el("p", {}, t("Results show here once a pupil has finished a check."))];
  const checks = after ? [before, after] : [before];
  const heads = [t("Name"), ...checks.map((check) => drawHead(numberAndDay(growth, check)))];
  if (after) heads.push(t("Any change?"));
  /** @param {Child[]} who @param {Compared} compared */
  const drawRow = (who, compared) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("span", {}, ...who)),
      drawScore(compared.before),
      after && drawScore(compared.after),
      after && drawChange(compared),
    );
  const count = el("small", "table-note", tn("{count} pupil", "{count} pupils", counted));
  const first = drawRow([t("Whole class"), count], whole_class);
  first.className = "whole-class";
  const rows = pupils.map((pupil) => drawRow(drawPupil(pupil), pupil.compared));
  const table = el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", {}, head)))),
    el("tbody", {}, first, ...rows),
  );
  const inColumns = pupils.length > ROWS_A_COLUMN;
  return [
    el("h2", {}, t("Checks of {name}", { name })),
    after && el("p", {}, summary(growth)),
    el("div", inColumns ? "growth-columns" : "", table),
    el(
      "p",
      "table-note",
      t(
        "Hands solved out of 10, and the usual time for a hand. A hand that was skipped counts as 2 minutes. The class's row is the average of those who finished each check shown.",
      ),
    ),
    after &&
      el(
        "p",
        "table-note",
        t(
          "Change goes by the times. “Too small to tell” means that luck or an off day could explain it, not that the pupil has learned nothing. Ten hands show only a large change in one pupil, and a smaller one in a class. In simulation, up to 1 in 20 pupils who have not changed are marked by chance.",
        ),
      ),
  ];
}

/** @param {Growth} growth */
function summary({ pupils }) {
  const count = (/** @type {Compared["change"]} */ change) => ({
    count: pupils.filter(({ compared }) => compared.change === change).length,
  });
  return dotted(
    t("Improved: {count}", count("better")),
    t("Fell back: {count}", count("worse")),
    t("Too small to tell: {count}", count("too_small")),
  );
}

/** @param {CheckScore | null} score */
function drawScore(score) {
  if (!score) return el("td", {}, "–");
  const bar = el("i", { "aria-hidden": "true" });
  bar.style.setProperty("--solved", `${(100 * score.solved) / HANDS}%`);
  const solved = el(
    "b",
    {},
    t("{some} of {all}", { some: score.solved.toLocaleString(numberLocale()), all: HANDS }),
  );
  return el(
    "td",
    {},
    el("span", "check-score", bar, solved, el("small", {}, inSeconds(score.seconds * 1000))),
  );
}

/** @param {Compared} compared */
const drawChange = ({ change, says }) =>
  el("td", { "data-change": change ?? "none" }, change ? `${MARKS[change]}${says}` : "–");
