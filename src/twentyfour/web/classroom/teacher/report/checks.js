// Checks: setting one, and two of them side by side.

/** @import {Choice} from "../../../lib/fields.js" */
/** @import {CheckSet, Growth} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { here } from "../../../lib/address.js";
import { askAsDevice } from "../../../lib/application.js";
import { button, el, fill, loadStyle } from "../../../lib/dom.js";
import { form, select, valueIn } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { t } from "../../../lib/text.js";
import { openDialog, panel } from "../dialogs.js";
import { dateField, dueFields, inAWeek } from "../homework/due.js";
import { marksAddress, showMarks } from "../homework/marks.js";
import { setWork } from "../homework/set.js";
import { downloadButton } from "./download.js";
import { drawGrowth, numberAndDay } from "./growth.js";

/** @param {Growth} growth @param {CheckSet} check */
const nameOf = (growth, check) => dotted(...numberAndDay(growth, check));

/** @param {OpenClass} open @param {HTMLElement} body */
export async function showChecks(open, body) {
  const styles = ["homework/homework.css", "report/growth.css"];
  await Promise.all(styles.map((path) => loadStyle(`classroom/teacher/${path}`)));
  const one = here().searchParams.get("check");
  if (one) return showMarks(open, body, one);
  const [list, choices] = [el("div", "stack"), el("form", "growth-choices")];
  const sheet = el("div", "ledger growth");
  const chosen = () => new FormData(choices).getAll("check").map(String);

  /** @param {string[]} checks */
  async function draw(checks) {
    const growth = await askAsDevice(`/page/classes/${open.id}/growth`, { checks });
    fill(list, ...growth.checks.map((check) => drawCheck(open, growth, check)).reverse());
    fill(sheet, ...drawGrowth(open.data.name, growth));
    if (!checks.length) fill(choices, ...drawChoices(growth));
    keeping.hidden = !growth.before;
    hint.hidden = Boolean(growth.after);
  }
  choices.addEventListener(
    "change",
    open.trying(() => draw(chosen())),
  );
  const printing = button("button", () => print(), t("Print"));
  const actions = el("div", "teacher-actions", printing, downloadButton(open, chosen));
  const keeping = el("div", "teacher-panel", choices, actions);
  const what = t(
    "Ten hands across the ideas, alone and with no hints. Set one now and another in some weeks, to see who has improved.",
  );
  const hint = el("p", "hint", what);
  const setting = panel(
    t("Checks"),
    hint,
    setButton(open, () => draw([])),
    list,
  );
  await draw([]);
  open.main.classList.add("growth-page");
  fill(body, el("div", "teacher-columns", el("div", "stack", setting, keeping), sheet));
}

/** @param {OpenClass} open @param {() => Promise<unknown>} onSet */
function setButton(open, onSet) {
  const how = t(
    "It waits on each pupil's home screen. For a fair result, do it in a lesson: on your desk press More, then Homework or a check.",
  );
  function choose() {
    /** @param {FormData} data */
    const set = async (data) => {
      await setWork(open.id, { kind: "check", ...dueFields(valueIn(data, "due")) });
      dialog.close();
      await open.trying(onSet)();
    };
    const fields = form(
      t("Set it for the whole class"),
      set,
      el("p", {}, how),
      dateField(inAWeek()),
    );
    const dialog = openDialog(open.main, t("Set a check"), fields);
  }
  return button("button next-step", choose, t("Set a check"));
}

/** @param {OpenClass} open @param {Growth} growth @param {CheckSet} check */
const drawCheck = (open, growth, check) =>
  el(
    "a",
    { href: marksAddress(open, { id: check.id, kind: "check" }), class: "button" },
    nameOf(growth, check),
    el("small", {}, t("{some} of {all} done", { some: check.done, all: check.pupils })),
  );

/** With only two there is nothing to choose. @param {Growth} growth */
function drawChoices(growth) {
  if (growth.checks.length < 3) return [];
  /** @type {Choice[]} */
  const checks = growth.checks.map((check) => [check.id, nameOf(growth, check)]);
  return [
    select("check", t("Compare"), checks, growth.before?.id),
    select("check", t("With"), checks, (growth.after ?? growth.before)?.id),
  ];
}
