// Pasting a list of pupils, and correcting the names before they are saved.

import { AS_TYPED } from "../../../lib/as-typed.js";
/** @import {Roster} from "../../../wire.js" */
import { button, el, fill, iconButton, setText } from "../../../lib/dom.js";
import { form } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { ask, Refusal } from "../../../lib/server.js";
import { t, tn } from "../../../lib/text.js";

/**
 * @typedef {object} Purpose
 * @property {string} hint
 * @property {string} saveLabel
 * @property {() => void} [check] throws if something else must be filled in first
 * @property {(names: string[]) => Promise<unknown>} save
 */

/** @param {Purpose} purpose */
export function rosterForm({ hint, saveLabel, check, save }) {
  const element = el("div");
  const list = el("textarea", { ...AS_TYPED, rows: 6 });
  const readings = el("div");
  list.addEventListener("input", () => fill(readings));

  /** @param {FormData} data */
  async function read(data) {
    check?.();
    if (!list.value.trim()) return save([]);
    try {
      const body = { roster: list.value, reading: data.get("reading") };
      const roster = await ask("/page/classes/read", body);
      const back = () => {
        fill(element, pasting);
        list.focus();
      };
      fill(element, correcting(roster, saveLabel, save, back));
      element.querySelector("h2")?.focus();
    } catch (error) {
      if (error instanceof Refusal && error.code === "ambiguous_roster")
        fill(readings, drawReadings());
      throw error;
    }
  }

  const label = el("b", {}, t("Paste your list of pupils"));
  const field = el("label", "roster", label, el("small", "hint", hint), list);
  const pasting = form(t("Next"), read, field, readings);
  fill(element, pasting);
  return element;
}

function drawReadings() {
  const choices = Object.entries({
    given_first: t("First name, then last name"),
    family_first: t("Last name, then first name"),
    separate: t("Several pupils"),
  }).map(([value, words]) =>
    el("label", {}, el("input", { type: "radio", name: "reading", value }), el("b", {}, words)),
  );
  const legend = el("legend", {}, t("Or say what each line holds"));
  return el("fieldset", {}, legend, el("div", "segments", ...choices));
}

/** @param {Roster} roster @param {string} saveLabel @param {Purpose["save"]} save
 * @param {() => void} back */
function correcting({ names, left_out }, saveLabel, save, back) {
  const heading = el("h2", { tabindex: -1 });
  const rows = el("ol", "roster-names");
  const namesakes = el("p", { class: "term", role: "status" });
  rows.addEventListener("input", count);

  function count() {
    const typed = [...rows.querySelectorAll("input")].map((input) => input.value.trim());
    fill(heading, tn("Check {count} name", "Check {count} names", typed.length));
    const twice = new Set(typed.filter((name, at) => name && typed.indexOf(name) < at));
    const advice = t(
      "On the list more than once: {names}. Add a middle name or a nickname, so that each pupil knows which to tap.",
      { names: dotted(...twice) },
    );
    namesakes.hidden = !twice.size;
    setText(namesakes, advice);
  }

  /** @param {string} name */
  function addRow(name) {
    const input = el("input", { ...AS_TYPED, name: "pupil", value: name, "aria-label": t("Name") });
    const drop = () => {
      (row.nextElementSibling?.querySelector("button") ?? more).focus();
      row.remove();
      count();
    };
    const label = name ? t("Leave out {name}", { name }) : t("Leave out");
    const row = el("li", {}, input, iconButton("button plain", drop, "✕", label));
    rows.append(row);
    count();
    return input;
  }

  const more = button("button", () => addRow("").focus(), t("Add a name"));
  names.forEach(addRow);
  count();
  const skipped = t("Not taken for names: {lines}", { lines: dotted(...left_out) });
  return form(
    saveLabel,
    (data) => save(data.getAll("pupil").flatMap((name) => String(name).trim() || [])),
    heading,
    el("p", "hint", t("Only these names are kept. Nothing else on your list is.")),
    left_out.length > 0 && el("p", "term", skipped),
    namesakes,
    rows,
    el("div", "teacher-actions", more, button("button", back, t("Back to the list"))),
  );
}
