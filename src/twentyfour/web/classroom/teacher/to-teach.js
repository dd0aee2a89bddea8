// The idea to teach next, as the desk and the report say it.

/** @import {IdeaToTeach} from "../../wire.js" */
/** @import {OpenClass} from "./class/class.js" */
import { announce, button, el, fill } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { t, tn } from "../../lib/text.js";
import { madeOnce } from "../redraw.js";
import { setIdeaAsHomework } from "./homework/set.js";

/** Gives each idea's button. Once pressed it says what was set, even if the idea is named again.
 * @param {OpenClass} open */
export const homeworkButtons = (open) =>
  madeOnce((/** @type {IdeaToTeach["idea"]} */ idea) => {
    const set = open.trying(async () => {
      const said = await setIdeaAsHomework(open.id, idea);
      fill(place, el("small", {}, said));
      announce(said);
    });
    const place = el("div", "to-teach-homework", button("button", set, t("Set as homework")));
    return place;
  });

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
