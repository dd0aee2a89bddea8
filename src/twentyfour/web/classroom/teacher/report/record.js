// One pupil's record, across lessons.

/** @import {Child} from "../../../lib/dom.js" */
/** @import {PastLesson, SlipMade} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { drawHand, withSuits } from "../../../cards/card.js";
import { el } from "../../../lib/dom.js";
import { dateOf } from "../../../lib/format.js";
import { t } from "../../../lib/text.js";
import { drawAccuracy, howToRead, outOf, usualTime } from "./figures.js";

/** @param {PastLesson} lesson */
export const whenItWas = ({ opened_at }) =>
  dateOf(opened_at * 1000, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** @param {OpenClass} open @param {number} pupil @returns {Promise<Child[]>} */
export async function drawRecord(open, pupil) {
  const [{ kinds, pupils }, lessons] = await Promise.all([
    open.ask("report"),
    open.ask("lessons", { pupil }),
  ]);
  const all = pupils.find((each) => each.id === pupil);
  if (!all?.rounds) return [el("p", "hint", t("No rounds played yet."))];
  /** @type {[string, Child][]} */
  const figures = [
    [t("Rounds won"), outOf(all.won, all.rounds)],
    [t("Partner was quicker"), `${all.beaten}`],
    [t("Right answers"), drawAccuracy(all.accuracy)],
    [t("Usual time"), usualTime(all)],
    ...kinds.map(
      (kind, at) => /** @type {[string, Child]} */ ([kind, drawAccuracy(all.kinds[at])]),
    ),
  ];
  const pairs = figures.map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value)),
  );
  const heads = [t("Lesson"), t("Rounds won"), t("Right answers"), t("Usual time")];
  const table = el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", {}, head)))),
    el("tbody", {}, ...lessons.map(drawLesson)),
  );
  return [
    el("h3", {}, t("All lessons")),
    el("div", "ledger", el("dl", {}, ...pairs), howToRead()),
    all.slips.length > 0 && el("h3", {}, t("Latest slips")),
    ...all.slips.map(drawSlip),
    lessons.length > 0 && el("h3", {}, t("Lesson by lesson")),
    lessons.length > 0 && el("div", "ledger", table),
  ];
}

/** @param {SlipMade} slip */
const drawSlip = ({ cards, text, why }) =>
  el(
    "div",
    "ledger slip-made",
    drawHand(withSuits(cards)),
    el("div", {}, text && el("code", {}, text), el("p", {}, why)),
  );

/** @param {PastLesson} lesson */
function drawLesson(lesson) {
  const { report } = lesson;
  if (!report) return null;
  const cells = [
    outOf(report.won, report.rounds),
    drawAccuracy(report.accuracy),
    usualTime(report),
  ];
  const when = el("th", { scope: "row", translate: "no" }, whenItWas(lesson));
  return el("tr", {}, when, ...cells.map((cell) => el("td", {}, cell)));
}
