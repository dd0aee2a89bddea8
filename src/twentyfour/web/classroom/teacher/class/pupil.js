// One pupil: what can be done for them, and their record.

/** @import {Child} from "../../../lib/dom.js" */
/** @import {Pupil, SchoolClass} from "../../../wire.js" */
/** @import {OpenClass} from "./class.js" */
import { button, el, fill } from "../../../lib/dom.js";
import { form, select, textField } from "../../../lib/fields.js";
import { t } from "../../../lib/text.js";
import { askFirst, openDialog } from "../dialogs.js";
import { drawRecord } from "../report/record.js";
import { takingPart } from "./taking-part.js";

/** @param {SchoolClass} data @param {number} id */
export const keptApartFrom = ({ pupils, apart }, id) =>
  pupils.filter(
    (each) => each.id !== id && apart.some((two) => two.includes(id) && two.includes(each.id)),
  );

/** In full or, where two have the same, as the pupils see it: Sam (1), Sam (2).
 * @param {SchoolClass} data @param {Pupil} pupil */
export const toldApart = ({ pupils }, { id, name, short_name }) =>
  pupils.some((each) => each.id !== id && each.name.toLowerCase() === name.toLowerCase())
    ? short_name
    : name;

/** @param {OpenClass} open @param {number} id @param {Child} [inLesson] her desk's own buttons */
export function openPupil(open, id, inLesson) {
  const pupil = open.data.pupils.find((each) => each.id === id);
  if (!pupil) return;
  const name = toldApart(open.data, pupil);
  const problem = el("p", { class: "problem", role: "alert" });
  const record = el("div", "stack");

  const rename = async (/** @type {FormData} */ data) => {
    await open.change("change", { pupil: id, name: String(data.get("name")) });
    dialog.close();
  };
  const deleting = {
    label: t("Delete this pupil"),
    question: t("Delete {name}?", { name }),
    detail: t(
      "Their name, results and card are deleted, with all that they did at home. This cannot be undone.",
    ),
    yes: t("Delete for good"),
  };
  const deletePupil = async () => {
    await open.change("delete-pupil", { pupil: id });
    dialog.close();
  };
  const rare = el(
    "div",
    "stack",
    form(t("Save"), rename, textField("name", t("Name"), pupil.name, "")),
    askFirst(open.main, deleting, deletePupil),
  );
  const dialog = openDialog(
    open.main,
    name,
    inLesson,
    ...takingPart(open, pupil, problem),
    keepingApart(open, id, problem),
    problem,
    el("details", {}, el("summary", {}, t("Rename or delete")), rare),
    record,
  );
  open.trying(async () => fill(record, ...(await drawRecord(open, id))), problem)();
  return dialog;
}

/** @param {OpenClass} open @param {number} id @param {Element} problem */
function keepingApart(open, id, problem) {
  const others = open.data.pupils.filter((each) => each.id !== id);
  /** @type {import("../../../lib/fields.js").Choice[]} */
  const choices = others.map((each) => [each.id, toldApart(open.data, each)]);
  const field = select("apart", t("Keep apart from"), [["", t("Choose…")], ...choices], "");
  const menu = /** @type {HTMLSelectElement} */ (field.control);
  const kept = el("div", "teacher-actions");

  /** @param {number} other @param {boolean} apart */
  const set = (other, apart) =>
    open.trying(async () => {
      if (other) await open.change("apart", { pupils: [id, other], apart });
      menu.value = "";
      draw();
    }, problem)();
  const draw = () => {
    const buttons = keptApartFrom(open.data, id).map((other) => {
      const allow = t("Allow games with {name}", { name: toldApart(open.data, other) });
      return button("button", () => set(other.id, false), allow);
    });
    fill(kept, ...buttons);
  };
  // A button of its own, since the arrow keys pass through every name on the way to one.
  const keep = button("button", () => set(Number(menu.value), true), t("Keep apart"));
  draw();
  return others.length > 0 && el("div", "keeping-apart", field, keep, kept);
}
