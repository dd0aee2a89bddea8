// The pupils in the lesson, whoever needs the teacher first at the top.

/** @import {ClassReport, DeskScreen, PupilNow} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { button, el, fill } from "../../../lib/dom.js";
import { t } from "../../../lib/text.js";
import { madeOnce, redraw, refill } from "../../redraw.js";
import { openPupil } from "../class/pupil.js";
import * as figures from "../report/figures.js";
import { watch } from "./watch.js";

export class Register {
  #head = el("tr");
  #body = el("tbody");
  #table = el("table", {}, el("thead", {}, this.#head), this.#body);
  #note = figures.howToRead();
  #empty = el("p", {}, t("Pupils appear here as you accept their names."));
  element = el("div", "ledger");
  /** @type {PupilNow[]} */
  #pupils = [];
  /** @type {ClassReport | undefined} */
  #report;
  #taps = 0;
  #desk;

  /** The parts of a row that are kept between redraws, so that no tap is lost. */
  #partsOf = madeOnce((/** @type {number} */ id) => {
    const [name, now] = [button("pupil-name", () => this.#openPupil(id)), el("div", "pupil-now")];
    const head = el("th", { scope: "row" }, name, now);
    const [won, action] = [el("td"), el("td")];
    return { row: el("tr", {}, head, action, won), name, now, won, action };
  });

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** @param {ClassReport} report */
  setReport(report) {
    this.#report = report;
    this.#draw();
  }

  /** @param {DeskScreen} screen */
  draw({ pupils }) {
    this.#pupils = pupils;
    this.#draw();
  }

  #draw() {
    const reported = Boolean(this.#report);
    redraw(this.#head, reported, () => [
      el("th", {}, t("Needs you first")),
      el("td"),
      el("th", {}, t("Rounds won")),
      ...(reported ? figures.figureHeads() : []),
    ]);
    refill(this.#body, ...this.#pupils.map((pupil) => this.#drawRow(pupil)));
    fill(this.element, ...(this.#pupils.length ? [this.#table, this.#note] : [this.#empty]));
  }

  /** @param {PupilNow} pupil */
  #drawRow(pupil) {
    const { row, name, now, won, action } = this.#partsOf(pupil.id);
    const report = this.#report?.pupils.find((each) => each.id === pupil.id);
    row.dataset.status = pupil.status;
    redraw(name, [pupil.name, pupil.face], () => figures.drawPupil(pupil));
    redraw(now, pupil.now, () => [figures.drawNeed(pupil.now, pupil.needs_you)]);
    redraw(won, [pupil.won, pupil.rounds], () => [figures.outOf(pupil.won, pupil.rounds)]);
    redraw(action, [pupil.status, pupil.name], () => [this.#actions(pupil)[pupil.status]]);
    return redraw(row, report, () => [
      name.parentNode,
      action,
      won,
      ...(report ? figures.figureCells(report) : []),
    ]);
  }

  /** The one thing that she most likely wants, by the pupil's status. @param {PupilNow} pupil */
  #actions({ id: pupil, name }) {
    const { press } = this.#desk;
    const letBack = () => press({ type: "remove", pupil, removed: false });
    return {
      absent: null,
      waiting: null,
      playing: button("button", () => watch(this.#desk, pupil, name), t("Watch")),
      away: button("button", () => press({ type: "free", pupil }), t("Free the name")),
      removed: button("button", letBack, t("Let back in")),
    };
  }

  /** @param {number} id */
  async #openPupil(id) {
    const { open, press } = this.#desk;
    const tap = ++this.#taps;
    // Pupils come and change during a lesson, and from her other devices.
    await open.trying(() => open.change("open", {}))();
    const pupil = this.#pupils.find((each) => each.id === id);
    // On a slow link the teacher may tap several times. Only the last tap counts.
    if (!pupil || tap !== this.#taps) return;
    const { playing, away, removed } = this.#actions(pupil);
    const remove = () => press({ type: "remove", pupil: id, removed: true });
    const actions = el(
      "div",
      "teacher-actions",
      pupil.status === "playing" && playing,
      pupil.signed_in && away,
      pupil.status === "removed" ? removed : button("button", remove, t("Remove from the lesson")),
    );
    const dialog = openPupil(open, id, actions);
    actions.addEventListener("click", ({ target }) => target === actions || dialog?.close(), true);
  }
}
