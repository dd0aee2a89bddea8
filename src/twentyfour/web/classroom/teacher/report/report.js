// The report: who needs the teacher first, in one lesson or across them all.

import { here, showAddress } from "../../../lib/address.js";
import { askAsDevice } from "../../../lib/application.js";
/** @import {ClassReport, PupilReport} from "../../../wire.js" */
/** @import {Choice} from "../../../lib/fields.js" */
/** @import {OpenClass} from "../class/class.js" */
import { button, el, fill } from "../../../lib/dom.js";
import { select } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { loaded } from "../../../lib/loading.js";
import { t, tn } from "../../../lib/text.js";
import { openPupil } from "../class/pupil.js";
import { panel } from "../dialogs.js";
import { drawToTeach, homeworkButtons } from "../to-teach.js";
import { drawCups } from "./cups.js";
import { downloadButton } from "./download.js";
import * as figures from "./figures.js";
import { whenItWas } from "./record.js";

// Eight full pages. A link may name 100 hands at most.
const HANDS_A_LINK = 96;

/** @param {OpenClass} open @param {HTMLElement} body */
export async function showReport(open, body) {
  const asked = here().searchParams.get("report");
  if (asked === "checks") return (await loaded(import("./checks.js"))).showChecks(open, body);
  const [lessons, cups] = await Promise.all([
    askAsDevice(`/page/classes/${open.id}/lessons`, {}),
    askAsDevice(`/page/classes/${open.id}/cups`, {}),
  ]);
  /** @type {Choice[]} */
  const choices = lessons.map((lesson) => [lesson.id, whenItWas(lesson)]);
  const which = select("lesson", t("Show"), [["", t("All lessons")], ...choices], asked);
  const menu = /** @type {HTMLSelectElement} */ (which.control);
  for (const option of [...menu.options].slice(1)) option.translate = false;
  const [ledger, slips] = [el("div", "ledger"), el("div", "stack")];
  const homework = homeworkButtons(open);

  async function draw() {
    const lesson = menu.value;
    const report = await askAsDevice(`/page/classes/${open.id}/report`, { lesson: lesson || null });
    if (open.signal.aborted || lesson !== menu.value) return;
    showAddress(lesson ? `?report=${lesson}` : "?report");
    const heads = [t("Needs you first"), t("Rounds won"), t("Right answers")];
    const head = [...heads.map((each) => el("th", {}, each)), ...figures.figureHeads()];
    const hasHomework = report.pupils.some((pupil) => pupil.homework);
    if (hasHomework) head.push(...figures.extraCells("th", t("Homework")));
    const rows = report.pupils.map((pupil) => drawRow(open, pupil, hasHomework));
    const table = el("table", {}, el("thead", {}, el("tr", {}, ...head)), el("tbody", {}, ...rows));
    fill(
      ledger,
      rows.length ? table : el("p", {}, t("No rounds played yet.")),
      figures.howToRead(),
    );
    const { to_teach: next } = report;
    const advice = next && el("p", "to-teach", ...drawToTeach(next, "report"));
    const teach = next && el("div", "teacher-panel", advice, homework(next.idea));
    fill(slips, teach, drawCups(open, cups, lesson), drawSlips(report));
  }

  open.onChange = open.trying(draw);
  menu.addEventListener("change", open.onChange);
  const download = downloadButton(open, () => [], el("small", {}, t("All lessons")));
  const checks = el(
    "a",
    { href: `/teach/${open.id}?report=checks`, class: "button" },
    t("Checks"),
    el("small", {}, t("See who has improved")),
  );
  const beside = el("div", "stack", el("div", "teacher-panel", which, checks, download), slips);
  fill(body, el("div", "teacher-columns", beside, ledger));
  await draw();
}

/** @param {OpenClass} open @param {PupilReport} pupil @param {boolean} hasHomework */
function drawRow(open, pupil, hasHomework) {
  const name = button("pupil-name", () => openPupil(open, pupil.id), ...figures.drawPupil(pupil));
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, name, pupil.need && figures.drawNeed(pupil.need, true)),
    el("td", {}, figures.outOf(pupil.won, pupil.rounds)),
    el("td", {}, figures.drawAccuracy(pupil.accuracy), ...figures.drawUnfinished(pupil)),
    ...figures.figureCells(pupil),
    ...(hasHomework ? figures.extraCells("td", figures.drawHomeworkDone(pupil)) : []),
  );
}

/** The class's common slips, and the worksheet of its missed hands. @param {ClassReport} report */
function drawSlips({ common_slips, missed_hands }) {
  if (!common_slips.length && !missed_hands.length) return null;
  const items = common_slips.map(({ what, pupils }) =>
    el("li", {}, what, el("small", {}, tn("{count} pupil", "{count} pupils", pupils))),
  );
  return panel(
    t("Most common slips"),
    el("ul", "common-slips", ...items),
    ...worksheetLinks(missed_hands),
  );
}

/** Every hand is on one of them. @param {ClassReport["missed_hands"]} hands */
function worksheetLinks(hands) {
  const count = Math.ceil(hands.length / HANDS_A_LINK);
  return Array.from({ length: count }, (_, at) => {
    const some = hands.slice(at * HANDS_A_LINK, (at + 1) * HANDS_A_LINK);
    const href = `/worksheet?cards=${some.map((hand) => hand.join("-"))}`;
    const size = dotted(
      count > 1 && t("Part {number} of {all}", { number: at + 1, all: count }),
      tn("{count} hand", "{count} hands", some.length),
    );
    const words = [t("Worksheet of the hands we missed"), el("small", {}, size)];
    return el("a", { href, class: "button" }, ...words);
  });
}
