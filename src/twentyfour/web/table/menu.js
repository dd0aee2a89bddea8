// The table's menu.

/** @import {View} from "../types.js" */
import { button, el, fill } from "../lib/dom.js";
import { isMuted, toggleSound } from "../lib/sound.js";
import { playerName } from "./words.js";

/**
 * @typedef {object} Actions
 * @property {() => void} pause
 * @property {(seat: number) => void} resign
 * @property {(() => void) | false} reseat switches between face to face and side by side
 */

/** @param {HTMLDialogElement} dialog @param {View} view @param {Actions} actions */
export function openMenu(dialog, view, { pause, resign, reseat }) {
  /** @param {string} label @param {() => void} act @param {string} [look] */
  const item = (label, act, look = "") => {
    const choose = () => {
      act();
      dialog.close();
    };
    return button(`button ${look}`, choose, label);
  };
  const back = item("Back to the game", () => {}, "primary");
  const soundLabel = () => `Sound: ${isMuted() ? "off" : "on"}`;
  const switchSound = () => {
    toggleSound();
    sound.textContent = soundLabel();
  };
  const sound = button("button", switchSound, soundLabel());
  const askWho = () => {
    const choices =
      view.options.opponent === "same-screen"
        ? [0, 1].map((seat) => item(`${playerName(view, seat)} resigns`, () => resign(seat)))
        : [item("Yes, resign", () => resign(view.seat))];
    fill(items, el("h2", {}, "Resign, and lose this game?"), back, ...choices);
    back.focus();
  };
  const items = el(
    "div",
    "stack",
    view.clocks.answer && el("h2", {}, "The answer clock is still running."),
    back,
    ["thinking", "result"].includes(view.phase) && item("Pause", pause),
    sound,
    reseat && item("Change seating", reseat),
    view.phase !== "over" && button("button", askWho, "Resign"),
    el("a", { href: "/", class: "button" }, "Leave", el("small", {}, "The game is saved")),
  );
  fill(dialog, items);
  dialog.showModal();
}
