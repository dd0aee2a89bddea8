// The table's menu.

/** @import {View} from "../types.js" */
import { button, el, fill } from "../lib/dom.js";
import { readAloudButton, soundButton } from "../lib/sound-buttons.js";
import { t } from "../lib/text.js";

/**
 * @typedef {object} Actions
 * @property {() => void} pause
 * @property {(seat: number) => void} resign
 * @property {(() => void) | false} reseat switches between face to face and side by side
 * @property {boolean} linked whether the server can be told anything
 */

/** @param {HTMLDialogElement} dialog @param {View} view @param {Actions} actions */
export function openMenu(dialog, view, { pause, resign, reseat, linked }) {
  const { sides } = view.words;
  const may = linked ? view.may[view.seat] : [];
  /** @param {string} label @param {() => void} act @param {string} [look] */
  const item = (label, act, look = "") => {
    const choose = () => {
      act();
      dialog.close();
    };
    return button(`button ${look}`, choose, label);
  };
  const back = item(t("Back to the game"), () => {}, "primary");
  const askWho = () => {
    const choices = sides.every((side) => side.here)
      ? sides.map(({ name }, seat) => item(t("{name} resigns", { name }), () => resign(seat)))
      : [item(t("Yes, resign"), () => resign(view.seat))];
    fill(items, el("h2", {}, t("Resign, and lose this game?")), back, ...choices);
    back.focus();
  };
  const items = el(
    "div",
    "stack",
    view.clocks.answer && el("h2", "running", t("The answer clock is still running.")),
    !linked && el("p", {}, t("Pause and Resign wait for the connection.")),
    back,
    may.includes("pause") && !view.paused && item(t("Pause"), pause),
    soundButton(),
    readAloudButton(),
    reseat && item(t("Change seating"), reseat),
    may.includes("resign") && button("button", askWho, t("Resign")),
    el("a", { href: "/", class: "button" }, t("Leave"), el("small", {}, t("The game is saved"))),
  );
  fill(dialog, items);
  dialog.showModal();
}
