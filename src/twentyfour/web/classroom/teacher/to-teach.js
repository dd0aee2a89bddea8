// The idea to teach next, as the desk and the report say it.

/** @import {IdeaToTeach} from "../../wire.js" */
import { el } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { t, tn } from "../../lib/text.js";

/** @param {IdeaToTeach} toTeach @param {"today" | "last" | "report"} when */
export function drawToTeach({ name, pupils, missed, tried }, when) {
  const who = {
    today: tn("{count} pupil missed it today.", "{count} pupils missed it today.", pupils),
    last: tn(
      "{count} pupil missed it last lesson.",
      "{count} pupils missed it last lesson.",
      pupils,
    ),
    report: tn("{count} pupil missed it.", "{count} pupils missed it.", pupils),
  }[when];
  const evidence = sentences(who, t("Hands not solved: {missed} of {tried}.", { missed, tried }));
  return [el("b", {}, t("Teach next: {idea}", { idea: name })), el("small", {}, evidence)];
}
