// The day by which work is to be done. It ends at the teacher's midnight, which only her browser knows.

import { Refusal } from "../../../lib/application.js";
import { dayOf, today } from "../../../lib/days.js";
import { el } from "../../../lib/dom.js";
import { t } from "../../../lib/text.js";

export function inAWeek() {
  const now = new Date();
  return dayOf(new Date(now.getFullYear(), now.getMonth(), now.getDate() + 7, 12));
}

/** Counted by the calendar, since a day on which the clocks change is not 24 hours long.
 * @param {string} due as YYYY-MM-DD */
export function dueFields(due) {
  if (!/^2\d{3}-\d\d-\d\d$/.test(due)) {
    throw new Refusal("bad_message", t("Choose a date from today to a year from now."));
  }
  const [year, month, day] = due.split("-").map(Number);
  return { due, due_at: new Date(year, month - 1, day + 1).getTime() / 1000 };
}

/** @param {string} value */
export const dateField = (value) =>
  el(
    "label",
    "row",
    el("span", {}, t("Last day")),
    el("input", { type: "date", name: "due", value, min: today() }),
  );
