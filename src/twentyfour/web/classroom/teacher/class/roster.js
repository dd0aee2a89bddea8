// Pasting a list of pupils or choosing its file, and then checking it before anything is saved.

import { ask, Refusal } from "../../../lib/application.js";
/** @import {Sheets} from "../../../wire.js" */
import { AS_TYPED, button, el, fill } from "../../../lib/dom.js";
import { form, select } from "../../../lib/fields.js";
import { t } from "../../../lib/text.js";
import { RosterChoice } from "./roster-choice.js";
import { drawGrid } from "./roster-grid.js";

// As in classroom/roster/limits.py. A proxy would refuse a larger one with no word of why.
const MOST_FILE_MIB = 1;
const READING_MS = 30_000;

/**
 * @typedef {object} Purpose
 * @property {string} hint
 * @property {string} saveLabel
 * @property {string[]} [inClass] the names that are in the class already
 * @property {() => void} [check] throws if something else must be filled in first
 * @property {(names: string[]) => Promise<unknown>} save
 */

/** @param {Purpose} purpose */
export function rosterForm(purpose) {
  const element = el("div");
  const list = el("textarea", { ...AS_TYPED, rows: 6 });
  const picker = el("input", { type: "file", accept: ".xlsx,.csv,.tsv,.txt", hidden: true });
  const fileName = el("small");
  const pick = button(
    "button",
    () => picker.click(),
    t("Or choose an .xlsx or .csv file"),
    fileName,
  );

  /** A file stays chosen until she types or chooses again, or Next would make an empty class. */
  function dropFile() {
    picker.value = "";
    fill(fileName);
  }

  /** @param {HTMLElement} step */
  function show(step, isWide = false) {
    element.closest("dialog, main")?.classList.toggle("roster-wide", isWide);
    fill(element, step);
    /** @type {HTMLElement | null} */ (step.querySelector("h2, textarea"))?.focus();
    // Or a phone would show the button that saves, and none of the names.
    if (step !== pasting) step.scrollIntoView();
  }

  async function read() {
    purpose.check?.();
    const file = picker.files?.[0];
    if (!file && !list.value.trim()) return purpose.save([]);
    const sheets = await (file
      ? readFile(file)
      : ask("/page/classes/read", { roster: list.value }, READING_MS));
    const isWide = sheets.rosters.some(({ rows }) => rows.some((row) => row.cells.length > 1));
    show(
      checking(sheets, purpose, () => show(pasting)),
      isWide,
    );
  }

  const label = el("b", {}, t("Paste your list of pupils"));
  const field = el("label", "roster", label, el("small", "hint", purpose.hint), list);
  const pasting = form(t("Next"), read, field, picker, pick);
  const next = /** @type {HTMLElement} */ (pasting.querySelector(".send button"));
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    fill(fileName, file?.name);
    if (file) next.click();
  });
  picker.addEventListener("click", dropFile);
  list.addEventListener("input", dropFile);
  fill(element, pasting);
  return element;
}

/** @param {File} file */
async function readFile(file) {
  if (file.size > MOST_FILE_MIB * 2 ** 20)
    throw new Refusal(
      "too_big",
      t("That file holds too much. Copy the names from it, and paste them."),
    );
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("bad_roster", t("That file cannot be opened. Choose it again."));
  });
  const data = btoa(
    Array.from(new Uint8Array(bytes), (each) => String.fromCharCode(each)).join(""),
  );
  return ask("/page/classes/read-file", { name: file.name, data }, READING_MS);
}

/** @param {Sheets} sheets @param {Purpose} purpose @param {() => void} back */
function checking({ names, rosters, likeliest }, { saveLabel, inClass = [], save }, back) {
  const choices = rosters.map((roster) => new RosterChoice(roster, inClass));
  let choice = choices[likeliest];
  const grid = el("div", "stack");
  const draw = () => fill(grid, ...drawGrid(choice, button("button", back, t("Back to the list"))));
  const menu = select(
    "sheet",
    t("Sheet"),
    names.map((name, at) => [at, name]),
    likeliest,
  );
  menu.addEventListener("change", (event) => {
    choice = choices[/** @type {HTMLSelectElement} */ (event.target).selectedIndex];
    draw();
  });
  draw();
  // Enter after correcting one name must not save them all.
  grid.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
  });
  const step = form(saveLabel, () => save(choice.names()), names.length > 1 && menu, grid);
  step.className = "roster-check";
  return step;
}
