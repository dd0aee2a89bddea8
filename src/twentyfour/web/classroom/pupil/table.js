// A pupil's game: the ordinary table, but that the lesson decides when to pause and what is next.

/** @import {View} from "../../types.js" */
/** @import {Setting, Update} from "./pupil.js" */
/** @import {PupilScreen} from "../../wire.js" */
import { practise } from "../../cup/between.js";
import { asking } from "../../cup/organiser.js";
import { button, el, fill } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { isolated } from "../../lib/names.js";
import { readAloudButton, soundButton } from "../../lib/sound-buttons.js";
import { t } from "../../lib/text.js";
import { fillWindow } from "../../lib/viewport.js";
import { Table } from "../../table/table.js";
import { flash } from "./flash.js";

// A finished game shows for eight seconds: first its last verdict, then who won.
const LAST_VERDICT_MS = 3000;

/** @param {Setting} setting @returns {Update} */
export function playing(setting) {
  const { main, signal, socket } = setting;
  /** @type {Table | undefined} */
  let table;
  /** @type {View | null} */
  let shown = null;
  fillWindow(main, signal);
  main.classList.add("in-lesson");

  /** @param {PupilScreen} screen @param {View} view */
  function sitDown(screen, view) {
    const made = new Table(screen.table ?? "", socket, view, signal);
    made.openMenu = () => openMenu(made, waysOut(setting, screen));
    socket.onStatus = () => {
      socket.showLink();
      if (!signal.aborted) made.say(socket.banner.textContent ?? "");
    };
    socket.onLost = () => signal.aborted || made.connectionLost();
    socket.onRefused = ({ code, message }) => signal.aborted || made.refused(code, message);
    fill(main, el("h1", "unseen", t("The table")), made.element);
    if (screen.cup) flash(screen.cup.is_practising ? practiceNews(screen.cup) : screen.cup.title);
    return made;
  }

  return (screen, view) => {
    if (!view || view === shown) return;
    table ??= sitDown(screen, view);
    if (view.phase === "over" && shown?.phase !== "over") {
      // The menu, from which someone may have resigned, would hide who won.
      table.element.querySelector("dialog")?.close();
      setTimeout(() => signal.aborted || table?.deciding.finish(), LAST_VERDICT_MS);
    }
    shown = view;
    table.show(view);
  };
}

/** @param {NonNullable<PupilScreen["cup"]>} cup */
const practiceNews = ({ you }) => sentences(you?.news, t("This game is just for practice."));

/** @param {Setting} setting @param {PupilScreen} screen */
function waysOut(setting, { cup, sitters }) {
  const { socket, leave } = setting;
  if (cup?.is_practising)
    return [button("button", () => practise(setting, false), t("Watch the cup"))];
  if (!cup || cup.venue === "lesson") return [button("button", leave, t("That is not me"))];
  /** @param {string} label @param {number} [seat] */
  const resign = (label, seat) =>
    asking(label, t("The other player wins this game."), async () =>
      socket.send({ type: "resign", seat: seat ?? null }),
    );
  if (cup.venue === "far_apart") return [resign(t("Resign"))];
  const people = sitters.filter(({ face }) => face.includes("-"));
  return [
    button("button", leave, t("Carry on later")),
    ...people.map(({ name }, seat) => resign(t("{name} resigns", { name: isolated(name) }), seat)),
  ];
}

/** @param {Table} table @param {Element[]} more */
function openMenu(table, more) {
  const dialog = /** @type {HTMLDialogElement} */ (table.element.querySelector("dialog"));
  const back = button("button primary", () => dialog.close(), t("Back to the game"));
  fill(dialog, el("div", "stack", back, soundButton(), readAloudButton(), ...more));
  dialog.showModal();
}
