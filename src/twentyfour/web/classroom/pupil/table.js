// A pupil's game: the ordinary table, but that the lesson decides when to pause and what is next.

/** @import {View} from "../../types.js" */
/** @import {Setting, Update} from "./pupil.js" */
import { button, el, fill } from "../../lib/dom.js";
import { readAloudButton, soundButton } from "../../lib/sound-buttons.js";
import { t } from "../../lib/text.js";
import { fillWindow } from "../../lib/viewport.js";
import { Table } from "../../table/table.js";

// A finished game shows for eight seconds: first its last verdict, then who won.
const LAST_VERDICT_MS = 3000;

/** @param {Setting} setting @returns {Update} */
export function playing({ main, signal, socket, leave }) {
  /** @type {Table | undefined} */
  let table;
  /** @type {View | null} */
  let shown = null;
  fillWindow(main, signal);
  main.classList.add("in-lesson");

  /** @param {string} id @param {View} view */
  function sitDown(id, view) {
    const made = new Table(id, socket, view, signal);
    made.openMenu = () => openMenu(made, leave);
    socket.onStatus = () => {
      socket.showLink();
      if (!signal.aborted) made.say(socket.banner.textContent ?? "");
    };
    socket.onLost = () => signal.aborted || made.connectionLost();
    socket.onRefused = ({ code, message }) => signal.aborted || made.refused(code, message);
    fill(main, el("h1", "unseen", t("The table")), made.element);
    return made;
  }

  return (screen, view) => {
    if (!view || view === shown) return;
    table ??= sitDown(screen.table ?? "", view);
    if (view.phase === "over" && shown?.phase !== "over")
      setTimeout(() => signal.aborted || table?.deciding.finish(), LAST_VERDICT_MS);
    shown = view;
    table.show(view);
  };
}

/** @param {Table} table @param {() => void} leave */
function openMenu(table, leave) {
  const dialog = /** @type {HTMLDialogElement} */ (table.element.querySelector("dialog"));
  const back = button("button primary", () => dialog.close(), t("Back to the game"));
  const notMe = button("button", leave, t("That is not me"));
  fill(dialog, el("div", "stack", back, soundButton(), readAloudButton(), notMe));
  dialog.showModal();
}
