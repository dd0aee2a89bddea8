// One pupil's record, across lessons.

/** @import {Child} from "../../../lib/dom.js" */
/** @import {HomeworkTotals, LessonRow, ReportedLesson, SlipMade} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { drawHand, withSuits } from "../../../cards/card.js";
import { ask } from "../../../lib/application.js";
import { button, el, fill } from "../../../lib/dom.js";
import { dateOf, dotted } from "../../../lib/format.js";
import { t } from "../../../lib/text.js";
import { drawAccuracy, howToRead, outOf, usualTime } from "./figures.js";

/** @param {ReportedLesson} lesson */
export const whenItWas = ({ opened_at, is_open }) =>
  dotted(
    dateOf(opened_at * 1000, {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
    }),
    is_open && t("Still open"),
  );

/** @param {OpenClass} open @param {number} pupil @returns {Promise<Child[]>} */
export async function drawRecord(open, pupil) {
  const fetchRecord = (every_lesson = false) =>
    ask(`/page/classes/${open.id}/record`, { token: open.key, pupil, every_lesson });
  const { total: all, lessons, homework } = await fetchRecord();
  if (!all.rounds) return [el("p", "hint", t("No rounds played yet.")), ...drawHomework(homework)];
  /** @type {[string, Child][]} */
  const figures = [
    [t("Rounds won"), outOf(all.won, all.rounds)],
    [t("Partner was quicker"), `${all.beaten}`],
    [t("Ran out of time"), `${all.timed_out}`],
    [t("Gave up"), `${all.gave_up}`],
    [t("Right answers"), drawAccuracy(all.accuracy)],
    [t("Usual time"), usualTime(all)],
    ...all.ideas.map(
      ({ name, accuracy }) => /** @type {[string, Child]} */ ([name, drawAccuracy(accuracy)]),
    ),
  ];
  const heads = [t("Lesson"), t("Rounds won"), t("Right answers"), t("Usual time")];
  const rows = el("tbody", {}, ...lessons.map(drawLesson));
  const listAll = open.trying(async () => {
    fill(rows, ...(await fetchRecord(true)).lessons.map(drawLesson));
    earlier.remove();
  });
  const earlier = button("button", listAll, t("Earlier lessons"));
  const table = el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", {}, head)))),
    rows,
  );
  return [
    el("h3", {}, t("All lessons")),
    el("div", "ledger", drawPairs(figures), howToRead()),
    ...drawHomework(homework),
    all.slips.length > 0 && el("h3", {}, t("Latest slips")),
    ...all.slips.map(drawSlip),
    el("h3", {}, t("Lesson by lesson")),
    el("div", "ledger", table),
    all.lessons > lessons.length && earlier,
  ];
}

/** @param {[string, Child][]} figures */
const drawPairs = (figures) =>
  el(
    "dl",
    {},
    ...figures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );

/** @param {HomeworkTotals} totals */
function drawHomework({ given = 0, done = 0, late = 0, alone = 0, helped = 0, slips = 0 }) {
  if (!given) return [];
  const pairs = drawPairs([
    [t("Handed in"), outOf(done, given)],
    [t("Late"), `${late}`],
    [t("Hands solved alone"), outOf(alone, alone + helped)],
    [t("Slips"), `${slips}`],
  ]);
  return [el("h3", {}, t("Homework")), el("div", "ledger", pairs)];
}

/** @param {SlipMade} slip */
export const drawSlip = ({ cards, text, why }) =>
  el(
    "div",
    "ledger slip-made",
    drawHand(withSuits(cards)),
    el("div", {}, text && el("code", {}, text), el("p", {}, why)),
  );

/** @param {LessonRow} row */
function drawLesson({ lesson, report }) {
  const cells = [
    outOf(report.won, report.rounds),
    drawAccuracy(report.accuracy),
    usualTime(report),
  ];
  const when = el("th", { scope: "row", translate: "no" }, whenItWas(lesson));
  return el("tr", {}, when, ...cells.map((cell) => el("td", {}, cell)));
}
