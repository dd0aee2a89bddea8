// A pupil's figures, as the cells of a table.

/** @import {Child} from "../../../lib/dom.js" */
/** @import {Accuracy, PupilReport} from "../../../wire.js" */
import { face } from "../../../faces/face.js";
import { el } from "../../../lib/dom.js";
import { inSeconds } from "../../../lib/format.js";
import { t } from "../../../lib/text.js";

const NONE = "–";

/** @param {number} some @param {number} all */
export const outOf = (some, all) => (all ? t("{some} of {all}", { some, all }) : NONE);

/** Counts, never a percentage, and no colour until there are enough answers to go by.
 * @param {Accuracy} accuracy */
export function drawAccuracy({ right, answers, thin }) {
  if (!answers) return NONE;
  const share = right / answers;
  const grade = thin ? "thin" : share >= 0.75 ? "good" : share >= 0.5 ? "fair" : "poor";
  const doubt = thin && el("span", "unseen", t("Too few answers to go by."));
  return el("span", { class: "accuracy", "data-grade": grade }, outOf(right, answers), doubt);
}

/** Under the answers, since a tablet has no room for more columns. @param {PupilReport} pupil */
export const drawUnfinished = ({ timed_out, gave_up }) =>
  [
    timed_out > 0 && t("Out of time: {count}", { count: timed_out }),
    gave_up > 0 && t("Gave up: {count}", { count: gave_up }),
  ].map((words) => words && el("small", "table-note", words));

/** @param {PupilReport} pupil */
export const usualTime = ({ usual_seconds }) =>
  usual_seconds === null ? NONE : inSeconds(usual_seconds * 1000);

/** Those that a phone has no room for. They are in the pupil's own record too.
 * @param {"th" | "td"} tag @param {Child[]} contents */
export const extraCells = (tag, ...contents) =>
  contents.map((content) => el(tag, "extra", content));

export const figureHeads = () => extraCells("th", t("Usual time"), t("Idea to work on"));

/** @param {PupilReport} pupil */
export const figureCells = (pupil) => extraCells("td", usualTime(pupil), drawToWorkOn(pupil));

/** @param {PupilReport} pupil */
const drawToWorkOn = ({ to_work_on: idea }) =>
  idea ? el("span", {}, idea.name, " ", drawAccuracy(idea.accuracy)) : NONE;

/** @param {PupilReport} pupil */
export function drawHomeworkDone({ homework }) {
  const { given = 0, done = 0, late = 0 } = homework ?? {};
  const note = late > 0 && el("small", "table-note", t("Late: {count}", { count: late }));
  return el("span", {}, outOf(done, given), note);
}

/** @param {{face: string, name: string}} pupil */
export const drawPupil = (pupil) => [face(pupil.face), el("bdi", {}, pupil.name)];

/** @param {string} words @param {boolean} flagged */
export const drawNeed = (words, flagged) => el("span", flagged ? "needs-you" : "", words);

export const howToRead = () =>
  el(
    "p",
    "table-note",
    t(
      "Each idea shows right answers out of those given. A dashed box has too few to go by. Only a wrong answer is a mistake: running out of time, giving up and losing to a quicker partner are not.",
    ),
  );
