// A class list as a grid: she taps the columns that make a name, and ticks the rows that are pupils.

/** @import {Child} from "../../../lib/dom.js" */
/** @import {Entry, RosterChoice} from "./roster-choice.js" */
import { AS_TYPED, button, el, fill, setText } from "../../../lib/dom.js";
import { toggle } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { t, tn } from "../../../lib/text.js";
import { nameOf } from "./roster-choice.js";

/** @param {Entry["kind"]} kind */
const whyLeftOut = (kind) =>
  ({
    pupil: "",
    unsure: t("Is this a pupil?"),
    title: t("Not a name"),
    staff: t("An adult"),
    left: t("Has left"),
    again: t("Listed already"),
  })[kind];

/** @param {RosterChoice} choice @param {HTMLElement} back @returns {Child[]} */
export function drawGrid(choice, back) {
  const grid = new Grid(choice);
  const hint = grid.columns.length
    ? t("Tap the columns that make a name. Untick anyone who is not a pupil.")
    : t("Untick anyone who is not a pupil.");
  const more = button("button", () => grid.addRow(), t("Add a name"));
  return [
    grid.heading,
    el("p", "hint", hint, el("small", {}, t("Only the ticked names are kept."))),
    choice.doubt && el("p", "term", choice.doubt),
    grid.already,
    el("div", "roster-tools", grid.swap, grid.separate),
    el("div", "roster-grid", grid.table),
    grid.namesakes,
    el("div", "teacher-actions", more, back),
  ];
}

class Grid {
  heading = el("h2", { tabindex: -1 });
  already = el("p", "term");
  namesakes = el("p", { class: "term", role: "status" });
  body = el("tbody");
  all = el("input", { type: "checkbox" });
  /** Each brings one entry's tick and note up to date. @type {(() => void)[]} */
  followers = [];

  /** @param {RosterChoice} choice */
  constructor(choice) {
    this.choice = choice;
    const filled = choice.rows.flatMap((row) => row.cells.flatMap((cell, at) => (cell ? at : [])));
    const used = [...new Set(filled)].sort((one, other) => one - other);
    // A plain list has no columns to choose from.
    this.used = used.length > 1 || !choice.columns.length ? used : [];
    // Our choice comes first, so that it is in view.
    const inOrder = new Set([...choice.columns, ...this.used]);
    this.columns = [...inOrder].filter((at) => this.used.includes(at));
    this.heads = this.columns.map((at) => button("", () => this.change(() => choice.tap(at))));
    this.swap = button("button", () => this.change(() => choice.swap()), t("Swap the order"));
    this.separate = toggle("separate", t("A pupil in each column"), "", choice.separate);
    this.separate.addEventListener("change", () =>
      this.change(() => (choice.separate = !choice.separate)),
    );
    // Neither comes or goes later, which would move the grid from under her finger.
    this.separate.hidden = used.length < 2 || (choice.headings.length > 0 && !choice.doubt);
    this.swap.hidden = !this.columns.length && !choice.names().some((name) => name.includes(" "));
    this.all.addEventListener("change", () => {
      for (const entry of this.likely()) entry.wanted = this.all.checked;
      if (!this.all.checked) for (const entry of choice.entries()) entry.wanted = false;
      this.follow();
    });
    const corner = el("th", {}, el("label", "roster-all", this.all, t("All pupils")));
    const head = el("tr", {}, corner, ...this.heads.map((each) => el("th", {}, each)));
    this.table = el("table", {}, el("thead", {}, head), this.body);
    this.draw();
  }

  /** Those whom "All pupils" ticks: not staff, titles or the class's own, if there are others. */
  likely() {
    const { choice } = this;
    const named = choice.entries().filter(nameOf);
    const pupils = named.filter((entry) => entry.kind === "pupil" && !choice.isInClass(entry));
    return pupils.length ? pupils : named;
  }

  /** @param {() => unknown} act */
  change(act) {
    act();
    this.draw();
  }

  addRow() {
    this.change(() => this.choice.addRow());
    /** @type {HTMLElement} */ (this.body.querySelector("tr:last-child .roster-name")).focus();
  }

  draw() {
    const { choice } = this;
    const isOrdered = choice.columns.length > 1 && !choice.separate;
    this.heads.forEach((head, place) => {
      const at = this.columns[place];
      const number = this.used.indexOf(at) + 1;
      const order = choice.columns.indexOf(at) + 1;
      head.setAttribute("aria-pressed", `${order > 0}`);
      const title = choice.headings[at] || t("Column {number}", { number });
      fill(head, order > 0 && el("b", {}, isOrdered ? `${order}` : "✓"), el("bdi", {}, title));
    });
    this.followers = [];
    const rows = choice.rows.map(({ cells, kind }, row) => {
      // A title would stretch the column that it happens to be in.
      const title = kind === "title" && cells.filter(Boolean).length === 1 && cells.join("");
      const alone = title || (!this.columns.length && cells.join(" "));
      const entries = choice.entriesOf(row).map((entry) => this.drawEntry(entry, alone));
      const shown = this.columns.map((at) =>
        el(
          "td",
          { class: choice.columns.includes(at) && "chosen", dir: "auto" },
          !title && cells[at],
        ),
      );
      return el("tr", {}, el("td", {}, ...entries), ...shown);
    });
    fill(this.body, ...rows);
    this.swap.disabled = choice.separate;
    this.follow();
  }

  /** @param {Entry} entry @param {string | false} placeholder */
  drawEntry(entry, placeholder) {
    const tick = el("input", { type: "checkbox" });
    const name = el("input", {
      ...AS_TYPED,
      class: "roster-name",
      dir: "auto",
      value: nameOf(entry),
      placeholder,
      "aria-label": t("Name"),
    });
    const note = el("small");
    const element = el("div", "roster-entry", tick, name, note);
    tick.addEventListener("change", () => {
      entry.wanted = tick.checked;
      if (!nameOf(entry)) name.focus();
      this.follow();
    });
    name.addEventListener("input", () => {
      entry.typed = name.value;
      this.follow();
    });
    this.followers.push(() => {
      tick.checked = this.choice.isTicked(entry);
      tick.setAttribute("aria-label", nameOf(entry) || t("Add a name"));
      element.classList.toggle("left-out", !tick.checked);
      const why = tick.checked ? "" : whyLeftOut(entry.kind);
      setText(note, this.choice.isInClass(entry) ? t("In the class already") : why);
      note.classList.toggle("needs-you", !tick.checked && entry.kind === "unsure");
    });
    return element;
  }

  follow() {
    const { choice } = this;
    for (const follower of this.followers) follower();
    const count = choice.names().length;
    setText(this.heading, tn("Check {count} name", "Check {count} names", count));
    this.all.checked = count > 0 && this.likely().every((entry) => choice.isTicked(entry));
    const there = choice.entries().filter((each) => choice.isInClass(each)).length;
    this.already.hidden = !there;
    setText(
      this.already,
      tn(
        "{count} name is in the class already. It is not added again unless you tick it.",
        "{count} names are in the class already. They are not added again unless you tick them.",
        there,
      ),
    );
    const twice = choice.namesakes();
    this.namesakes.hidden = !twice.length;
    setText(
      this.namesakes,
      t(
        "On the list more than once: {names}. Add a middle name or a nickname, so that each pupil knows which to tap.",
        { names: dotted(...twice) },
      ),
    );
  }
}
